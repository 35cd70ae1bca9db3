export const id = 60;
export const ids = [60];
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

/***/ 90924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ CodeIndex)
});

// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(30388);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/system/cache.js
var cache = __webpack_require__(32778);
// EXTERNAL MODULE: ./build/system/digest.js
var digest = __webpack_require__(27218);
;// CONCATENATED MODULE: ./build/code/context/bag-cache.js





/** Change it with anything that changes what a bag holds. */
const FORMAT = 1;
const CHECKSUM_BYTES = 20;
/** How many words of bags that the present tree does not use are kept for other branches. */
const MAX_SPARE_WORDS = 1_000_000;
const MAX_FOLDER_BYTES = 512 * 1024 * 1024;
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
        const bytes = file && (await (0,promises_.readFile)(file).catch(() => undefined));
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
            await (0,promises_.writeFile)(draft, encode([...this.used, ...others]));
            await (0,promises_.rename)(draft, this.file);
            await prune(this.file);
        }
        catch {
            // A full disk or a folder that cannot be written costs only time.
            await (0,promises_.rm)(draft, { force: true }).catch(() => { });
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
/** Removes the files written longest ago, until the others fit the limit beside `kept`. */
async function prune(kept) {
    const folder = external_node_path_.dirname(kept);
    const others = (await (0,promises_.readdir)(folder)).map((name) => external_node_path_.join(folder, name)).filter((file) => file !== kept);
    const files = await Promise.all(others.map(async (file) => ({ file, stats: await (0,promises_.stat)(file) })));
    let total = 0;
    for (const { file, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
        total += stats.size;
        if (total > MAX_FOLDER_BYTES)
            await (0,promises_.rm)(file, { force: true });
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
    /** Of the history, only `commit` and its ancestors are read. */
    static async open(store, tree, commit) {
        const opening = BagCache.open(store.origin);
        const [files, commits] = await Promise.all([
            readFiles(store, tree, opening),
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
    const entries = (await store.list(tree)).flatMap((entry) => {
        const kind = (0,objects/* isRegularFile */.Ze)(entry) && (0,kinds/* kindOf */.I)(entry.path);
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
    for (const batch of batches) {
        (await store.readMany(batch)).forEach((content, at) => {
            if (content)
                cache.set(batch[at] ?? "", bagOfBlob(content));
        });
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
    notes = [];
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
        if (fresh.length === 0 || !this.pay(bytes + path.length + EXCERPT_BYTES))
            return;
        for (const row of fresh)
            rows.add(row);
        this.chosen.set(path, { source, rows });
    }
    note(text) {
        if (!this.notes.includes(text) && this.pay(Buffer.byteLength(text) + 1))
            this.notes.push(text);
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
/** Anything longer is data. */
const MAX_CHARS = 80;
const SLOTS = 1 << 18;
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
    const parts = (name.replaceAll("-", "_").match(WORD) ?? []).map((part) => part.toLowerCase());
    const key = termOf(parts.join(""), 2);
    const words = parts.filter((part) => part.length > 1 || part > "z").map(wordTerm);
    return { key, words, terms: parts.length > 1 ? [...words, key] : words };
}
function wordsIn(text) {
    return identifiersIn(text).flatMap(({ words }) => words);
}
/** The words and names of a text, in order. Every byte of a repository passes through here, hence no regex. */
function identifiersIn(text) {
    const found = [];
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
            return remember(slot, hash, check, identifierOf(text.slice(start, end)));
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
/* harmony export */   cD: () => (/* binding */ moduleOf),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   pY: () => (/* binding */ sharedFolders)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37267);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92712);


const MORE_SOURCE = /\.(c|h|cc|cpp|cxx|hpp|mm?|kts?|scala|groovy|swift|dart|fs|zig|exs?|erl|pl|pm|r|jl|cr|nim|lua|hs|ml|elm|clj|vue|svelte|astro|pyx|sh)$/i;
const CONFIG = /\.(ya?ml|toml|json[c5]?|ini|cfg|conf|properties|xml|gradle|tf|env\.\w+)$|(^|\/)(Dockerfile|Makefile|Gemfile|go\.mod)$/i;
const NOT_WRITTEN = /\.(png|jpe?g|gif|webp|ico|bmp|tiff?|svg|eps|ps|pdf|[ot]tf|woff2?|eot|afm|mp[34]|wav|zip|gz|tgz|bz2|xz|jar|class|pyc|so|dll|exe|wasm|bin|dat|db|mo|pot?|csv|tsv|map|snap|ipynb|min\.css)$/i;
const GENERATED_MARK = /@generated\b|\b(auto-?|automatically |code )generated\b.*\b(do not|don't) (edit|modify)/i;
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
/** What a file is about, by its name: the same for `UserCache.java`, `test_user_cache.py` and `user_cache/tests.py`. */
function subjectOf(module) {
    const subject = (name = "") => name.toLowerCase().replace(/^tests?|(tests?|spec)$|[-_]/g, "");
    return subject(module.at(-1)) || subject(module.at(-2));
}


/***/ }),

/***/ 60215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ov: () => (/* binding */ bestPassages),
/* harmony export */   mP: () => (/* binding */ Reader),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* unused harmony export textOf */
/* harmony import */ var _bm25_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64466);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38740);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87147);



const MAX_PASSAGE_ROWS = 80;
const USUAL_PASSAGE_TERMS = 200;
/** Reads files for one ticket. */
class Reader {
    query;
    pairs;
    quotes;
    worth;
    titleWorth;
    proseWorth;
    readings = new Map();
    constructor(query, rarity) {
        this.query = query;
        const worthOf = (terms) => new Map([...terms].map(([term, it]) => [term, it * rarity(term)]));
        this.worth = worthOf(query.terms);
        this.titleWorth = worthOf(query.titleTerms);
        this.proseWorth = worthOf(query.proseTerms);
        this.pairs = new Set(this.pairsIn((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(query.text)));
        this.quotes = new Set(quotesIn((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(query.text)));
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
        const fits = choices.map((rows) => sumOf([...(0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .countTerms */ .lF)(textOf(lines, rows)).keys()], this.worth));
        return choices[fits.reduce((best, fit, at) => (fit > (fits[best] ?? 0) ? at : best), 0)];
    }
    /** How much it says that a file declares this name. */
    worthAsName({ key, terms }) {
        return (this.query.names.get(key) ?? 0) * (this.worth.get(terms.at(-1) ?? 0) ?? 0);
    }
    /** Each two words in a row that both tell something. */
    pairsIn(identifiers) {
        const pairs = [];
        let previous = 0;
        for (const { words } of identifiers) {
            for (const word of words) {
                const term = this.worth.has(word) ? word : 0;
                if (previous && term)
                    pairs.push((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(previous, term));
                previous = term;
            }
        }
        return pairs;
    }
    readAnew(source) {
        const [pairs, quotes] = [new Set(), new Set()];
        const passages = cut(source).map(({ first, last, symbol }) => {
            const identifiers = (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(textOf(source.lines, { first, last }));
            for (const pair of this.pairsIn(identifiers))
                if (this.pairs.has(pair))
                    pairs.add(pair);
            for (const quote of quotesIn(identifiers))
                if (this.quotes.has(quote))
                    quotes.add(quote);
            const counts = new Map();
            let length = 0;
            for (const { terms } of identifiers) {
                length += terms.length;
                for (const term of terms)
                    if (this.worth.has(term))
                        (0,_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .add */ .WQ)(counts, term, 1);
            }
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
        return { ...source, passages, pairs, quotes };
    }
}
/** The passages that fit at all, best first. */
function bestPassages({ passages }) {
    return passages.filter(({ fit }) => fit > 0).sort((a, b) => scoreOf(b) - scoreOf(a));
}
function scoreOf({ fit, nameFit, titleFit, nameTitleFit }) {
    return fit + nameFit + titleFit + nameTitleFit;
}
function textOf(lines, { first, last }) {
    return lines.slice(first, last + 1).join("\n");
}
function sumOf(terms, worth) {
    return terms.reduce((sum, term) => sum + (worth.get(term) ?? 0), 0);
}
function quotesIn(identifiers) {
    const quotes = [];
    let [one, two, three] = [0, 0, 0];
    for (const { key } of identifiers) {
        if (three)
            quotes.push((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(three, key));
        three = two && (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(two, key);
        two = one && (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(one, key);
        one = key;
    }
    return quotes;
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


const MAX_CHARS = 30_000;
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
    const [first = "", ...rest] = ticket.trim().slice(0, MAX_CHARS).split(/\r?\n/);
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

const IMPORT = /^\s*(import|from|using|(pub )?(use|mod)|#include)\b|\brequire(_relative)?\b|\bfrom ['"]/;
/** How each file of the shortlist is tied to the others, by the chance that those hold the change. */
function linkSignals(index, readings, chances) {
    const commits = readings.map(({ file }) => index.commitsOf(file));
    const imports = readings.map(({ lines }) => {
        const text = lines.filter((line) => IMPORT.test(line)).join("\n");
        return new Set((0,identifiers/* identifiersIn */.UX)(text.replaceAll("-", "_")).map(({ key }) => key));
    });
    const names = readings.map(({ file }) => (0,identifiers/* identifierOf */.xP)(file.module.at(-1) ?? "").key);
    const expected = (tie) => readings.map((_, to) => chances.reduce((sum, chance, from) => sum + (from === to ? 0 : chance * tie(from, to)), 0));
    const together = (from, to) => {
        const [ours = [], theirs = []] = [commits[from], commits[to]];
        const shared = theirs.filter(({ changed }) => changed.includes(readings[from]?.file.position ?? -1));
        return shared.length / Math.sqrt((ours.length + 2) * (theirs.length + 2));
    };
    return {
        changesWith: expected(together).map(Math.sqrt),
        imported: expected((from, to) => Number(imports[from]?.has(names[to] ?? 0))),
    };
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
    const messages = new bm25/* Bm25 */.l(history.map(({ message }) => message), query.terms.keys());
    const likeness = (0,scale/* relative */.V)(messages.scores(query.gist));
    /** BM25 over all the messages of a file's commits, taken as one text. */
    const wordFits = (terms) => {
        const fits = new Float64Array(files.length);
        for (const [term, weight] of terms) {
            const counts = new Map();
            for (const age of messages.holders(term).keys()) {
                for (const at of history[age]?.changed ?? [])
                    (0,context_terms/* add */.WQ)(counts, at, shares[age] ?? 0);
            }
            const worth = weight * messages.rarity(term);
            counts.forEach((count, at) => {
                fits[at] = (fits[at] ?? 0) + (worth * count) / (count + 0.7 + (churn[at] ?? 0) / 40);
            });
        }
        return fits;
    };
    const isTest = (at) => files[at]?.kind === "test";
    const testFits = (0,scale/* relative */.V)(content.scores(query.stressedTerms), isTest);
    const testWorth = (at) => isTest(at) ? (testFits[at] ?? 0) ** SHARPNESS.tests / ((churn[at] ?? 0) + 2) : 0;
    const withTests = spread((age) => history[age]?.changed.reduce((sum, at) => sum + testWorth(at), 0) ?? 0);
    return {
        similarCommits: (0,scale/* relative */.V)(spread((age) => (likeness[age] ?? 0) ** SHARPNESS.commits).map(Math.sqrt), isSource),
        commitWords: (0,scale/* relative */.V)(wordFits(query.titleTerms), isSource),
        churn: (0,scale/* relative */.V)(churn.map(Math.log1p), isSource),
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
    const paths = files.map(({ module }) => [...new Set((0,identifiers/* wordsIn */.Hn)(module.join(" ")))]);
    const sources = paths.filter((_, at) => files[at]?.kind === "source");
    const holders = new Map();
    for (const words of sources)
        for (const word of words)
            (0,context_terms/* add */.WQ)(holders, word, 1);
    const worthOf = (word) => (terms.get(word) ?? 0) * Math.log((sources.length + 1) / (holders.get(word) ?? 1));
    return paths.map((words) => {
        const shared = words.filter((word) => terms.has(word));
        return (shared.reduce((sum, word) => sum + worthOf(word), 0) * shared.length) / (words.length || 1);
    });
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
    text: 0.3,
    title: 0.2,
    opening: 0.9,
    declaredWords: 1,
    declaredNames: 0.55,
    path: 1.1,
    named: 1.6,
    module: 0.4,
    frame: 1.9,
    size: -1.3,
    showpiece: -1.1,
    similarCommits: 0.85,
    commitWords: 0.65,
    churn: 0,
    recent: 0.8,
    coveringTests: 0.85,
    passage: 1.5,
    passageTitle: 1.2,
    symbolTitle: 0.5,
    pairs: 1.1,
    quotes: 0.25,
    member: 0.8,
    symbols: -1.1,
    branches: 1.2,
    changesWith: 1.8,
    imported: 0.65,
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
    const reader = new passages/* Reader */.mP(query, (term) => content.rarity(term));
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

/***/ 39373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ selectContext)
});

// EXTERNAL MODULE: ./build/code/context/excerpts.js
var context_excerpts = __webpack_require__(24644);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/code/toolchain/test-files.js
var test_files = __webpack_require__(99668);
// EXTERNAL MODULE: ./build/code/context/kinds.js
var kinds = __webpack_require__(27551);
// EXTERNAL MODULE: ./build/code/context/signals/scale.js
var scale = __webpack_require__(83088);
// EXTERNAL MODULE: ./build/code/context/symbols.js
var symbols = __webpack_require__(19897);
// EXTERNAL MODULE: ./build/code/context/terms.js
var terms = __webpack_require__(87147);
;// CONCATENATED MODULE: ./build/code/context/model-test.js








const CASE = /^\s*((async )?def test|func Test|(it|test|t\.test|specify|scenario)(\.\w+)?[ (]|#\[(\w+::)?test|@(Parameterized)?Test\b|\[(Fact|Theory|Test\w*)\b|public function test)/;
const MARKER = /^\s*[#@[]/;
const SMALL_FILE_BYTES = 900;
const HEAD_BYTES = 450;
const CASE_BYTES = 700;
/** The head and one case of the test file that covers `subject` best: a model for the new test. */
async function showModelTest(index, ranking, subject, excerpts) {
    const files = coveringTests(index, ranking, subject.file).slice(0, 3);
    // Tests inside the file itself, as in Rust, are the nearest.
    const candidates = [subject, ...(await index.read(files))];
    const test = candidates.find(({ lines }) => lines.some((line) => CASE.test(line))) ?? candidates[1];
    if (!test)
        return;
    const { lines } = test;
    if ((0,context_excerpts/* bytesOf */.$$)(lines, (0,context_excerpts/* allRows */.Pl)(test)) <= SMALL_FILE_BYTES)
        return excerpts.show(test, (0,context_excerpts/* allRows */.Pl)(test));
    const cases = lines.flatMap((line, row) => (CASE.test(line) ? [caseAt(lines, row)] : []));
    const best = ranking.reader.bestOf(lines, cases) ?? (0,context_excerpts/* allRows */.Pl)(test);
    if (test !== subject) {
        const start = Math.max(0, lines.findIndex((line) => /^\s*[^\s#/*]|^#[[i]/.test(line)));
        const head = { first: start, last: Math.max(start, (cases[0]?.first ?? lines.length) - 1) };
        excerpts.show(test, (0,context_excerpts/* rowsAround */.hc)(lines, start, head, HEAD_BYTES));
    }
    const owner = test.symbols.findLast(({ isType, row, last }) => isType && row < best.first && last >= best.last);
    if (owner)
        excerpts.show(test, { first: owner.row, last: owner.row });
    excerpts.show(test, (0,context_excerpts/* rowsAround */.hc)(lines, best.first, best, CASE_BYTES));
}
function caseAt(lines, first) {
    let row = first;
    while (MARKER.test(lines[row] ?? "") && row < lines.length - 1)
        row++;
    return { first, last: (0,symbols/* blockEnd */.lt)(lines, row) };
}
/** Best first: named after the file, changed together with it, like the ticket, and near. */
function coveringTests(index, ranking, subject) {
    const commits = index.commitsOf(subject);
    const together = new Map();
    for (const { changed } of commits)
        for (const at of changed)
            (0,terms/* add */.WQ)(together, at, 1 / (commits.length + 1));
    const name = (0,kinds/* subjectOf */.et)(subject.module);
    const familyOf = (file) => external_node_path_.posix.extname(file).replace(/^\.[cm]?[jt]sx?$/, ".js");
    const tests = ranking.files.filter(({ file }) => file.kind === "test" && !(0,test_files/* isTestSupport */.O)(file.path) && !(0,paths/* isFixturePath */.pE)(file.path));
    const likeness = (0,scale/* relative */.V)(tests.map((test) => test.likeness));
    return tests
        .map(({ file }, at) => ({
        file,
        score: 2 * Number(familyOf(file.path) === familyOf(subject.path)) +
            0.6 * Number((0,kinds/* subjectOf */.et)(file.module) === name) +
            (together.get(file.position) ?? 0) +
            (likeness[at] ?? 0) +
            0.1 * (0,kinds/* sharedFolders */.pY)(file.path, subject.path),
    }))
        .sort((a, b) => b.score - a.score)
        .map(({ file }) => file);
}

// EXTERNAL MODULE: ./build/code/context/passages.js
var context_passages = __webpack_require__(60215);
// EXTERNAL MODULE: ./build/code/context/rank.js + 7 modules
var rank = __webpack_require__(69719);
// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
;// CONCATENATED MODULE: ./build/code/context/registries.js




const MIN_MEMBERS = 3;
/** The share of a family that a registry names. */
const MIN_SHARE = 0.6;
/** The most rows from one entry of a registry to the next. */
const MAX_STEP_ROWS = 6;
const MAX_FILES_READ = 4;
const MAX_REGISTRIES = 2;
const REGISTRY_BYTES = 900;
/** The places that list a file's like-named symbols, or the file and its siblings: a new one must join them. */
async function showRegistries(index, source, excerpts) {
    const folder = (file) => file.module.slice(0, -1).join("/") + external_node_path_.posix.extname(file.path);
    const siblings = index.files.filter((file) => folder(file) === folder(source.file));
    const families = [...familiesIn(source), siblings.map(({ module }) => module.at(-1) ?? "")];
    for (const names of families.filter(({ length }) => length >= MIN_MEMBERS)) {
        const needed = Math.max(MIN_MEMBERS, names.length * MIN_SHARE);
        const counts = new Map();
        for (const file of index.holders(names.map((name) => (0,identifiers/* identifierOf */.xP)(name).terms.at(-1) ?? 0)).flat()) {
            if (file.kind === "source" || file.kind === "config")
                (0,terms/* add */.WQ)(counts, file, 1);
        }
        const likely = [...counts].filter(([, count]) => count >= needed).sort((a, b) => b[1] - a[1]);
        const holders = await index.read(likely.slice(0, MAX_FILES_READ).map(([file]) => file));
        const keys = new Set(names.map((name) => (0,identifiers/* identifierOf */.xP)(name).key));
        const lists = holders.flatMap((holder) => listsIn(holder, keys, needed).map((rows) => ({ holder, rows })));
        for (const { holder, rows } of lists.slice(0, MAX_REGISTRIES)) {
            const padded = { first: Math.max(0, rows.first - 2), last: Math.min((0,context_excerpts/* allRows */.Pl)(holder).last, rows.last + 1) };
            // Of a long one the end, where the new entry goes.
            excerpts.show(holder, (0,context_excerpts/* rowsAround */.hc)(holder.lines, rows.last, padded, REGISTRY_BYTES));
        }
    }
}
/** The two largest groups of names that start or end with the same word. */
function familiesIn({ symbols }) {
    const groups = new Map();
    for (const { name } of symbols) {
        const { words } = (0,identifiers/* identifierOf */.xP)(name);
        for (const affix of words.length > 1 ? [`${words[0]}-`, `-${words.at(-1)}`] : []) {
            groups.set(affix, (groups.get(affix) ?? new Set()).add(name));
        }
    }
    return [...groups.values()]
        .sort((a, b) => b.size - a.size)
        .slice(0, 2)
        .map((names) => [...names]);
}
/** The runs of rows that name at least `needed` of the keys without declaring them. */
function listsIn({ lines, symbols }, keys, needed) {
    const declaring = new Set(symbols.filter(({ name }) => keys.has((0,identifiers/* identifierOf */.xP)(name).key)).map(({ row }) => row));
    const runs = [];
    lines.forEach((line, row) => {
        const tokens = declaring.has(row) ? [] : (0,identifiers/* identifiersIn */.UX)(line.replaceAll("-", "_"));
        for (const { key } of tokens.filter(({ key }) => keys.has(key))) {
            const run = runs.at(-1);
            if (run && row - run.last <= MAX_STEP_ROWS)
                Object.assign(run, { last: row }).named.add(key);
            else
                runs.push({ first: row, last: row, named: new Set([key]) });
        }
    });
    return runs.filter(({ named }) => named.size >= needed);
}

// EXTERNAL MODULE: ./build/code/context/signatures.js
var signatures = __webpack_require__(56493);
;// CONCATENATED MODULE: ./build/code/context/select.js







const BUDGET_BYTES = { fix: 7000, addition: 14_000 };
/** Files are shown until they are this likely to hold the change. */
const ENOUGH_CHANCE = 0.7;
const MAX_LEADING_FILES = 3;
const select_SMALL_FILE_BYTES = 1200;
const FIRST_SPAN_BYTES = 2600;
const SPAN_BYTES = 1100;
/** A second passage of a file is shown if it fits nearly as well as the first. */
const CLOSE_SECOND = 0.75;
const CONFIG_BYTES = 2000;
const MAX_CONFIGS = 3;
const MAX_SURVEYED_FILES = 8;
const MAX_LISTED_FILES = 5;
const ADDS_SOMETHING = /^\W*(feat(ure)?\b|(please )?(add|create|implement|introduce|support)\b)|\b(add|create) (an?|another|new|support)\b|\bfeature request\b/i;
const CONFIG_KEY = /^ {0,4}["[]*([\w.-]+)["\]]*\s*(?:[:=]|$)/gm;
/** What to show of the repository, the most needed first, until the budget is spent. */
async function selectContext(index, ranking, { spot, hasTest } = {}) {
    const isAddition = !spot && ADDS_SOMETHING.test(ranking.query.title);
    const excerpts = new context_excerpts/* Excerpts */.XM(isAddition ? BUDGET_BYTES.addition : BUDGET_BYTES.fix);
    const leaders = await leadersOf(index, ranking, spot, isAddition);
    const [first, ...others] = leaders;
    if (first) {
        showSpans(first, ranking, excerpts, FIRST_SPAN_BYTES, spot);
        if (!hasTest && first.file.kind === "source")
            await showModelTest(index, ranking, first, excerpts);
    }
    await showConfigs(index, ranking, excerpts, isAddition);
    for (const source of others)
        showSpans(source, ranking, excerpts, SPAN_BYTES);
    for (const source of isAddition ? leaders : [])
        await showRegistries(index, source, excerpts);
    for (const source of isAddition ? leaders : leaders.slice(0, 1))
        await (0,signatures/* showSignatures */.P2)(index, source, excerpts);
    const rest = ranking.files.map(({ file }) => file).filter((file) => file.kind === "source" && !excerpts.shows(file));
    // New code builds things that no ticket names.
    const surveyed = isAddition ? await index.read(rest.slice(0, MAX_SURVEYED_FILES)) : [];
    for (const source of surveyed)
        (0,signatures/* showConstructors */.F_)(source, excerpts);
    const listed = rest.filter(({ bag }) => bag[0]).slice(0, MAX_LISTED_FILES);
    const notes = [
        excerpts.notes.length > 0 && `Signatures:\n${excerpts.notes.join("\n")}`,
        listed.length > 0 && `Next likeliest files: ${listed.map(({ path }) => path).join(" ")}`,
    ];
    return { notes: notes.filter(Boolean).join("\n"), attachments: excerpts.list() };
}
async function leadersOf(index, ranking, spot, isAddition) {
    const known = index.files.find(({ path }) => path === spot?.file);
    if (known)
        return index.read([known]);
    const best = ranking.files.filter(({ file }) => !isAddition || file.kind !== "config").slice(0, 20);
    let covered = 0;
    const likely = (0,rank/* chancesOf */.J)(best.map(({ score }) => score)).filter((chance) => {
        covered += chance;
        return isAddition || covered - chance < ENOUGH_CHANCE;
    });
    return index.read(best.slice(0, Math.min(likely.length, MAX_LEADING_FILES)).map(({ file }) => file));
}
function showSpans(source, ranking, excerpts, maxBytes, spot) {
    const { lines, file } = source;
    if ((0,context_excerpts/* bytesOf */.$$)(lines, (0,context_excerpts/* allRows */.Pl)(source)) <= Math.min(maxBytes, select_SMALL_FILE_BYTES)) {
        excerpts.show(source, (0,context_excerpts/* allRows */.Pl)(source));
        return;
    }
    const cited = ranking.mentions
        .filter((mention) => mention.file === file)
        .sort((a, b) => (a.frame ?? 0) - (b.frame ?? 0));
    const line = spot?.file === file.path
        ? lineOf(spot, lines)
        : cited.find(({ line = 0 }) => line > 0 && line <= lines.length)?.line;
    const [best, second] = spot?.file === file.path ? [] : (0,context_passages/* bestPassages */.Ov)(ranking.reader.read(source));
    const isClose = best && second && maxBytes > SPAN_BYTES && (0,context_passages/* scoreOf */.uw)(second) >= CLOSE_SECOND * (0,context_passages/* scoreOf */.uw)(best);
    const passages = [best, isClose && !line ? second : undefined].flatMap((passage) => passage ?? []);
    const rows = [...(line ? [line - 1] : []), ...passages.map((passage) => ranking.reader.bestRow(lines, passage))];
    (rows.length > 0 ? rows : [0]).forEach((row, at) => {
        for (const span of spansAt(source, row, at === 0 ? maxBytes : SPAN_BYTES))
            excerpts.show(source, span);
    });
}
function lineOf({ line, quote }, lines) {
    const matches = lines.flatMap((text, row) => (text.trim().startsWith(quote) ? [row + 1] : []));
    return matches.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? Math.min(line, lines.length);
}
/** The widest function around `row` that fits, or else the rows nearest to it; and the headers that it lies under. */
function spansAt(source, row, maxBytes) {
    const around = source.symbols.filter(({ first, last }) => first <= row && row <= last);
    const units = around.filter((symbol) => !symbol.isType || symbol === around.at(-1));
    const whole = units
        .flatMap((symbol) => [symbol, { first: Math.min(row, symbol.row), last: symbol.last }])
        .find((rows) => (0,context_excerpts/* bytesOf */.$$)(source.lines, rows) <= maxBytes);
    const bounds = units.at(-1);
    const span = whole ?? (0,context_excerpts/* rowsAround */.hc)(source.lines, row, bounds ?? (0,context_excerpts/* allRows */.Pl)(source), bounds ? maxBytes : SPAN_BYTES);
    const headers = around.filter((symbol) => symbol.row < span.first);
    return [span, ...headers.map(({ row: first, headerEnd: last }) => ({ first, last }))];
}
/** The configs that the ticket names, and for an addition those that have its words as keys. */
async function showConfigs(index, ranking, excerpts, isAddition) {
    const named = new Set(ranking.mentions.filter(({ share }) => share === 1).map(({ file }) => file));
    const configs = ranking.files
        .map(({ file }) => file)
        .filter((file) => file.kind === "config" && (named.has(file) || (isAddition && !file.path.startsWith("."))));
    const uncovered = new Set(ranking.query.titleTerms.keys());
    let shown = 0;
    for (const source of await index.read(configs.slice(0, MAX_SURVEYED_FILES))) {
        const keys = Array.from(source.lines.join("\n").matchAll(CONFIG_KEY), ([, key]) => key).join(" ");
        // One config for each of the words is example enough.
        const kinds = [...(0,terms/* countTerms */.lF)(keys).keys()].filter((term) => uncovered.delete(term));
        if ((!named.has(source.file) && kinds.length === 0) || shown++ >= MAX_CONFIGS)
            continue;
        const row = ranking.reader.bestRow(source.lines, (0,context_excerpts/* allRows */.Pl)(source));
        excerpts.show(source, (0,context_excerpts/* rowsAround */.hc)(source.lines, row, (0,context_excerpts/* allRows */.Pl)(source), CONFIG_BYTES));
    }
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
    return Float64Array.from(values).map((value) => Math.min(MOST, value / measure));
}


/***/ }),

/***/ 56493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ showConstructors),
/* harmony export */   P2: () => (/* binding */ showSignatures),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var _excerpts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24644);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38740);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27551);



const CONSTRUCTOR = /^(__init__|constructor|__construct|initialize|new)$/;
const CONSTRUCTION = /\b([A-Z]\w+)(?=\(|\{|(?:::|\.)new\b)/g;
const NOT_A_BASE = /^(class|interface|struct|trait|type|impl|for|extends|implements|export|public|abstract|final|pub)$/;
/** A base class of this size says more as text than as signatures: its attributes show. */
const SMALL_CLASS_BYTES = 700;
const MAX_METHODS = 20;
const MAX_SIGNATURE_CHARS = 240;
const MAX_BASES = 4;
const MAX_CONSTRUCTORS = 4;
const MAX_FILES_A_NAME = 3;
/** The methods of what the shown classes inherit from, and the constructors of what the shown code builds. */
async function showSignatures(index, source, excerpts) {
    const isShown = ({ row, last }) => source.lines.slice(row, last + 1).some((_, at) => excerpts.shows(source.file, row + at));
    const queue = source.symbols
        .filter((symbol) => symbol.isType && isShown(symbol))
        .map((symbol) => ({ source, symbol }));
    const bases = [];
    for (const type of queue) {
        if (bases.length >= MAX_BASES)
            break;
        const found = await findTypes(index, baseNames(type), type.source.file);
        const fresh = found.filter(({ symbol }) => !queue.some((other) => other.symbol === symbol));
        queue.push(...fresh);
        bases.push(...fresh);
    }
    for (const base of bases.slice(0, MAX_BASES)) {
        if ((0,_excerpts_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(base.source.lines, base.symbol) <= SMALL_CLASS_BYTES)
            excerpts.show(base.source, base.symbol);
        else
            noteMembers(base, membersOf(base), excerpts);
    }
    const built = [...new Set(excerpts.textOf(source).match(CONSTRUCTION))];
    for (const type of (await findTypes(index, built, source.file)).slice(0, MAX_CONSTRUCTORS)) {
        noteConstructors(type, excerpts);
    }
}
/** How to build each of a file's own classes. */
function showConstructors(source, excerpts) {
    const types = source.symbols.filter(({ isType, parent, name }) => isType && !parent && !name.startsWith("_"));
    for (const symbol of types.slice(0, MAX_CONSTRUCTORS))
        noteConstructors({ source, symbol }, excerpts);
}
function noteConstructors(type, excerpts) {
    const { name: own } = type.symbol;
    const members = [...membersOf(type), ...type.source.symbols.filter(({ name }) => name === `New${own}`)];
    const constructors = members.filter(({ name }) => CONSTRUCTOR.test(name) || name === own || name === `New${own}`);
    noteMembers(type, constructors, excerpts);
}
function noteMembers({ source, symbol }, members, excerpts) {
    const unseen = members.filter(({ row }) => !excerpts.shows(source.file, row));
    if (unseen.length === 0)
        return;
    const rows = unseen.slice(0, MAX_METHODS).map((member) => `\n  ${signatureOf(source, member)}`);
    const more = unseen.length > MAX_METHODS ? `\n  [${unseen.length - MAX_METHODS} more]` : "";
    excerpts.note(`${source.file.path}:${symbol.row + 1} ${signatureOf(source, symbol)}${rows.join("")}${more}`);
}
/** Those inside it, inside another block of its name, or with it as their receiver. */
function membersOf({ source, symbol }) {
    const receiver = new RegExp(`^func \\((\\w+ )?\\*?${symbol.name.replaceAll("$", "\\$")}\\b`);
    return source.symbols.filter(({ parent, row }) => (parent?.isType && parent.name === symbol.name) || receiver.test(source.lines[row] ?? ""));
}
function signatureOf({ lines }, { row, headerEnd }) {
    const text = lines.slice(row, headerEnd + 1).join(" ");
    return text
        .replace(/\s+/g, " ")
        .replace(/^ |(?<=\() | ?[:{] ?$/g, "")
        .slice(0, MAX_SIGNATURE_CHARS);
}
function baseNames({ source, symbol }) {
    return (signatureOf(source, symbol).match(/\w{2,}/g) ?? []).filter((name) => name !== symbol.name && !NOT_A_BASE.test(name));
}
/** For each name that the repository declares as a type, the declaration nearest to `from`. */
async function findTypes(index, names, from) {
    const nearness = (file) => (0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedFolders */ .pY)(file.path, from.path) + Number(file === from);
    const candidates = index.holders(names.map((name) => (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .declared */ .bu)((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .identifierOf */ .xP)(name).key))).map((files) => files
        .filter(({ kind }) => kind === "source")
        .sort((a, b) => nearness(b) - nearness(a))
        .slice(0, MAX_FILES_A_NAME));
    const sources = await index.read([...new Set(candidates.flat())]);
    return names.flatMap((name, at) => (candidates[at] ?? [])
        .flatMap((file) => sources.filter((source) => source.file === file))
        .flatMap((source) => source.symbols.filter((it) => it.isType && it.name === name).map((symbol) => ({ source, symbol })))
        .slice(0, 1));
}


/***/ }),

/***/ 19897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rl: () => (/* binding */ declarationsIn),
/* harmony export */   lt: () => (/* binding */ blockEnd),
/* harmony export */   nv: () => (/* binding */ symbolsIn)
/* harmony export */ });
/* unused harmony export indentOf */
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
    `(?!(?:if|for|while|switch|catch|return|else|new|match|try|go|defer|await|function|func)\\b)(?:[\\w<>[\\]*:]+ \\*?){0,2}${NAME}\\([^()"'\\n]*\\)(?:: [^\\n{]+| throws [\\w, ]+)? ?\\{\\r?$`,
    // A value at the top of a file.
    `(?<=^(?:export |pub )?(?:const |static )?)(?:let |var )?${NAME}(?:: [^=\\n]+)? = `,
];
const DECLARATION = new RegExp(`^[ \\t]{0,24}(?=[A-Za-z_$])${MODIFIERS}(?:${FORMS.join("|")})`, "m");
const MAX_DECLARATION_CHARS = 300;
const MAX_HEADER_ROWS = 16;
const PREAMBLE = /^\s*(@|#|\/\/|\/\*|\*|\[\w)/;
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
function postingsOf(bags, wanted) {
    const postings = new Map();
    // Spares nearly every entry the look-up in the map.
    const mayBeWanted = new Uint8Array(1 << 16);
    for (const term of wanted) {
        postings.set(term, new Map());
        mayBeWanted[term & 0xffff] = 1;
    }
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
