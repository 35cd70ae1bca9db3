import { isFixturePath, isTestPath } from "../code/paths.js";
import { Project } from "../code/toolchain/project.js";
import { selectTests } from "../code/toolchain/stacks.js";
import type { Checks } from "../config/schema.js";
import { EnvironmentError } from "../domain/errors.js";
import type { CheckRun } from "../domain/evidence.js";
import type { Log } from "../domain/log.js";
import { assertTestsRan } from "../proof/broken.js";
import { type Bench, type Execution, STATIC_CHECKS, type TestExecution, withSide } from "../proof/side.js";
import { describeExit } from "../report/checks.js";
import { plural } from "../report/markdown.js";

/** What came of running one check on the unchanged base. */
export interface TriedCheck extends CheckRun {
  /** As the config has it, where `command` has real files in place of `{files}`. */
  readonly template: string;
  readonly works: boolean;
  readonly note: string;
  readonly seconds: number;
}

type Verdict = Pick<TriedCheck, "works" | "note">;

/** Several workers share the machine, and each starts with cold caches. */
const SLOWDOWN = 5;
const STEP_MINUTES = 5;
const MAX_MINUTES = 360;
const MAX_SAMPLES = 20;

/** Runs each check once, as the proof would: in a fresh checkout, in the sandbox. */
export async function tryChecks(bench: Bench, tree: string, log: Log): Promise<TriedCheck[]> {
  const project = await Project.open(bench.store, tree);
  const tried: TriedCheck[] = [];
  async function attempt<E extends Execution>(
    name: keyof Checks,
    run: () => Promise<E | undefined>,
    judge: (execution: E) => Promise<Verdict>,
  ): Promise<E | undefined> {
    const template = bench.checks[name];
    if (!template) return undefined;
    log.info(`Trying ${name}: ${template}`);
    const start = Date.now();
    const execution = await run();
    if (!execution) return undefined;
    const seconds = Math.ceil((Date.now() - start) / 1000);
    const verdict = execution.timedOut ? { works: false, note: "timed out" } : await judge(execution);
    // The state keeps these, and only a failure's output is ever shown.
    tried.push({ ...execution.run, ...verdict, output: verdict.works ? "" : execution.run.output, template, seconds });
    return verdict.works ? execution : undefined;
  }

  await withSide(bench, tree, async (side, worktree) => {
    let edited: string[] = [];
    for (const name of STATIC_CHECKS) {
      await attempt(
        name,
        () => side.check(name),
        async ({ exitCode, run }) => {
          const before = edited;
          edited = await worktree.editedFiles();
          if (exitCode !== 0) return { works: false, note: `fails (${describeExit(run)})` };
          const rewrites = name !== "prepare" && edited.length > before.length;
          return rewrites ? { works: false, note: "rewrites files" } : { works: true, note: "passes" };
        },
      );
    }
    const judge = (execution: TestExecution): Promise<Verdict> => judgeTests(execution, project);
    const suite = await attempt("test", () => side.test(), judge);
    if (!suite) return;
    const sample = await sampleTest(bench.checks["test-files"] ?? "", suite, project);
    if (sample) await attempt("test-files", () => side.test([sample]), judge);
  });
  return tried;
}

/** A suite with some failures works: the proof does not charge those to a change. */
async function judgeTests(execution: TestExecution, project: Project): Promise<Verdict> {
  const { tests, exitCode, run } = execution;
  try {
    await assertTestsRan(execution, project);
  } catch (error) {
    if (!(error instanceof EnvironmentError)) throw error;
    // The cause alone, without the command before it and the remedy after it.
    return { works: false, note: error.message.replace(/^[^`]*`.*?` |; [^;]*$/g, "") };
  }
  const count = (outcome: string): number => tests?.filter((test) => test.outcome === outcome).length ?? 0;
  const [passed, failed] = [count("passed"), count("failed")];
  const counted = `passes ${plural(passed, "test")}`;
  if (passed > 0 && (exitCode === 0 || failed > 0)) {
    return { works: true, note: failed > 0 ? `${counted}, and ${failed} already fail` : counted };
  }
  if (passed > 0) return { works: true, note: `${counted}, then ends with ${describeExit(run)}` };
  const hasTests = project.files.some(isTestPath);
  if (tests?.length === 0 && !hasTests) return { works: true, note: "starts; there are no tests yet" };
  if (exitCode !== 0) return { works: false, note: `fails (${describeExit(run)})` };
  return tests ? { works: false, note: "runs no test" } : { works: true, note: "passes, without naming its tests" };
}

/** A test file to try `test-files` on: where the runner tells, a small one in which nothing fails. */
async function sampleTest(
  template: string,
  { tests = [] }: TestExecution,
  project: Project,
): Promise<string | undefined> {
  const byFile = new Map<string, number>();
  for (const { file, outcome } of tests) {
    if (file && outcome !== "skipped")
      byFile.set(file, (byFile.get(file) ?? 0) + (outcome === "passed" ? 1 : Infinity));
  }
  const known = [...byFile].sort((a, b) => a[1] - b[1]).map(([file]) => file);
  const others = project.files.filter((file) => isTestPath(file) && !isFixturePath(file));
  // Where a runner names no files, one that a passing test is named after is sure to hold a test.
  const ids = tests.flatMap(({ id, outcome }) => (outcome === "passed" ? id : [])).join("\n");
  const named = others.filter((file) => ids.includes(file.replace(/.*\/|\.\w+$/g, "")));
  const inline = project.files.filter((file) => file.endsWith(".rs"));
  for (const file of [known, named, others, inline].flatMap((files) => files.slice(0, MAX_SAMPLES))) {
    if (await selectTests(template, [file], project)) return file;
  }
  return undefined;
}

export function workingChecks(tried: readonly TriedCheck[]): Checks {
  return Object.fromEntries(tried.filter(({ works }) => works).map(({ name, template }) => [name, template]));
}

export function timeLimitMinutes(tried: readonly TriedCheck[]): number {
  const slowest = Math.max(1, ...tried.filter(({ works }) => works).map(({ seconds }) => seconds));
  return Math.min(MAX_MINUTES, STEP_MINUTES * Math.ceil((slowest * SLOWDOWN) / 60 / STEP_MINUTES));
}
