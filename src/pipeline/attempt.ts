import type { CheckRun, Evidence, Proof } from "../domain/evidence.js";
import type { Finding } from "../domain/finding.js";
import type { Log } from "../domain/log.js";
import type { Problem } from "../domain/problem.js";
import type { Kind } from "../domain/stages.js";
import type { Brief } from "../domain/ticket.js";
import type { Outcome } from "../domain/work.js";
import type { Tests } from "../project/try-tests.js";
import type { Workshop } from "../project/workshop.js";
import type { Groundwork } from "./groundwork.js";
import type { Lease } from "./lease.js";
import type { Revision } from "./revise/hooks.js";

/** The longest diff that a role is shown, and so the longest that can be approved. */
export const MAX_DIFF_LENGTH = 200_000;

/** What one attempt at a ticket is given. */
export interface Job {
  readonly workshop: Workshop;
  readonly ticket: string;
  /** By default, a fix. */
  readonly kind?: Kind;
  readonly brief: Brief;
  readonly finding?: Finding;
  /** The audit's failing test. */
  readonly reproduction?: Tests;
  /** Present when the work starts from the ticket's PR. */
  readonly revision?: Revision;
  readonly lease: Lease;
  readonly log: Log;
}

/** One tree, and what the stages have learned of it. A new tree starts with nothing known. */
export interface Proposal {
  readonly tree: string;
  readonly summary: Evidence["summary"];
  readonly author: string;
  readonly sql?: string;
  /** The author quoted words of the ticket that order a test skipped or removed. */
  readonly mayWeakenTests?: boolean;
  /** What its author says is left to do. */
  readonly unfinished?: readonly string[];
  problems?: readonly Problem[];
  checks?: readonly CheckRun[];
  /** Set by the gate alone, and only when every check passed. */
  proof?: Proof;
  unverified?: readonly string[];
  verdict?: Evidence["verdict"];
}

/** Why the work went back to its author. */
export interface Feedback {
  readonly text: string;
  /** Advice costs no retry, and the author may let the change stand. */
  readonly isAdvice: boolean;
  /** It is about the tests, and uses up none of the engineer's retries. */
  readonly isForQa?: boolean;
  /** The change broke tests that pass without it. */
  readonly isRegression?: boolean;
}

/** What the stages of one attempt share. */
export interface Progress {
  readonly ground: Groundwork;
  proposal?: Proposal;
  feedback?: Feedback;
  failures: number;
}

export type Step = "pass" | { readonly back: Feedback } | { readonly stop: Outcome };

export interface Stage {
  run(progress: Progress): Promise<Step>;
  dispose?(): Promise<void>;
}

export function failed(text: string): Step {
  return { back: { text, isAdvice: false } };
}

export function backToQa(text: string): Step {
  return { back: { text, isAdvice: false, isForQa: true } };
}

export function proposalOf({ proposal }: Progress): Proposal {
  if (!proposal) throw new Error("A stage ran before implement.");
  return proposal;
}

export function ticketText({ title, body, comments }: Brief): string {
  const parts = [title, body, ...comments.map((comment) => `A maintainer added: ${comment}`)];
  return `<ticket>\n${parts.filter(Boolean).join("\n\n")}\n</ticket>`;
}
