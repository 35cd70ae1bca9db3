export const id = 6753;
export const ids = [6753];
export const modules = {

/***/ 6753:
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
// EXTERNAL MODULE: ./build/report/ticket-comments.js
var ticket_comments = __webpack_require__(16762);
// EXTERNAL MODULE: ./build/system/remote.js
var system_remote = __webpack_require__(96108);
;// CONCATENATED MODULE: ./build/pipeline/deliver.js



const DRAFT_LABEL = "needs-human-fix";
/** Shows a saved outcome to the world. Every step is safe to repeat, so a run that dies here loses nothing. */
async function deliver(project, ticket, outcome) {
    const { comment, ...delivery } = outcome.kind === "pull-request"
        ? await publish(project, ticket, outcome)
        : { status: outcome.kind, note: outcome.reason, comment: outcome.comment };
    await project.hosts.tracker.ensureComment(ticket, "outcome", comment);
    await project.hosts.tracker.ensureStatus(ticket, delivery.status);
    return delivery;
}
async function publish(project, ticket, outcome) {
    const { forge } = project.hosts;
    const { branch, title, body, draft } = outcome;
    if (!project.dryRun && !(await ensureBranch(project, outcome))) {
        const reason = `The branch ${branch} holds other code than aidev tested, and aidev never overwrites a branch.`;
        return { status: "needs-human", note: reason, comment: (0,ticket_comments/* needsHumanComment */.e)({ ticket, reason }) };
    }
    const labels = draft ? [DRAFT_LABEL] : [];
    const result = await forge.ensurePullRequest({ branch, base: project.base.name, title, body, draft, labels });
    if (!result.opened) {
        const comment = (0,ticket_comments/* unopenedComment */.CO)(branch, result.reason, result.url);
        return { status: "needs-human", undelivered: true, note: result.reason, comment };
    }
    const { id, url } = result.pullRequest;
    const pullRequest = { id, url, branch, draft };
    const note = draft ? undefined : await forge.requestReview(id);
    return { status: draft ? "needs-human" : "in-review", pullRequest, note, comment: (0,ticket_comments/* pullRequestComment */.Gs)(pullRequest) };
}
/** True once the branch's tree is the tested one. */
async function ensureBranch({ objects, hosts }, { branch, change, evidence, title }) {
    const { remote } = hosts.forge;
    const existing = await (0,system_remote/* fetchBranch */.D_)(objects, remote, branch);
    if (existing)
        return (await objects.treeOf(existing)) === evidence.tree;
    // The parent is the commit that was tested against, even if the base branch has moved since.
    await (0,system_remote/* fetchCommit */.iH)(objects, remote, change.base);
    const tree = await objects.applyPatch(change.base, Buffer.from(change.patch, "base64"));
    if (tree !== evidence.tree)
        return false;
    const result = await (0,system_remote/* pushBranch */.TV)(objects, remote, await objects.commit(tree, change.base, `${title}\n`), branch);
    if (result.pushed)
        return true;
    throw new errors/* SetupError */.w3(`Cannot push ${branch}; the fix is saved, so check the token and branch rules and run again (${result.reason}).`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/state/events.js
var events = __webpack_require__(209);
// EXTERNAL MODULE: ./build/system/shutdown.js
var shutdown = __webpack_require__(4564);
;// CONCATENATED MODULE: ./build/pipeline/lease.js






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
        this.held = { ticket, holder: (0,external_node_crypto_.randomUUID)() };
    }
    /** What the ticket has cost, earlier attempts included. */
    get cost() {
        return (0,spend/* sumSpend */.Kk)([this.store.state.tickets[this.held.ticket]?.spend ?? spend/* NO_SPEND */.hs, this.meter.unsettled]);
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
        const timer = setInterval(() => this.store.apply([{ type: "renew", ...this.held }]).catch(() => { }), events/* LEASE_MS */.W / 4);
        try {
            return await (0,shutdown/* savingOnShutdown */.s)(() => this.release(false), work);
        }
        catch (error) {
            const isNotTheTicketsFault = error instanceof errors/* SetupError */.w3 || error instanceof spend/* CapReached */.BP;
            // The first error is the one to report. If this fails too, the lease expires and the reservation stays spent.
            await this.release(isNotTheTicketsFault).catch(() => { });
            throw error;
        }
        finally {
            clearInterval(timer);
        }
    }
    saveCandidate(candidate) {
        return this.update({ type: "renew", ...this.held, saved: "candidate" }, side_files/* candidateFile */._i.write(this.held.ticket, candidate));
    }
    /** Also the check, before anything is published, that the ticket is still ours. */
    async saveOutcome(outcome) {
        await Promise.all([
            this.store.apply([this.meter.settlement()]),
            this.update({ type: "renew", ...this.held, saved: "outcome" }, side_files/* outcomeFile */.BI.write(this.held.ticket, outcome)),
        ]);
        this.attempting = false;
    }
    finish(ending) {
        return this.update({ type: "finish", ...this.held, ...ending });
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

// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/checks.js
var report_checks = __webpack_require__(3702);
// EXTERNAL MODULE: ./build/report/spend.js
var report_spend = __webpack_require__(22819);
;// CONCATENATED MODULE: ./build/report/pull-request.js



const MAX_LISTED = 20;
function pullRequestBody({ evidence, ticketLine, errors }) {
    const { summary, proof, verdict, warnings } = evidence;
    const green = proof.kind === "red-green" && !errors ? proof.green : undefined;
    const checks = evidence.checks.filter(({ command }) => command !== green?.command);
    const unverified = [...evidence.unverified, ...(evidence.sandboxed ? [] : ["The checks ran without a sandbox."])];
    return (0,markdown/* document */.Al)(ticketLine, `**Cause:** ${(0,markdown/* prose */.CS)((0,markdown/* oneLine */.TN)(summary.cause))}`, `**Fix:** ${(0,markdown/* prose */.CS)((0,markdown/* oneLine */.TN)(summary.fix))}`, errors ? (0,markdown/* document */.Al)("### Still red", "This draft needs a human's fix.", (0,markdown/* codeBlock */.DV)(errors)) : proofSection(proof), checks.length > 0 && "### Checks", ...checks.map((check) => (0,report_checks/* foldedRun */.Mn)(check.name, check)), verdict &&
        (0,markdown/* document */.Al)(`### Independent review: ${verdict.approved ? "approved" : "rejected"}`, (0,markdown/* prose */.CS)(verdict.summary), (0,markdown/* bullets */.e5)(verdict.items.map(({ item, met, note }) => `${met ? "✓" : "✗"} ${item} ${(0,markdown/* prose */.CS)(note)}`))), warnings.length > 0 && (0,markdown/* document */.Al)("### Warnings", listed(warnings.map(report_checks/* problemItem */.Dk))), unverified.length > 0 && (0,markdown/* document */.Al)("### Unverified", listed(unverified.map(markdown/* prose */.CS))), "### Record", (0,markdown/* bullets */.e5)([
        `Cost: ${(0,report_spend/* describeSpend */.EJ)(evidence.cost)}`,
        `Tested tree: ${(0,markdown/* code */.aY)(evidence.tree)}`,
        ...(verdict ? [`Evaluator: ${(0,markdown/* code */.aY)(verdict.model)}, from an empty context`] : []),
    ]), (0,markdown/* folded */.TM)("Who changed what", listed(evidence.files.map(({ path, authors }) => `${(0,markdown/* code */.aY)(path)}: ${authors.map(markdown/* code */.aY).join(", ")}`))), "aidev never merges. Merging closes the ticket; closing this PR dismisses it.");
}
function proofSection(proof) {
    if (proof.kind === "docs-only")
        return (0,markdown/* document */.Al)("### No test", "Only documentation changes, so there is no test.");
    if (proof.kind === "unproven") {
        return (0,markdown/* document */.Al)("### Not proven", "No test shows that this change works, so it is a draft.", (0,markdown/* codeBlock */.DV)(proof.reason));
    }
    const { red, green } = proof;
    return (0,markdown/* document */.Al)("### Proof", `aidev ran ${(0,markdown/* code */.aY)(red.run.command)}: ${(0,report_checks/* describeExit */.KE)(red.run)} without the fix, twice, and ${(0,report_checks/* describeExit */.KE)(green)} with it. From red to green:`, listed((red.tests.length > 0 ? red.tests : red.testFiles).map(markdown/* code */.aY)), (0,report_checks/* foldedRun */.Mn)("Red: without the fix", red.run), (0,report_checks/* foldedRun */.Mn)("Green: with the fix", green));
}
function listed(items) {
    const more = items.length - MAX_LISTED;
    return (0,markdown/* bullets */.e5)([...items.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]);
}

;// CONCATENATED MODULE: ./build/pipeline/outcomes.js



const MAX_SLUG_LENGTH = 40;
function needsHuman(ticket, reason, details = {}) {
    const log = details.log && (0,markdown/* shorten */.ml)(details.log, ticket_comments/* MAX_LOG_LENGTH */.BM);
    return { kind: "needs-human", reason, log, comment: (0,ticket_comments/* needsHumanComment */.e)({ ticket, reason, ...details }) };
}
async function blocked(job, proposal, problems) {
    const touchesDatabase = problems.some(({ rule }) => rule === "database");
    const reason = `The fix ${touchesDatabase ? "changes the database" : "touches a protected path"}, which aidev never does by itself.`;
    const patch = await publishablePatch(job, proposal);
    const statements = proposal.sql?.trim() || problems.flatMap(({ sql }) => sql ?? []).join("\n");
    const sql = patch && touchesDatabase ? statements || "-- The change spells out no SQL; see the patch." : undefined;
    return { kind: "blocked", reason, comment: (0,ticket_comments/* blockedComment */.GI)({ ticket: job.ticket, reason, problems, sql, patch }) };
}
/** After the last retry: the change is dropped, or becomes a draft where the config asks for one. */
async function stillRed(job, proposal, errors) {
    const patch = proposal && (await publishablePatch(job, proposal));
    if (proposal && patch && job.workshop.project.config["on-failure"] === "draft-pr")
        return pullRequest(job, proposal, errors);
    return needsHuman(job.ticket, "The change still failed after two retries, and was reverted.", { log: errors, patch });
}
async function pullRequest(job, proposal, errors) {
    const { workshop } = job;
    const evidence = await evidenceOf(job, proposal);
    const isReady = errors === undefined && evidence.proof.kind !== "unproven" && evidence.verdict?.approved === true;
    return {
        kind: "pull-request",
        change: await workshop.save(proposal.tree),
        evidence,
        branch: branchName(job),
        title: (0,markdown/* plainTitle */.D4)(proposal.summary.title),
        body: pullRequestBody({ evidence, ticketLine: ticketLine(job), errors }),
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
async function evidenceOf({ workshop, reproduction, lease }, proposal) {
    const { objects, base } = workshop.project;
    const pathsChanged = async (from, to) => (await objects.diff(from, to)).map((change) => change.path);
    const [all, byQa, byEngineer] = await Promise.all([
        pathsChanged(base.tree, proposal.tree),
        reproduction && pathsChanged(base.tree, reproduction.tree),
        reproduction && pathsChanged(reproduction.tree, proposal.tree),
    ]);
    const authorsOf = (path) => [
        ...(reproduction && byQa?.includes(path) ? [reproduction.author] : []),
        ...((byEngineer ?? all).includes(path) ? [proposal.author] : []),
    ];
    return {
        tree: proposal.tree,
        summary: proposal.summary,
        files: all.map((path) => ({ path, authors: authorsOf(path) })),
        proof: proposal.proof ?? { kind: "unproven", reason: "The checks did not pass." },
        checks: proposal.checks ?? [],
        warnings: (proposal.problems ?? []).filter(({ severity }) => severity === "warning"),
        unverified: proposal.unverified ?? [],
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

// EXTERNAL MODULE: ./build/project/workshop.js + 20 modules
var project_workshop = __webpack_require__(53130);
;// CONCATENATED MODULE: ./build/pipeline/attempt.js
/** The longest diff that a role is shown, and so the longest that can be approved. */
const MAX_DIFF_LENGTH = 200_000;
function failed(text) {
    return { back: { text, isAdvice: false } };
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

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./build/domain/review.js
/** The label that asks aidev to revise one of its PRs. */
const REVISION_LABEL = "needs-revision";
function remarksText(remarks) {
    const place = ({ kind, thread }) => thread ? `On ${thread.path}${thread.line ? `:${thread.line}` : ""}: ` : kind === "check" ? "A check fails: " : "";
    return remarks.map((remark, index) => `Remark ${index + 1}. ${place(remark)}${remark.text}`).join("\n\n");
}

// EXTERNAL MODULE: ./build/gate/rules.js + 51 modules
var rules = __webpack_require__(76906);
;// CONCATENATED MODULE: ./build/pipeline/revise/hooks.js





// Where the stages treat a revision otherwise than a first attempt.
const LINES_AROUND = 40;
const MAX_ATTACHMENTS = 10;
const LIMITS_ON_AGENTS = rules/* RULES */.y.filter(({ level }) => level === "agents").map(({ name }) => name);
/** The author's submission, which in a revision also answers the remarks. */
function withAnswers({ revision }, submission) {
    if (!revision)
        return submission;
    const answers = schemas/* array */.YOg(schemas/* string */.YjP().min(1).max(1000)).length(revision.remarks.length);
    const purpose = "To the reviewer, one for each remark: what you changed, or why nothing";
    return submission.extend({ answers: answers.describe(purpose) });
}
async function revisionRequest({ workshop, revision }) {
    if (!revision)
        return undefined;
    const { objects, base } = workshop.project;
    return [
        `The ticket has a PR, which your files already hold:\n${(0,markdown/* shorten */.ml)(await objects.patch(base.tree, revision.tree), MAX_DIFF_LENGTH)}`,
        `<review>\n${remarksText(revision.remarks)}\n</review>`,
        "Act on each remark and change nothing else. Where one is mistaken or only asks, answer it and leave the code. Keep what people added to the PR. Your title names this commit; cause and fix describe the whole PR.",
    ].join("\n\n");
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
/** Added to the definition of done. */
function remarkItems({ revision }) {
    return revision?.remarks.map((_, index) => `Review remark ${index + 1} is acted on, or needs no change.`) ?? [];
}
/** What the evaluator sees besides the whole diff. */
async function revisionDossier({ workshop, revision }, tree) {
    if (!revision)
        return [];
    const patch = (0,markdown/* shorten */.ml)(await workshop.project.objects.patch(revision.tree, tree), MAX_DIFF_LENGTH);
    return [
        `<review>\n${remarksText(revision.remarks)}\n</review>`,
        `What changed after that review:\n${patch || "Nothing."}`,
    ];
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






const DEFINITION_OF_DONE = [
    "Every symptom in the ticket is fixed at its cause.",
    "The tests, where there are any, would catch the bug's return.",
    "Nothing else breaks, and nothing unrelated changes.",
];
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
    get definitionOfDone() {
        return [...DEFINITION_OF_DONE, ...remarkItems(this.job)];
    }
    async run(progress) {
        const { workshop, ticket, lease, log } = this.job;
        const proposal = proposalOf(progress);
        if (!proposal.verdict) {
            log.info("The evaluator is reviewing the change.");
            const [role, message] = await Promise.all([workshop.role("evaluator"), this.dossier(proposal)]);
            const answer = await workshop.inWorktree(proposal.tree, async (worktree) => {
                const output = verdictSchema(this.definitionOfDone.length);
                const evaluator = await workshop.converse({ role, worktree, budget: lease.meter, output, log });
                return evaluator.ask(message);
            });
            if (answer.kind !== "submitted") {
                const patch = await workshop.project.objects.patch(workshop.project.base.tree, proposal.tree);
                return { stop: needsHuman(ticket, (0,project_workshop/* whyUnanswered */.Vc)("evaluator", answer), { patch }) };
            }
            const items = answer.value.items.map((item, index) => ({ ...item, item: this.definitionOfDone[index] ?? "" }));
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
        return failed(["An independent review rejected the change.", ...unmet].join("\n"));
    }
    async dossier({ tree, proof, checks = [], problems = [], unverified = [] }) {
        const { objects, base } = this.job.workshop.project;
        const evidence = [
            proof?.kind === "red-green" &&
                `${proof.red.run.command} fails without the change and passes with it. Red to green: ${proof.red.tests.join("; ")}`,
            proof?.kind === "docs-only" && "Only documentation changes, so there is no test.",
            proof?.kind === "unproven" && `No test proves the change: ${proof.reason}`,
            ...checks.map((check) => `${check.command}: ${(0,report_checks/* describeExit */.KE)(check)}`),
            problems.length > 0 && `Warnings:\n${(0,report_checks/* problemLines */.pb)(problems)}`,
            ...unverified.map((item) => `Unverified: ${item}`),
        ];
        return [
            ticketText(this.job.brief),
            `<diff>\n${await objects.patch(base.tree, tree, CONTEXT_LINES)}\n</diff>`,
            ...(await revisionDossier(this.job, tree)),
            `Evidence:\n${evidence.filter(Boolean).join("\n")}`,
            `Definition of done:\n${this.definitionOfDone.map((item, index) => `${index + 1}. ${item}`).join("\n")}`,
        ].join("\n\n");
    }
}

// EXTERNAL MODULE: ./build/contract/index.js + 22 modules
var contract = __webpack_require__(84850);
// EXTERNAL MODULE: ./build/gate/difference.js
var difference = __webpack_require__(18679);
// EXTERNAL MODULE: ./build/system/objects.js
var system_objects = __webpack_require__(30388);
;// CONCATENATED MODULE: ./build/pipeline/contract.js



async function contractOf({ objects, base }) {
    return (0,contract/* findContract */._)((await objects.list(base.tree)).map((entry) => entry.path));
}
async function contractAttachments(project) {
    const path = await contractOf(project);
    return path ? [{ path }] : [];
}
/** Where the changed files depart from the base's contract in ways that they did not before, a line each. */
async function newDivergences(project, tree) {
    const { objects, base, log } = project;
    const contractPath = await contractOf(project);
    if (!contractPath)
        return [];
    const [contractText = "", changes] = await Promise.all([
        objects.readText(base.tree, contractPath),
        objects.diff(base.tree, tree),
    ]);
    const check = async (side, only) => {
        const entries = (await objects.list(side)).filter(system_objects/* isRegularFile */.Ze);
        const ids = new Map(entries.map(({ path, id }) => [path, id]));
        const read = (paths) => objects.readMany(paths.map((file) => ids.get(file) ?? ""));
        return (0,contract/* checkContract */.n)({ contractPath, contractText, files: [...ids.keys()], only, read });
    };
    const { divergences, skippedFiles } = await check(tree, changes.flatMap(({ after }) => after?.path ?? []));
    for (const { file, reason } of skippedFiles)
        log.warn(`The contract check skipped ${file}: ${reason}.`);
    if (divergences.length === 0)
        return [];
    const known = await check(base.tree, changes.flatMap(({ before }) => before?.path ?? []));
    // By name alone, since code may move between the changed files.
    return (0,difference/* unmatched */.Gv)(divergences, known.divergences, ({ field }) => field).map(({ file, line, issue, suggestion }) => `${file}:${line}: [contract] ${issue} ${suggestion}`);
}

// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
;// CONCATENATED MODULE: ./build/pipeline/frozen.js

/** The files of the audit's test. One that lives inside a source file is held by its name in the proof instead. */
async function frozenFiles({ workshop, reproduction }) {
    const { objects, base } = workshop.project;
    if (!reproduction)
        return [];
    return (await objects.diff(base.tree, reproduction.tree)).map((change) => change.path).filter(paths/* isTestPath */.MQ);
}
/** The file tools refuse frozen files, but a command can still reach them. */
async function thawedFiles(job, tree) {
    if (!job.reproduction)
        return [];
    const changes = await job.workshop.project.objects.diff(job.reproduction.tree, tree);
    const touched = changes.flatMap(({ before, after }) => [before?.path, after?.path]);
    return (await frozenFiles(job)).filter((file) => touched.includes(file));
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
        const proposal = proposalOf(progress);
        const ruled = await this.applyRules(proposal);
        return ruled === "pass" ? this.prove(proposal) : ruled;
    }
    async applyRules(proposal) {
        const { workshop } = this.job;
        const { objects, base } = workshop.project;
        proposal.problems ??= await withOwnLimits(this.job, proposal.tree, await workshop.problemsIn(proposal.tree));
        if (proposal.mayWeakenTests) {
            proposal.problems = proposal.problems.map((it) => (isTampering(it) ? { ...it, severity: "warning" } : it));
        }
        const errors = proposal.problems.filter((problem) => problem.severity === "error");
        if (errors.some(isForHumans))
            return { stop: await blocked(this.job, proposal, errors.filter(isForHumans)) };
        const faults = [
            (0,report_checks/* problemLines */.pb)(errors),
            ...(await thawedFiles(this.job, proposal.tree)).map((file) => `${file} holds the ticket's test; restore it exactly.`),
            ...(await newDivergences(workshop.project, proposal.tree)),
        ].filter(Boolean);
        if ((await objects.patch(base.tree, proposal.tree)).length > MAX_DIFF_LENGTH) {
            faults.push(`The diff is over ${MAX_DIFF_LENGTH} characters, too long to review; make it smaller.`);
        }
        if (faults.length > 0)
            return failed(faults.join("\n"));
        if (proposal.problems.length === 0 || weakensTests(proposal))
            return "pass";
        return this.advise("warnings", `${(0,report_checks/* problemLines */.pb)(proposal.problems)}\n\nThese are warnings: mend those that are right, then submit.`);
    }
    async prove(proposal) {
        const { workshop, reproduction, lease, log } = this.job;
        if (!proposal.proof) {
            log.info("Running the checks and the proof.");
            const { prover } = await workshop.tools();
            const demands = { mustFix: reproduction?.red.tests, weakensTests: weakensTests(proposal) };
            const result = await prover.prove(proposal.tree, demands);
            proposal.checks = result.checks;
            if (!result.passed)
                return failed(result.errors);
            proposal.proof = result.proof;
            proposal.unverified = result.unverified;
            const { summary, author, mayWeakenTests } = proposal;
            await lease.saveCandidate({ change: await workshop.save(proposal.tree), summary, author, mayWeakenTests });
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

// EXTERNAL MODULE: ./build/project/claims.js
var claims = __webpack_require__(96893);
;// CONCATENATED MODULE: ./build/pipeline/diagnose.js



const reportSchema = schemas/* object */.Ikc({
    reproduction: schemas/* string */.YjP(),
    rootCause: schemas/* string */.YjP(),
    whyTheOldBehaviour: schemas/* string */.YjP(),
});
/** A fresh `debugger`'s report on a failed tree, or just the errors if it gives none. */
async function diagnose({ workshop, brief, lease, log }, tree, errors) {
    const { objects, base } = workshop.project;
    log.info("The debugger is looking at the failure.");
    const [role, patch] = await Promise.all([workshop.role("debugger"), objects.patch(base.tree, tree)]);
    const answer = await workshop.inWorktree(tree, async (worktree) => {
        const conversation = await workshop.converse({ role, worktree, budget: lease.meter, output: reportSchema, log });
        return conversation.ask(`${ticketText(brief)}\n\nThe last try:\n${(0,markdown/* shorten */.ml)(patch, MAX_DIFF_LENGTH)}\n\nIts errors:\n${errors}`);
    });
    if (answer.kind !== "submitted")
        return errors;
    const { reproduction, rootCause, whyTheOldBehaviour } = answer.value;
    return `Reproduction: ${reproduction}\nRoot cause: ${rootCause}\nWhy the old behaviour: ${whyTheOldBehaviour}`;
}

;// CONCATENATED MODULE: ./build/pipeline/stages/implement.js











const submissionSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP().min(1).max(100).describe("Of the PR, imperative"),
    cause: schemas/* string */.YjP().max(1500),
    fix: schemas/* string */.YjP().max(1500),
    sql: schemas/* string */.YjP().optional(),
    order: schemas/* string */.YjP().optional().describe("The ticket's exact words, if it orders a test skipped or removed"),
    noticed: schemas/* array */.YOg(claims/* claimSchema */.qy).max(3).optional().describe("Other bugs that you saw and left alone"),
});
class Implement {
    job;
    desk;
    constructor(job) {
        this.job = job;
    }
    async run(progress) {
        const { workshop, ticket } = this.job;
        const { feedback, proposal } = progress;
        if (proposal && !feedback)
            return "pass";
        const { answer, worktree } = await this.consult(progress);
        if (answer.kind !== "submitted") {
            if (feedback?.isAdvice)
                return "pass";
            return { stop: needsHuman(ticket, (0,project_workshop/* whyUnanswered */.Vc)("engineer", answer), { log: feedback?.text }) };
        }
        const { sql, order, noticed = [], ...summary } = answer.value;
        await (0,claims/* recordFindings */.S9)(workshop.project, (await (0,claims/* verifyClaims */.d)(workshop.project, noticed)).findings, {
            noticedIn: ticket,
        });
        const snapshot = await (0,project_workshop/* snapshotOrFault */.Qv)(worktree);
        if ("fault" in snapshot)
            return failed(snapshot.fault);
        const { tree } = snapshot;
        if (tree === this.startingTree && !this.job.revision)
            return failed("You changed nothing.");
        // The same tree keeps its results, so a rejected change cannot be taken to a second evaluator.
        const known = proposal?.tree === tree ? proposal : undefined;
        const author = (0,project_workshop/* signature */.vl)(await workshop.role("engineer"));
        const mayWeakenTests = known?.mayWeakenTests || this.isPersonsOrder(order);
        progress.proposal = { ...known, tree, summary, sql, author, mayWeakenTests };
        return "pass";
    }
    async dispose() {
        await this.desk?.worktree.dispose();
        this.desk = undefined;
    }
    /** Whether the words mean what the author says is for the evaluator, who sees the warning. */
    isPersonsOrder(words = "") {
        const { brief, finding } = this.job;
        const said = [brief.comments, finding ? [] : [brief.title, brief.body]].flat();
        return (0,markdown/* oneLine */.TN)(words) !== "" && said.some((text) => (0,markdown/* oneLine */.TN)(text).includes((0,markdown/* oneLine */.TN)(words)));
    }
    get startingTree() {
        return (this.job.revision ?? this.job.reproduction)?.tree ?? this.job.workshop.project.base.tree;
    }
    async consult(progress) {
        const { feedback, proposal, failures } = progress;
        if (!feedback)
            return this.begin(this.startingTree);
        if (failures === project_workshop/* RETRIES */.Zs && !feedback.isAdvice) {
            const report = await diagnose(this.job, proposal?.tree ?? this.startingTree, feedback.text);
            return this.begin(this.startingTree, `Two tries failed and were discarded. What is known of the last:\n${report}`);
        }
        const request = feedback.isAdvice ? feedback.text : `${feedback.text}\n\nFix this and nothing else.`;
        if (this.desk)
            return { answer: await this.desk.engineer.ask(request), worktree: this.desk.worktree };
        // The proposal is an earlier run's, whose conversation is gone.
        const tree = proposal?.tree ?? this.startingTree;
        const patch = await this.job.workshop.project.objects.patch(this.startingTree, tree);
        return this.begin(tree, `This change is already made:\n${patch}\n\n${request}`);
    }
    async begin(tree, addition) {
        const { workshop, brief, finding, reproduction, lease, log } = this.job;
        await this.dispose();
        const [role, worktree, context, contract] = await Promise.all([
            workshop.role("engineer"),
            workshop.checkOut(tree),
            (0,project_brief/* surroundingsOf */.Z)(workshop.project, brief, finding, tree),
            contractAttachments(workshop.project),
        ]);
        const frozen = await frozenFiles(this.job);
        const engineer = await workshop.converse({
            role,
            worktree,
            budget: lease.meter,
            output: withAnswers(this.job, submissionSchema),
            frozen,
            log,
        });
        this.desk = { worktree, engineer };
        const test = reproduction &&
            `The ticket comes with this failing test, which you cannot change:\n${await workshop.project.objects.patch(workshop.project.base.tree, reproduction.tree)}`;
        log.info("The engineer is at work.");
        const [review, remarked] = await Promise.all([revisionRequest(this.job), remarkAttachments(this.job)]);
        const message = [ticketText(brief), test, review, addition, context.notes].filter(Boolean).join("\n\n");
        return { answer: await engineer.ask(message, [...remarked, ...context.attachments, ...contract]), worktree };
    }
}

;// CONCATENATED MODULE: ./build/pipeline/pipeline.js







const STAGES = { implement: Implement, gate: Gate, evaluate: Evaluate };
/** Runs the stages in order. What one sends back starts them again, from the author. `resumed` is an earlier run's change. */
async function runPipeline(job, resumed) {
    const stages = job.workshop.project.config.pipelines.fix.map((name) => new STAGES[name](job));
    const progress = { proposal: resumed, failures: 0 };
    try {
        for (;;) {
            const step = await firstObjection(stages, progress);
            if (step === "pass")
                return await pullRequest(job, proposalOf(progress));
            if ("stop" in step)
                return step.stop;
            progress.feedback = step.back;
            if (!step.back.isAdvice && ++progress.failures > project_workshop/* RETRIES */.Zs)
                return await stillRed(job, progress.proposal, step.back.text);
            job.log.info(`Sent back: ${step.back.text.split("\n", 1)[0]}`);
        }
    }
    catch (error) {
        if (!(error instanceof spend/* CapReached */.BP && error.scope === "ticket"))
            throw error;
        return needsHuman(job.ticket, error.message, { log: progress.feedback?.text });
    }
    finally {
        await Promise.all(stages.map((stage) => stage.dispose?.()));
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

;// CONCATENATED MODULE: ./build/pipeline/resolve.js











const MAX_BRIEF_LENGTH = 100_000;
async function resolveTickets(workshop, ids) {
    const { config, log } = workshop.project;
    const resolutions = [];
    const halt = await (0,workers/* workThrough */.H)(ids, config.workers, async (id) => {
        try {
            const resolution = await resolveTicket(workshop, id);
            if (resolution)
                resolutions.push(resolution);
        }
        catch (error) {
            if (!(error instanceof LeaseLost))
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
    if (!record || !(0,ticket_transitions/* isClaimable */.VR)(record, Date.now()) || !(await project.hosts.tracker.get(id))?.open)
        return undefined;
    const lease = new Lease(workshop, id);
    const conclude = (produce) => lease.during(async () => {
        const outcome = await produce();
        await lease.saveOutcome(outcome);
        const delivery = await deliver(project, id, outcome);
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
        return concludeForFree(needsHuman(id, `The ticket and its comments are over ${MAX_BRIEF_LENGTH} characters; shorten them.`));
    }
    await workshop.tools();
    const refusal = await lease.claimForAttempt();
    if (!refusal)
        return conclude(() => attempt(workshop, { id, brief, dossier, lease }));
    const reason = whyForHumans(project, refusal);
    return reason ? concludeForFree(needsHuman(id, reason)) : undefined;
}
/** An audit ticket's text comes from the state, which no outsider can edit. */
async function briefFor(project, id, dossier) {
    if (!dossier)
        return (0,queue/* vouchedBrief */.lG)(project, id);
    const vouching = await project.hosts.tracker.vouch(id);
    return { ...(0,project_brief/* briefOf */.G)(dossier.finding), comments: vouching.trusted ? vouching.brief.comments : [] };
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
async function attempt(workshop, { id, brief, dossier, lease }) {
    const { store, base } = workshop.project;
    const log = (0,domain_log/* prefixed */.g)(workshop.project.log, `[${id}]`);
    log.info(`Working on: ${brief.title}`);
    const test = dossier?.reproduction;
    const testTree = test && (await workshop.restore(test.change));
    if (test && testTree && test.change.base !== base.commit) {
        const again = await (await workshop.tools()).prover.reproduce(testTree);
        if (!again.red)
            return needsHuman(id, "Its test no longer reproduces it. If the bug is fixed, close the ticket.", {
                log: again.reason,
            });
    }
    const reproduction = test && testTree ? { ...test, tree: testTree } : undefined;
    const candidate = store.state.tickets[id]?.saved === "candidate" ? await side_files/* candidateFile */._i.read(store, id) : undefined;
    const candidateTree = candidate && (await workshop.restore(candidate.change));
    const resumed = candidate && candidateTree ? { ...candidate, tree: candidateTree } : undefined;
    return runPipeline({ workshop, ticket: id, brief, finding: dossier?.finding, reproduction, lease, log }, resumed);
}

// EXTERNAL MODULE: ./build/pipeline/sync.js
var sync = __webpack_require__(3132);
// EXTERNAL MODULE: ./build/report/tickets.js
var report_tickets = __webpack_require__(62418);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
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
        task: (0,options/* option */.uK)(options/* text */.Qq, "A bug in your own words. It is filed as a ticket and then worked on."),
    }),
    outputs: { ...RESOLVE_OUTPUTS, ...results/* SPEND_OUTPUT */.vz },
    async run(options, invocation) {
        if (options.ticket && options.task)
            throw new errors/* SetupError */.w3("Give either ticket or task, not both.");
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
    const items = tickets.map(({ resolution, ...ticket }) => `${(0,report_tickets/* ticketItem */.I)(ticket)}: **${ticket.status}**. ${describe(resolution)}`);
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
        report: (0,markdown/* document */.Al)("## Resolve", (0,markdown/* bullets */.e5)(items) || "No ticket is up for work.", pullRequests.length > 0 && project.hosts.pullRequestNotice, project.hosts.kind === "local" &&
            resolutions.length > 0 &&
            `Read the details with ${(0,markdown/* code */.aY)("aidev ticket show ID")}.`),
        outputs: {
            tickets: tickets.map(({ id, status }) => ({ id, status })),
            "pull-requests": resolutions.flatMap(({ pullRequest }) => pullRequest ?? []),
        },
    });
}
/** Checks the environment before the first write, so that a broken one leaves no trace. */
async function chooseTickets(workshop, { ticket, task }) {
    const { project } = workshop;
    const { tracker } = project.hosts;
    const isNew = ({ id }) => !project.store.state.tickets[id];
    if (task) {
        await workshop.tools();
        return [(await (0,queue/* addTicket */.ie)(project, task)).id];
    }
    if (ticket) {
        const found = await tracker.get(ticket.replace(/^#/, ""));
        if (!found)
            throw (0,tickets/* noSuchTicket */.nj)(ticket);
        if (!found.open)
            throw new errors/* SetupError */.w3(`Ticket ${found.id} is closed; reopen it first.`);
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
function describe(resolution) {
    if (!resolution)
        return "Not worked on in this run.";
    const { pullRequest, note, cost } = resolution;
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

/***/ 16762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ MAX_LOG_LENGTH),
/* harmony export */   CO: () => (/* binding */ unopenedComment),
/* harmony export */   GI: () => (/* binding */ blockedComment),
/* harmony export */   Gs: () => (/* binding */ pullRequestComment),
/* harmony export */   Zl: () => (/* binding */ pullRequestLink),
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
