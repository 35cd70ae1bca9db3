import type { Incident, Lesson } from "../domain/lesson.js";
import type { Candidate, Dossier, FinishedStages, Outcome } from "../domain/work.js";
import type { SideFiles, StateStore } from "./store.js";

/** A kind of JSON file beside the state, one for each id. */
export class SideFile<T> {
  constructor(private readonly nameOf: (id: string) => string) {}

  async read(store: StateStore, id: string): Promise<T | undefined> {
    const text = await store.read(this.nameOf(id));
    return text === undefined ? undefined : JSON.parse(text);
  }

  /** For `StateStore.apply`. */
  write(id: string, value: T): SideFiles {
    return { [this.nameOf(id)]: `${JSON.stringify(value, null, 1)}\n` };
  }

  delete(id: string): SideFiles {
    return { [this.nameOf(id)]: null };
  }
}

export const findingFile = new SideFile<Dossier>((fingerprint) => `findings/${fingerprint}.json`);
export const candidateFile = new SideFile<Candidate>((ticket) => `tickets/${ticket}/candidate.json`);
export const stagesFile = new SideFile<FinishedStages>((ticket) => `tickets/${ticket}/stages.json`);
export const answersFile = new SideFile<string[]>((ticket) => `tickets/${ticket}/answers.json`);
export const outcomeFile = new SideFile<Outcome>((ticket) => `tickets/${ticket}/outcome.json`);
export const incidentFile = new SideFile<Incident>((id) => `incidents/${id}.json`);
export const lessonsFile = new SideFile<readonly Lesson[]>(() => "lessons.json");

/** Sixteen slots, chosen by the key's first digit, so old results give way with no pruning. */
const resultFile = new SideFile<{ key: string; value: string }>((key) => `results/${key[0]}.json`);

export function resultCache(store: StateStore): {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string): Promise<void>;
} {
  return {
    async get(key) {
      const slot = await resultFile.read(store, key);
      return slot?.key === key ? slot.value : undefined;
    },
    async set(key, value) {
      await store.apply([], resultFile.write(key, { key, value }));
    },
  };
}
