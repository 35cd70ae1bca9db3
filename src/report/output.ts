import { stripVTControlCharacters } from "node:util";

/** A line with which a runner or compiler names a failure. */
const FAILURE =
  /^\s*(not ok\b|--- FAIL|FAIL(ED|URE)?\b|ERROR\b|[✖✗✘×●] |\d+\) \S|\d+ failing|Bail out!|panic: |Traceback \(|E {3}|_{3,} .* _{3,}$|---- .* ----$|\[ERROR\]|error(\[\w+\])?: )|\bFAILED\b|panicked at |: error\b/;
/** A line that may belong to a failure, or may be a passing test's log. */
const SUSPECT = /(Error|Exception)\b|\b(error|fail(s|ed|ure)?|fatal)\b|^\S+:\d+:\d+: /;
const PASSING =
  /^\s*(ok\b|--- (PASS|SKIP)|=== (RUN|PAUSE|CONT|NAME)|PASS\b|[✓✔√] |# Subtest|1\.\.\d+$|(Compiling|Downloading|Downloaded) |\S+ \.+ +\[ *\d+%\]$|\.{4,}( +\[ *\d+%\])?$)| \.\.\. ok$| PASSED\b/;
const FOREIGN_FRAME = /^\s*at .*(node:|node_modules\/|org\.junit\.|java\.base\/|org\.apache\.maven\.)/;
const TOTALS = /^\W*(tests?|pass(ed)?|fail(ed)?)\b:? +\d|\b\d+ (passed|passing|failed|failing)\b|Tests run: \d/i;

/** Runners announce the report that aidev asked them for, by a scratch path that means nothing to a reader. */
const REPORT_NOTICE = /^(-+ generated xml file|JSON report written to|Test results written to)/;

const LINES_BEFORE = 3;
const LINES_AFTER = 40;
const CLOSING_LINES = 15;
const MAX_LINE = 400;

function leftOut(lines: number): string {
  return `[… ${lines} ${lines === 1 ? "line" : "lines"} left out]`;
}

/** Keeps both ends, since a runner may append its verdict to a test's own unfinished line. */
function shorten(line: string, limit: number): string {
  if (line.length <= limit) return line;
  const half = Math.max(0, Math.floor((limit - 3) / 2));
  return `${line.slice(0, half)}[…]${line.slice(line.length - half)}`;
}

function* range(from: number, to: number): Generator<number> {
  for (let index = from; from < to ? index <= to : index >= to; index += from < to ? 1 : -1) yield index;
}

/** Lines picked within a budget that also pays for the note on each gap. */
class Selection {
  private readonly kept = new Set<number>();
  private readonly gapCost: number;
  private used: number;

  constructor(
    private readonly lines: readonly string[],
    private readonly budget: number,
  ) {
    this.gapCost = leftOut(lines.length + 1).length + 1;
    this.used = this.gapCost;
  }

  /** Takes lines in the order given, until they would fill more than `share` of the budget. */
  take(indexes: Iterable<number>, share: number): void {
    for (const index of indexes) {
      const line = this.lines[index];
      if (line === undefined || this.kept.has(index)) continue;
      const neighbours = Number(this.kept.has(index - 1)) + Number(this.kept.has(index + 1));
      const cost = line.length + 1 + (1 - neighbours) * this.gapCost;
      if (this.used + cost > this.budget * share) return;
      this.used += cost;
      this.kept.add(index);
    }
  }

  toString(): string {
    const parts: string[] = [];
    let next = 0;
    for (const index of [...[...this.kept].sort((a, b) => a - b), this.lines.length]) {
      if (index > next) parts.push(leftOut(index - next));
      parts.push(...this.lines.slice(index, index + 1));
      next = index + 1;
    }
    return parts.join("\n");
  }
}

/** Each marked line with what explains it: the lines around it, as far as the nearest passing tests. */
function* surroundings(lines: readonly string[], marks: readonly number[], after: number): Generator<number> {
  for (const [position, mark] of marks.entries()) {
    yield mark;
    const end = Math.min(mark + after, (marks[position + 1] ?? lines.length) - 1);
    for (let index = mark + 1; index <= end && !PASSING.test(lines[index] ?? ""); index++) {
      if (!FOREIGN_FRAME.test(lines[index] ?? "")) yield index;
    }
    for (let index = mark - 1; index >= mark - LINES_BEFORE && !PASSING.test(lines[index] ?? "ok"); index--)
      yield index;
  }
}

/**
 * Plain text of at most `maxChars`: the failures and the closing summary, with a note on each gap. Room that is left
 * over is not filled with passing tests.
 */
export function cutAroundFailures(output: string, maxChars: number): string {
  const whole = stripVTControlCharacters(output)
    .split("\n")
    .filter((line) => !REPORT_NOTICE.test(line))
    .map((line) => line.trimEnd())
    // A progress bar redraws its line; only the last drawing was meant to stay.
    .map((line) => line.slice(line.lastIndexOf("\r") + 1));
  const text = whole.join("\n").trimEnd();
  if (text.length <= maxChars) return text;

  const lines = text.split("\n").map((line) => shorten(line, Math.min(MAX_LINE, maxChars / 4)));
  const last = lines.length - 1;
  const matching = (pattern: RegExp): number[] =>
    lines.flatMap((line, index) => (pattern.test(line) && !PASSING.test(line) ? [index] : []));
  const failures = matching(FAILURE);
  const closing = [...range(last, last - CLOSING_LINES + 1)].filter(
    (index) => index === last || !PASSING.test(lines[index] ?? ""),
  );

  const selection = new Selection(lines, maxChars);
  // A coverage table may follow the totals.
  selection.take(matching(TOTALS).slice(-4).reverse(), 0.25);
  selection.take(closing.slice(0, 3), 0.3);
  selection.take(surroundings(lines, failures.slice(0, 1), LINES_AFTER), 0.7);
  selection.take(failures, 0.75);
  selection.take(surroundings(lines, failures, LINES_AFTER), 0.9);
  if (failures.length === 0)
    selection.take(surroundings(lines, matching(SUSPECT).reverse().slice(0, 20).reverse(), 10), 0.8);
  selection.take(closing, 1);
  return selection.toString().slice(0, Math.max(0, maxChars));
}
