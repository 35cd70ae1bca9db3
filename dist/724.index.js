export const id = 724;
export const ids = [724];
export const modules = {

/***/ 60724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ revise_command)
});

// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/pipeline/lease.js
var lease = __webpack_require__(41253);
// EXTERNAL MODULE: ./build/gate/rules/secret/redact.js
var redact = __webpack_require__(7298);
// EXTERNAL MODULE: ./build/project/incidents.js
var incidents = __webpack_require__(74081);
;// CONCATENATED MODULE: ./build/pipeline/revise/feedback.js


const MAX_REMARKS = 50;
const MAX_FEEDBACK_LENGTH = 60_000;
/** The remarks that no revision has answered. They are kept in the state, so a pasted credential is taken out. */
async function openRemarks(project, { ticket, pullRequest }, request) {
    const { reviews } = project.hosts.forge;
    const [said = [], checks] = await Promise.all([
        reviews?.remarks(pullRequest.id),
        reviews?.failingChecks(pullRequest.id, request.job),
    ]);
    if (reviews && !checks)
        project.log.warn("The PR's checks were not read; give the token `checks: read` and `statuses: read`.");
    const answered = project.store.state.tickets[ticket]?.revisions?.answered ?? [];
    return [...(request.feedback ? [(0,incidents/* givenRemark */.Ot)(request.feedback)] : []), ...said, ...(checks ?? [])]
        .filter(({ id, isSettled }) => !isSettled && !answered.includes(id))
        .map((remark) => ({ ...remark, text: (0,redact/* redact */.E)(remark.text) }));
}
function whyUnusable(remarks) {
    if (remarks.length === 0) {
        return "There is no new feedback from someone with write access or a listed bot, and no check fails; say what should change, and ask again.";
    }
    const length = remarks.reduce((sum, { text }) => sum + text.length, 0);
    if (remarks.length <= MAX_REMARKS && length <= MAX_FEEDBACK_LENGTH)
        return undefined;
    return `A revision takes at most ${MAX_REMARKS} remarks and ${MAX_FEEDBACK_LENGTH} characters; resolve or hide some, and ask again.`;
}

// EXTERNAL MODULE: ./build/domain/log.js
var domain_log = __webpack_require__(22927);
// EXTERNAL MODULE: ./build/domain/review.js
var review = __webpack_require__(19893);
// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
;// CONCATENATED MODULE: ./build/report/revision.js


const MAX_QUOTE_LENGTH = 80;
const ASK_AGAIN = `add the label ${(0,markdown/* code */.aY)(review/* REVISION_LABEL */.P)} again, or run ${(0,markdown/* code */.aY)("aidev revise")}`;
/** `commit` is absent where the revision changed nothing. */
function threadReply(answer, commit) {
    return (0,markdown/* document */.Al)((0,markdown/* prose */.CS)(answer), commit ? `Revised in ${commit}.` : "The code is unchanged.");
}
function revisedComment(facts) {
    const quote = (text) => {
        const characters = [...(0,markdown/* oneLine */.TN)(text)];
        return (0,markdown/* prose */.CS)(characters.slice(0, MAX_QUOTE_LENGTH).join("") + (characters.length > MAX_QUOTE_LENGTH ? "…" : ""));
    };
    return (0,markdown/* document */.Al)(`### Revision ${facts.number}`, `${facts.commit ? `Pushed ${facts.commit}.` : "No change was needed."} The gate, the proof and the evaluator ran again on the whole PR, and its description has their evidence.`, (0,markdown/* bullets */.e5)(facts.remarks.flatMap(({ thread, text }, index) => thread ? [] : `“${quote(text)}” ${(0,markdown/* prose */.CS)(facts.answers[index] ?? "")}`)), `For feedback given since this revision began, ${ASK_AGAIN}.`);
}
function failedRevisionComment(outcome) {
    if (outcome.kind === "blocked")
        return (0,markdown/* document */.Al)(outcome.comment, "Nothing was pushed.");
    return (0,markdown/* document */.Al)("### The revision failed", (0,markdown/* prose */.CS)(outcome.reason), outcome.log && (0,markdown/* codeBlock */.DV)(outcome.log), `Nothing was pushed. To have aidev try once more, ${ASK_AGAIN}.`);
}
function declinedRevisionComment(reason) {
    return (0,markdown/* document */.Al)("### Not revised", (0,markdown/* prose */.CS)(reason));
}

// EXTERNAL MODULE: ./build/state/revision-transitions.js
var revision_transitions = __webpack_require__(2152);
// EXTERNAL MODULE: ./build/state/state.js
var state = __webpack_require__(39523);
// EXTERNAL MODULE: ./build/pipeline/outcomes.js
var outcomes = __webpack_require__(73826);
// EXTERNAL MODULE: ./build/pipeline/deliver.js
var deliver = __webpack_require__(47910);
;// CONCATENATED MODULE: ./build/pipeline/revise/answer.js



async function closeRequest({ hosts }, target, key, comment) {
    const { reviews } = hosts.forge;
    if (!reviews)
        return hosts.tracker.ensureComment(target.ticket, key, comment);
    await reviews.ensureComment(target.pullRequest.id, key, comment);
    await reviews.removeLabel(target.pullRequest.id, review/* REVISION_LABEL */.P);
}
/** Gives a note for the summary if no new review could be asked for. */
async function announce(project, target, { number, remarks }, revised, commit) {
    const { forge, tracker } = project.hosts;
    const { id, draft: wasDraft } = target.pullRequest;
    const { answers = [] } = revised.evidence.summary;
    const key = `revision-${number}`;
    await forge.updatePullRequest(id, revised.body);
    const replies = remarks.flatMap(({ thread }, index) => thread ? [[thread.id, threadReply(answers[index] ?? "", commit)]] : []);
    await forge.reviews?.ensureReplies(id, key, new Map(replies));
    const becomesReady = wasDraft && !revised.draft;
    if (becomesReady) {
        await forge.ensureReady(id);
        await forge.reviews?.removeLabel(id, deliver/* DRAFT_LABEL */.V);
        await tracker.ensureStatus(target.ticket, "in-review");
    }
    const note = becomesReady || (commit && !revised.draft) ? await forge.requestReview(id) : undefined;
    await closeRequest(project, target, key, revisedComment({ number, commit, remarks, answers }));
    return note;
}

// EXTERNAL MODULE: ./build/domain/work.js
var domain_work = __webpack_require__(90940);
// EXTERNAL MODULE: ./build/project/brief.js
var brief = __webpack_require__(24206);
// EXTERNAL MODULE: ./build/report/pull-request.js
var pull_request = __webpack_require__(9340);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/pipeline/pipeline.js + 19 modules
var pipeline = __webpack_require__(77147);
;// CONCATENATED MODULE: ./build/pipeline/revise/attempt.js






const OTHERS = "someone who pushed to the PR";
/** Runs the pipeline on the branch as it stands. The outcome is a `pull-request` only if it may be pushed. */
async function attemptRevision({ workshop, ticket, tip, isDraft, lease, log }) {
    const { project } = workshop;
    const resumed = await reapplied(project, lease, tip);
    lease.work = { ...lease.work, parent: tip.commit, candidate: undefined, outcome: undefined };
    const last = await side_files/* outcomeFile */.BI.read(project.store, ticket);
    const earlier = last?.kind === "pull-request" ? last.evidence : undefined;
    const plan = earlier?.task ? (await side_files/* stagesFile */.Id.read(project.store, ticket))?.plan : undefined;
    const revision = {
        tree: tip.tree,
        remarks: lease.work.remarks,
        earlier: lease.work.earlier,
        done: plan?.task.done ?? [],
        unfinished: earlier?.unfinished ?? [],
    };
    const job = {
        workshop,
        ticket,
        kind: earlier?.kind,
        brief: await briefFor(project, ticket),
        revision,
        lease,
        log,
    };
    const outcome = await (0,pipeline/* runPipeline */.a)(job, resumed);
    if (outcome.kind !== "pull-request")
        return outcome;
    const { proof, verdict } = outcome.evidence;
    if (!verdict?.approved)
        return (0,outcomes/* needsHuman */.tv)(ticket, "The change still failed after two retries.");
    if (proof.kind === "unproven" && !isDraft)
        return (0,outcomes/* needsHuman */.tv)(ticket, "With this change, no test would prove the PR.", { log: proof.reason });
    if (outcome.draft && !isDraft)
        return (0,outcomes/* needsHuman */.tv)(ticket, "The revision is partial.", { log: outcome.evidence.unfinished?.join("\n") });
    const evidence = { ...outcome.evidence, task: earlier?.task, files: await authorship(job, tip, outcome, earlier) };
    return { ...outcome, evidence, body: (0,pull_request/* pullRequestBody */.N)({ evidence, ticketLine: (0,outcomes/* ticketLine */.fi)(job) }) };
}
/** The saved change on top of what the branch holds now. Where the two conflict, the engineer starts from the branch. */
async function reapplied({ objects }, { work }, tip) {
    if (!work.candidate)
        return undefined;
    const { change, ...proposal } = work.candidate;
    const tree = change.patch ? await objects.applyPatch(tip.tree, (0,domain_work/* patchBytes */.i)(change)) : tip.tree;
    return tree === undefined ? undefined : { ...proposal, tree };
}
/** A ticket that nobody vouches for any more is known by the title that it had. */
async function briefFor({ store, hosts }, ticket) {
    const { title = "", fingerprint } = store.state.tickets[ticket] ?? {};
    const dossier = fingerprint ? await side_files/* findingFile */.i8.read(store, fingerprint) : undefined;
    if (dossier)
        return (0,brief/* briefOf */.G)(dossier.finding);
    const vouching = (await hosts.tracker.get(ticket)) && (await hosts.tracker.vouch(ticket));
    return vouching?.trusted ? vouching.brief : { title, body: "", comments: [] };
}
/** The pipeline takes the whole PR for its author's. Earlier authors, and people who pushed, keep their edits. */
async function authorship({ workshop }, tip, { evidence }, earlier) {
    const { objects } = workshop.project;
    const pathsChanged = async (from, to) => (await objects.diff(from, to)).map(({ path }) => path);
    const [byUs, byOthers] = await Promise.all([
        pathsChanged(tip.tree, evidence.tree),
        pathsChanged(earlier && (await objects.has(earlier.tree)) ? earlier.tree : tip.fork.tree, tip.tree),
    ]);
    return evidence.files.map(({ path, authors }) => ({
        path,
        authors: [
            ...new Set([
                ...(earlier?.files.find((file) => file.path === path)?.authors ?? []),
                ...(byOthers.includes(path) ? [OTHERS] : []),
                ...(byUs.includes(path) ? authors : []),
            ]),
        ],
    }));
}

// EXTERNAL MODULE: ./build/system/merge-base.js
var merge_base = __webpack_require__(82332);
// EXTERNAL MODULE: ./build/system/remote.js
var system_remote = __webpack_require__(96108);
;// CONCATENATED MODULE: ./build/pipeline/revise/branch.js





class Branch {
    project;
    name;
    baseName;
    constructor(project, name, baseName) {
        this.project = project;
        this.name = name;
        this.baseName = baseName;
    }
    async fetch() {
        const { checkout, objects, hosts, base } = this.project;
        const { remote } = hosts.forge;
        const commit = await (0,system_remote/* fetchBranch */.D_)(objects, remote, this.name);
        if (!commit)
            throw new errors/* SetupError */.w3(`The branch ${this.name} is gone; restore it, or close its PR.`);
        // Fetched after the branch, which may have merged in more of the base than this run has seen.
        const target = (await (0,system_remote/* fetchBranch */.D_)(objects, remote, this.baseName)) ?? base.commit;
        const fork = await new merge_base/* History */.B(checkout, objects, {}, remote).mergeBase(commit, target);
        if (fork === commit) {
            throw new errors/* SetupError */.w3(`${this.name} adds nothing to ${this.baseName}; switch to the branch that its PR goes into.`);
        }
        const [tree, forkTree] = await Promise.all([objects.treeOf(commit), objects.treeOf(fork)]);
        return { commit, tree, fork: { name: this.baseName, commit: fork, tree: forkTree } };
    }
    /** The commit that holds the tested tree, pushed now or before. Undefined when someone else pushed first. */
    async ensure({ evidence, title, change }, parent) {
        const { objects, hosts, dryRun } = this.project;
        const tip = await this.fetch();
        if (tip.commit !== parent)
            return this.findPushed(tip, parent, evidence.tree);
        if (tip.tree === evidence.tree)
            return parent;
        if (!(await objects.has(change.base)))
            return undefined;
        const tree = await objects.applyPatch(change.base, (0,domain_work/* patchBytes */.i)(change));
        if (tree !== evidence.tree)
            return undefined;
        const commit = await objects.commit(tree, parent, `${(0,markdown/* plainTitle */.D4)(title)}\n`);
        const result = dryRun ? undefined : await (0,system_remote/* pushBranch */.TV)(objects, hosts.forge.remote, commit, this.name);
        if (!result || result.pushed)
            return commit;
        // A push whose answer was lost has moved the branch too.
        if ((await (0,system_remote/* branchHead */.P)(objects, hosts.forge.remote, this.name)) !== parent)
            return this.findPushed(await this.fetch(), parent, tree);
        throw new errors/* SetupError */.w3(`Cannot push ${this.name}; the revision is saved, so check the token and branch rules and run again (${result.reason}).`);
    }
    async findPushed({ commit, fork }, parent, tree) {
        const rows = await this.project.objects.git.text(["log", "--format=%H %T %P", `${fork.commit}..${commit}`, "--"]);
        return rows
            .split("\n")
            .find((row) => row.endsWith(` ${tree} ${parent}`))
            ?.split(" ")[0];
    }
}

// EXTERNAL MODULE: ./build/pipeline/rescue.js
var rescue = __webpack_require__(74526);
;// CONCATENATED MODULE: ./build/pipeline/revise/lease.js




const revisionFile = new side_files/* SideFile */.UF((ticket) => `tickets/${ticket}/revision.json`);
/** The hold on a ticket whose PR is revised. The ticket keeps its status throughout. */
class RevisionLease extends lease/* Lease */.n {
    seen;
    /** The work in hand, which each save adds to. */
    work = { number: 0, remarks: [], earlier: [], parent: "" };
    constructor(workshop, ticket, 
    /** The record as it stood before the feedback was read. */
    seen) {
        super(workshop, ticket);
        this.seen = seen;
    }
    async saveCandidate(candidate) {
        const { objects } = this.workshop.project;
        const { parent } = this.work;
        const tree = await objects.applyPatch(candidate.change.base, (0,domain_work/* patchBytes */.i)(candidate.change));
        const patch = (await objects.exactPatch(parent, tree ?? parent)).toString("base64");
        const own = { ...candidate, change: { base: parent, patch } };
        await (0,rescue/* orIntoLog */.k)(this.save("candidate", { candidate: own, outcome: undefined }), own, this.log);
    }
    /** Without `revised` the revision failed, and its remarks stay open. */
    conclude(revised) {
        const answered = revised ? this.work.remarks.map(({ id }) => id) : [];
        const event = { type: "finish-revision", ...this.held, answered, isReady: revised?.draft === false };
        return this.update(event, revised && side_files/* outcomeFile */.BI.write(this.held.ticket, revised));
    }
    writeOutcome(outcome) {
        return this.save("outcome", { outcome });
    }
    claim(deliverOnly) {
        const limit = deliverOnly ? undefined : this.workshop.project.config.caps.revisions;
        return { type: "claim-revision", ...this.held, seen: this.seen, limit };
    }
    giveBack(refund) {
        return { type: "release-revision", ...this.held, refund };
    }
    save(saved, progress) {
        this.work = { ...this.work, ...progress };
        return this.update({ type: "save-revision", ...this.held, saved }, revisionFile.write(this.held.ticket, this.work));
    }
}

;// CONCATENATED MODULE: ./build/pipeline/revise/revise.js













/** How often a revision is made again because the branch moved under it. */
const MAX_REAPPLICATIONS = 2;
const BUSY = { status: "skipped", note: "Another run has taken it." };
/** The revision of one PR. */
class Reviser {
    workshop;
    target;
    project;
    benches = new Map();
    constructor(workshop, target) {
        this.workshop = workshop;
        this.target = target;
        this.project = workshop.project;
    }
    async run(request) {
        const { store, hosts, base } = this.project;
        const { ticket, pullRequest } = this.target;
        // Read before the PR: the claim fails if another run has revised it since.
        const { lease: held, revisions: seen = revision_transitions/* NO_REVISIONS */.Z } = store.state.tickets[ticket] ?? {};
        if ((0,state/* isHeld */.i7)(held, Date.now()))
            return BUSY;
        if (!(await this.isOpen()))
            return { status: "skipped", note: "It is no longer open." };
        const asked = await hosts.forge.reviews?.request(pullRequest.id);
        const branch = new Branch(this.project, pullRequest.branch, asked?.base ?? base.name);
        const lease = new RevisionLease(this.workshop, ticket, seen);
        const isWanted = !request.needsLabel || !asked || asked.label === "trusted";
        const remarks = isWanted ? await openRemarks(this.project, this.target, request) : [];
        const last = await revisionFile.read(store, ticket);
        const saved = seen.saved && last;
        if (saved && (isWanted || saved.outcome)) {
            const result = await this.carryOut(lease, branch, saved);
            // What people have said since gets a revision of its own.
            const hasMore = remarks.some(({ id, kind }) => kind !== "check" && !saved.remarks.some((it) => it.id === id));
            if (!hasMore || result === BUSY)
                return result;
            return new Reviser(this.workshop, this.current).run({ ...request, needsLabel: false });
        }
        if (!isWanted) {
            if (asked?.label === "absent")
                return { status: "skipped", note: `It has no label ${review/* REVISION_LABEL */.P}.` };
            return this.decline(lease, `The label ${review/* REVISION_LABEL */.P} counts only from someone with write access or a listed bot.`);
        }
        const flaw = whyUnusable(remarks);
        if (flaw && remarks.length === 0 && asked?.label !== "trusted")
            return { status: "skipped", note: flaw };
        if (flaw)
            return this.decline(lease, flaw);
        const earlier = [...(last?.earlier ?? []), ...(last?.remarks ?? [])].filter(({ id, kind }) => kind !== "check" && seen.answered.includes(id));
        return this.carryOut(lease, branch, { number: seen.count + 1, remarks, earlier, parent: "" });
    }
    async carryOut(lease, branch, work) {
        lease.work = work;
        const tip = await branch.fetch();
        const isPaidFor = await isFinished(work, branch, tip);
        if (!isPaidFor)
            await this.benchFor(tip).tools();
        const refusal = await (isPaidFor ? lease.claimForDelivery() : lease.claimForAttempt());
        if (refusal === "run" || refusal === "day")
            throw new spend/* CapReached */.BP(refusal);
        if (refusal === "ticket")
            return this.decline(lease, new spend/* CapReached */.BP(refusal).message);
        if (refusal === "attempts") {
            const limit = this.project.config.caps.revisions;
            return this.decline(lease, `This PR has had its ${limit} revisions; finish it by hand, or raise caps.revisions.`);
        }
        if (refusal)
            return BUSY;
        return lease.during(async () => {
            if (!isPaidFor)
                await this.attempt(lease, tip);
            return this.deliver(lease, branch);
        });
    }
    async attempt(lease, tip) {
        const { ticket, pullRequest } = this.target;
        const log = (0,domain_log/* prefixed */.g)(this.project.log, `[${ticket}]`);
        log.info(`Revising ${pullRequest.branch}.`);
        const workshop = this.benchFor(tip);
        await workshop.tools();
        await lease.saveOutcome(await attemptRevision({ workshop, ticket, tip, isDraft: pullRequest.draft, lease, log }));
    }
    async deliver(lease, branch) {
        const { project, target } = this;
        for (let reapplications = 0;; reapplications++) {
            const { number, parent, outcome } = lease.work;
            if (!outcome)
                throw new Error("A revision was delivered before it was made.");
            if (!(await this.isOpen())) {
                await lease.conclude();
                return { status: "skipped", note: "It was closed meanwhile." };
            }
            if (outcome.kind !== "pull-request") {
                await closeRequest(project, target, `revision-${number}`, failedRevisionComment(outcome));
                await lease.conclude();
                return { status: "failed", note: outcome.reason };
            }
            const head = await branch.ensure(outcome, parent);
            if (head) {
                const commit = head === parent ? undefined : head;
                const note = await announce(project, target, lease.work, outcome, commit);
                if (commit)
                    await (0,incidents/* noteRemarks */.mL)(project, lease.work.remarks, {
                        kind: "review",
                        ticket: target.ticket,
                        corrected: outcome.change,
                    });
                await lease.conclude(outcome);
                return { status: commit ? "revised" : "answered", commit, note };
            }
            if (reapplications < MAX_REAPPLICATIONS) {
                project.log.info(`${branch.name} has moved, so the revision goes on top of it and is tested again.`);
                await this.attempt(lease, await branch.fetch());
            }
            else {
                await lease.saveOutcome((0,outcomes/* needsHuman */.tv)(target.ticket, "The branch kept moving while the revision was tested."));
            }
        }
    }
    /** Under the lease, so that of several runs one speaks. */
    async decline(lease, reason) {
        if (await lease.claimForDelivery())
            return BUSY;
        return lease.during(async () => {
            const count = this.project.store.state.tickets[this.target.ticket]?.revisions?.count ?? 0;
            await closeRequest(this.project, this.target, `declined-${count}`, declinedRevisionComment(reason));
            await lease.conclude();
            return { status: "declined", note: reason };
        });
    }
    benchFor({ fork }) {
        const bench = this.benches.get(fork.commit) ?? this.workshop.against(fork);
        this.benches.set(fork.commit, bench);
        return bench;
    }
    async isOpen() {
        return (await this.project.hosts.forge.getPullRequest(this.target.pullRequest.id))?.state === "open";
    }
    get current() {
        const { ticket, pullRequest } = this.target;
        return { ticket, pullRequest: this.project.store.state.tickets[ticket]?.pullRequest ?? pullRequest };
    }
}
/** Whether saved work can be delivered with no model. */
async function isFinished({ outcome, parent }, branch, tip) {
    if (outcome?.kind !== "pull-request")
        return outcome !== undefined;
    return tip.commit === parent || (await branch.findPushed(tip, parent, outcome.evidence.tree)) !== undefined;
}

// EXTERNAL MODULE: ./build/project/workers.js
var workers = __webpack_require__(46905);
// EXTERNAL MODULE: ./build/report/ticket-comments.js
var ticket_comments = __webpack_require__(16762);
// EXTERNAL MODULE: ./build/state/ticket-transitions.js
var ticket_transitions = __webpack_require__(41009);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/results.js
var results = __webpack_require__(81805);
// EXTERNAL MODULE: ./build/commands/workshop.js
var commands_workshop = __webpack_require__(69966);
;// CONCATENATED MODULE: ./build/commands/revise.js












const revise_command = (0,command/* defineCommand */.N)({
    summary: "Apply review feedback to one of aidev's pull requests, and prove the whole of it again.",
    options: options/* modelOptions */.Og.extend({
        pr: (0,options/* option */.uK)(options/* text */.Qq, "The PR's number or branch. Without this or `ticket`, every PR with the label `needs-revision`.", {
            // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
            actionDefault: "${{ github.event.pull_request.number }}",
        }),
        ticket: (0,options/* option */.uK)(options/* text */.Qq, "The ticket whose PR to revise."),
        feedback: (0,options/* option */.uK)(options/* text */.Qq, "What to change, in your own words. It needs no `pr` while only one is open."),
    }),
    outputs: {
        revisions: "JSON: for each PR its `id`, `ticket`, `status` and new `commit`.",
        ...results/* SPEND_OUTPUT */.vz,
    },
    async run(options, invocation) {
        const { pr, ticket, feedback } = options;
        if (pr && ticket)
            throw new errors/* SetupError */.w3("Give either pr or ticket, not both.");
        if (feedback && feedback.length > MAX_FEEDBACK_LENGTH)
            throw new errors/* SetupError */.w3(`feedback may hold ${MAX_FEEDBACK_LENGTH} characters; shorten it.`);
        const workshop = await (0,commands_workshop/* workshopFor */.x)(options, invocation);
        const { project } = workshop;
        const { GITHUB_EVENT_NAME: event, GITHUB_JOB: job } = invocation.env;
        const isByHand = !event || event.endsWith("_dispatch");
        const request = { feedback, job, needsLabel: !feedback && !(isByHand && (pr || ticket)) };
        const targets = project.config.paused ? [] : chooseTargets(project, options, isByHand);
        const revisions = [];
        // One at a time: each has a base of its own to test, and they share the sandbox's ports.
        const halt = await (0,workers/* workThrough */.H)(targets, 1, async (target) => {
            const result = await new Reviser(workshop, target).run(request).catch(unlessLeaseLost);
            const pullRequest = project.store.state.tickets[target.ticket]?.pullRequest ?? target.pullRequest;
            revisions.push({ ...pullRequest, ticket: target.ticket, ...result });
        });
        const items = revisions.map((it) => `${(0,ticket_comments/* pullRequestLink */.Zl)(it)}: **${it.status}**${it.commit ? ` in ${(0,markdown/* code */.aY)(it.commit)}` : ""}. ${(0,markdown/* prose */.CS)(it.note ?? "")}`);
        const nothing = pr && !project.config.paused ? (0,markdown/* prose */.CS)(notOurs(options)) : "No PR is up for revision.";
        return (0,results/* withSpend */.HE)(project, (0,results/* withHalt */.il)(project.config.paused ? results/* PAUSED */.NN : halt, {
            exitCode: revisions.some(({ status }) => status === "failed" || status === "declined") ? 1 : 0,
            json: { revisions },
            report: (0,markdown/* document */.Al)("## Revise", targets.length > 0 ? (0,markdown/* bullets */.e5)(items) : nothing, revisions.some(({ commit }) => commit) && project.hosts.pullRequestNotice && CI_WAITS),
            outputs: { revisions: revisions.map(({ id, ticket, status, commit }) => ({ id, ticket, status, commit })) },
        }));
    },
});
const CI_WAITS = "aidev pushed with the default GITHUB_TOKEN, so the repository's CI waits for a maintainer's approval.";
/** Only PRs that the state records. An event about any other is no error: workflows hear of every PR. */
function chooseTargets({ store, hosts }, choice, isByHand) {
    const open = Object.entries(store.state.tickets).flatMap(([ticket, record]) => record.pullRequest && !(0,ticket_transitions/* isClosed */.Lx)(record) ? [{ ticket, pullRequest: record.pullRequest }] : []);
    const [pr, ticket] = [choice.pr, choice.ticket].map((name) => name?.replace(/^#/, ""));
    if (pr || ticket) {
        const named = open.filter((it) => it.ticket === ticket || it.pullRequest.id === pr || it.pullRequest.branch === pr);
        if (named.length === 0 && isByHand)
            throw new errors/* SetupError */.w3(notOurs(choice));
        return named;
    }
    if (choice.feedback && open.length !== 1) {
        throw new errors/* SetupError */.w3(`aidev has ${open.length} open PRs; name one with pr or ticket ("aidev status" lists them).`);
    }
    const hasUnfinished = open.some((it) => store.state.tickets[it.ticket]?.revisions?.saved);
    if (!choice.feedback && !hosts.forge.reviews && !hasUnfinished)
        throw new errors/* SetupError */.w3("A local PR has no review to read; say what to change with --feedback.");
    return open;
}
function notOurs({ pr, ticket }) {
    const subject = pr ? `${pr} is not an open PR of aidev's` : `Ticket ${ticket} has no open PR of aidev's`;
    return `${subject}, and aidev revises no other; "aidev status" lists its tickets.`;
}
function unlessLeaseLost(error) {
    if (error instanceof lease/* LeaseLost */.V)
        return { status: "skipped", note: error.message };
    throw error;
}


/***/ }),

/***/ 82332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ History)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78020);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96108);





/** The last is git's own number for all of history. */
const DEPTHS = [32, 512, 2 ** 31 - 1];
const PARTIAL_STORE = ["remote.base.promisor=true", "remote.base.partialclonefilter=blob:none"];
const BRANCH_NAME = /^(?!HEAD$|[0-9a-f]{7,}$)(?:refs\/heads\/|(?:refs\/remotes\/)?origin\/)?([^\s~^:@*?[\\]+)$/;
/** Finds the merge base of HEAD and a revision. What a shallow or partial clone lacks is fetched into the store, not the clone. */
class History {
    checkout;
    store;
    env;
    upstream;
    constructor(checkout, store, env, 
    /** The workflow's repository. It outranks the clone, where a fork's branch may bear the base's name. */
    upstream) {
        this.checkout = checkout;
        this.store = store;
        this.env = env;
        this.upstream = upstream;
    }
    async compareWith(revision) {
        const [head, named] = await Promise.all([this.local("HEAD"), this.resolve(revision)]);
        return this.compare(head, revision, named);
    }
    /** For two commits that the store has. Afterwards it has all of `head`'s history since the merge base. */
    async mergeBase(head, other) {
        return (await this.compare(head, other, other)).mergeBase;
    }
    async compare(head, revision, named) {
        if (!head)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3("HEAD has no commit yet; commit the project first.");
        if (named === head)
            return { tip: head, mergeBase: head };
        // `HEAD~3` may name a commit that only a deeper history has.
        const expression = named ?? revision.replace(/^HEAD(?=[~^])/, head);
        const unknown = new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`--base ${revision} names no commit; give a branch, tag or commit id.`);
        if (expression === revision && !named)
            throw unknown;
        for (const depth of [...DEPTHS, undefined]) {
            const tip = named ?? (await this.store.git.textIfAny(["rev-parse", "--verify", `${expression}^{commit}`]));
            const mergeBase = tip && (await this.store.git.textIfAny(["merge-base", head, tip]));
            const cutOff = await this.cutOffCommits([head, ...(tip ? [tip] : []), ...(mergeBase ? [`^${mergeBase}`] : [])]);
            if (cutOff.length > 0 && depth)
                await this.fetch(cutOff, depth);
            else if (!tip)
                throw unknown;
            else if (mergeBase)
                return { tip, mergeBase };
            else
                break;
        }
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`HEAD and ${revision} share no history; choose another --base.`);
    }
    /** Fetches the trees and files of these revisions that a partial clone lacks. */
    async complete(revisions) {
        if (!(await this.isPartial()))
            return;
        // A missing tree hides what it holds, and arrives without its files.
        let missing = await this.missingFrom(revisions);
        while (missing.length > 0) {
            await this.fetch(missing);
            const asked = new Set(missing);
            missing = await this.missingFrom(revisions);
            if (missing.some((id) => asked.has(id)))
                throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3("Cannot fetch the files that this partial clone lacks; clone without --filter.");
        }
    }
    async isPartial() {
        const packs = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.checkout.commonDir, "objects", "pack")).catch(() => []);
        return packs.some((file) => file.endsWith(".promisor"));
    }
    async missingFrom(revisions) {
        const args = ["rev-list", "--objects", "--no-walk", "--quiet", "--missing=print", ...revisions];
        return (await this.store.git.text(args)).match(/(?<=^\?)\w+$/gm) ?? [];
    }
    async resolve(revision) {
        const branch = BRANCH_NAME.exec(revision)?.[1];
        return ((this.upstream && branch && (await this.fetchRef(`refs/heads/${branch}`))) ||
            (await this.local(revision)) ||
            (branch && ((await this.local(`refs/remotes/origin/${branch}`)) ?? (await this.fetchRef(branch)))) ||
            (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(revision) ? this.fetchRef(revision) : undefined));
    }
    local(revision) {
        return this.checkout.git.textIfAny(["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
    }
    /** The commits of a range whose parents are missing. While there are any, a nearer merge base may be hidden. */
    async cutOffCommits(range) {
        const shallow = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.store.dir, "shallow"), "utf8").catch(() => "");
        if (!shallow)
            return [];
        const roots = await this.store.git.text(["rev-list", "--max-parents=0", ...range]);
        return roots.split("\n").filter((commit) => commit && shallow.includes(commit));
    }
    async fetchRef(ref) {
        const found = await this.fetch([ref], 1);
        return found ? this.store.git.text(["rev-parse", "FETCH_HEAD^{commit}"]) : undefined;
    }
    /** False when there is no remote, or it has no such thing. */
    async fetch(wanted, depth) {
        const url = this.upstream?.url ?? (await this.checkout.git.textIfAny(["remote", "get-url", "origin"]));
        if (!url)
            return false;
        // Without a token of ours, the user's own keys and credential helpers do the work.
        const git = this.upstream ? this.store.git : new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(this.checkout.root, { ...this.env, GIT_DIR: this.store.dir });
        // Told that the store is partial too, git asks again for what the server takes it to have. Nothing of this is saved.
        const partial = (await this.isPartial()) ? PARTIAL_STORE : [];
        const settings = [`remote.base.url=${url}`, ...partial, ...(depth ? [] : ["fetch.negotiationAlgorithm=noop"])];
        const args = ["fetch", "--quiet", "--no-tags", "--stdin", ...(depth ? [`--depth=${depth}`] : []), "base"];
        const result = await git.attempt([...settings.flatMap((setting) => ["-c", setting]), ...args], {
            env: (0,_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .remoteEnv */ ._D)(this.upstream ?? { url }),
            input: `${wanted.join("\n")}\n`,
        });
        if (result.exitCode === 0)
            return true;
        if (/couldn't find remote ref|not our ref/.test((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(result)))
            return false;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`Cannot fetch the base; check the token, or clone with full history (${(0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(result)}).`);
    }
}


/***/ })

};
