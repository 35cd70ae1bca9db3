import { isDeepStrictEqual } from "node:util";
import type { Lesson } from "../domain/lesson.js";
import { readLessons } from "../project/lessons.js";
import type { Project } from "../project/project.js";
import { LearningLease } from "./lease.js";
import { LessonsProposal } from "./proposal.js";

/** Takes in what people decided on the lessons PR, so that a rejected lesson guides no more work. Needs no model. */
export async function settleLessons(project: Project): Promise<void> {
  const { store } = project;
  if (!(await lookAtLessons(project)).isChanged) return;
  await LearningLease.during(store, async (lease) => {
    const proposal = await LessonsProposal.open(project);
    await lease.save(await proposal.settle(await readLessons(store)));
  });
}

/** Whether the state lags behind the repository, and whether the PR lags behind the state. Only reads. */
export async function lookAtLessons(project: Project): Promise<{ isChanged: boolean; isBehind: boolean }> {
  const stored = await readLessons(project.store);
  if (stored.every(({ status, proposedIn }) => status === "rejected" && !proposedIn))
    return { isChanged: false, isBehind: false };
  const proposal = await LessonsProposal.open(project);
  const settled = await proposal.settle(stored);
  return { isChanged: !isSameBook(settled, stored), isBehind: proposal.isBehind(settled) };
}

/** As they would be stored, where an undefined field is an absent one. */
export function isSameBook(a: readonly Lesson[], b: readonly Lesson[]): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
