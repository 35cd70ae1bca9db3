import type { Checks } from "../config/schema.js";
import { EnvironmentError } from "../domain/errors.js";
import type { CheckRun } from "../domain/evidence.js";
import type { Log } from "../domain/log.js";
import type { Checkout } from "../system/checkout.js";
import type { ObjectStore } from "../system/objects.js";
import type { Sandbox } from "../system/sandbox/sandbox.js";
import { runShell } from "../system/shell.js";
import { Baseline, type ResultCache } from "./baseline.js";
import { assertStarted } from "./broken.js";
import { type Judgement, judgeStatic, judgeTests } from "./judge.js";
import { type Execution, Side, STATIC_CHECKS } from "./side.js";

export interface InPlaceOptions {
  readonly checkout: Checkout;
  readonly store: ObjectStore;
  readonly baseCommit: string;
  /** A snapshot of the working tree, with the files that are not committed. */
  readonly tree: string;
  readonly checks: Checks;
  readonly timeoutMs: number;
  readonly env: NodeJS.ProcessEnv;
  /** Called only when a check fails. */
  readonly openSandbox: () => Promise<Sandbox>;
  readonly cache: ResultCache;
  readonly log: Log;
}

export interface InPlaceResult {
  passed: boolean;
  checks: (CheckRun & { passed: boolean })[];
  unverified: string[];
}

/**
 * Runs the checks in the working tree as any CI step does, cheapest first, as far as the first that is at fault.
 * Throws an `EnvironmentError` for one that cannot start.
 */
export async function runChecksInPlace(options: InPlaceOptions): Promise<InPlaceResult> {
  const { checkout, store, baseCommit, tree, checks, timeoutMs, cache, log } = options;
  const { root } = checkout;
  const side = new Side(store, checks, {
    tree,
    dir: root,
    root,
    run: (command, { env }) => runShell(command, { cwd: root, env: { ...options.env, ...env }, timeoutMs }),
    conceal: (text) => text,
  });
  const result: InPlaceResult = { passed: true, checks: [], unverified: [] };
  let opening: Promise<Sandbox> | undefined;

  /** Runs only this check on the base. Outside a sandbox the base would load the working tree's code, and prove nothing. */
  async function excuse(only: Checks, judge: (base: Baseline) => Promise<Judgement>): Promise<Judgement | undefined> {
    try {
      opening ??= options.openSandbox();
      const sandbox = await opening;
      if (!sandbox.isolated) return undefined;
      const bench = { store, sandbox, checks: { prepare: checks.prepare, ...only }, timeoutMs, baseCommit };
      return await judge(new Baseline(bench, root, cache, log));
    } catch (error) {
      if (!(error instanceof EnvironmentError)) throw error;
      log.warn(`The failure could not be compared with the base. ${error.message}`);
      return undefined;
    }
  }

  async function record(
    execution: Execution,
    only: Checks,
    judge: (base: Baseline) => Promise<Judgement>,
  ): Promise<void> {
    const { exitCode, run } = execution;
    const mayBeExcused = exitCode !== 0 && exitCode !== null && run.name !== "prepare";
    const judgement = mayBeExcused ? await excuse(only, judge) : undefined;
    // Unless the check is seen to work on the base, a missing program is the machine's fault and not the change's.
    if (!judgement) assertStarted(execution);
    result.passed = exitCode === 0 || (judgement !== undefined && !judgement.errors);
    result.checks.push({ ...run, passed: result.passed });
    result.unverified.push(...(judgement?.unverified ?? []));
  }

  for (const name of STATIC_CHECKS) {
    const execution = await side.check(name);
    if (!execution) continue;
    await record(execution, { [name]: checks[name] }, async (base) =>
      judgeStatic(name, execution, await base.results(), { root, changes: await store.diff(baseCommit, tree) }),
    );
    if (!result.passed) return result;
  }
  const suite = await side.test();
  const testChecks = { test: checks.test, "test-files": checks["test-files"] };
  if (suite) await record(suite, testChecks, (base) => judgeTests(suite, base, { isFinal: true }));
  return result;
}
