export const id = 1480;
export const ids = [1480];
export const modules = {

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

/***/ 20050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ parse),
  Y: () => (/* binding */ withSyntax)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
;// CONCATENATED MODULE: ./build/code/edits.js
/** Edits of whole lines that turn `from` into `to`. Found in one pass, so they are not always the smallest. */
function editsBetween(from, to) {
    const [old, lines] = [from.split(/(?<=\n)/), to.split(/(?<=\n)/)];
    // Only a line that occurs once says where the two texts meet again.
    const onlyPlace = new Map();
    for (const [row, line] of old.entries())
        onlyPlace.set(line, onlyPlace.has(line) ? -1 : row);
    const edits = [];
    for (let row = 0, oldRow = 0, index = 0; row < lines.length || oldRow < old.length;) {
        if (lines[row] === old[oldRow]) {
            index += lines[row++]?.length ?? 0;
            oldRow++;
            continue;
        }
        let end = row;
        while (end < lines.length && (onlyPlace.get(lines[end] ?? "") ?? -1) < oldRow)
            end++;
        const oldEnd = end < lines.length ? (onlyPlace.get(lines[end] ?? "") ?? 0) : old.length;
        const [removed, added] = [old.slice(oldRow, oldEnd).join(""), lines.slice(row, end).join("")];
        edits.push({
            startIndex: index,
            oldEndIndex: index + removed.length,
            newEndIndex: index + added.length,
            startPosition: { row, column: 0 },
            oldEndPosition: endOf(removed, row),
            newEndPosition: endOf(added, row),
        });
        [row, oldRow, index] = [end, oldEnd, index + added.length];
    }
    return edits;
}
function endOf(text, firstRow) {
    const lines = text.split("\n");
    return { row: firstRow + lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

;// CONCATENATED MODULE: ./build/code/parser.js





let runtime;
const parsers = new Map();
// ncc breaks the runtime's own loader, so it ships beside the bundle.
async function loadRuntime() {
    const url = (0,external_node_url_.pathToFileURL)((0,assets/* assetPath */.Q)("dist", "vendor", "web-tree-sitter.js")).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    // The runtime above is worth optimising. A grammar's lexer is one huge function, which takes V8 longer to optimise
    // than a run lasts, and up to 100 MB. The flags apply to the modules compiled from here on.
    (0,external_node_v8_.setFlagsFromString)("--no-wasm-dynamic-tiering");
    (0,external_node_v8_.setFlagsFromString)("--no-wasm-tier-up");
    return loaded;
}
async function loadParser(grammar) {
    runtime ??= loadRuntime();
    const [treeSitter, wasm] = await Promise.all([
        runtime,
        (0,promises_.readFile)((0,assets/* assetPath */.Q)("dist", "vendor", `tree-sitter-${grammar}.wasm`)),
    ]);
    const language = await treeSitter.Language.load(wasm);
    return new treeSitter.Parser().setLanguage(language);
}
/**
 * The tree lives in WebAssembly memory: call its `delete` when done, or use `withSyntax`. With a `similar` version,
 * only the lines that differ from it are parsed.
 */
async function parse(language, source, similar) {
    const loading = parsers.get(language.grammar) ?? loadParser(language.grammar);
    parsers.set(language.grammar, loading);
    const parser = await loading;
    const tree = (similar && parseDifference(parser, source, similar)) ?? parser.parse(source);
    if (!tree)
        throw new Error(`tree-sitter could not parse ${language.name}.`);
    return tree;
}
/** Undefined where either text has a fault, since recovery from one depends on what is reused. */
function parseDifference(parser, source, similar) {
    if (similar.tree.rootNode.hasError)
        return undefined;
    const edited = similar.tree.copy();
    for (const edit of editsBetween(similar.text, source))
        edited.edit(edit);
    const tree = parser.parse(source, edited);
    edited.delete();
    if (tree && !tree.rootNode.hasError)
        return tree;
    tree?.delete();
    return undefined;
}
async function withSyntax(language, source, read) {
    const tree = await parse(language, source);
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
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

/***/ 41773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ spansInText),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   hQ: () => (/* binding */ blank),
/* harmony export */   jo: () => (/* binding */ hasQuotedStrings),
/* harmony export */   vD: () => (/* binding */ spansInTree)
/* harmony export */ });
/** The outermost strings and comments, in order. */
function spansInTree(language, root) {
    const spans = [];
    for (const node of root.descendantsOfType([...language.strings, ...language.comments])) {
        const start = node.startIndex;
        if (!node.isNamed || start < (spans.at(-1)?.end ?? 0))
            continue;
        spans.push({ start, end: node.endIndex, kind: kindOf(language, node) });
    }
    return spans;
}
function kindOf(language, node) {
    if (language.comments.includes(node.type))
        return "comment";
    // Looking up a parent is slow, and only triple quotes are used for documentation.
    const isDoc = language.name === "python" && /^r?("""|''')/i.test(node.text) && standsAlone(node);
    return isDoc ? "doc" : "string";
}
function standsAlone(node) {
    return /^(expression_statement|block|module)$/.test(node.parent?.type ?? "");
}
const QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.){0,5000}"|'(?:[^'\\\n]|\\.){0,5000}'|`[^`]*`/.source;
const SLASHES = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/.source;
const HASH = /(?<!\S)#(?!\{).*/.source;
const MARKUP = /<!--[\s\S]*?(?:-->|(?![\s\S]))/.source;
/** Enough of the languages without a grammar to tell their comments, and their strings where quotes are reliable. */
const LEXICONS = [
    {
        files: /\.(kts?|scala|groovy|gradle|swift|dart|c|h|cc|cpp|hpp|mm?|fs|zig|prisma|proto|jsonc|json5)$/i,
        comment: SLASHES,
        string: QUOTED,
    },
    { files: /\.(vue|svelte|astro)$/i, comment: `${SLASHES}|${MARKUP}`, string: QUOTED },
    { files: /\.(exs?|pl|pm|r|jl|cr|nim)$/i, comment: HASH, string: QUOTED },
    {
        files: /\.(\w{0,2}sql|ddl|dml|cql|hql)$/i,
        comment: /--.*|^#.*|\/\*(?!!)[\s\S]*?(?:\*\/|(?![\s\S]))/.source,
        string: /'[^']*'|\$\$[\s\S]*?\$\$/.source,
    },
    { files: /\.(lua|hs|elm)$/i, comment: "--.*", string: `${QUOTED}|\\[\\[[^\\]]{0,5000}\\]\\]` },
    { files: /\.(xml|html?|svg|md|markdown|\w+proj)$/i, comment: MARKUP },
    { files: /\.(css|scss|less)$/i, comment: `(?<!:)(?:${SLASHES})` },
    { files: /(?:)/, comment: /(?<=^[ \t]{0,80})(?:#|\/\/).*|(?<=[ \t])# [^"'\n]{0,500}$/.source },
];
/** Whether the strings of such a file can be told from the rest. */
function hasQuotedStrings(file) {
    return LEXICONS.find(({ files }) => files.test(file))?.string !== undefined;
}
function spansInText(file, text) {
    const { comment, string = "(?!)" } = LEXICONS.find(({ files }) => files.test(file)) ?? {};
    return Array.from(text.matchAll(new RegExp(`(${comment})|${string}`, "gm")), (match) => ({
        start: match.index,
        end: match.index + match[0].length,
        kind: match[1] === undefined ? "string" : "comment",
    }));
}
/** `text` with the ranges, which are in order, overwritten. Every position and line number stays as it was. */
function blank(text, ranges, filler = " ") {
    let result = "";
    for (const { start, end } of ranges) {
        const from = Math.max(start, result.length);
        if (from >= end)
            continue;
        result += text.slice(result.length, from);
        result += text.slice(from, end).replace(/[^\n]+/g, (run) => filler.repeat(run.length));
    }
    return result + text.slice(result.length);
}
function withoutComments(text, spans) {
    const comments = spans.filter(({ kind }) => kind !== "string");
    return blank(text, comments);
}


/***/ }),

/***/ 64600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lY: () => (/* binding */ Change),
/* harmony export */   sC: () => (/* binding */ SourceFile)
/* harmony export */ });
/* unused harmony export MAX_FILE_BYTES */
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37267);
/* harmony import */ var _code_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20050);
/* harmony import */ var _code_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41773);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30388);




/** Rules judge a larger file by its path alone. */
const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** One version of a text file, parsed at most once however many rules ask. */
class SourceFile {
    path;
    text;
    language;
    /** The same file after the change, whose tree spares most of the parsing. */
    successor;
    tree;
    found;
    lineStarts;
    constructor(path, text) {
        this.path = path;
        this.text = text;
        this.language = (0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path);
    }
    /** Undefined when the file is in no language that aidev parses. */
    async syntax() {
        if (!this.language)
            return undefined;
        return (await this.parsed(this.language)).rootNode;
    }
    parsed(language) {
        const { successor, text } = this;
        this.tree ??=
            successor?.language === language
                ? successor.parsed(language).then((tree) => (0,_code_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .q)(language, text, { text: successor.text, tree }))
                : (0,_code_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .q)(language, text);
        return this.tree;
    }
    /** The strings and comments, in order. */
    spans() {
        this.found ??= this.syntax().then((root) => root && this.language ? (0,_code_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .spansInTree */ .vD)(this.language, root) : (0,_code_spans_js__WEBPACK_IMPORTED_MODULE_2__/* .spansInText */ .Ag)(this.path, this.text));
        return this.found;
    }
    /** The one-based line that holds the character at `index`. */
    lineAt(index) {
        this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
        let [low, high] = [0, this.lineStarts.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((this.lineStarts[middle] ?? 0) <= index)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    async dispose() {
        (await this.tree)?.delete();
    }
}
/** The difference between two trees, as rules see it. */
class Change {
    store;
    baseTree;
    tree;
    files = [];
    skipped = [];
    sources = new Map();
    constructor(store, baseTree, tree) {
        this.store = store;
        this.baseTree = baseTree;
        this.tree = tree;
    }
    static async between(store, baseTree, tree) {
        const change = new Change(store, baseTree, tree);
        const files = await store.diff(baseTree, tree);
        await change.read(files.flatMap(({ before, after }) => [before, after].filter((entry) => entry !== undefined)));
        for (const file of files) {
            const [oldSource, newSource] = [file.before, file.after].map((entry) => entry && change.sources.get(keyOf(entry)));
            if (oldSource && oldSource !== newSource)
                oldSource.successor = newSource;
            change.files.push({ ...file, oldSource, newSource });
            if (file.after && !newSource)
                change.skipped.push({ file: file.path, reason: whyUnread(file.after) });
        }
        return change;
    }
    /** The text files among `entries`, of either tree, read in one go. */
    async read(entries) {
        const unread = entries.filter((entry) => (0,_system_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Ze)(entry) && !this.sources.has(keyOf(entry)));
        const sizes = await this.store.sizes(unread.map((entry) => entry.id));
        const small = unread.filter((_, index) => (sizes[index] ?? 0) <= MAX_FILE_BYTES);
        const blobs = await this.store.readMany(small.map((entry) => entry.id));
        small.forEach((entry, index) => {
            const blob = blobs[index];
            if (!blob || blob.includes(0) || this.sources.has(keyOf(entry)))
                return;
            this.sources.set(keyOf(entry), new SourceFile(entry.path, new TextDecoder().decode(blob)));
        });
        return entries.flatMap((entry) => this.sources.get(keyOf(entry)) ?? []);
    }
    async dispose() {
        await Promise.all([...this.sources.values()].map((source) => source.dispose()));
    }
}
function keyOf(entry) {
    return `${entry.id} ${entry.path}`;
}
function whyUnread(entry) {
    if ((0,_system_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Ze)(entry))
        return `binary, or over ${MAX_FILE_BYTES / 1024 / 1024} MiB: judged by its path alone`;
    return entry.mode === "120000" ? "a link: judged by its path alone" : "a submodule: judged by its path alone";
}


/***/ }),

/***/ 18679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Gv: () => (/* binding */ unmatched),
/* harmony export */   u4: () => (/* binding */ addedLines),
/* harmony export */   wG: () => (/* binding */ pathsOf),
/* harmony export */   ws: () => (/* binding */ removedLines)
/* harmony export */ });
/* unused harmony export linesNotIn */
/** The items that have no partner with the same key among `others`. Each of those is a partner once. */
function unmatched(items, others, keyOf) {
    const partners = new Map();
    for (const key of others.map(keyOf))
        partners.set(key, (partners.get(key) ?? 0) + 1);
    return items.filter((item) => {
        const key = keyOf(item);
        const left = partners.get(key) ?? 0;
        partners.set(key, left - 1);
        return left <= 0;
    });
}
function linesOf(text) {
    let next = 0;
    return text.split("\n").map((line, index) => {
        const start = next;
        next += line.length + 1;
        return { number: index + 1, start, text: line.endsWith("\r") ? line.slice(0, -1) : line };
    });
}
/** The lines of `text` that `other` lacks. A line that only moved, or was indented, is not one of them. */
function linesNotIn(text = "", other = "") {
    return unmatched(linesOf(text), linesOf(other), (line) => line.text.trim()).filter((line) => line.text.trim());
}
/** Nearly every rule asks. */
const added = new WeakMap();
function addedLines(file) {
    const lines = added.get(file) ?? linesNotIn(file.newSource?.text, file.oldSource?.text);
    added.set(file, lines);
    return [...lines];
}
function removedLines({ oldSource, newSource }) {
    return linesNotIn(oldSource?.text, newSource?.text);
}
/** The paths that the change touches: two where the file was renamed. */
function pathsOf({ path, before }) {
    return before && before.path !== path ? [path, before.path] : [path];
}


/***/ }),

/***/ 97549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ credentialsIn)
});

// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/code/spans.js
var spans = __webpack_require__(41773);
;// CONCATENATED MODULE: ./build/gate/rules/secret/formats.js
/** Credentials that their issuer made recognisable. Where a pattern has a group, that is the secret part. */
const TOKEN_FORMATS = [
    ["a GitHub token", /\bgh[pousr]_([A-Za-z0-9]{30,255})\b/g],
    ["a GitHub token", /\bgithub_pat_(\w{50,255})/g],
    ["a GitLab token", /\bgl(?:pat|dt|rt|ptt)-([\w-]{20,255})/g],
    ["an AWS access key", /\b(?:AKIA|ASIA)([A-Z0-9]{16})\b/g],
    ["an Anthropic API key", /\bsk-ant-[a-z]{2,8}\d\d-([\w-]{20,255})/g],
    ["an OpenAI API key", /\bsk-(?:proj|svcacct|admin|or-v1)-([\w-]{20,255})/g],
    ["an API key", /(?<![\w-])sk-([A-Za-z0-9]{32,255})\b/g],
    ["a Stripe key", /\b(?:[sr]k_live|whsec)_([A-Za-z0-9]{16,255})/g],
    ["a Slack token", /\b(?:xox[abeoprs]|xapp)-(\d[A-Za-z0-9-]{20,255})/g],
    ["a Slack webhook", /hooks\.slack\.com\/(?:services|workflows)\/T\w{5,20}\/\w{5,20}\/([\w/]{20,80})/g],
    ["a Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/([\w-]{50,100})/g],
    ["a Google API key", /\bAIza([\w-]{33,39})(?![\w-])/g],
    ["a Google OAuth secret", /\b(?:GOCSPX-|ya29\.)([\w-]{24,255})/g],
    ["an Azure key", /\b(?:Account|SharedAccess)Key=([A-Za-z0-9+/]{40,100})/g],
    ["an npm token", /\bnpm_([A-Za-z0-9]{34,40})\b/g],
    ["a PyPI token", /\bpypi-AgE([\w-]{50,255})/g],
    ["a RubyGems key", /\brubygems_([a-f0-9]{48})\b/g],
    ["a Docker Hub token", /\bdckr_pat_([\w-]{24,64})/g],
    ["a Hugging Face token", /\bhf_([A-Za-z0-9]{32,40})\b/g],
    ["a Groq API key", /\bgsk_([A-Za-z0-9]{48,60})\b/g],
    ["a SendGrid key", /\bSG\.([\w-]{20,24}\.[\w-]{39,50})/g],
    ["a Twilio key", /\bSK([a-f0-9]{32})\b/g],
    ["a Shopify token", /\bshp(?:at|ca|pa|ss)_([a-fA-F0-9]{32})\b/g],
    ["a DigitalOcean token", /\bdo[por]_v1_([a-f0-9]{64})\b/g],
    ["a Databricks token", /\bdapi([a-f0-9]{32})\b/g],
    ["an Atlassian token", /\bATATT3([\w=-]{50,255})/g],
    ["a Linear API key", /\blin_api_([A-Za-z0-9]{40})\b/g],
    ["a Vault token", /\bhv[sb]\.([\w-]{24,255})/g],
    ["a Telegram bot token", /\b\d{8,10}:AA([\w-]{33})(?![\w-])/g],
    ["an age secret key", /\bAGE-SECRET-KEY-1([A-Z0-9]{58})\b/g],
];
/** The header with key material after it, on later lines or behind escaped line ends. The header alone is no secret. */
const PRIVATE_KEY = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[\s\S]){0,200}?([A-Za-z0-9+/]{32}(?:[A-Za-z0-9+/=\s]|\\[rn]){0,400})/g;
const JSON_WEB_TOKEN = /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.([\w-]{20,700})/g;
const URL_PASSWORD = /:\/\/[^\s:@/"'`]{0,64}:([^\s@/"'`]{6,128})@([\w.-]{1,253})/g;
const AUTHORIZATION = /\b(?:Bearer|Basic) ([\w.~+/-]{20,500}=*)/g;
const SECRET_WORD = "pass(?:word|wd|phrase)|[_.]pass|pwd|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|master|auth|app|license)[_.-]?key(?:_base)?";
/** `name = value` in any notation. Groups: the telling word, the quote if any, the value. */
const ASSIGNMENT = new RegExp(`(${SECRET_WORD})["'\\]]{0,2}(?:: ?&?[a-z]{3,6}| string)?[ \\t]{0,40}(?::=|=>|[:=>]|(?<=["']),)[ \\t]{0,40}[bu@]?(["'\`]?)([^\\s"'\`;<]{8,500})\\2`, "gi");

;// CONCATENATED MODULE: ./build/gate/rules/secret/credentials.js



const SAMPLE_FILE = /(^|[/._-])(examples?|samples?|mocks?|stories|locales?|i18n|translations?|docs?|bench\w*)[/._-]/i;
const MADE_UP = /example|sample|dummy|fake|placeholder|redacted|change[_-]?(me|this|it)|your[_-]|insecure|xxxx|\*\*\*|\.\.\.|…|(.)\2{6}|abcdefg|1234567/i;
const NOT_A_LITERAL = /^[$%<{[(@/.~\\]|^#\{|\$[{(]|\{\{|\{\w*\}|:\/\/|^(ENC[[(]|arn:|vault:|sha\d+[-:]|pbkdf2|pk_|phc_|0x)|[^ -~]/;
const LOCAL_HOST = /^(localhost|127\.|0\.0\.0\.0|[^.]*$)|(^|\.)example\.(com|org|net)$|\.(test|invalid|localhost)$/;
const NOT_SECRET_NAME = /(page|next|continuation|cancel\w{0,8}|csrf|public_?key|public\w{0,12}|sync)[_.-]?$/i;
/** The credentials on the added lines, and any private key of the file. */
function* credentialsIn(source, added) {
    const { path } = source;
    const isForTests = (0,paths/* isTestPath */.MQ)(path) || (0,paths/* isFixturePath */.pE)(path);
    const addedText = added.map(({ text }) => text).join("\n");
    const onAddedLines = function* (pattern) {
        if (addedText.search(pattern) < 0)
            return;
        for (const { text, start } of added)
            for (const match of text.matchAll(pattern))
                yield [match, start + match.index];
    };
    for (const [kind, pattern] of TOKEN_FORMATS) {
        for (const [[, value = ""], index] of onAddedLines(pattern)) {
            if (!MADE_UP.test(value) && new Set(value).size >= 8 && !/^[a-z_-]+$/.test(value))
                yield { kind, value, index };
        }
    }
    // Tests make their own keys and passwords; only an issuer's format marks a real one there.
    if (isForTests)
        return;
    for (const { 1: material = "", index } of source.text.matchAll(PRIVATE_KEY)) {
        // Keys of one type start alike, so the longest line from the end tells them apart.
        const value = material.match(/[A-Za-z0-9+/]{32,}/g)?.at(-1) ?? "";
        if (new Set(value).size >= 8)
            yield { kind: "a private key", value, index };
    }
    if ((0,paths/* isDocsPath */.B8)(path) || (0,paths/* isGeneratedPath */.$n)(path) || (0,paths/* isLockFile */.ue)(path) || SAMPLE_FILE.test(`${path}/`))
        return;
    for (const [[, value = ""], index] of onAddedLines(JSON_WEB_TOKEN)) {
        if (!isOnCommentLine(source, index))
            yield { kind: "a signed token", value, index };
    }
    for (const [[, value = "", host = ""], index] of onAddedLines(URL_PASSWORD)) {
        const isReal = LOCAL_HOST.test(host) ? isKey(value) : isPassword(value);
        if (isReal)
            yield { kind: "a password in a URL", value, index };
    }
    for (const [[, value = ""], index] of onAddedLines(AUTHORIZATION)) {
        if (isKey(value) && !isOnCommentLine(source, index))
            yield { kind: "an authorization header", value, index };
    }
    const isCode = source.language !== undefined || (0,spans/* hasQuotedStrings */.jo)(path);
    for (const [match, index] of onAddedLines(ASSIGNMENT)) {
        const [whole, word = "", quote, value = ""] = match;
        // In code, a value without quotes is an expression, unless it lies in a connection string.
        const inConnectionString = /^\w+=[^\s"']/.test(whole) && source.text[index - 1] === ";";
        if (!quote && ((isCode && !inConnectionString) || /\w[([]/.test(value)))
            continue;
        if (NOT_SECRET_NAME.test(source.text.slice(Math.max(0, index - 30), index)))
            continue;
        if (/pass|pwd/i.test(word) ? isPassword(value) : isKey(value))
            yield { kind: "a hard-coded credential", value, index };
    }
}
function isOnCommentLine({ text }, index) {
    return /(^|\n)[ \t]*(\*|\/\/|#)[^\n]*$/.test(text.slice(Math.max(0, index - 200), index));
}
function isLiteral(value) {
    return !MADE_UP.test(value) && !NOT_A_LITERAL.test(value);
}
/** People build passwords from words, so only names, labels and well-known defaults are let through. */
function isPassword(value) {
    if (value.length < 8 || !isLiteral(value) || /passw|secret|test|admin|postgres|mysql|local|dev/i.test(value)) {
        return isKey(value);
    }
    const isName = /^[a-z]+\d{0,3}([_.:/-][a-z]*\d{0,3})*$|^[A-Z]+\d{0,3}([_.-][A-Z]*\d{0,3})*$/.test(value);
    return (!isName && /\d/.test(value) && /[a-z]/i.test(value)) || isKey(value);
}
/** Long, and not made of words. */
function isKey(value) {
    if (value.length < 16 || !isLiteral(value) || new Set(value).size < 10)
        return false;
    if (!/\d/.test(value) && !(/[a-z]/.test(value) && /[A-Z]/.test(value)))
        return false;
    const words = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}/g) ?? [];
    const inWords = words.filter((word) => /[aeiouy]/i.test(word)).join("").length;
    return /[a-z]/i.test(value) && inWords / value.replace(/[_.-]/g, "").length < 0.6;
}


/***/ }),

/***/ 65771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


// This module runs from src/system/, build/system/ or a chunk in dist/.
const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(import.meta.dirname);
const packageRoot = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, "package.json")) ? parent : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(parent);
/** The path of a file that ships with aidev, such as a role or a grammar. */
function assetPath(...segments) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(packageRoot, ...segments);
}


/***/ })

};
