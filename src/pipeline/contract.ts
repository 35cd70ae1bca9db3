import type { Attachment } from "../agent/conversation.js";
import { checkContract, findContract } from "../contract/index.js";
import type { Divergence } from "../domain/problem.js";
import type { Project } from "../project/project.js";

async function contractOf({ objects, base }: Project): Promise<string | undefined> {
  return findContract((await objects.list(base.tree)).map((entry) => entry.path));
}

export async function contractAttachments(project: Project): Promise<Attachment[]> {
  const path = await contractOf(project);
  return path ? [{ path }] : [];
}

/** Where the changed files depart from the base's contract in ways that they did not before, a line each. */
export async function newDivergences(project: Project, tree: string): Promise<string[]> {
  const { objects, base } = project;
  const contractPath = await contractOf(project);
  if (!contractPath) return [];
  const [contractText = "", changes] = await Promise.all([
    objects.readText(base.tree, contractPath),
    objects.diff(base.tree, tree),
  ]);
  const divergencesIn = async (side: string, files: readonly string[]): Promise<readonly Divergence[]> => {
    const read = async (paths: readonly string[]): Promise<(string | undefined)[]> =>
      (await objects.readMany(paths.map((file) => `${side}:${file}`))).map(
        (blob) => blob && new TextDecoder().decode(blob),
      );
    return (await checkContract({ contractPath, contractText, files, read })).divergences;
  };
  const before = await divergencesIn(
    base.tree,
    changes.flatMap((change) => change.before?.path ?? []),
  );
  const after = await divergencesIn(
    tree,
    changes.flatMap((change) => change.after?.path ?? []),
  );
  const known = new Set(before.map(({ field }) => field));
  return after
    .filter(({ field }) => !known.has(field))
    .map(({ file, line, issue, suggestion }) => `${file}:${line}: [contract] ${issue} ${suggestion}`);
}
