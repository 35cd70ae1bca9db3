export const id = 5317;
export const ids = [5317];
export const modules = {

/***/ 19893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ remarksText),
/* harmony export */   P: () => (/* binding */ REVISION_LABEL)
/* harmony export */ });
/** The label that asks aidev to revise one of its PRs. */
const REVISION_LABEL = "needs-revision";
function remarksText(remarks) {
    const place = ({ kind, thread }) => thread ? `On ${thread.path}${thread.line ? `:${thread.line}` : ""}: ` : kind === "check" ? "A check fails: " : "";
    return remarks.map((remark, index) => `Remark ${index + 1}. ${place(remark)}${remark.text}`).join("\n\n");
}


/***/ }),

/***/ 7298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ redact)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64600);
/* harmony import */ var _difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18679);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97549);



const PRIVATE_KEY_BLOCK = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END[^\n]*|$)/g;
const REDACTED = "[redacted]";
/** Free text without what the `secret` rule would take for a credential. */
function redact(text) {
    const source = new _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SourceFile */ .sC("text", text.replace(PRIVATE_KEY_BLOCK, REDACTED));
    const values = Array.from((0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialsIn */ .W)(source, (0,_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(source.text)), ({ value }) => value);
    return values.reduce((rest, value) => rest.replaceAll(value, REDACTED), source.text);
}


/***/ }),

/***/ 74081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ isConfidential),
/* harmony export */   Je: () => (/* binding */ noteDiscussion),
/* harmony export */   Ot: () => (/* binding */ givenRemark),
/* harmony export */   Xc: () => (/* binding */ noteIncident),
/* harmony export */   mL: () => (/* binding */ noteRemarks),
/* harmony export */   oW: () => (/* binding */ patchText)
/* harmony export */ });
/* harmony import */ var _domain_review_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19893);
/* harmony import */ var _domain_work_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90940);
/* harmony import */ var _gate_rules_secret_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7298);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _state_learning_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78659);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27218);







const MAX_TEXT_LENGTH = 8000;
const MAX_PATCH_LENGTH = 60_000;
const SECURITY_WORDS = /vulnerab|exploit|attack|malicious|insecure|securit|unauthori[sz]ed|unauthenticated|unsanitis|unsanitiz|privilege|traversal|spoof|forger|(sql|command|shell|code|header|template|prompt|log)[ -]inject|cross-site|auth\w* bypass|bypass\w* (the )?auth|open redirect|denial of service|\b(xss|csrf|ssrf|xxe|rce|idor|redos|cve-\d+|cwe-\d+)\b/i;
/** Whether text must stay out of this repository's state, which anyone may read. Errs towards yes. */
function isConfidential({ isPublic }, text) {
    return isPublic && SECURITY_WORDS.test(text);
}
function patchText(change) {
    return new TextDecoder().decode((0,_domain_work_js__WEBPACK_IMPORTED_MODULE_4__/* .patchBytes */ .i)(change));
}
/** Keeps a mistake for `learn`, at no cost in tokens. */
async function noteIncident(project, incident, remarks = []) {
    const { store, log } = project;
    const { kind, ticket, text } = incident;
    if (isConfidential(project, `${store.state.tickets[ticket]?.title}\n${text}`)) {
        log.info(`Ticket ${ticket} may concern security, so nothing of it is kept for lessons.`);
        return;
    }
    const isFit = (change) => {
        const patch = change && change.patch.length <= MAX_PATCH_LENGTH ? patchText(change) : "";
        return patch !== "" && (0,_gate_rules_secret_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(patch) === patch && !isConfidential(project, patch);
    };
    const kept = {
        ...incident,
        text: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_gate_rules_secret_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E)(text), MAX_TEXT_LENGTH),
        failing: incident.failing.filter(isFit),
        corrected: isFit(incident.corrected) ? incident.corrected : undefined,
    };
    const id = (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(kind, ticket, text);
    const others = store.state.learning?.incidents.filter((it) => it.id !== id) ?? [];
    const displaced = others.slice(0, 1 - _state_learning_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_INCIDENTS */ .d).map((it) => _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .incidentFile */ .rx.delete(it.id));
    await store.apply([{ type: "note", incident: id, ticket, remarks }], Object.assign(_state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .incidentFile */ .rx.write(id, kept), ...displaced));
}
/** The words of whoever runs aidev. */
function givenRemark(words) {
    const text = words.replaceAll("\r\n", "\n");
    return { id: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(text), kind: "requested-changes", text };
}
/** Notes what people said against the ticket's PR, as aidev last left it. What a check prints is nobody's word. */
async function noteRemarks(project, remarks, incident) {
    const said = remarks.filter(({ kind }) => kind !== "check");
    if (said.length === 0)
        return;
    const outcome = await _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .outcomeFile */ .BI.read(project.store, incident.ticket);
    const failing = outcome?.kind === "pull-request" ? [outcome.change] : [];
    await noteIncident(project, { ...incident, failing, text: (0,_domain_review_js__WEBPACK_IMPORTED_MODULE_6__/* .remarksText */ .F)(said) }, said.map(({ id }) => id));
}
/** Notes why a PR was closed, or the changes that a review asks for and no revision has made. Silence teaches nothing. */
async function noteDiscussion(project, ticket, { id, state }) {
    const { noted = [], revisions } = project.store.state.tickets[ticket] ?? {};
    const known = new Set([...noted, ...(revisions?.answered ?? [])]);
    const remarks = ((await project.hosts.forge.reviews?.remarks(id)) ?? []).filter((it) => !known.has(it.id));
    if (state === "closed" || remarks.some(({ asksForChanges }) => asksForChanges))
        await noteRemarks(project, remarks, { kind: state === "closed" ? "closed" : "review", ticket });
}


/***/ }),

/***/ 7002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ metered)
/* harmony export */ });
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50161);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4564);


/** Runs one task on a budget of its own, and settles it however the task ends. */
async function metered(workshop, task) {
    const meter = workshop.meter();
    const refusal = await meter.openWith();
    if (refusal)
        throw new _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .CapReached */ .BP(refusal === "day" ? "day" : "run");
    const settle = () => workshop.project.store.apply([meter.settlement()]);
    try {
        return await (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_1__/* .savingOnShutdown */ .s)(settle, () => task(meter));
    }
    finally {
        await settle();
    }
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


/***/ })

};
