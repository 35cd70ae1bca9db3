import { LEASE_MS, type LearningEvent, type Refusal } from "./events.js";
import { isHeld, type State } from "./state.js";

/** Where nobody runs `learn`, the oldest give way. */
export const MAX_INCIDENTS = 100;

export function learningTransition(state: State, event: LearningEvent, now: number): State | Refusal {
  const { incidents = [], lease } = state.learning ?? {};
  if (event.type === "note") {
    const isKnown = incidents.some(({ id }) => id === event.incident);
    const waiting = isKnown ? incidents : [...incidents, { id: event.incident, tries: 0 }].slice(-MAX_INCIDENTS);
    const record = event.remarks.length > 0 ? state.tickets[event.ticket] : undefined;
    const noted = [...new Set([...(record?.noted ?? []), ...event.remarks])];
    const tickets = record ? { ...state.tickets, [event.ticket]: { ...record, noted } } : state.tickets;
    return { ...state, tickets, learning: { incidents: waiting, lease } };
  }

  const isAllowed = event.type === "claim-learning" ? !isHeld(lease, now) : lease?.holder === event.holder;
  if (!isAllowed) return "conflict";
  const renewed = { holder: event.holder, expires: now + LEASE_MS };
  switch (event.type) {
    case "claim-learning":
      return { ...state, learning: { incidents, lease: renewed } };
    case "study": {
      const counted = incidents.map((it) => (it.id === event.incident ? { ...it, tries: it.tries + event.tries } : it));
      return { ...state, learning: { incidents: counted, lease: renewed } };
    }
    case "learned":
      return { ...state, learning: { incidents: incidents.filter(({ id }) => id !== event.incident), lease: renewed } };
    case "release-learning":
      return { ...state, learning: { incidents } };
  }
}
