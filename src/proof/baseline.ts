import { createHash } from "node:crypto";
import * as z from "zod";
import { Project } from "../code/toolchain/project.js";
import type { Log } from "../domain/log.js";
import type { Worktree } from "../system/worktree.js";
import { assertRan, assertTestsRan } from "./broken.js";
import { findingKeys } from "./diagnostics.js";
import { type Bench, type Side, STATIC_CHECKS, type TestExecution, withSide } from "./side.js";
import { assertStayedInWorktree, surveyEnvironment } from "./survey.js";

/** Part of the cache key: raise it when the results' shape, test ids or finding keys change. */
const RESULTS_VERSION = 1;
const FLAKINESS_RUNS = 2;

export interface ResultCache {
  /** `key` is a hex digest. */
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string): Promise<void>;
}

const testSchema = z.object({
  id: z.string(),
  outcome: z.enum(["passed", "failed", "skipped"]),
  file: z.string().optional(),
});

const resultsSchema = z.object({
  /** For each check that fails on the base, what it finds there. */
  findings: z.partialRecord(z.enum(STATIC_CHECKS), z.array(z.string())),
  /** Tracked files that the checks before the tests rewrite. */
  rewritten: z.array(z.string()),
  suite: z
    .object({ passed: z.boolean(), tests: z.array(testSchema).optional(), loadErrors: z.array(z.string()) })
    .optional(),
});

export type BaseResults = z.output<typeof resultsSchema>;
export type BaseTest = z.output<typeof testSchema>;

/** How the checks fare on the unchanged base. */
export class Baseline {
  private opened?: Promise<{ tree: string; project: Project }>;
  private measured?: Promise<BaseResults>;
  private readonly unstable = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly checkoutRoot: string,
    private readonly cache: ResultCache,
    private readonly log: Log,
  ) {}

  async tree(): Promise<string> {
    return (await this.open()).tree;
  }

  /** Runs or recalls the checks, once for all callers. Throws an `EnvironmentError` when they cannot judge anything. */
  results(): Promise<BaseResults> {
    this.measured ??= this.tree().then((tree) =>
      withSide(this.bench, tree, (side, worktree) => this.recallOrMeasure(side, worktree)),
    );
    return this.measured;
  }

  /** True for a test that has been seen both to pass and not to pass on the base. */
  isUnstable(id: string): boolean {
    return this.unstable.has(id);
  }

  /** Runs tests that passed on the base there again, to learn which of them cannot be relied on. */
  async recheck(suspects: readonly BaseTest[]): Promise<void> {
    const open = suspects.filter(({ id }) => !this.unstable.has(id));
    if (open.length === 0) return;
    this.log.info("Checking whether the tests that no longer pass are flaky on the base.");
    const files = open.every(({ file }) => file) ? [...new Set(open.flatMap(({ file }) => file ?? []))] : undefined;
    await withSide(this.bench, await this.tree(), async (side) => {
      const built = await side.check("prepare");
      if (built) assertRan(built);
      const passes: Set<string>[] = [];
      let isWholeSuite = false;
      while (passes.length < FLAKINESS_RUNS && !isWholeSuite) {
        const execution = await side.test(files);
        isWholeSuite = execution?.isWholeSuite ?? true;
        passes.push(await this.passedAgain(execution));
      }
      const passCount = (id: string): number => passes.filter((passed) => passed.has(id)).length;
      // A test that never passes alone may only need the tests before it: the whole suite decides.
      const needsSuite = !isWholeSuite && open.some(({ id }) => passCount(id) === 0);
      const inSuite = needsSuite ? await this.passedAgain(await side.test()) : new Set<string>();
      for (const { id } of open) {
        if (passCount(id) === 0 ? !inSuite.has(id) : passCount(id) < passes.length) this.unstable.add(id);
      }
    });
  }

  /** Throws, when there is no sandbox, if these tests were seen to run the checkout's code. */
  async assertReachedWorktree(execution: TestExecution): Promise<void> {
    if (!this.bench.sandbox.isolated) assertStayedInWorktree(execution, (await this.open()).project, this.checkoutRoot);
  }

  private async passedAgain(execution: TestExecution | undefined): Promise<Set<string>> {
    if (execution?.isWholeSuite) await assertTestsRan(execution, (await this.open()).project);
    return new Set(execution?.tests?.filter(({ outcome }) => outcome === "passed").map(({ id }) => id));
  }

  private open(): Promise<{ tree: string; project: Project }> {
    const { store, baseCommit } = this.bench;
    this.opened ??= store.treeOf(baseCommit).then(async (tree) => ({ tree, project: await Project.open(store, tree) }));
    return this.opened;
  }

  private async recallOrMeasure(side: Side, worktree: Worktree): Promise<BaseResults> {
    const { bench, checkoutRoot, log } = this;
    const { checks, sandbox } = bench;
    const { tree, project } = await this.open();
    const environment = await surveyEnvironment(side, { project, checks, checkoutRoot, log });
    const commands = [...STATIC_CHECKS, "test" as const].map((name) => checks[name]);
    const key = createHash("sha256")
      .update(JSON.stringify([RESULTS_VERSION, tree, commands, sandbox.traits, process.platform, environment]))
      .digest("hex");
    const recalled = parseResults(await this.cache.get(key));
    if (recalled) return recalled;
    log.info("Running the checks on the unchanged base.");
    const results = await this.measure(side, worktree, project);
    await this.cache.set(key, JSON.stringify(results));
    return results;
  }

  private async measure(side: Side, worktree: Worktree, project: Project): Promise<BaseResults> {
    const findings: BaseResults["findings"] = {};
    for (const name of STATIC_CHECKS) {
      const execution = await side.check(name);
      if (!execution || execution.exitCode === 0) continue;
      assertRan(execution);
      findings[name] = findingKeys(execution.output, side.place.root);
    }
    const rewritten = await worktree.editedFiles();
    const suite = await side.test();
    if (!suite) return { findings, rewritten };
    await assertTestsRan(suite, project);
    await this.assertReachedWorktree(suite);
    const tests = suite.tests?.map(({ id, outcome, file }) => ({ id, outcome, file }));
    return { findings, rewritten, suite: { passed: suite.exitCode === 0, tests, loadErrors: suite.loadErrors } };
  }
}

function parseResults(text: string | undefined): BaseResults | undefined {
  try {
    return text === undefined ? undefined : resultsSchema.parse(JSON.parse(text));
  } catch {
    // An entry that cannot be read is measured again.
    return undefined;
  }
}
