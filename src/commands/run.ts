import type { Workshop } from "../project/workshop.js";
import { document } from "../report/markdown.js";
import { AUDIT_OUTPUTS, runAudit } from "./audit.js";
import { defineCommand, type Result } from "./command.js";
import { LEARN_OUTPUTS, runLearn } from "./learn.js";
import { modelOptions } from "./options.js";
import { RESOLVE_OUTPUTS, runResolve } from "./resolve.js";
import { SPEND_OUTPUT, withSpend } from "./results.js";
import { runSync } from "./sync.js";
import { workshopFor } from "./workshop.js";

export const command = defineCommand({
  summary: "The main job in one step: sync, audit, resolve, then learn.",
  options: modelOptions,
  outputs: {
    complete: AUDIT_OUTPUTS.complete,
    filed: AUDIT_OUTPUTS.filed,
    ...RESOLVE_OUTPUTS,
    ...LEARN_OUTPUTS,
    ...SPEND_OUTPUT,
  },
  async run(options, invocation) {
    const workshop = await workshopFor(options, invocation);
    return withSpend(workshop.project, await runAll(workshop));
  },
});

type Output = "complete" | "filed" | keyof typeof RESOLVE_OUTPUTS | keyof typeof LEARN_OUTPUTS;

async function runAll(workshop: Workshop): Promise<Result<Output>> {
  const sync = await runSync(workshop.project);
  const audit = await runAudit(workshop);
  // What broke the audit, be it the provider or the environment, would break the fixes too.
  const resolve = audit.error ? undefined : await runResolve(workshop);
  const learn = resolve && !resolve.error ? await runLearn(workshop) : undefined;
  const { exitCode, error } = learn?.error ? learn : (resolve ?? audit);
  const { complete, filed } = audit.outputs;
  const lessons = learn?.outputs.lessons ?? 0;
  return {
    exitCode,
    error,
    json: { sync: sync.json, audit: audit.json, resolve: resolve?.json, learn: learn?.json },
    report: document(sync.report, audit.report, resolve?.report, learn?.report),
    outputs: { complete, filed, lessons, ...(resolve?.outputs ?? { tickets: [], "pull-requests": [] }) },
  };
}
