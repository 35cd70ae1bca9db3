import { settleLessons } from "../learn/settle.js";
import { takeIn } from "../pipeline/queue.js";
import { closeFinished } from "../pipeline/sync.js";
import type { Project } from "../project/project.js";
import { workThrough } from "../project/workers.js";
import { bullets, document } from "../report/markdown.js";
import { ticketItem } from "../report/tickets.js";
import { defineCommand, type Result } from "./command.js";
import { projectFor } from "./open.js";
import { flag, option, projectOptions } from "./options.js";
import { PAUSED, withDryRunNotice, withHalt } from "./results.js";

export const command = defineCommand({
  summary: "Close the tickets whose aidev PR was merged or closed, and queue the labelled ones.",
  options: projectOptions.extend({
    "start-over": option(
      flag,
      "Begin a new state although the old one is gone. Past spend and attempts are forgotten.",
    ),
  }),
  outputs: {
    closed: "The ids of the tickets that were closed, as JSON.",
    queued: "The ids of those newly queued, as JSON.",
  },
  async run(options, invocation) {
    const project = await projectFor(options, invocation);
    if (options["start-over"]) await project.store.apply([]);
    return withDryRunNotice(project, await runSync(project));
  },
});

export async function runSync(project: Project): Promise<Result<"closed" | "queued">> {
  const { paused } = project.config;
  const requested = paused ? [] : await project.hosts.tracker.listRequested();
  const closed = paused ? [] : await closeFinished(project, requested);
  const queued = await takeIn(project, requested);
  // Trouble with the lessons PR holds up no ticket; `learn` fails on it.
  const trouble = await workThrough(paused ? [] : [project], 1, settleLessons);
  if (trouble) project.log.warn(trouble.reason);
  const items = [
    ...closed.map((closure) => `${ticketItem(closure)}: **${closure.status}**`),
    ...requested.filter(({ id }) => queued.includes(id)).map((ticket) => `${ticketItem(ticket)}: **queued**`),
  ];
  return withHalt(paused ? PAUSED : undefined, {
    exitCode: 0,
    json: { closed, queued },
    report: document("## Sync", bullets(items) || "Nothing changed."),
    outputs: { closed: closed.map(({ id }) => id), queued },
  });
}
