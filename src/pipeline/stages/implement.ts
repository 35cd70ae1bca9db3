import * as z from "zod";
import type { Answer, Conversation } from "../../agent/conversation.js";
import { surroundingsOf } from "../../project/brief.js";
import { claimSchema, recordFindings, verifyClaims } from "../../project/claims.js";
import { RETRIES, signature, snapshotOrFault, whyUnanswered } from "../../project/workshop.js";
import { oneLine } from "../../report/markdown.js";
import type { Worktree } from "../../system/worktree.js";
import { failed, type Job, type Progress, type Stage, type Step, ticketText } from "../attempt.js";
import { contractAttachments } from "../contract.js";
import { diagnose } from "../diagnose.js";
import { frozenFiles } from "../frozen.js";
import { needsHuman } from "../outcomes.js";
import { remarkAttachments, revisionRequest, withAnswers } from "../revise/hooks.js";

const submissionSchema = z.object({
  title: z.string().min(1).max(100).describe("Of the PR, imperative"),
  cause: z.string().max(1500),
  fix: z.string().max(1500),
  sql: z.string().optional(),
  order: z.string().optional().describe("The ticket's exact words, if it orders a test skipped or removed"),
  noticed: z.array(claimSchema).max(3).optional().describe("Other bugs that you saw and left alone"),
});
type Submission = z.output<typeof submissionSchema>;

export class Implement implements Stage {
  private desk: { worktree: Worktree; engineer: Conversation<Submission> } | undefined;

  constructor(private readonly job: Job) {}

  async run(progress: Progress): Promise<Step> {
    const { workshop, ticket } = this.job;
    const { feedback, proposal } = progress;
    if (proposal && !feedback) return "pass";

    const { answer, worktree } = await this.consult(progress);
    if (answer.kind !== "submitted") {
      if (feedback?.isAdvice) return "pass";
      return { stop: needsHuman(ticket, whyUnanswered("engineer", answer), { log: feedback?.text }) };
    }
    const { sql, order, noticed = [], ...summary } = answer.value;
    await recordFindings(workshop.project, (await verifyClaims(workshop.project, noticed)).findings, {
      noticedIn: ticket,
    });

    const snapshot = await snapshotOrFault(worktree);
    if ("fault" in snapshot) return failed(snapshot.fault);
    const { tree } = snapshot;
    if (tree === this.startingTree && !this.job.revision) return failed("You changed nothing.");
    // The same tree keeps its results, so a rejected change cannot be taken to a second evaluator.
    const known = proposal?.tree === tree ? proposal : undefined;
    const author = signature(await workshop.role("engineer"));
    const mayWeakenTests = known?.mayWeakenTests || this.isPersonsOrder(order);
    progress.proposal = { ...known, tree, summary, sql, author, mayWeakenTests };
    return "pass";
  }

  async dispose(): Promise<void> {
    await this.desk?.worktree.dispose();
    this.desk = undefined;
  }

  /** Whether the words mean what the author says is for the evaluator, who sees the warning. */
  private isPersonsOrder(words = ""): boolean {
    const { brief, finding } = this.job;
    const said = [brief.comments, finding ? [] : [brief.title, brief.body]].flat();
    return oneLine(words) !== "" && said.some((text) => oneLine(text).includes(oneLine(words)));
  }

  private get startingTree(): string {
    return (this.job.revision ?? this.job.reproduction)?.tree ?? this.job.workshop.project.base.tree;
  }

  private async consult(progress: Progress): Promise<{ answer: Answer<Submission>; worktree: Worktree }> {
    const { feedback, proposal, failures } = progress;
    if (!feedback) return this.begin(this.startingTree);
    if (failures === RETRIES && !feedback.isAdvice) {
      const report = await diagnose(this.job, proposal?.tree ?? this.startingTree, feedback.text);
      return this.begin(
        this.startingTree,
        `Two tries failed and were discarded. What is known of the last:\n${report}`,
      );
    }
    const request = feedback.isAdvice ? feedback.text : `${feedback.text}\n\nFix this and nothing else.`;
    if (this.desk) return { answer: await this.desk.engineer.ask(request), worktree: this.desk.worktree };

    // The proposal is an earlier run's, whose conversation is gone.
    const tree = proposal?.tree ?? this.startingTree;
    const patch = await this.job.workshop.project.objects.patch(this.startingTree, tree);
    return this.begin(tree, `This change is already made:\n${patch}\n\n${request}`);
  }

  private async begin(tree: string, addition?: string): Promise<{ answer: Answer<Submission>; worktree: Worktree }> {
    const { workshop, brief, finding, reproduction, lease, log } = this.job;
    await this.dispose();
    const [role, worktree, context, contract] = await Promise.all([
      workshop.role("engineer"),
      workshop.checkOut(tree),
      surroundingsOf(workshop.project, brief, finding, tree),
      contractAttachments(workshop.project),
    ]);
    const frozen = await frozenFiles(this.job);
    const engineer = await workshop.converse({
      role,
      worktree,
      budget: lease.meter,
      output: withAnswers<Submission>(this.job, submissionSchema),
      frozen,
      log,
    });
    this.desk = { worktree, engineer };

    const test =
      reproduction &&
      `The ticket comes with this failing test, which you cannot change:\n${await workshop.project.objects.patch(workshop.project.base.tree, reproduction.tree)}`;
    log.info("The engineer is at work.");
    const [review, remarked] = await Promise.all([revisionRequest(this.job), remarkAttachments(this.job)]);
    const message = [ticketText(brief), test, review, addition, context.notes].filter(Boolean).join("\n\n");
    return { answer: await engineer.ask(message, [...remarked, ...context.attachments, ...contract]), worktree };
  }
}
