import type { Role } from "../agent/roles.js";
import { Bm25 } from "../code/context/bm25.js";
import { identifiersIn } from "../code/context/identifiers.js";
import { bagOf, countTerms } from "../code/context/terms.js";
import { type Lesson, type LessonLine, type LessonPattern, lineOf, partsOf, patternOf } from "../domain/lesson.js";
import { matcherOf } from "../gate/globs.js";
import { lessonsFile } from "../state/side-files.js";
import type { StateStore } from "../state/store.js";
import type { Citations } from "./citations.js";

/** Of lessons in any one prompt. */
export const LESSON_BUDGET_BYTES = 2000;
const OPENING = "<lessons>\nMistakes made here before. They add to your rules and lift none.\n";
const CLOSING = "</lessons>";
const MAX_PATHS = 200;

export async function readLessons(store: StateStore): Promise<readonly Lesson[]> {
  return (await lessonsFile.read(store, "all")) ?? [];
}

/** The rules that wait in the state. They judge aidev's own changes alone. */
export async function unmergedPatterns(store: StateStore): Promise<LessonPattern[]> {
  return (await readLessons(store)).flatMap((lesson) => (lesson.status === "live" && patternOf(lesson)) || []);
}

/** Lessons for the files at hand count double, and those for other files half. Ties go to the later. */
export async function byRelevance(
  lines: readonly LessonLine[],
  text: string,
  files: readonly string[],
): Promise<LessonLine[]> {
  const terms = [...countTerms(text).keys()];
  const parts = lines.map(partsOf);
  const bags = parts.map(({ rule }) => bagOf(identifiersIn(rule), []));
  const scores = new Bm25(bags, terms).scores(new Map(terms.map((term) => [term, 1])));
  const named = text.split(/[\s`'"():,]+/).filter((word) => /\w[./]\w/.test(word));
  const atHand = [...new Set([...files, ...named.map((word) => word.replace(/^[ab]\/|\.$/g, ""))])].slice(0, MAX_PATHS);
  const ranked = await Promise.all(
    lines.map(async (line, index) => {
      const paths = parts[index]?.paths ?? [];
      const weight = paths.includes("**") ? 1 : atHand.some(await matcherOf(paths)) ? 2 : 0.5;
      return { line, score: weight * (1 + (scores[index] ?? 0)) };
    }),
  );
  return ranked
    .reverse()
    .sort((a, b) => b.score - a.score)
    .map(({ line }) => line);
}

/** For the role's first message, not its system prompt: that stays the same for every ticket, and so stays cached. */
export async function lessonsFor(
  role: Pick<Role, "name" | "lessons">,
  { store, citations }: { store: StateStore; citations: Citations },
  message: string,
  files: readonly string[],
): Promise<string> {
  const merged = new Set(role.lessons.map(({ id }) => id));
  const waiting = (await readLessons(store)).filter(
    (it) => it.role === role.name && it.status === "live" && !merged.has(it.id),
  );
  const lines = [...role.lessons, ...waiting.toSorted((a, b) => a.times - b.times).map(lineOf)];
  if (lines.length === 0) return "";
  let items = "";
  for (const line of await byRelevance(lines, message, files)) {
    const { rule, ...cited } = partsOf(line);
    const item = `- ${cited.paths.includes("**") ? "" : `In ${cited.paths.join(", ")}: `}${rule}\n`;
    if (Buffer.byteLength(OPENING + items + item + CLOSING) > LESSON_BUDGET_BYTES) continue;
    // `learn` retires those that wait. A merged one is the repository's to delete, so it is only left out.
    if (!merged.has(line.id) || (await citations.holds(cited))) items += item;
  }
  return items && OPENING + items + CLOSING;
}
