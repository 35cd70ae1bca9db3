import { SetupError } from "../domain/errors.js";
import type { Kind } from "../domain/stages.js";
import { noSuchTicket } from "../hosts/tickets.js";
import { addTicket, queueOf, takeIn } from "../pipeline/queue.js";
import { type Resolution, resolveTickets } from "../pipeline/resolve.js";
import { closeFinished } from "../pipeline/sync.js";
import { freeAbandoned } from "../project/holders.js";
import type { Project } from "../project/project.js";
import type { Workshop } from "../project/workshop.js";
import { bullets, code, document, prose } from "../report/markdown.js";
import { describeSpend } from "../report/spend.js";
import { pullRequestLink } from "../report/ticket-comments.js";
import { ticketItem } from "../report/tickets.js";
import { defineCommand, type Result } from "./command.js";
import { heldElsewhere, whyIdle } from "./idle.js";
import { kindOption, modelOptions, option, text } from "./options.js";
import { PAUSED, SPEND_OUTPUT, withHalt, withSpend } from "./results.js";
import { workshopFor } from "./workshop.js";

export const RESOLVE_OUTPUTS = {
  tickets: "JSON: the `id` and `status` of each ticket that was up for work.",
  "pull-requests": "JSON: the `id`, `branch`, `url` and `draft` of each PR opened.",
};

export const command = defineCommand({
  summary: "Take tickets to pull requests that carry their own proof.",
  options: modelOptions.extend({
    ticket: option(text, "The ticket to work on. Without this or `task`, the queue is worked through from the top."),
    task: option(text, "A bug or a request in your own words. It is filed as a ticket and then worked on."),
    kind: kindOption,
  }),
  outputs: { ...RESOLVE_OUTPUTS, ...SPEND_OUTPUT },
  async run(options, invocation) {
    if (options.ticket && options.task) throw new SetupError("Give either ticket or task, not both.");
    if (options.kind && !options.task)
      throw new SetupError("kind goes with task; an existing ticket's labels choose its pipeline.");
    const workshop = await workshopFor(options, invocation);
    return withSpend(workshop.project, await runResolve(workshop, options));
  },
});

interface Choice {
  readonly ticket?: string;
  readonly task?: string;
  readonly kind?: Kind;
}

export async function runResolve(
  workshop: Workshop,
  choice: Choice = {},
): Promise<Result<keyof typeof RESOLVE_OUTPUTS>> {
  const { project } = workshop;
  const ids = project.config.paused ? [] : await chooseTickets(workshop, choice);
  const { resolutions, halt } = await resolveTickets(workshop, ids);

  const tickets = ids.map((id) => {
    const { title = "", status = "not-queued", url } = project.store.state.tickets[id] ?? {};
    return { id, title, status, url, resolution: resolutions.find((resolution) => resolution.id === id) };
  });
  const pullRequests = resolutions.flatMap((resolution) => pullRequestOf(project, resolution));
  const items = tickets.map(({ resolution, ...ticket }) => {
    const details = resolution ? describe(resolution) : whyIdle(ticket.id, project.store.state.tickets[ticket.id]);
    return `${ticketItem(ticket)}: **${ticket.status}**. ${details}`;
  });
  return withHalt(project.config.paused ? PAUSED : halt, {
    exitCode: resolutions.every(({ status }) => status === "in-review") ? 0 : 1,
    json: {
      tickets: tickets.map(({ resolution, ...ticket }) => ({
        ...ticket,
        note: resolution?.note,
        cost: resolution?.cost,
      })),
      pullRequests,
    },
    report: document(
      "## Resolve",
      bullets(items) || "No ticket is up for work.",
      ids.length === 0 && heldElsewhere(project),
      pullRequests.length > 0 && project.hosts.pullRequestNotice,
      project.hosts.kind === "local" &&
        resolutions.length > 0 &&
        `Read the details with ${code("aidev ticket show ID")}.`,
    ),
    outputs: {
      tickets: tickets.map(({ id, status }) => ({ id, status })),
      "pull-requests": resolutions.flatMap(({ pullRequest }) => pullRequest ?? []),
    },
  });
}

/** Checks the environment before the first write, so that a broken one leaves no trace. */
async function chooseTickets(workshop: Workshop, { ticket, task, kind }: Choice): Promise<string[]> {
  const { project } = workshop;
  const { tracker } = project.hosts;
  const isNew = ({ id }: { id: string }): boolean => !project.store.state.tickets[id];
  await freeAbandoned(project);
  if (task) {
    await workshop.tools();
    return [(await addTicket(project, task, kind)).id];
  }
  if (ticket) {
    const found = await tracker.get(ticket.replace(/^#/, ""));
    if (!found) throw noSuchTicket(ticket);
    if (!found.open) {
      const how = isNew(found) ? "first" : `with "aidev ticket retry ${found.id}"`;
      throw new SetupError(`Ticket ${found.id} is closed; reopen it ${how}.`);
    }
    if (isNew(found)) await workshop.tools();
    await takeIn(project, [found]);
    return [found.id];
  }
  const requested = await tracker.listRequested();
  if (requested.some(isNew)) await workshop.tools();
  await closeFinished(project, requested);
  await takeIn(project, requested);
  return queueOf(project, requested);
}

function describe({ pullRequest, note, cost }: Resolution): string {
  const parts = [
    pullRequest && `See ${pullRequestLink(pullRequest)}.`,
    note && prose(note),
    `Cost: ${describeSpend(cost)}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

function pullRequestOf({ base }: Project, { id, pullRequest, outcome }: Resolution): object[] {
  if (!pullRequest || outcome.kind !== "pull-request") return [];
  const { title, body, evidence } = outcome;
  const red = evidence.proof.kind === "red-green" ? evidence.proof.red : undefined;
  const proof = red && { command: red.run.command, testFiles: red.testFiles, tests: red.tests };
  return [{ ...pullRequest, ticket: id, base: base.name, title, body, tree: evidence.tree, proof }];
}
