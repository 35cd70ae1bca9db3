import * as z from "zod";
import { fileFinding } from "../audit/filing.js";
import { SetupError } from "../domain/errors.js";
import type { Kind } from "../domain/stages.js";
import { noSuchTicket } from "../hosts/tickets.js";
import { recordAnswer } from "../pipeline/questions.js";
import { addTicket } from "../pipeline/queue.js";
import { givenRemark, noteRemarks } from "../project/incidents.js";
import type { Project } from "../project/project.js";
import { findingBody } from "../report/finding.js";
import { document, prose } from "../report/markdown.js";
import { describeSpend } from "../report/spend.js";
import { findingFile, outcomeFile } from "../state/side-files.js";
import type { FindingRecord, TicketRecord } from "../state/state.js";
import { defineCommand, type Result } from "./command.js";
import { projectFor } from "./open.js";
import { kindOption, option, projectOptions, text } from "./options.js";
import { withDryRunNotice } from "./results.js";

const UNFILED = ["inbox", "suspected", "confirmed", "dismissed"] as const;

/** The options that go with one verb alone. */
const VERB_OF = { reason: "dismiss", kind: "add", text: "answer" } as const;

interface Details {
  readonly reason?: string;
  readonly kind?: Kind;
  readonly text?: string;
}

/** Each gives the id of the ticket or finding to show afterwards. */
const VERBS = {
  add: async (project, body, { kind }) => (await addTicket(project, body, kind)).id,
  show: async (_project, id) => id,
  promote,
  dismiss,
  retry,
  answer,
} satisfies Record<string, (project: Project, subject: string, details: Details) => Promise<string>>;

export const command = defineCommand({
  summary:
    "Add, show or answer a ticket, promote a finding from the inbox, dismiss either, or give a ticket a fresh start.",
  options: projectOptions.extend({
    verb: option(z.enum(["add", "show", "promote", "dismiss", "retry", "answer"]), "What to do.", { positional: true }),
    subject: option(
      z.string("is required").trim().min(1),
      "An id from `aidev status`; for `add`, the ticket's text, whose first line is its title.",
      { positional: true },
    ),
    reason: option(text, "With `dismiss`: what was wrong with the ticket's PR, for `learn`."),
    kind: kindOption,
    text: option(
      z.string().trim().min(1).max(20_000).optional(),
      "For `answer`: the answer to the planner's questions.",
    ),
  }),
  async run(options, invocation) {
    for (const [name, verb] of Object.entries(VERB_OF)) {
      if (options[name as keyof Details] && options.verb !== verb) {
        throw new SetupError(`${name} goes with ${verb} alone; leave it out.`);
      }
    }
    const project = await projectFor(options, invocation);
    const subject = options.verb === "add" ? options.subject : options.subject.replace(/^#/, "");
    return withDryRunNotice(project, await show(project, await VERBS[options.verb](project, subject, options)));
  },
});

function lookUp({ store }: Project, id: string): { ticket?: TicketRecord; finding?: FindingRecord } {
  const { tickets, findings } = store.state;
  if (Object.hasOwn(tickets, id)) return { ticket: tickets[id] };
  if (Object.hasOwn(findings, id)) return { finding: findings[id] };
  throw noSuchTicket(id);
}

async function promote(project: Project, id: string): Promise<string> {
  lookUp(project, id);
  if (await project.store.apply([{ type: "triage", fingerprint: id, from: UNFILED, to: "confirmed" }])) {
    throw new SetupError(`${id} already has a ticket; "aidev status" lists the inbox.`);
  }
  const ticket = await fileFinding(project, id, Number.POSITIVE_INFINITY);
  if (typeof ticket === "object") return ticket.id;
  throw new SetupError(`${id} was not filed: its code has gone, or another run is filing it; see "aidev status".`);
}

async function dismiss(project: Project, id: string, { reason }: Details): Promise<string> {
  const { ticket, finding } = lookUp(project, id);
  if (finding?.ticket) return dismiss(project, finding.ticket, { reason });
  if (ticket?.status === "done") throw new SetupError(`Ticket ${id} is done; there is nothing to dismiss.`);
  if (ticket) {
    if (reason) await noteRemarks(project, [givenRemark(reason)], { kind: "closed", ticket: id });
    await project.hosts.tracker.ensureStatus(id, "dismissed");
    await project.store.apply([{ type: "close", ticket: id, status: "dismissed" }]);
    return id;
  }
  if (await project.store.apply([{ type: "triage", fingerprint: id, from: UNFILED, to: "dismissed" }])) {
    throw new SetupError(`A run is filing ${id}; dismiss its ticket in a moment.`);
  }
  return id;
}

async function retry(project: Project, id: string): Promise<string> {
  if (!lookUp(project, id).ticket)
    throw new SetupError(`${id} is a finding, not a ticket; use "aidev ticket promote ${id}".`);
  if (await project.store.apply([{ type: "retry", ticket: id }])) {
    throw new SetupError(
      `Ticket ${id} is being worked on or has an open PR; wait, or close the PR and run "aidev sync".`,
    );
  }
  await project.hosts.tracker.ensureStatus(id, "queued");
  return id;
}

async function answer(project: Project, id: string, { text: words }: Details): Promise<string> {
  lookUp(project, id);
  if (!words) throw new SetupError(`Give the answer: aidev ticket answer ${id} --text "…".`);
  if (await recordAnswer(project, id, words)) return id;
  throw new SetupError(`Ticket ${id} has no open question; see "aidev ticket show ${id}".`);
}

async function show(project: Project, id: string): Promise<Result> {
  const { store, hosts } = project;
  const { ticket, finding } = lookUp(project, id);
  const { title, status } = ticket ?? finding ?? {};
  const fingerprint = ticket ? ticket.fingerprint : id;
  const dossier = fingerprint ? await findingFile.read(store, fingerprint) : undefined;
  const vouching = dossier ? undefined : await hosts.tracker.vouch(id);
  const body = dossier
    ? findingBody(dossier)
    : prose(vouching?.trusted ? vouching.brief.body : (vouching?.reason ?? ""));
  const comments = ticket ? await hosts.tracker.listComments(id) : [];
  const outcome = ticket?.pullRequest && (await outcomeFile.read(store, id));
  const pullRequestBody = outcome?.kind === "pull-request" ? outcome.body : undefined;
  return {
    exitCode: 0,
    json: { id, ...(ticket ?? finding), body, comments, pullRequestBody },
    report: document(
      `## ${id}: ${prose(title ?? "")}`,
      `Status: **${status}**${ticket ? `. Attempts: ${ticket.attempts}. Cost: ${describeSpend(ticket.spend)}` : ""}.`,
      body,
      ...comments,
      pullRequestBody,
    ),
    outputs: {},
  };
}
