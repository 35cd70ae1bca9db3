export const id = 9897;
export const ids = [9897];
export const modules = {

/***/ 9897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _domain_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59297);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22819);
/* harmony import */ var _report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16762);
/* harmony import */ var _report_tickets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62418);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92950);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53819);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59165);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81805);









const MAX_SHOWN = 20;
/** A finding with no ticket is listed under its fingerprint. */
const FINDING_STATUS = {
    inbox: "inbox",
    suspected: "waiting",
    confirmed: "waiting",
};
/** What needs a person comes first. */
const ORDER = [
    ...new Set(["needs-human", "blocked", "inbox", "in-review", "working", "queued", "waiting", ..._domain_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .TICKET_STATUSES */ .Q]),
];
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .defineCommand */ .N)({
    summary: "Show the tickets, the inbox and the spend.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_1__/* .projectOptions */ .Mh.omit({ "dry-run": true }),
    async run(options, invocation) {
        const project = await (0,_open_js__WEBPACK_IMPORTED_MODULE_0__/* .projectFor */ .J)(options, invocation);
        const { state } = project.store;
        const tickets = rowsOf(state);
        const spend = (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .spendOf */ .Ii)(project);
        const auditedFiles = Object.keys(state.coverage).length;
        return {
            exitCode: 0,
            json: { tickets, spend, auditedFiles, paused: project.config.paused },
            report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .document */ .Al)(project.config.paused && "aidev is **paused**.", tickets.length === 0 && "There are no tickets yet.", ...ORDER.map((status) => section(status, tickets.filter((ticket) => ticket.status === status))), `${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(auditedFiles, "file")} audited. In all: ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .describeSpend */ .EJ)(spend.total)}.`, (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_6__/* .describeDay */ .m3)(spend)),
            outputs: {},
        };
    },
});
function rowsOf({ tickets, findings }) {
    return [
        ...Object.entries(tickets).map(([id, { status, title, url, priority, attempts, spend, pullRequest }]) => ({
            id,
            status,
            title,
            url,
            priority,
            attempts,
            spend,
            pullRequest,
        })),
        ...Object.entries(findings).flatMap(([id, { title, priority, file, line, ...finding }]) => {
            const status = FINDING_STATUS[finding.status];
            return status ? [{ id, status, title, priority, file, line }] : [];
        }),
    ];
}
function section(status, rows) {
    const items = rows
        .slice(-MAX_SHOWN)
        .map((row) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_7__/* .ticketItem */ .I)(row)}${row.pullRequest ? `, in ${(0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_8__/* .pullRequestLink */ .Zl)(row.pullRequest)}` : ""}`);
    const count = rows.length > MAX_SHOWN ? `the last ${MAX_SHOWN} of ${rows.length}` : rows.length;
    return rows.length > 0 && `### ${status} (${count})\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(items)}`;
}


/***/ }),

/***/ 16762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ MAX_LOG_LENGTH),
/* harmony export */   CO: () => (/* binding */ unopenedComment),
/* harmony export */   GI: () => (/* binding */ blockedComment),
/* harmony export */   Gs: () => (/* binding */ pullRequestComment),
/* harmony export */   Zl: () => (/* binding */ pullRequestLink),
/* harmony export */   dx: () => (/* binding */ questionsComment),
/* harmony export */   e: () => (/* binding */ needsHumanComment)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


// Together these stay under a comment's 65,536 characters.
const MAX_PATCH_LENGTH = 36_000;
const MAX_LOG_LENGTH = 12_000;
function foldedPatch(patch) {
    return patch && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)("The patch, which was not pushed", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(patch, MAX_PATCH_LENGTH), "diff"));
}
function blockedComment(facts) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Blocked: a human must make this change", facts.reason, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(facts.problems.map(_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .problemItem */ .Dk)), facts.sql &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`ticket-${facts.ticket}.sql`)}, for review. aidev has not run it.`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(facts.sql, MAX_LOG_LENGTH), "sql")), foldedPatch(facts.patch));
}
function needsHumanComment(facts) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### This needs a human", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(facts.reason), facts.log && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(facts.log, MAX_LOG_LENGTH)), foldedPatch(facts.patch), `No code was pushed. To have aidev start afresh, run ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`aidev ticket retry ${facts.ticket}`)}.`);
}
function questionsComment(ticket, questions) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### The planner has a question", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(questions.map((question) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(question, MAX_LOG_LENGTH)))), `Answer in a comment, if you have write access, or with ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`aidev ticket answer ${ticket} --text "…"`)}. The next run then goes on from here.`);
}
function pullRequestLink({ id, url, branch }) {
    return url ? `[PR ${id}](${url})` : `the branch ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)}`;
}
function pullRequestComment(pullRequest) {
    return pullRequest.draft
        ? `A draft that needs a human is in ${pullRequestLink(pullRequest)}.`
        : `The fix and its evidence are ready for review in ${pullRequestLink(pullRequest)}.`;
}
function unopenedComment(branch, reason, url) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### The fix is pushed, but aidev may not open its PR", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(reason), `[Open the PR](${url}) from ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)}, or change that setting: the next run then opens it at no cost.`);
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


/***/ })

};
