import path from "node:path";
import type { Project } from "../../code/toolchain/project.js";
import { boundMessage, emptyReading, idOf, type Reading, type TestResult } from "./results.js";

const TARGET = /^ +(?:Running (?:unittests )?(\S+) \(.*\/(\w+)-[0-9a-f]+\)|Doc-tests (\S+))$/;
const RESULT = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ok|FAILED|ignored)/;
const DETAILS = /^---- (.+) stdout ----$/;
const TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const NOT_COMPILED = /^error: could not compile (`[^`]+`(?: \([^)]+\))?)/;
const DOC_TEST = /^(\S+) - (.*?) ?\(line (\d+)\)$/;

/** The file of a test, from the root of its target and its module path. */
function fileOf(root: string, crate: string, name: string, project: Project): string | undefined {
  const roots = project.endingWith(root);
  const found =
    roots.length === 1 ? roots[0] : roots.find((file) => `/${file.replaceAll("-", "_")}`.endsWith(`/${crate}/${root}`));
  if (!found) return undefined;
  const modules = name.split("::").slice(0, -1);
  const stems = modules.map((_, index) => path.posix.join(path.posix.dirname(found), ...modules.slice(0, index + 1)));
  return stems.flatMap((stem) => [`${stem}.rs`, `${stem}/mod.rs`]).findLast((file) => project.has(file)) ?? found;
}

function readTarget([heading = "", ...lines]: readonly string[], project: Project): Reading {
  const [, root, crate = "", documented] = TARGET.exec(heading) ?? [];
  const verdicts = new Map<string, string>();
  const details = new Map<string, string[]>();
  let open: string[] | undefined;
  for (const line of lines) {
    const failed = DETAILS.exec(line)?.[1];
    const [, name, verdict = ""] = RESULT.exec(line) ?? [];
    if (failed) {
      open = [];
      details.set(failed, open);
    } else if (line === "failures:") open = undefined;
    // What a failed test printed is quoted among the details, and is no result.
    else if (open) open.push(line);
    else if (name) verdicts.set(name, verdict);
  }
  // Doc tests of one item differ only by their line, which moves with every edit above it; their order does not.
  const lineOf = (name: string): number => Number(DOC_TEST.exec(name)?.[3] ?? 0);
  const tests = [...verdicts]
    .sort(([a], [b]) => lineOf(a) - lineOf(b))
    .map(([name, verdict]): TestResult => {
      const [, docFile, item] = DOC_TEST.exec(name) ?? [];
      return {
        id: root ? idOf(crate, root, name) : idOf(documented, "doc", docFile ?? name, item),
        outcome: verdict === "ok" ? "passed" : verdict === "ignored" ? "skipped" : "failed",
        file: root ? fileOf(root, crate, name, project) : docFile,
        message: verdict === "FAILED" ? boundMessage(details.get(name)?.join("\n").trim() ?? "") : undefined,
      };
    });
  const counts = lines.flatMap((line) => TOTALS.exec(line)?.slice(1) ?? []);
  const hasHarness = lines.some((line) => /^running \d+ tests?$/.test(line));
  const isWhole = counts.length > 0 && counts.reduce((sum, count) => sum + Number(count), 0) === tests.length;
  // A target with `harness = false` is one test, judged by its exit code.
  const hasFailed = lines.some((line) => line.startsWith("error: test failed"));
  if (!hasHarness) tests.push({ id: idOf(crate, root ?? documented), outcome: hasFailed ? "failed" : "passed" });
  return { tests, loadErrors: [], cutShort: hasHarness && !isWhole };
}

/** Reads the output of `cargo test`, whose JSON form is not stable. */
export function readCargo(lines: readonly string[], project: Project): Reading[] {
  if (project.endingWith("Cargo.toml").length === 0) return [];
  const starts = lines.flatMap((line, index) => (TARGET.test(line) ? [index] : []));
  const loadErrors = lines
    .slice(0, starts[0])
    .flatMap((line) => NOT_COMPILED.exec(line)?.[1]?.replaceAll("`", "") ?? []);
  // Without --no-fail-fast the first target that fails is the last to run.
  const gaveUp =
    lines.some((line) => line.startsWith("error: test failed")) &&
    !lines.some((line) => /^error: \d+ targets? failed/.test(line));
  if (starts.length === 0 && loadErrors.length === 0) return [];
  return [
    { ...emptyReading(), loadErrors, cutShort: gaveUp || loadErrors.length > 0 },
    ...starts.map((start, position) => readTarget(lines.slice(start, starts[position + 1]), project)),
  ];
}
