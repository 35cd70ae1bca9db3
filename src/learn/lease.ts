import { randomUUID } from "node:crypto";
import { SetupError } from "../domain/errors.js";
import type { Lesson } from "../domain/lesson.js";
import type { LearningEvent } from "../state/events.js";
import { incidentFile, lessonsFile } from "../state/side-files.js";
import type { SideFiles, StateStore } from "../state/store.js";
import { savingOnShutdown } from "../system/shutdown.js";

/** Makes one run the only writer of the lessons. Each update renews it. */
export class LearningLease {
  private readonly holder = randomUUID();

  private constructor(private readonly store: StateStore) {}

  /** Undefined when another run holds it. */
  static async during<T>(store: StateStore, work: (lease: LearningLease) => Promise<T>): Promise<T | undefined> {
    const lease = new LearningLease(store);
    const { holder } = lease;
    if (await store.apply([{ type: "claim-learning", holder }])) return undefined;
    const release = (): Promise<unknown> => store.apply([{ type: "release-learning", holder }]);
    try {
      return await savingOnShutdown(release, () => work(lease));
    } finally {
      await release();
    }
  }

  count(incident: string, tries: 1 | -1): Promise<void> {
    return this.update({ type: "study", holder: this.holder, incident, tries });
  }

  /** `incident` is done with, in the same commit. */
  save(lessons: readonly Lesson[], incident?: string): Promise<void> {
    const files = { ...lessonsFile.write("all", lessons), ...(incident && incidentFile.delete(incident)) };
    return this.update({ type: "learned", holder: this.holder, incident }, files);
  }

  private async update(event: LearningEvent, files?: SideFiles): Promise<void> {
    if (await this.store.apply([event], files))
      throw new SetupError("Another run took over the lessons while this one stalled; nothing more is needed.");
  }
}
