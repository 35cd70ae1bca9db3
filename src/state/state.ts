import * as z from "zod";
import { SetupError } from "../domain/errors.js";
import { PRIORITIES, SEVERITIES } from "../domain/finding.js";
import { NO_SPEND } from "../domain/spend.js";
import { TICKET_STATUSES } from "../domain/ticket.js";

export const STATE_BRANCH = "aidev/state";
const STATE_VERSION = 1;

const spendSchema = z.object({ tokens: z.number(), usd: z.number(), unpricedTokens: z.number() });

/** `expires` is in milliseconds since the epoch. */
const leaseSchema = z.object({ holder: z.string(), expires: z.number() });

const ticketSchema = z.object({
  title: z.string(),
  url: z.string().optional(),
  status: z.enum(TICKET_STATUSES),
  priority: z.enum(PRIORITIES),
  /** The finding behind it. Absent on a ticket that a person wrote. */
  fingerprint: z.string().optional(),
  attempts: z.int(),
  /** How often a person has asked for a fresh start. */
  retries: z.int(),
  spend: spendSchema,
  lease: leaseSchema.optional(),
  /** Paid work that lies beside the state: a change that passed the gate, or an outcome not yet delivered. */
  saved: z.enum(["candidate", "outcome"]).optional(),
  /** Present while a question on it is open: a digest of the trusted comments until then. */
  awaits: z.string().optional(),
  /** Present while it is open, and once merged. */
  pullRequest: z
    .object({ id: z.string(), branch: z.string(), url: z.string().optional(), draft: z.boolean() })
    .optional(),
  /** Of that PR. `count` includes those that failed, and `answered` holds the ids of the remarks dealt with. */
  revisions: z
    .object({ count: z.int(), answered: z.array(z.string()), saved: z.enum(["candidate", "outcome"]).optional() })
    .optional(),
  /** The ids of the remarks on that PR that were noted for `learn`. */
  noted: z.array(z.string()).optional(),
});

const findingSchema = z.object({
  /** `suspected` waits for `qa`; `confirmed` waits for room under the cap on new tickets. */
  status: z.enum(["suspected", "inbox", "confirmed", "filed", "dismissed"]),
  title: z.string(),
  file: z.string(),
  line: z.int(),
  severity: z.enum(SEVERITIES),
  priority: z.enum(PRIORITIES),
  /** The intent to file it. */
  lease: leaseSchema.optional(),
  ticket: z.string().optional(),
});

/** A PR with no ticket. */
const rollingSchema = z.object({
  /** Recorded before it is pushed: the intent to open its PR. */
  branch: z.string(),
  /** aidev's latest commits on a branch that is all its own, each with a digest of the base's files that it edits. */
  commits: z.record(z.string(), z.string()),
  /** Present once the PR is open, with a digest of the description that aidev gave it. */
  pullRequest: z.object({ id: z.string(), url: z.string().optional(), description: z.string() }).optional(),
});

const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  tickets: z.record(z.string(), ticketSchema),
  findings: z.record(z.string(), findingSchema),
  /** By path: a digest of the blob, skills and model of its last audit. */
  coverage: z.record(z.string(), z.string()),
  onboarding: rollingSchema.optional(),
  lessons: rollingSchema.optional(),
  /** The incidents that wait for the teacher, and the hold of the one run that may write the lessons. */
  learning: z
    .object({ incidents: z.array(z.object({ id: z.string(), tries: z.int() })), lease: leaseSchema.optional() })
    .optional(),
  /** Spend includes what is reserved, so a reservation that is never settled stays spent. */
  total: spendSchema,
  days: z.record(z.string(), spendSchema),
  runs: z.record(z.string(), z.object({ day: z.string(), spend: spendSchema, filed: z.int() })),
  /** The ids of the latest updates, so that one whose reply was lost is not applied twice. */
  applied: z.array(z.string()),
});

export type State = z.output<typeof stateSchema>;
export type TicketRecord = z.output<typeof ticketSchema>;
export type FindingRecord = z.output<typeof findingSchema>;
export type RollingRecord = z.output<typeof rollingSchema>;
export type RollingName = "onboarding" | "lessons";
export type Lease = z.output<typeof leaseSchema>;

export const EMPTY_STATE: State = {
  version: STATE_VERSION,
  tickets: {},
  findings: {},
  coverage: {},
  total: NO_SPEND,
  days: {},
  runs: {},
  applied: [],
};

export function parseState(text: string | undefined): State {
  const unreadable = new SetupError(
    `The state on the branch ${STATE_BRANCH} is unreadable, so nothing may be spent; revert the commit that damaged it.`,
  );
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(text ?? "");
  } catch {
    throw unreadable;
  }
  if (typeof value?.version === "number" && value.version > STATE_VERSION) {
    throw new SetupError(
      `The state on the branch ${STATE_BRANCH} has version ${value.version}; upgrade aidev to read it.`,
    );
  }
  const result = stateSchema.safeParse(value);
  if (!result.success) throw unreadable;
  return result.data;
}

export function isHeld(lease: Lease | undefined, now: number): boolean {
  return lease !== undefined && lease.expires > now;
}

export function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
