export const id = 6091;
export const ids = [6091];
export const modules = {

/***/ 54896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ dataFormatOf),
/* harmony export */   _0: () => (/* binding */ parseData),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);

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
    const jsonc = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 19));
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
    const yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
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
    const toml = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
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

/***/ 92950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 45776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2503);
/* harmony import */ var _contract_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94192);
/* harmony import */ var _contract_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9574);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56046);
/* harmony import */ var _report_checks_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3702);
/* harmony import */ var _report_gate_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(98080);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(34902);
/* harmony import */ var _system_checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32166);
/* harmony import */ var _system_working_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54604);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(92950);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59165);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19895);















const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_10__/* .defineCommand */ .N)({
    summary: "Hold tests and code to the naming contract. Silent when they agree.",
    options: zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
        contract: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq, "The contract or OpenAPI 3 file. By default, the repository's `naming_contract.yaml`."),
        path: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP()).default([]), "Files or folders to check. By default, the whole repository.", {
            positional: true,
        }),
        sarif: _sarif_js__WEBPACK_IMPORTED_MODULE_9__/* .sarifOption */ .Z,
    }),
    outputs: {
        passed: "`true` when nothing diverges.",
        skipped: "`true` when there is no contract.",
        divergences: "The first 200 divergences, as JSON.",
    },
    async run(options, { cwd, env }) {
        const checkout = await (0,_system_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .openCheckout */ .H)(cwd, env);
        const missing = options.path.find((file) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, file)));
        if (missing !== undefined)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`There is no file or folder ${missing}; check the path.`);
        const files = await (0,_system_working_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .listWorkingFiles */ .D)(checkout, checkout.root, []);
        const contractPath = options.contract
            ? node_path__WEBPACK_IMPORTED_MODULE_2__.relative(checkout.root, node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, options.contract))
            : (0,_contract_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findContract */ ._)(files);
        const { divergences, skippedFiles } = contractPath
            ? await (0,_contract_index_js__WEBPACK_IMPORTED_MODULE_3__/* .checkContract */ .n)({
                contractPath,
                contractText: await readContract(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(checkout.root, contractPath)),
                files,
                only: options.path.length > 0 ? await (0,_system_working_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .listWorkingFiles */ .D)(checkout, cwd, options.path) : undefined,
                read: async (paths) => paths.map((file) => readStart(node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.root, file), _contract_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_SOURCE_BYTES */ .Tw + 1)),
            })
            : { divergences: [], skippedFiles: [] };
        const annotations = divergences.map(annotationOf);
        await (0,_sarif_js__WEBPACK_IMPORTED_MODULE_9__/* .writeSarif */ .l)(cwd, options.sarif, annotations);
        const [passed, skipped] = [divergences.length === 0, !contractPath];
        return {
            exitCode: passed ? 0 : 1,
            json: { passed, skipped, divergences, skippedFiles },
            report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .document */ .Al)(skipped && `Skipped: the repository has no ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)("naming_contract.yaml")}.`, !passed && `## Contract check: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .plural */ .LS)(divergences.length, "divergence")}`, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .bullets */ .e5)(annotations.map(_report_checks_js__WEBPACK_IMPORTED_MODULE_13__/* .problemItem */ .Dk)), (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_14__/* .skippedSection */ .s)(skippedFiles)),
            outputs: { passed, skipped, divergences: divergences.slice(0, 200) },
            annotations,
        };
    },
});
function annotationOf({ file, line, issue, suggestion }) {
    return { rule: "contract", severity: "error", file, line, message: `${issue} ${suggestion}` };
}
async function readContract(file) {
    const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file).catch((error) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`Cannot read the contract; check --contract (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}).`);
    });
    return new TextDecoder().decode(content);
}
/** Up to `limit` bytes of a regular file. Synchronous, which is several times quicker for many small files. */
function readStart(file, limit) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        return undefined;
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, "r");
    try {
        const content = Buffer.allocUnsafe(Math.min(stats.size, limit));
        return content.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, content));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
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

/***/ 19895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ sarifOption),
  l: () => (/* binding */ writeSarif)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
;// CONCATENATED MODULE: ./build/report/sarif.js
/** SARIF 2.1.0, as GitHub's code scanning reads it. */
function toSarif(annotations) {
    const rules = [...new Set(annotations.map(({ rule }) => rule))];
    const results = annotations.map(({ rule, severity, file, line, message }) => ({
        ruleId: rule,
        ruleIndex: rules.indexOf(rule),
        level: severity,
        // In SARIF text, braces are placeholders and brackets are links.
        message: { text: message.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
                    region: { startLine: line },
                },
            },
        ],
    }));
    const driver = { name: "aidev", rules: rules.map((id) => ({ id, shortDescription: { text: id } })) };
    const log = {
        $schema: "https://json.schemastore.org/sarif-2.1.0.json",
        version: "2.1.0",
        runs: [{ tool: { driver }, results }],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}

// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
;// CONCATENATED MODULE: ./build/commands/sarif.js





const sarifOption = (0,options/* option */.uK)(options/* text */.Qq, "Also write the findings to this file, as SARIF.");
async function writeSarif(cwd, file, annotations) {
    if (!file)
        return;
    const target = external_node_path_.resolve(cwd, file);
    try {
        await (0,promises_.mkdir)(external_node_path_.dirname(target), { recursive: true });
        await (0,promises_.writeFile)(target, toSarif(annotations));
    }
    catch (error) {
        throw new errors/* SetupError */.w3(`Cannot write the SARIF file; choose another path (${(0,errors/* messageOf */.bD)(error)}).`);
    }
}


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

/***/ 3702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ problemItem),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   Mn: () => (/* binding */ foldedRun),
/* harmony export */   pb: () => (/* binding */ problemLines)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);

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

/***/ 98080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ gateReport),
/* harmony export */   s: () => (/* binding */ skippedSection)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


function gateReport(facts) {
    const { problems, checks, unverified, skipped } = facts;
    const errors = problems.filter(({ severity }) => severity === "error").length;
    const noChecks = facts.ranChecks
        ? "No checks are configured or were detected."
        : "The repository's checks were not run.";
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`## Validation gate: ${facts.passed ? "passed" : "failed"}`, `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(facts.changedFiles, "changed file")} since ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(facts.base.slice(0, 12))}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors, "error")}, ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(problems.length - errors, "warning")}.`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(problems.map(_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .problemItem */ .Dk)), checks.length === 0
        ? noChecks
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(checks.map((check) => `${check.passed ? "✓" : "✗"} ${check.name}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(check.command)}, ${(0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(check)}`)), ...checks.filter((check) => !check.passed).map((check) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)(check.name, check)), unverified.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Unverified", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(unverified.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS))), skippedSection(skipped));
}
function skippedSection(skipped) {
    return (skipped.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Skipped", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(skipped.map(({ file, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file)}: ${reason}`))));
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
