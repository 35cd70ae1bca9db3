import path from "node:path";
import type { Project } from "../../code/toolchain/project.js";
import { boundMessage, emptyReading, idOf, type Reading, type TestOutcome } from "./results.js";

// A test's own output may leave a line unfinished, so these two are not tied to its start.
const STARTED = /=== (RUN|PAUSE|CONT|NAME) +(\S+)$/;
const ENDED = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE_END = /^(ok {2}|FAIL|\? {3})\t(\S+)(.*)/;
const OUTCOMES: Readonly<Record<string, TestOutcome>> = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };

interface Test {
  outcome?: TestOutcome;
  readonly lines: string[];
}

/** `go test -json` wraps the lines of `-v`, with those of several packages mixed. */
function unwrapJson(lines: readonly string[]): string[] {
  const byPackage = new Map<string, string>();
  for (const line of lines) {
    const [, name = "", output = '""'] =
      /^\{"Time".*?"Package":"([^"]*)".*?"Output":("(?:[^"\\]|\\.)*")/.exec(line) ?? [];
    byPackage.set(name, (byPackage.get(name) ?? "") + (name ? JSON.parse(output) : `${line}\n`));
  }
  return [...byPackage.values()].join("").split("\n");
}

/** The file of each test function, by its package's import path and its name. */
async function testFiles(project: Project): Promise<Map<string, string>> {
  const [modules, functions] = await Promise.all([
    project.grep("^module +[^ ]+", ["go.mod", "*/go.mod"]),
    project.grep("^func (Test|Example|Fuzz)[^( ]*", ["*_test.go"]),
  ]);
  const roots = modules
    .map(({ file, match }) => ({ folder: file.slice(0, -"go.mod".length), name: match.slice("module".length).trim() }))
    .sort((a, b) => b.folder.length - a.folder.length);
  return new Map(
    functions.map(({ file, match }) => {
      const { folder = "", name = "" } = roots.find((root) => file.startsWith(root.folder)) ?? {};
      const importPath = path.posix.join(name, path.posix.dirname(file.slice(folder.length)));
      return [idOf(importPath, match.slice("func ".length)), file];
    }),
  );
}

/** Reads the output of `go test -v`. */
export async function readGo(output: readonly string[], project: Project): Promise<Reading[]> {
  if (project.endingWith("go.mod").length === 0) return [];
  const lines = output.some((line) => line.startsWith('{"Time"')) ? unwrapJson(output) : output;
  if (!lines.some((line) => PACKAGE_END.test(line))) return [];
  const files = await testFiles(project);
  const reading = emptyReading();
  let tests = new Map<string, Test>();
  let current: Test | undefined;
  let hasVerdict = false;
  for (const line of lines) {
    const started = STARTED.exec(line);
    const ended = ENDED.exec(line);
    const [, verdict, importPath = "", note = ""] = PACKAGE_END.exec(line) ?? [];
    if (started) {
      current = tests.get(started[2] ?? "") ?? { lines: [] };
      tests.set(started[2] ?? "", current);
    } else if (ended) {
      current = tests.get(ended[2] ?? "");
      if (current && current.outcome !== "failed") current.outcome = OUTCOMES[ended[1] ?? ""];
      // A result without a start: the run was not verbose, and its passing tests are unknown.
      else if (!current) reading.cutShort = true;
    } else if (verdict) {
      const hasFailed = verdict === "FAIL";
      if (hasFailed && tests.size === 0) reading.loadErrors.push(importPath);
      // A panic or an exit ends the package before its own verdict.
      else if (tests.size > 0 ? !hasVerdict : !note.includes("[no test") && verdict !== "?   ") reading.cutShort = true;
      // A test fails with its subtests, and for their reasons.
      for (const [name, test] of [...tests].reverse()) {
        if (test.outcome === "passed" || test.outcome === "skipped") continue;
        tests.get(path.posix.dirname(name))?.lines.push(boundMessage(test.lines.join("\n")));
      }
      for (const [name, { outcome = hasFailed ? "failed" : "skipped", lines: text }] of tests) {
        const file = files.get(idOf(importPath, name.split("/")[0]));
        const message = outcome === "failed" ? boundMessage(text.join("\n")) : undefined;
        reading.tests.push({ id: idOf(importPath, name), outcome, file, message });
      }
      [tests, current, hasVerdict] = [new Map(), undefined, false];
    } else if (line === "PASS" || line === "FAIL") hasVerdict = tests.size > 0;
    else current?.lines.push(line);
  }
  if (tests.size > 0) reading.cutShort = true;
  return [reading];
}
