import type { Caps } from "../config/schema.js";
import type { Finding } from "../domain/finding.js";
import type { CapScope, Spend } from "../domain/spend.js";
import type { PullRequestRef, TicketStatus } from "../domain/ticket.js";
import type { FindingRecord, RollingName, RollingRecord, TicketRecord } from "./state.js";

/** The ledgers that one piece of spend counts against. */
export interface Account {
  readonly run: string;
  readonly day: string;
  readonly ticket?: string;
}

export type SpendEvent =
  | { readonly type: "reserve"; readonly account: Account; readonly amount: Spend; readonly caps: Caps }
  | { readonly type: "settle"; readonly account: Account; readonly reserved: Spend; readonly used: Spend };

interface Held {
  readonly ticket: string;
  readonly holder: string;
}

export type TicketEvent =
  | {
      readonly type: "enqueue";
      readonly ticket: string;
      readonly details: Pick<TicketRecord, "title" | "url" | "priority" | "fingerprint">;
    }
  /** Counts an attempt, unless `deliverOnly`: then no model may be called. */
  | (Held & { readonly type: "claim"; readonly caps: Caps; readonly deliverOnly: boolean })
  | (Held & { readonly type: "renew"; readonly saved?: TicketRecord["saved"] })
  /** Back to the queue, with any saved work. */
  | (Held & { readonly type: "release"; readonly refundAttempt: boolean })
  | (Held & {
      readonly type: "finish";
      readonly status: TicketStatus;
      readonly pullRequest?: PullRequestRef;
      /** The outcome stays saved, for the next run to deliver. */
      readonly undelivered?: boolean;
      readonly awaits?: string;
    })
  | { readonly type: "close"; readonly ticket: string; readonly status: "done" | "dismissed" }
  /** Back to the queue. The attempt that ended in the question is given back; its spend is not. */
  | { readonly type: "answer"; readonly ticket: string }
  | { readonly type: "retry"; readonly ticket: string };

export type RevisionEvent = Held &
  /** Counts a revision against `limit`. Without one, no model may be called. */
  (
    | {
        readonly type: "claim-revision";
        readonly seen: NonNullable<TicketRecord["revisions"]>;
        readonly limit?: number;
      }
    | { readonly type: "save-revision"; readonly saved: TicketRecord["saved"] }
    | { readonly type: "release-revision"; readonly refund: boolean }
    /** `isReady`: a draft has got its proof. */
    | { readonly type: "finish-revision"; readonly answered: readonly string[]; readonly isReady: boolean }
  );

export type AuditEvent =
  /** Null forgets a path. */
  | { readonly type: "cover"; readonly digests: Readonly<Record<string, string | null>> }
  | { readonly type: "suspect"; readonly finding: Finding }
  | {
      readonly type: "triage";
      readonly fingerprint: string;
      readonly from: readonly FindingRecord["status"][];
      readonly to: "inbox" | "confirmed" | "dismissed";
    }
  /** Its code is gone. */
  | { readonly type: "forget"; readonly fingerprint: string }
  | {
      readonly type: "intend-filing";
      readonly fingerprint: string;
      readonly holder: string;
      readonly run: string;
      readonly limit: number;
    }
  | { readonly type: "filed"; readonly fingerprint: string; readonly ticket: string };

export type LearningEvent =
  /** `remarks` are those of the ticket's PR that the incident holds. */
  | { readonly type: "note"; readonly incident: string; readonly ticket: string; readonly remarks: readonly string[] }
  | { readonly type: "claim-learning" | "release-learning"; readonly holder: string }
  /** Counts a try at an incident, or gives one back. */
  | { readonly type: "study"; readonly holder: string; readonly incident: string; readonly tries: 1 | -1 }
  /** Goes with each write of the lessons. `incident` is done with. */
  | { readonly type: "learned"; readonly holder: string; readonly incident?: string };

type RollingEvent = { readonly type: "propose"; readonly name: RollingName; readonly record: RollingRecord };

export type StateEvent = RollingEvent | LearningEvent | SpendEvent | TicketEvent | RevisionEvent | AuditEvent;

/** Why an event changed nothing: a cap, or `conflict` when its subject is not, or no longer, in the state it needs. */
export type Refusal = CapScope | "attempts" | "open-prs" | "new-tickets" | "conflict";

export const LEASE_MS = 10 * 60_000;
