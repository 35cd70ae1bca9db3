import { isTestPath } from "../code/paths.js";
import type { Job } from "./attempt.js";

/** The files of the audit's test. One that lives inside a source file is held by its name in the proof instead. */
export async function frozenFiles({ workshop, reproduction }: Job): Promise<string[]> {
  const { objects, base } = workshop.project;
  if (!reproduction) return [];
  return (await objects.diff(base.tree, reproduction.tree)).map((change) => change.path).filter(isTestPath);
}

/** The file tools refuse frozen files, but a command can still reach them. */
export async function thawedFiles(job: Job, tree: string): Promise<string[]> {
  if (!job.reproduction) return [];
  const changes = await job.workshop.project.objects.diff(job.reproduction.tree, tree);
  const touched = changes.flatMap(({ before, after }) => [before?.path, after?.path]);
  return (await frozenFiles(job)).filter((file) => touched.includes(file));
}
