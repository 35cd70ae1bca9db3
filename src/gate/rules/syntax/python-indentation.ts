import { blank, withoutComments } from "../../../code/spans.js";
import type { SourceFile } from "../../change.js";
import { linesOf } from "../../difference.js";
import type { Fault } from "./faults.js";

/** The first fault of indentation, by the rules of Python's tokenizer. The grammar lets most of them pass. */
export async function indentationFaults(source: SourceFile): Promise<Fault[]> {
  const levels = [""];
  let opener: number | undefined;
  for (const { line, indent, opensBlock } of await logicalLines(source)) {
    const current = levels.at(-1) ?? "";
    const isDeeper = indent.length > current.length && indent.startsWith(current);
    if (!indent.startsWith(current) && !current.startsWith(indent)) {
      return [{ line, message: "the indentation mixes tabs and spaces" }];
    }
    if (opener && !isDeeper) break;
    if (isDeeper && !opener) return [{ line, message: "the line is indented for no reason" }];
    if (isDeeper) levels.push(indent);
    else if (levels.includes(indent)) levels.length = levels.indexOf(indent) + 1;
    else return [{ line, message: "the indentation matches no outer block" }];
    opener = opensBlock ? line : undefined;
  }
  return opener ? [{ line: opener, message: "an indented block must follow this line" }] : [];
}

interface LogicalLine {
  readonly line: number;
  readonly indent: string;
  opensBlock: boolean;
}

async function logicalLines(source: SourceFile): Promise<LogicalLine[]> {
  const spans = await source.spans();
  const strings = spans.filter(({ kind }) => kind !== "comment");
  const masked = blank(withoutComments(source.text, spans), strings, "x");
  const lines: LogicalLine[] = [];
  let [depth, continued, nextString] = [0, false, 0];
  for (const { number, start, text } of linesOf(masked)) {
    const code = text.trimEnd();
    if (code === "") continue;
    while ((strings[nextString]?.end ?? Infinity) <= start) nextString++;
    const inString = (strings[nextString]?.start ?? Infinity) < start;
    if (depth === 0 && !continued && !inString) {
      lines.push({ line: number, indent: code.slice(0, code.search(/\S/)).replaceAll("\f", ""), opensBlock: false });
    }
    for (const bracket of code.match(/[()[\]{}]/g) ?? []) depth += "([{".includes(bracket) ? 1 : -1;
    continued = code.endsWith("\\");
    const last = lines.at(-1);
    if (last) last.opensBlock = code.endsWith(":");
  }
  return lines;
}
