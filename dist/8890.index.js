export const id = 8890;
export const ids = [8890];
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

/***/ 8890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34902);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98051);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92950);
/* harmony import */ var _learn_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56976);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59165);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59872);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81805);
/* harmony import */ var _sync_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99860);
/* harmony import */ var _workshop_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69966);









const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .N)({
    summary: "The main job in one step: sync, audit, resolve, then learn.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_2__/* .modelOptions */ .Og,
    outputs: {
        complete: _audit_js__WEBPACK_IMPORTED_MODULE_0__.AUDIT_OUTPUTS.complete,
        filed: _audit_js__WEBPACK_IMPORTED_MODULE_0__.AUDIT_OUTPUTS.filed,
        ..._resolve_js__WEBPACK_IMPORTED_MODULE_3__.RESOLVE_OUTPUTS,
        ..._learn_js__WEBPACK_IMPORTED_MODULE_1__.LEARN_OUTPUTS,
        ..._results_js__WEBPACK_IMPORTED_MODULE_4__/* .SPEND_OUTPUT */ .vz,
    },
    async run(options, invocation) {
        const workshop = await (0,_workshop_js__WEBPACK_IMPORTED_MODULE_6__/* .workshopFor */ .x)(options, invocation);
        return (0,_results_js__WEBPACK_IMPORTED_MODULE_4__/* .withSpend */ .HE)(workshop.project, await runAll(workshop));
    },
});
async function runAll(workshop) {
    const sync = await (0,_sync_js__WEBPACK_IMPORTED_MODULE_5__.runSync)(workshop.project);
    const audit = await (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__.runAudit)(workshop);
    // What broke the audit, be it the provider or the environment, would break the fixes too.
    const resolve = audit.error ? undefined : await (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__.runResolve)(workshop);
    const learn = resolve && !resolve.error ? await (0,_learn_js__WEBPACK_IMPORTED_MODULE_1__.runLearn)(workshop) : undefined;
    const { exitCode, error } = learn?.error ? learn : (resolve ?? audit);
    const { complete, filed } = audit.outputs;
    const lessons = learn?.outputs.lessons ?? 0;
    return {
        exitCode,
        error,
        json: { sync: sync.json, audit: audit.json, resolve: resolve?.json, learn: learn?.json },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .document */ .Al)(sync.report, audit.report, resolve?.report, learn?.report),
        outputs: { complete, filed, lessons, ...(resolve?.outputs ?? { tickets: [], "pull-requests": [] }) },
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
/* harmony import */ var _learn_settle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6018);
/* harmony import */ var _pipeline_queue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9720);
/* harmony import */ var _pipeline_sync_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3132);
/* harmony import */ var _project_workers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46905);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34902);
/* harmony import */ var _report_tickets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62418);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92950);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53819);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59165);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81805);










const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .N)({
    summary: "Close the tickets whose aidev PR was merged or closed, and queue the labelled ones.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_5__/* .projectOptions */ .Mh.extend({
        "start-over": (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_5__/* .flag */ .Jt, "Begin a new state although the old one is gone. Past spend and attempts are forgotten."),
    }),
    outputs: {
        closed: "The ids of the tickets that were closed, as JSON.",
        queued: "The ids of those newly queued, as JSON.",
    },
    async run(options, invocation) {
        const project = await (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .projectFor */ .J)(options, invocation);
        if (options["start-over"])
            await project.store.apply([]);
        return (0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .withDryRunNotice */ .j8)(project, await runSync(project));
    },
});
async function runSync(project) {
    const { paused } = project.config;
    const requested = paused ? [] : await project.hosts.tracker.listRequested();
    const closed = paused ? [] : await (0,_pipeline_sync_js__WEBPACK_IMPORTED_MODULE_2__/* .closeFinished */ .b)(project, requested);
    const queued = await (0,_pipeline_queue_js__WEBPACK_IMPORTED_MODULE_1__/* .takeIn */ .l)(project, requested);
    // Trouble with the lessons PR holds up no ticket; `learn` fails on it.
    const trouble = await (0,_project_workers_js__WEBPACK_IMPORTED_MODULE_3__/* .workThrough */ .H)(paused ? [] : [project], 1, _learn_settle_js__WEBPACK_IMPORTED_MODULE_0__/* .settleLessons */ .Vb);
    if (trouble)
        project.log.warn(trouble.reason);
    const items = [
        ...closed.map((closure) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_8__/* .ticketItem */ .I)(closure)}: **${closure.status}**`),
        ...requested.filter(({ id }) => queued.includes(id)).map((ticket) => `${(0,_report_tickets_js__WEBPACK_IMPORTED_MODULE_8__/* .ticketItem */ .I)(ticket)}: **queued**`),
    ];
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_6__/* .withHalt */ .il)(paused ? _results_js__WEBPACK_IMPORTED_MODULE_6__/* .PAUSED */ .NN : undefined, {
        exitCode: 0,
        json: { closed, queued },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .document */ .Al)("## Sync", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_9__/* .bullets */ .e5)(items) || "Nothing changed."),
        outputs: { closed: closed.map(({ id }) => id), queued },
    });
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


/***/ })

};
