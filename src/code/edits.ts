import type { Point } from "web-tree-sitter";

/** One replaced stretch, placed in the text as the edits before it leave it. */
export interface TextEdit {
  readonly startIndex: number;
  readonly oldEndIndex: number;
  readonly newEndIndex: number;
  readonly startPosition: Point;
  readonly oldEndPosition: Point;
  readonly newEndPosition: Point;
}

/** Edits of whole lines that turn `from` into `to`. Found in one pass, so they are not always the smallest. */
export function editsBetween(from: string, to: string): TextEdit[] {
  const [old, lines] = [from.split(/(?<=\n)/), to.split(/(?<=\n)/)];
  // Only a line that occurs once says where the two texts meet again.
  const onlyPlace = new Map<string, number>();
  for (const [row, line] of old.entries()) onlyPlace.set(line, onlyPlace.has(line) ? -1 : row);

  const edits: TextEdit[] = [];
  for (let row = 0, oldRow = 0, index = 0; row < lines.length || oldRow < old.length; ) {
    if (lines[row] === old[oldRow]) {
      index += lines[row++]?.length ?? 0;
      oldRow++;
      continue;
    }
    let end = row;
    while (end < lines.length && (onlyPlace.get(lines[end] ?? "") ?? -1) < oldRow) end++;
    const oldEnd = end < lines.length ? (onlyPlace.get(lines[end] ?? "") ?? 0) : old.length;
    const [removed, added] = [old.slice(oldRow, oldEnd).join(""), lines.slice(row, end).join("")];
    edits.push({
      startIndex: index,
      oldEndIndex: index + removed.length,
      newEndIndex: index + added.length,
      startPosition: { row, column: 0 },
      oldEndPosition: endOf(removed, row),
      newEndPosition: endOf(added, row),
    });
    [row, oldRow, index] = [end, oldEnd, index + added.length];
  }
  return edits;
}

function endOf(text: string, firstRow: number): Point {
  const lines = text.split("\n");
  return { row: firstRow + lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}
