import type { Refusal, SpendEvent, StateEvent } from "./events.js";
import type { State } from "./state.js";
import type { SideFiles, StateStore } from "./store.js";
import { transition } from "./transitions.js";

/** Plays every event in memory, and passes only the spend on to the real store. */
export class DryRunStore implements StateStore {
  state: State;
  private readonly files = new Map<string, string | null>();

  constructor(private readonly real: StateStore) {
    this.state = real.state;
  }

  async apply(events: readonly StateEvent[], files: SideFiles = {}): Promise<Refusal | undefined> {
    const trial = transition(this.state, events, Date.now());
    if (typeof trial === "string") return trial;
    // A rehearsal counts against the run and the day, and leaves the ticket's own budget whole.
    const spending = events
      .filter((event): event is SpendEvent => "account" in event)
      .map((event) => ({ ...event, account: { ...event.account, ticket: undefined } }));
    const refusal = spending.length > 0 ? await this.real.apply(spending) : undefined;
    if (refusal) return refusal;

    const next = transition(this.state, events, Date.now());
    if (typeof next === "string") return next;
    this.state = next;
    for (const [name, content] of Object.entries(files)) this.files.set(name, content);
    return undefined;
  }

  async read(name: string): Promise<string | undefined> {
    return this.files.has(name) ? (this.files.get(name) ?? undefined) : this.real.read(name);
  }
}
