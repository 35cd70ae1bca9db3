export const id = 8428;
export const ids = [8428];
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

/***/ 67822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ MAX_DIFF_LENGTH),
/* harmony export */   Ye: () => (/* binding */ ticketText),
/* harmony export */   cE: () => (/* binding */ proposalOf),
/* harmony export */   fr: () => (/* binding */ backToQa),
/* harmony export */   gz: () => (/* binding */ failed)
/* harmony export */ });
/** The longest diff that a role is shown, and so the longest that can be approved. */
const MAX_DIFF_LENGTH = 200_000;
function failed(text) {
    return { back: { text, isAdvice: false } };
}
function backToQa(text) {
    return { back: { text, isAdvice: false, isForQa: true } };
}
function proposalOf({ proposal }) {
    if (!proposal)
        throw new Error("A stage ran before implement.");
    return proposal;
}
function ticketText({ title, body, comments }) {
    const parts = [title, body, ...comments.map((comment) => `A maintainer added: ${comment}`)];
    return `<ticket>\n${parts.filter(Boolean).join("\n\n")}\n</ticket>`;
}


/***/ }),

/***/ 47910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ DRAFT_LABEL),
/* harmony export */   c: () => (/* binding */ deliver)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90940);
/* harmony import */ var _report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16762);
/* harmony import */ var _system_remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96108);




const DRAFT_LABEL = "needs-human-fix";
/** Shows a saved outcome to the world. Every step is safe to repeat, so a run that dies here loses nothing. */
async function deliver(project, ticket, outcome) {
    const { comment, ...delivery } = outcome.kind === "pull-request"
        ? await publish(project, ticket, outcome)
        : { status: outcome.kind, note: outcome.reason, comment: outcome.comment, awaits: outcome.awaits };
    // Each question is a comment of its own, so that it stays above its answer.
    await project.hosts.tracker.ensureComment(ticket, delivery.awaits ? `question-${delivery.awaits}` : "outcome", comment);
    await project.hosts.tracker.ensureStatus(ticket, delivery.status);
    return delivery;
}
async function publish(project, ticket, outcome) {
    const { forge } = project.hosts;
    const { branch, title, body, draft } = outcome;
    if (!project.dryRun && !(await ensureBranch(project, outcome))) {
        const reason = `The branch ${branch} holds other code than aidev tested, and aidev never overwrites a branch.`;
        return { status: "needs-human", note: reason, comment: (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .needsHumanComment */ .e)({ ticket, reason }) };
    }
    const labels = draft ? [DRAFT_LABEL] : [];
    const result = await forge.ensurePullRequest({ branch, base: project.base.name, title, body, draft, labels });
    if (!result.opened) {
        const comment = (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .unopenedComment */ .CO)(branch, result.reason, result.url);
        return { status: "needs-human", undelivered: true, note: result.reason, comment };
    }
    const { id, url } = result.pullRequest;
    const pullRequest = { id, url, branch, draft };
    const note = draft ? undefined : await forge.requestReview(id);
    return { status: draft ? "needs-human" : "in-review", pullRequest, note, comment: (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .pullRequestComment */ .Gs)(pullRequest) };
}
/** True once the branch's tree is the tested one. */
async function ensureBranch({ objects, hosts }, { branch, change, evidence, title }) {
    const { remote } = hosts.forge;
    const existing = await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchBranch */ .D_)(objects, remote, branch);
    if (existing)
        return (await objects.treeOf(existing)) === evidence.tree;
    // The parent is the commit that was tested against, even if the base branch has moved since.
    await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchCommit */ .iH)(objects, remote, change.base);
    const tree = await objects.applyPatch(change.base, (0,_domain_work_js__WEBPACK_IMPORTED_MODULE_3__/* .patchBytes */ .i)(change));
    if (tree !== evidence.tree)
        return false;
    const result = await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .pushBranch */ .TV)(objects, remote, await objects.commit(tree, change.base, `${title}\n`), branch);
    if (result.pushed)
        return true;
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`Cannot push ${branch}; the fix is saved, so check the token and branch rules and run again (${result.reason}).`);
}


/***/ }),

/***/ 41253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ LeaseLost),
/* harmony export */   n: () => (/* binding */ Lease)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22927);
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50161);
/* harmony import */ var _project_holders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23709);
/* harmony import */ var _state_events_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(209);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67961);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4564);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74526);








class LeaseLost extends Error {
    constructor() {
        super("Another run took the ticket, or it was closed.");
    }
}
/** One worker's hold on a ticket, with the budget that goes with it. */
class Lease {
    workshop;
    meter;
    store;
    held;
    /** Whether an attempt was counted and has not yet led to an outcome. */
    attempting = false;
    constructor(workshop, ticket) {
        this.workshop = workshop;
        this.meter = workshop.meter(ticket);
        this.store = workshop.project.store;
        this.held = { ticket, holder: (0,_project_holders_js__WEBPACK_IMPORTED_MODULE_2__/* .newHolder */ .l)() };
    }
    /** What the ticket has cost, earlier attempts included. */
    get cost() {
        return (0,_domain_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .sumSpend */ .Kk)([this.store.state.tickets[this.held.ticket]?.spend ?? _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_SPEND */ .hs, this.meter.unsettled]);
    }
    /** Counts an attempt and reserves its first spend, in one update. */
    async claimForAttempt() {
        const refusal = await this.meter.openWith(this.claim(false));
        this.attempting = !refusal;
        return refusal;
    }
    claimForDelivery() {
        return this.store.apply([this.claim(true)]);
    }
    /** Keeps the lease alive during `work`. If that throws or the process is stopped, the ticket goes back to the queue. */
    async during(work) {
        // A renewal that fails is found out at the next save.
        const timer = setInterval(() => this.store.apply([{ type: "renew", ...this.held }]).catch(() => { }), _state_events_js__WEBPACK_IMPORTED_MODULE_6__/* .LEASE_MS */ .W / 4);
        try {
            return await (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_4__/* .savingOnShutdown */ .s)(() => this.release(false), work);
        }
        catch (error) {
            const isNotTheTicketsFault = error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3 || error instanceof _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .CapReached */ .BP;
            // The first error is the one to report. If this fails too, the lease expires and the reservation stays spent.
            await this.release(isNotTheTicketsFault).catch(() => { });
            throw error;
        }
        finally {
            clearInterval(timer);
        }
    }
    saveCandidate(candidate) {
        const saving = this.update({ type: "renew", ...this.held, saved: "candidate" }, _state_side_files_js__WEBPACK_IMPORTED_MODULE_3__/* .candidateFile */ ._i.write(this.held.ticket, candidate));
        return (0,_rescue_js__WEBPACK_IMPORTED_MODULE_5__/* .orIntoLog */ .k)(saving, candidate, this.log);
    }
    /** Keeps finished work beside the state, if the ticket is still ours. */
    saveBeside(files) {
        return this.update({ type: "renew", ...this.held }, files);
    }
    /** Also the check, before anything is published, that the ticket is still ours. */
    async saveOutcome(outcome) {
        const saving = Promise.all([this.store.apply([this.meter.settlement()]), this.writeOutcome(outcome)]);
        await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_5__/* .orIntoLog */ .k)(saving, outcome, this.log);
        this.attempting = false;
    }
    finish(ending) {
        return this.update({ type: "finish", ...this.held, ...ending });
    }
    get log() {
        return (0,_domain_log_js__WEBPACK_IMPORTED_MODULE_7__/* .prefixed */ .g)(this.workshop.project.log, `[${this.held.ticket}]`);
    }
    writeOutcome(outcome) {
        return this.update({ type: "renew", ...this.held, saved: "outcome" }, _state_side_files_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeFile */ .BI.write(this.held.ticket, outcome));
    }
    claim(deliverOnly) {
        return { type: "claim", ...this.held, caps: this.workshop.project.config.caps, deliverOnly };
    }
    giveBack(refundAttempt) {
        return { type: "release", ...this.held, refundAttempt };
    }
    /** Two updates, since the spend must be settled even when the lease is lost. */
    release(refund) {
        return Promise.all([
            this.store.apply([this.meter.settlement()]),
            this.store.apply([this.giveBack(refund && this.attempting)]),
        ]);
    }
    async update(event, files) {
        if (await this.store.apply([event], files))
            throw new LeaseLost();
    }
}


/***/ }),

/***/ 73826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ stillRed),
/* harmony export */   M1: () => (/* binding */ unfinished),
/* harmony export */   VV: () => (/* binding */ pullRequest),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   fi: () => (/* binding */ ticketLine),
/* harmony export */   tv: () => (/* binding */ needsHuman)
/* harmony export */ });
/* harmony import */ var _project_workshop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5503);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34902);
/* harmony import */ var _report_pull_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9340);
/* harmony import */ var _report_task_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7778);
/* harmony import */ var _report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16762);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67822);






const MAX_SLUG_LENGTH = 40;
function needsHuman(ticket, reason, details = {}) {
    const log = details.log && (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(details.log, _report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LOG_LENGTH */ .BM);
    return { kind: "needs-human", reason, log, comment: (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .needsHumanComment */ .e)({ ticket, reason, ...details }) };
}
async function blocked(job, proposal, problems) {
    const touchesDatabase = problems.some(({ rule }) => rule === "database");
    const reason = `The fix ${touchesDatabase ? "changes the database" : "touches a protected path"}, which aidev never does by itself.`;
    const patch = await publishablePatch(job, proposal);
    const statements = proposal.sql?.trim() || problems.flatMap(({ sql }) => sql ?? []).join("\n");
    const sql = patch && touchesDatabase ? statements || "-- The change spells out no SQL; see the patch." : undefined;
    return { kind: "blocked", reason, comment: (0,_report_ticket_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .blockedComment */ .GI)({ ticket: job.ticket, reason, problems, sql, patch }) };
}
/** After the last retry: the change becomes a draft, as a feature does by default, or is dropped. */
async function stillRed(job, progress, errors) {
    const patch = progress.proposal && (await publishablePatch(job, progress.proposal));
    const onFailure = job.workshop.project.config["on-failure"] ?? (job.kind === "feature" ? "draft-pr" : "revert");
    if (patch && onFailure === "draft-pr")
        return pullRequest(job, progress, errors);
    return needsHuman(job.ticket, "The change still failed after two retries, and was reverted.", { log: errors, patch });
}
/** The author stopped short. What it left in its worktree goes on the ticket, for what it is. */
async function unfinished(job, progress, reason, worktree) {
    const log = progress.feedback?.text;
    const left = await (0,_project_workshop_js__WEBPACK_IMPORTED_MODULE_0__/* .snapshotOrFault */ .Qv)(worktree);
    if ("fault" in left || left.tree === (await progress.ground.startingTree())) {
        return needsHuman(job.ticket, reason, { log });
    }
    const patch = await publishablePatch(job, { ...left, problems: await job.workshop.problemsIn(left.tree) });
    return needsHuman(job.ticket, `${reason} Its work is partial, and has passed no check.`, { log, patch });
}
async function pullRequest(job, progress, errors) {
    const { workshop } = job;
    const proposal = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .proposalOf */ .cE)(progress);
    const evidence = await evidenceOf(job, progress.ground, proposal);
    const isWhole = errors === undefined && !evidence.unfinished?.length;
    const isReady = isWhole && evidence.proof.kind !== "unproven" && evidence.verdict?.approved === true;
    return {
        kind: "pull-request",
        change: await workshop.save(proposal.tree),
        evidence,
        branch: branchName(job),
        title: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .plainTitle */ .D4)(proposal.summary.title),
        body: (0,_report_pull_request_js__WEBPACK_IMPORTED_MODULE_4__/* .pullRequestBody */ .N)({ evidence, ticketLine: ticketLine(job), errors }),
        draft: !isReady,
    };
}
function ticketLine({ workshop, ticket }) {
    return workshop.project.hosts.kind === "github" ? `Closes #${ticket}.` : `For ticket ${ticket}.`;
}
/** Undefined unless the rules have seen this tree and found no credential in it. */
async function publishablePatch({ workshop }, { tree, problems }) {
    if (!problems || problems.some(({ rule }) => rule === "secret"))
        return undefined;
    return workshop.project.objects.patch(workshop.project.base.tree, tree);
}
/** Each changed file, with all who had a hand in it. */
async function filesOf({ workshop }, ground, proposal) {
    const { objects, base } = workshop.project;
    const { plan, agreement, tests, prescription } = ground;
    const pathsChanged = async (from, to) => from === to ? [] : (await objects.diff(from, to)).map((change) => change.path);
    // A revision's own share is worked out against its PR.
    const start = ground.plan || tests ? await ground.startingTree() : base.tree;
    const [all, byQa, byAuthor] = await Promise.all([
        objects.diff(base.tree, proposal.tree),
        ground.testFiles(),
        start === base.tree ? undefined : pathsChanged(start, proposal.tree),
    ]);
    return all.map(({ path, after }) => {
        const isAsPrescribed = after && prescription?.results[path] === after.id;
        const authors = [
            path === agreement?.entry?.path && plan?.author,
            byQa.includes(path) && tests?.author,
            (byAuthor?.includes(path) ?? true) &&
                (isAsPrescribed ? `${proposal.author}, as prescribed by ${prescription?.author}` : proposal.author),
        ];
        return { path, authors: authors.flatMap((author) => author || []) };
    });
}
/** What a reviewer should know of the stages before the author's. */
function notesOn({ agreement, ruling }) {
    const apart = agreement && !agreement.entry && "The planner's names were checked, but are not added to a naming contract.";
    return [ruling, apart].flatMap((note) => note || []);
}
async function evidenceOf(job, ground, proposal) {
    const { workshop, ticket, kind, lease } = job;
    const unmet = proposal.verdict?.items.flatMap(({ item, met }) => (met ? [] : item)) ?? [];
    return {
        tree: proposal.tree,
        kind,
        task: (0,_report_task_js__WEBPACK_IMPORTED_MODULE_5__/* .taskMarkdown */ .T)(ticket, ground) || undefined,
        summary: proposal.summary,
        files: await filesOf(job, ground, proposal),
        proof: proposal.proof ?? { kind: "unproven", reason: "The checks did not pass." },
        checks: proposal.checks ?? [],
        warnings: (proposal.problems ?? []).filter(({ severity }) => severity === "warning"),
        unverified: [...(proposal.unverified ?? []), ...notesOn(ground)],
        unfinished: [...(proposal.unfinished ?? []), ...unmet],
        sandboxed: (await workshop.tools()).sandbox.isolated,
        verdict: proposal.verdict,
        cost: lease.cost,
    };
}
/** A fresh start gets a fresh branch, since aidev never overwrites one. */
function branchName({ workshop, ticket, brief }) {
    const words = brief.title
        .normalize("NFKD")
        .toLowerCase()
        .replace(/\p{M}/gu, "")
        .match(/[a-z0-9]+/g) ?? ["fix"];
    const slug = `${words.join("-")}-`.slice(0, MAX_SLUG_LENGTH + 1).replace(/-[^-]*$/, "");
    const retries = workshop.project.store.state.tickets[ticket]?.retries ?? 0;
    return `aidev/${ticket}-${slug}${retries > 0 ? `-${retries + 1}` : ""}`;
}


/***/ }),

/***/ 77147:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./build/domain/errors.js
var domain_errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/domain/stages.js
var domain_stages = __webpack_require__(36574);
// EXTERNAL MODULE: ./build/project/workshop.js + 17 modules
var project_workshop = __webpack_require__(5503);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/system/digest.js
var digest = __webpack_require__(27218);
// EXTERNAL MODULE: ./build/report/checks.js
var report_checks = __webpack_require__(3702);
// EXTERNAL MODULE: ./build/contract/index.js + 23 modules
var contract = __webpack_require__(94192);
// EXTERNAL MODULE: ./build/gate/difference.js
var difference = __webpack_require__(18679);
// EXTERNAL MODULE: ./build/system/objects.js
var system_objects = __webpack_require__(30388);
;// CONCATENATED MODULE: ./build/pipeline/contract.js



async function contractOf({ objects, base }, tree = base.tree) {
    const path = (0,contract/* findContract */._)((await objects.list(tree)).map((entry) => entry.path));
    return path ? { path, text: (await objects.readText(tree, path)) ?? "" } : undefined;
}
async function contractAttachments(project) {
    const contract = await contractOf(project);
    return contract ? [{ path: contract.path }] : [];
}
async function divergencesIn({ objects }, tree, { path, text, alsoAllows = [] }, only) {
    const entries = only?.length === 0 ? [] : (await objects.list(tree)).filter(system_objects/* isRegularFile */.Ze);
    const ids = new Map(entries.map((entry) => [entry.path, entry.id]));
    const read = (paths) => objects.readMany(paths.map((file) => ids.get(file) ?? ""));
    const verdict = await (0,contract/* checkContract */.n)({ contractPath: path, contractText: text, files: [...ids.keys()], only, read });
    return { ...verdict, divergences: verdict.divergences.filter(({ field }) => !alsoAllows.includes(field)) };
}
function divergenceLine({ file, line, issue, suggestion }) {
    return `${file}:${line}: [contract] ${issue} ${suggestion}`;
}
/** Where the changed files depart from the contracts, by default the base's, as they did not before: a line each. */
async function newDivergences(project, tree, contracts) {
    const { objects, base, log } = project;
    const binding = contracts ?? [(await contractOf(project)) ?? []].flat();
    if (binding.length === 0)
        return [];
    const changes = await objects.diff(base.tree, tree);
    const pathsOn = (side) => changes.flatMap((change) => change[side]?.path ?? []);
    const lines = new Set();
    for (const contract of binding) {
        const { divergences, skippedFiles } = await divergencesIn(project, tree, contract, pathsOn("after"));
        for (const { file, reason } of skippedFiles)
            log.warn(`The contract check skipped ${file}: ${reason}.`);
        if (divergences.length === 0)
            continue;
        const known = await divergencesIn(project, base.tree, contract, pathsOn("before"));
        // By name alone, since code may move between the changed files.
        for (const found of (0,difference/* unmatched */.Gv)(divergences, known.divergences, ({ field }) => field)) {
            lines.add(divergenceLine(found));
        }
    }
    return [...lines];
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/contract/contract.js
var contract_contract = __webpack_require__(19729);
// EXTERNAL MODULE: ./build/contract/names.js
var names = __webpack_require__(88539);
;// CONCATENATED MODULE: ./build/pipeline/names.js




/** The additions would change what the contract already says. The message is for their author. */
class NameClash extends Error {
}
const EMPTY_CONTRACT = "version: 1\n";
/** The naming contract `text` with `names` added. All that it held stays, comments and line endings included. */
function extendContract(text, names) {
    const document = (0,dist.parseDocument)(text);
    const before = document.toJS();
    const held = () => document.toJS();
    for (const endpoint of names.endpoints ?? []) {
        const index = held().endpoints?.findIndex((known) => routeOf(known) === routeOf(endpoint)) ?? -1;
        if (index < 0)
            append(document, ["endpoints"], endpoint);
        for (const key of ["request_fields", "response_fields"]) {
            // A list that is left out allows anything, so starting one would narrow the contract.
            const known = held().endpoints?.[index]?.[key];
            if (known)
                addMissing(document, ["endpoints", index, key], known, endpoint[key] ?? []);
        }
    }
    for (const [name, values] of Object.entries(names.enums ?? {})) {
        const enums = new Map(Object.entries(held().enums ?? {}));
        refuseRespelling([...enums.keys()], name);
        if (!held().enums)
            document.set("enums", document.createNode({}));
        addMissing(document, ["enums", name], enums.get(name) ?? [], values);
    }
    for (const signature of names.service_signatures ?? []) {
        const signatures = held().service_signatures ?? [];
        const functions = signatures.map(({ fn }) => fn);
        refuseRespelling(functions, signature.fn);
        const index = functions.indexOf(signature.fn);
        if (index < 0)
            append(document, ["service_signatures"], signature);
        const known = signatures[index]?.args;
        if (known)
            addMissing(document, ["service_signatures", index, "args"], known, signature.args ?? []);
    }
    if ((0,external_node_util_.isDeepStrictEqual)(before, held()))
        return text;
    const extended = document.toString({ lineWidth: 0, flowCollectionPadding: false });
    return text.includes("\r\n") ? extended.replace(/\r?\n/g, "\r\n") : extended;
}
/** Whether two texts say the same, however a formatter has laid them out. */
function isSameContract(one, other) {
    const [first, second] = [(0,dist.parseDocument)(one), (0,dist.parseDocument)(other)];
    return first.errors.length + second.errors.length === 0 && (0,external_node_util_.isDeepStrictEqual)(first.toJS(), second.toJS());
}
/** Every name that the additions allow. */
function namesIn({ endpoints = [], enums = {} }) {
    return [
        ...endpoints.flatMap((it) => [it.path, it.method, ...(it.request_fields ?? []), ...(it.response_fields ?? [])]),
        ...Object.values(enums).flat(),
    ];
}
function routeOf({ method, path }) {
    const segments = (0,contract_contract/* segmentsOf */.OD)(path).map((segment) => ((0,contract_contract/* isParameter */.If)(segment) ? "{}" : segment));
    return `${method.trim().toUpperCase()} /${segments.join("/")}`;
}
function addMissing(document, path, known, wanted) {
    const names = known.map(String);
    for (const name of new Set(wanted)) {
        refuseRespelling(names, name);
        if (!names.includes(name))
            append(document, path, name);
    }
}
function append(document, path, value) {
    const held = document.getIn(path);
    // An alias gets a list of its own, so that whatever shares its anchor stays as it was.
    if (!(0,dist.isSeq)(held))
        document.setIn(path, document.createNode(path.reduce(valueAt, document.toJS()) ?? []));
    document.addIn(path, document.createNode(value));
}
function valueAt(parent, key) {
    return Object(parent)[key];
}
function refuseRespelling(known, name) {
    const twin = !known.includes(name) && (0,names/* squash */.iw)(name) !== "" && known.find((other) => (0,names/* squash */.iw)(other) === (0,names/* squash */.iw)(name));
    if (twin)
        throw new NameClash(`The contract already has "${twin}"; use that, not "${name}".`);
}

;// CONCATENATED MODULE: ./build/pipeline/agreement.js




const NEW_CONTRACT_PATH = "naming_contract.yaml";
/** The base's contract extended by `names`, or what their author must mend. Undefined when they add nothing. */
async function agreeOn(workshop, names) {
    if (!names)
        return undefined;
    const { objects, base } = workshop.project;
    const existing = await contractOf(workshop.project);
    const own = existing && /naming_contract\.ya?ml$/i.test(existing.path) ? existing : undefined;
    const { path, text: before } = own ?? { path: NEW_CONTRACT_PATH, text: EMPTY_CONTRACT };
    // A contract that is malformed already is the repository's to mend, so this one throws.
    if (own)
        await divergencesIn(workshop.project, base.tree, own, []);
    let extended;
    try {
        extended = { path, text: extendContract(before, names) };
        if (extended.text === before)
            return undefined;
        await divergencesIn(workshop.project, base.tree, extended, []);
    }
    catch (error) {
        if (error instanceof NameClash || error instanceof domain_errors/* SetupError */.w3)
            return error.message;
        throw error;
    }
    if (existing && !own)
        return { contracts: [extended, { ...existing, alsoAllows: namesIn(names) }], extended };
    const entry = { path, mode: "100644", id: await objects.writeBlob(extended.text) };
    const problems = await workshop.problemsIn(await objects.editTree(base.tree, [entry]));
    const errors = problems.filter(({ severity }) => severity === "error");
    const isProtected = errors.some(({ rule }) => rule === "protected-path");
    if (errors.length > 0 && !isProtected)
        return (0,report_checks/* problemLines */.pb)(errors);
    return { contracts: [extended], extended, entry: isProtected ? undefined : entry };
}

;// CONCATENATED MODULE: ./build/pipeline/groundwork.js




/** What is settled before the author starts: the task, its names and its tests. Each is kept beside the state. */
class Groundwork {
    job;
    plan;
    agreement;
    tests;
    prescription;
    changeLog = [];
    /** What became of the engineer's one dispute. */
    ruling;
    /** A plan for an earlier text of the ticket, such as one whose questions have been answered since. */
    earlierPlan;
    constructor(job) {
        this.job = job;
        this.tests = job.reproduction;
    }
    /** With all of an earlier run's work that still holds for today's ticket and base. */
    static async open(job) {
        const ground = new Groundwork(job);
        // A review may overrule the task, its names and its tests.
        const kept = job.revision ? undefined : await side_files/* stagesFile */.Id.read(job.workshop.project.store, job.ticket);
        if (kept?.start === ground.start)
            await ground.restore(kept);
        return ground;
    }
    /** The base with the planner's contract, which is no part of the author's change. */
    agreedTree() {
        return this.withContract(this.job.workshop.project.base.tree);
    }
    /** What the author starts from. */
    startingTree() {
        return this.withContract((this.job.revision ?? this.tests)?.tree ?? this.job.workshop.project.base.tree);
    }
    /** The files that the ticket's tests add or change. */
    async testFiles() {
        const { objects, base } = this.job.workshop.project;
        return this.tests ? (await objects.diff(base.tree, this.tests.tree)).map(({ path }) => path) : [];
    }
    /** Globs for the `scope` rule, which lets tests pass anyway. The author cannot undo what `qa` wrote elsewhere. */
    async taskFiles() {
        const byQa = (await this.testFiles()).filter((path) => !(0,paths/* isTestPath */.MQ)(path));
        const prescribed = Object.keys(this.prescription?.results ?? {});
        const contracts = this.agreement?.contracts.map(({ path }) => path) ?? [];
        const own = this.agreement?.entry ? contracts : contracts.slice(1);
        return this.plan && [...new Set([...this.plan.task.scope, ...prescribed, ...own, ...byQa])];
    }
    async keep(work, newVersion) {
        Object.assign(this, work);
        // Where nothing was planned, the ticket itself was the first version.
        const earlier = this.changeLog.length > 0 || work.plan ? this.changeLog : ["The ticket as written."];
        if (newVersion)
            this.changeLog = [...earlier, newVersion];
        if (this.job.revision)
            return;
        const { job, start, plan, tests, prescription, changeLog, ruling } = this;
        const ownTests = tests && tests !== job.reproduction;
        const stages = {
            start,
            brief: (0,digest/* digest */.b)(job.brief),
            base: job.workshop.project.base.commit,
            plan,
            tests: ownTests ? { change: tests.change, red: tests.red, author: tests.author } : undefined,
            prescription,
            changeLog,
            ruling,
        };
        await job.lease.saveBeside(side_files/* stagesFile */.Id.write(job.ticket, stages));
    }
    /** Differs after a person has asked for a fresh start, or for another pipeline. */
    get start() {
        const { workshop, ticket, kind } = this.job;
        return (0,digest/* digest */.b)(kind, workshop.project.store.state.tickets[ticket]?.retries);
    }
    async restore(kept) {
        const { workshop, brief } = this.job;
        const isSameBrief = kept.brief === (0,digest/* digest */.b)(brief);
        const agreement = isSameBrief ? await agreeOn(workshop, kept.plan?.contract) : undefined;
        this.changeLog = kept.changeLog;
        if (!isSameBrief || typeof agreement === "string") {
            this.earlierPlan = kept.plan;
            return;
        }
        const tree = kept.tests && (await workshop.restore(kept.tests.change));
        this.plan = kept.plan;
        this.agreement = agreement;
        this.ruling = kept.ruling;
        if (kept.tests && tree)
            this.tests = { ...kept.tests, tree };
        // Exact edits are for the code as it then stood.
        if (kept.base === workshop.project.base.commit)
            this.prescription = kept.prescription;
    }
    async withContract(tree) {
        const entry = this.agreement?.entry;
        return entry ? this.job.workshop.project.objects.editTree(tree, [entry]) : tree;
    }
}

// EXTERNAL MODULE: ./build/pipeline/outcomes.js
var outcomes = __webpack_require__(73826);
// EXTERNAL MODULE: ./build/project/incidents.js
var incidents = __webpack_require__(74081);
;// CONCATENATED MODULE: ./build/pipeline/setbacks.js

/** What one attempt was sent back for, to be noted for `learn`. */
class Setbacks {
    job;
    /** By the objection's text. */
    entries = new Map();
    constructor(job) {
        this.job = job;
    }
    add({ text, isAdvice, isForQa }, { proposal, ground }) {
        if (isAdvice)
            return;
        if (isForQa) {
            this.entries.set(`On qa's tests: ${text}`, { tree: ground.tests?.tree, isVerdict: false });
            return;
        }
        const errors = proposal?.problems?.filter(({ severity }) => severity === "error");
        if (errors?.length && errors.every(({ rule }) => rule === "lesson"))
            return;
        // A change is kept only where the rules have seen it and found no credential.
        const isClean = proposal?.problems?.every(({ rule }) => rule !== "secret");
        this.entries.set(text, { tree: isClean ? proposal?.tree : undefined, isVerdict: proposal?.verdict !== undefined });
    }
    /** `last` is the change that the attempt ended with. */
    async note(last) {
        const { workshop, ticket, finding } = this.job;
        if (this.entries.size === 0 || (finding?.security && workshop.project.isPublic))
            return;
        const entries = [...this.entries.values()];
        const trees = new Set(entries.flatMap(({ tree }) => tree ?? []));
        await (0,incidents/* noteIncident */.Xc)(workshop.project, {
            kind: entries.some(({ isVerdict }) => isVerdict) ? "evaluator" : "gate",
            ticket,
            text: [...this.entries.keys()].join("\n\nThe next try:\n"),
            failing: await Promise.all([...trees].map((tree) => workshop.save(tree))),
            corrected: last?.verdict?.approved ? await workshop.save(last.tree) : undefined,
        });
    }
}

// EXTERNAL MODULE: ./build/pipeline/attempt.js
var attempt = __webpack_require__(67822);
;// CONCATENATED MODULE: ./build/pipeline/stages/contract.js


/** Holds `qa`'s tests to the contract before anything is built on them. The gate does the same for the code. */
class Contract {
    job;
    cleared;
    constructor(job) {
        this.job = job;
        this.cleared = job.reproduction;
    }
    async run({ ground: { tests, agreement } }) {
        if (!tests || tests === this.cleared)
            return "pass";
        const divergences = await newDivergences(this.job.workshop.project, tests.tree, agreement?.contracts);
        if (divergences.length > 0)
            return (0,attempt/* backToQa */.fr)(divergences.join("\n"));
        this.cleared = tests;
        return "pass";
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/domain/review.js
var review = __webpack_require__(19893);
// EXTERNAL MODULE: ./build/gate/rules.js + 44 modules
var rules = __webpack_require__(88467);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
;// CONCATENATED MODULE: ./build/pipeline/revise/hooks.js






// Where the stages treat a revision otherwise than a first attempt.
const LINES_AROUND = 40;
const MAX_ATTACHMENTS = 10;
const MAX_EARLIER_LENGTH = 8000;
const LIMITS_ON_AGENTS = rules/* RULES */.y.filter(({ level }) => level === "agents").map(({ name }) => name);
/** The author's submission, which in a revision also answers the remarks. */
function withAnswers({ revision }, submission) {
    if (!revision)
        return submission;
    const answers = schemas/* array */.YOg(schemas/* string */.YjP().min(1).max(1000)).length(revision.remarks.length);
    const purpose = "To the reviewer, one for each remark: what you changed, or why nothing";
    return submission.extend({ answers: answers.describe(purpose) });
}
function reviewText({ remarks, earlier }) {
    const past = (0,markdown/* shorten */.ml)(earlier.map(({ text }) => `- ${text}`).join("\n"), MAX_EARLIER_LENGTH);
    return (0,markdown/* document */.Al)(past && `<earlier_reviews>\nAlready answered:\n${past}\n</earlier_reviews>`, `<review>\n${(0,review/* remarksText */.F)(remarks)}\n</review>`, "A reviewer's latest word overrules the ticket. What a check printed overrules nothing.");
}
async function revisionRequest({ workshop, revision }) {
    if (!revision)
        return undefined;
    const { objects, base } = workshop.project;
    return (0,markdown/* document */.Al)(`The ticket has a PR, which your files already hold:\n${(0,markdown/* shorten */.ml)(await objects.patch(base.tree, revision.tree), attempt/* MAX_DIFF_LENGTH */.EU)}`, revision.unfinished.length > 0 &&
        `It is partial. Submit as \`unfinished\` whichever of these is still not done:\n${(0,markdown/* bullets */.e5)(revision.unfinished)}`, reviewText(revision), "Act on each remark and change nothing else. Where one is mistaken or only asks, answer it and leave the code. Keep what people added to the PR. Your title names this commit; cause and fix describe the whole PR.");
}
/** The PR's files, when a remark names no place and so may concern any of them. */
async function filesUnderReview({ workshop, revision }) {
    if (!revision || revision.remarks.every(({ thread }) => thread))
        return [];
    const { objects, base } = workshop.project;
    return (await objects.diff(base.tree, revision.tree)).map(({ path }) => path);
}
async function remarkAttachments({ workshop, revision }) {
    const places = revision?.remarks.flatMap(({ thread }) => thread ?? []) ?? [];
    if (!revision || places.length === 0)
        return [];
    const paths = places.map(({ path }) => path);
    const present = (await workshop.project.objects.list(revision.tree, paths)).slice(0, MAX_ATTACHMENTS);
    return present.map(({ path }) => {
        const lines = places.filter((place) => place.path === path).map(({ line = 1 }) => line);
        return { path, from: Math.max(1, Math.min(...lines) - LINES_AROUND), to: Math.max(...lines) + LINES_AROUND };
    });
}
/** A PR that extends the naming contract is held to its own, in which a reviewer may want a name changed. */
async function revisedContract({ workshop, revision }, tree) {
    if (!revision)
        return undefined;
    const { project } = workshop;
    const [before, reviewed] = await Promise.all([contractOf(project), contractOf(project, revision.tree)]);
    if (!reviewed || reviewed.text === before?.text)
        return undefined;
    return [(await contractOf(project, tree)) ?? reviewed];
}
/** Added to the definition of done. */
function remarkItems({ revision }, { unfinished }) {
    if (!revision)
        return [];
    // An author who lists nothing as unfinished claims that a partial PR is now whole.
    const claimed = unfinished?.length ? [] : revision.unfinished;
    return [
        ...revision.done.map((item) => `Unless a review overrules it: ${item}`),
        ...claimed.map((item) => `This was left undone, and is now done or dropped by a review: ${item}`),
        ...revision.remarks.map((_, index) => `Review remark ${index + 1} is acted on, or needs no change.`),
    ];
}
/** What the evaluator sees besides the whole diff. */
async function revisionDossier({ workshop, revision }, tree) {
    if (!revision)
        return [];
    const patch = (0,markdown/* shorten */.ml)(await workshop.project.objects.patch(revision.tree, tree), attempt/* MAX_DIFF_LENGTH */.EU);
    return [reviewText(revision), `What changed after that review:\n${patch || "Nothing."}`];
}
/** The rules judge the whole PR. Those that only limit agents judge the revision alone, since people push too. */
async function withOwnLimits({ workshop, revision }, tree, whole) {
    if (!revision)
        return whole;
    const own = await workshop.problemsSince(revision.tree, tree, LIMITS_ON_AGENTS);
    // A test that the PR itself brought may go at a reviewer's wish. The evaluator sees the warning.
    const dropsOwnTest = ({ rule, file }) => rule === "test-tamper" && !whole.some((other) => other.rule === rule && other.file === file);
    return [
        ...whole.filter(({ rule }) => !LIMITS_ON_AGENTS.includes(rule)),
        ...own.map((problem) => (dropsOwnTest(problem) ? { ...problem, severity: "warning" } : problem)),
    ];
}

;// CONCATENATED MODULE: ./build/pipeline/stages/evaluate.js






const NO_HARM = "Nothing else breaks, and nothing unrelated changes.";
/** These follow the task's own items, so that no plan can ask for less than its ticket. */
const ALWAYS_ASKED = {
    fix: [
        "Every symptom in the ticket is fixed at its cause.",
        "The tests, where there are any, would catch the bug's return.",
        NO_HARM,
    ],
    feature: ["All that the ticket asks for works.", "The tests would fail on a wrong implementation.", NO_HARM],
    docs: ["All that the ticket asks for is written.", "Every new statement agrees with the code.", NO_HARM],
};
/** Enough of the code around each edit to judge most changes without a further call. */
const CONTEXT_LINES = 15;
const verdictSchema = (count) => schemas/* object */.Ikc({
    items: schemas/* array */.YOg(schemas/* object */.Ikc({ note: schemas/* string */.YjP().max(1500), met: schemas/* boolean */.zMY() })).length(count),
    summary: schemas/* string */.YjP().max(1000),
});
/** A new conversation for each tree. It is shown nothing that the author wrote but the diff. */
class Evaluate {
    job;
    constructor(job) {
        this.job = job;
    }
    async run(progress) {
        const { workshop, ticket, kind = "fix", lease, log } = this.job;
        const proposal = (0,attempt/* proposalOf */.cE)(progress);
        if (!proposal.verdict) {
            log.info("The evaluator is reviewing the change.");
            const done = [
                ...(progress.ground.plan?.task.done ?? []),
                ...ALWAYS_ASKED[kind],
                ...remarkItems(this.job, proposal),
            ];
            const output = verdictSchema(done.length);
            const [role, message] = await Promise.all([
                workshop.role("evaluator"),
                this.dossier(proposal, done, progress.ground.agreement?.entry?.path),
            ]);
            const answer = await workshop.inWorktree(proposal.tree, async (worktree) => {
                const evaluator = await workshop.converse({ role, worktree, budget: lease.meter, output, log });
                return evaluator.ask(message);
            });
            if (answer.kind !== "submitted") {
                const patch = await workshop.project.objects.patch(workshop.project.base.tree, proposal.tree);
                return { stop: (0,outcomes/* needsHuman */.tv)(ticket, (0,project_workshop/* whyUnanswered */.Vc)("evaluator", answer), { patch }) };
            }
            const items = answer.value.items.map((item, index) => ({ ...item, item: done[index] ?? "" }));
            proposal.verdict = {
                approved: items.every(({ met }) => met),
                summary: answer.value.summary,
                items,
                model: role.model,
            };
        }
        if (proposal.verdict.approved)
            return "pass";
        const unmet = proposal.verdict.items
            .filter(({ met }) => !met)
            .map(({ item, note }) => `- Not met: ${item} ${note}`);
        return (0,attempt/* failed */.gz)(["An independent review rejected the change.", ...unmet].join("\n"));
    }
    async dossier({ tree, proof, checks = [], problems = [], unverified = [] }, done, contractPath) {
        const { objects, base } = this.job.workshop.project;
        const evidence = [
            proof?.kind === "red-green" &&
                `${proof.red.run.command} fails without the change and passes with it. Red to green: ${proof.red.tests.join("; ")}`,
            proof?.kind === "docs-only" && "Only documentation changes, so there is no test.",
            proof?.kind === "unproven" && `No test proves the change: ${proof.reason}`,
            contractPath && `aidev itself recorded the planned names in ${contractPath}; that edit belongs to the change.`,
            ...checks.map((check) => `${check.command}: ${(0,report_checks/* describeExit */.KE)(check)}`),
            problems.length > 0 && `Warnings:\n${(0,report_checks/* problemLines */.pb)(problems)}`,
            ...unverified.map((item) => `Unverified: ${item}`),
        ];
        return [
            (0,attempt/* ticketText */.Ye)(this.job.brief),
            `<diff>\n${await objects.patch(base.tree, tree, CONTEXT_LINES)}\n</diff>`,
            ...(await revisionDossier(this.job, tree)),
            `Evidence:\n${evidence.filter(Boolean).join("\n")}`,
            `Definition of done:\n${done.map((item, index) => `${index + 1}. ${item}`).join("\n")}`,
        ].join("\n\n");
    }
}

// EXTERNAL MODULE: ./build/proof/inline-tests.js
var inline_tests = __webpack_require__(26804);
// EXTERNAL MODULE: ./build/proof/test-changes.js
var test_changes = __webpack_require__(82669);
;// CONCATENATED MODULE: ./build/pipeline/frozen.js




/** The files of the ticket's tests, other than source files that hold some. */
async function frozenTests(ground) {
    return (await ground.testFiles()).filter(test_changes/* belongsToTests */.d);
}
/** A source file stays open to the author, so the ticket's tests in it are held one by one, white space aside. */
async function inlineFaults({ workshop }, ground, tree) {
    const { objects, base } = workshop.project;
    const squeezed = (text) => text.replace(/\s+/g, "");
    const faults = [];
    for (const file of (await ground.testFiles()).filter((it) => !(0,test_changes/* belongsToTests */.d)(it) && (0,inline_tests/* mayHoldTests */.SE)(it))) {
        const casesAt = async (at = base.tree) => (0,inline_tests/* casesIn */.XV)(file, (await objects.readText(at, file)) ?? "");
        const frozen = (0,difference/* unmatched */.Gv)(await casesAt(ground.tests?.tree), await casesAt(base.tree), squeezed);
        const lost = (0,difference/* unmatched */.Gv)(frozen, await casesAt(tree), squeezed);
        if (lost.length > 0)
            faults.push(`${file} holds the ticket's test; restore this exactly:\n${lost.join("\n")}`);
    }
    return faults;
}
async function frozenFiles(ground) {
    return [await frozenTests(ground), ground.agreement?.entry?.path ?? []].flat();
}
/** The file tools refuse frozen files, but a command can still reach them. A line for each that `tree` has changed. */
async function thawFaults(job, ground, tree) {
    const { objects } = job.workshop.project;
    const { tests, agreement } = ground;
    const changes = tests ? await objects.diff(tests.tree, tree) : [];
    const touched = changes.flatMap(({ before, after }) => [before?.path, after?.path]);
    const faults = (await frozenTests(ground))
        .filter((file) => touched.includes(file))
        .map((file) => `${file} holds the ticket's test; restore it exactly.`)
        .concat(await inlineFaults(job, ground, tree));
    if (!agreement?.entry)
        return faults;
    // The repository's formatter may have its way with the layout.
    const { path, text } = agreement.extended;
    const isKept = isSameContract(text, (await objects.readText(tree, path)) ?? "");
    return isKept ? faults : [...faults, `${path} holds the agreed names; restore it:\n${text}`];
}

;// CONCATENATED MODULE: ./build/pipeline/stages/gate.js






const isForHumans = ({ rule }) => rule === "database" || rule === "protected-path";
const isTampering = ({ rule }) => rule === "test-tamper";
function weakensTests({ mayWeakenTests = false, problems = [] }) {
    return mayWeakenTests && problems.some(isTampering);
}
/** Rules, then the repository's checks, then the proof. No model has a say here. */
class Gate {
    job;
    advised = new Set();
    constructor(job) {
        this.job = job;
    }
    async run(progress) {
        const proposal = (0,attempt/* proposalOf */.cE)(progress);
        const ruled = await this.applyRules(proposal, progress.ground);
        return ruled === "pass" ? this.prove(proposal, progress.ground) : ruled;
    }
    async applyRules(proposal, ground) {
        const { workshop } = this.job;
        const { objects, base } = workshop.project;
        const task = { baseTree: await ground.agreedTree(), taskFiles: await ground.taskFiles() };
        proposal.problems ??= await withOwnLimits(this.job, proposal.tree, await workshop.problemsIn(proposal.tree, task));
        const contracts = ground.agreement?.contracts ?? (await revisedContract(this.job, proposal.tree));
        if (proposal.mayWeakenTests) {
            proposal.problems = proposal.problems.map((it) => (isTampering(it) ? { ...it, severity: "warning" } : it));
        }
        const errors = proposal.problems.filter((problem) => problem.severity === "error");
        if (errors.some(isForHumans))
            return { stop: await (0,outcomes/* blocked */.Z5)(this.job, proposal, errors.filter(isForHumans)) };
        const faults = [
            (0,report_checks/* problemLines */.pb)(errors),
            ...(await thawFaults(this.job, ground, proposal.tree)),
            ...(await newDivergences(workshop.project, proposal.tree, contracts)),
        ].filter(Boolean);
        if ((await objects.patch(base.tree, proposal.tree)).length > attempt/* MAX_DIFF_LENGTH */.EU) {
            faults.push(`The diff is over ${attempt/* MAX_DIFF_LENGTH */.EU} characters, too long to review; make it smaller.`);
        }
        if (faults.length > 0)
            return (0,attempt/* failed */.gz)(faults.join("\n"));
        if (proposal.problems.length === 0 || weakensTests(proposal))
            return "pass";
        return this.advise("warnings", `${(0,report_checks/* problemLines */.pb)(proposal.problems)}\n\nThese are warnings: mend those that are right, then submit.`);
    }
    async prove(proposal, { tests }) {
        const { workshop, kind, lease, log } = this.job;
        if (!proposal.proof) {
            // The rules have found nothing in it that may not be pushed, and the checks can take long.
            const { summary, author, mayWeakenTests, unfinished } = proposal;
            await lease.saveCandidate({
                change: await workshop.save(proposal.tree),
                summary,
                author,
                mayWeakenTests,
                unfinished,
            });
            log.info("Running the checks and the proof.");
            const { prover } = await workshop.tools();
            const demands = {
                mustFix: tests?.red.tests,
                weakensTests: weakensTests(proposal),
                isFeature: kind === "feature",
            };
            const result = await prover.withLog(log).prove(proposal.tree, demands);
            proposal.checks = result.checks;
            if (!result.passed)
                return { back: { text: result.errors, isAdvice: false, isRegression: result.isRegression } };
            proposal.proof = result.proof;
            proposal.unverified = result.unverified;
        }
        if (proposal.proof.kind !== "unproven" || weakensTests(proposal))
            return "pass";
        return this.advise("proof", `${proposal.proof.reason}\n\nWithout proof this can only be a draft. Mend that if a test can, then submit.`);
    }
    /** Each kind of advice is given once. */
    advise(kind, text) {
        if (this.advised.has(kind))
            return "pass";
        this.advised.add(kind);
        return { back: { text, isAdvice: true } };
    }
}

// EXTERNAL MODULE: ./build/agent/window.js
var agent_window = __webpack_require__(59608);
// EXTERNAL MODULE: ./build/project/claims.js
var claims = __webpack_require__(96893);
// EXTERNAL MODULE: ./build/report/output.js
var output = __webpack_require__(29018);
// EXTERNAL MODULE: ./build/report/task.js
var task = __webpack_require__(7778);
;// CONCATENATED MODULE: ./build/pipeline/diagnose.js




const reportSchema = schemas/* object */.Ikc({
    reproduction: schemas/* string */.YjP(),
    rootCause: schemas/* string */.YjP(),
    whyTheOldBehaviour: schemas/* string */.YjP(),
});
/** A fresh `debugger`'s report on a failed tree, or just the errors if it gives none. */
async function diagnose({ workshop, brief, lease, log }, orders, tree, errors) {
    const { objects, base } = workshop.project;
    log.info("The debugger is looking at the failure.");
    const [role, patch] = await Promise.all([workshop.role("debugger"), objects.patch(base.tree, tree)]);
    const answer = await workshop.inWorktree(tree, async (worktree) => {
        const conversation = await workshop.converse({ role, worktree, budget: lease.meter, output: reportSchema, log });
        return conversation.ask((0,markdown/* document */.Al)((0,attempt/* ticketText */.Ye)(brief), (0,task/* taskText */.H)(orders), `The last try:\n${(0,markdown/* shorten */.ml)(patch, attempt/* MAX_DIFF_LENGTH */.EU)}`, `Its errors:\n${errors}`));
    });
    if (answer.kind !== "submitted")
        return errors;
    const { reproduction, rootCause, whyTheOldBehaviour } = answer.value;
    return `Reproduction: ${reproduction}\nRoot cause: ${rootCause}\nWhy the old behaviour: ${whyTheOldBehaviour}`;
}

// EXTERNAL MODULE: ./build/project/try-tests.js
var try_tests = __webpack_require__(80715);
// EXTERNAL MODULE: ./build/project/brief.js
var project_brief = __webpack_require__(24206);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/agent/prompt-file.js
var prompt_file = __webpack_require__(78981);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
;// CONCATENATED MODULE: ./build/pipeline/frameworks.js







const noteSchema = schemas/* strictObject */.rej({
    /** The framework is there if a file with one of these names matches `pattern`, a POSIX extended expression. */
    files: schemas/* array */.YOg(schemas/* string */.YjP()),
    pattern: schemas/* string */.YjP(),
    roles: schemas/* array */.YOg(schemas/* enum */.k5n(domain_stages/* ROLE_NAMES */.ST)),
});
/** The notes of `roles/frameworks/` that are for this role, on the frameworks that the base uses. */
async function frameworkNotes({ objects, base }, role) {
    const [names, files] = await Promise.all([
        (0,promises_.readdir)((0,assets/* assetPath */.Q)("roles", "frameworks")),
        project.Project.open(objects, base.tree),
    ]);
    const notes = names.sort().map(async (name) => {
        const text = (0,prompt_file/* textOf */.b)(await (0,promises_.readFile)((0,assets/* assetPath */.Q)("roles", "frameworks", name)));
        const note = (0,prompt_file/* parsePrompt */.e)(`roles/frameworks/${name}`, text, noteSchema);
        const pathspecs = note.files.map((file) => `:(glob)**/${file}`);
        const matches = note.roles.includes(role) ? await files.grep(note.pattern, pathspecs) : [];
        return matches.some(({ file }) => !(0,paths/* isGeneratedPath */.$n)(file)) ? [note.body] : [];
    });
    return (await Promise.all(notes)).flat().join("\n\n");
}

;// CONCATENATED MODULE: ./build/pipeline/opening.js









const MAX_TASK_FILES_BYTES = 40_000;
/** A role's first message on a ticket: all that is settled so far, `request`, and the code in `tree` that it needs. */
async function openingFor(job, ground, { role, tree, request }) {
    const { workshop, brief, finding, kind } = job;
    const { project } = workshop;
    const { partChars } = (0,agent_window/* sharesOf */.A)(role);
    // Whoever only carries out exact edits needs the files that they touch, and no more.
    const obeys = ground.prescription && role.name !== "planner" && role.name !== "qa";
    const [context, contract, taskFiles, tests, frameworks, review, remarked] = await Promise.all([
        obeys ? { notes: "", attachments: [] } : (0,project_brief/* surroundingsOf */.Z)(project, brief, finding, tree),
        obeys ? [] : contractAttachments(project),
        filesOfTask(job, ground, tree),
        testsText(job, ground, role),
        kind === "feature" && !obeys && frameworkNotes(project, role.name),
        revisionRequest(job),
        remarkAttachments(job),
    ]);
    const agreed = ground.agreement?.extended;
    const others = [...remarked, ...context.attachments, ...contract].filter(({ path }) => path !== agreed?.path && !taskFiles.includes(path));
    const names = agreed && (agreed.text.length > partChars ? JSON.stringify(ground.plan?.contract) : agreed.text.trimEnd());
    return {
        message: (0,markdown/* document */.Al)((0,attempt/* ticketText */.Ye)(brief), (0,task/* taskText */.H)(ground), names && `Use exactly the names of this contract:\n${names}`, tests, review, request, frameworks, (0,markdown/* shorten */.ml)(context.notes, partChars)),
        attachments: [...taskFiles.map((path) => ({ path })), ...others],
    };
}
/** The tests as a patch, or their paths where that would crowd the window. */
async function testsText(job, ground, role) {
    if (!ground.tests)
        return undefined;
    const { objects, base } = job.workshop.project;
    const patch = await objects.patch(base.tree, ground.tests.tree);
    const paths = `${ground.tests.red.testFiles.join(", ")} (search or read them)`;
    return `${testsHeading(job, ground, role)}\n${patch.length > (0,agent_window/* sharesOf */.A)(role).partChars ? paths : patch}`;
}
function testsHeading({ reproduction }, { tests }, role) {
    if (role.name === "qa")
        return "The task's tests so far:";
    return `The ticket comes with ${tests === reproduction ? "this failing test" : "these failing tests"}, which you cannot change:`;
}
/** The files that the task names, as far as there is room: reading them would cost a turn. */
async function filesOfTask(job, { plan, prescription }, tree) {
    const { objects } = job.workshop.project;
    const named = prescription ? Object.keys(prescription.results) : (plan?.task.scope ?? (await filesUnderReview(job)));
    if (named.length === 0)
        return [];
    const entries = (await objects.list(tree)).filter((entry) => (0,system_objects/* isRegularFile */.Ze)(entry) && named.includes(entry.path));
    const sizes = await objects.sizes(entries.map(({ id }) => id));
    let room = MAX_TASK_FILES_BYTES;
    return entries.flatMap(({ path }, index) => {
        const size = sizes[index] ?? 0;
        if (size > room)
            return [];
        room -= size;
        return path;
    });
}

;// CONCATENATED MODULE: ./build/pipeline/dispute.js





const rulingSchema = schemas/* object */.Ikc({
    ruling: schemas/* enum */.k5n(["test-stands", "test-mended"]),
    reason: schemas/* string */.YjP().max(1000),
});
/** A fresh `qa`, who sees none of the engineer's code, rules on a frozen test. Gives what the engineer is told. */
async function ruleOn(job, ground, objection) {
    const { workshop, kind, lease, log } = job;
    log.info("The engineer disputes a test; a fresh qa is ruling.");
    const [role, tree] = await Promise.all([workshop.role("qa", "dispute"), ground.startingTree()]);
    const request = `<objection>\n${objection}\n</objection>`;
    const { message, attachments } = await openingFor(job, ground, { role, tree, request });
    let mended;
    const answer = await workshop.inWorktree(tree, async (worktree) => {
        const check = async ({ ruling }) => {
            if (ruling === "test-stands")
                return undefined;
            const tests = await (0,try_tests/* tryTests */.p)(workshop, { role, worktree, isFeature: kind === "feature" });
            if (typeof tests === "string")
                return tests;
            if (tests.tree === ground.tests?.tree)
                return "You changed no test.";
            const divergences = await newDivergences(workshop.project, tests.tree, ground.agreement?.contracts);
            if (divergences.length === 0)
                mended = tests;
            return divergences.join("\n");
        };
        const qa = await workshop.converse({ role, worktree, budget: lease.meter, output: rulingSchema, check, log });
        return qa.ask(message, attachments);
    });
    const reason = answer.kind === "submitted" ? answer.value.reason : (0,project_workshop/* whyUnanswered */.Vc)("qa", answer);
    const ruling = `The engineer disputed a test, and a fresh ${(0,project_workshop/* signature */.vl)(role)} ${mended ? "mended it" : "let it stand"}: ${reason}`;
    await ground.keep({ ruling, tests: mended ?? ground.tests });
    return `${mended ? "The test has been mended" : "The test stands"}: ${reason}\n\nFinish the work, then submit.`;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/models.js
var models = __webpack_require__(46426);
// EXTERNAL MODULE: ./build/agent/tools/splice.js
var splice = __webpack_require__(96012);
// EXTERNAL MODULE: ./build/agent/tools/tool.js
var tool = __webpack_require__(31466);
;// CONCATENATED MODULE: ./build/pipeline/prescribe.js








const prescriptionSchema = schemas/* object */.Ikc({
    edits: schemas/* array */.YOg(schemas/* object */.Ikc({
        path: schemas/* string */.YjP().min(1).transform(external_node_path_.posix.normalize),
        find: schemas/* string */.YjP().describe("Occurs exactly once in the file. Empty to create the file"),
        replace: schemas/* string */.YjP(),
    }))
        .min(1)
        .max(40),
    forbidden: schemas/* array */.YOg(schemas/* string */.YjP().max(300)).max(10),
});
/** Whether the author is on exact orders, or on a lesser model than the planner: a cheaper one, or one with no price. */
async function isDirected({ workshop }, author) {
    const { prescriptive, prices } = workshop.project.config;
    if (prescriptive)
        return true;
    const planner = await workshop.role("planner", "prescribe");
    const [own, planners] = [author, planner].map(({ model }) => (0,models/* priceOf */.xx)(model, prices)?.output);
    return planner.model !== author.model && (own === undefined || own < (planners ?? 0));
}
/**
 * Has the planner write the task's next version as exact edits, each of which aidev has seen apply. `why` is for the
 * change log, and `report` tells the planner of the last try. Resolves with the reason if there is no such version.
 */
async function prescribe(job, ground, { why, report }) {
    const { workshop, lease, log } = job;
    log.info("The planner is spelling out the edits.");
    const [role, tree, frozen] = await Promise.all([
        workshop.role("planner", "prescribe"),
        ground.startingTree(),
        frozenFiles(ground),
    ]);
    const request = report && `The last try was discarded. ${why}\n${report}`;
    const { message, attachments } = await openingFor(job, ground, { role, tree, request });
    let results = {};
    const check = async ({ edits }) => {
        const refused = edits.find(({ path }) => frozen.includes(path) || /^(\/|\.\.\/)/.test(path));
        if (refused)
            return `${refused.path} is frozen, or outside the repository.`;
        const applied = await applyEdits(workshop.project.objects, tree, edits);
        if (typeof applied === "string")
            return applied;
        results = applied;
        return undefined;
    };
    const answer = await workshop.inWorktree(tree, async (worktree) => {
        const assignment = { role, worktree, budget: lease.meter, output: prescriptionSchema, check, log };
        return (await workshop.converse(assignment)).ask(message, attachments);
    });
    if (answer.kind !== "submitted")
        return (0,project_workshop/* whyUnanswered */.Vc)("planner", answer);
    await ground.keep({ prescription: { ...answer.value, author: (0,project_workshop/* signature */.vl)(role), results } }, why);
    return undefined;
}
/** The blob that the edits make of each file, or why one does not apply. */
async function applyEdits(objects, tree, edits) {
    const contents = new Map();
    for (const [index, { path, find, replace }] of edits.entries()) {
        const content = contents.get(path) ?? (await objects.read(tree, path));
        try {
            if (!content && find)
                throw new tool/* ToolFailure */.XY("The file does not exist.");
            contents.set(path, content?.length || find ? (0,splice/* replaceOnce */.Y)(content ?? Buffer.alloc(0), find, replace) : Buffer.from(replace));
        }
        catch (error) {
            if (!(error instanceof tool/* ToolFailure */.XY))
                throw error;
            return `Edit ${index + 1}, of ${path} (find is old, replace is new): ${error.message}`;
        }
    }
    const blobs = [...contents].map(async ([path, content]) => [path, await objects.writeBlob(content)]);
    return Object.fromEntries(await Promise.all(blobs));
}

;// CONCATENATED MODULE: ./build/pipeline/submission.js


const submission_text = schemas/* string */.YjP().max(1500);
const fixSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP().min(1).max(100).describe("Of the PR, imperative"),
    cause: submission_text,
    fix: submission_text,
    sql: schemas/* string */.YjP().optional(),
    order: schemas/* string */.YjP().optional().describe("The ticket's exact words, if it orders a test skipped or removed"),
    noticed: schemas/* array */.YOg(claims/* claimSchema */.qy).max(3).optional().describe("Other bugs that you saw and left alone"),
});
const fullSchema = fixSchema.extend({
    unfinished: schemas/* array */.YOg(schemas/* string */.YjP().max(500)).max(10).optional().describe("What the task asks and you could not do"),
    dispute: submission_text.optional().describe("Which frozen test is wrong, and why"),
});
const WHY_AND_WHAT = { cause: submission_text.describe("Why it is needed"), fix: submission_text.describe("What you changed") };
/** Every request pays for the schema, so an author is offered only the fields that it can need. */
function submissionSchema({ kind, reproduction, revision }, ground) {
    const { unfinished, dispute } = fullSchema.shape;
    const essentials = fixSchema.pick({ title: true, cause: true, fix: true });
    return (kind === "docs" || ground.prescription ? essentials : fixSchema).extend({
        ...(kind && kind !== "fix" && WHY_AND_WHAT),
        ...((ground.plan || ground.prescription || revision) && { unfinished }),
        ...(ground.tests !== reproduction && { dispute }),
    });
}

;// CONCATENATED MODULE: ./build/pipeline/stages/implement.js














const MAX_ABANDONED_PATCH_LENGTH = 10_000;
class Implement {
    job;
    desk;
    wasStuck = false;
    constructor(job) {
        this.job = job;
    }
    async run(progress) {
        const { workshop, ticket } = this.job;
        const { feedback, proposal, ground } = progress;
        if (proposal && !feedback)
            return "pass";
        if (workshop.project.config.prescriptive && !ground.prescription) {
            const refusal = await prescribe(this.job, ground, { why: "Spelled out as exact edits." });
            if (refusal)
                return { stop: (0,outcomes/* needsHuman */.tv)(ticket, refusal) };
        }
        let reply = await this.consult(progress);
        if (reply.answer.kind === "stuck" && !feedback?.isAdvice) {
            reply = (await this.breakLoop(progress, reply.answer.reason, reply.worktree)) ?? reply;
        }
        if (reply.answer.kind === "submitted" && reply.answer.value.dispute?.trim()) {
            reply = await this.settle(ground, reply.answer.value.dispute, reply.worktree);
        }
        const { answer, worktree } = reply;
        if (answer.kind === "submitted")
            return this.propose(progress, answer.value, worktree);
        if (feedback?.isAdvice)
            return "pass";
        const reason = (0,project_workshop/* whyUnanswered */.Vc)((await this.role()).name, answer);
        return { stop: await (0,outcomes/* unfinished */.M1)(this.job, progress, reason, worktree) };
    }
    async dispose() {
        await this.desk?.worktree.dispose();
        this.desk = undefined;
    }
    role() {
        const { workshop, kind } = this.job;
        return kind === "docs" ? workshop.role("writer") : workshop.role("engineer", kind === "feature" ? kind : undefined);
    }
    async propose(progress, submission, worktree) {
        const { workshop, ticket } = this.job;
        const { proposal, ground } = progress;
        const { sql, order, unfinished, dispute: _, noticed = [], ...summary } = submission;
        await (0,claims/* recordFindings */.S9)(workshop.project, (await (0,claims/* verifyClaims */.d)(workshop.project, noticed)).findings, {
            noticedIn: ticket,
        });
        const snapshot = await (0,project_workshop/* snapshotOrFault */.Qv)(worktree);
        if ("fault" in snapshot)
            return (0,attempt/* failed */.gz)(snapshot.fault);
        const { tree } = snapshot;
        if (tree === (await ground.startingTree()) && !this.job.revision)
            return (0,attempt/* failed */.gz)("You changed nothing.");
        // The same tree keeps its results, so a rejected change cannot be taken to a second evaluator.
        const known = proposal?.tree === tree ? proposal : undefined;
        const author = (0,project_workshop/* signature */.vl)(await this.role());
        const mayWeakenTests = known?.mayWeakenTests || this.isPersonsOrder(order);
        progress.proposal = {
            ...known,
            tree,
            summary,
            sql,
            author,
            mayWeakenTests,
            unfinished: unfinished ?? known?.unfinished,
        };
        return "pass";
    }
    /** Whether the words mean what the author says is for the evaluator, who sees the warning. */
    isPersonsOrder(words = "") {
        const { brief, finding } = this.job;
        const said = [brief.comments, finding ? [] : [brief.title, brief.body]].flat();
        return (0,markdown/* oneLine */.TN)(words) !== "" && said.some((text) => (0,markdown/* oneLine */.TN)(text).includes((0,markdown/* oneLine */.TN)(words)));
    }
    async consult({ feedback, proposal, failures, ground }) {
        const start = await ground.startingTree();
        if (!feedback)
            return this.begin(ground, start);
        const isLastTry = failures === project_workshop/* RETRIES */.Zs && !feedback.isAdvice;
        const isRedirected = (isLastTry || feedback.isRegression) && (await isDirected(this.job, await this.role()));
        if (isLastTry || isRedirected) {
            const report = await diagnose(this.job, ground, proposal?.tree ?? start, feedback.text);
            const why = feedback.isRegression ? "It broke other tests." : "It did not pass.";
            if (isRedirected && !(await prescribe(this.job, ground, { why, report })))
                return this.begin(ground, start);
            const tries = isLastTry ? "Two tries failed and were" : "A try failed and was";
            return this.begin(ground, start, `${tries} discarded. What is known of the last:\n${report}`);
        }
        const errors = (0,output/* cutAroundFailures */.L)(feedback.text, (0,agent_window/* sharesOf */.A)(await this.role()).partChars);
        const request = feedback.isAdvice ? errors : `${errors}\n\nFix this and nothing else.`;
        // Without a desk, the proposal is an earlier run's, whose conversation is gone.
        return (await this.goOn(request)) ?? this.takeOver(ground, proposal?.tree ?? start, request);
    }
    /** An author who goes in circles starts again, once, with exact edits. Undefined when nobody can give those. */
    async breakLoop({ ground, feedback }, why, worktree) {
        if (this.wasStuck || !(ground.plan || (await isDirected(this.job, await this.role()))))
            return undefined;
        this.wasStuck = true;
        const [start, snapshot] = await Promise.all([ground.startingTree(), (0,project_workshop/* snapshotOrFault */.Qv)(worktree)]);
        const patch = "tree" in snapshot ? await this.job.workshop.project.objects.patch(start, snapshot.tree) : "";
        const report = (0,markdown/* document */.Al)((0,markdown/* shorten */.ml)(patch, MAX_ABANDONED_PATCH_LENGTH) || "It changed nothing.", feedback?.text);
        return (await prescribe(this.job, ground, { why, report })) ? undefined : this.begin(ground, start);
    }
    /** Has the dispute ruled on, and lets the author go on with the tests as they then stand. */
    async settle(ground, objection, worktree) {
        const { objects } = this.job.workshop.project;
        const before = await ground.startingTree();
        const ruling = await ruleOn(this.job, ground, objection);
        const after = await ground.startingTree();
        const reply = before === after ? await this.goOn(ruling) : undefined;
        if (reply)
            return reply;
        const [snapshot, mends] = await Promise.all([(0,project_workshop/* snapshotOrFault */.Qv)(worktree), objects.diff(before, after)]);
        const tree = await objects.editTree("tree" in snapshot ? snapshot.tree : before, mends.flatMap((mend) => mend.after ?? []), mends.flatMap((mend) => mend.before?.path ?? []));
        return this.takeOver(ground, tree, ruling);
    }
    async goOn(request) {
        return this.desk && { answer: await this.desk.author.ask(request), worktree: this.desk.worktree };
    }
    async takeOver(ground, tree, request) {
        const patch = await this.job.workshop.project.objects.patch(await ground.startingTree(), tree);
        return this.begin(ground, tree, (0,markdown/* document */.Al)(patch && `This change is already made:\n${patch}`, request));
    }
    async begin(ground, tree, request) {
        const { workshop, lease, log } = this.job;
        await this.dispose();
        const role = await this.role();
        const [worktree, frozen, { message, attachments }] = await Promise.all([
            workshop.checkOut(tree),
            frozenFiles(ground),
            openingFor(this.job, ground, { role, tree, request }),
        ]);
        const check = async ({ dispute }) => dispute?.trim() && ground.ruling ? "You have had your one dispute. Make the tests pass as they are." : undefined;
        const output = withAnswers(this.job, submissionSchema(this.job, ground));
        const author = await workshop.converse({ role, worktree, budget: lease.meter, output, check, frozen, log });
        this.desk = { worktree, author };
        log.info(`The ${role.name} is at work.`);
        return { answer: await author.ask(message, attachments), worktree };
    }
}

// EXTERNAL MODULE: ./build/pipeline/questions.js
var pipeline_questions = __webpack_require__(70698);
;// CONCATENATED MODULE: ./build/pipeline/stages/plan.js










const MAX_SHOWN_DIVERGENCES = 20;
const plan_name = schemas/* string */.YjP().trim().min(1).max(200);
const plan_names = schemas/* array */.YOg(plan_name).max(100);
const paragraph = schemas/* string */.YjP().trim().min(1).max(2000);
const list = schemas/* array */.YOg(schemas/* string */.YjP().trim().min(1).max(600)).max(15);
const contractSchema = schemas/* strictObject */.rej({
    endpoints: schemas/* array */.YOg(schemas/* strictObject */.rej({
        path: plan_name,
        method: schemas/* enum */.k5n(contract_contract/* METHODS */.J8),
        auth: schemas/* union */.KCZ([schemas/* boolean */.zMY(), plan_name]).optional(),
        request_fields: plan_names.optional().describe("Top-level keys of the body; for GET, the query parameters"),
        response_fields: plan_names.optional().describe("Top-level keys of the body, or of a list's items"),
    }))
        .optional(),
    enums: schemas/* record */.g1P(schemas/* string */.YjP(), plan_names.min(1)).optional(),
    service_signatures: schemas/* array */.YOg(schemas/* strictObject */.rej({
        fn: plan_name.describe("module.function or Class.method"),
        args: plan_names.optional().describe("Parameter names"),
    }))
        .optional(),
});
const planSchema = schemas/* object */.Ikc({
    design: schemas/* string */.YjP().trim().min(1).max(5000).describe("The interfaces, their behaviour and their errors"),
    contract: contractSchema.optional().describe("Only what is new or extended"),
    task: schemas/* object */.Ikc({
        context: paragraph,
        objective: paragraph,
        scope: schemas/* array */.YOg(plan_name).min(1).max(50).describe("Path or glob of every file to change or create, tests aside"),
        constraints: list.default([]),
        options: list.default([]),
        decision: paragraph,
        plan: list.min(1),
        risks: list.default([]),
        dependencies: list.default([]),
        done: list.min(1).describe("The definition of done"),
        questions: list.default([]).describe("Open questions. Any stops the work until a person answers"),
    }),
});
class Plan {
    job;
    agreement;
    hasWarned = false;
    constructor(job) {
        this.job = job;
    }
    async run(progress) {
        const { ground } = progress;
        if (!ground.plan) {
            const step = await this.write(ground);
            if (step !== "pass")
                return step;
            // What an earlier run built was for another plan.
            progress.proposal = undefined;
        }
        const questions = ground.plan?.task.questions ?? [];
        return questions.length > 0 ? { stop: (0,pipeline_questions/* openQuestions */.qd)(this.job, questions) } : "pass";
    }
    async write(ground) {
        const { workshop, ticket, lease, log } = this.job;
        const { base, config } = workshop.project;
        const { earlierPlan } = ground;
        log.info("The planner is at work.");
        const role = await workshop.role("planner");
        const request = (0,markdown/* document */.Al)(`The change may add or remove at most ${config.gate["max-changed-lines"]} lines outside tests.`, earlierPlan &&
            `Your plan from before the ticket's latest words. Bring it up to date:\n${JSON.stringify({ ...earlierPlan, author: undefined })}`);
        const { message, attachments } = await openingFor(this.job, ground, { role, tree: base.tree, request });
        const answer = await workshop.inWorktree(base.tree, async (worktree) => {
            const check = (submission) => this.complaintAbout(submission);
            const planner = await workshop.converse({ role, worktree, budget: lease.meter, output: planSchema, check, log });
            return planner.ask(message, attachments);
        });
        if (answer.kind === "insufficient-data")
            return { stop: (0,pipeline_questions/* openQuestions */.qd)(this.job, [answer.missing]) };
        if (answer.kind !== "submitted")
            return { stop: (0,outcomes/* needsHuman */.tv)(ticket, (0,project_workshop/* whyUnanswered */.Vc)("planner", answer)) };
        await ground.keep({ plan: { ...answer.value, author: (0,project_workshop/* signature */.vl)(role) }, agreement: this.agreement }, earlierPlan ? "Brought up to date with the ticket." : "Written from the ticket.");
        return "pass";
    }
    async complaintAbout({ contract, task }) {
        const stray = task.scope.find((glob) => /^(\.{0,2}\/|!)|\s\(|: /.test(glob));
        if (stray)
            return `task.scope: "${stray}" must be a bare path or glob, from the repository's root.`;
        const agreement = await agreeOn(this.job.workshop, contract);
        if (typeof agreement === "string")
            return `contract: ${agreement}`;
        this.agreement = agreement;
        return agreement && !this.hasWarned ? this.clashesWithCode(agreement, contract) : undefined;
    }
    /** Said once, since the ticket may be about changing those very names. */
    async clashesWithCode({ extended }, added) {
        const { project } = this.job.workshop;
        const { divergences } = await divergencesIn(project, project.base.tree, extended);
        const existing = divergences.length > 0 ? await contractOf(project) : undefined;
        const known = existing ? (await divergencesIn(project, project.base.tree, existing)).divergences : [];
        // The code is bound to differ from a function that the plan adds or gives other parameters.
        const planned = new Set(added?.service_signatures?.map(({ fn }) => fn.split(".").at(-1)));
        const unplanned = divergences.filter(({ field, expected }) => !planned.has(expected ?? field));
        const clashes = (0,difference/* unmatched */.Gv)(unplanned, known, ({ file, field }) => `${file} ${field}`);
        if (clashes.length === 0)
            return undefined;
        this.hasWarned = true;
        const lines = clashes.slice(0, MAX_SHOWN_DIVERGENCES).map(divergenceLine);
        return [
            "contract: today's code uses names that it lacks. Add them, or submit again if the ticket does away with them.",
            ...lines,
        ].join("\n");
    }
}

;// CONCATENATED MODULE: ./build/pipeline/stages/test.js







/** The tests are the answer. */
const NOTHING_TO_SAY = schemas/* object */.Ikc({});
/** `qa` writes the tests before there is any code, and aidev sees them fail. */
class Test {
    job;
    desk;
    constructor(job) {
        this.job = job;
    }
    async run(progress) {
        const { workshop, ticket, kind, log } = this.job;
        const { ground } = progress;
        const errors = progress.feedback?.isForQa ? progress.feedback.text : undefined;
        if (ground.tests && !errors)
            return "pass";
        progress.feedback = progress.proposal = undefined;
        log.info("qa is writing the tests.");
        const { answer, worktree } = await this.consult(ground, errors && `${errors}\n\nMend the tests, then submit.`);
        if (answer.kind !== "submitted")
            return { stop: (0,outcomes/* needsHuman */.tv)(ticket, (0,project_workshop/* whyUnanswered */.Vc)("qa", answer), { log: errors }) };
        const role = await workshop.role("qa", "feature");
        const tests = await (0,try_tests/* tryTests */.p)(workshop, { role, worktree, isFeature: kind === "feature" });
        if (typeof tests === "string")
            return (0,attempt/* backToQa */.fr)(tests);
        await ground.keep({ tests, prescription: undefined });
        return "pass";
    }
    async dispose() {
        await this.desk?.worktree.dispose();
    }
    async consult(ground, mend) {
        const { workshop, kind, lease, log } = this.job;
        if (this.desk && mend)
            return { answer: await this.desk.qa.ask(mend), worktree: this.desk.worktree };
        const [role, tree] = await Promise.all([workshop.role("qa", "feature"), ground.startingTree()]);
        const worktree = await workshop.checkOut(tree);
        const qa = await workshop.converse({ role, worktree, budget: lease.meter, output: NOTHING_TO_SAY, log });
        this.desk = { worktree, qa };
        const request = (0,markdown/* document */.Al)(kind !== "feature" && "This is a fix: use only names that exist today.", mend);
        const { message, attachments } = await openingFor(this.job, ground, { role, tree, request });
        return { answer: await qa.ask(message, attachments), worktree };
    }
}

;// CONCATENATED MODULE: ./build/pipeline/pipeline.js













const STAGES = {
    plan: Plan,
    test: Test,
    contract: Contract,
    implement: Implement,
    gate: Gate,
    evaluate: Evaluate,
};
/**
 * Runs the stages in order. What one sends back starts them again, and those whose work stands pass at once. `resumed`
 * is an earlier run's change.
 */
async function runPipeline(job, resumed) {
    const names = job.revision ? domain_stages/* REQUIRED_STAGES */.AQ : job.workshop.project.config.pipelines[job.kind ?? "fix"];
    const stages = names.map((name) => new STAGES[name](job));
    const progress = { ground: await Groundwork.open(job), proposal: resumed, failures: 0 };
    const setbacks = new Setbacks(job);
    let corrections = 0;
    try {
        for (;;) {
            const step = await firstObjection(stages, progress);
            if (step === "pass")
                return await (0,outcomes/* pullRequest */.VV)(job, progress);
            if ("stop" in step)
                return step.stop;
            const { text, isAdvice, isForQa } = step.back;
            progress.feedback = step.back;
            setbacks.add(step.back, progress);
            if (isForQa && ++corrections > project_workshop/* RETRIES */.Zs) {
                return (0,outcomes/* needsHuman */.tv)(job.ticket, "qa's tests were still unfit after two corrections.", { log: text });
            }
            if (!isForQa && !isAdvice && ++progress.failures > project_workshop/* RETRIES */.Zs)
                return await (0,outcomes/* stillRed */.GG)(job, progress, text);
            job.log.info(`Sent back: ${text.split("\n", 1)[0]}`);
        }
    }
    catch (error) {
        if (!(error instanceof spend/* CapReached */.BP && error.scope === "ticket"))
            throw error;
        return (0,outcomes/* needsHuman */.tv)(job.ticket, error.message, { log: progress.feedback?.text });
    }
    finally {
        await Promise.all(stages.map((stage) => stage.dispose?.()));
        // A lesson is worth less than the outcome, or than the error that ended the attempt.
        await setbacks.note(progress.proposal).catch((error) => job.log.warn(`Not noted for learn: ${(0,domain_errors/* messageOf */.bD)(error)}`));
    }
}
async function firstObjection(stages, progress) {
    for (const stage of stages) {
        const step = await stage.run(progress);
        if (step !== "pass")
            return step;
    }
    return "pass";
}


/***/ }),

/***/ 74526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ orIntoLog)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63299);


/** Waits for `saving`. When the state cannot be written, as after the token has expired, the log keeps the paid work. */
async function orIntoLog(saving, work, log) {
    try {
        await saving;
    }
    catch (error) {
        if (!(error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3))
            throw error;
        log.warn("The finished work could not be saved, so it follows here.");
        if ("kind" in work)
            log.info((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .toTerminal */ .y)(work.kind === "pull-request" ? work.body : work.comment));
        if ("change" in work) {
            // Base64, since a log keeps neither line endings nor control characters.
            log.info(`To get the change, on ${work.change.base}: echo ${work.change.patch} | base64 -d | git apply`);
        }
        throw error;
    }
}


/***/ }),

/***/ 23709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ freeAbandoned),
/* harmony export */   l: () => (/* binding */ newHolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27218);




const PID_NAMESPACE = "/proc/self/ns/pid";
/** Stands for the place in which this process's id has a meaning. */
function machine() {
    return (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.hostname)(), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(PID_NAMESPACE) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(PID_NAMESPACE));
}
/** The name under which a worker holds a lease. */
function newHolder() {
    return `${machine()}:${process.pid}:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
}
function hasDied(holder) {
    const [place, pid] = holder.split(":");
    if (place !== machine())
        return false;
    try {
        // Signal 0 only asks whether the process exists.
        return !process.kill(Number(pid), 0);
    }
    catch (error) {
        return error.code === "ESRCH";
    }
}
/**
 * Frees the tickets of runs that were killed on this machine, without waiting for their leases. Their attempts stay
 * counted. Not on GitHub, whose runners may be clones of one image and look like one machine.
 */
async function freeAbandoned({ hosts, store, log }) {
    if (hosts.kind !== "local")
        return;
    for (const [ticket, { status, lease }] of Object.entries(store.state.tickets)) {
        if (status !== "working" || !lease || !hasDied(lease.holder))
            continue;
        log.info(`Ticket ${ticket} was left by a run that died.`);
        await store.apply([{ type: "release", ticket, holder: lease.holder, refundAttempt: false }]);
    }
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

/***/ 9340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ pullRequestBody)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22819);



const MAX_LISTED = 20;
/** A longer one could crowd the evidence out of the description. It still lies beside the state. */
const MAX_TASK_LENGTH = 20_000;
function pullRequestBody({ evidence, ticketLine, errors }) {
    const { summary, proof, verdict, warnings, task, unfinished = [] } = evidence;
    const isFix = (evidence.kind ?? "fix") === "fix";
    const green = proof.kind === "red-green" && !errors ? proof.green : undefined;
    const checks = evidence.checks.filter(({ command }) => command !== green?.command);
    const unverified = [...evidence.unverified, ...(evidence.sandboxed ? [] : ["The checks ran without a sandbox."])];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(ticketLine, `**${isFix ? "Cause" : "Why"}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(summary.cause))}`, `**${isFix ? "Fix" : "Change"}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(summary.fix))}`, unfinished.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Partial result", "Not done:", listed(unfinished.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS))), errors
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Still red", "This draft needs a human's fix.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(errors))
        : proofSection(proof, isFix ? "fix" : "change"), checks.length > 0 && "### Checks", ...checks.map((check) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)(check.name, check)), verdict &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`### Independent review: ${verdict.approved ? "approved" : "rejected"}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(verdict.summary), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(verdict.items.map(({ item, met, note }) => `${met ? "✓" : "✗"} ${item} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(note)}`))), warnings.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Warnings", listed(warnings.map(_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .problemItem */ .Dk))), unverified.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Unverified", listed(unverified.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS))), task && task.length <= MAX_TASK_LENGTH && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)("The design and the task", task), "### Record", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)([
        `Cost: ${(0,_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSpend */ .EJ)(evidence.cost)}`,
        `Tested tree: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(evidence.tree)}`,
        ...(verdict ? [`Evaluator: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(verdict.model)}, from an empty context`] : []),
    ]), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)("Who changed what", listed(evidence.files.map(({ path, authors }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}: ${authors.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY).join(", ")}`))), "aidev never merges. Merging closes the ticket; closing this PR dismisses it.");
}
function proofSection(proof, noun) {
    if (proof.kind === "docs-only")
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### No test", "Only documentation changes, so there is no test.");
    if (proof.kind === "unproven") {
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Not proven", "No test shows that this change works, so it is a draft.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(proof.reason));
    }
    const { red, green } = proof;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Proof", `aidev ran ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(red.run.command)}: ${(0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(red.run)} without the ${noun}, twice, and ${(0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(green)} with it. From red to green:`, listed((red.tests.length > 0 ? red.tests : red.testFiles).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)(`Red: without the ${noun}`, red.run), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)(`Green: with the ${noun}`, green));
}
function listed(items) {
    const more = items.length - MAX_LISTED;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)([...items.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]);
}


/***/ }),

/***/ 7778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ taskText),
/* harmony export */   T: () => (/* binding */ taskMarkdown)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);

/** The design, then the task's thirteen sections. */
function sectionsOf(ticket, { plan, changeLog }) {
    const log = ["Change log", changeLog.map((entry, index) => `Version ${index + 1}: ${entry}`)];
    if (!plan)
        return changeLog.length > 0 ? [log] : [];
    const { task } = plan;
    return [
        ["Design", plan.design],
        ["Metadata", `Ticket ${ticket}, version ${changeLog.length}, by ${plan.author}.`],
        ["Context", task.context],
        ["Objective", task.objective],
        ["Scope", task.scope],
        ["Constraints", task.constraints],
        ["Options", task.options],
        ["Decision", task.decision],
        ["Plan", task.plan],
        ["Risks", task.risks],
        ["Dependencies", task.dependencies],
        ["Definition of done", task.done],
        ["Open questions", task.questions],
        log,
    ];
}
/** Sections that are there for people, and would not change what a role does. */
const FOR_PEOPLE = ["Metadata", "Options", "Change log"];
/** For a model. Empty where there is no task. */
function taskText(orders) {
    const sections = sectionsOf("", orders)
        .filter(([heading, content]) => content.length > 0 && !FOR_PEOPLE.includes(heading))
        .map(([heading, content]) => `${heading}:\n${typeof content === "string" ? content : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(content)}`);
    const text = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(...sections, orders.prescription && prescriptionText(orders.prescription));
    return text && `<task>\n${text}\n</task>`;
}
function prescriptionText({ edits, forbidden }) {
    const call = ({ path, find, replace }, index) => find
        ? `${index + 1}. edit ${JSON.stringify({ path, old: find, new: replace })}`
        : `${index + 1}. write ${JSON.stringify({ path, content: replace })}`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`Make exactly these calls, in this order, and then submit:\n${edits.map(call).join("\n")}`, `Forbidden:\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(["Any other change.", ...forbidden])}`);
}
/** For people. Empty where there is no task. */
function taskMarkdown(ticket, orders) {
    const sections = sectionsOf(ticket, orders).map(([heading, content]) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`#### ${heading}`, (typeof content === "string" ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(content) : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(content.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS))) || "None."));
    const { edits = [], forbidden = [] } = orders.prescription ?? {};
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(...sections, edits.length > 0 && "#### Prescribed edits", ...edits.map(({ path, find, replace }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)([signed("-", find), signed("+", replace)].filter(Boolean).join("\n"), "diff"))), forbidden.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("#### Forbidden", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(forbidden.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS))));
}
function signed(sign, text) {
    return text === "" ? "" : text.trimEnd().replace(/^/gm, sign);
}


/***/ })

};
