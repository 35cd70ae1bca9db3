export const id = 1013;
export const ids = [1013];
export const modules = {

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

/***/ 31013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveChecks: () => (/* binding */ resolveChecks)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92712);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98353);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44086);



/** Of several stacks, the one with the most tests, or failing that the most code. */
function mainStack(stacks, project) {
    const own = project.files.filter((file) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isGeneratedPath */ .$n)(file));
    const weighed = stacks.map((stack) => {
        const sources = own.filter((file) => stack.sources.test(file));
        return { stack, sources: sources.length, tests: sources.filter(_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ).length };
    });
    return weighed.sort((a, b) => b.tests - a.tests || b.sources - a.sources)[0]?.stack;
}
async function makeChecks(project) {
    const makefile = (await project.read(["GNUmakefile", "makefile", "Makefile"])).find(Boolean) ?? "";
    const targets = [...makefile.matchAll(/^(\w[\w .-]*):(?!:?=)/gm)].flatMap(([, names = ""]) => names.split(" "));
    const make = (...names) => {
        const target = names.find((name) => targets.includes(name));
        return target && `make ${target}`;
    };
    const mayRewrite = /--(fix|write)\b|fmt -w\b/.test(makefile);
    return {
        lint: mayRewrite ? undefined : make("lint"),
        types: make("typecheck"),
        test: make("test", "tests", "check"),
    };
}
async function detect(project, installed) {
    const declared = _stacks_js__WEBPACK_IMPORTED_MODULE_1__/* .STACKS */ .I.filter(({ manifests }) => manifests.some((file) => project.has(file)));
    const bare = _stacks_js__WEBPACK_IMPORTED_MODULE_1__/* .STACKS */ .I.filter(({ runsBare, sources }) => runsBare && project.files.some((file) => sources.test(file)));
    const stack = mainStack(declared, project);
    // A stack's own runner comes before make, whose recipes often install or download, and cannot run single files.
    if (stack && project.files.some((file) => stack.sources.test(file)))
        return stack.detect(project, installed);
    const made = await makeChecks(project);
    return made.test ? made : ((await (stack ?? mainStack(bare, project))?.detect(project, installed)) ?? made);
}
/** The repository's checks. A configured `test` turns detection off; otherwise it fills the keys that are absent. */
async function resolveChecks({ store, tree, checkout, configured }) {
    if (configured?.test)
        return configured;
    const detected = await detect(await _project_js__WEBPACK_IMPORTED_MODULE_0__.Project.open(store, tree), new _project_js__WEBPACK_IMPORTED_MODULE_0__.Installed(checkout.root));
    return Object.fromEntries([...Object.entries(detected), ...Object.entries(configured ?? {})].filter(([, command]) => command));
}


/***/ })

};
