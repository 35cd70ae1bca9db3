export const id = 6319;
export const ids = [6319];
export const modules = {

/***/ 32139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ adoptFiled),
/* harmony export */   Om: () => (/* binding */ forgetOutdated),
/* harmony export */   _0: () => (/* binding */ findingsIn),
/* harmony export */   ns: () => (/* binding */ currentDossier),
/* harmony export */   sb: () => (/* binding */ fileFinding)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _code_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43375);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9304);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28586);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34902);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);






/** The fingerprints of the findings in one status, most urgent first. */
function findingsIn({ store }, status) {
    const urgency = ({ priority, severity }) => _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .PRIORITIES */ .B.indexOf(priority) * _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .o.length + _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .o.indexOf(severity);
    return Object.entries(store.state.findings)
        .filter(([, finding]) => finding.status === status)
        .sort(([, a], [, b]) => urgency(a) - urgency(b))
        .map(([fingerprint]) => fingerprint);
}
/** The finding at today's line. One whose code has gone while it waited is forgotten. */
async function currentDossier({ store, objects, base }, fingerprint) {
    const dossier = await _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findingFile */ .i8.read(store, fingerprint);
    if (!dossier)
        return undefined;
    const { file, line, quote } = dossier.finding;
    const place = await (0,_code_place_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(file, (await objects.readText(base.tree, file)) ?? "", line, quote);
    if (place)
        return { ...dossier, finding: { ...dossier.finding, line: place.line } };
    await store.apply([{ type: "forget", fingerprint }]);
    return undefined;
}
/**
 * Forgets the findings without a ticket whose line has changed. Do it before their files are read: the auditor is told
 * to leave known findings out, so a bug that outlived an edit of its line would be lost.
 */
async function forgetOutdated(project, hasChanged) {
    const unfiled = ["suspected", "confirmed", "inbox"].flatMap((status) => findingsIn(project, status));
    for (const fingerprint of unfiled) {
        const file = project.store.state.findings[fingerprint]?.file;
        if (file && hasChanged(file))
            await currentDossier(project, fingerprint);
    }
}
/** Links each waiting finding that already has a ticket, open or closed, so that it is neither tried nor filed again. */
async function adoptFiled(project) {
    for (const ticket of await project.hosts.tracker.listFiled()) {
        const record = ticket.key ? project.store.state.findings[ticket.key] : undefined;
        if (ticket.key && record && record.status !== "filed")
            await link(project, ticket.key, record, ticket);
    }
}
/** Files one confirmed finding, unless the run has filed `limit` tickets or another run is filing it. */
async function fileFinding(project, fingerprint, limit) {
    const dossier = await currentDossier(project, fingerprint);
    if (!dossier)
        return undefined;
    const { finding } = dossier;
    const refusal = await project.store.apply([
        { type: "intend-filing", fingerprint, holder: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), run: project.run, limit },
    ]);
    if (refusal)
        return refusal === "new-tickets" ? refusal : undefined;
    const ticket = await project.hosts.tracker.ensureTicket({
        key: fingerprint,
        title: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .plainTitle */ .D4)(finding.title),
        body: (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .findingBody */ .k)(dossier),
        labels: [`severity:${finding.severity}`, `priority:${finding.priority}`],
    });
    await link(project, fingerprint, finding, ticket);
    return ticket;
}
async function link({ store }, fingerprint, { title, priority }, { id, url, open }) {
    await store.apply([
        { type: "filed", fingerprint, ticket: id },
        ...(open ? [{ type: "enqueue", ticket: id, details: { title, url, priority, fingerprint } }] : []),
    ]);
}


/***/ }),

/***/ 43375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27218);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37267);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20050);



/** Part of a line is taken for a quote of it only from this length, on the very line cited or the only one that has it. */
const MIN_PARTIAL_QUOTE = 8;
const MAX_QUOTE_LENGTH = 400;
const squeeze = (code) => code.replace(/\s+/g, "");
/** Finds the quoted line nearest to `line`, since models miscount. Undefined when the file has no such line. */
async function locate(file, source, line, quote) {
    const lines = source.split("\n");
    const codes = lines.map(squeeze);
    const wanted = quote.split("\n").map(squeeze).find(Boolean);
    if (!wanted)
        return undefined;
    const cited = line - 1;
    const holders = wanted.length < MIN_PARTIAL_QUOTE ? [] : rowsWhere(codes, (code) => code.includes(wanted));
    const equals = rowsWhere(codes, (code) => code === wanted).sort((a, b) => Math.abs(a - cited) - Math.abs(b - cited));
    const row = holders.includes(cited) ? cited : holders.length === 1 ? holders[0] : equals[0];
    if (row === undefined)
        return undefined;
    const code = codes[row] ?? "";
    const twins = rowsWhere(codes, (other) => other === code).filter((other) => other <= row);
    const symbols = await enclosingSymbols(file, source, twins.map((other) => ({ row: other, column: lines[other]?.search(/\S/) ?? 0 })));
    const symbol = symbols.at(-1);
    const ordinal = symbols.filter((other) => other === symbol).length;
    const fingerprintIn = (name) => (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(name, symbol, code, ordinal);
    return {
        line: row + 1,
        quote: (lines[row] ?? "").trim().slice(0, MAX_QUOTE_LENGTH),
        fingerprint: fingerprintIn(file),
        fingerprintIn,
    };
}
function rowsWhere(codes, matches) {
    return codes.flatMap((code, row) => (matches(code) ? [row] : []));
}
/** For each position, the dotted names of the definitions around it. */
async function enclosingSymbols(file, source, positions) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(file);
    if (!language)
        return positions.map(() => "");
    return (0,_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .withSyntax */ .Y)(language, source, (root) => positions.map((position) => {
        const names = [];
        for (let node = root.descendantForPosition(position); node; node = node.parent) {
            if (language.definitions.includes(node.type))
                names.unshift(node.childForFieldName("name")?.text ?? "");
        }
        return names.join(".");
    }));
}


/***/ }),

/***/ 96319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2503);
/* harmony import */ var _audit_filing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32139);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _hosts_tickets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8577);
/* harmony import */ var _pipeline_questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70698);
/* harmony import */ var _pipeline_queue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9720);
/* harmony import */ var _project_incidents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74081);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28586);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(34902);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(22819);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67961);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(92950);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53819);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59165);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81805);















const UNFILED = ["inbox", "suspected", "confirmed", "dismissed"];
/** The options that go with one verb alone. */
const VERB_OF = { reason: "dismiss", kind: "add", text: "answer" };
/** Each gives the id of the ticket or finding to show afterwards. */
const VERBS = {
    add: async (project, body, { kind }) => (await (0,_pipeline_queue_js__WEBPACK_IMPORTED_MODULE_4__/* .addTicket */ .ie)(project, body, kind)).id,
    show: async (_project, id) => id,
    promote,
    dismiss,
    retry,
    answer,
};
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_10__/* .defineCommand */ .N)({
    summary: "Add, show or answer a ticket, promote a finding from the inbox, dismiss either, or give a ticket a fresh start.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_8__/* .projectOptions */ .Mh.extend({
        verb: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_11__/* ["enum"] */ .k5n(["add", "show", "promote", "dismiss", "retry", "answer"]), "What to do.", { positional: true }),
        subject: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP("is required").trim().min(1), "An id from `aidev status`; for `add`, the ticket's text, whose first line is its title.", { positional: true }),
        reason: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq, "With `dismiss`: what was wrong with the ticket's PR, for `learn`."),
        kind: _options_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOption */ .AO,
        text: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().trim().min(1).max(20_000).optional(), "For `answer`: the answer to the planner's questions."),
    }),
    async run(options, invocation) {
        for (const [name, verb] of Object.entries(VERB_OF)) {
            if (options[name] && options.verb !== verb) {
                throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${name} goes with ${verb} alone; leave it out.`);
            }
        }
        const project = await (0,_open_js__WEBPACK_IMPORTED_MODULE_7__/* .projectFor */ .J)(options, invocation);
        const subject = options.verb === "add" ? options.subject : options.subject.replace(/^#/, "");
        return (0,_results_js__WEBPACK_IMPORTED_MODULE_9__/* .withDryRunNotice */ .j8)(project, await show(project, await VERBS[options.verb](project, subject, options)));
    },
});
function lookUp({ store }, id) {
    const { tickets, findings } = store.state;
    if (Object.hasOwn(tickets, id))
        return { ticket: tickets[id] };
    if (Object.hasOwn(findings, id))
        return { finding: findings[id] };
    throw (0,_hosts_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .noSuchTicket */ .nj)(id);
}
async function promote(project, id) {
    lookUp(project, id);
    if (await project.store.apply([{ type: "triage", fingerprint: id, from: UNFILED, to: "confirmed" }])) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${id} already has a ticket; "aidev status" lists the inbox.`);
    }
    const ticket = await (0,_audit_filing_js__WEBPACK_IMPORTED_MODULE_0__/* .fileFinding */ .sb)(project, id, Number.POSITIVE_INFINITY);
    if (typeof ticket === "object")
        return ticket.id;
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${id} was not filed: its code has gone, or another run is filing it; see "aidev status".`);
}
async function dismiss(project, id, { reason }) {
    const { ticket, finding } = lookUp(project, id);
    if (finding?.ticket)
        return dismiss(project, finding.ticket, { reason });
    if (ticket?.status === "done")
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Ticket ${id} is done; there is nothing to dismiss.`);
    if (ticket) {
        if (reason)
            await (0,_project_incidents_js__WEBPACK_IMPORTED_MODULE_5__/* .noteRemarks */ .mL)(project, [(0,_project_incidents_js__WEBPACK_IMPORTED_MODULE_5__/* .givenRemark */ .Ot)(reason)], { kind: "closed", ticket: id });
        await project.hosts.tracker.ensureStatus(id, "dismissed");
        await project.store.apply([{ type: "close", ticket: id, status: "dismissed" }]);
        return id;
    }
    if (await project.store.apply([{ type: "triage", fingerprint: id, from: UNFILED, to: "dismissed" }])) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`A run is filing ${id}; dismiss its ticket in a moment.`);
    }
    return id;
}
async function retry(project, id) {
    if (!lookUp(project, id).ticket)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${id} is a finding, not a ticket; use "aidev ticket promote ${id}".`);
    if (await project.store.apply([{ type: "retry", ticket: id }])) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Ticket ${id} is being worked on or has an open PR; wait, or close the PR and run "aidev sync".`);
    }
    await project.hosts.tracker.ensureStatus(id, "queued");
    return id;
}
async function answer(project, id, { text: words }) {
    lookUp(project, id);
    if (!words)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Give the answer: aidev ticket answer ${id} --text "…".`);
    if (await (0,_pipeline_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .recordAnswer */ .W$)(project, id, words))
        return id;
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Ticket ${id} has no open question; see "aidev ticket show ${id}".`);
}
async function show(project, id) {
    const { store, hosts } = project;
    const { ticket, finding } = lookUp(project, id);
    const { title, status } = ticket ?? finding ?? {};
    const fingerprint = ticket ? ticket.fingerprint : id;
    const dossier = fingerprint ? await _state_side_files_js__WEBPACK_IMPORTED_MODULE_6__/* .findingFile */ .i8.read(store, fingerprint) : undefined;
    const vouching = dossier ? undefined : await hosts.tracker.vouch(id);
    const body = dossier
        ? (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_12__/* .findingBody */ .k)(dossier)
        : (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_13__/* .prose */ .CS)(vouching?.trusted ? vouching.brief.body : (vouching?.reason ?? ""));
    const comments = ticket ? await hosts.tracker.listComments(id) : [];
    const outcome = ticket?.pullRequest && (await _state_side_files_js__WEBPACK_IMPORTED_MODULE_6__/* .outcomeFile */ .BI.read(store, id));
    const pullRequestBody = outcome?.kind === "pull-request" ? outcome.body : undefined;
    return {
        exitCode: 0,
        json: { id, ...(ticket ?? finding), body, comments, pullRequestBody },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_13__/* .document */ .Al)(`## ${id}: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_13__/* .prose */ .CS)(title ?? "")}`, `Status: **${status}**${ticket ? `. Attempts: ${ticket.attempts}. Cost: ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_14__/* .describeSpend */ .EJ)(ticket.spend)}` : ""}.`, body, ...comments, pullRequestBody),
        outputs: {},
    };
}


/***/ }),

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

/***/ 90940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ patchBytes)
/* harmony export */ });
function patchBytes({ patch }) {
    return Buffer.from(patch, "base64");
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

/***/ 8577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   nj: () => (/* binding */ noSuchTicket),
/* harmony export */   vA: () => (/* binding */ isOpenStatus)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);

/** Whether `id` has the form of a ticket's or a PR's number. */
function isNumber(id) {
    return /^[1-9]\d{0,8}$/.test(id);
}
function isOpenStatus(status) {
    return status !== "done" && status !== "dismissed";
}
function hasLabel(labels, wanted) {
    return labels.some((label) => label.toLowerCase() === wanted.toLowerCase());
}
function noSuchTicket(id) {
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`There is no ticket ${JSON.stringify(id)}; \`aidev status\` lists the tickets.`);
}


/***/ }),

/***/ 70698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RY: () => (/* binding */ resumeAnswered),
/* harmony export */   W$: () => (/* binding */ recordAnswer),
/* harmony export */   qd: () => (/* binding */ openQuestions),
/* harmony export */   to: () => (/* binding */ answersTo)
/* harmony export */ });
/* harmony import */ var _report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16762);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67961);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27218);



/** The ticket waits until what trusted people have said on it differs from what the planner was shown. */
function openQuestions({ ticket, brief }, questions) {
    return {
        kind: "needs-human",
        reason: `The planner asks: ${questions.join(" ")}`,
        comment: (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .questionsComment */ .dx)(ticket, questions),
        awaits: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(brief.comments),
    };
}
/** The answers given with `aidev ticket answer`. They lie beside the state, which no outsider can write. */
async function answersTo({ store }, ticket) {
    return (await _state_side_files_js__WEBPACK_IMPORTED_MODULE_0__/* .answersFile */ .qr.read(store, ticket)) ?? [];
}
/** False when the ticket waits for no answer. */
async function recordAnswer(project, ticket, answer) {
    const files = answer ? _state_side_files_js__WEBPACK_IMPORTED_MODULE_0__/* .answersFile */ .qr.write(ticket, [...(await answersTo(project, ticket)), answer]) : undefined;
    if (await project.store.apply([{ type: "answer", ticket }], files))
        return false;
    await project.hosts.tracker.ensureStatus(ticket, "queued");
    return true;
}
/** Queues again those of the tickets whose questions someone trusted has answered, and gives their ids. */
async function resumeAnswered(project, tickets) {
    const resumed = [];
    for (const id of tickets) {
        const awaits = project.store.state.tickets[id]?.awaits;
        const vouching = awaits ? await project.hosts.tracker.vouch(id) : undefined;
        if (!vouching?.trusted || vouching.brief.comments.length === 0)
            continue;
        const said = [...vouching.brief.comments, ...(await answersTo(project, id))];
        if ((0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(said) !== awaits && (await recordAnswer(project, id)))
            resumed.push(id);
    }
    return resumed;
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
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9304);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27218);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70698);






/** Someone cared enough to ask, so a person's ticket goes ahead of the audit's ordinary findings. */
const REQUESTED_PRIORITY = "P1";
const MAX_TITLE_LENGTH = 100;
const MAX_TASK_LENGTH = 60_000;
/** The tickets to work on, best first. A person's ticket whose label was taken off is not among them. */
function queueOf({ store }, requested) {
    const requestedIds = new Set(requested.map((ticket) => ticket.id));
    const rank = (record) => (record.saved ? -1 : _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITIES */ .B.indexOf(record.priority));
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
    await hosts.tracker.ensureComment(id, "trust", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(vouching.reason));
    return undefined;
}
/** Queues those of the tickets that are new and vouched for, or newly answered, and gives their ids. */
async function takeIn(project, tickets) {
    const events = [];
    for (const { id, url } of tickets.filter((ticket) => !project.store.state.tickets[ticket.id])) {
        const brief = await vouchedBrief(project, id);
        if (brief)
            events.push({ type: "enqueue", ticket: id, details: { title: brief.title, url, priority: REQUESTED_PRIORITY } });
    }
    if (events.length > 0)
        await project.store.apply(events);
    const ids = tickets.map(({ id }) => id);
    return [...events.map((event) => event.ticket), ...(await (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .resumeAnswered */ .RY)(project, ids))];
}
/** Files a ticket in the name of whoever runs aidev, and queues it. The same text always gives the same ticket. */
async function addTicket(project, text, kind = "fix") {
    if (text.length > MAX_TASK_LENGTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`A ticket may hold ${MAX_TASK_LENGTH} characters; shorten it.`);
    const whole = text.replaceAll("\r\n", "\n").trim();
    const [firstLine = "", ...rest] = whole.split("\n");
    const [title, body] = firstLine.length <= MAX_TITLE_LENGTH
        ? [firstLine, rest.join("\n").trim()]
        : [`${firstLine.slice(0, MAX_TITLE_LENGTH).replace(/\s+\S*$/, "")}…`, whole];
    // The state must exist first: tickets without it mean that it was lost.
    await project.store.apply([]);
    const marks = kind === "fix" ? [] : project.config.kinds[kind].slice(0, 1);
    const labels = [project.config.label, ...marks];
    const ticket = await project.hosts.tracker.ensureTicket({
        key: `task-${(0,_system_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(whole, ...marks)}`,
        title,
        body,
        labels,
    });
    await takeIn(project, [ticket]);
    return ticket;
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

/***/ 28586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ findingBody)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


/** The body of a finding's ticket. */
function findingBody({ finding, reproduction, doubt, noticedIn }) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${finding.file}:${finding.line}`)} · severity **${finding.severity}** · priority **${finding.priority}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(finding.quote), "### Failure scenario", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.scenario), "### Reproduction", reproduction
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("aidev saw this test fail twice. It travels with the ticket.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)((reproduction.red.tests.length > 0 ? reproduction.red.tests : reproduction.red.testFiles).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)("The failing run", reproduction.red.run))
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("No test has reproduced it.", doubt && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(doubt)), noticedIn && `Noticed during the work on ticket #${noticedIn}.`);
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

/***/ 67961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ outcomeFile),
/* harmony export */   Id: () => (/* binding */ stagesFile),
/* harmony export */   UF: () => (/* binding */ SideFile),
/* harmony export */   _i: () => (/* binding */ candidateFile),
/* harmony export */   cn: () => (/* binding */ lessonsFile),
/* harmony export */   i8: () => (/* binding */ findingFile),
/* harmony export */   iJ: () => (/* binding */ resultCache),
/* harmony export */   qr: () => (/* binding */ answersFile),
/* harmony export */   rx: () => (/* binding */ incidentFile)
/* harmony export */ });
/** A kind of JSON file beside the state, one for each id. */
class SideFile {
    nameOf;
    constructor(nameOf) {
        this.nameOf = nameOf;
    }
    async read(store, id) {
        const text = await store.read(this.nameOf(id));
        return text === undefined ? undefined : JSON.parse(text);
    }
    /** For `StateStore.apply`. */
    write(id, value) {
        return { [this.nameOf(id)]: `${JSON.stringify(value, null, 1)}\n` };
    }
    delete(id) {
        return { [this.nameOf(id)]: null };
    }
}
const findingFile = new SideFile((fingerprint) => `findings/${fingerprint}.json`);
const candidateFile = new SideFile((ticket) => `tickets/${ticket}/candidate.json`);
const stagesFile = new SideFile((ticket) => `tickets/${ticket}/stages.json`);
const answersFile = new SideFile((ticket) => `tickets/${ticket}/answers.json`);
const outcomeFile = new SideFile((ticket) => `tickets/${ticket}/outcome.json`);
const incidentFile = new SideFile((id) => `incidents/${id}.json`);
const lessonsFile = new SideFile(() => "lessons.json");
/** Sixteen slots, chosen by the key's first digit, so old results give way with no pruning. */
const resultFile = new SideFile((key) => `results/${key[0]}.json`);
function resultCache(store) {
    return {
        async get(key) {
            const slot = await resultFile.read(store, key);
            return slot?.key === key ? slot.value : undefined;
        },
        async set(key, value) {
            await store.apply([], resultFile.write(key, { key, value }));
        },
    };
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
