import { wordsIn } from "../code/context/identifiers.js";
import { type Lesson, type LessonLine, type Pupil, partsOf, ruleOf } from "../domain/lesson.js";
import type { Citations } from "../project/citations.js";

export interface MergedLesson extends LessonLine {
  readonly role: Pupil;
  readonly hasPattern: boolean;
}

export interface Drawn {
  readonly lesson: Lesson;
  /** The known lesson that the teacher takes it for. */
  readonly same?: string;
}

/** The share of their words that two wordings of one lesson have in common. */
const SAME_WORDS = 0.8;
const MAX_PATHS = 8;

function isRewording(a: string, b: string): boolean {
  // Half by half, or a lesson would pass for its opposite.
  const others = b.split(" Instead: ");
  return a.split(" Instead: ").every((half, index) => {
    const [left, right] = [new Set(wordsIn(half)), new Set(wordsIn(others[index] ?? ""))];
    const shared = [...left].filter((word) => right.has(word)).length;
    return shared >= SAME_WORDS * (left.size + right.size - shared);
  });
}

/** The lessons with one more. One that is known, be it waiting, merged or rejected, can only gain a pattern. */
export function withLesson(
  lessons: readonly Lesson[],
  merged: readonly MergedLesson[],
  { lesson, same }: Drawn,
): Lesson[] {
  const isSame = ({ id, role }: Pick<Lesson, "id" | "role">, rule: string): boolean =>
    role === lesson.role && (id === same || id === lesson.id || isRewording(rule, ruleOf(lesson)));
  const inBase = merged.find((it) => isSame(it, partsOf(it).rule));
  const known = lessons.find((it) => it.id === inBase?.id || isSame(it, ruleOf(it)));
  if (known) return lessons.map((it) => (it === known ? metAgain(it, lesson) : it));
  if (!inBase) return [...lessons, lesson];
  return lesson.pattern && !inBase.hasPattern
    ? [...lessons, { ...lesson, id: inBase.id, isPatternOnly: true }]
    : [...lessons];
}

/** What has been proposed stays as people saw it. */
function metAgain(known: Lesson, again: Lesson): Lesson {
  return {
    ...known,
    times: known.times + 1,
    paths: known.proposedIn ? known.paths : [...new Set([...known.paths, ...again.paths])].slice(0, MAX_PATHS),
    pattern: known.isPatternProposed ? known.pattern : (known.pattern ?? again.pattern),
  };
}

/** Retires the lessons whose files, or whose symbol, the base had and has no more. A switch of branch retires none. */
export async function withoutStale(lessons: readonly Lesson[], base: string, citations: Citations): Promise<Lesson[]> {
  const kept: Lesson[] = [];
  for (const lesson of lessons) {
    const { status, anchoredIn, proposedIn } = lesson;
    if (status === "live" && (await citations.holds(lesson))) kept.push({ ...lesson, anchoredIn: anchoredIn ?? base });
    else if (status !== "live" || anchoredIn !== base) kept.push(lesson);
    else if (proposedIn) kept.push({ ...lesson, status: "retired" });
  }
  return kept;
}
