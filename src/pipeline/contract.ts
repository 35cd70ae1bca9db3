import type { Attachment } from "../agent/conversation.js";
import { type ContractVerdict, checkContract, findContract } from "../contract/index.js";
import type { ReadFiles } from "../contract/sources.js";
import { unmatched } from "../gate/difference.js";
import type { Project } from "../project/project.js";
import { isRegularFile } from "../system/objects.js";

async function contractOf({ objects, base }: Project): Promise<string | undefined> {
  return findContract((await objects.list(base.tree)).map((entry) => entry.path));
}

export async function contractAttachments(project: Project): Promise<Attachment[]> {
  const path = await contractOf(project);
  return path ? [{ path }] : [];
}

/** Where the changed files depart from the base's contract in ways that they did not before, a line each. */
export async function newDivergences(project: Project, tree: string): Promise<string[]> {
  const { objects, base, log } = project;
  const contractPath = await contractOf(project);
  if (!contractPath) return [];
  const [contractText = "", changes] = await Promise.all([
    objects.readText(base.tree, contractPath),
    objects.diff(base.tree, tree),
  ]);
  const check = async (side: string, only: readonly string[]): Promise<ContractVerdict> => {
    const entries = (await objects.list(side)).filter(isRegularFile);
    const ids = new Map(entries.map(({ path, id }) => [path, id]));
    const read: ReadFiles = (paths) => objects.readMany(paths.map((file) => ids.get(file) ?? ""));
    return checkContract({ contractPath, contractText, files: [...ids.keys()], only, read });
  };
  const { divergences, skippedFiles } = await check(
    tree,
    changes.flatMap(({ after }) => after?.path ?? []),
  );
  for (const { file, reason } of skippedFiles) log.warn(`The contract check skipped ${file}: ${reason}.`);
  if (divergences.length === 0) return [];
  const known = await check(
    base.tree,
    changes.flatMap(({ before }) => before?.path ?? []),
  );
  // By name alone, since code may move between the changed files.
  return unmatched(divergences, known.divergences, ({ field }) => field).map(
    ({ file, line, issue, suggestion }) => `${file}:${line}: [contract] ${issue} ${suggestion}`,
  );
}
