import type { IndexedFile, Source } from "./code-index.js";
import type { Rows } from "./symbols.js";

/** The lines `from` to `to` of a file, counted from one. */
export interface Excerpt {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  /** With line numbers. */
  readonly text: string;
}

/** What a line costs beside its text: its number and its ending. */
const LINE_BYTES = 5;
/** What an excerpt costs beside its lines and its path. */
const EXCERPT_BYTES = 35;

export function bytesOf(lines: readonly string[], { first, last }: Rows): number {
  return lines.slice(first, last + 1).reduce((sum, line) => sum + Buffer.byteLength(line) + LINE_BYTES, 0);
}

export function allRows({ lines }: Source): Rows {
  return { first: 0, last: lines.length - 1 };
}

/** As many rows around `row` as fit in `maxBytes`, inside `bounds`. */
export function rowsAround(lines: readonly string[], row: number, bounds: Rows, maxBytes: number): Rows {
  let rows = { first: row, last: row };
  for (let reach = 1; rows.first > bounds.first || rows.last < bounds.last; reach++) {
    const wider = { first: Math.max(bounds.first, row - reach), last: Math.min(bounds.last, row + reach) };
    if (bytesOf(lines, wider) > maxBytes) break;
    rows = wider;
  }
  return rows;
}

/** The rows and notes chosen so far. Nothing is shown or paid for twice, and nothing passes the budget. */
export class Excerpts {
  /** By their heading. */
  readonly notes = new Map<string, string>();
  private readonly chosen = new Map<string, { source: Source; rows: Set<number> }>();

  constructor(private bytesLeft: number) {}

  /** Takes all of the rows or none. */
  show(source: Source, { first, last }: Rows): void {
    const { path } = source.file;
    const rows = this.chosen.get(path)?.rows ?? new Set<number>();
    const fresh: number[] = [];
    for (let row = first; row <= last; row++) if (!rows.has(row)) fresh.push(row);
    const bytes = fresh.reduce((sum, row) => sum + bytesOf(source.lines, { first: row, last: row }), 0);
    if (fresh.length === 0 || !this.pay(bytes + Buffer.byteLength(path) + EXCERPT_BYTES)) return;
    for (const row of fresh) rows.add(row);
    this.chosen.set(path, { source, rows });
  }

  note(heading: string, text: string): void {
    const whole = heading + text;
    if (!this.notes.has(heading) && this.pay(Buffer.byteLength(whole) + 1)) this.notes.set(heading, whole);
  }

  shows(file: IndexedFile, row?: number): boolean {
    const rows = this.chosen.get(file.path)?.rows;
    return rows !== undefined && (row === undefined || rows.has(row));
  }

  /** The text that is shown of one file. */
  textOf({ file, lines }: Source): string {
    return lines.filter((_, row) => this.shows(file, row)).join("\n");
  }

  list(): Excerpt[] {
    return [...this.chosen].flatMap(([path, { source, rows }]): Excerpt[] => {
      const ranges: { from: number; to: number }[] = [];
      for (const row of [...rows].sort((a, b) => a - b)) {
        const open = ranges.at(-1);
        // A short gap costs less than a second excerpt.
        if (open && bytesOf(source.lines, { first: open.to, last: row - 1 }) <= EXCERPT_BYTES) open.to = row + 1;
        else ranges.push({ from: row + 1, to: row + 1 });
      }
      return ranges.map(({ from, to }) => {
        const lines = source.lines.slice(from - 1, to).map((line, at) => `${from + at}\t${line}`);
        return { path, from, to, text: lines.join("\n") };
      });
    });
  }

  private pay(bytes: number): boolean {
    if (bytes > this.bytesLeft) return false;
    this.bytesLeft -= bytes;
    return true;
  }
}
