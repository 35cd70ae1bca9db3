import { SetupError } from "../domain/errors.js";
import { LeaseLost } from "../pipeline/lease.js";
import type { Target } from "../pipeline/revise/answer.js";
import { MAX_FEEDBACK_LENGTH } from "../pipeline/revise/feedback.js";
import { Reviser, type RevisionResult } from "../pipeline/revise/revise.js";
import type { Project } from "../project/project.js";
import { workThrough } from "../project/workers.js";
import { bullets, code, document, prose } from "../report/markdown.js";
import { pullRequestLink } from "../report/ticket-comments.js";
import { isClosed } from "../state/ticket-transitions.js";
import { defineCommand } from "./command.js";
import { modelOptions, option, text } from "./options.js";
import { PAUSED, SPEND_OUTPUT, withHalt, withSpend } from "./results.js";
import { workshopFor } from "./workshop.js";

interface Choice {
  readonly pr?: string;
  readonly ticket?: string;
  readonly feedback?: string;
}

export const command = defineCommand({
  summary: "Apply review feedback to one of aidev's pull requests, and prove the whole of it again.",
  options: modelOptions.extend({
    pr: option(text, "The PR's number or branch. Without this or `ticket`, every PR with the label `needs-revision`.", {
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
      actionDefault: "${{ github.event.pull_request.number }}",
    }),
    ticket: option(text, "The ticket whose PR to revise."),
    feedback: option(text, "What to change, in your own words. It needs no `pr` while only one is open."),
  }),
  outputs: {
    revisions: "JSON: for each PR its `id`, `ticket`, `status` and new `commit`.",
    ...SPEND_OUTPUT,
  },
  async run(options, invocation) {
    const { pr, ticket, feedback } = options;
    if (pr && ticket) throw new SetupError("Give either pr or ticket, not both.");
    if (feedback && feedback.length > MAX_FEEDBACK_LENGTH)
      throw new SetupError(`feedback may hold ${MAX_FEEDBACK_LENGTH} characters; shorten it.`);
    const workshop = await workshopFor(options, invocation);
    const { project } = workshop;
    const { GITHUB_EVENT_NAME: event, GITHUB_JOB: job } = invocation.env;
    const isByHand = !event || event.endsWith("_dispatch");
    const request = { feedback, job, needsLabel: !feedback && !(isByHand && (pr || ticket)) };

    const targets = project.config.paused ? [] : chooseTargets(project, options, isByHand);
    const revisions: (Target["pullRequest"] & RevisionResult & { ticket: string })[] = [];
    // One at a time: each has a base of its own to test, and they share the sandbox's ports.
    const halt = await workThrough(targets, 1, async (target) => {
      const result = await new Reviser(workshop, target).run(request).catch(unlessLeaseLost);
      const pullRequest = project.store.state.tickets[target.ticket]?.pullRequest ?? target.pullRequest;
      revisions.push({ ...pullRequest, ticket: target.ticket, ...result });
    });

    const items = revisions.map(
      (it) =>
        `${pullRequestLink(it)}: **${it.status}**${it.commit ? ` in ${code(it.commit)}` : ""}. ${prose(it.note ?? "")}`,
    );
    const nothing = pr && !project.config.paused ? prose(notOurs(options)) : "No PR is up for revision.";
    return withSpend(
      project,
      withHalt(project.config.paused ? PAUSED : halt, {
        exitCode: revisions.some(({ status }) => status === "failed" || status === "declined") ? 1 : 0,
        json: { revisions },
        report: document(
          "## Revise",
          targets.length > 0 ? bullets(items) : nothing,
          revisions.some(({ commit }) => commit) && project.hosts.pullRequestNotice && CI_WAITS,
        ),
        outputs: { revisions: revisions.map(({ id, ticket, status, commit }) => ({ id, ticket, status, commit })) },
      }),
    );
  },
});

const CI_WAITS =
  "aidev pushed with the default GITHUB_TOKEN, so the repository's CI waits for a maintainer's approval.";

/** Only PRs that the state records. An event about any other is no error: workflows hear of every PR. */
function chooseTargets({ store, hosts }: Project, choice: Choice, isByHand: boolean): Target[] {
  const open = Object.entries(store.state.tickets).flatMap(([ticket, record]): Target[] =>
    record.pullRequest && !isClosed(record) ? [{ ticket, pullRequest: record.pullRequest }] : [],
  );
  const [pr, ticket] = [choice.pr, choice.ticket].map((name) => name?.replace(/^#/, ""));
  if (pr || ticket) {
    const named = open.filter((it) => it.ticket === ticket || it.pullRequest.id === pr || it.pullRequest.branch === pr);
    if (named.length === 0 && isByHand) throw new SetupError(notOurs(choice));
    return named;
  }
  if (choice.feedback && open.length !== 1) {
    throw new SetupError(`aidev has ${open.length} open PRs; name one with pr or ticket ("aidev status" lists them).`);
  }
  const hasUnfinished = open.some((it) => store.state.tickets[it.ticket]?.revisions?.saved);
  if (!choice.feedback && !hosts.forge.reviews && !hasUnfinished)
    throw new SetupError("A local PR has no review to read; say what to change with --feedback.");
  return open;
}

function notOurs({ pr, ticket }: Choice): string {
  const subject = pr ? `${pr} is not an open PR of aidev's` : `Ticket ${ticket} has no open PR of aidev's`;
  return `${subject}, and aidev revises no other; "aidev status" lists its tickets.`;
}

function unlessLeaseLost(error: unknown): RevisionResult {
  if (error instanceof LeaseLost) return { status: "skipped", note: error.message };
  throw error;
}
