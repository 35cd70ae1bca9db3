import { isTestPath } from "../code/paths.js";
import type { Job } from "./attempt.js";
import type { Groundwork } from "./groundwork.js";
import { isSameContract } from "./names.js";

/** The files of the ticket's tests. One that lives inside a source file is held by its name in the proof instead. */
async function frozenTests({ workshop }: Job, { tests }: Groundwork): Promise<string[]> {
  const { objects, base } = workshop.project;
  if (!tests) return [];
  return (await objects.diff(base.tree, tests.tree)).map((change) => change.path).filter(isTestPath);
}

export async function frozenFiles(job: Job, ground: Groundwork): Promise<string[]> {
  return [await frozenTests(job, ground), ground.agreement?.entry?.path ?? []].flat();
}

/** The file tools refuse frozen files, but a command can still reach them. A line for each that `tree` has changed. */
export async function thawFaults(job: Job, ground: Groundwork, tree: string): Promise<string[]> {
  const { objects } = job.workshop.project;
  const { tests, agreement } = ground;
  const changes = tests ? await objects.diff(tests.tree, tree) : [];
  const touched = changes.flatMap(({ before, after }) => [before?.path, after?.path]);
  const faults = (await frozenTests(job, ground))
    .filter((file) => touched.includes(file))
    .map((file) => `${file} holds the ticket's test; restore it exactly.`);
  if (!agreement?.entry) return faults;
  // The repository's formatter may have its way with the layout.
  const { path, text } = agreement.extended;
  const isKept = isSameContract(text, (await objects.readText(tree, path)) ?? "");
  return isKept ? faults : [...faults, `${path} holds the agreed names; restore it:\n${text}`];
}
