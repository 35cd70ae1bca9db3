export const id = 1013;
export const ids = [1013];
export const modules = {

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
