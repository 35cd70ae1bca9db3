import type { LessonLine } from "../domain/lesson.js";
import { inLineEndingsOf } from "./repository-files.js";

const HEADING = "## Anti-patterns";
/** A list item that ends in a lesson's id, even after a formatter has wrapped it. */
const ITEM = /^[-*][ \t]((?:.|\r?\n[ \t])*?)<!--\s*lesson:(\w+)\s*-->[ \t]*(?:\r?\n|$)/gim;
const EMPTY_SECTION = /^## Anti-patterns\s*(?=^#|(?![\s\S]))/im;

export function roleFilePath(role: string): string {
  return `.aidev/roles/${role}.md`;
}

/** A role file's lessons, and the rest of its text. */
export function splitLessons(text: string): { lessons: LessonLine[]; rest: string } {
  const lessons = Array.from(text.matchAll(ITEM), ([, item = "", id = ""]) => ({
    id,
    text: item.replace(/\s+/g, " ").trim(),
  }));
  return { lessons, rest: lessons.length > 0 ? text.replace(ITEM, "").replace(EMPTY_SECTION, "").trim() : text };
}

/** Leaves every other byte of the role file alone. */
export function editLessons(content: Buffer, added: readonly LessonLine[], removed: readonly string[]): Buffer {
  // One character a byte, whatever the file's encoding.
  const text = content.toString("latin1").replace(ITEM, (item, _, id: string) => (removed.includes(id) ? "" : item));
  if (added.length === 0) return Buffer.from(text, "latin1");
  const last = [...text.matchAll(ITEM)].at(-1);
  const at = last ? last.index + last[0].length : text.length;
  const before = text.slice(0, at);
  const lineEnd = before === "" || before.endsWith("\n") ? "" : "\n";
  const heading = last || before.trimEnd().endsWith(HEADING) ? "" : `${before && "\n"}${HEADING}\n\n`;
  const items = added.map(({ id, text: line }) => `- ${line} <!-- lesson:${id} -->\n`).join("");
  return Buffer.concat([
    Buffer.from(before, "latin1"),
    inLineEndingsOf(content, `${lineEnd}${heading}${items}`),
    Buffer.from(text.slice(at), "latin1"),
  ]);
}
