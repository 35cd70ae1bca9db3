export const id = 3571;
export const ids = [3571];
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

/***/ 57515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runChecksInPlace: () => (/* binding */ runChecksInPlace)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54846);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19261);
/* harmony import */ var _broken_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18592);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33318);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28202);






/**
 * Runs the checks in the working tree as any CI step does, cheapest first, as far as the first that is at fault.
 * Throws an `EnvironmentError` for one that cannot start.
 */
async function runChecksInPlace(options) {
    const { checkout, store, baseCommit, tree, checks, timeoutMs, cache, log } = options;
    const { root } = checkout;
    const side = new _side_js__WEBPACK_IMPORTED_MODULE_5__/* .Side */ .mn(store, checks, {
        tree,
        dir: root,
        root,
        run: (command, { env }) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .runShell */ .E5)(command, { cwd: root, env: { ...options.env, ...env }, timeoutMs }),
        conceal: (text) => text,
    });
    const result = { passed: true, checks: [], unverified: [] };
    let opening;
    /** Runs only this check on the base. Outside a sandbox the base would load the working tree's code, and prove nothing. */
    async function excuse(only, judge) {
        try {
            opening ??= options.openSandbox();
            const sandbox = await opening;
            if (!sandbox.isolated)
                return undefined;
            const bench = { store, sandbox, checks: { prepare: checks.prepare, ...only }, timeoutMs, baseCommit };
            return await judge(new _baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .Baseline */ .q(bench, root, cache, log));
        }
        catch (error) {
            if (!(error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .EnvironmentError */ .eG))
                throw error;
            log.warn(`The failure could not be compared with the base. ${error.message}`);
            return undefined;
        }
    }
    async function record(execution, only, judge) {
        const { exitCode, run } = execution;
        const mayBeExcused = exitCode !== 0 && exitCode !== null && run.name !== "prepare";
        const judgement = mayBeExcused ? await excuse(only, judge) : undefined;
        // Unless the check is seen to work on the base, a missing program is the machine's fault and not the change's.
        if (!judgement)
            (0,_broken_js__WEBPACK_IMPORTED_MODULE_3__/* .assertStarted */ .qi)(execution);
        result.passed = exitCode === 0 || (judgement !== undefined && !judgement.errors);
        result.checks.push({ ...run, passed: result.passed });
        result.unverified.push(...(judgement?.unverified ?? []));
    }
    for (const name of _side_js__WEBPACK_IMPORTED_MODULE_5__/* .STATIC_CHECKS */ .J6) {
        const execution = await side.check(name);
        if (!execution)
            continue;
        await record(execution, { [name]: checks[name] }, async (base) => (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeStatic */ .u)(name, execution, await base.results(), { root, changes: await store.diff(baseCommit, tree) }));
        if (!result.passed)
            return result;
    }
    const suite = await side.test();
    const testChecks = { test: checks.test, "test-files": checks["test-files"] };
    if (suite)
        await record(suite, testChecks, (base) => (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeTests */ .n)(suite, base, { isFinal: true }));
    return result;
}


/***/ })

};
