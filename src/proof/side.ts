import { rm } from "node:fs/promises";
import type { Checks } from "../config/schema.js";
import type { CheckRun } from "../domain/evidence.js";
import { cutAroundFailures } from "../report/output.js";
import type { ObjectStore } from "../system/objects.js";
import type { CommandOptions, CommandResult, Sandbox } from "../system/sandbox/sandbox.js";
import { scratchDir } from "../system/scratch.js";
import { Worktree } from "../system/worktree.js";
import { planTests, type TestReport } from "./runners/index.js";

const SHOWN_CHARS = 6000;

/** The checks that come before the tests, cheapest first. */
export const STATIC_CHECKS = ["prepare", "lint", "types"] as const;
export type StaticCheck = (typeof STATIC_CHECKS)[number];

export interface Execution extends CommandResult {
  /** As people and models are shown it. */
  readonly run: CheckRun;
}

export interface TestExecution extends Execution, TestReport {
  readonly isWholeSuite: boolean;
}

/** What every side of one proof has in common. */
export interface Bench {
  readonly store: ObjectStore;
  readonly sandbox: Sandbox;
  readonly checks: Checks;
  readonly timeoutMs: number;
  readonly baseCommit: string;
}

/** A folder in which commands can run. */
export interface Place {
  readonly tree: string;
  readonly dir: string;
  /** The path at which commands see `dir`. */
  readonly root: string;
  run(command: string, options: Pick<CommandOptions, "env" | "outputDir">): Promise<CommandResult>;
  conceal(text: string): string;
}

/** Runs the repository's checks on one tree. What one of them builds is there for the next. */
export class Side {
  constructor(
    private readonly store: ObjectStore,
    private readonly checks: Checks,
    readonly place: Place,
  ) {}

  /** Undefined when the repository has no such check. */
  async check(name: StaticCheck): Promise<Execution | undefined> {
    const command = this.checks[name];
    return command ? executionOf(name, command, await this.place.run(stopOnError(command), {})) : undefined;
  }

  /** Runs these test files, or the whole suite where they cannot run alone. Undefined when there is nothing to run. */
  async test(files?: readonly string[]): Promise<TestExecution | undefined> {
    const { store, checks, place } = this;
    const outputDir = await scratchDir("reports");
    try {
      const { tree, root, dir: worktreeDir } = place;
      const plan = await planTests({ checks, files, store, tree, outputDir, root, worktreeDir });
      if (!plan) return undefined;
      const result = await place.run(stopOnError(plan.command), { env: plan.env, outputDir });
      const { tests, loadErrors } = await plan.read(result.output);
      const isWholeSuite = plan.shown === checks.test;
      return {
        ...executionOf(isWholeSuite ? "test" : "test-files", plan.shown, result),
        tests: tests?.map((test) => (test.message ? { ...test, message: place.conceal(test.message) } : test)),
        loadErrors,
        isWholeSuite,
      };
    } finally {
      await rm(outputDir, { recursive: true, force: true });
    }
  }
}

/** Gives `work` a fresh checkout of `tree` in the sandbox, with caches of its own. */
export async function withSide<T>(
  { store, sandbox, checks, timeoutMs, baseCommit }: Bench,
  tree: string,
  work: (side: Side, worktree: Worktree) => Promise<T>,
): Promise<T> {
  const worktree = await Worktree.create(store, baseCommit, tree);
  try {
    const place: Place = {
      tree,
      dir: worktree.dir,
      root: sandbox.rootOf(worktree),
      run: (command, options) => sandbox.run(worktree, command, { ...options, timeoutMs, services: true }),
      conceal: sandbox.conceal,
    };
    return await work(new Side(store, checks, place), worktree);
  } finally {
    await worktree.dispose();
  }
}

/** As in a workflow step, a line that fails is not hidden by a later one that passes. */
function stopOnError(command: string): string {
  return `set -e; ${command}`;
}

function executionOf(name: string, command: string, result: CommandResult): Execution {
  const ending = result.timedOut ? "\n[stopped at the time limit]" : "";
  const output = cutAroundFailures(result.output, SHOWN_CHARS) + ending;
  return { ...result, run: { name, command, exitCode: result.exitCode, output } };
}
