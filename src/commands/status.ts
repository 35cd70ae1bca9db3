import { TICKET_STATUSES } from "../domain/ticket.js";
import { bullets, document, plural } from "../report/markdown.js";
import { describeDay, describeSpend } from "../report/spend.js";
import { pullRequestLink } from "../report/ticket-comments.js";
import { ticketItem } from "../report/tickets.js";
import type { FindingRecord, State } from "../state/state.js";
import { defineCommand } from "./command.js";
import { projectFor } from "./open.js";
import { projectOptions } from "./options.js";
import { spendOf } from "./results.js";

const MAX_SHOWN = 20;

/** A finding with no ticket is listed under its fingerprint. */
const FINDING_STATUS: Partial<Record<FindingRecord["status"], string>> = {
  inbox: "inbox",
  suspected: "waiting",
  confirmed: "waiting",
};

/** What needs a person comes first. */
const ORDER = [
  ...new Set(["needs-human", "blocked", "inbox", "in-review", "working", "queued", "waiting", ...TICKET_STATUSES]),
];

type Row = Pick<State["tickets"][string], "title" | "url" | "pullRequest"> & { id: string; status: string };

export const command = defineCommand({
  summary: "Show the tickets, the inbox and the spend.",
  options: projectOptions.omit({ "dry-run": true }),
  async run(options, invocation) {
    const project = await projectFor(options, invocation);
    const { state } = project.store;
    const tickets = rowsOf(state);
    const spend = spendOf(project);
    const auditedFiles = Object.keys(state.coverage).length;
    return {
      exitCode: 0,
      json: { tickets, spend, auditedFiles, paused: project.config.paused },
      report: document(
        project.config.paused && "aidev is **paused**.",
        tickets.length === 0 && "There are no tickets yet.",
        ...ORDER.map((status) =>
          section(
            status,
            tickets.filter((ticket) => ticket.status === status),
          ),
        ),
        `${plural(auditedFiles, "file")} audited. In all: ${describeSpend(spend.total)}.`,
        describeDay(spend),
      ),
      outputs: {},
    };
  },
});

function rowsOf({ tickets, findings }: State): Row[] {
  return [
    ...Object.entries(tickets).map(([id, { status, title, url, priority, attempts, spend, pullRequest }]) => ({
      id,
      status,
      title,
      url,
      priority,
      attempts,
      spend,
      pullRequest,
    })),
    ...Object.entries(findings).flatMap(([id, { title, priority, file, line, ...finding }]) => {
      const status = FINDING_STATUS[finding.status];
      return status ? [{ id, status, title, priority, file, line }] : [];
    }),
  ];
}

function section(status: string, rows: readonly Row[]): string | false {
  const items = rows
    .slice(-MAX_SHOWN)
    .map((row) => `${ticketItem(row)}${row.pullRequest ? `, in ${pullRequestLink(row.pullRequest)}` : ""}`);
  const count = rows.length > MAX_SHOWN ? `the last ${MAX_SHOWN} of ${rows.length}` : rows.length;
  return rows.length > 0 && `### ${status} (${count})\n${bullets(items)}`;
}
