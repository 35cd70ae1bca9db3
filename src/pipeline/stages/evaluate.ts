import * as z from "zod";
import type { Kind } from "../../domain/stages.js";
import { whyUnanswered } from "../../project/workshop.js";
import { describeExit, problemLines } from "../../report/checks.js";
import {
  failed,
  type Job,
  type Progress,
  type Proposal,
  proposalOf,
  type Stage,
  type Step,
  ticketText,
} from "../attempt.js";
import { needsHuman } from "../outcomes.js";
import { remarkItems, revisionDossier } from "../revise/hooks.js";

const NO_HARM = "Nothing else breaks, and nothing unrelated changes.";

/** These follow the task's own items, so that no plan can ask for less than its ticket. */
const ALWAYS_ASKED: Record<Kind, readonly string[]> = {
  fix: [
    "Every symptom in the ticket is fixed at its cause.",
    "The tests, where there are any, would catch the bug's return.",
    NO_HARM,
  ],
  feature: ["All that the ticket asks for works.", "The tests would fail on a wrong implementation.", NO_HARM],
  docs: ["All that the ticket asks for is written.", "Every new statement agrees with the code.", NO_HARM],
};

/** Enough of the code around each edit to judge most changes without a further call. */
const CONTEXT_LINES = 15;

const verdictSchema = (count: number) =>
  z.object({
    items: z.array(z.object({ note: z.string().max(1500), met: z.boolean() })).length(count),
    summary: z.string().max(1000),
  });

/** A new conversation for each tree. It is shown nothing that the author wrote but the diff. */
export class Evaluate implements Stage {
  constructor(private readonly job: Job) {}

  async run(progress: Progress): Promise<Step> {
    const { workshop, ticket, kind = "fix", lease, log } = this.job;
    const proposal = proposalOf(progress);
    if (!proposal.verdict) {
      log.info("The evaluator is reviewing the change.");
      const done = [
        ...(progress.ground.plan?.task.done ?? []),
        ...ALWAYS_ASKED[kind],
        ...remarkItems(this.job, proposal),
      ];
      const output = verdictSchema(done.length);
      const [role, message] = await Promise.all([
        workshop.role("evaluator"),
        this.dossier(proposal, done, progress.ground.agreement?.entry?.path),
      ]);
      const answer = await workshop.inWorktree(proposal.tree, async (worktree) => {
        const evaluator = await workshop.converse({ role, worktree, budget: lease.meter, output, log });
        return evaluator.ask(message);
      });
      if (answer.kind !== "submitted") {
        const patch = await workshop.project.objects.patch(workshop.project.base.tree, proposal.tree);
        return { stop: needsHuman(ticket, whyUnanswered("evaluator", answer), { patch }) };
      }
      const items = answer.value.items.map((item, index) => ({ ...item, item: done[index] ?? "" }));
      proposal.verdict = {
        approved: items.every(({ met }) => met),
        summary: answer.value.summary,
        items,
        model: role.model,
      };
    }
    if (proposal.verdict.approved) return "pass";
    const unmet = proposal.verdict.items
      .filter(({ met }) => !met)
      .map(({ item, note }) => `- Not met: ${item} ${note}`);
    return failed(["An independent review rejected the change.", ...unmet].join("\n"));
  }

  private async dossier(
    { tree, proof, checks = [], problems = [], unverified = [] }: Proposal,
    done: readonly string[],
    contractPath: string | undefined,
  ): Promise<string> {
    const { objects, base } = this.job.workshop.project;
    const evidence = [
      proof?.kind === "red-green" &&
        `${proof.red.run.command} fails without the change and passes with it. Red to green: ${proof.red.tests.join("; ")}`,
      proof?.kind === "docs-only" && "Only documentation changes, so there is no test.",
      proof?.kind === "unproven" && `No test proves the change: ${proof.reason}`,
      contractPath && `aidev itself recorded the planned names in ${contractPath}; that edit belongs to the change.`,
      ...checks.map((check) => `${check.command}: ${describeExit(check)}`),
      problems.length > 0 && `Warnings:\n${problemLines(problems)}`,
      ...unverified.map((item) => `Unverified: ${item}`),
    ];
    return [
      ticketText(this.job.brief),
      `<diff>\n${await objects.patch(base.tree, tree, CONTEXT_LINES)}\n</diff>`,
      ...(await revisionDossier(this.job, tree)),
      `Evidence:\n${evidence.filter(Boolean).join("\n")}`,
      `Definition of done:\n${done.map((item, index) => `${index + 1}. ${item}`).join("\n")}`,
    ].join("\n\n");
  }
}
