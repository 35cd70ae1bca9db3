import { NO_SPEND } from "../domain/spend.js";
import type { Project } from "../project/project.js";
import type { Halt } from "../project/workers.js";
import { document, prose } from "../report/markdown.js";
import { describeDay, describeSpend, type SpendReport } from "../report/spend.js";
import { utcDay } from "../state/state.js";
import type { Result } from "./command.js";

export const SPEND_OUTPUT = {
  spend: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`.",
};

export const PAUSED: Halt = {
  isFailure: false,
  reason: "aidev is paused; remove `paused: true` from its config to go on.",
};

export function spendOf({ store, run, config }: Project): SpendReport {
  const day = utcDay(Date.now());
  return {
    run: store.state.runs[run]?.spend ?? NO_SPEND,
    today: store.state.days[day] ?? NO_SPEND,
    total: store.state.total,
    caps: { ticket: config.caps.ticket, run: config.caps.run, day: config.caps.day },
    resetsAt: new Date(Date.parse(day) + 24 * 60 * 60_000).toISOString(),
  };
}

/** Completes the result of work that may have stopped early. */
export function withHalt<Output extends string>(halt: Halt | undefined, result: Result<Output>): Result<Output> {
  return {
    ...result,
    ...(halt?.isFailure && { exitCode: 2, error: halt.reason }),
    json: { ...result.json, stopped: halt?.reason },
    report: document(result.report, halt && `**Stopped:** ${prose(halt.reason)}`),
  };
}

export function withSpend<Output extends string>(project: Project, result: Result<Output>): Result<Output | "spend"> {
  const spend = spendOf(project);
  return withDryRunNotice(project, {
    ...result,
    json: { ...result.json, spend },
    report: document(result.report, `This run: ${describeSpend(spend.run)}. ${describeDay(spend)}`),
    outputs: { ...result.outputs, spend },
  });
}

/** A rehearsal's result reads like a real one, so both its forms say which it is. */
export function withDryRunNotice<Output extends string>({ dryRun }: Project, result: Result<Output>): Result<Output> {
  if (!dryRun) return result;
  return {
    ...result,
    json: { ...result.json, dryRun },
    report: document("Dry run: nothing was filed, opened or written but the spend.", result.report),
  };
}
