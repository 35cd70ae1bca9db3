import { isDocsPath, isFixturePath, isGeneratedPath } from "../../code/paths.js";
import { blank, type Range } from "../../code/spans.js";
import type { ChangedFile, SourceFile } from "../change.js";
import { addedLines, type Line, removedLines } from "../difference.js";
import type { Rule, Violation } from "../rule.js";
import { elisionIn } from "./placeholder/elisions.js";

// `=======` is left out: alone, it underlines headings.
const CONFLICT_MARKER = /^(<{7}|>{7}|\|{7})( [^<>|\s].*)?$/;
const COMMENT_LINE = /^\s*(\/\/|\{?\/\*|#|<!--|-- )/;
const QUOTES_CHANGES = /\.(patch|diff|rej|snap)$/i;
const FENCED_EXAMPLE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm;

export const placeholderRule: Rule = {
  name: "placeholder",
  level: "error",
  async check({ change }) {
    const files = change.files.filter(
      ({ path }) => !isGeneratedPath(path) && !isFixturePath(path) && !QUOTES_CHANGES.test(path),
    );
    const found: Violation[] = [];
    for (const file of files) {
      if (!file.newSource) continue;
      const added = addedLines(file);
      found.push(...(await conflicts(file.newSource, added)), ...(await elisions(file, file.newSource, added)));
    }
    return found;
  },
};

async function conflicts(source: SourceFile, added: readonly Line[]): Promise<Violation[]> {
  const markers = added.filter(({ text }) => CONFLICT_MARKER.test(text));
  if (markers.length === 0) return [];
  const code = blank(source.text, await quotations(source));
  const marker = markers.find(({ start }) => code[start] !== " ");
  if (!marker) return [];
  const message = "A merge conflict marker is left here. Keep the right side of each conflict and remove its markers.";
  return [{ file: source.path, line: marker.number, message }];
}

/** Where a file may show markers and elisions without being unfinished. */
async function quotations(source: SourceFile): Promise<Range[]> {
  if (isDocsPath(source.path) || /\.mdx$/i.test(source.path)) {
    return Array.from(source.text.matchAll(FENCED_EXAMPLE), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
    }));
  }
  // A real conflict can derail the parser into taking code for a string.
  if ((await source.syntax())?.hasError) return [];
  return (await source.spans()).filter(({ kind }) => kind !== "comment");
}

async function elisions(file: ChangedFile, source: SourceFile, added: readonly Line[]): Promise<Violation[]> {
  const suspects = added.flatMap((line) => {
    const elision = elisionIn(line.text);
    return elision ? [{ line, ...elision }] : [];
  });
  if (suspects.length === 0) return [];
  const standIns = suspects.filter(({ line }) => COMMENT_LINE.test(line.text)).length;
  const removed = removedLines(file);
  const removedCode = removed.filter(({ text }) => !COMMENT_LINE.test(text));
  const lostCode = removed.length > added.length || removedCode.length > added.length - standIns;
  const code = blank(source.text, await quotations(source));
  const isProse = isDocsPath(source.path) || /\.(mdx|txt)$/i.test(source.path);
  return suspects
    .filter(({ line, column }) => code[line.start + column] !== " ")
    .filter(({ line, column }) => !isProse || (lostCode && "<[(".includes(line.text.charAt(column))))
    .filter(({ certain }) => certain || lostCode)
    .map(({ line, column }) => ({
      file: source.path,
      line: line.number,
      message: `\`${line.text.slice(column).trim()}\` stands in for content that is not there. Write it out in full, and restore whatever it replaced.`,
    }));
}
