import { SetupError } from "../domain/errors.js";
import type { Names } from "../domain/task.js";
import type { Workshop } from "../project/workshop.js";
import { problemLines } from "../report/checks.js";
import type { TreeEntry } from "../system/objects.js";
import { type ContractFile, contractOf, divergencesIn } from "./contract.js";
import { EMPTY_CONTRACT, extendContract, NameClash, namesIn } from "./names.js";

const NEW_CONTRACT_PATH = "naming_contract.yaml";

/** The names that the tests and the code of one ticket are held to. */
export interface Agreement {
  readonly contracts: readonly ContractFile[];
  /** The naming contract with the planner's names. */
  readonly extended: ContractFile;
  /** Absent where that file stays out of the PR: its path is protected, or it would hide an OpenAPI file. */
  readonly entry?: TreeEntry;
}

/** The base's contract extended by `names`, or what their author must mend. Undefined when they add nothing. */
export async function agreeOn(workshop: Workshop, names: Names | undefined): Promise<Agreement | string | undefined> {
  if (!names) return undefined;
  const { objects, base } = workshop.project;
  const existing = await contractOf(workshop.project);
  const own = existing && /naming_contract\.ya?ml$/i.test(existing.path) ? existing : undefined;
  const { path, text: before } = own ?? { path: NEW_CONTRACT_PATH, text: EMPTY_CONTRACT };
  // A contract that is malformed already is the repository's to mend, so this one throws.
  if (own) await divergencesIn(workshop.project, base.tree, own, []);

  let extended: ContractFile;
  try {
    extended = { path, text: extendContract(before, names) };
    if (extended.text === before) return undefined;
    await divergencesIn(workshop.project, base.tree, extended, []);
  } catch (error) {
    if (error instanceof NameClash || error instanceof SetupError) return error.message;
    throw error;
  }
  if (existing && !own) return { contracts: [extended, { ...existing, alsoAllows: namesIn(names) }], extended };

  const entry = { path, mode: "100644", id: await objects.writeBlob(extended.text) };
  const problems = await workshop.problemsIn(await objects.editTree(base.tree, [entry]));
  const errors = problems.filter(({ severity }) => severity === "error");
  const isProtected = errors.some(({ rule }) => rule === "protected-path");
  if (errors.length > 0 && !isProtected) return problemLines(errors);
  return { contracts: [extended], extended, entry: isProtected ? undefined : entry };
}
