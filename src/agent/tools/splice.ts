import { isUtf8 } from "node:buffer";
import { ToolFailure } from "./tool.js";

const MAX_LISTED_MATCHES = 10;
const BOM = "\uFEFF";

// Latin-1 strings stand for bytes here, one character each, so that bytes of any encoding pass through unchanged.

/** Replaces the one match of `oldText`. LF in either text stands for the file's own line ending. */
export function replaceOnce(content: Buffer, oldText: string, newText: string): Buffer {
  const raw = content.toString("latin1");
  const plain = withLf(raw);
  const [before, after] = [bytesOf(oldText), bytesOf(newText)];
  if (before === "") throw new ToolFailure("old is empty.");
  if (before === after) throw new ToolFailure("old and new are the same.");
  if (!isUtf8(content) && /\P{ASCII}/u.test(before + after)) {
    throw new ToolFailure("The file is not UTF-8, so old and new must be ASCII.");
  }
  const at = onlyMatch(plain, before);

  // What both texts share is left in place, so that a file with mixed line endings keeps each of them.
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const start = rawOffset(raw, at + head);
  const end = rawOffset(raw, at + before.length - tail);
  const inserted = after.slice(head, after.length - tail).replaceAll("\n", lineEndingAt(raw, start));
  return Buffer.from(raw.slice(0, start) + inserted + raw.slice(end), "latin1");
}

/** `text` as the whole of a file that held `content`, with that file's byte-order mark and line endings. */
export function replaceWhole(content: Buffer, text: string): Buffer {
  if (!isUtf8(content)) throw new ToolFailure("The file is not UTF-8; change it with edit.");
  const old = content.toString();
  const mark = old.startsWith(BOM) && !text.startsWith(BOM) ? BOM : "";
  return Buffer.from(mark + withLf(text).replaceAll("\n", lineEndingAt(old, 0)));
}

function onlyMatch(text: string, wanted: string): number {
  const matches: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    if (matches.push(at) === MAX_LISTED_MATCHES) break;
  }
  const [first, second] = matches;
  if (first === undefined) throw new ToolFailure("old matches nothing. Copy it exactly, with its whitespace.");
  if (second === undefined) return first;
  const lines = matches.map((at) => text.slice(0, at).split("\n").length);
  throw new ToolFailure(`old matches more than once, at lines ${lines.join(", ")}. Add lines around it.`);
}

/** Where an offset into `withLf(raw)` lies in `raw`. */
function rawOffset(raw: string, plainOffset: number): number {
  let offset = plainOffset;
  for (let at = raw.indexOf("\r\n"); at >= 0 && at < offset; at = raw.indexOf("\r\n", at + 2)) offset++;
  return offset;
}

/** The ending of the line at `offset`, or of the line before if it has none. */
function lineEndingAt(raw: string, offset: number): string {
  const next = raw.indexOf("\n", offset);
  return raw[(next >= 0 ? next : raw.lastIndexOf("\n")) - 1] === "\r" ? "\r\n" : "\n";
}

function withLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

function bytesOf(text: string): string {
  return Buffer.from(withLf(text)).toString("latin1");
}
