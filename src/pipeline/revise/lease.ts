import type { Remark } from "../../domain/review.js";
import { type Candidate, type Outcome, patchBytes } from "../../domain/work.js";
import type { Workshop } from "../../project/workshop.js";
import type { StateEvent } from "../../state/events.js";
import { outcomeFile, SideFile } from "../../state/side-files.js";
import type { TicketRecord } from "../../state/state.js";
import { Lease } from "../lease.js";
import { orIntoLog } from "../rescue.js";

export type Revised = Extract<Outcome, { kind: "pull-request" }>;

/** A revision, in the form in which it outlives a run. */
export interface SavedRevision {
  /** Names it in comments. */
  readonly number: number;
  readonly remarks: readonly Remark[];
  /** What the PR's earlier revisions answered. */
  readonly earlier: readonly Remark[];
  /** The commit of the PR's branch that it was made on. */
  readonly parent: string;
  /** Its change is that from `parent`, not the whole PR. */
  readonly candidate?: Candidate;
  readonly outcome?: Outcome;
}

export const revisionFile = new SideFile<SavedRevision>((ticket) => `tickets/${ticket}/revision.json`);

/** The hold on a ticket whose PR is revised. The ticket keeps its status throughout. */
export class RevisionLease extends Lease {
  /** The work in hand, which each save adds to. */
  work: SavedRevision = { number: 0, remarks: [], earlier: [], parent: "" };

  constructor(
    workshop: Workshop,
    ticket: string,
    /** The record as it stood before the feedback was read. */
    private readonly seen: NonNullable<TicketRecord["revisions"]>,
  ) {
    super(workshop, ticket);
  }

  override async saveCandidate(candidate: Candidate): Promise<void> {
    const { objects } = this.workshop.project;
    const { parent } = this.work;
    const tree = await objects.applyPatch(candidate.change.base, patchBytes(candidate.change));
    const patch = (await objects.exactPatch(parent, tree ?? parent)).toString("base64");
    const own = { ...candidate, change: { base: parent, patch } };
    await orIntoLog(this.save("candidate", { candidate: own, outcome: undefined }), own, this.log);
  }

  /** Without `revised` the revision failed, and its remarks stay open. */
  conclude(revised?: Revised): Promise<void> {
    const answered = revised ? this.work.remarks.map(({ id }) => id) : [];
    const event = { type: "finish-revision", ...this.held, answered, isReady: revised?.draft === false } as const;
    return this.update(event, revised && outcomeFile.write(this.held.ticket, revised));
  }

  protected override writeOutcome(outcome: Outcome): Promise<void> {
    return this.save("outcome", { outcome });
  }

  protected override claim(deliverOnly: boolean): StateEvent {
    const limit = deliverOnly ? undefined : this.workshop.project.config.caps.revisions;
    return { type: "claim-revision", ...this.held, seen: this.seen, limit };
  }

  protected override giveBack(refund: boolean): StateEvent {
    return { type: "release-revision", ...this.held, refund };
  }

  private save(saved: TicketRecord["saved"], progress: Partial<SavedRevision>): Promise<void> {
    this.work = { ...this.work, ...progress };
    return this.update({ type: "save-revision", ...this.held, saved }, revisionFile.write(this.held.ticket, this.work));
  }
}
