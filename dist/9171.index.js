export const id = 9171;
export const ids = [9171];
export const modules = {

/***/ 41017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ST: () => (/* binding */ familiesIn),
/* harmony export */   fQ: () => (/* binding */ showRegistries),
/* harmony export */   l7: () => (/* binding */ findLists),
/* harmony export */   mb: () => (/* binding */ entriesNeeded),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _excerpts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24644);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38740);
/* harmony import */ var _symbols_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19897);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87147);





const MIN_MEMBERS = 3;
/** The share of a family that a registry names. */
const MIN_SHARE = 0.6;
/** The most rows from one entry of a registry to the next. */
const MAX_STEP_ROWS = 6;
const MAX_FILES_READ = 4;
const MAX_REGISTRIES = 2;
const REGISTRY_BYTES = 900;
/** The places that list a file's like-named symbols, or the file and its siblings: a new one must join them. */
async function showRegistries(index, query, source, excerpts) {
    const siblings = index.files.filter((file) => packageOf(file) === packageOf(source.file));
    const families = [...familiesIn(source, query.titleTerms), siblings.map(({ module }) => module.at(-1) ?? "")];
    for (const names of families.filter(({ length }) => length >= MIN_MEMBERS)) {
        for (const { holder, rows } of (await findLists(index, names)).slice(0, MAX_REGISTRIES)) {
            const padded = { first: Math.max(0, rows.first - 2), last: Math.min((0,_excerpts_js__WEBPACK_IMPORTED_MODULE_4__/* .allRows */ .Pl)(holder).last, rows.last + 1) };
            // Of a long one the end, where the new entry goes.
            excerpts.show(holder, (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsAround */ .hc)(holder.lines, rows.last, padded, REGISTRY_BYTES));
        }
    }
}
/** The same for sibling modules. */
function packageOf({ module, path }) {
    return module.slice(0, -1).join("/") + node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path);
}
/** How many of a family a list must name to be its registry. */
function entriesNeeded(names) {
    return Math.max(MIN_MEMBERS, names.length * MIN_SHARE);
}
/** The places that name most of a family. */
async function findLists(index, names) {
    const needed = entriesNeeded(names);
    const counts = new Map();
    for (const file of index.holders(names.map((name) => (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name).terms.at(-1) ?? 0)).flat()) {
        if (file.kind === "source" || file.kind === "config")
            (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .add */ .WQ)(counts, file, 1);
    }
    const likely = [...counts].filter(([, count]) => count >= needed).sort((a, b) => b[1] - a[1]);
    const holders = await index.read(likely.slice(0, MAX_FILES_READ).map(([file]) => file));
    const keys = new Set(names.map((name) => (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name).key));
    return holders.flatMap((holder) => listsIn(holder, keys, needed).map((rows) => ({ holder, rows })));
}
/** The two largest groups of names that start or end with the same word, which must be `among` these if they are given. */
function familiesIn({ symbols }, among) {
    const groups = new Map();
    for (const { name } of symbols) {
        const { words } = (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name);
        for (const end of words.length > 1 ? [0, -1] : []) {
            const word = words.at(end) ?? 0;
            if (among && !among.has(word))
                continue;
            const affix = `${end} ${word}`;
            groups.set(affix, (groups.get(affix) ?? new Set()).add(name));
        }
    }
    return [...groups.values()]
        .sort((a, b) => b.size - a.size)
        .slice(0, 2)
        .map((names) => [...names]);
}
/** The runs of equally indented rows that name at least `needed` of the keys without declaring them. */
function listsIn({ lines, symbols }, keys, needed) {
    const declaring = new Set(symbols.filter(({ name }) => keys.has((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name).key)).map(({ row }) => row));
    const runs = [];
    lines.forEach((line, row) => {
        const tokens = declaring.has(row) || (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .isComment */ .Cn)(line) ? [] : (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(line.replaceAll("-", "_"));
        for (const { key } of tokens.filter(({ key }) => keys.has(key))) {
            const run = runs.at(-1);
            const continues = run && row - run.last <= MAX_STEP_ROWS && (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) === (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[run.last]);
            if (continues)
                Object.assign(run, { last: row }).named.add(key);
            else
                runs.push({ first: row, last: row, named: new Set([key]) });
        }
    });
    return runs.filter(({ named }) => named.size >= needed);
}


/***/ }),

/***/ 65745:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ selectContext)
});

// UNUSED EXPORTS: BUDGET_BYTES

// EXTERNAL MODULE: ./build/code/context/excerpts.js
var context_excerpts = __webpack_require__(24644);
// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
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
// EXTERNAL MODULE: ./build/code/context/registries.js
var registries = __webpack_require__(41017);
// EXTERNAL MODULE: ./build/code/context/signatures.js + 1 modules
var signatures = __webpack_require__(86886);
;// CONCATENATED MODULE: ./build/code/context/select.js








/** At about four bytes a token. */
const BUDGET_BYTES = { fix: 7000, addition: 12_000 };
const MAX_CONSTRUCTORS = 3;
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
/** A key that opens a list or a table. */
const COLLECTION_KEY = /^ {0,4}"?([\w-]+)"?\s*[:=]\s*[[{]?$|^\[+([\w-]+)\]+$/gm;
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
        await (0,registries/* showRegistries */.fQ)(index, ranking.query, source, excerpts);
    for (const source of isAddition ? leaders : leaders.slice(0, 1)) {
        await (0,signatures/* showBases */.Qi)(index, source, excerpts, isAddition ? ranking.query.titleTerms : undefined);
        (0,signatures/* showConstructors */.F_)(await (0,signatures/* typesBuiltIn */.xG)(index, source, excerpts.textOf(source)), excerpts, MAX_CONSTRUCTORS);
    }
    const rest = ranking.files.map(({ file }) => file).filter((file) => file.kind === "source" && !excerpts.shows(file));
    if (first && isAddition) {
        // New code builds things that no ticket names: what its neighbours build, and what lies near.
        const built = await Promise.all(leaders.map((source) => (0,signatures/* typesBuiltIn */.xG)(index, source, source.lines.join("\n"))));
        const near = (await index.read(rest.slice(0, MAX_SURVEYED_FILES))).flatMap(signatures/* publicTypesOf */.Cq);
        (0,signatures/* showConstructors */.F_)([...built.flat(), ...near], excerpts, MAX_CONSTRUCTORS);
    }
    const listed = rest.filter(hasWords).slice(0, MAX_LISTED_FILES);
    const notes = [
        excerpts.notes.size > 0 && `Signatures:\n${[...excerpts.notes.values()].join("\n")}`,
        listed.length > 0 && `Next likeliest files: ${listed.map(({ path }) => path).join(" ")}`,
    ];
    return { notes: notes.filter(Boolean).join("\n"), attachments: excerpts.list() };
}
async function leadersOf(index, ranking, spot, isAddition) {
    const known = index.files.find(({ path }) => path === spot?.file);
    if (known)
        return index.read([known]);
    const best = ranking.files
        .filter(({ file }) => hasWords(file) && !(isAddition && file.kind === "config"))
        .slice(0, 20);
    let covered = 0;
    const likely = (0,rank/* chancesOf */.J)(best.map(({ score }) => score)).filter((chance) => {
        covered += chance;
        return isAddition || covered - chance < ENOUGH_CHANCE;
    });
    return index.read(best.slice(0, Math.min(likely.length, MAX_LEADING_FILES)).map(({ file }) => file));
}
function hasWords({ bag }) {
    return Boolean(bag[0]);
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
    const [best, second] = spot?.file === file.path ? [] : (0,context_passages/* bestPassages */.O)(ranking.reader.read(source));
    const isClose = best && second && maxBytes > SPAN_BYTES && second.score >= CLOSE_SECOND * best.score;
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
/** The widest function around a row that fits, or else the rows nearest to it; and the headers that it lies under. */
function spansAt(source, asked, maxBytes) {
    const around = source.symbols.filter(({ first, last }) => first <= asked && asked <= last);
    // A comment above a declaration stands for the code below it.
    const row = Math.max(asked, around.at(-1)?.row ?? 0);
    const units = around.filter((symbol) => !symbol.isType || symbol === around.at(-1));
    const whole = units
        .flatMap((symbol) => [symbol, { first: symbol.row, last: symbol.last }])
        .find((rows) => (0,context_excerpts/* bytesOf */.$$)(source.lines, rows) <= maxBytes);
    const inner = units.at(-1);
    // Between the members of a large type, the members themselves are beside the point.
    const next = source.symbols.find(({ parent, first }) => inner?.isType && parent === inner && first > row);
    const bounds = inner && { first: inner.row, last: next ? next.first - 1 : inner.last };
    const span = whole ?? (0,context_excerpts/* rowsAround */.hc)(source.lines, row, bounds ?? (0,context_excerpts/* allRows */.Pl)(source), bounds ? maxBytes : SPAN_BYTES);
    const headers = around.filter((symbol) => symbol.row < span.first);
    return [span, ...headers.map(({ row: first, headerEnd: last }) => ({ first, last }))];
}
/** The configs that the ticket names, and for an addition those that list things of a kind that it names. */
async function showConfigs(index, ranking, excerpts, isAddition) {
    const named = new Set(ranking.mentions.filter(({ share }) => share === 1).map(({ file }) => file));
    const configs = ranking.files
        .map(({ file }) => file)
        .filter((file) => file.kind === "config" && (named.has(file) || (isAddition && !file.path.startsWith("."))));
    const uncovered = new Set((0,identifiers/* identifiersIn */.UX)(ranking.query.title).flatMap(({ terms }) => terms.slice(-1)));
    let shown = 0;
    for (const source of await index.read(configs.slice(0, MAX_SURVEYED_FILES))) {
        const keys = Array.from(source.lines.join("\n").matchAll(COLLECTION_KEY), ([, key, table]) => key ?? table).join(" ");
        // One config for each of the words is example enough.
        const kinds = [...(0,terms/* countTerms */.lF)(keys).keys()].filter((term) => uncovered.delete(term));
        if ((!named.has(source.file) && kinds.length === 0) || shown++ >= MAX_CONFIGS)
            continue;
        const row = ranking.reader.bestRow(source.lines, (0,context_excerpts/* allRows */.Pl)(source));
        excerpts.show(source, (0,context_excerpts/* rowsAround */.hc)(source.lines, row, (0,context_excerpts/* allRows */.Pl)(source), CONFIG_BYTES));
    }
}


/***/ }),

/***/ 43375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27218);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37267);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20050);



/** Part of a line is taken for a quote of it only from this length, on the very line cited or the only one that has it. */
const MIN_PARTIAL_QUOTE = 8;
const MAX_QUOTE_LENGTH = 400;
const squeeze = (code) => code.replace(/\s+/g, "");
/** Finds the quoted line nearest to `line`, since models miscount. Undefined when the file has no such line. */
async function locate(file, source, line, quote) {
    const lines = source.split("\n");
    const codes = lines.map(squeeze);
    const wanted = quote.split("\n").map(squeeze).find(Boolean);
    if (!wanted)
        return undefined;
    const cited = line - 1;
    const holders = wanted.length < MIN_PARTIAL_QUOTE ? [] : rowsWhere(codes, (code) => code.includes(wanted));
    const equals = rowsWhere(codes, (code) => code === wanted).sort((a, b) => Math.abs(a - cited) - Math.abs(b - cited));
    const row = holders.includes(cited) ? cited : holders.length === 1 ? holders[0] : equals[0];
    if (row === undefined)
        return undefined;
    const code = codes[row] ?? "";
    const twins = rowsWhere(codes, (other) => other === code).filter((other) => other <= row);
    const symbols = await enclosingSymbols(file, source, twins.map((other) => ({ row: other, column: lines[other]?.search(/\S/) ?? 0 })));
    const symbol = symbols.at(-1);
    const ordinal = symbols.filter((other) => other === symbol).length;
    const fingerprintIn = (name) => (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(name, symbol, code, ordinal);
    return {
        line: row + 1,
        quote: (lines[row] ?? "").trim().slice(0, MAX_QUOTE_LENGTH),
        fingerprint: fingerprintIn(file),
        fingerprintIn,
    };
}
function rowsWhere(codes, matches) {
    return codes.flatMap((code, row) => (matches(code) ? [row] : []));
}
/** For each position, the dotted names of the definitions around it. */
async function enclosingSymbols(file, source, positions) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(file);
    if (!language)
        return positions.map(() => "");
    return (0,_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .withSyntax */ .Y)(language, source, (root) => positions.map((position) => {
        const names = [];
        for (let node = root.descendantForPosition(position); node; node = node.parent) {
            if (language.definitions.includes(node.type))
                names.unshift(node.childForFieldName("name")?.text ?? "");
        }
        return names.join(".");
    }));
}


/***/ }),

/***/ 22927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ prefixed)
/* harmony export */ });
function prefixed(log, prefix) {
    return {
        info: (line) => log.info(`${prefix} ${line}`),
        warn: (line) => log.warn(`${prefix} ${line}`),
    };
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

/***/ 24206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ briefOf),
/* harmony export */   Z: () => (/* binding */ surroundingsOf)
/* harmony export */ });
/* harmony import */ var _code_context_code_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87698);
/* harmony import */ var _code_context_rank_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69719);
/* harmony import */ var _code_context_select_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65745);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92712);




function briefOf({ title, file, line, quote, scenario }) {
    return { title, body: `${file}:${line}: ${quote}\n\n${scenario}`, comments: [] };
}
/**
 * What a role is shown of the repository in its first request. `tree` is what its worktree holds. The cheatsheet and
 * the lessons are not here, but in the role's own prompt.
 */
async function surroundingsOf({ objects, base }, { title, body, comments }, finding, tree = base.tree) {
    const [index, changes] = await Promise.all([
        _code_context_code_index_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeIndex */ .A.open(objects, tree, base.commit),
        tree === base.tree ? [] : objects.diff(base.tree, tree),
    ]);
    const ranking = await (0,_code_context_rank_js__WEBPACK_IMPORTED_MODULE_1__/* .rankFiles */ .E)(index, [title, body, ...comments].join("\n\n"));
    return (0,_code_context_select_js__WEBPACK_IMPORTED_MODULE_2__/* .selectContext */ .K)(index, ranking, { spot: finding, hasTest: changes.some(({ path }) => (0,_code_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(path)) });
}


/***/ }),

/***/ 96893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S9: () => (/* binding */ recordFindings),
/* harmony export */   d: () => (/* binding */ verifyClaims),
/* harmony export */   qy: () => (/* binding */ claimSchema)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _code_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43375);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9304);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28586);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34902);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);







/** A bug as a model reports it. */
const claimSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    quote: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().describe("That line, exactly"),
    scenario: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
    severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .o),
    priority: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITIES */ .B),
    security: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe("An attacker could use it"),
});
const MAX_TITLE_LENGTH = 120;
const MAX_SCENARIO_LENGTH = 4000;
async function verifyClaims(project, claims) {
    const placed = (await Promise.all(claims.map((claim) => verify(project, claim)))).filter((it) => it !== undefined);
    const isConfidential = (finding) => finding.security && project.isPublic;
    const confidential = placed.filter(isConfidential);
    for (const finding of project.config.audit.advisories ? confidential : []) {
        const { fingerprint: key, title, severity } = finding;
        await project.hosts.forge.ensureAdvisory({ key, title, severity, body: (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .findingBody */ .k)({ finding }) });
    }
    return {
        findings: placed.filter((finding) => !isConfidential(finding)),
        dropped: claims.length - placed.length,
        confidential: confidential.length,
    };
}
/** Stores the findings that are new, in one update with `events`. */
async function recordFindings({ store }, findings, { events = [], noticedIn }) {
    const fresh = findings.filter((finding) => !store.state.findings[finding.fingerprint]);
    if (fresh.length + events.length === 0)
        return;
    await store.apply([...fresh.map((finding) => ({ type: "suspect", finding })), ...events], Object.assign({}, ...fresh.toReversed().map((finding) => _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findingFile */ .i8.write(finding.fingerprint, { finding, noticedIn }))));
}
async function verify(project, claim) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(claim.file);
    const source = await project.objects.readText(project.base.tree, file);
    const place = source === undefined ? undefined : await (0,_code_place_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(file, source, claim.line, claim.quote);
    return (place && {
        ...claim,
        file,
        line: place.line,
        quote: place.quote,
        fingerprint: await fingerprintOf(project, place),
        title: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(claim.title).slice(0, MAX_TITLE_LENGTH),
        scenario: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)(claim.scenario, MAX_SCENARIO_LENGTH),
    });
}
/** A known finding keeps its fingerprint when its file is renamed. The same code in a file that remains is another bug. */
async function fingerprintOf({ store, objects, base }, place) {
    for (const [fingerprint, { file }] of Object.entries(store.state.findings)) {
        if (place.fingerprintIn(file) === fingerprint && !(await objects.read(base.tree, file)))
            return fingerprint;
    }
    return place.fingerprint;
}


/***/ }),

/***/ 80715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ tryTests)
/* harmony export */ });
/* harmony import */ var _proof_test_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82669);
/* harmony import */ var _report_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3702);
/* harmony import */ var _workshop_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5503);



/** The tests that `role` left in its worktree, or what is wrong with them. Any other edit is dropped. */
async function tryTests(workshop, { role, worktree, isFeature = false }) {
    const { objects, base } = workshop.project;
    const snapshot = await (0,_workshop_js__WEBPACK_IMPORTED_MODULE_1__/* .snapshotOrFault */ .Qv)(worktree);
    if ("fault" in snapshot)
        return snapshot.fault;
    const { tree } = await (0,_proof_test_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .testsOnlyTree */ .W)(objects, base.tree, snapshot.tree);
    if (tree === base.tree)
        return "You changed no test file.";
    // The tests will be frozen, so the engineer could not mend what the gate holds against them.
    const errors = (await workshop.problemsIn(tree)).filter(({ severity, rule }) => severity === "error" && !(isFeature && rule === "api"));
    if (errors.length > 0)
        return (0,_report_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .problemLines */ .pb)(errors);
    const result = await (await workshop.tools()).prover.reproduce(tree, isFeature);
    if (!result.red)
        return result.reason;
    return { tree, change: await workshop.save(tree), red: result.run, author: (0,_workshop_js__WEBPACK_IMPORTED_MODULE_1__/* .signature */ .vl)(role) };
}


/***/ }),

/***/ 28586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ findingBody)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


/** The body of a finding's ticket. */
function findingBody({ finding, reproduction, doubt, noticedIn }) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${finding.file}:${finding.line}`)} · severity **${finding.severity}** · priority **${finding.priority}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(finding.quote), "### Failure scenario", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.scenario), "### Reproduction", reproduction
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("aidev saw this test fail twice. It travels with the ticket.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)((reproduction.red.tests.length > 0 ? reproduction.red.tests : reproduction.red.testFiles).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)("The failing run", reproduction.red.run))
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("No test has reproduced it.", doubt && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(doubt)), noticedIn && `Noticed during the work on ticket #${noticedIn}.`);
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


/***/ })

};
