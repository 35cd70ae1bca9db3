export const id = 485;
export const ids = [485];
export const modules = {

/***/ 4896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ dataFormatOf),
/* harmony export */   _0: () => (/* binding */ parseData),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6046);

/** JSON files whose readers accept comments and trailing commas. */
const JSONC = [
    /\.(jsonc|code-workspace|code-snippets)$/,
    /(^|\/)([jt]sconfig([.-][^/]*)?|[^/]*\.tsconfig|appsettings(\.[^/]*)?|launchsettings|global|omnisharp)\.json$/,
    /(^|\/)\.?(eslintrc|babelrc|swcrc|jshintrc|oxlintrc|mocharc|markdownlint|devcontainer|cspell)(\.[^/]*)?\.json$/,
    /(^|\/)(deno|turbo|nx|rush|tslint|typedoc|tsdoc|api-extractor|renovate|pyrightconfig|language-configuration)\.json$/,
    /(^|\/)\.(vscode|devcontainer|zed)\/.*\.json$/,
];
/** Far above what people write, far below what exhausts memory. */
const MAX_ALIAS_EXPANSIONS = 10_000;
function dataFormatOf(file) {
    const name = file.toLowerCase();
    if (JSONC.some((pattern) => pattern.test(name)))
        return "jsonc";
    if (name.endsWith(".json"))
        return "json";
    if (/\.ya?ml$/.test(name))
        return "yaml";
    return name.endsWith(".toml") ? "toml" : undefined;
}
async function parseData(format, text) {
    try {
        if (format === "yaml")
            return await parseYaml(text);
        return format === "toml" ? await parseToml(text) : await parseJson(text, format === "jsonc");
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return { error: { line: 1, message: "nested too deeply to read" } };
    }
}
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
async function parseJson(text, lenient) {
    const jsonc = await __webpack_require__.e(/* import() */ 547).then(__webpack_require__.t.bind(__webpack_require__, 9547, 19));
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const errors = [];
        const options = { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient };
        value = jsonc.parse(text, errors, options);
        const [first] = errors;
        if (first) {
            const message = jsonc.printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
            return { error: { line: lineAt(text, first.offset), message: message.toLowerCase() } };
        }
    }
    let root;
    const lineOf = (path) => {
        root ??= jsonc.parseTree(text);
        for (let length = path.length; root && length >= 0; length--) {
            const node = jsonc.findNodeAtLocation(root, path.slice(0, length));
            if (node)
                return lineAt(text, (node.parent?.type === "property" ? node.parent : node).offset);
        }
        return 1;
    };
    return { documents: [{ value, lineOf }] };
}
async function parseYaml(text) {
    const yaml = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const lineCounter = new yaml.LineCounter();
    const documents = [];
    // Unknown tags, such as `!Ref`, are only warnings. The library's own check for repeated keys is quadratic.
    const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" };
    for (const document of yaml.parseAllDocuments(text, options)) {
        const [first] = document.errors;
        const fault = first ? { offset: first.pos[0], message: first.message } : faultIn(yaml, document);
        if (fault)
            return { error: { line: lineCounter.linePos(fault.offset).line, message: fault.message } };
        const lineOf = (path) => yamlLine(yaml, document, lineCounter, path);
        try {
            documents.push({ value: document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS }), lineOf });
        }
        catch (error) {
            return { error: { line: lineOf([]), message: (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) } };
        }
    }
    return { documents };
}
function faultIn(yaml, document) {
    let fault;
    yaml.visit(document, {
        Alias(_, alias, ancestors) {
            if (!ancestors.some((node) => yaml.isCollection(node) && node.anchor === alias.source))
                return;
            fault ??= { offset: alias.range?.[0] ?? 0, message: `the alias *${alias.source} lies inside its own anchor` };
        },
        Map(_, map) {
            const seen = new Set();
            for (const { key } of map.items) {
                if (!yaml.isScalar(key) || key.source === "<<")
                    continue;
                if (seen.has(key.value))
                    fault ??= { offset: key.range?.[0] ?? 0, message: `the key ${key.source} is repeated` };
                seen.add(key.value);
            }
        },
    });
    return fault;
}
function yamlLine(yaml, document, lines, path) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of path) {
        const pair = yaml.isMap(node)
            ? node.items.find(({ key }) => yaml.isScalar(key) && String(key.value) === String(step))
            : undefined;
        node = yaml.isSeq(node) ? node.items[Number(step)] : pair?.value;
        const start = pair?.key ?? node;
        if (!yaml.isNode(start))
            break;
        offset = start.range?.[0] ?? offset;
    }
    return lines.linePos(offset).line;
}
async function parseToml(text) {
    const toml = await __webpack_require__.e(/* import() */ 292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        const value = toml.parse(text, { integersAsBigInt: "asNeeded" });
        return { documents: [{ value, lineOf: (path) => tomlLine(text, path) }] };
    }
    catch (error) {
        if (!(error instanceof toml.TomlError))
            throw error;
        const [summary = ""] = error.message.split("\n");
        return { error: { line: error.line, message: summary.replace("Invalid TOML document: ", "") } };
    }
}
/** The parser keeps no positions, so this follows table headers and keys, and does not enter inline values. */
function tomlLine(text, path) {
    const lastIndex = new Map();
    let table = [];
    let best = { line: 1, depth: 0 };
    text.split("\n").forEach((row, index) => {
        const [, brackets, header, key] = /^\s*(?:(\[\[?)([^[\],]+)\]\]?\s*(?:#.*)?$|([^=#[]+)=)/.exec(row.trimEnd()) ?? [];
        const keys = (header ?? key)?.match(/"[^"]*"|'[^']*'|[\w-]+/g)?.map((name) => name.replace(/^["']|["']$/g, ""));
        if (!keys)
            return;
        if (header) {
            const steps = [];
            keys.forEach((name, position) => {
                steps.push(name);
                const id = JSON.stringify(steps);
                if (brackets === "[[" && position === keys.length - 1)
                    lastIndex.set(id, (lastIndex.get(id) ?? -1) + 1);
                const item = lastIndex.get(id);
                if (item !== undefined)
                    steps.push(item);
            });
            table = steps;
        }
        const steps = header ? table : [...table, ...keys];
        const depth = Math.min(steps.length, path.length);
        if (depth > best.depth && steps.slice(0, depth).every((step, at) => step === path[at])) {
            best = { line: index + 1, depth };
        }
    });
    return best.line;
}
function lineAt(text, offset) {
    return text.slice(0, offset).split("\n").length;
}


/***/ }),

/***/ 7267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* unused harmony export LANGUAGES */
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

/***/ 3897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ withSyntax),
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var _system_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5771);



let runtime;
const parsers = new Map();
// ncc breaks the runtime's own loader, so it ships beside the bundle.
async function loadRuntime() {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)("dist", "vendor", "web-tree-sitter.js")).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    return loaded;
}
async function loadParser(grammar) {
    runtime ??= loadRuntime();
    const [treeSitter, wasm] = await Promise.all([
        runtime,
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)("dist", "vendor", `tree-sitter-${grammar}.wasm`)),
    ]);
    const language = await treeSitter.Language.load(wasm);
    return new treeSitter.Parser().setLanguage(language);
}
/** The tree lives in WebAssembly memory: call its `delete` when done, or use `withSyntax`. */
async function parse(language, source) {
    const parser = parsers.get(language.grammar) ?? loadParser(language.grammar);
    parsers.set(language.grammar, parser);
    const tree = (await parser).parse(source);
    if (!tree)
        throw new Error(`tree-sitter could not parse ${language.name}.`);
    return tree;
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

/***/ 2712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ isGeneratedPath),
/* harmony export */   B8: () => (/* binding */ isDocsPath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   pE: () => (/* binding */ isFixturePath),
/* harmony export */   ue: () => (/* binding */ isLockFile),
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
    return FIXTURE_FOLDER.test(file) || (isInTestFolder(file) && TEST_INPUT_FOLDER.test(file) && !TEST_NAME.test(file));
}
const PROSE = /\.(md|markdown|rst|adoc)$|(^|\/)(readme|changelog|changes|license|licence|authors|notice)(\.txt)?$/i;
const DOCS_FOLDER_ASSET = /(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|webp)$/i;
function isDocsPath(file) {
    return (PROSE.test(file) || DOCS_FOLDER_ASSET.test(file)) && !isTestPath(file);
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


/***/ }),

/***/ 1773:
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

/***/ 4600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   lY: () => (/* binding */ Change)
/* harmony export */ });
/* unused harmony export SourceFile */
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7267);
/* harmony import */ var _code_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3897);
/* harmony import */ var _code_spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1773);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(388);




/** Rules judge a larger file by its path alone. */
const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** One version of a text file, parsed at most once however many rules ask. */
class SourceFile {
    path;
    text;
    language;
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
        this.tree ??= (0,_code_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .q)(this.language, this.text);
        return (await this.tree).rootNode;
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

/***/ 3702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ problemItem),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   Mn: () => (/* binding */ foldedRun),
/* harmony export */   pb: () => (/* binding */ problemLines)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4902);

function describeExit({ exitCode }) {
    return exitCode === null ? "killed" : `exit ${exitCode}`;
}
function foldedRun(title, run) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${title} (${describeExit(run)})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(`$ ${run.command}\n${run.output}`));
}
/** Markdown, for people. */
function problemItem({ file, line, rule, severity, message }) {
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${file}:${line}`)} ${severity} **${rule}**: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(message)}`;
}
/** Plain text, for models and logs. */
function problemLines(problems) {
    return problems.map(({ file, line, rule, message }) => `${file}:${line}: [${rule}] ${message}`).join("\n");
}


/***/ }),

/***/ 5771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


// This module runs from src/system/, build/system/ or a chunk in dist/.
const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(import.meta.dirname);
const packageRoot = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, "package.json")) ? parent : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(parent);
/** The path of a file that ships with aidev, such as a role or a grammar. */
function assetPath(...segments) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(packageRoot, ...segments);
}


/***/ })

};
