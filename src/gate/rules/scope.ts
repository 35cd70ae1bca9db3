import { isGeneratedPath, isLockFile, isTestPath } from "../../code/paths.js";
import type { Change, ChangedFile } from "../change.js";
import { addedLines, pathsOf, removedLines } from "../difference.js";
import { matcherOf } from "../globs.js";
import type { Rule, Violation } from "../rule.js";

export const scopeRule: Rule = {
  name: "scope",
  level: "agents",
  async check({ change, config, taskFiles = [] }) {
    return [...(await outsideTask(change, taskFiles)), ...overSize(change, config["max-changed-lines"])];
  },
};

/** Tests and lock files follow from the work, so a task need not name them. */
function isByProduct(path: string): boolean {
  return isTestPath(path) || isLockFile(path);
}

async function outsideTask(change: Change, taskFiles: readonly string[]): Promise<Violation[]> {
  if (taskFiles.length === 0) return [];
  const isInTask = await matcherOf(taskFiles);
  return change.files.flatMap((file) => {
    const outside = pathsOf(file).find((path) => !isInTask(path) && !isByProduct(path));
    if (outside === undefined) return [];
    const message = `${outside} is not among the task's files (${taskFiles.join(", ")}). Leave it as it was, or say that the task cannot be done without it.`;
    return [{ file: file.path, line: addedLines(file)[0]?.number ?? 1, message }];
  });
}

function overSize(change: Change, limit: number): Violation[] {
  const sizes = change.files
    .filter(({ path }) => !isByProduct(path) && !isGeneratedPath(path))
    .map((file) => ({ file: file.path, lines: changedLines(file) }))
    .sort((a, b) => b.lines - a.lines);
  const total = sizes.reduce((sum, { lines }) => sum + lines, 0);
  const [largest] = sizes;
  if (!largest || total <= limit) return [];
  const message = `The change adds or removes ${total} lines outside tests, ${largest.lines} of them here; the limit is ${limit} (gate.max-changed-lines). Drop what the task does not need, or split the change.`;
  return [{ file: largest.file, line: 1, message }];
}

function changedLines(file: ChangedFile): number {
  return addedLines(file).length + removedLines(file).length;
}
