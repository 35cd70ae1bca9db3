import type { RedRun } from "../domain/evidence.js";
import type { Baseline } from "./baseline.js";
import { lacksName, type TestResult, whyNotRed } from "./runners/index.js";
import { type Bench, type Side, type TestExecution, withSide } from "./side.js";
import { listed, transcript } from "./wording.js";

const USE_WHAT_EXISTS =
  "A test proves the bug only if it loads on the unfixed code and fails on an assertion or on the bug's own error. " +
  "Put it in a file that uses no name that the fix adds.";

const LACK_THE_FEATURE = "A test may fail on a name that the feature adds, but on no slip of its own.";

export type RedResult = { red: true; run: RedRun } | { red: false; reason: string };

export interface RedRequest {
  /** The code without the fix. */
  readonly tree: string;
  /** Empty for the whole suite. */
  readonly testFiles: readonly string[];
  /** The tests whose failure would count. */
  readonly counts: (id: string) => boolean;
  /** The runner is known to name no tests, so that a run which names none has not crashed. */
  readonly isExitCodeEnough: boolean;
  /** A feature's test is also red when it fails, or does not load, for want of a name. */
  readonly isFeature?: boolean;
  /** The new tests that pass with the feature. They give the names of those that do not load without it. */
  readonly newTests?: readonly TestResult[];
}

/** Sees tests fail twice, and for no reason but the code's behaviour. */
export async function runRed(bench: Bench, baseline: Baseline, request: RedRequest): Promise<RedResult> {
  const { result, loadErrors } = await runOnce(bench, baseline, request);
  const unloadable = request.testFiles.filter((file) => loadErrors.includes(file));
  const testFiles = request.testFiles.filter((file) => !loadErrors.includes(file));
  if (result.red || unloadable.length === 0 || testFiles.length === 0) return result;
  // One file that needs the fix to compile can keep all the others from running.
  const { store } = bench;
  const tree = await store.editTree(request.tree, await store.list(await baseline.tree(), unloadable), unloadable);
  const retry = await runOnce(bench, baseline, { ...request, tree, testFiles });
  return retry.result.red ? retry.result : result;
}

function runOnce(
  bench: Bench,
  baseline: Baseline,
  request: RedRequest,
): Promise<{ result: RedResult; loadErrors: string[] }> {
  return withSide(bench, request.tree, async (side) => {
    const built = await side.check("prepare");
    if (built && built.exitCode !== 0 && !(request.isFeature && lacksName(built.output))) {
      const reason = `Without the fix the build fails. ${remedyFor(request)}\n\n${transcript(built)}`;
      return { result: { red: false, reason }, loadErrors: [] };
    }
    const first = await runTests(side, request);
    if (!first) return { result: { red: false, reason: "The repository has no test command." }, loadErrors: [] };
    await baseline.assertReachedWorktree(first);
    return { result: await confirm(side, first, request), loadErrors: first.loadErrors };
  });
}

function runTests(side: Side, { testFiles }: RedRequest): Promise<TestExecution | undefined> {
  return side.test(testFiles.length > 0 ? testFiles : undefined);
}

async function confirm(side: Side, first: TestExecution, request: RedRequest): Promise<RedResult> {
  const failures = redTests(first, request);
  if (typeof failures === "string") return { red: false, reason: `${failures}\n\n${transcript(first)}` };
  const second = (await runTests(side, request)) ?? first;
  const again = redTests(second, request);
  const tests = typeof again === "string" ? undefined : failures.filter((id) => again.includes(id));
  if (!tests || (failures.length > 0 && tests.length === 0)) {
    const reason = "Without the fix the test fails once and not when repeated. Make it fail every time.";
    return { red: false, reason: `${reason}\n\n${transcript(second)}` };
  }
  return { red: true, run: { testFiles: request.testFiles, tests, run: first.run } };
}

function remedyFor({ isFeature }: RedRequest): string {
  return isFeature ? LACK_THE_FEATURE : USE_WHAT_EXISTS;
}

/** The tests that a missing name keeps from loading, as far as their names are known. Undefined when it keeps none. */
function unloadedTests(
  { tests, loadErrors, exitCode, output }: TestExecution,
  request: RedRequest,
): string[] | undefined {
  const { isFeature, newTests, testFiles } = request;
  const didNotLoad = loadErrors.length > 0 || !tests;
  if (!isFeature || exitCode === 0 || !didNotLoad || !lacksName(output)) return undefined;
  if (!newTests) return [];
  // Where the runner blames a package or the whole build, none of the tests that it leaves out has loaded.
  const files = loadErrors.every((name) => testFiles.includes(name)) ? loadErrors : [];
  const unloaded = newTests.filter(
    ({ id, file }) => !tests?.some((test) => test.id === id) && (!file || files.length === 0 || files.includes(file)),
  );
  return unloaded.length > 0 ? unloaded.map(({ id }) => id) : undefined;
}

/** The tests that are red in this run, or why none is. */
function redTests(execution: TestExecution, request: RedRequest): string[] | string {
  const { counts, isExitCodeEnough, isFeature } = request;
  const { tests, loadErrors, exitCode, timedOut, output } = execution;
  if (timedOut) return "Without the fix the tests time out. Give the test a short limit of its own, so that it fails.";
  const failed = tests?.filter(({ id, outcome }) => outcome === "failed" && counts(id));
  const red = failed?.filter((test) => !whyNotRed(test, isFeature) && !loadErrors.includes(test.file ?? "")) ?? [];
  const unloaded = unloadedTests(execution, request);
  if (red.length > 0 || unloaded) return [...red.map(({ id }) => id), ...(unloaded ?? [])];

  const remedy = remedyFor(request);
  if (loadErrors.length > 0) return `Without the fix ${listed(loadErrors)} cannot be loaded. ${remedy}`;
  const [slip] = failed ?? [];
  if (slip) return `Without the fix ${slip.id} fails only because ${whyNotRed(slip)}. ${remedy}`;
  if (tests?.length === 0) return "The runner found no test in these files. Name and place them like the others.";
  if (exitCode === 0 || failed) {
    return `No new or changed test fails without the ${isFeature ? "feature" : "fix, so nothing shows the bug"}. Write one that does.`;
  }
  const cause = whyNotRed({ id: "", outcome: "failed", message: output });
  if (cause) return `Without the fix the tests fail only because ${cause}. ${remedy}`;
  if (!isExitCodeEnough || exitCode === null || exitCode >= 126) {
    return `Without the fix the run ends before it names a failing test. ${remedy}`;
  }
  return [];
}
