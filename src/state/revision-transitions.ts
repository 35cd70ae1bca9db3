import { LEASE_MS, type Refusal, type RevisionEvent } from "./events.js";
import { isHeld, type State, type TicketRecord } from "./state.js";
import { isClosed } from "./ticket-transitions.js";

export const NO_REVISIONS: NonNullable<TicketRecord["revisions"]> = { count: 0, answered: [] };

export function revisionTransition(state: State, event: RevisionEvent, now: number): State | Refusal {
  const record = state.tickets[event.ticket];
  const next = record ? advance(record, event, now) : "conflict";
  return typeof next === "string" ? next : { ...state, tickets: { ...state.tickets, [event.ticket]: next } };
}

function advance(record: TicketRecord, event: RevisionEvent, now: number): TicketRecord | Refusal {
  const { pullRequest, revisions = NO_REVISIONS } = record;
  if (!pullRequest) return "conflict";

  if (event.type === "claim-revision") {
    // A run that read the record before another's revision holds feedback that is already dealt with.
    const isStale = revisions.count !== event.seen.count || revisions.saved !== event.seen.saved;
    if (isClosed(record) || isHeld(record.lease, now) || isStale) return "conflict";
    const lease = { holder: event.holder, expires: now + LEASE_MS };
    if (event.limit === undefined) return { ...record, lease };
    if (revisions.count >= event.limit) return "attempts";
    return { ...record, lease, revisions: { ...revisions, count: revisions.count + 1 } };
  }

  if (record.lease?.holder !== event.holder) return "conflict";
  switch (event.type) {
    case "save-revision":
      return { ...record, revisions: { ...revisions, saved: event.saved } };
    case "release-revision":
      return {
        ...record,
        lease: undefined,
        revisions: { ...revisions, count: revisions.count - Number(event.refund) },
      };
    case "finish-revision":
      return {
        ...record,
        ...(event.isReady && { status: "in-review", pullRequest: { ...pullRequest, draft: false } }),
        lease: undefined,
        revisions: { count: revisions.count, answered: [...new Set([...revisions.answered, ...event.answered])] },
      };
  }
}
