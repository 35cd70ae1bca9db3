import type { Attachment } from "../agent/conversation.js";
import { type ContractVerdict, checkContract, findContract } from "../contract/index.js";
import type { ReadFiles } from "../contract/sources.js";
import type { Divergence } from "../domain/problem.js";
import { unmatched } from "../gate/difference.js";
import type { Project } from "../project/project.js";
import { isRegularFile } from "../system/objects.js";

export interface ContractFile {
  readonly path: string;
  readonly text: string;
  /** Names that a plan adds, where they cannot be written into the text. */
  readonly alsoAllows?: readonly string[];
}

export async function contractOf({ objects, base }: Project, tree = base.tree): Promise<ContractFile | undefined> {
  const path = findContract((await objects.list(tree)).map((entry) => entry.path));
  return path ? { path, text: (await objects.readText(tree, path)) ?? "" } : undefined;
}

export async function contractAttachments(project: Project): Promise<Attachment[]> {
  const contract = await contractOf(project);
  return contract ? [{ path: contract.path }] : [];
}

export async function divergencesIn(
  { objects }: Project,
  tree: string,
  { path, text, alsoAllows = [] }: ContractFile,
  only?: readonly string[],
): Promise<ContractVerdict> {
  const entries = only?.length === 0 ? [] : (await objects.list(tree)).filter(isRegularFile);
  const ids = new Map(entries.map((entry) => [entry.path, entry.id]));
  const read: ReadFiles = (paths) => objects.readMany(paths.map((file) => ids.get(file) ?? ""));
  const verdict = await checkContract({ contractPath: path, contractText: text, files: [...ids.keys()], only, read });
  return { ...verdict, divergences: verdict.divergences.filter(({ field }) => !alsoAllows.includes(field)) };
}

export function divergenceLine({ file, line, issue, suggestion }: Divergence): string {
  return `${file}:${line}: [contract] ${issue} ${suggestion}`;
}

/** Where the changed files depart from the contracts, by default the base's, as they did not before: a line each. */
export async function newDivergences(
  project: Project,
  tree: string,
  contracts?: readonly ContractFile[],
): Promise<string[]> {
  const { objects, base, log } = project;
  const binding = contracts ?? [(await contractOf(project)) ?? []].flat();
  if (binding.length === 0) return [];
  const changes = await objects.diff(base.tree, tree);
  const pathsOn = (side: "before" | "after"): string[] => changes.flatMap((change) => change[side]?.path ?? []);
  const lines = new Set<string>();
  for (const contract of binding) {
    const { divergences, skippedFiles } = await divergencesIn(project, tree, contract, pathsOn("after"));
    for (const { file, reason } of skippedFiles) log.warn(`The contract check skipped ${file}: ${reason}.`);
    if (divergences.length === 0) continue;
    const known = await divergencesIn(project, base.tree, contract, pathsOn("before"));
    // By name alone, since code may move between the changed files.
    for (const found of unmatched(divergences, known.divergences, ({ field }) => field)) {
      lines.add(divergenceLine(found));
    }
  }
  return [...lines];
}
