export const id = 9860;
export const ids = [9860];
export const modules = {

/***/ 56958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ roleFilePath),
/* harmony export */   eF: () => (/* binding */ editLessons),
/* harmony export */   iM: () => (/* binding */ splitLessons)
/* harmony export */ });
/* harmony import */ var _repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16522);

const HEADING = "## Anti-patterns";
/** A list item that ends in a lesson's id, even after a formatter has wrapped it. */
const ITEM = /^[-*][ \t]((?:.|\r?\n[ \t])*?)<!--\s*lesson:(\w+)\s*-->[ \t]*(?:\r?\n|$)/gim;
const EMPTY_SECTION = /^## Anti-patterns\s*(?=^#|(?![\s\S]))/im;
function roleFilePath(role) {
    return `.aidev/roles/${role}.md`;
}
/** A role file's lessons, and the rest of its text. */
function splitLessons(text) {
    const lessons = Array.from(text.matchAll(ITEM), ([, item = "", id = ""]) => ({
        id,
        text: item.replace(/\s+/g, " ").trim(),
    }));
    return { lessons, rest: lessons.length > 0 ? text.replace(ITEM, "").replace(EMPTY_SECTION, "").trim() : text };
}
/** Leaves every other byte of the role file alone. */
function editLessons(content, added, removed) {
    // One character a byte, whatever the file's encoding.
    const text = content.toString("latin1").replace(ITEM, (item, _, id) => (removed.includes(id) ? "" : item));
    if (added.length === 0)
        return Buffer.from(text, "latin1");
    const last = [...text.matchAll(ITEM)].at(-1);
    const at = last ? last.index + last[0].length : text.length;
    const before = text.slice(0, at);
    const lineEnd = before === "" || before.endsWith("\n") ? "" : "\n";
    const heading = last || before.trimEnd().endsWith(HEADING) ? "" : `${before && "\n"}${HEADING}\n\n`;
    const items = added.map(({ id, text: line }) => `- ${line} <!-- lesson:${id} -->\n`).join("");
    return Buffer.concat([
        Buffer.from(before, "latin1"),
        (0,_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .inLineEndingsOf */ .nx)(content, `${lineEnd}${heading}${items}`),
        Buffer.from(text.slice(at), "latin1"),
    ]);
}


/***/ }),

/***/ 16522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PU: () => (/* binding */ requireFolderFor),
/* harmony export */   UV: () => (/* binding */ readIgnoringCase),
/* harmony export */   nx: () => (/* binding */ inLineEndingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);


const LINK_MODE = "120000";
const MAX_LINKS = 8;
/** Finds each file whatever the letter case of its name, and follows links inside the tree. */
async function readIgnoringCase(store, tree, wanted) {
    const folders = new Set(wanted.map((file) => `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)}/`));
    const rows = await store.git.fields(["ls-tree", "-z", tree, "--", ...folders]);
    const entries = rows.map((row) => ({ isLink: row.startsWith(LINK_MODE), path: row.slice(row.indexOf("\t") + 1) }));
    const found = wanted.map((file) => entries.find(({ path }) => path === file) ??
        entries.find(({ path }) => path.toLowerCase() === file.toLowerCase()));
    const blobs = await store.readMany(wanted.map((file, index) => `${tree}:${found[index]?.path ?? file}`));
    return Promise.all(found.map(async (entry, index) => {
        if (!entry)
            return undefined;
        const [{ path }, blob] = [entry, blobs[index]];
        if (!entry.isLink)
            return { path, realPath: path, content: blob };
        return { path, ...(await follow(store, tree, path, String(blob))) };
    }));
}
async function follow(store, tree, link, target, links = 1) {
    const realPath = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(link, "..", target);
    const content = await store.read(tree, realPath);
    if (!content || (await store.list(tree, [realPath]))[0]?.mode !== LINK_MODE)
        return { realPath, content };
    return links < MAX_LINKS ? follow(store, tree, realPath, String(content), links + 1) : { realPath };
}
/** Writing a file below a link, a submodule or another file would delete that. */
async function requireFolderFor(store, tree, file) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file);
    if ((await store.list(tree, [folder])).some(({ path }) => path === folder)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${folder} is not a plain folder, so ${file} cannot be written; make it one.`);
    }
}
/** `text` as it is to be inserted into `content`. */
function inLineEndingsOf(content, text) {
    return Buffer.from(content.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}


/***/ }),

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

/***/ 99860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command),
/* harmony export */   runSync: () => (/* binding */ runSync)
/* harmony export */ });
/* harmony import */ var _learn_settle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6018);
/* harmony import */ var _pipeline_queue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9720);
/* harmony import */ var _pipeline_sync_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3132);
/* harmony import */ var _project_workers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46905);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34902);
/* harmony import */ var _report_tickets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62418);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92950);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53819);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59165);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81805);










const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .N)({
    summary: "Close the tickets whose aidev PR was merged or closed, and queue the labelled ones.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .projectOptions */ .Mh.extend({
        "start-over": (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt, "Begin a new state although the old one is gone. Past spend and attempts are forgotten."),
    }),
    outputs: {
        closed: "The ids of the tickets that were closed, as JSON.",
        queued: "The ids of those newly queued, as JSON.",
    },
    async run(options, invocation) {
        const project = await (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .projectFor */ .J)(options, invocation);
        if (options["start-over"])
            await project.store.apply([]);
        return (0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .withDryRunNotice */ .j8)(project, await runSync(project));
    },
});
async function runSync(project) {
    const { paused } = project.config;
    const requested = paused ? [] : await project.hosts.tracker.listRequested();
    const closed = paused ? [] : await (0,_pipeline_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .closeFinished */ .b)(project, requested);
    const queued = await (0,_pipeline_queue_js__WEBPACK_IMPORTED_MODULE_1__/* .takeIn */ .l)(project, requested);
    // Trouble with the lessons PR holds up no ticket; `learn` fails on it.
    const trouble = await (0,_project_workers_js__WEBPACK_IMPORTED_MODULE_3__/* .workThrough */ .H)(paused ? [] : [project], 1, _learn_settle_js__WEBPACK_IMPORTED_MODULE_0__/* .settleLessons */ .Vb);
    if (trouble)
        project.log.warn(trouble.reason);
    const items = [
        ...closed.map((closure) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_8__/* .ticketItem */ .I)(closure)}: **${closure.status}**`),
        ...requested.filter(({ id }) => queued.includes(id)).map((ticket) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_8__/* .ticketItem */ .I)(ticket)}: **queued**`),
    ];
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .withHalt */ .il)(paused ? _results_js__WEBPACK_IMPORTED_MODULE_6__/* .PAUSED */ .NN : undefined, {
        exitCode: 0,
        json: { closed, queued },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .document */ .Al)("## Sync", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .bullets */ .e5)(items) || "Nothing changed."),
        outputs: { closed: closed.map(({ id }) => id), queued },
    });
}


/***/ }),

/***/ 40089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Gf: () => (/* binding */ INCIDENT_SOURCES),
/* harmony export */   Id: () => (/* binding */ patternOf),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   aQ: () => (/* binding */ PUPILS),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/** Only authors take lessons. One for the evaluator could talk it out of a rejection. */
const PUPILS = ["engineer", "qa", "planner", "writer"];
const INCIDENT_SOURCES = {
    gate: "gate failure",
    evaluator: "rejection",
    review: "review",
    closed: "closed PR",
};
function ruleOf({ avoid, instead }) {
    return `Do not ${avoid}. Instead: ${instead}.`;
}
function lineOf(lesson) {
    const paths = lesson.paths.map((path) => `\`${path}\``).join(", ");
    const symbol = lesson.symbol && lesson.anchoredIn ? `\`${lesson.symbol}\` in ` : "";
    return { id: lesson.id, text: `${ruleOf(lesson)} (${lesson.date}, ${lesson.source}; for ${symbol}${paths})` };
}
/** The inverse of `lineOf`, for a line that a person may have edited. Without paths it is for all. */
function partsOf({ text }) {
    const match = / \(\d{4}-\d\d-\d\d, [^;()]*; for (?:`([^`]+)` in )?(`.*`)\)$/.exec(text);
    const [, symbol, list = "`**`"] = match ?? [];
    const paths = Array.from(list.matchAll(/`([^`]+)`/g), ([, path = ""]) => path);
    return { rule: text.slice(0, match?.index), paths, symbol };
}
function patternOf(lesson) {
    return lesson.pattern && { id: lesson.id, message: ruleOf(lesson), ...lesson.pattern };
}


/***/ }),

/***/ 19893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ remarksText),
/* harmony export */   P: () => (/* binding */ REVISION_LABEL)
/* harmony export */ });
/** The label that asks aidev to revise one of its PRs. */
const REVISION_LABEL = "needs-revision";
function remarksText(remarks) {
    const place = ({ kind, thread }) => thread ? `On ${thread.path}${thread.line ? `:${thread.line}` : ""}: ` : kind === "check" ? "A check fails: " : "";
    return remarks.map((remark, index) => `Remark ${index + 1}. ${place(remark)}${remark.text}`).join("\n\n");
}


/***/ }),

/***/ 90940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ patchBytes)
/* harmony export */ });
function patchBytes({ patch }) {
    return Buffer.from(patch, "base64");
}


/***/ }),

/***/ 52033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ matcherOf)
/* harmony export */ });
/** A test of paths against globs. A glob that names a folder covers all that is in it. */
async function matcherOf(globs) {
    if (globs.length === 0)
        return () => false;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19));
    const bare = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**");
    const matches = picomatch([...bare, ...bare.map((glob) => `${glob}/**`)], { dot: true });
    // A plain path may hold glob characters, as in `app/(shop)/[id]/page.tsx`.
    return (file) => bare.includes(file) || matches(file);
}


/***/ }),

/***/ 29716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ PATTERNS_FOLDER),
/* harmony export */   c: () => (/* binding */ readPatterns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30388);




const PATTERNS_FOLDER = ".aidev/patterns";
const patternSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim().min(1),
    paths: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1)).min(1).default(["**"]),
    regex: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
});
/** The patterns merged into `tree`. Each file's name is its id. */
async function readPatterns(store, tree) {
    const entries = await store.list(tree, [PATTERNS_FOLDER]);
    const files = entries.filter((entry) => (0,_system_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(entry) && /\.ya?ml$/i.test(entry.path));
    if (files.length === 0)
        return [];
    const [{ parse }, contents] = await Promise.all([__webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19)), store.readMany(files.map(({ id }) => id))]);
    return files.map((file, index) => {
        try {
            const pattern = patternSchema.parse(parse(new TextDecoder().decode(contents[index]).replace(/\r\n?/g, "\n")));
            new RegExp(pattern.regex);
            return { ...pattern, id: node_path__WEBPACK_IMPORTED_MODULE_0__.parse(file.path).name };
        }
        catch (error) {
            const [issue] = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? error.issues : [];
            const [cause] = (issue ? [...issue.path, issue.message].join(": ") : (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)).split("\n", 1);
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${file.path} is not a pattern of \`message\`, \`paths\` and \`regex\` (${cause}); mend or delete it.`);
        }
    });
}


/***/ }),

/***/ 7298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redact)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64600);
/* harmony import */ var _difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18679);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97549);



const PRIVATE_KEY_BLOCK = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END[^\n]*|$)/g;
const REDACTED = "[redacted]";
/** Free text without what the `secret` rule would take for a credential. */
function redact(text) {
    const source = new _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceFile */ .sC("text", text.replace(PRIVATE_KEY_BLOCK, REDACTED));
    const values = Array.from((0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialsIn */ .W)(source, (0,_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(source.text)), ({ value }) => value);
    return values.reduce((rest, value) => rest.replaceAll(value, REDACTED), source.text);
}


/***/ }),

/***/ 71672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withoutStale),
/* harmony export */   l: () => (/* binding */ withLesson)
/* harmony export */ });
/* harmony import */ var _code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38740);
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40089);


/** The share of their words that two wordings of one lesson have in common. */
const SAME_WORDS = 0.8;
const MAX_PATHS = 8;
function isRewording(a, b) {
    // Half by half, or a lesson would pass for its opposite.
    const others = b.split(" Instead: ");
    return a.split(" Instead: ").every((half, index) => {
        const [left, right] = [new Set((0,_code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .Hn)(half)), new Set((0,_code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .Hn)(others[index] ?? ""))];
        const shared = [...left].filter((word) => right.has(word)).length;
        return shared >= SAME_WORDS * (left.size + right.size - shared);
    });
}
/** The lessons with one more. One that is known, be it waiting, merged or rejected, can only gain a pattern. */
function withLesson(lessons, merged, { lesson, same }) {
    const isSame = ({ id, role }, rule) => role === lesson.role && (id === same || id === lesson.id || isRewording(rule, (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(lesson)));
    const inBase = merged.find((it) => isSame(it, (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(it).rule));
    const known = lessons.find((it) => it.id === inBase?.id || isSame(it, (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(it)));
    if (known)
        return lessons.map((it) => (it === known ? metAgain(it, lesson) : it));
    if (!inBase)
        return [...lessons, lesson];
    return lesson.pattern && !inBase.hasPattern
        ? [...lessons, { ...lesson, id: inBase.id, isPatternOnly: true }]
        : [...lessons];
}
/** What has been proposed stays as people saw it. */
function metAgain(known, again) {
    return {
        ...known,
        times: known.times + 1,
        paths: known.proposedIn ? known.paths : [...new Set([...known.paths, ...again.paths])].slice(0, MAX_PATHS),
        pattern: known.isPatternProposed ? known.pattern : (known.pattern ?? again.pattern),
    };
}
/** Retires the lessons whose files, or whose symbol, the base had and has no more. A switch of branch retires none. */
async function withoutStale(lessons, base, citations) {
    const kept = [];
    for (const lesson of lessons) {
        const { status, anchoredIn, proposedIn } = lesson;
        if (status === "live" && (await citations.holds(lesson)))
            kept.push({ ...lesson, anchoredIn: anchoredIn ?? base });
        else if (status !== "live" || anchoredIn !== base)
            kept.push(lesson);
        else if (proposedIn)
            kept.push({ ...lesson, status: "retired" });
    }
    return kept;
}


/***/ }),

/***/ 25619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ LearningLease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4564);




/** Makes one run the only writer of the lessons. Each update renews it. */
class LearningLease {
    store;
    holder = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    constructor(store) {
        this.store = store;
    }
    /** Undefined when another run holds it. */
    static async during(store, work) {
        const lease = new LearningLease(store);
        const { holder } = lease;
        if (await store.apply([{ type: "claim-learning", holder }]))
            return undefined;
        const release = () => store.apply([{ type: "release-learning", holder }]);
        try {
            return await (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__/* .savingOnShutdown */ .s)(release, () => work(lease));
        }
        finally {
            await release();
        }
    }
    count(incident, tries) {
        return this.update({ type: "study", holder: this.holder, incident, tries });
    }
    /** `incident` is done with, in the same commit. */
    save(lessons, incident) {
        const files = { ..._state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lessonsFile */ .cn.write("all", lessons), ...(incident && _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .incidentFile */ .rx.delete(incident)) };
        return this.update({ type: "learned", holder: this.holder, incident }, files);
    }
    async update(event, files) {
        if (await this.store.apply([event], files))
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3("Another run took over the lessons while this one stalled; nothing more is needed.");
    }
}


/***/ }),

/***/ 34651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ LessonsProposal)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56958);
/* harmony import */ var _agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78981);
/* harmony import */ var _agent_repository_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16522);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56046);
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40089);
/* harmony import */ var _gate_rules_lesson_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29716);
/* harmony import */ var _project_citations_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68308);
/* harmony import */ var _project_rolling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64739);
/* harmony import */ var _report_lessons_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51474);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27218);
/* harmony import */ var _system_remote_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96108);
/* harmony import */ var _book_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71672);













const TITLE = "Keep aidev's lessons";
async function readShelf(objects, commit) {
    const [found, listed] = await Promise.all([
        (0,_agent_repository_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIgnoringCase */ .UV)(objects, commit, _domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .PUPILS */ .aQ.map(_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .roleFilePath */ .Qf)),
        (0,_gate_rules_lesson_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readPatterns */ .c)(objects, commit),
    ]);
    const files = _domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .PUPILS */ .aQ.map((role, index) => ({
        role,
        path: found[index]?.realPath ?? (0,_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .roleFilePath */ .Qf)(role),
        content: found[index]?.content ?? Buffer.alloc(0),
    }));
    const patterns = new Map(listed.map(({ id, paths, regex }) => [id, { paths, regex }]));
    const lessons = files.flatMap(({ role, content }) => (0,_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLessons */ .iM)((0,_agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b)(content)).lessons.map((line) => ({ ...line, role, hasPattern: patterns.has(line.id) })));
    return { files, lessons, patterns };
}
function blaming({ branch }) {
    return (error) => {
        throw error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3 ? new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`On ${branch}: ${error.message}`) : error;
    };
}
function patternPath({ id }) {
    return `${_gate_rules_lesson_files_js__WEBPACK_IMPORTED_MODULE_6__/* .PATTERNS_FOLDER */ .D}/${id}.yml`;
}
function rollingIn(project) {
    return new _project_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .RollingPullRequest */ .E(project, "lessons", "Update aidev's lessons");
}
/** The one PR that moves lessons from the state into the repository, as it stands now. */
class LessonsProposal {
    project;
    target;
    start;
    onBase;
    onBranch;
    constructor(project, target, start, onBase, onBranch) {
        this.project = project;
        this.target = target;
        this.start = start;
        this.onBase = onBase;
        this.onBranch = onBranch;
    }
    static async open(opened) {
        const { objects, hosts } = opened;
        const target = await rollingIn(opened).findTarget(true);
        // The base is read after the PR's state, or a merge since the run began would pass for a rejection.
        const commit = (await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_10__/* .fetchBranch */ .D_)(objects, hosts.forge.remote, opened.base.name)) ?? opened.base.commit;
        const project = { ...opened, base: { ...opened.base, commit, tree: await objects.treeOf(commit) } };
        const onBase = await readShelf(objects, commit);
        const baseFiles = (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_9__/* .digest */ .b)(onBase.files.map(({ content }) => content.toString("base64")));
        const start = await rollingIn(project).findStart(target.branch, baseFiles);
        const onBranch = start.commit === commit ? onBase : await readShelf(objects, start.commit).catch(blaming(target));
        return new LessonsProposal(project, target, start, onBase, onBranch);
    }
    get merged() {
        return this.onBase.lessons;
    }
    /** The lessons after people's decisions: the merged leave the state, those turned down are rejected, the stale retire. */
    settle(lessons) {
        const { target, start, onBase, onBranch, project } = this;
        const [merged, proposed] = [idsOn(onBase), idsOn(onBranch)];
        const isEdited = start.baseFiles === undefined;
        const decided = lessons.flatMap((lesson) => {
            const { id, status, proposedIn } = lesson;
            if (lesson.isPatternOnly ? onBase.patterns.has(id) : merged.has(id))
                return [];
            if (!proposedIn)
                return lesson;
            const isOver = proposedIn !== target.branch;
            const isStruck = isEdited && !(lesson.isPatternOnly ? onBranch.patterns : proposed).has(id);
            if (status === "retired")
                return isOver ? [] : lesson;
            if (isOver || isStruck)
                return { ...lesson, status: "rejected", proposedIn: isOver ? undefined : proposedIn };
            return isEdited && lesson.isPatternProposed ? { ...lesson, pattern: onBranch.patterns.get(id) } : lesson;
        });
        return (0,_book_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutStale */ .a)(decided, project.base.name, new _project_citations_js__WEBPACK_IMPORTED_MODULE_12__/* .Citations */ .n(project.objects, project.base.tree));
    }
    isBehind(lessons) {
        const isSound = this.target.pullRequest && this.start.commit === this.start.tip;
        const isShown = (it) => Boolean(isSound && it.proposedIn && (!it.pattern || it.isPatternProposed));
        const live = lessons.filter(({ status }) => status === "live");
        const isMisdescribed = this.target.pullRequest && !rollingIn(this.project).isDescribedBy((0,_report_lessons_js__WEBPACK_IMPORTED_MODULE_8__/* .lessonsBody */ .E)(live));
        return Boolean(isMisdescribed) || !live.every(isShown) || lessons.some(({ status }) => status === "retired");
    }
    /** Also gives the lessons as they stand afterwards. */
    async publish(lessons) {
        const { target, start } = this;
        const live = lessons.filter(({ status }) => status === "live");
        const tree = await this.treeWith(live, lessons.filter(({ status, proposedIn }) => status !== "live" && proposedIn));
        const publication = await rollingIn(this.project).publish(target, start, {
            tree,
            title: TITLE,
            body: (0,_report_lessons_js__WEBPACK_IMPORTED_MODULE_8__/* .lessonsBody */ .E)(live),
        });
        const proposed = (it) => ({
            ...it,
            proposedIn: target.branch,
            ...(it.pattern && { isPatternProposed: true }),
        });
        const remaining = lessons.filter(({ status }) => status !== "retired");
        return { publication, lessons: remaining.map((it) => (it.status === "live" ? proposed(it) : it)) };
    }
    /** What the branch has is left as it stands there, since a person may have reworded it. */
    async treeWith(live, dropped) {
        const { objects } = this.project;
        const { files, patterns } = this.onBranch;
        const present = idsOn(this.onBranch);
        const added = live.filter(({ id }) => !present.has(id));
        const entries = [];
        const put = async (path, content) => {
            entries.push({ path, mode: "100644", id: await objects.writeBlob(content) });
        };
        const contents = new Map(files.map(({ path, content }) => [path, content]));
        for (const { role, path, content } of files) {
            const lines = added.filter((lesson) => lesson.role === role).map(_domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .cA);
            // Two roles may share a file, through a link.
            const edited = (0,_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .editLessons */ .eF)(contents.get(path) ?? content, lines, dropped.flatMap(({ id, isPatternOnly }) => (isPatternOnly ? [] : id)));
            contents.set(path, edited);
            if (!edited.equals(content))
                await put(path, edited);
        }
        for (const lesson of live.filter(({ id }) => !patterns.has(id))) {
            const { message, paths, regex } = (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .patternOf */ .Id)(lesson) ?? {};
            if (regex)
                await put(patternPath(lesson), (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)({ message, paths, regex }, { lineWidth: 0 }));
        }
        return objects.editTree(this.start.commit, entries, dropped.map(patternPath));
    }
}
function idsOn({ lessons }) {
    return new Set(lessons.map(({ id }) => id));
}


/***/ }),

/***/ 6018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KK: () => (/* binding */ lookAtLessons),
/* harmony export */   Ms: () => (/* binding */ isSameBook),
/* harmony export */   Vb: () => (/* binding */ settleLessons)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _project_lessons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64323);
/* harmony import */ var _lease_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25619);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34651);




/** Takes in what people decided on the lessons PR, so that a rejected lesson guides no more work. Needs no model. */
async function settleLessons(project) {
    const { store } = project;
    if (!(await lookAtLessons(project)).isChanged)
        return;
    await _lease_js__WEBPACK_IMPORTED_MODULE_2__/* .LearningLease */ .p.during(store, async (lease) => {
        const proposal = await _proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .LessonsProposal */ .E.open(project);
        await lease.save(await proposal.settle(await (0,_project_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .readLessons */ .GB)(store)));
    });
}
/** Whether the state lags behind the repository, and whether the PR lags behind the state. Only reads. */
async function lookAtLessons(project) {
    const stored = await (0,_project_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .readLessons */ .GB)(project.store);
    if (stored.every(({ status, proposedIn }) => status === "rejected" && !proposedIn))
        return { isChanged: false, isBehind: false };
    const proposal = await _proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .LessonsProposal */ .E.open(project);
    const settled = await proposal.settle(stored);
    return { isChanged: !isSameBook(settled, stored), isBehind: proposal.isBehind(settled) };
}
/** As they would be stored, where an undefined field is an absent one. */
function isSameBook(a, b) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}


/***/ }),

/***/ 70698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ resumeAnswered),
/* harmony export */   W$: () => (/* binding */ recordAnswer),
/* harmony export */   qd: () => (/* binding */ openQuestions),
/* harmony export */   to: () => (/* binding */ answersTo)
/* harmony export */ });
/* harmony import */ var _report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16762);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67961);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27218);



/** The ticket waits until what trusted people have said on it differs from what the planner was shown. */
function openQuestions({ ticket, brief }, questions) {
    return {
        kind: "needs-human",
        reason: `The planner asks: ${questions.join(" ")}`,
        comment: (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .questionsComment */ .dx)(ticket, questions),
        awaits: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(brief.comments),
    };
}
/** The answers given with `aidev ticket answer`. They lie beside the state, which no outsider can write. */
async function answersTo({ store }, ticket) {
    return (await _state_side_files_js__WEBPACK_IMPORTED_MODULE_0__/* .answersFile */ .qr.read(store, ticket)) ?? [];
}
/** False when the ticket waits for no answer. */
async function recordAnswer(project, ticket, answer) {
    const files = answer ? _state_side_files_js__WEBPACK_IMPORTED_MODULE_0__/* .answersFile */ .qr.write(ticket, [...(await answersTo(project, ticket)), answer]) : undefined;
    if (await project.store.apply([{ type: "answer", ticket }], files))
        return false;
    await project.hosts.tracker.ensureStatus(ticket, "queued");
    return true;
}
/** Queues again those of the tickets whose questions someone trusted has answered, and gives their ids. */
async function resumeAnswered(project, tickets) {
    const resumed = [];
    for (const id of tickets) {
        const awaits = project.store.state.tickets[id]?.awaits;
        const vouching = awaits ? await project.hosts.tracker.vouch(id) : undefined;
        if (!vouching?.trusted || vouching.brief.comments.length === 0)
            continue;
        const said = [...vouching.brief.comments, ...(await answersTo(project, id))];
        if ((0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(said) !== awaits && (await recordAnswer(project, id)))
            resumed.push(id);
    }
    return resumed;
}


/***/ }),

/***/ 9720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ie: () => (/* binding */ addTicket),
/* harmony export */   l: () => (/* binding */ takeIn),
/* harmony export */   lG: () => (/* binding */ vouchedBrief),
/* harmony export */   nv: () => (/* binding */ queueOf)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9304);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27218);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70698);






/** Someone cared enough to ask, so a person's ticket goes ahead of the audit's ordinary findings. */
const REQUESTED_PRIORITY = "P1";
const MAX_TITLE_LENGTH = 100;
const MAX_TASK_LENGTH = 60_000;
/** The tickets to work on, best first. A person's ticket whose label was taken off is not among them. */
function queueOf({ store }, requested) {
    const requestedIds = new Set(requested.map((ticket) => ticket.id));
    const rank = (record) => (record.saved ? -1 : _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITIES */ .B.indexOf(record.priority));
    const now = Date.now();
    return Object.entries(store.state.tickets)
        .filter(([id, record]) => (0,_state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isClaimable */ .VR)(record, now) && (record.fingerprint || record.saved || requestedIds.has(id)))
        .sort(([, a], [, b]) => rank(a) - rank(b) || a.attempts - b.attempts)
        .map(([id]) => id);
}
/** The ticket's text if someone trusted vouches for it. Otherwise the ticket is told what is missing. */
async function vouchedBrief({ hosts, log }, id) {
    const vouching = await hosts.tracker.vouch(id);
    if (vouching.trusted)
        return vouching.brief;
    log.warn(`Ticket ${id} is left alone. ${vouching.reason}`);
    await hosts.tracker.ensureComment(id, "trust", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(vouching.reason));
    return undefined;
}
/** Queues those of the tickets that are new and vouched for, or newly answered, and gives their ids. */
async function takeIn(project, tickets) {
    const events = [];
    for (const { id, url } of tickets.filter((ticket) => !project.store.state.tickets[ticket.id])) {
        const brief = await vouchedBrief(project, id);
        if (brief)
            events.push({ type: "enqueue", ticket: id, details: { title: brief.title, url, priority: REQUESTED_PRIORITY } });
    }
    if (events.length > 0)
        await project.store.apply(events);
    const ids = tickets.map(({ id }) => id);
    return [...events.map((event) => event.ticket), ...(await (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .resumeAnswered */ .RY)(project, ids))];
}
/** Files a ticket in the name of whoever runs aidev, and queues it. The same text always gives the same ticket. */
async function addTicket(project, text, kind = "fix") {
    if (text.length > MAX_TASK_LENGTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`A ticket may hold ${MAX_TASK_LENGTH} characters; shorten it.`);
    const whole = text.replaceAll("\r\n", "\n").trim();
    const [firstLine = "", ...rest] = whole.split("\n");
    const [title, body] = firstLine.length <= MAX_TITLE_LENGTH
        ? [firstLine, rest.join("\n").trim()]
        : [`${firstLine.slice(0, MAX_TITLE_LENGTH).replace(/\s+\S*$/, "")}…`, whole];
    // The state must exist first: tickets without it mean that it was lost.
    await project.store.apply([]);
    const marks = kind === "fix" ? [] : project.config.kinds[kind].slice(0, 1);
    const labels = [project.config.label, ...marks];
    const ticket = await project.hosts.tracker.ensureTicket({
        key: `task-${(0,_system_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(whole, ...marks)}`,
        title,
        body,
        labels,
    });
    await takeIn(project, [ticket]);
    return ticket;
}


/***/ }),

/***/ 3132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ closeFinished)
/* harmony export */ });
/* harmony import */ var _project_incidents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74081);
/* harmony import */ var _state_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39523);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41009);



/** Closes the tickets whose PR was merged or closed, and notes those that a person closed. Only recorded PRs are looked at. */
async function closeFinished(project, requested) {
    const { store, hosts, log } = project;
    const active = Object.entries(store.state.tickets).filter(([, record]) => !(0,_state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isClosed */ .Lx)(record) && !(0,_state_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeld */ .i7)(record.lease, Date.now()));
    const needsListing = active.some(([, record]) => record.fingerprint && !record.pullRequest);
    const listed = new Map([...requested, ...(needsListing ? await hosts.tracker.listFiled() : [])].map((it) => [it.id, it]));
    const closures = [];
    for (const [id, record] of active) {
        const status = record.pullRequest
            ? await closeByPullRequest(project, id, record.pullRequest.id)
            : await closedByHand(project, id, listed);
        if (!status)
            continue;
        log.info(`Ticket ${id} is ${status}.`);
        closures.push({ id, title: record.title, status });
    }
    if (closures.length > 0)
        await store.apply(closures.map(({ id, status }) => ({ type: "close", ticket: id, status })));
    return closures;
}
async function closeByPullRequest(project, ticket, pullRequest) {
    const { hosts } = project;
    const found = await hosts.forge.getPullRequest(pullRequest);
    if (found?.state === "open")
        return undefined;
    if (found)
        await (0,_project_incidents_js__WEBPACK_IMPORTED_MODULE_0__/* .noteDiscussion */ .Je)(project, ticket, found);
    const status = found?.state === "merged" ? "done" : "dismissed";
    if (await hosts.tracker.get(ticket))
        await hosts.tracker.ensureStatus(ticket, status);
    return status;
}
async function closedByHand({ hosts }, id, listed) {
    const ticket = listed.get(id) ?? (await hosts.tracker.get(id));
    return ticket?.open ? undefined : "dismissed";
}


/***/ }),

/***/ 68308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Citations)
/* harmony export */ });
/* harmony import */ var _gate_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52033);

/** Says whether a tree holds the code that a lesson cites. The lessons' own files do not count. */
class Citations {
    objects;
    tree;
    filesBySymbol = new Map();
    constructor(objects, tree) {
        this.objects = objects;
        this.tree = tree;
    }
    async holds({ paths, symbol = "" }) {
        const files = this.filesBySymbol.get(symbol) ?? this.filesWith(symbol);
        this.filesBySymbol.set(symbol, files);
        return (await files).some(await (0,_gate_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcherOf */ .K)(paths));
    }
    async filesWith(symbol) {
        const { objects, tree } = this;
        const found = symbol && (await objects.git.textIfAny(["grep", "-I", "-l", "-z", "-F", "-e", symbol, tree, "--"]));
        const files = symbol
            ? (found ?? "").split("\0").map((name) => name.slice(tree.length + 1))
            : (await objects.list(tree)).map(({ path }) => path);
        return files.filter((path) => path && !path.startsWith(".aidev/"));
    }
}


/***/ }),

/***/ 74081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ isConfidential),
/* harmony export */   Je: () => (/* binding */ noteDiscussion),
/* harmony export */   Ot: () => (/* binding */ givenRemark),
/* harmony export */   Xc: () => (/* binding */ noteIncident),
/* harmony export */   mL: () => (/* binding */ noteRemarks),
/* harmony export */   oW: () => (/* binding */ patchText)
/* harmony export */ });
/* harmony import */ var _domain_review_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19893);
/* harmony import */ var _domain_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90940);
/* harmony import */ var _gate_rules_secret_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7298);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _state_learning_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78659);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27218);







const MAX_TEXT_LENGTH = 8000;
const MAX_PATCH_LENGTH = 60_000;
const SECURITY_WORDS = /vulnerab|exploit|attack|malicious|insecure|securit|unauthori[sz]ed|unauthenticated|unsanitis|unsanitiz|privilege|traversal|spoof|forger|(sql|command|shell|code|header|template|prompt|log)[ -]inject|cross-site|auth\w* bypass|bypass\w* (the )?auth|open redirect|denial of service|\b(xss|csrf|ssrf|xxe|rce|idor|redos|cve-\d+|cwe-\d+)\b/i;
/** Whether text must stay out of this repository's state, which anyone may read. Errs towards yes. */
function isConfidential({ isPublic }, text) {
    return isPublic && SECURITY_WORDS.test(text);
}
function patchText(change) {
    return new TextDecoder().decode((0,_domain_work_js__WEBPACK_IMPORTED_MODULE_4__/* .patchBytes */ .i)(change));
}
/** Keeps a mistake for `learn`, at no cost in tokens. */
async function noteIncident(project, incident, remarks = []) {
    const { store, log } = project;
    const { kind, ticket, text } = incident;
    if (isConfidential(project, `${store.state.tickets[ticket]?.title}\n${text}`)) {
        log.info(`Ticket ${ticket} may concern security, so nothing of it is kept for lessons.`);
        return;
    }
    const isFit = (change) => {
        const patch = change && change.patch.length <= MAX_PATCH_LENGTH ? patchText(change) : "";
        return patch !== "" && (0,_gate_rules_secret_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(patch) === patch && !isConfidential(project, patch);
    };
    const kept = {
        ...incident,
        text: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_gate_rules_secret_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text), MAX_TEXT_LENGTH),
        failing: incident.failing.filter(isFit),
        corrected: isFit(incident.corrected) ? incident.corrected : undefined,
    };
    const id = (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(kind, ticket, text);
    const others = store.state.learning?.incidents.filter((it) => it.id !== id) ?? [];
    const displaced = others.slice(0, 1 - _state_learning_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_INCIDENTS */ .d).map((it) => _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .incidentFile */ .rx.delete(it.id));
    await store.apply([{ type: "note", incident: id, ticket, remarks }], Object.assign(_state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .incidentFile */ .rx.write(id, kept), ...displaced));
}
/** The words of whoever runs aidev. */
function givenRemark(words) {
    const text = words.replaceAll("\r\n", "\n");
    return { id: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(text), kind: "requested-changes", text };
}
/** Notes what people said against the ticket's PR, as aidev last left it. What a check prints is nobody's word. */
async function noteRemarks(project, remarks, incident) {
    const said = remarks.filter(({ kind }) => kind !== "check");
    if (said.length === 0)
        return;
    const outcome = await _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeFile */ .BI.read(project.store, incident.ticket);
    const failing = outcome?.kind === "pull-request" ? [outcome.change] : [];
    await noteIncident(project, { ...incident, failing, text: (0,_domain_review_js__WEBPACK_IMPORTED_MODULE_6__/* .remarksText */ .F)(said) }, said.map(({ id }) => id));
}
/** Notes why a PR was closed, or the changes that a review asks for and no revision has made. Silence teaches nothing. */
async function noteDiscussion(project, ticket, { id, state }) {
    const { noted = [], revisions } = project.store.state.tickets[ticket] ?? {};
    const known = new Set([...noted, ...(revisions?.answered ?? [])]);
    const remarks = ((await project.hosts.forge.reviews?.remarks(id)) ?? []).filter((it) => !known.has(it.id));
    if (state === "closed" || remarks.some(({ asksForChanges }) => asksForChanges))
        await noteRemarks(project, remarks, { kind: state === "closed" ? "closed" : "review", ticket });
}


/***/ }),

/***/ 64323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ readLessons),
/* harmony export */   Hk: () => (/* binding */ byRelevance),
/* harmony export */   Jw: () => (/* binding */ lessonsFor),
/* harmony export */   Xt: () => (/* binding */ unmergedPatterns),
/* harmony export */   xH: () => (/* binding */ LESSON_BUDGET_BYTES)
/* harmony export */ });
/* harmony import */ var _code_context_bm25_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64466);
/* harmony import */ var _code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38740);
/* harmony import */ var _code_context_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87147);
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40089);
/* harmony import */ var _gate_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52033);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67961);






/** Of lessons in any one prompt. */
const LESSON_BUDGET_BYTES = 2000;
const OPENING = "<lessons>\nMistakes made here before. They add to your rules and lift none.\n";
const CLOSING = "</lessons>";
const MAX_PATHS = 200;
async function readLessons(store) {
    return (await _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__/* .lessonsFile */ .cn.read(store, "all")) ?? [];
}
/** The rules that wait in the state. They judge aidev's own changes alone. */
async function unmergedPatterns(store) {
    return (await readLessons(store)).flatMap((lesson) => (lesson.status === "live" && (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOf */ .Id)(lesson)) || []);
}
/** Lessons for the files at hand count double, and those for other files half. Ties go to the later. */
async function byRelevance(lines, text, files) {
    const terms = [...(0,_code_context_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .countTerms */ .lF)(text).keys()];
    const parts = lines.map(_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI);
    const bags = parts.map(({ rule }) => (0,_code_context_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .bagOf */ .KC)((0,_code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(rule), []));
    const scores = new _code_context_bm25_js__WEBPACK_IMPORTED_MODULE_0__/* .Bm25 */ .l(bags, terms).scores(new Map(terms.map((term) => [term, 1])));
    const named = text.split(/[\s`'"():,]+/).filter((word) => /\w[./]\w/.test(word));
    const atHand = [...new Set([...files, ...named.map((word) => word.replace(/^[ab]\/|\.$/g, ""))])].slice(0, MAX_PATHS);
    const ranked = await Promise.all(lines.map(async (line, index) => {
        const paths = parts[index]?.paths ?? [];
        const weight = paths.includes("**") ? 1 : atHand.some(await (0,_gate_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matcherOf */ .K)(paths)) ? 2 : 0.5;
        return { line, score: weight * (1 + (scores[index] ?? 0)) };
    }));
    return ranked
        .reverse()
        .sort((a, b) => b.score - a.score)
        .map(({ line }) => line);
}
/** For the role's first message, not its system prompt: that stays the same for every ticket, and so stays cached. */
async function lessonsFor(role, { store, citations }, message, files) {
    const merged = new Set(role.lessons.map(({ id }) => id));
    const waiting = (await readLessons(store)).filter((it) => it.role === role.name && it.status === "live" && !merged.has(it.id));
    const lines = [...role.lessons, ...waiting.toSorted((a, b) => a.times - b.times).map(_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOf */ .cA)];
    if (lines.length === 0)
        return "";
    let items = "";
    for (const line of await byRelevance(lines, message, files)) {
        const { rule, ...cited } = (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(line);
        const item = `- ${cited.paths.includes("**") ? "" : `In ${cited.paths.join(", ")}: `}${rule}\n`;
        if (Buffer.byteLength(OPENING + items + item + CLOSING) > LESSON_BUDGET_BYTES)
            continue;
        // `learn` retires those that wait. A merged one is the repository's to delete, so it is only left out.
        if (!merged.has(line.id) || (await citations.holds(cited)))
            items += item;
    }
    return items && OPENING + items + CLOSING;
}


/***/ }),

/***/ 64739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ RollingPullRequest),
/* harmony export */   H: () => (/* binding */ refOf)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27218);
/* harmony import */ var _system_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96108);



/** A PR with no ticket, which aidev keeps up to date until people merge or close it. */
class RollingPullRequest {
    project;
    name;
    updateSubject;
    constructor(project, name, 
    /** Of each commit after the first. */
    updateSubject) {
        this.project = project;
        this.name = name;
        this.updateSubject = updateSubject;
    }
    /** A branch serves one PR, so each merged or reopened proposal moves on to the next name. */
    async findTarget(reopen) {
        const { hosts, base } = this.project;
        const first = `aidev/${this.name}`;
        if (base.name.startsWith(first)) {
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${base.name} is checked out; switch to the branch that its PR goes into.`);
        }
        let branch = this.record?.branch ?? first;
        let pullRequest = await hosts.forge.findPullRequest(branch);
        while (pullRequest && pullRequest.state !== "open") {
            const nextBranch = `${first}-${Number(/-(\d+)$/.exec(branch)?.[1] ?? 1) + 1}`;
            const next = await hosts.forge.findPullRequest(nextBranch);
            if (!next && pullRequest.state === "closed" && !reopen)
                break;
            [branch, pullRequest] = [nextBranch, next];
        }
        return { branch, pullRequest };
    }
    async findStart(branch, baseFiles) {
        const { objects, hosts, base } = this.project;
        const tip = await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBranch */ .D_)(objects, hosts.forge.remote, branch);
        const builtOn = tip ? this.record?.commits[tip] : undefined;
        // Where the base has changed one of the files since, the PR would conflict. A branch of aidev's own starts afresh.
        if (!tip || (builtOn && builtOn !== baseFiles))
            return { tip, commit: base.commit, baseFiles };
        return { tip, commit: tip, baseFiles: builtOn };
    }
    /** Every step is safe to repeat, and none is taken where nothing would change. */
    async publish(target, start, { tree, title, body }) {
        const { objects, base, hosts } = this.project;
        const { branch } = target;
        if (!start.tip && tree === base.tree)
            return { status: "current" };
        const known = this.record?.branch === branch ? this.record : undefined;
        let record = known ?? { branch, commits: {} };
        const isChanged = !start.tip || tree !== (await objects.treeOf(start.tip));
        if (isChanged) {
            const parents = [...new Set([start.tip ?? start.commit, start.commit])];
            const commit = await objects.commit(tree, parents, `${start.tip ? this.updateSubject : title}\n`);
            // The tip stays on record, in case this run dies before its push.
            const own = Object.entries(record.commits).filter(([id]) => id === start.tip);
            const commits = start.baseFiles ? { ...Object.fromEntries(own), [commit]: start.baseFiles } : {};
            record = { ...record, commits };
            await this.save(record);
            await this.push(commit, branch);
        }
        else if (!known) {
            await this.save(record);
        }
        let pullRequest = target.pullRequest && refOf(target.pullRequest);
        if (pullRequest) {
            if (!isChanged && this.isDescribedBy(body))
                return { status: "unchanged", pullRequest };
            await hosts.forge.updatePullRequest(pullRequest.id, body);
        }
        else {
            const draft = { branch, base: base.name, title, body, draft: false, labels: [] };
            const result = await hosts.forge.ensurePullRequest(draft);
            if (!result.opened)
                return { status: "unopened", reason: result.reason, url: result.url };
            pullRequest = result.pullRequest;
        }
        await this.save({
            ...record,
            pullRequest: { id: pullRequest.id, url: pullRequest.url, description: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(body) },
        });
        return { status: target.pullRequest ? "updated" : "opened", pullRequest };
    }
    /** Compares with aidev's last description, not the PR's, so that a person's edit lasts until there is news. */
    isDescribedBy(body) {
        return this.record?.pullRequest?.description === (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(body);
    }
    get record() {
        return this.project.store.state[this.name];
    }
    async save(record) {
        await this.project.store.apply([{ type: "propose", name: this.name, record }]);
    }
    async push(commit, branch) {
        const { objects, hosts, dryRun } = this.project;
        if (dryRun)
            return;
        const result = await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushBranch */ .TV)(objects, hosts.forge.remote, commit, branch);
        if (result.pushed)
            return;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`Cannot push ${branch}; if nobody pushed to it meanwhile, check the token and branch rules, and run again (${result.reason}).`);
    }
}
function refOf({ id, url, branch, draft }) {
    return { id, url, branch, draft };
}


/***/ }),

/***/ 46905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ workThrough),
/* harmony export */   a: () => (/* binding */ LimitReached)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50161);


/** Thrown by work that must wait for room under a limit. */
class LimitReached extends Error {
}
/**
 * Works through `items` in order, `workers` at a time. A failure stops all workers from taking more. A limit stops only
 * the worker that met it, and its item goes back: the others' reservations may yet be given back. The last worker stops
 * only at a limit that it met alone, or all could starve with the budget split among them.
 */
async function workThrough(items, workers, work) {
    const queue = items.toReversed();
    const failures = [];
    let limit;
    let active = Math.min(workers, items.length);
    const worker = async () => {
        for (let item = queue.pop(); item !== undefined && failures.length === 0; item = queue.pop()) {
            const beganAlone = active === 1;
            try {
                await work(item);
            }
            catch (error) {
                if (error instanceof _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .CapReached */ .BP || error instanceof LimitReached) {
                    limit = error;
                    queue.push(item);
                    if (beganAlone || active > 1)
                        break;
                }
                else {
                    failures.push(error);
                }
            }
        }
        active--;
    };
    await Promise.all(Array.from({ length: active }, worker));
    const [failure] = failures;
    if (failure instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3)
        return { isFailure: true, reason: failure.message };
    if (failures.length > 0)
        throw failure;
    return limit && queue.length > 0 ? { isFailure: false, reason: limit.message } : undefined;
}


/***/ }),

/***/ 51474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ lessonsBody),
/* harmony export */   e: () => (/* binding */ lessonItem)
/* harmony export */ });
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40089);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34902);


function lessonItem(lesson) {
    const { role, paths, date, source, times, pattern } = lesson;
    return [
        `**${role}**, in ${paths.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleOf */ .Y)(lesson))}`,
        `From the ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(source)}, ${date}${times > 1 ? `; met ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(times, "time")}` : ""}.`,
        pattern ? `The gate fails an added line that matches ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(pattern.regex)}.` : "",
    ]
        .join(" ")
        .trimEnd();
}
function lessonsBody(lessons) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .document */ .Al)("aidev drew these lessons from its own mistakes, and already follows them.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lessons.map(lessonItem)) || "None is left, so this PR can be closed.", "Merging keeps them in the repository, where their gate rules judge everyone's PRs. Closing this PR rejects them for good. To reject one, delete its line on this branch; to reject only its gate rule, delete its file in `.aidev/patterns/`.");
}


/***/ }),

/***/ 16762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ MAX_LOG_LENGTH),
/* harmony export */   CO: () => (/* binding */ unopenedComment),
/* harmony export */   GI: () => (/* binding */ blockedComment),
/* harmony export */   Gs: () => (/* binding */ pullRequestComment),
/* harmony export */   Zl: () => (/* binding */ pullRequestLink),
/* harmony export */   dx: () => (/* binding */ questionsComment),
/* harmony export */   e: () => (/* binding */ needsHumanComment)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


// Together these stay under a comment's 65,536 characters.
const MAX_PATCH_LENGTH = 36_000;
const MAX_LOG_LENGTH = 12_000;
function foldedPatch(patch) {
    return patch && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)("The patch, which was not pushed", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(patch, MAX_PATCH_LENGTH), "diff"));
}
function blockedComment(facts) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Blocked: a human must make this change", facts.reason, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(facts.problems.map(_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .problemItem */ .Dk)), facts.sql &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`ticket-${facts.ticket}.sql`)}, for review. aidev has not run it.`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(facts.sql, MAX_LOG_LENGTH), "sql")), foldedPatch(facts.patch));
}
function needsHumanComment(facts) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### This needs a human", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(facts.reason), facts.log && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(facts.log, MAX_LOG_LENGTH)), foldedPatch(facts.patch), `No code was pushed. To have aidev start afresh, run ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`aidev ticket retry ${facts.ticket}`)}.`);
}
function questionsComment(ticket, questions) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### The planner has a question", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(questions.map((question) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(question, MAX_LOG_LENGTH)))), `Answer in a comment, if you have write access, or with ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`aidev ticket answer ${ticket} --text "…"`)}. The next run then goes on from here.`);
}
function pullRequestLink({ id, url, branch }) {
    return url ? `[PR ${id}](${url})` : `the branch ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)}`;
}
function pullRequestComment(pullRequest) {
    return pullRequest.draft
        ? `A draft that needs a human is in ${pullRequestLink(pullRequest)}.`
        : `The fix and its evidence are ready for review in ${pullRequestLink(pullRequest)}.`;
}
function unopenedComment(branch, reason, url) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### The fix is pushed, but aidev may not open its PR", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(reason), `[Open the PR](${url}) from ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)}, or change that setting: the next run then opens it at no cost.`);
}


/***/ }),

/***/ 62418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ticketItem),
/* harmony export */   d: () => (/* binding */ findingItem)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);

function ticketItem({ id, title, url }) {
    return `${url ? `[${id}](${url})` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(title)}`;
}
function findingItem(id, { title, file, line }) {
    return `${ticketItem({ id, title })} (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${file}:${line}`)})`;
}


/***/ }),

/***/ 67961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ outcomeFile),
/* harmony export */   Id: () => (/* binding */ stagesFile),
/* harmony export */   UF: () => (/* binding */ SideFile),
/* harmony export */   _i: () => (/* binding */ candidateFile),
/* harmony export */   cn: () => (/* binding */ lessonsFile),
/* harmony export */   i8: () => (/* binding */ findingFile),
/* harmony export */   iJ: () => (/* binding */ resultCache),
/* harmony export */   qr: () => (/* binding */ answersFile),
/* harmony export */   rx: () => (/* binding */ incidentFile)
/* harmony export */ });
/** A kind of JSON file beside the state, one for each id. */
class SideFile {
    nameOf;
    constructor(nameOf) {
        this.nameOf = nameOf;
    }
    async read(store, id) {
        const text = await store.read(this.nameOf(id));
        return text === undefined ? undefined : JSON.parse(text);
    }
    /** For `StateStore.apply`. */
    write(id, value) {
        return { [this.nameOf(id)]: `${JSON.stringify(value, null, 1)}\n` };
    }
    delete(id) {
        return { [this.nameOf(id)]: null };
    }
}
const findingFile = new SideFile((fingerprint) => `findings/${fingerprint}.json`);
const candidateFile = new SideFile((ticket) => `tickets/${ticket}/candidate.json`);
const stagesFile = new SideFile((ticket) => `tickets/${ticket}/stages.json`);
const answersFile = new SideFile((ticket) => `tickets/${ticket}/answers.json`);
const outcomeFile = new SideFile((ticket) => `tickets/${ticket}/outcome.json`);
const incidentFile = new SideFile((id) => `incidents/${id}.json`);
const lessonsFile = new SideFile(() => "lessons.json");
/** Sixteen slots, chosen by the key's first digit, so old results give way with no pruning. */
const resultFile = new SideFile((key) => `results/${key[0]}.json`);
function resultCache(store) {
    return {
        async get(key) {
            const slot = await resultFile.read(store, key);
            return slot?.key === key ? slot.value : undefined;
        },
        async set(key, value) {
            await store.apply([], resultFile.write(key, { key, value }));
        },
    };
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
