import { messageOf } from "../domain/errors.js";
import { CapReached } from "../domain/spend.js";
import type { StageName } from "../domain/stages.js";
import type { Outcome } from "../domain/work.js";
import { RETRIES } from "../project/workshop.js";
import { type Job, type Progress, type Proposal, proposalOf, type Stage, type Step } from "./attempt.js";
import { needsHuman, pullRequest, stillRed } from "./outcomes.js";
import { Setbacks } from "./setbacks.js";
import { Evaluate } from "./stages/evaluate.js";
import { Gate } from "./stages/gate.js";
import { Implement } from "./stages/implement.js";

const STAGES: Record<StageName, new (job: Job) => Stage> = { implement: Implement, gate: Gate, evaluate: Evaluate };

/** Runs the stages in order. What one sends back starts them again, from the author. `resumed` is an earlier run's change. */
export async function runPipeline(job: Job, resumed?: Proposal): Promise<Outcome> {
  const stages = job.workshop.project.config.pipelines.fix.map((name) => new STAGES[name](job));
  const progress: Progress = { proposal: resumed, failures: 0 };
  const setbacks = new Setbacks(job);
  try {
    for (;;) {
      const step = await firstObjection(stages, progress);
      if (step === "pass") return await pullRequest(job, proposalOf(progress));
      if ("stop" in step) return step.stop;

      progress.feedback = step.back;
      setbacks.add(step.back, progress.proposal);
      if (!step.back.isAdvice && ++progress.failures > RETRIES)
        return await stillRed(job, progress.proposal, step.back.text);
      job.log.info(`Sent back: ${step.back.text.split("\n", 1)[0]}`);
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
