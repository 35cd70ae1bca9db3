import * as z from "zod";
import { METHODS } from "../../contract/contract.js";
import { unmatched } from "../../gate/difference.js";
import { signature, whyUnanswered } from "../../project/workshop.js";
import { document } from "../../report/markdown.js";
import { type Agreement, agreeOn } from "../agreement.js";
import type { Job, Progress, Stage, Step } from "../attempt.js";
import { contractOf, divergenceLine, divergencesIn } from "../contract.js";
import type { Groundwork } from "../groundwork.js";
import { openingFor } from "../opening.js";
import { needsHuman } from "../outcomes.js";
import { openQuestions } from "../questions.js";

const MAX_SHOWN_DIVERGENCES = 20;

const name = z.string().trim().min(1).max(200);
const names = z.array(name).max(100);
const paragraph = z.string().trim().min(1).max(2000);
const list = z.array(z.string().trim().min(1).max(600)).max(15);

const contractSchema = z.strictObject({
  endpoints: z
    .array(
      z.strictObject({
        path: name,
        method: z.enum(METHODS),
        auth: z.union([z.boolean(), name]).optional(),
        request_fields: names.optional().describe("Top-level keys of the body; for GET, the query parameters"),
        response_fields: names.optional().describe("Top-level keys of the body, or of a list's items"),
      }),
    )
    .optional(),
  enums: z.record(z.string(), names.min(1)).optional(),
  service_signatures: z
    .array(
      z.strictObject({
        fn: name.describe("module.function or Class.method"),
        args: names.optional().describe("Parameter names"),
      }),
    )
    .optional(),
});

const planSchema = z.object({
  design: z.string().trim().min(1).max(5000).describe("The interfaces, their behaviour and their errors"),
  contract: contractSchema.optional().describe("Only what is new or extended"),
  task: z.object({
    context: paragraph,
    objective: paragraph,
    scope: z.array(name).min(1).max(50).describe("Path or glob of every file to change or create, tests aside"),
    constraints: list.default([]),
    options: list.default([]),
    decision: paragraph,
    plan: list.min(1),
    risks: list.default([]),
    dependencies: list.default([]),
    done: list.min(1).describe("The definition of done"),
    questions: list.default([]).describe("Open questions. Any stops the work until a person answers"),
  }),
});
type Submission = z.output<typeof planSchema>;

export class Plan implements Stage {
  private agreement: Agreement | undefined;
  private hasWarned = false;

  constructor(private readonly job: Job) {}

  async run(progress: Progress): Promise<Step> {
    const { ground } = progress;
    if (!ground.plan) {
      const step = await this.write(ground);
      if (step !== "pass") return step;
      // What an earlier run built was for another plan.
      progress.proposal = undefined;
    }
    const questions = ground.plan?.task.questions ?? [];
    return questions.length > 0 ? { stop: openQuestions(this.job, questions) } : "pass";
  }

  private async write(ground: Groundwork): Promise<Step> {
    const { workshop, ticket, lease, log } = this.job;
    const { base, config } = workshop.project;
    const { earlierPlan } = ground;
    log.info("The planner is at work.");
    const role = await workshop.role("planner");
    const request = document(
      `The change may add or remove at most ${config.gate["max-changed-lines"]} lines outside tests.`,
      earlierPlan &&
        `Your plan from before the ticket's latest words. Bring it up to date:\n${JSON.stringify({ ...earlierPlan, author: undefined })}`,
    );
    const { message, attachments } = await openingFor(this.job, ground, { role, tree: base.tree, request });
    const answer = await workshop.inWorktree(base.tree, async (worktree) => {
      const check = (submission: Submission): Promise<string | undefined> => this.complaintAbout(submission);
      const planner = await workshop.converse({ role, worktree, budget: lease.meter, output: planSchema, check, log });
      return planner.ask(message, attachments);
    });
    if (answer.kind === "insufficient-data") return { stop: openQuestions(this.job, [answer.missing]) };
    if (answer.kind !== "submitted") return { stop: needsHuman(ticket, whyUnanswered("planner", answer)) };
    await ground.keep(
      { plan: { ...answer.value, author: signature(role) }, agreement: this.agreement },
      earlierPlan ? "Brought up to date with the ticket." : "Written from the ticket.",
    );
    return "pass";
  }

  private async complaintAbout({ contract, task }: Submission): Promise<string | undefined> {
    const stray = task.scope.find((glob) => /^(\.{0,2}\/|!)|\s\(|: /.test(glob));
    if (stray) return `task.scope: "${stray}" must be a bare path or glob, from the repository's root.`;
    const agreement = await agreeOn(this.job.workshop, contract);
    if (typeof agreement === "string") return `contract: ${agreement}`;
    this.agreement = agreement;
    return agreement && !this.hasWarned ? this.clashesWithCode(agreement, contract) : undefined;
  }

  /** Said once, since the ticket may be about changing those very names. */
  private async clashesWithCode({ extended }: Agreement, added: Submission["contract"]): Promise<string | undefined> {
    const { project } = this.job.workshop;
    const { divergences } = await divergencesIn(project, project.base.tree, extended);
    const existing = divergences.length > 0 ? await contractOf(project) : undefined;
    const known = existing ? (await divergencesIn(project, project.base.tree, existing)).divergences : [];
    // The code is bound to differ from a function that the plan adds or gives other parameters.
    const planned = new Set(added?.service_signatures?.map(({ fn }) => fn.split(".").at(-1)));
    const unplanned = divergences.filter(({ field, expected }) => !planned.has(expected ?? field));
    const clashes = unmatched(unplanned, known, ({ file, field }) => `${file} ${field}`);
    if (clashes.length === 0) return undefined;
    this.hasWarned = true;
    const lines = clashes.slice(0, MAX_SHOWN_DIVERGENCES).map(divergenceLine);
    return [
      "contract: today's code uses names that it lacks. Add them, or submit again if the ticket does away with them.",
      ...lines,
    ].join("\n");
  }
}
