import { prefixed } from "../../domain/log.js";
import { REVISION_LABEL } from "../../domain/review.js";
import { CapReached } from "../../domain/spend.js";
import { noteRemarks } from "../../project/incidents.js";
import type { Project } from "../../project/project.js";
import type { Workshop } from "../../project/workshop.js";
import { declinedRevisionComment, failedRevisionComment } from "../../report/revision.js";
import { NO_REVISIONS } from "../../state/revision-transitions.js";
import { isHeld } from "../../state/state.js";
import { needsHuman } from "../outcomes.js";
import { announce, closeRequest, type Target } from "./answer.js";
import { attemptRevision } from "./attempt.js";
import { Branch, type Tip } from "./branch.js";
import { openRemarks, type Request, whyUnusable } from "./feedback.js";
import { RevisionLease, revisionFile, type SavedRevision } from "./lease.js";

/** How often a revision is made again because the branch moved under it. */
const MAX_REAPPLICATIONS = 2;

export interface RevisionResult {
  /** `answered` changed no code. `declined` asked no model. `skipped` wrote nothing either. */
  readonly status: "revised" | "answered" | "failed" | "declined" | "skipped";
  readonly commit?: string;
  readonly note?: string;
}

const BUSY: RevisionResult = { status: "skipped", note: "Another run has taken it." };

/** The revision of one PR. */
export class Reviser {
  private readonly project: Project;
  private readonly benches = new Map<string, Workshop>();

  constructor(
    private readonly workshop: Workshop,
    private readonly target: Target,
  ) {
    this.project = workshop.project;
  }

  async run(request: Request): Promise<RevisionResult> {
    const { store, hosts, base } = this.project;
    const { ticket, pullRequest } = this.target;
    // Read before the PR: the claim fails if another run has revised it since.
    const { lease: held, revisions: seen = NO_REVISIONS } = store.state.tickets[ticket] ?? {};
    if (isHeld(held, Date.now())) return BUSY;
    if (!(await this.isOpen())) return { status: "skipped", note: "It is no longer open." };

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
      if (!hasMore || result === BUSY) return result;
      return new Reviser(this.workshop, this.current).run({ ...request, needsLabel: false });
    }
    if (!isWanted) {
      if (asked?.label === "absent") return { status: "skipped", note: `It has no label ${REVISION_LABEL}.` };
      return this.decline(
        lease,
        `The label ${REVISION_LABEL} counts only from someone with write access or a listed bot.`,
      );
    }
    const flaw = whyUnusable(remarks);
    if (flaw && remarks.length === 0 && asked?.label !== "trusted") return { status: "skipped", note: flaw };
    if (flaw) return this.decline(lease, flaw);
    const earlier = [...(last?.earlier ?? []), ...(last?.remarks ?? [])].filter(
      ({ id, kind }) => kind !== "check" && seen.answered.includes(id),
    );
    return this.carryOut(lease, branch, { number: seen.count + 1, remarks, earlier, parent: "" });
  }

  private async carryOut(lease: RevisionLease, branch: Branch, work: SavedRevision): Promise<RevisionResult> {
    lease.work = work;
    const tip = await branch.fetch();
    const isPaidFor = await isFinished(work, branch, tip);
    if (!isPaidFor) await this.benchFor(tip).tools();

    const refusal = await (isPaidFor ? lease.claimForDelivery() : lease.claimForAttempt());
    if (refusal === "run" || refusal === "day") throw new CapReached(refusal);
    if (refusal === "ticket") return this.decline(lease, new CapReached(refusal).message);
    if (refusal === "attempts") {
      const limit = this.project.config.caps.revisions;
      return this.decline(lease, `This PR has had its ${limit} revisions; finish it by hand, or raise caps.revisions.`);
    }
    if (refusal) return BUSY;

    return lease.during(async () => {
      if (!isPaidFor) await this.attempt(lease, tip);
      return this.deliver(lease, branch);
    });
  }

  private async attempt(lease: RevisionLease, tip: Tip): Promise<void> {
    const { ticket, pullRequest } = this.target;
    const log = prefixed(this.project.log, `[${ticket}]`);
    log.info(`Revising ${pullRequest.branch}.`);
    const workshop = this.benchFor(tip);
    await workshop.tools();
    await lease.saveOutcome(await attemptRevision({ workshop, ticket, tip, isDraft: pullRequest.draft, lease, log }));
  }

  private async deliver(lease: RevisionLease, branch: Branch): Promise<RevisionResult> {
    const { project, target } = this;
    for (let reapplications = 0; ; reapplications++) {
      const { number, parent, outcome } = lease.work;
      if (!outcome) throw new Error("A revision was delivered before it was made.");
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
          await noteRemarks(project, lease.work.remarks, {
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
      } else {
        await lease.saveOutcome(needsHuman(target.ticket, "The branch kept moving while the revision was tested."));
      }
    }
  }

  /** Under the lease, so that of several runs one speaks. */
  private async decline(lease: RevisionLease, reason: string): Promise<RevisionResult> {
    if (await lease.claimForDelivery()) return BUSY;
    return lease.during(async () => {
      const count = this.project.store.state.tickets[this.target.ticket]?.revisions?.count ?? 0;
      await closeRequest(this.project, this.target, `declined-${count}`, declinedRevisionComment(reason));
      await lease.conclude();
      return { status: "declined", note: reason };
    });
  }

  private benchFor({ fork }: Tip): Workshop {
    const bench = this.benches.get(fork.commit) ?? this.workshop.against(fork);
    this.benches.set(fork.commit, bench);
    return bench;
  }

  private async isOpen(): Promise<boolean> {
    return (await this.project.hosts.forge.getPullRequest(this.target.pullRequest.id))?.state === "open";
  }

  private get current(): Target {
    const { ticket, pullRequest } = this.target;
    return { ticket, pullRequest: this.project.store.state.tickets[ticket]?.pullRequest ?? pullRequest };
  }
}

/** Whether saved work can be delivered with no model. */
async function isFinished({ outcome, parent }: SavedRevision, branch: Branch, tip: Tip): Promise<boolean> {
  if (outcome?.kind !== "pull-request") return outcome !== undefined;
  return tip.commit === parent || (await branch.findPushed(tip, parent, outcome.evidence.tree)) !== undefined;
}
