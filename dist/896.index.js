export const id = 896;
export const ids = [896];
export const modules = {

/***/ 7515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runChecksInPlace: () => (/* binding */ runChecksInPlace)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6046);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4846);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9261);
/* harmony import */ var _broken_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8592);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3318);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8202);






/**
 * Runs the checks in the working tree as any CI step does, cheapest first, as far as the first that is at fault.
 * Throws an `EnvironmentError` for one that cannot start.
 */
async function runChecksInPlace(options) {
    const { checkout, store, baseCommit, checks, timeoutMs, cache, log } = options;
    const { root } = checkout;
    const tree = options.tree ?? (await checkout.git.text(["rev-parse", "HEAD^{tree}"]));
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
