import { messageOf } from "../domain/errors.js";
import { CapReached } from "../domain/spend.js";
import { REQUIRED_STAGES, type StageName } from "../domain/stages.js";
import type { Outcome } from "../domain/work.js";
import { RETRIES } from "../project/workshop.js";
import type { Job, Progress, Proposal, Stage, Step } from "./attempt.js";
import { Groundwork } from "./groundwork.js";
import { needsHuman, pullRequest, stillRed } from "./outcomes.js";
import { Setbacks } from "./setbacks.js";
import { Contract } from "./stages/contract.js";
import { Evaluate } from "./stages/evaluate.js";
import { Gate } from "./stages/gate.js";
import { Implement } from "./stages/implement.js";
import { Plan } from "./stages/plan.js";
import { Test } from "./stages/test.js";

const STAGES: Record<StageName, new (job: Job) => Stage> = {
  plan: Plan,
  test: Test,
  contract: Contract,
  implement: Implement,
  gate: Gate,
  evaluate: Evaluate,
};

/**
 * Runs the stages in order. What one sends back starts them again, and those whose work stands pass at once. `resumed`
 * is an earlier run's change.
 */
export async function runPipeline(job: Job, resumed?: Proposal): Promise<Outcome> {
  const names = job.revision ? REQUIRED_STAGES : job.workshop.project.config.pipelines[job.kind ?? "fix"];
  const stages = names.map((name) => new STAGES[name](job));
  const progress: Progress = { ground: await Groundwork.open(job), proposal: resumed, failures: 0 };
  const setbacks = new Setbacks(job);
  let corrections = 0;
  try {
    for (;;) {
      const step = await firstObjection(stages, progress);
      if (step === "pass") return await pullRequest(job, progress);
      if ("stop" in step) return step.stop;

      const { text, isAdvice, isForQa } = step.back;
      progress.feedback = step.back;
      setbacks.add(step.back, progress);
      if (isForQa && ++corrections > RETRIES) {
        return needsHuman(job.ticket, "qa's tests were still unfit after two corrections.", { log: text });
      }
      if (!isForQa && !isAdvice && ++progress.failures > RETRIES) return await stillRed(job, progress, text);
      job.log.info(`Sent back: ${text.split("\n", 1)[0]}`);
    }
  } catch (error) {
    if (!(error instanceof CapReached && error.scope === "ticket")) throw error;
    return needsHuman(job.ticket, error.message, { log: progress.feedback?.text });
  } finally {
    await Promise.all(stages.map((stage) => stage.dispose?.()));
    // A lesson is worth less than the outcome, or than the error that ended the attempt.
    await setbacks.note(progress.proposal).catch((error) => job.log.warn(`Not noted for learn: ${messageOf(error)}`));
  }
}

async function firstObjection(stages: readonly Stage[], progress: Progress): Promise<Step> {
  for (const stage of stages) {
    const step = await stage.run(progress);
    if (step !== "pass") return step;
  }
  return "pass";
}
