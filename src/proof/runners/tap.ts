import type { Project } from "../../code/toolchain/project.js";
import { whyNotRed } from "./not-red.js";
import { boundMessage, emptyReading, idOf, type Reading, type TestOutcome } from "./results.js";

const VERSION = /^TAP version \d+$/;
const POINT = /^(not )?ok\b(?: \d+)?(?: -(?= |$))? ?(.*)$/;
const PLAN = /^1\.\.(\d+)(?: |$)/;
const SUBTEST = /^# Subtest\b/;
const DIRECTIVE = /(?:^| )# (skip|todo|time=)/i;
const MAX_DEPTH = 50;

interface Point {
  readonly name: string;
  readonly outcome: TestOutcome;
  /** Its own line and the diagnostics after it. */
  readonly lines: string[];
  /** Present on a subtest, even one without assertions. */
  readonly children?: Point[];
}

interface Level {
  readonly points: Point[];
  planned?: number;
  announced?: boolean;
}

function pointOf(line: string): Point | undefined {
  const [matched, not, rest = ""] = POINT.exec(line) ?? [];
  if (!matched) return undefined;
  const directive = DIRECTIVE.exec(rest);
  const isSkipped = directive && directive[1] !== "time=";
  const name = rest.slice(0, directive?.index).replace(/\\([#\\])/g, "$1");
  return { name: name.trim(), outcome: isSkipped ? "skipped" : not ? "failed" : "passed", lines: [line] };
}

/** The points of a stream, nested by their indentation. */
function parse(lines: readonly string[]): { points: Point[]; isComplete: boolean } {
  const root: Level = { points: [] };
  const levels = [root];
  let last: Point | undefined;
  let yamlEnd: string | undefined;
  let isComplete = true;
  for (const line of lines) {
    const text = line.trimStart();
    const indent = line.length - text.length;
    if (yamlEnd !== undefined || (text === "---" && last && indent % 4 === 2)) {
      yamlEnd = line === yamlEnd ? undefined : (yamlEnd ?? line.replace("---", "..."));
      last?.lines.push(line);
      // What follows the diagnostics may be the stderr of another file.
      if (yamlEnd === undefined) last = undefined;
      continue;
    }
    if (text.startsWith("Bail out!")) isComplete = false;
    const point = pointOf(text);
    const plan = PLAN.exec(text);
    const depth = indent / 4;
    if (!Number.isInteger(depth) || depth > MAX_DEPTH || !(point || plan || SUBTEST.test(text) || text === "}")) {
      if (last?.outcome === "failed") last.lines.push(line);
      continue;
    }
    while (levels.length <= depth) levels.push({ points: [] });
    const level = levels[depth] ?? root;
    if (plan) level.planned = Number(plan[1]);
    else if (SUBTEST.test(text)) level.announced = true;
    else if (point) {
      const children = levels.splice(depth + 1)[0]?.points ?? (level.announced ? [] : undefined);
      last = { ...point, children };
      level.points.push(last);
      level.announced = false;
    } else if (levels.length > depth + 1 && !level.announced) {
      // A buffered subtest has its point first, and its children in braces. Any other brace is a test's own output.
      const opener = level.points.pop();
      const children = levels.splice(depth + 1)[0]?.points ?? [];
      if (opener) level.points.push({ ...opener, name: opener.name.replace(/ ?\{$/, ""), children });
    }
  }
  return { points: root.points, isComplete: isComplete && root.planned === root.points.length };
}

function failureText(point: Point): string {
  if (point.outcome !== "failed") return "";
  return boundMessage([...(point.children ?? []).map(failureText).filter(Boolean), ...point.lines].join("\n"));
}

/** Subtests are the tests, and their assertions are not. Without subtests each point is one. */
function readNested(lines: readonly string[], project: Project): Reading {
  const { points, isComplete } = parse(lines);
  const reading = { ...emptyReading(), cutShort: !isComplete };
  const visit = (point: Point, names: readonly string[], file: string | undefined): void => {
    const result = { id: idOf(...names), outcome: point.outcome, file, message: failureText(point) || undefined };
    const subtests = point.children?.filter((child) => child.children || child.outcome === "skipped") ?? [];
    const isFailedFile = file && names.length === 1 && point.outcome === "failed" && subtests.length === 0;
    // A file that dies before its first assertion says why on stderr, outside the stream.
    if (isFailedFile && (point.children?.length === 0 || whyNotRed(result))) reading.loadErrors.push(file);
    else reading.tests.push(result);
    for (const child of subtests) visit(child, [...names, child.name], file);
  };
  for (const point of points) {
    const file = point.name.replace(/^\.\//, "");
    if (project.has(file)) visit(point, [file], file);
    // AVA puts as much of the file's path before " › " as tells it from the other files of this run.
    else visit(point, [point.name.split(" › ").at(-1) || "unnamed"], undefined);
  }
  return reading;
}

/** tape names each test in a comment, and numbers the assertions of all tests in one row. */
function readTape(lines: readonly string[]): Reading {
  const planAt = lines.findLastIndex((line) => PLAN.test(line));
  const hasCrashed = planAt < 0;
  const end = hasCrashed ? lines.length : planAt;
  const starts = lines.slice(0, end).flatMap((line, index) => (line.startsWith("# ") ? [index] : []));
  const reading = { ...emptyReading(), cutShort: !parse(lines).isComplete };
  for (const [position, start] of starts.entries()) {
    const [, directive, name = ""] = /^# (SKIP |TODO )?(.*)/.exec(lines[start] ?? "") ?? [];
    const body = lines.slice(start + 1, starts[position + 1] ?? end);
    const failures = parse(body).points.map(failureText).filter(Boolean);
    // tape lets an exception end the process, so the test that was running is the one that threw.
    if (hasCrashed && position === starts.length - 1 && body.some((line) => /^\s+at /.test(line))) {
      failures.push(body.filter((line) => !line.startsWith("ok ")).join("\n"));
    }
    const message = boundMessage(failures.join("\n")) || undefined;
    reading.tests.push({ id: name, outcome: message ? "failed" : directive ? "skipped" : "passed", message });
  }
  return reading;
}

function isTape(lines: readonly string[]): boolean {
  const first = lines.find((line) => line.startsWith("# ") || POINT.test(line) || PLAN.test(line)) ?? "";
  const planAt = lines.findIndex((line) => PLAN.test(line));
  const endsLikeTape = planAt < 0 || /^# pass {2}\d/.test(lines[planAt + 2] ?? "");
  return first.startsWith("# ") && endsLikeTape && !lines.some((line) => SUBTEST.test(line));
}

/** One reading for each stream that starts with a version line. */
export function readTap(lines: readonly string[], project: Project): Reading[] {
  const starts = lines.flatMap((line, index) => (VERSION.test(line) ? [index] : []));
  return starts
    .map((start, position) => lines.slice(start + 1, starts[position + 1]))
    .map((stream) => (isTape(stream) ? readTape(stream) : readNested(stream, project)));
}

/** Older TAP has no version line; a plan is then the only sign that the output is TAP. */
export function readBareTap(lines: readonly string[], project: Project): Reading[] {
  return lines.some((line) => PLAN.test(line)) ? [readNested(lines, project)] : [];
}
