import { unmatched } from "../gate/difference.js";
import { casesIn, mayHoldTests } from "../proof/inline-tests.js";
import { belongsToTests } from "../proof/test-changes.js";
import type { Job } from "./attempt.js";
import type { Groundwork } from "./groundwork.js";
import { isSameContract } from "./names.js";

/** The files of the ticket's tests, other than source files that hold some. */
async function frozenTests(ground: Groundwork): Promise<string[]> {
  return (await ground.testFiles()).filter(belongsToTests);
}

/** A source file stays open to the author, so the ticket's tests in it are held one by one, white space aside. */
async function inlineFaults({ workshop }: Job, ground: Groundwork, tree: string): Promise<string[]> {
  const { objects, base } = workshop.project;
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  const faults: string[] = [];
  for (const file of (await ground.testFiles()).filter((it) => !belongsToTests(it) && mayHoldTests(it))) {
    const casesAt = async (at = base.tree): Promise<string[]> =>
      casesIn(file, (await objects.readText(at, file)) ?? "");
    const frozen = unmatched(await casesAt(ground.tests?.tree), await casesAt(base.tree), squeezed);
    const lost = unmatched(frozen, await casesAt(tree), squeezed);
    if (lost.length > 0) faults.push(`${file} holds the ticket's test; restore this exactly:\n${lost.join("\n")}`);
  }
  return faults;
}

export async function frozenFiles(ground: Groundwork): Promise<string[]> {
  return [await frozenTests(ground), ground.agreement?.entry?.path ?? []].flat();
}

/** The file tools refuse frozen files, but a command can still reach them. A line for each that `tree` has changed. */
export async function thawFaults(job: Job, ground: Groundwork, tree: string): Promise<string[]> {
  const { objects } = job.workshop.project;
  const { tests, agreement } = ground;
  const changes = tests ? await objects.diff(tests.tree, tree) : [];
  const touched = changes.flatMap(({ before, after }) => [before?.path, after?.path]);
  const faults = (await frozenTests(ground))
    .filter((file) => touched.includes(file))
    .map((file) => `${file} holds the ticket's test; restore it exactly.`)
    .concat(await inlineFaults(job, ground, tree));
  if (!agreement?.entry) return faults;
  // The repository's formatter may have its way with the layout.
  const { path, text } = agreement.extended;
  const isKept = isSameContract(text, (await objects.readText(tree, path)) ?? "");
  return isKept ? faults : [...faults, `${path} holds the agreed names; restore it:\n${text}`];
}
