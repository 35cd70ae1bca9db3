import type { Answer, Conversation } from "../../agent/conversation.js";
import type { Role } from "../../agent/roles.js";
import { sharesOf } from "../../agent/window.js";
import { recordFindings, verifyClaims } from "../../project/claims.js";
import { RETRIES, signature, snapshotOrFault, whyUnanswered } from "../../project/workshop.js";
import { document, oneLine, shorten } from "../../report/markdown.js";
import { cutAroundFailures } from "../../report/output.js";
import type { Worktree } from "../../system/worktree.js";
import { failed, type Job, type Progress, type Stage, type Step } from "../attempt.js";
import { diagnose } from "../diagnose.js";
import { ruleOn } from "../dispute.js";
import { frozenFiles } from "../frozen.js";
import type { Groundwork } from "../groundwork.js";
import { openingFor } from "../opening.js";
import { needsHuman, unfinished } from "../outcomes.js";
import { isDirected, prescribe } from "../prescribe.js";
import { withAnswers } from "../revise/hooks.js";
import { type Submission, submissionSchema } from "../submission.js";

const MAX_ABANDONED_PATCH_LENGTH = 10_000;

interface Reply {
  readonly answer: Answer<Submission>;
  readonly worktree: Worktree;
}

export class Implement implements Stage {
  private desk: { worktree: Worktree; author: Conversation<Submission> } | undefined;
  private wasStuck = false;

  constructor(private readonly job: Job) {}

  async run(progress: Progress): Promise<Step> {
    const { workshop, ticket } = this.job;
    const { feedback, proposal, ground } = progress;
    if (proposal && !feedback) return "pass";
    if (workshop.project.config.prescriptive && !ground.prescription) {
      const refusal = await prescribe(this.job, ground, { why: "Spelled out as exact edits." });
      if (refusal) return { stop: needsHuman(ticket, refusal) };
    }

    let reply = await this.consult(progress);
    if (reply.answer.kind === "stuck" && !feedback?.isAdvice) {
      reply = (await this.breakLoop(progress, reply.answer.reason, reply.worktree)) ?? reply;
    }
    if (reply.answer.kind === "submitted" && reply.answer.value.dispute?.trim()) {
      reply = await this.settle(ground, reply.answer.value.dispute, reply.worktree);
    }
    const { answer, worktree } = reply;
    if (answer.kind === "submitted") return this.propose(progress, answer.value, worktree);
    if (feedback?.isAdvice) return "pass";
    const reason = whyUnanswered((await this.role()).name, answer);
    return { stop: await unfinished(this.job, progress, reason, worktree) };
  }

  async dispose(): Promise<void> {
    await this.desk?.worktree.dispose();
    this.desk = undefined;
  }

  private role(): Promise<Role> {
    const { workshop, kind } = this.job;
    return kind === "docs" ? workshop.role("writer") : workshop.role("engineer", kind === "feature" ? kind : undefined);
  }

  private async propose(progress: Progress, submission: Submission, worktree: Worktree): Promise<Step> {
    const { workshop, ticket } = this.job;
    const { proposal, ground } = progress;
    const { sql, order, unfinished, dispute: _, noticed = [], ...summary } = submission;
    await recordFindings(workshop.project, (await verifyClaims(workshop.project, noticed)).findings, {
      noticedIn: ticket,
    });

    const snapshot = await snapshotOrFault(worktree);
    if ("fault" in snapshot) return failed(snapshot.fault);
    const { tree } = snapshot;
    if (tree === (await ground.startingTree()) && !this.job.revision) return failed("You changed nothing.");
    // The same tree keeps its results, so a rejected change cannot be taken to a second evaluator.
    const known = proposal?.tree === tree ? proposal : undefined;
    const author = signature(await this.role());
    const mayWeakenTests = known?.mayWeakenTests || this.isPersonsOrder(order);
    progress.proposal = {
      ...known,
      tree,
      summary,
      sql,
      author,
      mayWeakenTests,
      unfinished: unfinished ?? known?.unfinished,
    };
    return "pass";
  }

  /** Whether the words mean what the author says is for the evaluator, who sees the warning. */
  private isPersonsOrder(words = ""): boolean {
    const { brief, finding } = this.job;
    const said = [brief.comments, finding ? [] : [brief.title, brief.body]].flat();
    return oneLine(words) !== "" && said.some((text) => oneLine(text).includes(oneLine(words)));
  }

  private async consult({ feedback, proposal, failures, ground }: Progress): Promise<Reply> {
    const start = await ground.startingTree();
    if (!feedback) return this.begin(ground, start);
    const isLastTry = failures === RETRIES && !feedback.isAdvice;
    const isRedirected = (isLastTry || feedback.isRegression) && (await isDirected(this.job, await this.role()));
    if (isLastTry || isRedirected) {
      const report = await diagnose(this.job, ground, proposal?.tree ?? start, feedback.text);
      const why = feedback.isRegression ? "It broke other tests." : "It did not pass.";
      if (isRedirected && !(await prescribe(this.job, ground, { why, report }))) return this.begin(ground, start);
      const tries = isLastTry ? "Two tries failed and were" : "A try failed and was";
      return this.begin(ground, start, `${tries} discarded. What is known of the last:\n${report}`);
    }
    const errors = cutAroundFailures(feedback.text, sharesOf(await this.role()).partChars);
    const request = feedback.isAdvice ? errors : `${errors}\n\nFix this and nothing else.`;
    // Without a desk, the proposal is an earlier run's, whose conversation is gone.
    return (await this.goOn(request)) ?? this.takeOver(ground, proposal?.tree ?? start, request);
  }

  /** An author who goes in circles starts again, once, with exact edits. Undefined when nobody can give those. */
  private async breakLoop({ ground, feedback }: Progress, why: string, worktree: Worktree): Promise<Reply | undefined> {
    if (this.wasStuck || !(ground.plan || (await isDirected(this.job, await this.role())))) return undefined;
    this.wasStuck = true;
    const [start, snapshot] = await Promise.all([ground.startingTree(), snapshotOrFault(worktree)]);
    const patch = "tree" in snapshot ? await this.job.workshop.project.objects.patch(start, snapshot.tree) : "";
    const report = document(shorten(patch, MAX_ABANDONED_PATCH_LENGTH) || "It changed nothing.", feedback?.text);
    return (await prescribe(this.job, ground, { why, report })) ? undefined : this.begin(ground, start);
  }

  /** Has the dispute ruled on, and lets the author go on with the tests as they then stand. */
  private async settle(ground: Groundwork, objection: string, worktree: Worktree): Promise<Reply> {
    const { objects } = this.job.workshop.project;
    const before = await ground.startingTree();
    const ruling = await ruleOn(this.job, ground, objection);
    const after = await ground.startingTree();
    const reply = before === after ? await this.goOn(ruling) : undefined;
    if (reply) return reply;
    const [snapshot, mends] = await Promise.all([snapshotOrFault(worktree), objects.diff(before, after)]);
    const tree = await objects.editTree(
      "tree" in snapshot ? snapshot.tree : before,
      mends.flatMap((mend) => mend.after ?? []),
      mends.flatMap((mend) => mend.before?.path ?? []),
    );
    return this.takeOver(ground, tree, ruling);
  }

  private async goOn(request: string): Promise<Reply | undefined> {
    return this.desk && { answer: await this.desk.author.ask(request), worktree: this.desk.worktree };
  }

  private async takeOver(ground: Groundwork, tree: string, request: string): Promise<Reply> {
    const patch = await this.job.workshop.project.objects.patch(await ground.startingTree(), tree);
    return this.begin(ground, tree, document(patch && `This change is already made:\n${patch}`, request));
  }

  private async begin(ground: Groundwork, tree: string, request?: string): Promise<Reply> {
    const { workshop, lease, log } = this.job;
    await this.dispose();
    const role = await this.role();
    const [worktree, frozen, { message, attachments }] = await Promise.all([
      workshop.checkOut(tree),
      frozenFiles(ground),
      openingFor(this.job, ground, { role, tree, request }),
    ]);
    const check = async ({ dispute }: Submission): Promise<string | undefined> =>
      dispute?.trim() && ground.ruling ? "You have had your one dispute. Make the tests pass as they are." : undefined;
    const output = withAnswers(this.job, submissionSchema(this.job, ground));
    const author = await workshop.converse({ role, worktree, budget: lease.meter, output, check, frozen, log });
    this.desk = { worktree, author };
    log.info(`The ${role.name} is at work.`);
    return { answer: await author.ask(message, attachments), worktree };
  }
}
