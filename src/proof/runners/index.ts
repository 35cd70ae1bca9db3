import { mkdtemp, realpath } from "node:fs/promises";
import path from "node:path";
import { Project } from "../../code/toolchain/project.js";
import { selectTests } from "../../code/toolchain/stacks.js";
import type { Checks } from "../../config/schema.js";
import type { ObjectStore } from "../../system/objects.js";
import { instrument } from "./instrument.js";
import { readRun } from "./read.js";
import { type Reading, type TestResult, withUniqueIds } from "./results.js";

export { lacksName, whyNotRed } from "./not-red.js";
export type { TestOutcome, TestResult } from "./results.js";
export { isRunnerSetup } from "./setup.js";

export interface TestReport {
  /** Undefined when no result for each test could be read. Empty when the runner found no tests, whatever its exit code. */
  readonly tests: TestResult[] | undefined;
  /** Files or packages that failed to compile, import or be collected. */
  readonly loadErrors: string[];
}

export interface TestPlan {
  /** The shell script to run. */
  readonly command: string;
  /** What a person would type to repeat it. */
  readonly shown: string;
  readonly env: Record<string, string>;
  /** Call it while the worktree and the output folder still exist. */
  read(output: string): Promise<TestReport>;
}

export interface TestRequest {
  readonly checks: Checks;
  /** Absent for the whole suite, which also runs where these cannot be run alone, as when only a fixture changed. */
  readonly files?: readonly string[];
  readonly store: ObjectStore;
  readonly tree: string;
  /** A scratch folder that the command can read and write at the same path. */
  readonly outputDir: string;
  /** The path at which the command sees the worktree. */
  readonly root: string;
  readonly worktreeDir: string;
}

/**
 * A run that was cut short has no results, or the tests that it never reached could hide behind a known failure.
 * The exception is a run of chosen files in which a named test failed: a panic or a crash may be the very bug.
 */
function toReport(readings: readonly Reading[], isOfChosenFiles: boolean): TestReport {
  const tests = withUniqueIds(readings.flatMap((reading) => reading.tests));
  const isWhole = readings.length > 0 && !readings.some((reading) => reading.cutShort);
  return {
    tests: isWhole || (isOfChosenFiles && tests.some(({ outcome }) => outcome === "failed")) ? tests : undefined,
    loadErrors: [...new Set(readings.flatMap((reading) => reading.loadErrors))],
  };
}

/** How to run tests and read a result for each. Undefined when there is nothing to run. */
export async function planTests(request: TestRequest): Promise<TestPlan | undefined> {
  const { checks, files, root, worktreeDir } = request;
  if (files?.length === 0) return undefined;
  const project = await Project.open(request.store, request.tree);
  const template = checks["test-files"];
  const selection = files && template && (await selectTests(template, files, project));
  const shown = selection ? template.replaceAll("{files}", () => selection) : checks.test;
  if (!shown) return undefined;
  const folder = await mkdtemp(path.join(await realpath(request.outputDir), "tests-"));
  return {
    command: await instrument(shown, folder, project),
    shown,
    // CI keeps runners from watching for changes and from writing snapshots.
    env: { CI: "true", NO_COLOR: "1" },
    read: (output) =>
      readRun(output, { project, folder, root, worktreeDir }).then(
        (readings) => toReport(readings, files !== undefined),
        () => ({ tests: undefined, loadErrors: [] }),
      ),
  };
}
