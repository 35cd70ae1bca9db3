import { backToQa, type Job, type Progress, type Stage, type Step } from "../attempt.js";
import { newDivergences } from "../contract.js";
import type { Groundwork } from "../groundwork.js";

/** Holds `qa`'s tests to the contract before anything is built on them. The gate does the same for the code. */
export class Contract implements Stage {
  private cleared: Groundwork["tests"];

  constructor(private readonly job: Job) {
    this.cleared = job.reproduction;
  }

  async run({ ground: { tests, agreement } }: Progress): Promise<Step> {
    if (!tests || tests === this.cleared) return "pass";
    const divergences = await newDivergences(this.job.workshop.project, tests.tree, agreement?.contracts);
    if (divergences.length > 0) return backToQa(divergences.join("\n"));
    this.cleared = tests;
    return "pass";
  }
}
