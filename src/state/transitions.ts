import { auditTransition } from "./audit-transitions.js";
import type { Refusal, StateEvent } from "./events.js";
import { learningTransition } from "./learning-transitions.js";
import { revisionTransition } from "./revision-transitions.js";
import { spendTransition } from "./spend-transitions.js";
import type { State } from "./state.js";
import { ticketTransition } from "./ticket-transitions.js";

/** Applies all of the events or none. Pure: the same arguments give the same answer. */
export function transition(state: State, events: readonly StateEvent[], now: number): State | Refusal {
  let next = state;
  for (const event of events) {
    const result = step(next, event, now);
    if (typeof result === "string") return result;
    next = result;
  }
  return next;
}

function step(state: State, event: StateEvent, now: number): State | Refusal {
  switch (event.type) {
    case "reserve":
    case "settle":
      return spendTransition(state, event);
    case "enqueue":
    case "claim":
    case "renew":
    case "release":
    case "finish":
    case "close":
    case "answer":
    case "retry":
      return ticketTransition(state, event, now);
    case "claim-revision":
    case "save-revision":
    case "release-revision":
    case "finish-revision":
      return revisionTransition(state, event, now);
    case "note":
    case "claim-learning":
    case "study":
    case "learned":
    case "release-learning":
      return learningTransition(state, event, now);
    case "propose":
      return { ...state, [event.name]: event.record };
    default:
      return auditTransition(state, event, now);
  }
}
