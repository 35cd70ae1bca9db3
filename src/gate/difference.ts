import type { ChangedFile } from "./change.js";

/** The items that have no partner with the same key among `others`. Each of those is a partner once. */
export function unmatched<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const partners = new Map<string, number>();
  for (const key of others.map(keyOf)) partners.set(key, (partners.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = partners.get(key) ?? 0;
    partners.set(key, left - 1);
    return left <= 0;
  });
}

export interface Line {
  /** One-based. */
  readonly number: number;
  /** Where the line starts in the file's text. */
  readonly start: number;
  readonly text: string;
}

export function linesOf(text: string): Line[] {
  let next = 0;
  return text.split("\n").map((line, index) => {
    const start = next;
    next += line.length + 1;
    return { number: index + 1, start, text: line.endsWith("\r") ? line.slice(0, -1) : line };
  });
}

/** The lines of `text` that `other` lacks. A line that only moved, or was indented, is not one of them. */
export function linesNotIn(text = "", other = ""): Line[] {
  return unmatched(linesOf(text), linesOf(other), (line) => line.text.trim()).filter((line) => line.text.trim());
}

/** Nearly every rule asks. */
const added = new WeakMap<ChangedFile, Line[]>();

export function addedLines(file: ChangedFile): Line[] {
  const lines = added.get(file) ?? linesNotIn(file.newSource?.text, file.oldSource?.text);
  added.set(file, lines);
  return [...lines];
}

export function removedLines({ oldSource, newSource }: ChangedFile): Line[] {
  return linesNotIn(oldSource?.text, newSource?.text);
}

/** The paths that the change touches: two where the file was renamed. */
export function pathsOf({ path, before }: ChangedFile): string[] {
  return before && before.path !== path ? [path, before.path] : [path];
}
