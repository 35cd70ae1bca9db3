import type { Workshop } from "../project/workshop.js";
import { document } from "../report/markdown.js";
import { AUDIT_OUTPUTS, runAudit } from "./audit.js";
import { defineCommand, type Result } from "./command.js";
import { modelOptions } from "./options.js";
import { RESOLVE_OUTPUTS, runResolve } from "./resolve.js";
import { SPEND_OUTPUT, withSpend } from "./results.js";
import { runSync } from "./sync.js";
import { workshopFor } from "./workshop.js";

export const command = defineCommand({
  summary: "The main job in one step: sync, audit, then resolve.",
  options: modelOptions,
  outputs: { complete: AUDIT_OUTPUTS.complete, filed: AUDIT_OUTPUTS.filed, ...RESOLVE_OUTPUTS, ...SPEND_OUTPUT },
  async run(options, invocation) {
    const workshop = await workshopFor(options, invocation);
    return withSpend(workshop.project, await runAll(workshop));
  },
});

async function runAll(workshop: Workshop): Promise<Result<"complete" | "filed" | keyof typeof RESOLVE_OUTPUTS>> {
  const sync = await runSync(workshop.project);
  const audit = await runAudit(workshop);
  // What broke the audit, be it the provider or the environment, would break the fixes too.
  const resolve = audit.error ? undefined : await runResolve(workshop);
  const { complete, filed } = audit.outputs;
  return {
    exitCode: (resolve ?? audit).exitCode,
    error: (resolve ?? audit).error,
    json: { sync: sync.json, audit: audit.json, resolve: resolve?.json },
    report: document(sync.report, audit.report, resolve?.report),
    outputs: { complete, filed, ...(resolve?.outputs ?? { tickets: [], "pull-requests": [] }) },
  };
}
