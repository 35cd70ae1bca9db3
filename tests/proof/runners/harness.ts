import { symlinkSync } from "node:fs";
import path from "node:path";
import { resolveChecks } from "../../../src/code/toolchain/detect.js";
import type { Checks } from "../../../src/config/schema.js";
import { planTests, type TestReport, whyNotRed } from "../../../src/proof/runners/index.js";
import { assetPath } from "../../../src/system/assets.js";
import { scratchDir } from "../../../src/system/scratch.js";
import { runShell } from "../../../src/system/shell.js";
import { createRepository, type Files } from "../../support/repository.js";

/** A repository whose tests really run, in place and with this project's node_modules. */
export async function projectWith(files: Files, configured?: Checks) {
  const { root, store, tree, checkout } = await createRepository(files);
  symlinkSync(assetPath("node_modules"), path.join(root, "node_modules"));
  const checks = await resolveChecks({ store, tree, checkout, configured });
  const plan = async (chosen?: string[]) =>
    planTests({ checks, files: chosen, store, tree, outputDir: await scratchDir("out"), root, worktreeDir: root });
  return {
    root,
    plan,
    async run(chosen?: string[]) {
      const planned = await plan(chosen);
      if (!planned) throw new Error("Nothing to run.");
      const env = { ...process.env, ...planned.env };
      const result = await runShell(planned.command, { cwd: root, env, timeoutMs: 170_000 });
      return { ...result, ...(await planned.read(result.output)), shown: planned.shown };
    },
  };
}

/** Outcomes by id. A failure that shows no bug is "not red". */
export function outcomes({ tests }: TestReport) {
  return tests && Object.fromEntries(tests.map((test) => [test.id, whyNotRed(test) ? "not red" : test.outcome]));
}
