import type { Refusal, StateEvent } from "./events.js";
import type { State } from "./state.js";

/** Contents by name, for the files that lie beside the state. Null deletes one. */
export type SideFiles = Readonly<Record<string, string | null>>;

export interface StateStore {
  /** As last read or written. */
  readonly state: State;
  /** Applies the events and writes the files, all or nothing and exactly once. Resolves with the refusal, if any. */
  apply(events: readonly StateEvent[], files?: SideFiles): Promise<Refusal | undefined>;
  read(name: string): Promise<string | undefined>;
}
