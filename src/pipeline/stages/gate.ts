import type { Problem } from "../../domain/problem.js";
import { problemLines } from "../../report/checks.js";
import {
  failed,
  type Job,
  MAX_DIFF_LENGTH,
  type Progress,
  type Proposal,
  proposalOf,
  type Stage,
  type Step,
} from "../attempt.js";
import { newDivergences } from "../contract.js";
import { thawFaults } from "../frozen.js";
import type { Groundwork } from "../groundwork.js";
import { blocked } from "../outcomes.js";
import { revisedContract, withOwnLimits } from "../revise/hooks.js";

const isForHumans = ({ rule }: Problem): boolean => rule === "database" || rule === "protected-path";
const isTampering = ({ rule }: Problem): boolean => rule === "test-tamper";

function weakensTests({ mayWeakenTests = false, problems = [] }: Proposal): boolean {
  return mayWeakenTests && problems.some(isTampering);
}

/** Rules, then the repository's checks, then the proof. No model has a say here. */
export class Gate implements Stage {
  private readonly advised = new Set<"warnings" | "proof">();

  constructor(private readonly job: Job) {}

  async run(progress: Progress): Promise<Step> {
    const proposal = proposalOf(progress);
    const ruled = await this.applyRules(proposal, progress.ground);
    return ruled === "pass" ? this.prove(proposal, progress.ground) : ruled;
  }

  private async applyRules(proposal: Proposal, ground: Groundwork): Promise<Step> {
    const { workshop } = this.job;
    const { objects, base } = workshop.project;
    const task = { baseTree: await ground.agreedTree(), taskFiles: await ground.taskFiles() };
    proposal.problems ??= await withOwnLimits(this.job, proposal.tree, await workshop.problemsIn(proposal.tree, task));
    const contracts = ground.agreement?.contracts ?? (await revisedContract(this.job, proposal.tree));
    if (proposal.mayWeakenTests) {
      proposal.problems = proposal.problems.map((it) => (isTampering(it) ? { ...it, severity: "warning" } : it));
    }
    const errors = proposal.problems.filter((problem) => problem.severity === "error");
    if (errors.some(isForHumans)) return { stop: await blocked(this.job, proposal, errors.filter(isForHumans)) };

    const faults = [
      problemLines(errors),
      ...(await thawFaults(this.job, ground, proposal.tree)),
      ...(await newDivergences(workshop.project, proposal.tree, contracts)),
    ].filter(Boolean);
    if ((await objects.patch(base.tree, proposal.tree)).length > MAX_DIFF_LENGTH) {
      faults.push(`The diff is over ${MAX_DIFF_LENGTH} characters, too long to review; make it smaller.`);
    }
    if (faults.length > 0) return failed(faults.join("\n"));
    if (proposal.problems.length === 0 || weakensTests(proposal)) return "pass";
    return this.advise(
      "warnings",
      `${problemLines(proposal.problems)}\n\nThese are warnings: mend those that are right, then submit.`,
    );
  }

  private async prove(proposal: Proposal, { tests }: Groundwork): Promise<Step> {
    const { workshop, kind, lease, log } = this.job;
    if (!proposal.proof) {
      // The rules have found nothing in it that may not be pushed, and the checks can take long.
      const { summary, author, mayWeakenTests, unfinished } = proposal;
      await lease.saveCandidate({
        change: await workshop.save(proposal.tree),
        summary,
        author,
        mayWeakenTests,
        unfinished,
      });
      log.info("Running the checks and the proof.");
      const { prover } = await workshop.tools();
      const demands = {
        mustFix: tests?.red.tests,
        weakensTests: weakensTests(proposal),
        isFeature: kind === "feature",
      };
      const result = await prover.withLog(log).prove(proposal.tree, demands);
      proposal.checks = result.checks;
      if (!result.passed) return { back: { text: result.errors, isAdvice: false, isRegression: result.isRegression } };
      proposal.proof = result.proof;
      proposal.unverified = result.unverified;
    }
    if (proposal.proof.kind !== "unproven" || weakensTests(proposal)) return "pass";
    return this.advise(
      "proof",
      `${proposal.proof.reason}\n\nWithout proof this can only be a draft. Mend that if a test can, then submit.`,
    );
  }

  /** Each kind of advice is given once. */
  private advise(kind: "warnings" | "proof", text: string): Step {
    if (this.advised.has(kind)) return "pass";
    this.advised.add(kind);
    return { back: { text, isAdvice: true } };
  }
}
