import type { Evidence, RedRun } from "./evidence.js";
import type { Finding } from "./finding.js";
import type { Orders } from "./task.js";

// Paid work, in the form in which it outlives a run.

/** A change of a base commit. The patch is base64, since files need not be UTF-8. */
export interface SavedChange {
  readonly base: string;
  readonly patch: string;
}

export function patchBytes({ patch }: SavedChange): Buffer {
  return Buffer.from(patch, "base64");
}

export interface Reproduction {
  readonly change: SavedChange;
  readonly red: RedRun;
  /** Who wrote the test, as `role (model)`. */
  readonly author: string;
}

/** All that is known of a finding. */
export interface Dossier {
  readonly finding: Finding;
  readonly reproduction?: Reproduction;
  /** Why it is in the inbox. */
  readonly doubt?: string;
  /** The ticket whose engineer noticed it. */
  readonly noticedIn?: string;
}

/** What the stages before the author's have settled. */
export interface FinishedStages extends Orders {
  /** Digests of what the work was done for: the ticket's pipeline and fresh start, and its text. */
  readonly start: string;
  readonly brief: string;
  readonly base: string;
  readonly tests?: Reproduction;
  readonly ruling?: string;
}

/** An author's change, before the verdict on it. */
export interface Candidate {
  readonly change: SavedChange;
  readonly summary: Evidence["summary"];
  readonly author: string;
  readonly mayWeakenTests?: boolean;
  readonly unfinished?: readonly string[];
}

/** How an attempt ended. `comment` and `body` are Markdown. */
export type Outcome =
  | {
      readonly kind: "pull-request";
      readonly change: SavedChange;
      readonly evidence: Evidence;
      readonly branch: string;
      readonly title: string;
      readonly body: string;
      readonly draft: boolean;
    }
  | {
      readonly kind: "blocked" | "needs-human";
      readonly reason: string;
      readonly comment: string;
      /** The errors of the last try. */
      readonly log?: string;
      /** On a question: a digest of the trusted comments so far. Any more resume the work. */
      readonly awaits?: string;
    };
