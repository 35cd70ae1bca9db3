export const id = 9703;
export const ids = [9703];
export const modules = {

/***/ 64466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ saturate),
/* harmony export */   l: () => (/* binding */ Bm25)
/* harmony export */ });
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87147);

const SATURATION = 1.2;
const LENGTH_NORMALISATION = 0.75;
/** How much `count` occurrences say, in a text that is `relativeLength` times as long as the average. */
function saturate(count, relativeLength) {
    const damping = SATURATION * (1 - LENGTH_NORMALISATION + LENGTH_NORMALISATION * relativeLength);
    return (count * (SATURATION + 1)) / (count + damping);
}
/** Okapi BM25 over some bags, for terms that are known beforehand. */
class Bm25 {
    postings;
    lengths;
    constructor(bags, terms) {
        this.postings = (0,_terms_js__WEBPACK_IMPORTED_MODULE_0__/* .postingsOf */ .Nn)(bags, terms);
        const average = bags.reduce((sum, bag) => sum + (bag[0] ?? 0), 1) / bags.length;
        this.lengths = bags.map((bag) => (bag[0] ?? 0) / average);
    }
    holders(term) {
        return this.postings.get(term) ?? new Map();
    }
    rarity(term) {
        const holders = this.postings.get(term)?.size ?? 0;
        return Math.log(1 + (this.lengths.length - holders + 0.5) / (holders + 0.5));
    }
    scores(weights) {
        const scores = new Float64Array(this.lengths.length);
        for (const [term, weight] of weights) {
            const worth = weight * this.rarity(term);
            this.postings.get(term)?.forEach((count, at) => {
                scores[at] = (scores[at] ?? 0) + worth * saturate(count, this.lengths[at] ?? 1);
            });
        }
        return scores;
    }
}


/***/ }),

/***/ 87698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ CodeIndex)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(30388);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/code/context/attributes.js

const MARK = /^(\S+)\s(?:.*\s)?([-!]?)linguist-(?:generated|vendored)(=false)?(?:=true)?(?:\s|$)/;
/** Tells whether the tree's `.gitattributes` mark a file as `linguist-generated` or `linguist-vendored`. */
async function readForeignMarks(store, entries) {
    // The last line that matches counts, and a deeper file's lines come later.
    const files = entries
        .filter(({ path }) => path === ".gitattributes" || path.endsWith("/.gitattributes"))
        .sort((a, b) => a.path.length - b.path.length);
    const contents = await store.readMany(files.map(({ id }) => id));
    const marks = files.flatMap(({ path }, at) => new TextDecoder()
        .decode(contents[at])
        .split("\n")
        .flatMap((line) => {
        const [, pattern, unset, denied] = MARK.exec(line.trim()) ?? [];
        if (!pattern || /^[#!]/.test(pattern))
            return [];
        const folder = path.slice(0, -external_node_path_.posix.basename(path).length);
        const glob = pattern.includes("/") ? pattern.replace(/^\/(?=.)/, "") : `**/${pattern}`;
        return [{ folder, glob, isForeign: !unset && !denied }];
    }));
    if (marks.length === 0)
        return () => false;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19));
    const rules = marks.map((mark) => ({ ...mark, matches: picomatch(mark.glob, { dot: true, nobrace: true }) }));
    return (file) => rules.findLast(({ folder, matches }) => file.startsWith(folder) && matches(file.slice(folder.length)))?.isForeign ??
        false;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/system/cache.js
var cache = __webpack_require__(32778);
// EXTERNAL MODULE: ./build/system/digest.js
var digest = __webpack_require__(27218);
;// CONCATENATED MODULE: ./build/code/context/bag-cache.js





/** Change it with anything that changes what a bag holds. */
const FORMAT = 3;
const CHECKSUM_BYTES = 20;
/** How many words of bags that the present tree does not use are kept for other branches. */
const MAX_SPARE_WORDS = 1_000_000;
const MAX_FOLDER_BYTES = 512 * 1024 * 1024;
const MAX_REPOSITORIES = 100;
/**
 * The bags of one repository's blobs and commits, by object id, in one file. The file is only ever replaced whole, so
 * processes may race: the last one wins. One that is damaged counts as empty.
 */
class BagCache {
    file;
    stored;
    used = new Map();
    hasNew = false;
    constructor(file, stored) {
        this.file = file;
        this.stored = stored;
    }
    static async open(repository) {
        const folder = await (0,cache/* cacheDir */.e)("context").catch(() => undefined);
        const file = folder && external_node_path_.join(folder, (0,digest/* digest */.b)(FORMAT, repository));
        const bytes = file && (await (0,external_node_fs_promises_.readFile)(file).catch(() => undefined));
        return new BagCache(file, bytes ? decode(bytes) : new Map());
    }
    get(id) {
        const bag = this.used.get(id) ?? this.stored.get(id);
        if (bag)
            this.used.set(id, bag);
        return bag;
    }
    set(id, bag) {
        this.used.set(id, bag);
        this.hasNew = true;
    }
    async save() {
        if (!this.hasNew || !this.file)
            return;
        let spare = 0;
        const others = [...this.stored].filter(([id, bag]) => {
            if (this.used.has(id))
                return false;
            spare += bag.length + id.length;
            return spare <= MAX_SPARE_WORDS;
        });
        const draft = `${this.file}.${(0,external_node_crypto_.randomUUID)()}`;
        try {
            await (0,external_node_fs_promises_.writeFile)(draft, encode([...this.used, ...others]));
            await (0,external_node_fs_promises_.rename)(draft, this.file);
            await prune(this.file);
        }
        catch {
            // A full disk or a folder that cannot be written costs only time.
            await (0,external_node_fs_promises_.rm)(draft, { force: true }).catch(() => { });
        }
    }
}
/** A checksum, the number of bags, each bag's length, the bags, and their ids. */
function encode(entries) {
    const words = new Uint32Array(entries.reduce((sum, [, bag]) => sum + 1 + bag.length, 1));
    words[0] = entries.length;
    let at = 1 + entries.length;
    entries.forEach(([, bag], index) => {
        words[1 + index] = bag.length;
        words.set(bag, at);
        at += bag.length;
    });
    const ids = Buffer.from(entries.map(([id]) => id).join(" "));
    return [(0,external_node_crypto_.createHash)("sha1").update(words).update(ids).digest(), new Uint8Array(words.buffer), ids];
}
function decode(bytes) {
    const content = bytes.subarray(CHECKSUM_BYTES);
    if (!(0,external_node_crypto_.createHash)("sha1").update(content).digest().equals(bytes.subarray(0, CHECKSUM_BYTES)))
        return new Map();
    const words = new Uint32Array(content.buffer, content.byteOffset, content.length >>> 2);
    let at = 1 + (words[0] ?? 0);
    const bags = Array.from(words.subarray(1, at), (length) => {
        at += length;
        return words.subarray(at - length, at);
    });
    const ids = content.toString("latin1", at * 4).split(" ");
    return new Map(bags.map((bag, index) => [ids[index] ?? "", bag]));
}
/** Removes the files written longest ago, until the others fit the limits beside `kept`. */
async function prune(kept) {
    const folder = external_node_path_.dirname(kept);
    const others = (await (0,external_node_fs_promises_.readdir)(folder)).map((name) => external_node_path_.join(folder, name)).filter((file) => file !== kept);
    const files = await Promise.all(others.map(async (file) => ({ file, stats: await (0,external_node_fs_promises_.stat)(file) })));
    let total = 0;
    for (const [age, { file, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
        total += stats.size;
        if (total > MAX_FOLDER_BYTES || age >= MAX_REPOSITORIES)
            await (0,external_node_fs_promises_.rm)(file, { force: true });
    }
}

// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
// EXTERNAL MODULE: ./build/code/context/terms.js
var context_terms = __webpack_require__(87147);
;// CONCATENATED MODULE: ./build/code/context/history.js


const MAX_COMMITS = 3000;
/** A commit that changes more is a sweep, and says nothing of what belongs together. */
const MAX_FILES_A_COMMIT = 30;
const MAX_MESSAGE_CHARS = 1000;
const TIME_LIMIT_MS = 20_000;
/** `commit` and its latest ancestors, as far as the clone has them. */
async function readHistory(store, commit, opening) {
    // With one parent: neither a merge, nor the edge of a shallow clone, which would seem to add every file.
    const listed = await store.git.textIfAny(["rev-list", "--min-parents=1", "--max-parents=1", `--max-count=${MAX_COMMITS}`, commit, "--"], { timeoutMs: TIME_LIMIT_MS });
    const ids = listed ? listed.split("\n") : [];
    const cache = await opening;
    const unread = ids.filter((id) => !cache.get(id));
    if (unread.length > 0)
        await indexCommits(store, unread, cache);
    return ids.flatMap((id) => {
        const packed = cache.get(id);
        const count = packed?.[0];
        return count ? [{ paths: packed.subarray(1, 1 + count), message: packed.subarray(1 + count) }] : [];
    });
}
/** Keeps each commit as the number of its paths, the paths, and the message's bag. */
async function indexCommits(store, ids, cache) {
    const log = await store.git.textIfAny(["log", "--stdin", "--no-walk=unsorted", "--no-renames", "--name-only", "-z", "--format=%x00%x00%H %B"], { input: `${ids.join("\n")}\n`, timeoutMs: TIME_LIMIT_MS });
    for (const entry of log?.split(/\0{2,}/).slice(1) ?? []) {
        const [header = "", ...names] = entry.split("\0").filter(Boolean);
        const space = header.indexOf(" ");
        const paths = names.length > MAX_FILES_A_COMMIT ? [] : names.map((name) => (0,identifiers/* termOf */.iP)(name.replace(/^\n/, "")));
        const message = (0,context_terms/* bagOf */.KC)((0,identifiers/* identifiersIn */.UX)(header.slice(space, space + MAX_MESSAGE_CHARS)), []);
        cache.set(header.slice(0, space), Uint32Array.of(paths.length, ...paths, ...message));
    }
}

// EXTERNAL MODULE: ./build/code/context/kinds.js
var kinds = __webpack_require__(27551);
// EXTERNAL MODULE: ./build/code/context/symbols.js
var symbols = __webpack_require__(19897);
;// CONCATENATED MODULE: ./build/code/context/code-index.js









const MAX_FILE_BYTES = 1024 * 1024;
const BATCH_BYTES = 4 * 1024 * 1024;
/** Remembers that a blob stays out. */
const NO_BAG = new Uint32Array();
/** The terms of a tree's files, and of the commits that led to it. */
class CodeIndex {
    store;
    files;
    history;
    sources = new Map();
    constructor(store, files, 
    /** Newest first. */
    history) {
        this.store = store;
        this.files = files;
        this.history = history;
    }
    /** Of the history, only `commit` and its ancestors are read, which need not wait for a `tree` in the making. */
    static async open(store, tree, commit) {
        const opening = BagCache.open(store.origin);
        const [files, commits] = await Promise.all([
            Promise.resolve(tree).then((made) => readFiles(store, made, opening)),
            commit ? readHistory(store, commit, opening) : [],
        ]);
        await (await opening).save();
        const positions = new Map(files.map(({ path, position }) => [(0,identifiers/* termOf */.iP)(path), position]));
        const history = commits.map(({ message, paths }) => ({
            message,
            changed: [...paths].flatMap((path) => positions.get(path) ?? []),
        }));
        return new CodeIndex(store, files, history);
    }
    commitsOf({ position }) {
        return this.history.filter(({ changed }) => changed.includes(position));
    }
    async read(files) {
        const unread = files.filter((file) => !this.sources.has(file));
        const contents = await this.store.readMany(unread.map(({ id }) => id));
        unread.forEach((file, at) => {
            const content = contents[at];
            const lines = (content && (0,kinds/* linesOf */.Dx)(content)) ?? [];
            const isCode = file.kind === "source" || file.kind === "test";
            this.sources.set(file, { file, lines, symbols: isCode ? (0,symbols/* symbolsIn */.nv)(lines) : [] });
        });
        return files.flatMap((file) => this.sources.get(file) ?? []);
    }
    /** For each term, the files that hold it. */
    holders(terms) {
        const postings = (0,context_terms/* postingsOf */.Nn)(this.files.map(({ bag }) => bag), terms);
        return terms.map((term) => [...(postings.get(term)?.keys() ?? [])].flatMap((at) => this.files[at] ?? []));
    }
}
async function readFiles(store, tree, opening) {
    const regular = (await store.list(tree)).filter(objects/* isRegularFile */.Ze);
    const isForeign = await readForeignMarks(store, regular);
    const entries = regular.flatMap((entry) => {
        const kind = !isForeign(entry.path) && (0,kinds/* kindOf */.I)(entry.path);
        return kind ? [{ path: entry.path, id: entry.id, kind }] : [];
    });
    const cache = await opening;
    await indexBlobs(store, [...new Set(entries.map(({ id }) => id).filter((id) => !cache.get(id)))], cache);
    const files = [];
    for (const { path, id, kind } of entries) {
        const bag = cache.get(id);
        if (bag?.length)
            files.push({ position: files.length, path, id, kind, module: (0,kinds/* moduleOf */.cD)(path), bag });
    }
    return files;
}
async function indexBlobs(store, ids, cache) {
    const sizes = await store.sizes(ids);
    const batches = [];
    let bytes = BATCH_BYTES;
    ids.forEach((id, at) => {
        const size = sizes[at] ?? Number.NaN;
        if (size > MAX_FILE_BYTES)
            cache.set(id, NO_BAG);
        // A blob that a partial clone lacks has no size. It may come later, so nothing is remembered of it.
        if (!(size <= MAX_FILE_BYTES))
            return;
        if (bytes >= BATCH_BYTES) {
            batches.push([]);
            bytes = 0;
        }
        batches.at(-1)?.push(id);
        bytes += size;
    });
    const count = async (batch, contents) => {
        for (const [at, content] of contents.entries()) {
            if (content)
                cache.set(batch[at] ?? "", bagOfBlob(content));
            await (0,promises_.setImmediate)();
        }
    };
    // git unpacks the next batch while this one is counted.
    let contents = await store.readMany(batches[0] ?? []);
    for (const [number, batch] of batches.entries()) {
        [contents] = await Promise.all([store.readMany(batches[number + 1] ?? []), count(batch, contents)]);
    }
}
function bagOfBlob(content) {
    const lines = (0,kinds/* linesOf */.Dx)(content);
    if (!lines)
        return NO_BAG;
    const names = (0,identifiers/* identifiersIn */.UX)((0,symbols/* declarationsIn */.Rl)(lines)
        .map(({ name }) => name)
        .join(" "));
    return (0,context_terms/* bagOf */.KC)((0,identifiers/* identifiersIn */.UX)(lines.join("\n")), names.flatMap(({ key, words }) => [key, ...words]).map(identifiers/* declared */.bu));
}


/***/ }),

/***/ 24644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   Pl: () => (/* binding */ allRows),
/* harmony export */   XM: () => (/* binding */ Excerpts),
/* harmony export */   hc: () => (/* binding */ rowsAround)
/* harmony export */ });
/** What a line costs beside its text: its number and its ending. */
const LINE_BYTES = 5;
/** What an excerpt costs beside its lines and its path. */
const EXCERPT_BYTES = 35;
function bytesOf(lines, { first, last }) {
    return lines.slice(first, last + 1).reduce((sum, line) => sum + Buffer.byteLength(line) + LINE_BYTES, 0);
}
function allRows({ lines }) {
    return { first: 0, last: lines.length - 1 };
}
/** As many rows around `row` as fit in `maxBytes`, inside `bounds`. */
function rowsAround(lines, row, bounds, maxBytes) {
    let rows = { first: row, last: row };
    for (let reach = 1; rows.first > bounds.first || rows.last < bounds.last; reach++) {
        const wider = { first: Math.max(bounds.first, row - reach), last: Math.min(bounds.last, row + reach) };
        if (bytesOf(lines, wider) > maxBytes)
            break;
        rows = wider;
    }
    return rows;
}
/** The rows and notes chosen so far. Nothing is shown or paid for twice, and nothing passes the budget. */
class Excerpts {
    bytesLeft;
    /** By their heading. */
    notes = new Map();
    chosen = new Map();
    constructor(bytesLeft) {
        this.bytesLeft = bytesLeft;
    }
    /** Takes all of the rows or none. */
    show(source, { first, last }) {
        const { path } = source.file;
        const rows = this.chosen.get(path)?.rows ?? new Set();
        const fresh = [];
        for (let row = first; row <= last; row++)
            if (!rows.has(row))
                fresh.push(row);
        const bytes = fresh.reduce((sum, row) => sum + bytesOf(source.lines, { first: row, last: row }), 0);
        if (fresh.length === 0 || !this.pay(bytes + Buffer.byteLength(path) + EXCERPT_BYTES))
            return;
        for (const row of fresh)
            rows.add(row);
        this.chosen.set(path, { source, rows });
    }
    note(heading, text) {
        const whole = heading + text;
        if (!this.notes.has(heading) && this.pay(Buffer.byteLength(whole) + 1))
            this.notes.set(heading, whole);
    }
    shows(file, row) {
        const rows = this.chosen.get(file.path)?.rows;
        return rows !== undefined && (row === undefined || rows.has(row));
    }
    /** The text that is shown of one file. */
    textOf({ file, lines }) {
        return lines.filter((_, row) => this.shows(file, row)).join("\n");
    }
    list() {
        return [...this.chosen].flatMap(([path, { source, rows }]) => {
            const ranges = [];
            for (const row of [...rows].sort((a, b) => a - b)) {
                const open = ranges.at(-1);
                // A short gap costs less than a second excerpt.
                if (open && bytesOf(source.lines, { first: open.to, last: row - 1 }) <= EXCERPT_BYTES)
                    open.to = row + 1;
                else
                    ranges.push({ from: row + 1, to: row + 1 });
            }
            return ranges.map(({ from, to }) => {
                const lines = source.lines.slice(from - 1, to).map((line, at) => `${from + at}\t${line}`);
                return { path, from, to, text: lines.join("\n") };
            });
        });
    }
    pay(bytes) {
        if (bytes > this.bytesLeft)
            return false;
        this.bytesLeft -= bytes;
        return true;
    }
}


/***/ }),

/***/ 38740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ wordsIn),
/* harmony export */   UX: () => (/* binding */ identifiersIn),
/* harmony export */   bu: () => (/* binding */ declared),
/* harmony export */   iP: () => (/* binding */ termOf),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   xP: () => (/* binding */ identifierOf)
/* harmony export */ });
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[^A-Z\d_]+|\d+/g;
const PLAIN_NAME = /^[A-Za-z_]\w+$/;
/** Anything longer is data. */
const MAX_CHARS = 80;
const SLOTS = 1 << 16;
const MAX_KNOWN_WORDS = 50_000;
// Two hashes of each spelling that was met, so that a known one costs no string.
const spellings = new Int32Array(2 * SLOTS);
const known = new Array(SLOTS).fill(undefined);
const wordTerms = new Map();
let knownCount = 0;
function termOf(text, seed = 1) {
    let hash = Math.imul(seed, 0x9e3779b1);
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return finish(hash);
}
/** One term for two in a row. */
function joined(first, second) {
    return finish(Math.imul(first, 0x9e3779b1) ^ second);
}
/** The term of a text that declares this name, or a name with this word. */
function declared(term) {
    return joined(term, 1);
}
function finish(hash) {
    return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 4;
}
function identifierOf(name) {
    return (PLAIN_NAME.test(name) && identifiersIn(name)[0]) || analyse(name);
}
function analyse(name) {
    const parts = (name.replaceAll("-", "_").match(WORD) ?? []).map((part) => part.toLowerCase());
    const key = termOf(parts.join(""), 2);
    const words = parts.filter((part) => part.length > 1 || part > "z").map(wordTerm);
    return { key, words, terms: parts.length > 1 ? words.concat(key) : words };
}
function wordsIn(text) {
    return identifiersIn(text).flatMap(({ words }) => words);
}
/** The words and names of a text, added to `found`. Every byte of a repository passes through here, hence no regex. */
function identifiersIn(text, found = []) {
    const { length } = text;
    for (let at = 0; at < length; at++) {
        let code = text.charCodeAt(at);
        // In scripts that are written without spaces, a character counts as a word.
        if (code >= 0x3040 && code <= 0xd7a3)
            found.push(lookUp(text, at, at + 1, code, code));
        if (!isLetter(code))
            continue;
        const start = at;
        let hash = 0;
        let check = 0;
        while (isLetter(code) || (code >= 0x30 && code <= 0x39)) {
            hash = Math.imul(hash ^ code, 0x01000193);
            check = (Math.imul(check, 131) + code) | 0;
            code = ++at < length ? text.charCodeAt(at) : 0;
        }
        if (at - start > 1 && at - start <= MAX_CHARS)
            found.push(lookUp(text, start, at, hash, check));
        at--;
    }
    return found;
}
function isLetter(code) {
    return ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code === 0x5f || (code >= 0xc0 && code <= 0x1fff);
}
function lookUp(text, start, end, hash, check) {
    for (let slot = (hash ^ (hash >>> 14)) & (SLOTS - 1);; slot = (slot + 1) & (SLOTS - 1)) {
        const identifier = known[slot];
        if (!identifier)
            return remember(slot, hash, check, analyse(text.slice(start, end)));
        if (spellings[2 * slot] === hash && spellings[2 * slot + 1] === check)
            return identifier;
    }
}
function remember(slot, hash, check, identifier) {
    known[slot] = identifier;
    spellings[2 * slot] = hash;
    spellings[2 * slot + 1] = check;
    if (++knownCount > SLOTS / 2) {
        known.fill(undefined);
        if (wordTerms.size > MAX_KNOWN_WORDS)
            wordTerms.clear();
        knownCount = 0;
    }
    return identifier;
}
function wordTerm(word) {
    let term = wordTerms.get(word);
    if (term === undefined) {
        term = termOf(stem(word));
        wordTerms.set(word, term);
    }
    return term;
}
/** Takes off English endings, so that `parsed`, `parser` and `parsing` meet `parse`. */
function stem(word) {
    if (word.length < 4)
        return word;
    return word
        .replace(/(?<=..)ie[sd]$/, "y")
        .replace(/(?<![sui])s$/, "")
        .replace(/(?<=...)(ing|ed)$|(?<=....)(er|ly|(?<=[ts])(ion|or))$/, "")
        .replace(/(?<=...)e$|(?<=..([^s]))\1$/, "");
}


/***/ }),

/***/ 27551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   _I: () => (/* binding */ nearness),
/* harmony export */   cD: () => (/* binding */ moduleOf),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   pY: () => (/* binding */ sharedFolders)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37267);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92712);


const MORE_SOURCE = /\.(c|h|cc|cpp|cxx|hpp|mm?|kts?|scala|groovy|swift|dart|fs|zig|exs?|erl|pl|pm|r|jl|cr|nim|lua|hs|ml|elm|clj|vue|svelte|astro|pyx|sh)$/i;
const CONFIG = /\.(ya?ml|toml|json[c5]?|ini|cfg|conf|properties|xml|gradle|tf|env\.\w+)$|(^|\/)(Dockerfile|Makefile|Gemfile|go\.mod)$/i;
const NOT_WRITTEN = /\.(png|jpe?g|gif|webp|ico|bmp|tiff?|svg|eps|ps|pdf|[ot]tf|woff2?|eot|afm|mp[34]|wav|zip|gz|tgz|bz2|xz|jar|class|pyc|so|dll|exe|wasm|bin|dat|db|mo|pot?|csv|tsv|map|snap|ipynb|min\.css)$/i;
const GENERATED_MARK = /^\W+(@generated\b|.*\bgenerated\b[^\n]*(\n\W*)?\b(do not|don't) (edit|modify)|(do not|don't) (edit|modify)\b.*\bgenerated\b)/im;
const MINIFIED_LINE_CHARS = 500;
/** Files that stand for their folder. */
const FOLDER_MODULE = /^(__init__|index|mod|lib|main)$/;
/** Undefined for a file that stays out of the index. */
function kindOf(file) {
    if (NOT_WRITTEN.test(file) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isGeneratedPath */ .$n)(file) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(file))
        return undefined;
    const isCode = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(file) !== undefined || MORE_SOURCE.test(file);
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestPath */ .MQ)(file) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixturePath */ .pE)(file))
        return isCode ? "test" : "other";
    if (isCode)
        return "source";
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocsPath */ .B8)(file))
        return "docs";
    return CONFIG.test(file) ? "config" : "other";
}
/** Undefined for content that is binary, minified or marked as generated. */
function linesOf(content) {
    if (content.includes(0))
        return undefined;
    const text = new TextDecoder().decode(content);
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === "")
        lines.pop();
    const isMinified = text.length > MINIFIED_LINE_CHARS * (lines.length + 10);
    return isMinified || GENERATED_MARK.test(text.slice(0, 500)) ? undefined : lines;
}
/** The names by which code refers to a file: `db, models` for `db/models/__init__.py` and for `db/models.py`. */
function moduleOf(file) {
    const segments = file.split("/");
    const name = segments.pop()?.replace(/(?<=.)\..*/, "") ?? "";
    const folders = segments.filter((segment) => segment !== "src");
    return FOLDER_MODULE.test(name) && folders.length > 0 ? folders : [...folders, name];
}
/** How many folders two paths have in common from the root. */
function sharedFolders(file, other) {
    const folders = other.split("/").slice(0, -1);
    return file.split("/").findIndex((segment, at) => segment !== folders[at]);
}
/** The more folders two files share the nearer they are, and a file is nearest to itself. */
function nearness(file, from) {
    return sharedFolders(file.path, from.path) + Number(file.path === from.path);
}
/** What a file is about, by its name: the same for `UserCache.java`, `test_user_cache.py` and `user_cache/tests.py`. */
function subjectOf(module) {
    const subject = (name = "") => name.toLowerCase().replace(/^tests?|(tests?|spec)$|[-_]/g, "");
    return subject(module.at(-1)) || subject(module.at(-2));
}


/***/ }),

/***/ 60215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ bestPassages),
/* harmony export */   m: () => (/* binding */ Reader)
/* harmony export */ });
/* harmony import */ var _bm25_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64466);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38740);
/* harmony import */ var _symbols_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19897);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87147);




const MAX_PASSAGE_ROWS = 80;
const COMMENT_DISCOUNT = 0.6;
const USUAL_PASSAGE_TERMS = 200;
/** Reads files for one ticket. */
class Reader {
    query;
    pairs;
    quotes;
    worth;
    titleWorth;
    proseWorth;
    sieve;
    readings = new Map();
    constructor(query, rarity) {
        this.query = query;
        const worthOf = (terms) => new Map([...terms].map(([term, it]) => [term, it * rarity(term)]));
        this.worth = worthOf(query.terms);
        this.titleWorth = worthOf(query.titleTerms);
        this.proseWorth = worthOf(query.proseTerms);
        const identifiers = (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(query.text);
        this.sieve = (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .sieveOf */ .kl)(identifiers.flatMap(({ key, words }) => [key, ...words]));
        const { pairs, quotes } = this.scan(identifiers);
        this.pairs = new Set(pairs);
        this.quotes = new Set(quotes);
    }
    read(source) {
        const reading = this.readings.get(source) ?? this.readAnew(source);
        this.readings.set(source, reading);
        return reading;
    }
    /** The row with the most of the ticket's terms. */
    bestRow(lines, { first, last }) {
        const rows = lines.slice(first, last + 1).map((_, at) => ({ first: first + at, last: first + at }));
        return this.bestOf(lines, rows)?.first ?? first;
    }
    /** The first of the choices with the most of the ticket's terms. */
    bestOf(lines, choices) {
        const fits = choices.map((rows) => sumOf([...(0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .countTerms */ .lF)(textOf(lines, rows)).keys()], this.worth));
        return choices[fits.reduce((best, fit, at) => (fit > (fits[best] ?? 0) ? at : best), 0)];
    }
    /** How much it says that a file declares this name. */
    worthAsName({ key, terms }) {
        return (this.query.names.get(key) ?? 0) * (this.worth.get(terms.at(-1) ?? 0) ?? 0);
    }
    /** Most of a warm run is spent here, hence one pass and plain loops. */
    scan(identifiers) {
        const { sieve, worth } = this;
        const scan = { length: 0, counts: new Map(), pairs: [], quotes: [] };
        let previous = 0;
        let [one, two, three] = [0, 0, 0];
        for (let position = 0; position < identifiers.length; position++) {
            const { key, words, terms } = identifiers[position];
            scan.length += terms.length;
            for (let at = 0; at < terms.length; at++) {
                const term = terms[at] ?? 0;
                const tells = sieve[term & 0xffff] === 1 && worth.has(term);
                if (tells)
                    (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .add */ .WQ)(scan.counts, term, 1);
                if (at >= words.length)
                    continue;
                if (tells && previous)
                    scan.pairs.push((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(previous, term));
                previous = tells ? term : 0;
            }
            const isQuoted = sieve[key & 0xffff] === 1;
            if (isQuoted && three)
                scan.quotes.push((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(three, key));
            three = isQuoted && two ? (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(two, key) : 0;
            two = isQuoted && one ? (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(one, key) : 0;
            one = isQuoted ? key : 0;
        }
        return scan;
    }
    readAnew(source) {
        const [pairs, quotes] = [new Set(), new Set()];
        const code = [];
        const passages = cut(source).map(({ first, last, symbol }) => {
            const identifiers = [];
            for (let row = first; row <= last; row++) {
                const line = source.lines[row] ?? "";
                const start = identifiers.length;
                if ((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(line, identifiers).length === start || (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .isComment */ .Cn)(line))
                    continue;
                for (let at = start; at < identifiers.length; at++)
                    code.push(identifiers[at]);
            }
            const { length, counts, ...runs } = this.scan(identifiers);
            for (const pair of runs.pairs)
                if (this.pairs.has(pair))
                    pairs.add(pair);
            for (const quote of runs.quotes)
                if (this.quotes.has(quote))
                    quotes.add(quote);
            const fitOf = (worth) => {
                let fit = 0;
                counts.forEach((count, term) => {
                    fit += (0,_bm25_js__WEBPACK_IMPORTED_MODULE_0__/* .saturate */ .I)(count, length / USUAL_PASSAGE_TERMS) * (worth.get(term) ?? 0);
                });
                return fit;
            };
            const name = symbol?.first === first ? (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(symbol.name).terms : [];
            const nameFitOf = (worth) => (sumOf(name, worth) * name.filter((term) => worth.has(term)).length) / (name.length || 1);
            return {
                first,
                last,
                symbol,
                fit: fitOf(this.worth),
                titleFit: fitOf(this.titleWorth),
                proseFit: fitOf(this.proseWorth),
                nameFit: nameFitOf(this.worth),
                nameTitleFit: nameFitOf(this.titleWorth),
            };
        });
        return { ...source, passages, code, pairs, quotes };
    }
}
/** The passages that fit at all, best first. Comments talk as tickets do, but the change is made in code. */
function bestPassages({ passages, lines }) {
    return passages
        .filter(({ fit }) => fit > 0)
        .map((passage) => {
        const rows = lines.slice(passage.first, passage.last + 1);
        const worth = 1 - (COMMENT_DISCOUNT * rows.filter(_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .isComment */ .Cn).length) / rows.length;
        return { ...passage, score: worth * (passage.fit + passage.nameFit + passage.titleFit + passage.nameTitleFit) };
    })
        .sort((a, b) => b.score - a.score);
}
function textOf(lines, { first, last }) {
    return lines.slice(first, last + 1).join("\n");
}
function sumOf(terms, worth) {
    return terms.reduce((sum, term) => sum + (worth.get(term) ?? 0), 0);
}
function cut({ lines, symbols }) {
    return [undefined, ...symbols].flatMap((opener, at) => {
        const end = symbols[at]?.first ?? lines.length;
        const parts = [];
        let symbol = opener;
        for (let first = opener?.first ?? 0; first < end; first += MAX_PASSAGE_ROWS) {
            while (symbol && symbol.last < first)
                symbol = symbol.parent;
            parts.push({ first, last: Math.min(first + MAX_PASSAGE_ROWS, end) - 1, symbol });
        }
        return parts;
    });
}


/***/ }),

/***/ 69719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ chancesOf),
  E: () => (/* binding */ rankFiles)
});

;// CONCATENATED MODULE: ./build/code/context/mentions.js
/** A name that more files fit tells nothing. */
const MAX_FITS = 8;
/** Matches from the end, since a ticket's paths start on someone else's machine. */
function mentionsOf(references, files) {
    const wanted = new Set(references.flatMap(({ segments }) => segments.map(plain)));
    const byName = new Map();
    for (const file of files) {
        const name = plain(file.module.at(-1) ?? "");
        if (wanted.has(name) && !byName.get(name)?.push(file))
            byName.set(name, [file]);
    }
    return references.flatMap((reference) => {
        const segments = reference.segments.filter((segment) => segment !== "src").map(plain);
        const fits = segments.flatMap((segment, at) => (byName.get(segment) ?? []).map((file) => agreement(file, segments, at)));
        const best = fits.reduce((most, { length }) => Math.max(most, length), 2);
        const chosen = fits.filter(({ length }) => length === best);
        if (chosen.length > MAX_FITS)
            return [];
        return chosen.map(({ file, isPath }) => ({ ...reference, file, isPath, share: 1 / chosen.length }));
    });
}
/** How many of the segments around `at` agree with the file's path. */
function agreement(file, segments, at) {
    let length = 1;
    while (length <= at && segments[at - length] === plain(file.module.at(-1 - length) ?? "/"))
        length++;
    const isPath = plain(`/${file.path}`)
        .replace("/src/", "/")
        .replace(/\./g, "/")
        .endsWith(`/${segments.slice(at).join("/")}`);
    const hasExtension = isPath && at < segments.length - 1;
    return { file, length: length + Number(hasExtension), isPath: hasExtension };
}
function plain(name) {
    return name.toLowerCase().replaceAll("-", "_");
}

// EXTERNAL MODULE: ./build/code/context/passages.js
var passages = __webpack_require__(60215);
// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
// EXTERNAL MODULE: ./build/code/context/terms.js
var context_terms = __webpack_require__(87147);
;// CONCATENATED MODULE: ./build/code/context/query.js


const MAX_CHARS = { start: 20_000, end: 10_000 };
const MAX_TITLE_CHARS = 300;
const OPENING_CHARS = 600;
const TITLE_STRESS = 2;
/** What a ticket's template brings: comments, headings and check lists. */
const TEMPLATE = /<!--[\s\S]*?(-->|$(?![\s\S]))|^(#{2,6} .*|\*\*.*\*\*:?|[-*] \[[ x]\] .*)$/gim;
const LISTING = /^ *```[\s\S]*?^ *```|^(\t| {2,}|>>>|\.\.\.|\$ |In \[|Out\[).*/gm;
const URL = /\bhttps?:\/\/\S+/g;
const CHAIN = /(?<![\w-])([\w-]+(?:(?:[./\\]|::)[\w-]+)+)(?:(?:", line |:|#L|\()(\d+))?/g;
const FRAME_OUTERMOST_FIRST = /^\s*File "|\.py(:\d+:)? in /;
const FRAME_INNERMOST_FIRST = /^\s*at |panicked at|^\s*\S+\.go:\d+|:\d+:in /;
const WRITTEN_AS_CODE = /(?<=[`.]|::)[A-Za-z_]\w*|\b[A-Za-z_]\w*(?=[`(]|\.\w|::)|\b\w[a-z\d]*[A-Z_]\w*/g;
const PLAIN_WORD = 0.2;
/** Words that any report has and code seldom does, so that they would pass for rare. */
const FILLER = new Set((0,context_terms/* countTerms */.lF)(`about actual actually after also am an and any are as at be because been behavior behaviour being below bug but by
    can cannot could currently describe did do does doesn don example expected feature fine fix following for from had
    happen has have hello here hi how however if in instead into is isn issue it its just know like look maybe me might
    my need nice no not now of on or our please possible pr problem really reproduce see seem should so some something
    steps still such than thank that the their them then there these they think this to tried us use using ve very want
    was we what when where which while why will with work would you your`).keys());
function parseQuery(ticket) {
    const [first = "", ...rest] = bothEnds(ticket.trim()).split(/\r?\n/);
    const whole = `${first}\n${rest.join("\n").replace(TEMPLATE, "")}`;
    const text = whole.replace(URL, " ");
    const title = first.replace(URL, " ").slice(0, MAX_TITLE_CHARS);
    const titleTerms = new Map(tellingTerms(title).map(([term]) => [term, 1]));
    const [terms, proseTerms] = [weightsOf(text), weightsOf(text.replace(LISTING, ""))];
    const stressed = (weights) => new Map([...weights].map(([term, weight]) => [term, titleTerms.has(term) ? weight + TITLE_STRESS : weight]));
    return {
        title,
        text,
        titleTerms,
        terms,
        proseTerms,
        openingTerms: weightsOf(text.slice(0, OPENING_CHARS)),
        stressedTerms: stressed(terms),
        gist: stressed(proseTerms),
        names: namesIn(text),
        references: referencesIn(whole),
    };
}
/** A pasted log has its fault at the end. */
function bothEnds(text) {
    const { start, end } = MAX_CHARS;
    return text.length > start + end ? `${text.slice(0, start)}\n${text.slice(-end)}` : text;
}
function weightsOf(text) {
    return new Map(tellingTerms(text).map(([term, count]) => [term, 1 + Math.log(count)]));
}
function tellingTerms(text) {
    return [...(0,context_terms/* countTerms */.lF)(text)].filter(([term]) => !FILLER.has(term));
}
function namesIn(text) {
    const weighted = (part, weight) => (0,identifiers/* identifiersIn */.UX)(part).map(({ key }) => [key, weight]);
    return new Map([...weighted(text, PLAIN_WORD), ...weighted(text.match(WRITTEN_AS_CODE)?.join(" ") ?? "", 1)]);
}
function referencesIn(text) {
    const lines = text.split("\n");
    let outer = lines.filter((line) => FRAME_OUTERMOST_FIRST.test(line)).length;
    let inner = 0;
    return lines.flatMap((line) => {
        let frame;
        if (FRAME_OUTERMOST_FIRST.test(line))
            frame = --outer;
        else if (FRAME_INNERMOST_FIRST.test(line))
            frame = inner++;
        return Array.from(line.matchAll(CHAIN), ([, chain = "", number]) => ({
            segments: chain.split(/[./\\]|::/),
            line: number ? Number(number) : undefined,
            frame,
        }));
    });
}

// EXTERNAL MODULE: ./build/code/context/signals/scale.js
var scale = __webpack_require__(83088);
;// CONCATENATED MODULE: ./build/code/context/signals/close.js



const BRANCH = /^\s*(\} else )?(if|elif|elsif|unless|for|while|match|switch)\b/;
/** What reading the shortlist tells. */
function closeSignals(readings, reader) {
    const ofSource = (values) => (0,scale/* relative */.V)(values, (at) => readings[at]?.file.kind === "source");
    const best = (fitOf) => ofSource(readings.map(({ passages }) => passages.reduce((most, passage) => Math.max(most, fitOf(passage)), 0)));
    const nameWorth = (name) => reader.worthAsName((0,identifiers/* identifierOf */.xP)(name));
    return {
        passage: best(({ proseFit }) => proseFit),
        passageTitle: best(({ titleFit }) => titleFit),
        symbolTitle: best(({ nameTitleFit }) => nameTitleFit),
        pairs: ofSource(shared(readings.map(({ pairs }) => pairs))),
        quotes: shared(readings.map(({ quotes }) => quotes)).map(Math.log1p),
        member: readings.map(({ symbols }) => symbols.reduce((most, { name, parent }) => {
            const worth = parent ? nameWorth(parent.name) : 0;
            return worth ? Math.max(most, Math.log1p(Math.sqrt(worth * nameWorth(name)) / 5)) : most;
        }, 0)),
        symbols: readings.map(({ symbols }) => Math.log1p(symbols.length) / 4),
        branches: readings.map(({ lines }) => Math.log1p(lines.filter((line) => BRANCH.test(line)).length) / 4),
    };
}
/** Each match is worth one, divided among the files that have it. */
function shared(matches) {
    const holders = new Map();
    for (const found of matches)
        for (const match of found)
            (0,context_terms/* add */.WQ)(holders, match, 1);
    return matches.map((found) => [...found].reduce((sum, match) => sum + 1 / (holders.get(match) ?? 1), 0));
}

;// CONCATENATED MODULE: ./build/code/context/signals/links.js


/** How each file of the shortlist is tied to the others, by the chance that those hold the change. */
function linkSignals(index, sources, chances) {
    const expected = (tie) => sources.map((_, to) => Math.sqrt(chances.reduce((sum, chance, from) => sum + (from === to ? 0 : chance * tie(from, to)), 0)));
    const uses = usage(sources);
    return {
        changesWith: expected(sharedCommits(index, sources)),
        usedByLeaders: expected(uses),
        usesLeaders: expected((from, to) => uses(to, from)),
    };
}
function sharedCommits(index, sources) {
    const commits = sources.map(({ file }) => index.commitsOf(file));
    return (from, to) => {
        const [ours = [], theirs = []] = [commits[from], commits[to]];
        const shared = theirs.filter(({ changed }) => changed.includes(sources[from]?.file.position ?? -1));
        return shared.length / Math.sqrt((ours.length + 2) * (theirs.length + 2));
    };
}
/** The names that one file imports or calls and the other declares. One that many declare or use says little. */
function usage(sources) {
    const declarers = new Map();
    sources.forEach(({ symbols }, at) => {
        for (const { name } of symbols) {
            const { key } = (0,identifiers/* identifierOf */.xP)(name);
            declarers.set(key, (declarers.get(key) ?? new Set()).add(at));
        }
    });
    const sieve = (0,context_terms/* sieveOf */.kl)(declarers.keys());
    const userCounts = new Map();
    const used = sources.map(({ code }) => {
        const keys = new Set();
        code.forEach(({ key }) => {
            if (sieve[key & 0xffff])
                keys.add(key);
        });
        for (const key of keys)
            (0,context_terms/* add */.WQ)(userCounts, key, 1);
        return keys;
    });
    const ties = used.map((keys, user) => {
        const totals = new Map();
        for (const key of keys) {
            const files = declarers.get(key);
            if (!files || files.has(user))
                continue;
            for (const file of files)
                (0,context_terms/* add */.WQ)(totals, file, 1 / files.size / Math.sqrt(userCounts.get(key) ?? 1));
        }
        return totals;
    });
    return (from, to) => Math.min(1, ties[from]?.get(to) ?? 0);
}

// EXTERNAL MODULE: ./build/code/context/bm25.js
var bm25 = __webpack_require__(64466);
;// CONCATENATED MODULE: ./build/code/context/signals/past.js


/** After this many commits, a change counts for a third as recent. */
const RECENT_COMMITS = 50;
/** Powers that leave only the best matches among commits and among tests. */
const SHARPNESS = { commits: 4, tests: 6 };
/** What the commits before the base tell of every file. All zero in a clone without history. */
function pastSignals({ files, history }, query, content) {
    const isSource = (at) => files[at]?.kind === "source";
    const shares = history.map(({ changed }) => 1 / Math.sqrt(changed.filter(isSource).length || 1));
    /** Gives each commit's worth to its files: the more they are, the less to each. */
    const spread = (worth) => {
        const totals = new Float64Array(files.length);
        history.forEach(({ changed }, age) => {
            const amount = worth(age) * (shares[age] ?? 0);
            for (const at of changed)
                totals[at] = (totals[at] ?? 0) + amount;
        });
        return totals;
    };
    const churn = spread(() => 1);
    const messages = new bm25/* Bm25 */.l(history.map(({ message }) => message), query.gist.keys());
    const likeness = (0,scale/* relative */.V)(messages.scores(query.gist));
    const isTest = (at) => files[at]?.kind === "test";
    // A change that came with a test changed behaviour, as most tickets do.
    const tested = spread((age) => (history[age]?.changed.some(isTest) ? (shares[age] ?? 0) : 0));
    const testFits = (0,scale/* relative */.V)(content.scores(query.stressedTerms), isTest);
    const testWorth = (at) => isTest(at) ? (testFits[at] ?? 0) ** SHARPNESS.tests / ((churn[at] ?? 0) + 2) : 0;
    const withTests = spread((age) => history[age]?.changed.reduce((sum, at) => sum + testWorth(at), 0) ?? 0);
    return {
        similarCommits: (0,scale/* relative */.V)(spread((age) => (likeness[age] ?? 0) ** SHARPNESS.commits).map(Math.sqrt), isSource),
        churn: (0,scale/* relative */.V)(churn.map(Math.log1p), isSource),
        tested: (0,scale/* relative */.V)(tested.map(Math.log1p), isSource),
        recent: (0,scale/* relative */.V)(spread((age) => Math.exp(-age / RECENT_COMMITS)).map(Math.log1p), isSource),
        coveringTests: (0,scale/* relative */.V)(withTests.map(Math.sqrt), isSource),
    };
}

;// CONCATENATED MODULE: ./build/code/context/signals/survey.js




const SHOWPIECE = /(^|\/)(examples?|samples?|demos?|docs?|bench(es|marks?)?|tutorials?)\//i;
function contentOf(files, { terms, names }) {
    const declarations = [...terms.keys(), ...names.keys()].map(identifiers/* declared */.bu);
    return new bm25/* Bm25 */.l(files.map(({ bag }) => bag), [...terms.keys(), ...declarations]);
}
/** What the index tells of every file, without reading any. */
function surveySignals(files, query, content, mentions) {
    const ofSource = (values) => (0,scale/* relative */.V)(values, (at) => files[at]?.kind === "source");
    const declaring = (terms) => content.scores(new Map([...terms].map(([term, weight]) => [(0,identifiers/* declared */.bu)(term), weight])));
    const mentioned = (worth) => {
        const best = new Map();
        for (const it of mentions)
            best.set(it.file, Math.max(best.get(it.file) ?? 0, worth(it) * it.share));
        return files.map((file) => best.get(file) ?? 0);
    };
    const trace = traceOf(mentions);
    return {
        text: ofSource(content.scores(query.terms)),
        title: ofSource(content.scores(query.titleTerms)),
        opening: ofSource(content.scores(query.openingTerms)),
        declaredWords: ofSource(declaring(query.gist)),
        declaredNames: ofSource(declaring(query.names)),
        path: ofSource(pathFits(files, query.stressedTerms)),
        named: mentioned(({ frame, isPath }) => Number(frame === undefined && isPath)),
        module: mentioned(({ frame, isPath }) => Number(frame === undefined && !isPath)),
        frame: mentioned(({ file }) => (trace.includes(file) ? 1 / (1 + trace.indexOf(file)) : 0)),
        size: files.map(({ bag }) => Math.log1p(bag[0] ?? 0) / 5),
        showpiece: files.map(({ path }) => Number(SHOWPIECE.test(path))),
    };
}
/** The source files of a stack trace, from the fault outwards. */
function traceOf(mentions) {
    const frames = mentions.filter(({ frame, file }) => frame !== undefined && file.kind === "source");
    return [...new Set(frames.sort((a, b) => (a.frame ?? 0) - (b.frame ?? 0)).map(({ file }) => file))];
}
/** The ticket's words in each path, by how few paths have them, times the share of the path that they make up. */
function pathFits(files, terms) {
    const known = new Map();
    const wordsOf = (name) => known.get(name) ?? known.set(name, (0,identifiers/* wordsIn */.Hn)(name)).get(name) ?? [];
    const holders = new Map();
    let sources = 0;
    const paths = files.map(({ module, kind }) => {
        const words = new Set();
        for (const name of module)
            for (const word of wordsOf(name))
                words.add(word);
        const shared = [...words].filter((word) => terms.has(word));
        if (kind === "source") {
            sources++;
            for (const word of shared)
                (0,context_terms/* add */.WQ)(holders, word, 1);
        }
        return { shared, size: words.size || 1 };
    });
    const worthOf = (word) => (terms.get(word) ?? 0) * Math.log((sources + 1) / (holders.get(word) ?? 1));
    return paths.map(({ shared, size }) => (shared.reduce((sum, word) => sum + worthOf(word), 0) * shared.length) / size);
}

;// CONCATENATED MODULE: ./build/code/context/weights.js
/** Picks the files that are worth reading. Round numbers, not fitted, so that the fit below can be cross-validated. */
const SHORTLIST_WEIGHTS = {
    text: 3,
    title: 1.5,
    opening: 1,
    declaredNames: 1,
    path: 2,
    named: 2,
    module: 1,
    frame: 1.5,
    similarCommits: 2,
    churn: 1.5,
    coveringTests: 1,
    showpiece: -2,
};
/** Log-odds that a file holds the change. `tests/bench/locate-fit.ts` prints them. */
const WEIGHTS = {
    text: 0.17,
    title: 0.4,
    opening: 0.25,
    declaredWords: 0.77,
    declaredNames: 0.47,
    path: 0.91,
    named: 1.56,
    module: 0.54,
    frame: 2.23,
    size: -1.15,
    showpiece: -1.1,
    similarCommits: 1.2,
    churn: -1.29,
    tested: 0.87,
    recent: 0.72,
    coveringTests: 0.79,
    passage: 1.36,
    passageTitle: 0.72,
    symbolTitle: 0.47,
    pairs: 0.98,
    quotes: 0.27,
    member: 0.59,
    symbols: -1.05,
    branches: 0.88,
    changesWith: 0.97,
    usedByLeaders: 0.78,
    usesLeaders: 0.75,
};

;// CONCATENATED MODULE: ./build/code/context/rank.js








const SHORTLIST_FILES = 30;
/** What a file that is not source code loses, unless the ticket is about it. */
const OTHER_KIND_PENALTY = 7;
const ABOUT_KIND = {
    docs: /\b(readme|changelog|typos?)\b|^\W*(docs?|document(ation)?)\b|\b(in|to|update) (the )?(docs|documentation)\b/i,
    test: /\b(flaky|flakes|(add|write|missing) (\w+ )?tests?)\b|^\W*tests?:/i,
};
/** Surveys every file through the index, then reads the best few. No model is asked. */
async function rankFiles(index, ticket) {
    const query = parseQuery(ticket);
    const mentions = mentionsOf(query.references, index.files);
    const content = contentOf(index.files, query);
    const reader = new passages/* Reader */.m(query, (term) => content.rarity(term));
    const surveyed = { ...surveySignals(index.files, query, content, mentions), ...pastSignals(index, query, content) };
    const penaltyOf = penalties(query, mentions);
    const scores = weigh(SHORTLIST_WEIGHTS, surveyed, index.files.length);
    const likeness = content.scores(query.stressedTerms);
    const all = index.files
        .map((file, at) => ({ file, score: (scores[at] ?? 0) - penaltyOf(file), likeness: likeness[at] ?? 0 }))
        .sort(byScore);
    // With a word of the ticket or named by it: the weights were fitted on such files, and would favour an empty one.
    const named = new Set(mentions.map(({ file }) => file));
    const fits = ({ file, likeness }) => likeness > 0 || named.has(file) || (surveyed.path[file.position] ?? 0) > 0;
    const shortlist = new Set(all.filter(fits).slice(0, SHORTLIST_FILES));
    const listed = [...shortlist];
    const readings = (await index.read(listed.map(({ file }) => file))).map((source) => reader.read(source));
    const columns = {
        ...mapValues(surveyed, (column) => listed.map(({ file }) => column[file.position] ?? 0)),
        ...closeSignals(readings, reader),
        ...linkSignals(index, readings, chancesOf(listed.map(({ score }) => score))),
    };
    const finals = weigh(WEIGHTS, columns, listed.length);
    const best = listed
        .map((ranked, at) => ({
        ...ranked,
        score: (finals[at] ?? 0) - penaltyOf(ranked.file),
        signals: mapValues(columns, (column) => column[at] ?? 0),
    }))
        .sort(byScore);
    const rest = all.filter((ranked) => !shortlist.has(ranked));
    const drop = Math.max(0, (rest[0]?.score ?? 0) - (best.at(-1)?.score ?? Number.POSITIVE_INFINITY));
    return { query, mentions, reader, files: [...best, ...rest.map((it) => ({ ...it, score: it.score - drop }))] };
}
/** For each score, the chance that its file is the one. */
function chancesOf(scores) {
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - best));
    const total = odds.reduce((sum, it) => sum + it, 0);
    return odds.map((it) => it / total);
}
function penalties({ title }, mentions) {
    const inTitle = mentions.filter(({ isPath, segments }) => isPath && title.includes(segments.slice(-2).join(".")));
    const subjects = new Set(inTitle.map(({ file }) => file));
    const kinds = new Set(Object.entries(ABOUT_KIND).flatMap(([kind, words]) => (words.test(title) ? [kind] : [])));
    return (file) => (file.kind === "source" || kinds.has(file.kind) || subjects.has(file) ? 0 : OTHER_KIND_PENALTY);
}
function weigh(weights, columns, count) {
    const scores = new Float64Array(count);
    for (const [signal, weight] of Object.entries(weights)) {
        const column = columns[signal] ?? [];
        for (let at = 0; at < count; at++)
            scores[at] = (scores[at] ?? 0) + weight * (column[at] ?? 0);
    }
    return scores;
}
function mapValues(record, change) {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
function byScore(a, b) {
    return b.score - a.score;
}


/***/ }),

/***/ 83088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ relative)
/* harmony export */ });
/** What lies outside the measure may pass it only by this much. */
const MOST = 1.2;
/** As shares of the greatest value that counts, so that one weight fits repositories and tickets of any size. */
function relative(values, counts = () => true) {
    let [greatest, greatestOfAll] = [0, 0];
    for (let at = 0; at < values.length; at++) {
        const value = values[at] ?? 0;
        if (value > greatest && counts(at))
            greatest = value;
        if (value > greatestOfAll)
            greatestOfAll = value;
    }
    const measure = greatest || greatestOfAll || 1;
    const shares = new Float64Array(values.length);
    for (let at = 0; at < shares.length; at++)
        shares[at] = Math.min(MOST, (values[at] ?? 0) / measure);
    return shares;
}


/***/ }),

/***/ 86886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  YP: () => (/* binding */ baseNames),
  NS: () => (/* binding */ constructorsOf),
  S2: () => (/* binding */ isInterface),
  lS: () => (/* binding */ membersOf),
  qf: () => (/* binding */ ownRows),
  Cq: () => (/* binding */ publicTypesOf),
  Qi: () => (/* binding */ showBases),
  F_: () => (/* binding */ showConstructors),
  yK: () => (/* binding */ signatureOf),
  xG: () => (/* binding */ typesBuiltIn)
});

// EXTERNAL MODULE: ./build/code/context/excerpts.js
var context_excerpts = __webpack_require__(24644);
// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/context/kinds.js
var kinds = __webpack_require__(27551);
;// CONCATENATED MODULE: ./build/code/context/imports.js


const IMPORT = /^\s*(import |from \S+ import |(using|(pub(\(\w+\))? )?use) .*[;{]$)|= require\(['"]|^(const|let|var) \{$/;
const MAX_STATEMENT_ROWS = 60;
/** Words of an import that are no part of a file's path. */
const NO_SEGMENT = /^(from|import|static|using|pub|use|crate|super|self|as|src|index|[cm]?[jt]sx?)$/;
const STANDARD_LIBRARY = /^\s*(use (std|core|alloc)::|import (static )?javax?\.)/;
/** Here a file sees only what it declares or imports by name. */
const IMPORTS_BY_NAME = new Set(["python", "javascript", "typescript"]);
/** A file's import statements, each with the rows that its brackets span. */
function importsIn(lines) {
    const statements = [];
    for (let row = 0; row < lines.length; row++) {
        const line = lines[row] ?? "";
        if (!IMPORT.test(line))
            continue;
        const rest = /[({][^)}]*$/.test(line) ? lines.slice(row + 1, row + MAX_STATEMENT_ROWS) : [];
        const more = rest.slice(0, rest.findIndex((next) => /[)}]/.test(next)) + 1);
        // Go lists many modules in one pair of brackets.
        statements.push(...(/^import \($/.test(line) ? more : [[line, ...more].join(" ")]));
        row += more.length;
    }
    return statements;
}
/** Those of `declaring` that `name`, or `qualifier.name`, can mean in `from`; the likeliest first. */
function originsOf(qualified, from, declaring) {
    const parts = qualified.split(/\.|::/);
    const [head = ""] = parts;
    const statements = importsIn(from.lines);
    const statement = statements.find((text) => wordsOf(text).includes(head));
    if (statement && STANDARD_LIBRARY.test(statement))
        return [];
    const path = [...(statement ? pathOf(statement, head) : []), ...parts.slice(0, -1)];
    const seesOthers = statement !== undefined ||
        !IMPORTS_BY_NAME.has((0,languages/* languageOf */.e)(from.file.path)?.name ?? "") ||
        statements.some((text) => text.endsWith("import *"));
    const agreement = ({ module }, segments) => segments.filter((segment) => module.some((name) => name.replaceAll("-", "_") === segment)).length;
    // A module may pass on what another one declares, so a part of its path is enough.
    const fits = (file) => !statement || path.length === 0 || agreement(file, path.slice(-2)) > 0;
    return declaring
        .filter((file) => (file === from.file ? !statement : seesOthers && fits(file)))
        .sort((a, b) => agreement(b, path) - agreement(a, path) || (0,kinds/* nearness */._I)(b, from.file) - (0,kinds/* nearness */._I)(a, from.file));
}
/** The segments of the module from which a statement takes `name`. */
function pathOf(statement, name) {
    const [, quoted, dotted] = /["'](.+?)["']|^\s*from (\S+)/.exec(statement) ?? [];
    const words = wordsOf(quoted ?? dotted ?? statement);
    return (quoted || dotted ? words : words.slice(0, words.indexOf(name))).filter((word) => !NO_SEGMENT.test(word));
}
function wordsOf(text) {
    return text.replaceAll("-", "_").match(/\w+/g) ?? [];
}

// EXTERNAL MODULE: ./build/code/context/symbols.js
var symbols = __webpack_require__(19897);
;// CONCATENATED MODULE: ./build/code/context/signatures.js




const CONSTRUCTOR = /^(__init__|constructor|__construct|initialize|new)$/;
/** A constructor that nobody can call wrongly, or at all. */
const NOTHING_TO_LEARN = /^private |\((self,? ?)?(\*args, \*\*kwargs)?\)/;
const CONSTRUCTION = /\b(?:\w+\.)?[A-Z]\w+(?=\(|\{|(?:::|\.)new\b)/g;
const QUALIFIED_NAME = /(?:\w+(?:\.|::))*\w{2,}/g;
const COMMENT = /\/\*.*?\*\/|(^|\s)(\/\/|#) .*/g;
const NOT_A_BASE = /^(class|interface|struct|trait|type|impl|for|extends|implements|export|public|abstract|final|pub)$/;
/** A base class of this size says more as text than as signatures: its attributes show. */
const SMALL_CLASS_BYTES = 700;
const MAX_SIGNATURE_CHARS = 240;
const MAX_METHODS = { used: 6, extended: 20 };
const MAX_BASES = 4;
const MAX_NAMES = 12;
const MAX_FILES_A_NAME = 3;
/**
 * The methods of what the shown classes inherit from, first those that the shown code names. A base with one of the
 * `addedWords` in its name is about to get a subclass, so more of it is shown.
 */
async function showBases(index, source, excerpts, addedWords) {
    const lineage = source.symbols
        .filter(({ isType, row }) => isType && excerpts.shows(source.file, row))
        .map((symbol) => ({ source, symbol }));
    const own = lineage.length;
    for (const type of lineage) {
        if (lineage.length - own >= MAX_BASES)
            break;
        const found = await findTypes(index, qualifiedBaseNames(type), type.source);
        lineage.push(...found.filter(({ symbol }) => !lineage.some((other) => other.symbol === symbol)));
    }
    const used = new Set(excerpts.textOf(source).match(/\w+/g));
    const need = ({ name }) => 2 * Number(used.has(name) || CONSTRUCTOR.test(name)) + Number(!name.startsWith("_"));
    const overridden = new Set();
    for (const base of lineage.slice(own, own + MAX_BASES)) {
        const members = membersOf(base).filter(({ name }) => !overridden.has(name));
        for (const { name } of members)
            overridden.add(name);
        members.sort((a, b) => need(b) - need(a));
        const isExtended = (0,identifiers/* identifierOf */.xP)(base.symbol.name).words.some((word) => addedWords?.has(word));
        if ((0,context_excerpts/* bytesOf */.$$)(base.source.lines, base.symbol) <= SMALL_CLASS_BYTES)
            excerpts.show(base.source, base.symbol);
        else
            noteMembers(base, members, excerpts, isExtended ? MAX_METHODS.extended : MAX_METHODS.used);
    }
}
/** The repository's types that `code`, a part of `source`, builds. */
function typesBuiltIn(index, source, code) {
    return findTypes(index, [...new Set(code.match(CONSTRUCTION))].slice(0, MAX_NAMES), source);
}
function publicTypesOf(source) {
    const symbols = source.symbols.filter(({ isType, parent, name }) => isType && !parent && !name.startsWith("_"));
    return symbols.map((symbol) => ({ source, symbol }));
}
/** How to build the first `limit` types that have a constructor. */
function showConstructors(types, excerpts, limit) {
    const telling = (type) => constructorsOf(type).filter((it) => !excerpts.shows(type.source.file, it.row) && !NOTHING_TO_LEARN.test(signatureOf(type.source, it)));
    for (const type of types.filter((it) => telling(it).length > 0).slice(0, limit)) {
        noteMembers(type, telling(type), excerpts, limit);
    }
}
function constructorsOf(type) {
    const { name: own } = type.symbol;
    const members = [...membersOf(type), ...type.source.symbols.filter(({ name }) => name === `New${own}`)];
    return members.filter(({ name }) => CONSTRUCTOR.test(name) || name === own || name === `New${own}`);
}
function noteMembers({ source, symbol }, members, excerpts, limit) {
    const unseen = members.filter(({ row }) => !excerpts.shows(source.file, row));
    if (unseen.length === 0)
        return;
    const rows = unseen.slice(0, limit).map((member) => `\n  ${signatureOf(source, member)}`);
    const more = unseen.length > limit ? `\n  [${unseen.length - limit} more]` : "";
    excerpts.note(`${source.file.path}:${symbol.row + 1} ${signatureOf(source, symbol)}`, `${rows.join("")}${more}`);
}
/** The rows of a type's body that lie in none of its members. */
function ownRows({ source: { lines }, symbol }) {
    const rows = Array.from({ length: symbol.last - symbol.headerEnd }, (_, at) => symbol.headerEnd + 1 + at);
    const indent = (0,symbols/* indentOf */._j)(rows.map((row) => lines[row]).find((line) => line?.trim()));
    return rows.filter((row) => (0,symbols/* indentOf */._j)(lines[row]) === indent);
}
/** Those inside it, inside another block of its name, or with it as their receiver. */
function membersOf(type) {
    const { source, symbol } = type;
    if (isInterface(type))
        return interfaceMethods(type);
    const receiver = new RegExp(`^func \\((\\w+ )?\\*?${symbol.name.replaceAll("$", "\\$")}\\b`);
    return source.symbols.filter(({ parent, row }) => (parent?.isType && parent.name === symbol.name) || receiver.test(source.lines[row] ?? ""));
}
function isInterface({ source, symbol }) {
    return /\binterface\b/.test(source.lines[symbol.row] ?? "");
}
/** They have neither a keyword nor a body, so they are not among the file's symbols. */
function interfaceMethods(type) {
    const { lines } = type.source;
    return ownRows(type).flatMap((row) => {
        const name = /^\s*(?:[\w<>[\],.?]+ )*?(\w+)\??(<.*>)?\(/.exec(lines[row] ?? "")?.[1];
        return name ? [{ name, isType: false, row, first: row, last: row, headerEnd: (0,symbols/* headerEnd */.Bo)(lines, row) }] : [];
    });
}
/** On one line. One that is too long ends in `…` after a whole parameter. */
function signatureOf({ lines }, { row, headerEnd }) {
    const text = lines
        .slice(row, headerEnd + 1)
        .map((line) => line.replace(COMMENT, ""))
        .join(" ")
        .replace(/\s+/g, " ")
        .replace(/^ |(?<=\() |,? (?=\))| ?([:{;]|\{ ?\}) ?$/g, "");
    if (text.length <= MAX_SIGNATURE_CHARS && !text.endsWith("("))
        return text;
    return `${text.slice(0, MAX_SIGNATURE_CHARS).replace(/,[^,]*$/, ", ")}…`;
}
function baseNames(type) {
    return qualifiedBaseNames(type).map(unqualified);
}
function qualifiedBaseNames({ source, symbol }) {
    // Type arguments are no bases. Ruby's `A < B` has no closing bracket, and stays.
    const header = signatureOf(source, symbol).replace(/<[^<>]*>|\[[^[\]]*\]/g, " ");
    return (header.match(QUALIFIED_NAME) ?? []).filter((name) => name !== symbol.name && !NOT_A_BASE.test(name));
}
function unqualified(name) {
    return name.replace(/.*[.:]/, "");
}
/** For each name that means one of the repository's types in `from`, that type. */
async function findTypes(index, names, from) {
    const plainNames = names.map(unqualified);
    const candidates = index.holders(plainNames.map((name) => (0,identifiers/* declared */.bu)((0,identifiers/* identifierOf */.xP)(name).key))).map((files, at) => {
        const declaring = files.filter((file) => file.kind === "source" || file.kind === from.file.kind);
        return originsOf(names[at] ?? "", from, declaring).slice(0, MAX_FILES_A_NAME);
    });
    const sources = await index.read([...new Set(candidates.flat())]);
    return plainNames.flatMap((name, at) => (candidates[at] ?? [])
        .flatMap((file) => sources.filter((source) => source.file === file))
        .flatMap((source) => source.symbols.filter((it) => it.isType && it.name === name).map((symbol) => ({ source, symbol })))
        .slice(0, 1));
}


/***/ }),

/***/ 19897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ headerEnd),
/* harmony export */   Cn: () => (/* binding */ isComment),
/* harmony export */   Rl: () => (/* binding */ declarationsIn),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   lt: () => (/* binding */ blockEnd),
/* harmony export */   nv: () => (/* binding */ symbolsIn)
/* harmony export */ });
// A parser is too slow for a whole repository, and knows few languages. Declarations and indentation tell enough.
const MODIFIERS = "(?:(?:export|default|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|final|abstract|sealed|partial|" +
    "open|data|async|unsafe|const|override|virtual|synchronized|declare|get|set) ){0,5}";
const NAME = "([A-Za-z_$][\\w$]*)";
const FORMS = [
    `(?:class|interface|struct|enum|trait|record|module|object|protocol|type|impl(?:<.*?>)?(?: \\S+ for)?) ${NAME}(?= ?[({<:=;[]| (?:extends|implements|struct|interface|func|where)\\b|\\r?$)`,
    `(?:def|function\\*?|func|fn|fun|macro_rules!) (?:\\([^)\\n]*\\) |self\\.)?${NAME}`,
    // A function that is assigned: `const a = () =>`, `exports.a = function`, `a: function`.
    `(?:let |var )?(?:[\\w$]+\\.){0,3}${NAME} ?[=:] ?(?:async )?(?:function\\b|(?:\\([^()\\n]*\\)(?:: [^=\\n]+)?|\\w+) ?=>)`,
    // A method without a keyword, known by its modifier or its brace.
    `(?<=(?:public|private|protected|internal|static) )(?:[\\w<>[\\],.?]+ ){0,4}${NAME}\\(`,
    `(?!(?:if|elseif|for|foreach|while|switch|when|with|using|lock|synchronized|catch|return|else|new|match|try|go|defer|await|function|func)\\b)(?:[\\w<>[\\]*:]+ \\*?){0,2}${NAME}(?:(?<!\\bfunction) )?\\([^()"'\\n]*\\)(?:: [^\\n{]+| throws [\\w, ]+)? ?\\{\\r?$`,
    // A value at the top of a file.
    `(?<=^(?:export |pub )?(?:const |static )?)(?:let |var )?${NAME}(?:: [^=\\n]+)? = `,
];
const DECLARATION = new RegExp(`^[ \\t]{0,24}(?=[A-Za-z_$])${MODIFIERS}(?:${FORMS.join("|")})`, "m");
const MAX_DECLARATION_CHARS = 300;
const MAX_HEADER_ROWS = 48;
const PREAMBLE = /^\s*(@|#|\/\/|\/\*|\*|\[\w)/;
const COMMENT = /^\s*(\/\/|\/\*|\*|#(?![[!]))/;
const CLOSER = /^\s*([)\]}{]|end\b|where\b)/;
function declarationsIn(lines) {
    const found = [];
    lines.forEach((line, row) => {
        const match = line.length < MAX_DECLARATION_CHARS && DECLARATION.exec(line);
        if (match)
            found.push({ name: match.findLast(Boolean) ?? "", isType: match[1] !== undefined, row });
    });
    return found;
}
/** Types, functions and top-level values in order. */
function symbolsIn(lines) {
    const symbols = [];
    for (const declaration of declarationsIn(lines)) {
        let parent = symbols.at(-1);
        while (parent && parent.last < declaration.row)
            parent = parent.parent;
        const { row } = declaration;
        let first = row;
        while (PREAMBLE.test(lines[first - 1] ?? ""))
            first--;
        symbols.push({ ...declaration, first, last: blockEnd(lines, row), headerEnd: headerEnd(lines, row), parent });
    }
    return symbols;
}
function isComment(line) {
    return COMMENT.test(line);
}
function indentOf(line) {
    return line?.search(/\S/) ?? -1;
}
/** The last row of the block that starts at `row`: what is indented further, and the brackets that close it. */
function blockEnd(lines, row) {
    const indent = indentOf(lines[row]);
    let last = row;
    for (let next = row + 1; next < lines.length; next++) {
        const line = lines[next] ?? "";
        const depth = indentOf(line);
        if (depth < 0 || (depth <= indent && /^\s*(#|\/\/)/.test(line)))
            continue;
        if (depth < indent || (depth === indent && !CLOSER.test(line)))
            break;
        last = next;
    }
    return last;
}
function headerEnd(lines, row) {
    let open = 0;
    for (let last = row; last < row + MAX_HEADER_ROWS; last++) {
        for (const [bracket] of lines[last]?.matchAll(/[()]/g) ?? [])
            open += bracket === "(" ? 1 : -1;
        if (open <= 0)
            return last;
    }
    return row;
}


/***/ }),

/***/ 87147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ bagOf),
/* harmony export */   Nn: () => (/* binding */ postingsOf),
/* harmony export */   WQ: () => (/* binding */ add),
/* harmony export */   kl: () => (/* binding */ sieveOf),
/* harmony export */   lF: () => (/* binding */ countTerms)
/* harmony export */ });
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38740);

const COUNTS = Array.from({ length: 16 }, (_, level) => Math.round(2 ** (level / 2)));
function countTerms(text) {
    const counts = new Map();
    for (const { terms } of (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .identifiersIn */ .UX)(text))
        for (const term of terms)
            add(counts, term, 1);
    return counts;
}
/** A table that is reused from bag to bag: pairs of a term and its count. */
let tally = new Uint32Array(1 << 16);
function bagOf(identifiers, moreTerms) {
    const most = identifiers.reduce((sum, { terms }) => sum + terms.length, moreTerms.length);
    const size = 4 << (32 - Math.clz32(most));
    if (size > tally.length)
        tally = new Uint32Array(size);
    const table = tally;
    const slots = [];
    const count = (term) => {
        let slot = (term << 1) & (size - 1);
        while (table[slot + 1] !== 0 && table[slot] !== term)
            slot = (slot + 2) & (size - 1);
        if (table[slot + 1] === 0)
            slots.push(slot);
        table[slot] = term;
        table[slot + 1] = (table[slot + 1] ?? 0) + 1;
    };
    for (const { terms } of identifiers)
        for (const term of terms)
            count(term);
    moreTerms.forEach(count);
    const bag = new Uint32Array(slots.length + 1);
    bag[0] = identifiers.length;
    slots.forEach((slot, at) => {
        const times = table[slot + 1] ?? 1;
        bag[at + 1] = ((table[slot] ?? 0) << 4) | (times === 1 ? 0 : Math.min(15, Math.round(2 * Math.log2(times))));
        table[slot + 1] = 0;
    });
    return bag;
}
/** One for the low 16 bits of each term. Spares nearly every other term the look-up in a map. */
function sieveOf(terms) {
    const sieve = new Uint8Array(1 << 16);
    for (const term of terms)
        sieve[term & 0xffff] = 1;
    return sieve;
}
function postingsOf(bags, wanted) {
    const postings = new Map();
    for (const term of wanted)
        postings.set(term, new Map());
    if (postings.size === 0)
        return postings;
    const mayBeWanted = sieveOf(postings.keys());
    bags.forEach((bag, position) => {
        for (let at = 1; at < bag.length; at++) {
            const entry = bag[at] ?? 0;
            if (mayBeWanted[(entry >>> 4) & 0xffff])
                postings.get(entry >>> 4)?.set(position, COUNTS[entry & 15] ?? 1);
        }
    });
    return postings;
}
function add(totals, key, amount) {
    totals.set(key, (totals.get(key) ?? 0) + amount);
}


/***/ }),

/***/ 32778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ cacheDir)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56046);




/** A folder that outlives the run and lies outside every working tree. It is created if absent. */
async function cacheDir(...segments) {
    const { XDG_CACHE_HOME, RUNNER_TOOL_CACHE } = process.env;
    // A relative value would land in the user's checkout, and the XDG specification says to ignore one.
    const chosen = [XDG_CACHE_HOME, RUNNER_TOOL_CACHE].find((folder) => folder && node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(folder));
    const dir = node_path__WEBPACK_IMPORTED_MODULE_2__.join(chosen ?? node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cache"), "aidev", ...segments);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(dir, { recursive: true }).catch((error) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .EnvironmentError */ .eG(`Cannot create ${dir} (${error.code}); set XDG_CACHE_HOME to a folder you can write.`);
    });
    return dir;
}


/***/ }),

/***/ 27218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Twelve hex digits that stand for the values. */
function digest(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 12);
}


/***/ })

};
