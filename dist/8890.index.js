export const id = 8890;
export const ids = [8890];
export const modules = {

/***/ 8890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34902);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38736);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92950);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59165);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6753);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81805);
/* harmony import */ var _sync_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99860);
/* harmony import */ var _workshop_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69966);








const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .defineCommand */ .N)({
    summary: "The main job in one step: sync, audit, then resolve.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .modelOptions */ .Og,
    outputs: { complete: _audit_js__WEBPACK_IMPORTED_MODULE_0__.AUDIT_OUTPUTS.complete, filed: _audit_js__WEBPACK_IMPORTED_MODULE_0__.AUDIT_OUTPUTS.filed, ..._resolve_js__WEBPACK_IMPORTED_MODULE_2__.RESOLVE_OUTPUTS, ..._results_js__WEBPACK_IMPORTED_MODULE_3__/* .SPEND_OUTPUT */ .vz },
    async run(options, invocation) {
        const workshop = await (0,_workshop_js__WEBPACK_IMPORTED_MODULE_5__/* .workshopFor */ .x)(options, invocation);
        return (0,_results_js__WEBPACK_IMPORTED_MODULE_3__/* .withSpend */ .HE)(workshop.project, await runAll(workshop));
    },
});
async function runAll(workshop) {
    const sync = await (0,_sync_js__WEBPACK_IMPORTED_MODULE_4__.runSync)(workshop.project);
    const audit = await (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__.runAudit)(workshop);
    // What broke the audit, be it the provider or the environment, would break the fixes too.
    const resolve = audit.error ? undefined : await (0,_resolve_js__WEBPACK_IMPORTED_MODULE_2__.runResolve)(workshop);
    const { complete, filed } = audit.outputs;
    return {
        exitCode: (resolve ?? audit).exitCode,
        error: (resolve ?? audit).error,
        json: { sync: sync.json, audit: audit.json, resolve: resolve?.json },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .document */ .Al)(sync.report, audit.report, resolve?.report),
        outputs: { complete, filed, ...(resolve?.outputs ?? { tickets: [], "pull-requests": [] }) },
    };
}


/***/ }),

/***/ 99860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command),
/* harmony export */   runSync: () => (/* binding */ runSync)
/* harmony export */ });
/* harmony import */ var _pipeline_queue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9720);
/* harmony import */ var _pipeline_sync_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3132);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34902);
/* harmony import */ var _report_tickets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62418);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92950);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53819);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59165);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81805);








const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .defineCommand */ .N)({
    summary: "Close the tickets whose aidev PR was merged or closed, and queue the labelled ones.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_3__/* .projectOptions */ .Mh.extend({
        "start-over": (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, "Begin a new state although the old one is gone. Past spend and attempts are forgotten."),
    }),
    outputs: {
        closed: "The ids of the tickets that were closed, as JSON.",
        queued: "The ids of those newly queued, as JSON.",
    },
    async run(options, invocation) {
        const project = await (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .projectFor */ .J)(options, invocation);
        if (options["start-over"])
            await project.store.apply([]);
        return runSync(project);
    },
});
async function runSync(project) {
    const { paused } = project.config;
    const requested = paused ? [] : await project.hosts.tracker.listRequested();
    const closed = paused ? [] : await (0,_pipeline_sync_js__WEBPACK_IMPORTED_MODULE_1__/* .closeFinished */ .b)(project, requested);
    const queued = await (0,_pipeline_queue_js__WEBPACK_IMPORTED_MODULE_0__/* .takeIn */ .l)(project, requested);
    const items = [
        ...closed.map((closure) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_6__/* .ticketItem */ .I)(closure)}: **${closure.status}**`),
        ...requested.filter(({ id }) => queued.includes(id)).map((ticket) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_6__/* .ticketItem */ .I)(ticket)}: **queued**`),
    ];
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .withHalt */ .il)(paused ? _results_js__WEBPACK_IMPORTED_MODULE_4__/* .PAUSED */ .NN : undefined, {
        exitCode: 0,
        json: { closed, queued },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .document */ .Al)("## Sync", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .bullets */ .e5)(items) || "Nothing changed."),
        outputs: { closed: closed.map(({ id }) => id), queued },
    });
}


/***/ })

};
