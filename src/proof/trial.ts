import { isDocsPath } from "../code/paths.js";
import type { CheckRun, Proof } from "../domain/evidence.js";
import type { Log } from "../domain/log.js";
import type { FileChange } from "../system/objects.js";
import type { Worktree } from "../system/worktree.js";
import type { Baseline, BaseTest } from "./baseline.js";
import { type Judgement, judgeStatic, judgeTests } from "./judge.js";
import { runRed } from "./red.js";
import { setupEdits } from "./setup-edits.js";
import { type Bench, type Side, STATIC_CHECKS, type TestExecution } from "./side.js";
import { type TestChanges, testsOnlyTree } from "./test-changes.js";
import { listed } from "./wording.js";

export type ProofResult =
  /** An `unproven` proof's reason tells the author what would prove the change. */
  | { passed: true; proof: Proof; checks: CheckRun[]; unverified: string[] }
  | { passed: false; errors: string; checks: CheckRun[]; isRegression?: boolean };

export interface Demands {
  /** Tests that must be among those that go from red to green. */
  readonly mustFix: readonly string[];
  /** The ticket orders tests skipped or removed. They may then vanish, and nothing counts as proof. */
  readonly weakensTests: boolean;
  /** A test that fails on a name which the change adds is then red. */
  readonly isFeature: boolean;
}

export interface TrialSetting extends Demands {
  readonly bench: Bench;
  readonly baseline: Baseline;
  readonly log: Log;
  /** The side with the change, and its folder. */
  readonly green: Side;
  readonly worktree: Worktree;
  readonly changes: readonly FileChange[];
}

/** Ends a trial at the first fault of the change. */
class Rejection extends Error {}

function unproven(reason: string): Proof {
  return { kind: "unproven", reason };
}

function passedIn({ tests }: { readonly tests?: readonly BaseTest[] }): Set<string> {
  return new Set(tests?.filter(({ outcome }) => outcome === "passed").map(({ id }) => id));
}

/** One change on its way through the checks, cheapest first. */
export class Trial {
  private readonly checks: CheckRun[] = [];
  private readonly unverified: string[] = [];
  private lastTests: TestExecution | undefined;

  constructor(private readonly setting: TrialSetting) {}

  async run(): Promise<ProofResult> {
    const { checks, unverified } = this;
    try {
      await this.runStaticChecks();
      return { passed: true, proof: await this.runTests(), checks, unverified };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      return { passed: false, errors: error.message, checks, isRegression: await this.brokeOtherTests() };
    }
  }

  private async brokeOtherTests(): Promise<boolean> {
    const { baseline, mustFix } = this.setting;
    const passedBefore = passedIn((await baseline.results()).suite ?? {});
    const isOthers = (id: string): boolean => passedBefore.has(id) && !mustFix.includes(id) && !baseline.isUnstable(id);
    return this.lastTests?.tests?.some(({ id, outcome }) => outcome === "failed" && isOthers(id)) ?? false;
  }

  private accept({ errors, unverified }: Judgement): void {
    if (errors) throw new Rejection(errors);
    this.unverified.push(...unverified);
  }

  private async runStaticChecks(): Promise<void> {
    const { baseline, green, worktree, changes } = this.setting;
    const base = await baseline.results();
    for (const name of STATIC_CHECKS) {
      const execution = await green.check(name);
      if (!execution) continue;
      this.checks.push(execution.run);
      this.accept(judgeStatic(name, execution, base, { root: green.place.root, changes }));
    }
    if (this.checks.length === 0) return;
    // After a formatter or a generator, the tests would run other files than those that are pushed.
    const edited = await worktree.editedFiles();
    const stale = edited.filter((file) => !base.rewritten.includes(file));
    if (stale.length > 0) {
      const commands = this.checks.map(({ command }) => `\`${command}\``).join(" and ");
      throw new Rejection(`The checks rewrite ${listed(stale)}. Run ${commands}, and keep the result in the change.`);
    }
    if (edited.length > 0) this.unverified.push(`The checks rewrite ${listed(edited)} before testing, as on the base.`);
  }

  private async runTests(): Promise<Proof> {
    const { bench, baseline, green, changes, mustFix, weakensTests, log } = this.setting;
    const testChanges = await testsOnlyTree(bench.store, await baseline.tree(), green.place.tree);
    const chosen = await this.test(testChanges.testFiles);
    const early = chosen && (await judgeTests(chosen, baseline, { mustPass: mustFix }));
    if (early?.errors) throw new Rejection(early.errors);

    const isDocsOnly = changes.every(({ path, before }) => isDocsPath(path) && isDocsPath(before?.path ?? path));
    const settled = isDocsOnly && mustFix.length === 0 ? { kind: "docs-only" as const } : await this.objectToSetup();
    let proof = settled ?? (await this.proveByChangedTests(testChanges, chosen));

    if (!chosen?.isWholeSuite) log.info("Running the whole test suite.");
    const suite = chosen?.isWholeSuite ? chosen : await this.test();
    if (!suite)
      return settled ?? unproven("The repository has no test command; set `checks.test` in .aidev/config.yml.");
    const proven = proof.kind === "red-green" ? proof.red.tests : [];
    const mustPass = [...mustFix, ...proven];
    this.accept(await judgeTests(suite, baseline, { mustPass, isFinal: true, ...(!weakensTests && { proven }) }));
    const passed = new Set([...passedIn(suite), ...(chosen ? passedIn(chosen) : [])]);
    const missing = mustFix.filter((id) => !passed.has(id));
    if (missing.length > 0) throw new Rejection(`The ticket's own tests must run and pass: ${listed(missing)}.`);

    if (!settled && proof.kind === "unproven") proof = (await this.proveByFailingTests(testChanges, suite)) ?? proof;
    return proof.kind === "red-green" ? this.review(proof, suite) : proof;
  }

  private async test(files?: readonly string[]): Promise<TestExecution | undefined> {
    const execution = await this.setting.green.test(files);
    if (execution) this.checks.push(execution.run);
    this.lastTests = execution;
    return execution;
  }

  /** A change that weakens the tests, or edits the runner's set-up, could make it report anything. */
  private async objectToSetup(): Promise<Proof | undefined> {
    const { bench, changes, weakensTests } = this.setting;
    if (weakensTests) return unproven("The change skips, removes or weakens tests, on the ticket's orders.");
    const edited = await setupEdits(bench.store, changes);
    if (edited.length === 0) return undefined;
    return unproven(
      `The change edits how tests are run (${listed(edited)}). Leave that alone if the fix can do without.`,
    );
  }

  private async proveByChangedTests(changes: TestChanges, chosen: TestExecution | undefined): Promise<Proof> {
    if (!chosen) return unproven("The change adds no test. Add one that fails without the fix and passes with it.");
    if (changes.tree === this.setting.green.place.tree) {
      return unproven("The change touches only tests, so none of them can fail without it. Fix the code.");
    }
    const passed = passedIn(chosen);
    return this.proveAgainst(changes, chosen, (id) => passed.has(id));
  }

  /** The proof of a ticket about failing tests. Undefined when the change mends none. */
  private async proveByFailingTests(changes: TestChanges, suite: TestExecution): Promise<Proof | undefined> {
    const { baseline, green } = this.setting;
    const base = (await baseline.results()).suite;
    const passed = passedIn(suite);
    const mended = base?.tests?.filter(({ id, outcome }) => outcome === "failed" && passed.has(id));
    if (!base || (mended ? mended.length === 0 : base.passed)) return undefined;
    const files = mended?.every(({ file }) => file) ? [...new Set(mended.flatMap(({ file }) => file ?? []))] : [];
    // Both sides must run the same command, or a test that depends on its neighbours would pass for mended.
    const alone = files.length > 0 && this.setting.bench.checks["test-files"] ? await this.test(files) : suite;
    if (!alone) return undefined;
    const passedAlone = passedIn(alone);
    const counted = new Set(mended?.map(({ id }) => id).filter((id) => passedAlone.has(id)));
    const isTestsOnly = changes.tree === green.place.tree;
    const tree = isTestsOnly ? await baseline.tree() : changes.tree;
    const proof = await this.proveAgainst({ tree, testFiles: files }, alone, (id) =>
      mended ? counted.has(id) : passedAlone.has(id),
    );
    if (proof.kind !== "red-green") return undefined;
    if (isTestsOnly) this.unverified.push("Failing tests were mended by changing only tests; no other code changed.");
    return proof;
  }

  private async proveAgainst(red: TestChanges, green: TestExecution, counts: (id: string) => boolean): Promise<Proof> {
    const { bench, baseline, isFeature, log } = this.setting;
    log.info("Running the tests without the fix.");
    const passedBefore = passedIn((await baseline.results()).suite ?? {});
    const newTests = green.tests?.filter(({ id }) => counts(id) && !passedBefore.has(id));
    const result = await runRed(bench, baseline, {
      ...red,
      counts,
      isExitCodeEnough: !green.tests,
      isFeature,
      newTests,
    });
    return result.red ? { kind: "red-green", red: result.run, green: green.run } : unproven(result.reason);
  }

  /** What the whole suite and the ticket have to say about a proof. */
  private review(proof: Extract<Proof, { kind: "red-green" }>, suite: TestExecution): Proof {
    const { baseline, mustFix } = this.setting;
    const notRed = mustFix.filter((id) => !proof.red.tests.includes(id));
    if (notRed.length > 0) return unproven(`The ticket's own tests do not fail without the fix: ${listed(notRed)}.`);
    const tests = proof.red.tests.filter((id) => !baseline.isUnstable(id));
    if (tests.length === 0 && proof.red.tests.length > 0) {
      return unproven(
        `${listed(proof.red.tests)} is flaky on the base. Add a test that fails every time without the fix.`,
      );
    }
    const passed = passedIn(suite);
    const outside = tests.filter((id) => !passed.has(id));
    if (outside.length > 0) this.unverified.push(`The whole suite does not run ${listed(outside)}.`);
    return { ...proof, red: { ...proof.red, tests } };
  }
}
