import * as z from "zod";
import type { Answer, Conversation } from "../../agent/conversation.js";
import { tryTests } from "../../project/try-tests.js";
import { whyUnanswered } from "../../project/workshop.js";
import { document } from "../../report/markdown.js";
import type { Worktree } from "../../system/worktree.js";
import { backToQa, type Job, type Progress, type Stage, type Step } from "../attempt.js";
import type { Groundwork } from "../groundwork.js";
import { openingFor } from "../opening.js";
import { needsHuman } from "../outcomes.js";

/** The tests are the answer. */
const NOTHING_TO_SAY: z.ZodType<unknown> = z.object({});

/** `qa` writes the tests before there is any code, and aidev sees them fail. */
export class Test implements Stage {
  private desk: { worktree: Worktree; qa: Conversation<unknown> } | undefined;

  constructor(private readonly job: Job) {}

  async run(progress: Progress): Promise<Step> {
    const { workshop, ticket, kind, log } = this.job;
    const { ground } = progress;
    const errors = progress.feedback?.isForQa ? progress.feedback.text : undefined;
    if (ground.tests && !errors) return "pass";
    progress.feedback = progress.proposal = undefined;

    log.info("qa is writing the tests.");
    const { answer, worktree } = await this.consult(ground, errors && `${errors}\n\nMend the tests, then submit.`);
    if (answer.kind !== "submitted") return { stop: needsHuman(ticket, whyUnanswered("qa", answer), { log: errors }) };
    const role = await workshop.role("qa", "feature");
    const tests = await tryTests(workshop, { role, worktree, isFeature: kind === "feature" });
    if (typeof tests === "string") return backToQa(tests);
    await ground.keep({ tests, prescription: undefined });
    return "pass";
  }

  async dispose(): Promise<void> {
    await this.desk?.worktree.dispose();
  }

  private async consult(ground: Groundwork, mend?: string): Promise<{ answer: Answer<unknown>; worktree: Worktree }> {
    const { workshop, kind, lease, log } = this.job;
    if (this.desk && mend) return { answer: await this.desk.qa.ask(mend), worktree: this.desk.worktree };

    const [role, tree] = await Promise.all([workshop.role("qa", "feature"), ground.startingTree()]);
    const worktree = await workshop.checkOut(tree);
    const qa = await workshop.converse({ role, worktree, budget: lease.meter, output: NOTHING_TO_SAY, log });
    this.desk = { worktree, qa };
    const request = document(kind !== "feature" && "This is a fix: use only names that exist today.", mend);
    const { message, attachments } = await openingFor(this.job, ground, { role, tree, request });
    return { answer: await qa.ask(message, attachments), worktree };
  }
}
