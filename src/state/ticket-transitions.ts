import { NO_SPEND } from "../domain/spend.js";
import { LEASE_MS, type Refusal, type TicketEvent } from "./events.js";
import { isHeld, type State, type TicketRecord } from "./state.js";

export function ticketTransition(state: State, event: TicketEvent, now: number): State | Refusal {
  const record = state.tickets[event.ticket];
  const next =
    event.type === "enqueue" ? (record ?? queued(event)) : record ? advance(state, record, event, now) : "conflict";
  if (typeof next === "string") return next;
  return next === record ? state : { ...state, tickets: { ...state.tickets, [event.ticket]: next } };
}

export function isClaimable(record: TicketRecord, now: number): boolean {
  if (isHeld(record.lease, now)) return false;
  return record.status === "queued" || record.status === "working" || record.saved === "outcome";
}

export function isClosed(record: TicketRecord): boolean {
  return record.status === "done" || record.status === "dismissed";
}

function queued({ details }: Extract<TicketEvent, { type: "enqueue" }>): TicketRecord {
  return { ...details, status: "queued", attempts: 0, retries: 0, spend: NO_SPEND };
}

function advance(
  state: State,
  record: TicketRecord,
  event: Exclude<TicketEvent, { type: "enqueue" }>,
  now: number,
): TicketRecord | Refusal {
  const idle = { ...record, lease: undefined, awaits: undefined };
  if (event.type === "close") {
    const pullRequest = event.status === "done" ? record.pullRequest : undefined;
    return { ...idle, status: event.status, saved: undefined, pullRequest };
  }
  if (event.type === "answer") {
    return record.awaits ? { ...idle, status: "queued", attempts: Math.max(0, record.attempts - 1) } : "conflict";
  }
  if (event.type === "retry") {
    if (isHeld(record.lease, now) || (record.pullRequest && !isClosed(record))) return "conflict";
    if (record.saved === "outcome") return { ...idle, status: "queued" };
    const fresh = {
      attempts: 0,
      retries: record.retries + 1,
      spend: NO_SPEND,
      pullRequest: undefined,
      revisions: undefined,
    };
    return { ...idle, ...fresh, status: "queued" };
  }

  const lease = { holder: event.holder, expires: now + LEASE_MS };
  if (event.type === "claim") {
    if (!isClaimable(record, now)) return "conflict";
    if (event.deliverOnly) return { ...record, status: "working", lease };
    if (record.saved === "outcome") return "conflict";
    if (record.attempts >= event.caps.attempts) return "attempts";
    if (pullRequestsUnderWay(state, now) >= event.caps["open-prs"]) return "open-prs";
    return { ...record, status: "working", lease, attempts: record.attempts + 1 };
  }

  if (record.lease?.holder !== event.holder) return "conflict";
  switch (event.type) {
    case "renew":
      return { ...record, lease, saved: event.saved ?? record.saved };
    case "release":
      return { ...idle, status: "queued", attempts: record.attempts - Number(event.refundAttempt) };
    case "finish":
      return {
        ...idle,
        status: event.status,
        pullRequest: event.pullRequest,
        awaits: event.awaits,
        saved: event.undelivered ? "outcome" : undefined,
      };
  }
}

/** Work in hand counts too, since each ticket may end as a PR. */
function pullRequestsUnderWay(state: State, now: number): number {
  const isUnderWay = (record: TicketRecord): boolean =>
    isHeld(record.lease, now) || record.saved === "outcome" || (record.pullRequest !== undefined && !isClosed(record));
  return Object.values(state.tickets).filter(isUnderWay).length;
}
