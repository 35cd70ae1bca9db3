import path from "node:path";
import * as z from "zod";
import { loadConfig } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { type ChecksReport, gateReport } from "../report/gate.js";
import { type Checkout, openCheckout } from "../system/checkout.js";
import { type Comparison, History } from "../system/merge-base.js";
import { ObjectStore } from "../system/objects.js";
import type { Remote } from "../system/remote.js";
import { snapshotCheckout } from "../system/working-tree.js";
import { defineCommand, type Invocation } from "./command.js";
import { configOption, flag, option, tokenOption } from "./options.js";
import { sarifOption, writeSarif } from "./sarif.js";

const NO_CHECKS: ChecksReport = { passed: true, checks: [], unverified: [] };

export const command = defineCommand({
  summary: "Judge the working tree against its base: the built-in rules, then the repository's own checks.",
  options: z.object({
    base: option(
      z.string("is required").trim().min(1),
      "The branch or commit whose merge base with HEAD is compared.",
      {
        actionDefault:
          // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
          "${{ github.base_ref || github.event.merge_group.base_sha || github.event.repository.default_branch }}",
      },
    ),
    "no-commands": option(flag, "Run the built-in rules alone."),
    sarif: sarifOption,
    config: configOption,
    "github-token": tokenOption,
  }),
  outputs: {
    passed: "`true` when no rule gave an error and no check failed.",
    errors: "The number of errors from rules.",
    warnings: "The number of warnings.",
    problems: "The first 200 problems, as JSON.",
  },
  async run(options, invocation) {
    const { cwd, env } = invocation;
    const checkout = await openCheckout(cwd, env);
    const store = await ObjectStore.over(checkout);
    const history = new History(checkout, store, env, workflowRemote(env, options["github-token"]));
    const [comparison, { tree, skipped: unrecorded }, { judgeChange }] = await Promise.all([
      history.compareWith(options.base),
      snapshotCheckout(checkout, store),
      // The rules load while git works.
      import("../gate/gate.js"),
    ]);
    await history.complete([comparison.mergeBase, comparison.tip, tree]);
    const [config, baseTree] = await Promise.all([
      loadConfig(store, comparison.tip, options.config && path.resolve(cwd, options.config)),
      store.treeOf(comparison.mergeBase),
    ]);

    const settings = { config: config.gate, settingsTree: comparison.tip };
    const judgement = await judgeChange({ store, baseTree, tree, ...settings, checkout, author: "anyone" });
    const { problems, changedFiles } = judgement;
    const skipped = [...judgement.skipped, ...unrecorded];
    const errors = problems.filter(({ severity }) => severity === "error").length;
    const runsChecks = errors === 0 && !options["no-commands"];
    const checked = runsChecks ? await runChecks({ checkout, store, config, comparison, tree }, invocation) : NO_CHECKS;
    const passed = errors === 0 && checked.passed;
    await writeSarif(cwd, options.sarif, problems);
    return {
      exitCode: passed ? 0 : 1,
      json: {
        passed,
        problems,
        checks: checked.checks,
        unverified: checked.unverified,
        skipped,
        base: comparison.mergeBase,
      },
      report: gateReport({
        problems,
        skipped,
        changedFiles,
        ...checked,
        passed,
        base: comparison.mergeBase,
        ranChecks: runsChecks,
      }),
      outputs: { passed, errors, warnings: problems.length - errors, problems: problems.slice(0, 200) },
      annotations: problems,
    };
  },
});

function workflowRemote(env: NodeJS.ProcessEnv, token: string | undefined): Remote | undefined {
  if (env.GITHUB_ACTIONS !== "true" || !env.GITHUB_SERVER_URL || !env.GITHUB_REPOSITORY) return undefined;
  return { url: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}.git`, token };
}

interface Judged {
  readonly checkout: Checkout;
  readonly store: ObjectStore;
  readonly config: Config;
  readonly comparison: Comparison;
  readonly tree: string;
}

/** Loaded only here, so that the rules alone start quickly. */
async function runChecks(
  { checkout, store, config, comparison, tree }: Judged,
  { env, log }: Invocation,
): Promise<ChecksReport> {
  const [{ resolveChecks }, { runChecksInPlace }, { openSandbox }, { folderCache }] = await Promise.all([
    import("../code/toolchain/detect.js"),
    import("../proof/in-place.js"),
    import("../system/sandbox/open.js"),
    import("../system/folder-cache.js"),
  ]);
  return runChecksInPlace({
    checkout,
    store,
    baseCommit: comparison.mergeBase,
    tree,
    checks: await resolveChecks({
      store,
      tree: await store.treeOf(comparison.tip),
      checkout,
      configured: config.checks,
    }),
    timeoutMs: config["timeout-minutes"] * 60_000,
    // An action's inputs, its token among them, are not for the code being judged.
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("INPUT_"))),
    openSandbox: () => openSandbox({ checkout, settings: config.sandbox, env, log }),
    cache: folderCache("results"),
    log,
  });
}
