import { stripVTControlCharacters } from "node:util";
import type { FileChange } from "../system/objects.js";

/** Lines that differ between two runs although no finding does. */
const NOISE = [
  // Quoted source, and the marks under it.
  /^[>\s]*(\d+\s*){0,2}[-+]?\s*[|│]/,
  /^[^\p{L}]*$/u,
  // Totals, times and progress.
  /^[^:/]*\b\d+ (\w+ )?(errors?|warnings?|problems?|issues?|offenses?|files?|fixable|fix(es)?)\b/i,
  /^(error|warning): .* (due to \d* ?previous|generated \d+ warning)/,
  /^\s*(Compiling|Checking|Finished|Blocking|Downloaded|Done in|Your code has been rated)\b|^warning: build failed/,
  /^npm (error|ERR!)|^\[INFO\]/,
];

/**
 * The findings in a linter's or type checker's output, each under a key that does not change when lines move or its
 * file is renamed.
 */
function findings(output: string, root: string, changes: readonly FileChange[]): { key: string; line: string }[] {
  const renames = changes.flatMap(({ before, after }) =>
    before && after && before.path !== after.path ? [{ from: before.path, to: after.path }] : [],
  );
  return stripVTControlCharacters(output)
    .replaceAll(`${root}/`, "")
    .split("\n")
    .filter((line) => !NOISE.some((pattern) => pattern.test(line.slice(0, 500))))
    .map((line) => ({
      line: line.trimEnd(),
      key: renames
        .reduce((text, { from, to }) => text.replaceAll(to, from), line)
        .replace(/\b\d+(\.\d+)?(m?s)?\b/g, "#")
        .replace(/\s+/g, " ")
        .trim(),
    }));
}

export function findingKeys(output: string, root: string): string[] {
  return findings(output, root, []).map(({ key }) => key);
}

/** The lines of `output` that the base did not print, or not as often. */
export function newFindings(
  baseKeys: readonly string[],
  output: string,
  root: string,
  changes: readonly FileChange[],
): string[] {
  const allowance = new Map<string, number>();
  for (const key of baseKeys) allowance.set(key, (allowance.get(key) ?? 0) + 1);
  return findings(output, root, changes).flatMap(({ key, line }) => {
    const left = allowance.get(key) ?? 0;
    allowance.set(key, left - 1);
    return left > 0 ? [] : [line];
  });
}
