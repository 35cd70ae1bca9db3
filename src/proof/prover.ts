import type { Log } from "../domain/log.js";
import type { Checkout } from "../system/checkout.js";
import { Baseline, type ResultCache } from "./baseline.js";
import { judgeStatic } from "./judge.js";
import { type RedResult, runRed } from "./red.js";
import { lacksName } from "./runners/index.js";
import { setupEdits } from "./setup-edits.js";
import { type Bench, STATIC_CHECKS, withSide } from "./side.js";
import { testsOnlyTree } from "./test-changes.js";
import { type Demands, type ProofResult, Trial } from "./trial.js";
import { listed } from "./wording.js";

export type { ProofResult, RedResult, ResultCache };

export interface ProverOptions extends Bench {
  readonly checkout: Checkout;
  readonly cache: ResultCache;
  readonly log: Log;
}

/** The only judge of red and green. One serves all the tickets of a base, also at once. */
export class Prover {
  constructor(
    private readonly options: ProverOptions,
    private readonly baseline = new Baseline(options, options.checkout.root, options.cache, options.log),
  ) {}

  /** The same prover, with one ticket's log. What it does on the base serves all tickets, and stays in the run's. */
  withLog(log: Log): Prover {
    return new Prover({ ...this.options, log }, this.baseline);
  }

  /** Throws an `EnvironmentError` when the checks cannot judge even the unchanged base. */
  async checkEnvironment(): Promise<void> {
    await this.baseline.results();
  }

  /** Whether `tree`, the base with new tests, shows a bug or a missing feature. The reason why not is for the tests' author. */
  async reproduce(tree: string, isFeature = false): Promise<RedResult> {
    const { options, baseline } = this;
    const { suite } = await baseline.results();
    const changes = await testsOnlyTree(options.store, await baseline.tree(), tree);
    if (changes.tree !== tree) {
      const others = (await options.store.diff(changes.tree, tree)).map(({ path }) => path);
      return { red: false, reason: `A reproduction may change only tests. Undo the other changes: ${listed(others)}.` };
    }
    if (changes.testFiles.length === 0) return { red: false, reason: "No test was added or changed." };
    const setup = isFeature
      ? await setupEdits(options.store, await options.store.diff(await baseline.tree(), tree))
      : [];
    if (setup.length > 0) {
      return { red: false, reason: `Undo your edit of ${listed(setup)}: it changes how all tests are run.` };
    }
    if (suite && !suite.tests && !suite.passed) {
      return {
        red: false,
        reason: "The tests already fail, and their runner does not name them: no new failure can show.",
      };
    }
    const failing = new Set(suite?.tests?.filter(({ outcome }) => outcome === "failed").map(({ id }) => id));
    const counts = (id: string): boolean => !failing.has(id) && !baseline.isUnstable(id);
    const result = await runRed(options, baseline, { ...changes, counts, isExitCodeEnough: !suite?.tests, isFeature });
    const reason = result.red && (await this.staticErrorsIn(tree, isFeature));
    return reason ? { red: false, reason } : result;
  }

  /** Judges the base changed to `tree`. */
  async prove(
    tree: string,
    { mustFix = [], weakensTests = false, isFeature = false }: Partial<Demands> = {},
  ): Promise<ProofResult> {
    const { options, baseline } = this;
    await baseline.results();
    const changes = await options.store.diff(await baseline.tree(), tree);
    if (changes.length === 0) return { passed: false, errors: "Nothing was changed.", checks: [] };
    return withSide(options, tree, (green, worktree) =>
      new Trial({
        bench: options,
        baseline,
        log: options.log,
        green,
        worktree,
        changes,
        mustFix,
        weakensTests,
        isFeature,
      }).run(),
    );
  }

  /** A reproduction is frozen, so the engineer could not mend what the linter holds against it. */
  private async staticErrorsIn(tree: string, isFeature: boolean): Promise<string | undefined> {
    const { options, baseline } = this;
    if (!options.checks.lint && !options.checks.types) return undefined;
    const [base, changes] = await Promise.all([baseline.results(), options.store.diff(await baseline.tree(), tree)]);
    return withSide(options, tree, async (side) => {
      for (const name of STATIC_CHECKS) {
        const execution = await side.check(name);
        const errors = execution && judgeStatic(name, execution, base, { root: side.place.root, changes }).errors;
        const lasting = errors && isFeature ? outlastingFeature(name, errors) : errors;
        if (lasting) return lasting;
      }
      return undefined;
    });
  }
}

/** Findings on a test's own form: mypy's missing annotations and tsc's unused names. */
const OWN_FORM = /\[(?:no-untyped-def|type-arg)\]|\bTS6(?:133|192|196)\b/;

/** What of a check's errors the feature will not mend. Until it exists, a type checker has many ways of saying so. */
function outlastingFeature(check: string, errors: string): string | undefined {
  if (check !== "types" && !lacksName(errors)) return errors;
  const lines = errors.split("\n").filter((line) => OWN_FORM.test(line));
  return lines.length > 0 ? [`The ${check} check refuses your tests:`, ...lines].join("\n") : undefined;
}
