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
import { thawedFiles } from "../frozen.js";
import { blocked } from "../outcomes.js";
import { withOwnLimits } from "../revise/hooks.js";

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
    const ruled = await this.applyRules(proposal);
    return ruled === "pass" ? this.prove(proposal) : ruled;
  }

  private async applyRules(proposal: Proposal): Promise<Step> {
    const { workshop } = this.job;
    const { objects, base } = workshop.project;
    proposal.problems ??= await withOwnLimits(this.job, proposal.tree, await workshop.problemsIn(proposal.tree));
    if (proposal.mayWeakenTests) {
      proposal.problems = proposal.problems.map((it) => (isTampering(it) ? { ...it, severity: "warning" } : it));
    }
    const errors = proposal.problems.filter((problem) => problem.severity === "error");
    if (errors.some(isForHumans)) return { stop: await blocked(this.job, proposal, errors.filter(isForHumans)) };

    const faults = [
      problemLines(errors),
      ...(await thawedFiles(this.job, proposal.tree)).map(
        (file) => `${file} holds the ticket's test; restore it exactly.`,
      ),
      ...(await newDivergences(workshop.project, proposal.tree)),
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

  private async prove(proposal: Proposal): Promise<Step> {
    const { workshop, reproduction, lease, log } = this.job;
    if (!proposal.proof) {
      log.info("Running the checks and the proof.");
      const { prover } = await workshop.tools();
      const demands = { mustFix: reproduction?.red.tests, weakensTests: weakensTests(proposal) };
      const result = await prover.withLog(log).prove(proposal.tree, demands);
      proposal.checks = result.checks;
      if (!result.passed) return failed(result.errors);
      proposal.proof = result.proof;
      proposal.unverified = result.unverified;
      const { summary, author, mayWeakenTests } = proposal;
      await lease.saveCandidate({ change: await workshop.save(proposal.tree), summary, author, mayWeakenTests });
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
