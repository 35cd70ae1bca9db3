import { type Lesson, ruleOf } from "../domain/lesson.js";
import { bullets, code, document, plural, prose } from "./markdown.js";

export function lessonItem(lesson: Lesson): string {
  const { role, paths, date, source, times, pattern } = lesson;
  return [
    `**${role}**, in ${paths.map(code).join(", ")}: ${prose(ruleOf(lesson))}`,
    `From the ${prose(source)}, ${date}${times > 1 ? `; met ${plural(times, "time")}` : ""}.`,
    pattern ? `The gate fails an added line that matches ${code(pattern.regex)}.` : "",
  ]
    .join(" ")
    .trimEnd();
}

export function lessonsBody(lessons: readonly Lesson[]): string {
  return document(
    "aidev drew these lessons from its own mistakes, and already follows them.",
    bullets(lessons.map(lessonItem)) || "None is left, so this PR can be closed.",
    "Merging keeps them in the repository, where their gate rules judge everyone's PRs. Closing this PR rejects them for good. To reject one, delete its line on this branch; to reject only its gate rule, delete its file in `.aidev/patterns/`.",
  );
}
