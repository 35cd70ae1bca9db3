export const id = 9872;
export const ids = [9872];
export const modules = {

/***/ 59872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RESOLVE_OUTPUTS: () => (/* binding */ RESOLVE_OUTPUTS),
  command: () => (/* binding */ resolve_command),
  runResolve: () => (/* binding */ runResolve)
});

// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/hosts/tickets.js
var tickets = __webpack_require__(8577);
// EXTERNAL MODULE: ./build/pipeline/queue.js
var queue = __webpack_require__(9720);
// EXTERNAL MODULE: ./build/domain/log.js
var domain_log = __webpack_require__(22927);
// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/project/brief.js
var project_brief = __webpack_require__(24206);
// EXTERNAL MODULE: ./build/project/workers.js
var workers = __webpack_require__(46905);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/state/ticket-transitions.js
var ticket_transitions = __webpack_require__(41009);
// EXTERNAL MODULE: ./build/pipeline/deliver.js
var deliver = __webpack_require__(47910);
;// CONCATENATED MODULE: ./build/pipeline/kind.js

/** Where several apply, the one with the stricter proof wins. */
const PRECEDENCE = ["fix", "feature", "docs"];
/** The pipeline that a person's ticket asks for, by its labels and its type. */
function kindOf({ labels = [] }, config) {
    return PRECEDENCE.find((kind) => config.kinds[kind].some((label) => (0,tickets/* hasLabel */.RX)(labels, label))) ?? "fix";
}

// EXTERNAL MODULE: ./build/pipeline/lease.js
var pipeline_lease = __webpack_require__(41253);
// EXTERNAL MODULE: ./build/pipeline/outcomes.js
var outcomes = __webpack_require__(73826);
// EXTERNAL MODULE: ./build/pipeline/pipeline.js + 19 modules
var pipeline = __webpack_require__(77147);
// EXTERNAL MODULE: ./build/pipeline/questions.js
var questions = __webpack_require__(70698);
;// CONCATENATED MODULE: ./build/pipeline/resolve.js













const MAX_BRIEF_LENGTH = 100_000;
async function resolveTickets(workshop, ids) {
    const { log } = workshop.project;
    const resolutions = [];
    const halt = await (0,workers/* workThrough */.H)(ids, workshop.workers, async (id) => {
        try {
            const resolution = await resolveTicket(workshop, id);
            if (resolution)
                resolutions.push(resolution);
        }
        catch (error) {
            if (!(error instanceof pipeline_lease/* LeaseLost */.V))
                throw error;
            log.warn(`Ticket ${id}: ${error.message}`);
        }
    });
    return { resolutions: resolutions.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), halt };
}
/** Undefined when the ticket is not ours to work on now. */
async function resolveTicket(workshop, id) {
    const { project } = workshop;
    const record = project.store.state.tickets[id];
    const ticket = record && (0,ticket_transitions/* isClaimable */.VR)(record, Date.now()) ? await project.hosts.tracker.get(id) : undefined;
    if (!record || !ticket?.open)
        return undefined;
    const lease = new pipeline_lease/* Lease */.n(workshop, id);
    const conclude = (produce) => lease.during(async () => {
        const outcome = await produce();
        await lease.saveOutcome(outcome);
        const delivery = await (0,deliver/* deliver */.c)(project, id, outcome);
        await lease.finish(delivery);
        project.log.info(`[${id}] Now ${delivery.status}.`);
        return { ...delivery, id, outcome, cost: lease.cost };
    });
    const concludeForFree = async (outcome) => (await lease.claimForDelivery()) ? undefined : conclude(async () => outcome);
    const saved = record.saved === "outcome" && (await side_files/* outcomeFile */.BI.read(project.store, id));
    if (saved)
        return concludeForFree(saved);
    const dossier = record.fingerprint ? await side_files/* findingFile */.i8.read(project.store, record.fingerprint) : undefined;
    const brief = await briefFor(project, id, dossier);
    if (!brief)
        return undefined;
    if (JSON.stringify(brief).length > MAX_BRIEF_LENGTH) {
        return concludeForFree((0,outcomes/* needsHuman */.tv)(id, `The ticket and its comments are over ${MAX_BRIEF_LENGTH} characters; shorten them.`));
    }
    await workshop.tools();
    const refusal = await lease.claimForAttempt();
    const kind = dossier ? "fix" : kindOf(ticket, project.config);
    if (!refusal)
        return conclude(() => attempt(workshop, { id, kind, brief, dossier, lease }));
    const reason = whyForHumans(project, refusal);
    return reason ? concludeForFree((0,outcomes/* needsHuman */.tv)(id, reason)) : undefined;
}
/** An audit ticket's text comes from the state, which no outsider can edit. */
async function briefFor(project, id, dossier) {
    const vouching = dossier && (await project.hosts.tracker.vouch(id));
    const brief = dossier
        ? { ...(0,project_brief/* briefOf */.G)(dossier.finding), comments: vouching?.trusted ? vouching.brief.comments : [] }
        : await (0,queue/* vouchedBrief */.lG)(project, id);
    return brief && { ...brief, comments: [...brief.comments, ...(await (0,questions/* answersTo */.to)(project, id))] };
}
/** Why a ticket that could not be claimed goes to a human. Throws when it only has to wait. */
function whyForHumans({ config }, refusal) {
    if (refusal === "attempts")
        return `None of its ${config.caps.attempts} attempts came to an end; see the runs' logs.`;
    if (refusal === "ticket")
        return new spend/* CapReached */.BP(refusal).message;
    if (refusal === "run" || refusal === "day")
        throw new spend/* CapReached */.BP(refusal);
    if (refusal === "open-prs") {
        throw new workers/* LimitReached */.a(`aidev has reached its ${config.caps["open-prs"]} open PRs; merge or close one, or raise caps.open-prs.`);
    }
    return undefined;
}
async function attempt(workshop, { id, kind, brief, dossier, lease }) {
    const { store, base } = workshop.project;
    const log = (0,domain_log/* prefixed */.g)(workshop.project.log, `[${id}]`);
    log.info(`Working on: ${brief.title}`);
    const test = dossier?.reproduction;
    const testTree = test && (await workshop.restore(test.change));
    if (test && testTree && test.change.base !== base.commit) {
        const again = await (await workshop.tools()).prover.reproduce(testTree);
        if (!again.red)
            return (0,outcomes/* needsHuman */.tv)(id, "Its test no longer reproduces it. If the bug is fixed, close the ticket.", {
                log: again.reason,
            });
    }
    const reproduction = test && testTree ? { ...test, tree: testTree } : undefined;
    const candidate = store.state.tickets[id]?.saved === "candidate" ? await side_files/* candidateFile */._i.read(store, id) : undefined;
    const candidateTree = candidate && (await workshop.restore(candidate.change));
    const resumed = candidate && candidateTree ? { ...candidate, tree: candidateTree } : undefined;
    return (0,pipeline/* runPipeline */.a)({ workshop, ticket: id, kind, brief, finding: dossier?.finding, reproduction, lease, log }, resumed);
}

// EXTERNAL MODULE: ./build/pipeline/sync.js
var sync = __webpack_require__(3132);
// EXTERNAL MODULE: ./build/project/holders.js
var holders = __webpack_require__(23709);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/spend.js
var report_spend = __webpack_require__(22819);
// EXTERNAL MODULE: ./build/report/ticket-comments.js
var ticket_comments = __webpack_require__(16762);
// EXTERNAL MODULE: ./build/report/tickets.js
var report_tickets = __webpack_require__(62418);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/state/state.js
var state = __webpack_require__(39523);
;// CONCATENATED MODULE: ./build/commands/idle.js





/** Why a run did nothing about a ticket, and what a person can do. Markdown. */
function whyIdle(id, record) {
    const now = Date.now();
    if (!record)
        return "Nobody with write access has vouched for it; see the comment on it.";
    if (record.lease && (0,state/* isHeld */.i7)(record.lease, now)) {
        return `Another run holds it. If that run has died, it is free at ${new Date(record.lease.expires).toISOString()}.`;
    }
    if ((0,ticket_transitions/* isClaimable */.VR)(record, now))
        return "Not worked on in this run.";
    if (record.pullRequest && record.status !== "done")
        return `It already has ${(0,ticket_comments/* pullRequestLink */.Zl)(record.pullRequest)}.`;
    return `aidev has finished with it. For a fresh start, run ${(0,markdown/* code */.aY)(`aidev ticket retry ${id}`)}.`;
}
/** The tickets that are missing from the queue because other runs hold them. */
function heldElsewhere({ store }) {
    const items = Object.entries(store.state.tickets)
        .filter(([, { status, lease }]) => status === "working" && (0,state/* isHeld */.i7)(lease, Date.now()))
        .map(([id, record]) => `${(0,report_tickets/* ticketItem */.I)({ ...record, id })}: ${whyIdle(id, record)}`);
    return items.length > 0 && (0,markdown/* document */.Al)("### Under way", (0,markdown/* bullets */.e5)(items));
}

// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/results.js
var results = __webpack_require__(81805);
// EXTERNAL MODULE: ./build/commands/workshop.js
var commands_workshop = __webpack_require__(69966);
;// CONCATENATED MODULE: ./build/commands/resolve.js















const RESOLVE_OUTPUTS = {
    tickets: "JSON: the `id` and `status` of each ticket that was up for work.",
    "pull-requests": "JSON: the `id`, `branch`, `url` and `draft` of each PR opened.",
};
const resolve_command = (0,command/* defineCommand */.N)({
    summary: "Take tickets to pull requests that carry their own proof.",
    options: options/* modelOptions */.Og.extend({
        ticket: (0,options/* option */.uK)(options/* text */.Qq, "The ticket to work on. Without this or `task`, the queue is worked through from the top."),
        task: (0,options/* option */.uK)(options/* text */.Qq, "A bug or a request in your own words. It is filed as a ticket and then worked on."),
        kind: options/* kindOption */.AO,
    }),
    outputs: { ...RESOLVE_OUTPUTS, ...results/* SPEND_OUTPUT */.vz },
    async run(options, invocation) {
        if (options.ticket && options.task)
            throw new errors/* SetupError */.w3("Give either ticket or task, not both.");
        if (options.kind && !options.task)
            throw new errors/* SetupError */.w3("kind goes with task; an existing ticket's labels choose its pipeline.");
        const workshop = await (0,commands_workshop/* workshopFor */.x)(options, invocation);
        return (0,results/* withSpend */.HE)(workshop.project, await runResolve(workshop, options));
    },
});
async function runResolve(workshop, choice = {}) {
    const { project } = workshop;
    const ids = project.config.paused ? [] : await chooseTickets(workshop, choice);
    const { resolutions, halt } = await resolveTickets(workshop, ids);
    const tickets = ids.map((id) => {
        const { title = "", status = "not-queued", url } = project.store.state.tickets[id] ?? {};
        return { id, title, status, url, resolution: resolutions.find((resolution) => resolution.id === id) };
    });
    const pullRequests = resolutions.flatMap((resolution) => pullRequestOf(project, resolution));
    const items = tickets.map(({ resolution, ...ticket }) => {
        const details = resolution ? describe(resolution) : whyIdle(ticket.id, project.store.state.tickets[ticket.id]);
        return `${(0,report_tickets/* ticketItem */.I)(ticket)}: **${ticket.status}**. ${details}`;
    });
    return (0,results/* withHalt */.il)(project.config.paused ? results/* PAUSED */.NN : halt, {
        exitCode: resolutions.every(({ status }) => status === "in-review") ? 0 : 1,
        json: {
            tickets: tickets.map(({ resolution, ...ticket }) => ({
                ...ticket,
                note: resolution?.note,
                cost: resolution?.cost,
            })),
            pullRequests,
        },
        report: (0,markdown/* document */.Al)("## Resolve", (0,markdown/* bullets */.e5)(items) || "No ticket is up for work.", ids.length === 0 && heldElsewhere(project), pullRequests.length > 0 && project.hosts.pullRequestNotice, project.hosts.kind === "local" &&
            resolutions.length > 0 &&
            `Read the details with ${(0,markdown/* code */.aY)("aidev ticket show ID")}.`),
        outputs: {
            tickets: tickets.map(({ id, status }) => ({ id, status })),
            "pull-requests": resolutions.flatMap(({ pullRequest }) => pullRequest ?? []),
        },
    });
}
/** Checks the environment before the first write, so that a broken one leaves no trace. */
async function chooseTickets(workshop, { ticket, task, kind }) {
    const { project } = workshop;
    const { tracker } = project.hosts;
    const isNew = ({ id }) => !project.store.state.tickets[id];
    await (0,holders/* freeAbandoned */.P)(project);
    if (task) {
        await workshop.tools();
        return [(await (0,queue/* addTicket */.ie)(project, task, kind)).id];
    }
    if (ticket) {
        const found = await tracker.get(ticket.replace(/^#/, ""));
        if (!found)
            throw (0,tickets/* noSuchTicket */.nj)(ticket);
        if (!found.open) {
            const how = isNew(found) ? "first" : `with "aidev ticket retry ${found.id}"`;
            throw new errors/* SetupError */.w3(`Ticket ${found.id} is closed; reopen it ${how}.`);
        }
        if (isNew(found))
            await workshop.tools();
        await (0,queue/* takeIn */.l)(project, [found]);
        return [found.id];
    }
    const requested = await tracker.listRequested();
    if (requested.some(isNew))
        await workshop.tools();
    await (0,sync/* closeFinished */.b)(project, requested);
    await (0,queue/* takeIn */.l)(project, requested);
    return (0,queue/* queueOf */.nv)(project, requested);
}
function describe({ pullRequest, note, cost }) {
    const parts = [
        pullRequest && `See ${(0,ticket_comments/* pullRequestLink */.Zl)(pullRequest)}.`,
        note && (0,markdown/* prose */.CS)(note),
        `Cost: ${(0,report_spend/* describeSpend */.EJ)(cost)}.`,
    ];
    return parts.filter(Boolean).join(" ");
}
function pullRequestOf({ base }, { id, pullRequest, outcome }) {
    if (!pullRequest || outcome.kind !== "pull-request")
        return [];
    const { title, body, evidence } = outcome;
    const red = evidence.proof.kind === "red-green" ? evidence.proof.red : undefined;
    const proof = red && { command: red.run.command, testFiles: red.testFiles, tests: red.tests };
    return [{ ...pullRequest, ticket: id, base: base.name, title, body, tree: evidence.tree, proof }];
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

/***/ 3132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ closeFinished)
/* harmony export */ });
/* harmony import */ var _project_incidents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74081);
/* harmony import */ var _state_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39523);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41009);



/** Closes the tickets whose PR was merged or closed, and notes those that a person closed. Only recorded PRs are looked at. */
async function closeFinished(project, requested) {
    const { store, hosts, log } = project;
    const active = Object.entries(store.state.tickets).filter(([, record]) => !(0,_state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isClosed */ .Lx)(record) && !(0,_state_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeld */ .i7)(record.lease, Date.now()));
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
async function closeByPullRequest(project, ticket, pullRequest) {
    const { hosts } = project;
    const found = await hosts.forge.getPullRequest(pullRequest);
    if (found?.state === "open")
        return undefined;
    if (found)
        await (0,_project_incidents_js__WEBPACK_IMPORTED_MODULE_0__/* .noteDiscussion */ .Je)(project, ticket, found);
    const status = found?.state === "merged" ? "done" : "dismissed";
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


/***/ })

};
