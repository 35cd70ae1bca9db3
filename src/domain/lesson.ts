import type { RoleName } from "./stages.js";
import type { SavedChange } from "./work.js";

/** Only authors take lessons. One for the evaluator could talk it out of a rejection. */
export const PUPILS = ["engineer", "qa", "planner", "writer"] as const satisfies readonly RoleName[];
export type Pupil = (typeof PUPILS)[number];

export const INCIDENT_SOURCES = {
  gate: "gate failure",
  evaluator: "rejection",
  review: "review",
  closed: "closed PR",
} as const;

/** Something that went wrong, noted for `learn`. */
export interface Incident {
  readonly kind: keyof typeof INCIDENT_SOURCES;
  readonly ticket: string;
  /** The errors, or the reviewer's words. */
  readonly text: string;
  readonly failing: readonly SavedChange[];
  readonly corrected?: SavedChange;
}

/** A lesson that the gate can hold a change to. */
export interface LessonPattern {
  readonly id: string;
  readonly message: string;
  readonly paths: readonly string[];
  /** A JavaScript regular expression, tried on each added line. */
  readonly regex: string;
}

/** The code that a lesson is about. */
export interface Citation {
  readonly paths: readonly string[];
  /** A name in those files, without which the lesson means nothing. */
  readonly symbol?: string;
}

export interface Lesson extends Citation {
  readonly id: string;
  readonly role: Pupil;
  /** What follows "Do not". */
  readonly avoid: string;
  readonly instead: string;
  /** With the paths that it was tried on. */
  readonly pattern?: Pick<LessonPattern, "paths" | "regex">;
  readonly date: string;
  readonly source: string;
  /** How often it was drawn. */
  readonly times: number;
  /** The base branch that has held what it cites. Until one has, that code may still be in a PR, and is not gone. */
  readonly anchoredIn?: string;
  /** A `rejected` one is kept so that it is never drawn again; a `retired` one until it has left the PR. */
  readonly status: "live" | "rejected" | "retired";
  /** The branch of the PR that proposes it, or in which it was struck out. */
  readonly proposedIn?: string;
  /** That PR has held its pattern. If a person deleted it there, it gets no other. */
  readonly isPatternProposed?: boolean;
  /** Its line was merged before it had a pattern, which is all that waits. */
  readonly isPatternOnly?: boolean;
}

/** A lesson as it stands in a prompt or a role file. */
export interface LessonLine {
  readonly id: string;
  readonly text: string;
}

export function ruleOf({ avoid, instead }: Pick<Lesson, "avoid" | "instead">): string {
  return `Do not ${avoid}. Instead: ${instead}.`;
}

export function lineOf(lesson: Lesson): LessonLine {
  const paths = lesson.paths.map((path) => `\`${path}\``).join(", ");
  const symbol = lesson.symbol && lesson.anchoredIn ? `\`${lesson.symbol}\` in ` : "";
  return { id: lesson.id, text: `${ruleOf(lesson)} (${lesson.date}, ${lesson.source}; for ${symbol}${paths})` };
}

/** The inverse of `lineOf`, for a line that a person may have edited. Without paths it is for all. */
export function partsOf({ text }: LessonLine): Citation & { rule: string } {
  const match = / \(\d{4}-\d\d-\d\d, [^;()]*; for (?:`([^`]+)` in )?(`.*`)\)$/.exec(text);
  const [, symbol, list = "`**`"] = match ?? [];
  const paths = Array.from(list.matchAll(/`([^`]+)`/g), ([, path = ""]) => path);
  return { rule: text.slice(0, match?.index), paths, symbol };
}

export function patternOf(lesson: Lesson): LessonPattern | undefined {
  return lesson.pattern && { id: lesson.id, message: ruleOf(lesson), ...lesson.pattern };
}
