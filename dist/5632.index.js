export const id = 5632;
export const ids = [5632];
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

/***/ 37267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ LANGUAGES),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
const SCRIPT_DEFINITIONS = [
    "function_declaration",
    "generator_function_declaration",
    "class_declaration",
    "method_definition",
    "variable_declarator",
];
const TYPESCRIPT_DEFINITIONS = [...SCRIPT_DEFINITIONS, "abstract_class_declaration", "interface_declaration"];
const SCRIPT_TEXT = { strings: ["string", "template_string"], comments: ["comment"] };
const LANGUAGES = [
    {
        name: "python",
        grammar: "python",
        extensions: [".py", ".pyi"],
        strings: ["string"],
        comments: ["comment"],
        definitions: ["function_definition", "class_definition"],
    },
    {
        name: "javascript",
        grammar: "javascript",
        extensions: [".js", ".jsx", ".mjs", ".cjs"],
        definitions: SCRIPT_DEFINITIONS,
        ...SCRIPT_TEXT,
    },
    {
        name: "typescript",
        grammar: "typescript",
        extensions: [".ts", ".mts", ".cts"],
        definitions: TYPESCRIPT_DEFINITIONS,
        ...SCRIPT_TEXT,
    },
    { name: "typescript", grammar: "tsx", extensions: [".tsx"], definitions: TYPESCRIPT_DEFINITIONS, ...SCRIPT_TEXT },
    {
        name: "go",
        grammar: "go",
        extensions: [".go"],
        strings: ["interpreted_string_literal", "raw_string_literal"],
        comments: ["comment"],
        definitions: ["function_declaration", "method_declaration", "type_spec"],
    },
    {
        name: "rust",
        grammar: "rust",
        extensions: [".rs"],
        strings: ["string_literal", "raw_string_literal"],
        comments: ["line_comment", "block_comment"],
        definitions: ["function_item", "struct_item", "enum_item", "trait_item", "mod_item"],
    },
    {
        name: "java",
        grammar: "java",
        extensions: [".java"],
        strings: ["string_literal"],
        comments: ["line_comment", "block_comment"],
        definitions: [
            "class_declaration",
            "interface_declaration",
            "enum_declaration",
            "record_declaration",
            "method_declaration",
            "constructor_declaration",
        ],
    },
    {
        name: "ruby",
        grammar: "ruby",
        extensions: [".rb", ".rake"],
        strings: ["string", "heredoc_body", "subshell"],
        comments: ["comment"],
        definitions: ["class", "module", "method", "singleton_method"],
    },
    {
        name: "csharp",
        grammar: "c-sharp",
        extensions: [".cs"],
        strings: ["string_literal", "verbatim_string_literal", "raw_string_literal", "interpolated_string_expression"],
        comments: ["comment"],
        definitions: [
            "class_declaration",
            "interface_declaration",
            "struct_declaration",
            "record_declaration",
            "method_declaration",
            "constructor_declaration",
        ],
    },
    {
        name: "php",
        grammar: "php",
        extensions: [".php"],
        strings: ["string", "encapsed_string", "heredoc", "nowdoc"],
        comments: ["comment"],
        definitions: [
            "class_declaration",
            "interface_declaration",
            "trait_declaration",
            "function_definition",
            "method_declaration",
        ],
    },
];
function languageOf(file) {
    const extension = file.slice(file.lastIndexOf(".")).toLowerCase();
    return LANGUAGES.find((language) => language.extensions.includes(extension));
}


/***/ }),

/***/ 92712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ isGeneratedPath),
/* harmony export */   B8: () => (/* binding */ isDocsPath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   pE: () => (/* binding */ isFixturePath),
/* harmony export */   ue: () => (/* binding */ isLockFile),
/* harmony export */   w0: () => (/* binding */ isPeripheralPath),
/* harmony export */   wI: () => (/* binding */ isInTestFolder)
/* harmony export */ });
const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|cypress|test[_-]?(data|fixtures)|__(tests?|snapshots|mocks|fixtures)__|(unit|integration|functional|e2e|android)[_-]?tests?|[^/]+\.(unit|integration|functional)?tests?)\//i;
const TEST_NAME = /(^|\/)(test_[^/]*\.py|conftest\.py|tests?\.(py|rs|[cm]?[jt]s)|[^/]*[._-](test|spec)\.\w+|[^/]*\.(cy|test-d)\.[jt]sx?|[^/]*_tests\.(py|rs))$/i;
const TEST_CLASS = /\wTests?\.(java|kt|cs|php)$/;
function isInTestFolder(file) {
    return TEST_FOLDER.test(file);
}
/** Tests, and the fixtures and helpers that live among them. */
function isTestPath(file) {
    return isInTestFolder(file) || TEST_NAME.test(file) || TEST_CLASS.test(file);
}
const FIXTURE_FOLDER = /(^|\/)_*(fixtures?|test[_-]?(data|fixtures|files)|snapshots?|golden|corpus)_*\//i;
const TEST_INPUT_FOLDER = /(^|\/)(data|resources|inputs?|samples?|cases|examples?|baselines?|files)\//i;
/** Input for tests, which may be malformed on purpose. */
function isFixturePath(file) {
    const isNamedAsTest = TEST_NAME.test(file) || TEST_CLASS.test(file);
    return FIXTURE_FOLDER.test(file) || (isInTestFolder(file) && TEST_INPUT_FOLDER.test(file) && !isNamedAsTest);
}
const PROSE = /\.(md|markdown|rst|adoc)$|(^|\/)(readme|changelog|changes|license|licence|authors|notice)(\.txt)?$/i;
const DOCS_FOLDER_ASSET = /(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|webp)$/i;
const BUILD_INPUT = /(requirements|constraints)[^.]*\.txt$|cmakelists\.txt$/i;
function isDocsPath(file) {
    return (PROSE.test(file) || DOCS_FOLDER_ASSET.test(file)) && !BUILD_INPUT.test(file) && !isTestPath(file);
}
const FOREIGN_FOLDER = /(^|\/)(node_modules|vendor|third[_-]?party|dist|\.venv|venv|site-packages|__generated__|\.yarn)\//i;
const GENERATED_NAME = /\.(min\.js|pb\.go|g\.cs|designer\.cs|generated\.\w+)$|_pb2(_grpc)?\.pyi?$/i;
/** Vendored or generated: nobody edits it by hand. */
function isGeneratedPath(file) {
    return FOREIGN_FOLDER.test(file) || GENERATED_NAME.test(file);
}
const LOCK_FILE = /(^|\/)(go\.sum|npm-shrinkwrap\.json|[^/]*[.-]lock(\.json|\.ya?ml|file)?)$/;
function isLockFile(file) {
    return LOCK_FILE.test(file);
}
const PERIPHERAL = /(^|\/)(\.[^/]+|_?examples?|samples?|demos?|bench(es|marks?)?|docs?|website)\/|^(scripts?|support|\.)/i;
const TOOLING = /(^|\/)([^/]*\.conf(ig)?\.[cm]?[jt]s|package-info\.java)$|^([^/]*\.sh|build\.rs|setup\.py|mkdocs\.ya?ml)$/;
/** Examples, docs and tooling: not the product itself. Inside `src`, a package may well be named `samples`. */
function isPeripheralPath(path) {
    return TOOLING.test(path) || PERIPHERAL.test(path.replace(/(^|\/)src\/.*/, "$1"));
}


/***/ }),

/***/ 99668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ isTestSupport),
/* harmony export */   e: () => (/* binding */ pathArguments)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);

const SUPPORT_FOLDER = /(^|\/)_*(fixtures?|helpers?|support|mocks?|(tap-)?snapshots?|testdata|node_modules)_*\//i;
const SUPPORT_NAME = /(^|\/)(_[^/]*|(test[-_.]?)?(helpers?|set-?up\w*|fixtures?)\.\w+|conftest\.py|[^/]*\.d\.ts)$/i;
const NAMED_AS_TEST = /\.(test|spec)\.\w+$/;
const DATA = /\.(json\w?|ya?ml|toml|xml|txt|md|csv|snap|golden|html|svg|png|jpe?g)$/i;
/** A fixture or helper: it lives among the tests, and no runner should be pointed at it. */
function isTestSupport(file) {
    return DATA.test(file) || (!NAMED_AS_TEST.test(file) && (SUPPORT_FOLDER.test(file) || SUPPORT_NAME.test(file)));
}
/** Paths as arguments that no tool can take for an option or for a file of options. */
function pathArguments(files) {
    return files.map((file) => (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(/^[-+@]/.test(file) ? `./${file}` : file)).join(" ");
}


/***/ }),

/***/ 5333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   _n: () => (/* binding */ unquote)
/* harmony export */ });
/** Quotes a word for a POSIX shell, if it needs it. */
function shellQuote(word) {
    return /^[\w./:,+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
/** The words of a command as they are written, quotes included. */
function wordsOf(command) {
    return command.match(/&&|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|&(?!&)|[^\s&])+/g) ?? [];
}
function unquote(word) {
    return word.replace(/["']/g, "");
}


/***/ }),

/***/ 92950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 58550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ context_command)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var classic_schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

// EXTERNAL MODULE: ./build/code/context/code-index.js + 3 modules
var code_index = __webpack_require__(87698);
// EXTERNAL MODULE: ./build/code/context/rank.js + 7 modules
var rank = __webpack_require__(69719);
// EXTERNAL MODULE: ./build/code/context/select.js + 1 modules
var context_select = __webpack_require__(65745);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/system/checkout.js
var checkout = __webpack_require__(32166);
// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(30388);
// EXTERNAL MODULE: ./build/system/working-tree.js
var working_tree = __webpack_require__(54604);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
;// CONCATENATED MODULE: ./build/commands/context.js











const MAX_TICKET_BYTES = 10 * 1024 * 1024;
const context_command = (0,command/* defineCommand */.N)({
    summary: "Rank the files for the ticket on stdin, and show the code that a role would be given.",
    options: classic_schemas/* object */.Ikc({
        rev: (0,options/* option */.uK)(options/* text */.Qq, "The commit to read. By default the working tree, or `HEAD` in a bare repository."),
        limit: (0,options/* option */.uK)(number().int().positive().default(10), "How many files to list."),
    }),
    async run({ rev, limit }, invocation) {
        const ticket = await readTicket();
        const index = await openIndex(rev, invocation);
        const ranking = await (0,rank/* rankFiles */.E)(index, ticket);
        const { notes, attachments } = await (0,context_select/* selectContext */.K)(index, ranking);
        const files = ranking.files
            .slice(0, limit)
            .map(({ file, score }) => ({ path: file.path, score: Number(score.toFixed(3)) }));
        const bytes = Buffer.byteLength(notes + attachments.map((excerpt) => excerpt.text).join(""));
        return {
            exitCode: 0,
            json: { files, attachments, notes, bytes },
            report: (0,markdown/* document */.Al)("## Likeliest files", files.map(({ path, score }) => `${score.toFixed(2).padStart(6)}  ${(0,markdown/* code */.aY)(path)}`).join("\n") || "None.", `## Attached: ${(0,markdown/* plural */.LS)(bytes, "byte")}`, ...attachments.flatMap((excerpt) => [(0,markdown/* code */.aY)(excerpt.path), (0,markdown/* codeBlock */.DV)(excerpt.text)]), notes && (0,markdown/* codeBlock */.DV)(notes)),
            outputs: {},
        };
    },
});
async function readTicket() {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of process.stdin.isTTY ? [] : process.stdin) {
        bytes += chunk.length;
        if (bytes > MAX_TICKET_BYTES)
            throw new errors/* SetupError */.w3("The ticket on stdin is over 10 MiB; shorten it.");
        chunks.push(chunk);
    }
    const ticket = Buffer.concat(chunks).toString();
    if (!ticket.trim())
        throw new errors/* SetupError */.w3("Give the ticket's text on stdin, as in `aidev context < ticket.md`.");
    if (ticket.includes("\0"))
        throw new errors/* SetupError */.w3("The ticket on stdin is binary or UTF-16; save it as UTF-8.");
    return ticket;
}
async function openIndex(rev, { cwd, env }) {
    const repository = await (0,checkout/* openRepository */.h)(cwd, env);
    const { git } = repository;
    const [store, named, hasWorkingTree] = await Promise.all([
        objects/* ObjectStore */.LI.over(repository),
        // In two steps, since a suffix would become part of a revision such as `:/text`.
        git
            .textIfAny(["rev-parse", "--verify", "--end-of-options", rev ?? "HEAD"])
            .then((id) => id && git.textIfAny(["rev-parse", "--verify", `${id}^{commit}`])),
        !rev && git.text(["rev-parse", "--is-inside-work-tree"]).then((answer) => answer === "true"),
    ]);
    const commit = named?.startsWith("^") ? undefined : named;
    if (hasWorkingTree) {
        const snapshot = (0,checkout/* openCheckout */.H)(cwd, env).then((checkout) => (0,working_tree/* snapshotCheckout */.n)(checkout, store));
        return code_index/* CodeIndex */.A.open(store, snapshot.then(({ tree }) => tree), commit);
    }
    if (!commit)
        throw new errors/* SetupError */.w3(`${rev ?? "HEAD"} names no commit; give --rev a branch, tag or commit id.`);
    return code_index/* CodeIndex */.A.open(store, commit, commit);
}


/***/ }),

/***/ 59165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ kindOption),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KJ: () => (/* binding */ configOption),
/* harmony export */   Mh: () => (/* binding */ projectOptions),
/* harmony export */   Og: () => (/* binding */ modelOptions),
/* harmony export */   Pc: () => (/* binding */ tokenOption),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   uK: () => (/* binding */ option)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _domain_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36574);


function option(schema, description, more = {}) {
    return schema.meta({ description, ...more });
}
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1).optional();
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false);
// biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
const WORKFLOW_TOKEN = "${{ github.token }}";
const configOption = option(text, "A config file to use in place of the base branch's `.aidev/config.yml`.");
const kindOption = option(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_domain_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .KINDS */ .GW).optional(), "What a new ticket asks for, and so its pipeline. By default, `fix`.");
const tokenOption = option(text, "The token for GitHub's API and for aidev's own git calls.", {
    env: "GITHUB_TOKEN",
    secret: true,
    actionDefault: WORKFLOW_TOKEN,
});
const projectOptions = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    config: configOption,
    "dry-run": option(flag, "Show what would be filed, opened or written, and record only the spend."),
    "github-token": tokenOption,
    "workflow-token": option(text, "Leave unset. It tells aidev whether `github-token` is the workflow's own.", {
        secret: true,
        actionDefault: WORKFLOW_TOKEN,
    }),
});
const modelOptions = projectOptions.extend({
    "anthropic-api-key": option(text, "The key for the model.", { env: "ANTHROPIC_API_KEY", secret: true }),
    "anthropic-base-url": option(zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5().optional(), "The base URL of a gateway or a local server, without `/v1`.", {
        env: "ANTHROPIC_BASE_URL",
    }),
    sandbox: option(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["none"]).optional(), "`none` runs the model's code without a sandbox, as on macOS."),
});


/***/ }),

/***/ 36574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ REQUIRED_STAGES),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   ST: () => (/* binding */ ROLE_NAMES),
/* harmony export */   y1: () => (/* binding */ STAGE_NAMES)
/* harmony export */ });
const STAGE_NAMES = ["plan", "test", "contract", "implement", "gate", "evaluate"];
/** Every pipeline ends with these, and a revision is these alone. */
const REQUIRED_STAGES = ["implement", "gate", "evaluate"];
/** The kinds of ticket. Each has a pipeline. */
const KINDS = ["fix", "feature", "docs"];
const ROLE_NAMES = [
    "auditor",
    "planner",
    "qa",
    "engineer",
    "writer",
    "debugger",
    "evaluator",
    "teacher",
    "bootstrapper",
];


/***/ }),

/***/ 32166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout),
/* harmony export */   h: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78020);



async function openCheckout(cwd, env) {
    const query = ["--show-toplevel", "--git-common-dir", "--git-path", "index", "--show-object-format"];
    const [root = "", commonDir = "", indexFile = "", objectFormat = ""] = await describe(cwd, env, query);
    return { root: node_path__WEBPACK_IMPORTED_MODULE_0__.normalize(root), commonDir, indexFile, objectFormat, git: new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root, env) };
}
async function openRepository(cwd, env) {
    const [commonDir = "", objectFormat = ""] = await describe(cwd, env, ["--git-common-dir", "--show-object-format"]);
    return { commonDir, objectFormat, git: new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(cwd, env) };
}
async function describe(cwd, env, query) {
    const result = await new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(cwd, env).attempt(["rev-parse", "--path-format=absolute", ...query]);
    if (result.exitCode !== 0) {
        const reason = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(result);
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(reason.includes("not a git repository")
            ? `${cwd} is not in a git repository; run aidev inside one (in a workflow, after actions/checkout).`
            : `git cannot work in ${cwd}: ${reason}`);
    }
    return result.stdout.toString().split("\n");
}


/***/ }),

/***/ 78020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   W0: () => (/* binding */ gitConfigEnv),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96641);


const TIME_LIMIT_MS = 10 * 60_000;
class GitError extends _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3 {
}
/** Runs git in one repository, with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    /** Leaves the exit code to the caller. */
    attempt(args, options = {}) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)("git", args, {
            cwd: options.cwd ?? this.cwd,
            env: { ...this.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env },
            input: options.input,
            timeoutMs: options.timeoutMs ?? TIME_LIMIT_MS,
        }).catch((error) => {
            throw error.code === "ENOENT"
                ? new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("git could not be started; install it and put it on PATH.")
                : error;
        });
    }
    async bytes(args, options) {
        const result = await this.attempt(args, options);
        if (result.exitCode !== 0)
            throw new GitError(`git ${args[0]} failed: ${reasonOf(result)}`);
        return result.stdout;
    }
    /** The output without its last line ending. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, "");
    }
    /** The output, or undefined when git says no. */
    async textIfAny(args, options) {
        const { exitCode, stdout } = await this.attempt(args, options);
        return exitCode === 0 ? stdout.toString().replace(/\n$/, "") : undefined;
    }
    /** The NUL-terminated fields that `-z` gives. */
    async fields(args, options) {
        return (await this.bytes(args, options)).toString().split("\0").slice(0, -1);
    }
}
function reasonOf({ stderr, timedOut }) {
    return timedOut ? "it timed out" : stderr.toString().trim().replace(/\s+/g, " ");
}
/** Settings for one call, passed in the environment because command lines are public. */
function gitConfigEnv(settings) {
    const env = { GIT_CONFIG_COUNT: String(settings.length) };
    settings.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${index}`] = key;
        env[`GIT_CONFIG_VALUE_${index}`] = value;
    });
    return env;
}


/***/ }),

/***/ 30388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ ObjectStore),
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   fZ: () => (/* binding */ ISOLATED_GIT)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78020);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7418);





function isRegularFile(entry) {
    return entry.mode.startsWith("100");
}
/** What git needs to reach a server through a company's network; nothing else of the run's environment gets in. */
const INHERITED = /^(PATH|(https?|all|no)_proxy|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;
const IDENTITY = { name: "aidev", email: "aidev@noreply.invalid" };
/** Variables that make git ignore the machine's settings and sign as aidev. */
const ISOLATED_GIT = {
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: IDENTITY.name,
    GIT_AUTHOR_EMAIL: IDENTITY.email,
    GIT_COMMITTER_NAME: IDENTITY.name,
    GIT_COMMITTER_EMAIL: IDENTITY.email,
};
/**
 * aidev's private bare repository. It borrows the checkout's objects and has no hooks, filters or user settings, so
 * nothing that a change plants can run through it.
 */
class ObjectStore {
    dir;
    git;
    origin;
    constructor(dir, git, 
    /** The git folder whose objects it borrows, or else its own. */
    origin) {
        this.dir = dir;
        this.git = git;
        this.origin = origin;
    }
    static async empty(objectFormat, origin) {
        const dir = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchDir */ .GA)("git");
        const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(dir, {
            ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
            GIT_DIR: dir,
            ...ISOLATED_GIT,
        });
        await git.bytes(["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`]);
        return new ObjectStore(dir, git, origin ?? dir);
    }
    static async over(checkout) {
        const store = await ObjectStore.empty(checkout.objectFormat, checkout.commonDir);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(store.dir, "objects/info/alternates"), `${node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.commonDir, "objects")}\n`);
        // A shallow clone's history ends early, and git must know where.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.commonDir, "shallow"), node_path__WEBPACK_IMPORTED_MODULE_2__.join(store.dir, "shallow")).catch((error) => {
            if (error.code !== "ENOENT")
                throw error;
        });
        return store;
    }
    treeOf(commit) {
        return this.git.text(["rev-parse", "--verify", `${commit}^{tree}`]);
    }
    async has(id) {
        return (await this.git.attempt(["cat-file", "-e", id])).exitCode === 0;
    }
    /** Every file of a tree or commit, or only those at or under `paths`. */
    async list(tree, paths = []) {
        const rows = await this.git.fields(["ls-tree", "-r", "-z", tree, "--", ...paths], { env: LITERAL_PATHS });
        return rows.map((row) => {
            const tab = row.indexOf("\t");
            const [mode = "", , id = ""] = row.slice(0, tab).split(" ");
            return { path: row.slice(tab + 1), mode, id };
        });
    }
    /** Sizes in bytes, in the order asked. */
    async sizes(blobs) {
        if (blobs.length === 0)
            return [];
        const output = await this.git.text(["cat-file", "--batch-check=%(objectsize)"], { input: `${blobs.join("\n")}\n` });
        return output.split("\n").map(Number);
    }
    /** Reads blobs, named by id or as `tree:path`, in one call. Undefined stands for one that does not exist. */
    async readMany(names) {
        if (names.length === 0)
            return [];
        const output = await this.git.bytes(["cat-file", "--batch=%(objecttype) %(objectsize)"], {
            input: `${names.join("\n")}\n`,
        });
        let offset = 0;
        return names.map(() => {
            const headerEnd = output.indexOf("\n", offset);
            const header = /^(blob|tree|commit|tag) (\d+)$/.exec(output.toString("utf8", offset, headerEnd));
            offset = headerEnd + 1;
            if (!header)
                return undefined;
            const content = output.subarray(offset, offset + Number(header[2]));
            offset += content.length + 1;
            return header[1] === "blob" ? content : undefined;
        });
    }
    async read(tree, file) {
        const { exitCode, stdout } = await this.git.attempt(["cat-file", "blob", `${tree}:${file}`]);
        return exitCode === 0 ? stdout : undefined;
    }
    /** The file as UTF-8 text, without a byte-order mark. */
    async readText(tree, file) {
        const content = await this.read(tree, file);
        return content && new TextDecoder().decode(content);
    }
    async diff(from, to) {
        const fields = await this.git.fields(["diff-tree", "-r", "-z", "--find-renames", from, to]);
        const changes = [];
        for (let index = 0; index < fields.length;) {
            const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = (fields[index++] ?? "")
                .slice(1)
                .split(" ");
            const oldPath = fields[index++] ?? "";
            const newPath = status.startsWith("R") ? (fields[index++] ?? "") : oldPath;
            changes.push({
                path: newPath,
                before: status === "A" ? undefined : { path: oldPath, mode: oldMode, id: oldId },
                after: status === "D" ? undefined : { path: newPath, mode: newMode, id: newId },
            });
        }
        return changes;
    }
    /** A unified diff for people and models to read. */
    patch(from, to, contextLines = 3) {
        return this.git.text(["diff-tree", "-r", "-p", "--find-renames", `-U${contextLines}`, from, to]);
    }
    /** The change as bytes that `applyPatch` turns back into the same tree, whatever the files' encoding. */
    exactPatch(from, to) {
        return this.git.bytes(["diff-tree", "-r", "-p", "--binary", "--full-index", from, to]);
    }
    /** The patched tree, or undefined when the patch does not apply. */
    applyPatch(tree, patch) {
        return this.withIndex(tree, async (env) => {
            const applied = await this.git.attempt(["apply", "--cached", "--whitespace=nowarn"], { env, input: patch });
            return applied.exitCode === 0 ? this.git.text(["write-tree"], { env }) : undefined;
        });
    }
    writeBlob(content) {
        return this.git.text(["hash-object", "-w", "--stdin"], { input: content });
    }
    /** A new tree: `tree` (or nothing) without the paths in `remove`, and with the entries in `put`. */
    editTree(tree, put, remove = []) {
        return this.withIndex(tree, async (env) => {
            const noObject = "0".repeat((tree ?? put[0]?.id ?? "").length);
            const rows = [
                ...remove.map((file) => `0 ${noObject}\t${file}\0`),
                ...put.map((entry) => `${entry.mode} ${entry.id}\t${entry.path}\0`),
            ];
            await this.git.bytes(["update-index", "-z", "--index-info"], { env, input: rows.join("") });
            return this.git.text(["write-tree"], { env });
        });
    }
    commit(tree, parents, message) {
        const flags = [parents ?? []].flat().flatMap((parent) => ["-p", parent]);
        return this.git.text(["commit-tree", tree, ...flags], { input: message });
    }
    /** Gives `work` a new index that holds `tree`. A reused index could make git enter a planted nested repository. */
    async withIndex(tree, work) {
        const env = { GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.dir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`) };
        try {
            if (tree)
                await this.git.bytes(["read-tree", tree], { env });
            return await work(env);
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(env.GIT_INDEX_FILE, { force: true });
        }
    }
}
const LITERAL_PATHS = { GIT_LITERAL_PATHSPECS: "1" };


/***/ }),

/***/ 54604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkingFiles),
/* harmony export */   n: () => (/* binding */ snapshotCheckout)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78020);



/** git cannot record a repository inside the working tree before its first commit. */
const UNBORN_REPOSITORY = /^error: '(.+)' does not have a commit checked out$/gm;
/**
 * The tree that `git add --all` would make of the user's working tree. A copy of their index spares hashing unchanged
 * files, and the new objects go to `store`, so the checkout is left as it was.
 */
function snapshotCheckout(checkout, store) {
    return store.withIndex(undefined, async (index) => {
        // The index's own time tells git which entries are too recent to trust.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)(checkout.indexFile, index.GIT_INDEX_FILE ?? "", { preserveTimestamps: true }).catch((error) => {
            if (error.code !== "ENOENT")
                throw error;
        });
        const env = { ...index, GIT_OBJECT_DIRECTORY: node_path__WEBPACK_IMPORTED_MODULE_1__.join(store.dir, "objects") };
        const settings = ["core.splitIndex=false", "core.compression=0", "core.safecrlf=false"].flatMap((it) => ["-c", it]);
        const added = await checkout.git.attempt([...settings, "add", "--all", "--ignore-errors"], { env });
        const complaints = added.stderr.toString();
        const skipped = Array.from(complaints.matchAll(UNBORN_REPOSITORY), ([, file = ""]) => ({
            file,
            reason: "a git repository without a commit",
        }));
        const explained = skipped.length > 0 && !/^(error|fatal):/m.test(withoutUnborn(complaints, skipped));
        if (added.exitCode !== 0 && !explained)
            throw new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS(`git cannot read the working tree; mend or ignore the file it names (${(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(added)}).`);
        return { tree: await checkout.git.text([...settings, "write-tree"], { env }), skipped };
    });
}
function withoutUnborn(complaints, unborn) {
    const rest = complaints.replace(UNBORN_REPOSITORY, "");
    return unborn.reduce((text, { file }) => text.replace(`error: unable to index file '${file}'`, ""), rest);
}
/** Tracked and untracked files, without the ignored ones. `paths` are relative to `cwd`; the results, to the root. */
async function listWorkingFiles(checkout, cwd, paths) {
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--deduplicate", "--full-name"];
    return checkout.git.fields([...args, "--", ...paths], { cwd, env: { GIT_LITERAL_PATHSPECS: "1" } });
}


/***/ })

};
