import { runInNewContext } from "node:vm";
import { isGeneratedPath } from "../../../code/paths.js";
import type { LessonPattern } from "../../../domain/lesson.js";
import type { Change } from "../../change.js";
import { addedLines, type Line } from "../../difference.js";
import { matcherOf } from "../../globs.js";

/** Matching blocks the process, and a pattern can backtrack for ever. */
export const MATCH_LIMIT_MS = 3000;
/** The rest of a longer line is data. */
export const MAX_LINE_LENGTH = 1000;

export interface Excerpt {
  readonly file: string;
  readonly lines: readonly Pick<Line, "number" | "text">[];
}

/** Not aidev's own files, where the lessons quote the mistakes. */
export function isMatchable({ path }: { readonly path: string }): boolean {
  return !isGeneratedPath(path) && !path.startsWith(".aidev/");
}

export function additionsOf({ files }: Change): Excerpt[] {
  return files.filter(isMatchable).map((file) => ({ file: file.path, lines: addedLines(file) }));
}

/** The first match in each of the pattern's files. Undefined when time ran out. */
export async function matchesIn(
  { paths, regex }: Pick<LessonPattern, "paths" | "regex">,
  excerpts: readonly Excerpt[],
): Promise<{ file: string; line: number }[] | undefined> {
  const isConcerned = await matcherOf(paths);
  const concerned = excerpts.filter(({ file }) => isConcerned(file));
  if (concerned.length === 0) return [];
  const compiled = new RegExp(regex);
  const match = (): unknown =>
    concerned.flatMap(({ file, lines }) => {
      const hit = lines.find(({ text }) => compiled.test(text.slice(0, MAX_LINE_LENGTH)));
      return hit ? { file, line: hit.number } : [];
    });
  try {
    return runInNewContext("match()", { match }, { timeout: MATCH_LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}
