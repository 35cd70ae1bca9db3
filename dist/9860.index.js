export const id = 9860;
export const ids = [9860];
export const modules = {

/***/ 81805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ withSpend),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   NN: () => (/* binding */ PAUSED),
/* harmony export */   il: () => (/* binding */ withHalt),
/* harmony export */   vz: () => (/* binding */ SPEND_OUTPUT)
/* harmony export */ });
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50161);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34902);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22819);
/* harmony import */ var _state_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39523);




const SPEND_OUTPUT = {
    spend: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`.",
};
const PAUSED = {
    isFailure: false,
    reason: "aidev is paused; remove `paused: true` from its config to go on.",
};
function spendOf({ store, run, config }) {
    const day = (0,_state_state_js__WEBPACK_IMPORTED_MODULE_1__/* .utcDay */ .dA)(Date.now());
    return {
        run: store.state.runs[run]?.spend ?? _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SPEND */ .hs,
        today: store.state.days[day] ?? _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SPEND */ .hs,
        total: store.state.total,
        caps: { ticket: config.caps.ticket, run: config.caps.run, day: config.caps.day },
        resetsAt: new Date(Date.parse(day) + 24 * 60 * 60_000).toISOString(),
    };
}
/** Completes the result of work that may have stopped early. */
function withHalt(halt, result) {
    return {
        ...result,
        ...(halt?.isFailure && { exitCode: 2, error: halt.reason }),
        json: { ...result.json, stopped: halt?.reason },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .document */ .Al)(result.report, halt && `**Stopped:** ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(halt.reason)}`),
    };
}
function withSpend(project, result) {
    const spend = spendOf(project);
    return {
        ...result,
        json: { ...result.json, spend },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .document */ .Al)(project.dryRun && "Dry run: nothing was filed, opened or written but the spend.", result.report, `This run: ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSpend */ .EJ)(spend.run)}. ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .describeDay */ .m3)(spend)}`),
        outputs: { ...result.outputs, spend },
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


/***/ }),

/***/ 9720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ie: () => (/* binding */ addTicket),
/* harmony export */   l: () => (/* binding */ takeIn),
/* harmony export */   lG: () => (/* binding */ vouchedBrief),
/* harmony export */   nv: () => (/* binding */ queueOf)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9304);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34902);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27218);





/** Someone cared enough to ask, so a person's ticket goes ahead of the audit's ordinary findings. */
const REQUESTED_PRIORITY = "P1";
const MAX_TITLE_LENGTH = 100;
const MAX_TASK_LENGTH = 60_000;
/** The tickets to work on, best first. A person's ticket whose label was taken off is not among them. */
function queueOf({ store }, requested) {
    const requestedIds = new Set(requested.map((ticket) => ticket.id));
    const rank = (record) => (record.saved ? -1 : _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .PRIORITIES */ .B.indexOf(record.priority));
    const now = Date.now();
    return Object.entries(store.state.tickets)
        .filter(([id, record]) => (0,_state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isClaimable */ .VR)(record, now) && (record.fingerprint || record.saved || requestedIds.has(id)))
        .sort(([, a], [, b]) => rank(a) - rank(b) || a.attempts - b.attempts)
        .map(([id]) => id);
}
/** The ticket's text if someone trusted vouches for it. Otherwise the ticket is told what is missing. */
async function vouchedBrief({ hosts, log }, id) {
    const vouching = await hosts.tracker.vouch(id);
    if (vouching.trusted)
        return vouching.brief;
    log.warn(`Ticket ${id} is left alone. ${vouching.reason}`);
    await hosts.tracker.ensureComment(id, "trust", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(vouching.reason));
    return undefined;
}
/** Queues those of the tickets that are new and vouched for, and gives their ids. */
async function takeIn(project, tickets) {
    const events = [];
    for (const { id, url } of tickets.filter((ticket) => !project.store.state.tickets[ticket.id])) {
        const brief = await vouchedBrief(project, id);
        if (brief)
            events.push({ type: "enqueue", ticket: id, details: { title: brief.title, url, priority: REQUESTED_PRIORITY } });
    }
    if (events.length > 0)
        await project.store.apply(events);
    return events.map((event) => event.ticket);
}
/** Files a ticket in the name of whoever runs aidev, and queues it. The same text always gives the same ticket. */
async function addTicket(project, text) {
    if (text.length > MAX_TASK_LENGTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`A ticket may hold ${MAX_TASK_LENGTH} characters; shorten it.`);
    const whole = text.replaceAll("\r\n", "\n").trim();
    const [firstLine = "", ...rest] = whole.split("\n");
    const [title, body] = firstLine.length <= MAX_TITLE_LENGTH
        ? [firstLine, rest.join("\n").trim()]
        : [`${firstLine.slice(0, MAX_TITLE_LENGTH).replace(/\s+\S*$/, "")}…`, whole];
    // The state must exist first: tickets without it mean that it was lost.
    await project.store.apply([]);
    const labels = [project.config.label];
    const ticket = await project.hosts.tracker.ensureTicket({ key: `task-${(0,_system_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(whole)}`, title, body, labels });
    await takeIn(project, [ticket]);
    return ticket;
}


/***/ }),

/***/ 3132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ closeFinished)
/* harmony export */ });
/* harmony import */ var _state_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39523);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);


/** Closes the tickets whose PR was merged or closed, and notes those that a person closed. Only recorded PRs are looked at. */
async function closeFinished(project, requested) {
    const { store, hosts, log } = project;
    const active = Object.entries(store.state.tickets).filter(([, record]) => !(0,_state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isClosed */ .Lx)(record) && !(0,_state_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isHeld */ .i7)(record.lease, Date.now()));
    const needsListing = active.some(([, record]) => record.fingerprint && !record.pullRequest);
    const listed = new Map([...requested, ...(needsListing ? await hosts.tracker.listFiled() : [])].map((it) => [it.id, it]));
    const closures = [];
    for (const [id, record] of active) {
        const status = record.pullRequest
            ? await closeByPullRequest(project, id, record.pullRequest.id)
            : await closedByHand(project, id, listed);
        if (!status)
            continue;
        log.info(`Ticket ${id} is ${status}.`);
        closures.push({ id, title: record.title, status });
    }
    if (closures.length > 0)
        await store.apply(closures.map(({ id, status }) => ({ type: "close", ticket: id, status })));
    return closures;
}
async function closeByPullRequest({ hosts }, ticket, pullRequest) {
    const state = (await hosts.forge.getPullRequest(pullRequest))?.state;
    if (state === "open")
        return undefined;
    const status = state === "merged" ? "done" : "dismissed";
    if (await hosts.tracker.get(ticket))
        await hosts.tracker.ensureStatus(ticket, status);
    return status;
}
async function closedByHand({ hosts }, id, listed) {
    const ticket = listed.get(id) ?? (await hosts.tracker.get(id));
    return ticket?.open ? undefined : "dismissed";
}


/***/ }),

/***/ 62418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ticketItem),
/* harmony export */   d: () => (/* binding */ findingItem)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);

function ticketItem({ id, title, url }) {
    return `${url ? `[${id}](${url})` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(title)}`;
}
function findingItem(id, { title, file, line }) {
    return `${ticketItem({ id, title })} (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${file}:${line}`)})`;
}


/***/ }),

/***/ 27218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Twelve hex digits that stand for the values. */
function digest(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 12);
}


/***/ })

};
