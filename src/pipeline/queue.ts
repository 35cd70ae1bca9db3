import { SetupError } from "../domain/errors.js";
import { PRIORITIES } from "../domain/finding.js";
import type { Kind } from "../domain/stages.js";
import type { Brief } from "../domain/ticket.js";
import type { Ticket } from "../hosts/hosts.js";
import type { Project } from "../project/project.js";
import { prose } from "../report/markdown.js";
import type { StateEvent } from "../state/events.js";
import type { TicketRecord } from "../state/state.js";
import { isClaimable } from "../state/ticket-transitions.js";
import { digest } from "../system/digest.js";
import { resumeAnswered } from "./questions.js";

/** Someone cared enough to ask, so a person's ticket goes ahead of the audit's ordinary findings. */
const REQUESTED_PRIORITY = "P1";
const MAX_TITLE_LENGTH = 100;
const MAX_TASK_LENGTH = 60_000;

/** The tickets to work on, best first. A person's ticket whose label was taken off is not among them. */
export function queueOf({ store }: Project, requested: readonly Ticket[]): string[] {
  const requestedIds = new Set(requested.map((ticket) => ticket.id));
  const rank = (record: TicketRecord): number => (record.saved ? -1 : PRIORITIES.indexOf(record.priority));
  const now = Date.now();
  return Object.entries(store.state.tickets)
    .filter(([id, record]) => isClaimable(record, now) && (record.fingerprint || record.saved || requestedIds.has(id)))
    .sort(([, a], [, b]) => rank(a) - rank(b) || a.attempts - b.attempts)
    .map(([id]) => id);
}

/** The ticket's text if someone trusted vouches for it. Otherwise the ticket is told what is missing. */
export async function vouchedBrief({ hosts, log }: Project, id: string): Promise<Brief | undefined> {
  const vouching = await hosts.tracker.vouch(id);
  if (vouching.trusted) return vouching.brief;
  log.warn(`Ticket ${id} is left alone. ${vouching.reason}`);
  await hosts.tracker.ensureComment(id, "trust", prose(vouching.reason));
  return undefined;
}

/** Queues those of the tickets that are new and vouched for, or newly answered, and gives their ids. */
export async function takeIn(project: Project, tickets: readonly Ticket[]): Promise<string[]> {
  const events: Extract<StateEvent, { type: "enqueue" }>[] = [];
  for (const { id, url } of tickets.filter((ticket) => !project.store.state.tickets[ticket.id])) {
    const brief = await vouchedBrief(project, id);
    if (brief)
      events.push({ type: "enqueue", ticket: id, details: { title: brief.title, url, priority: REQUESTED_PRIORITY } });
  }
  if (events.length > 0) await project.store.apply(events);
  const ids = tickets.map(({ id }) => id);
  return [...events.map((event) => event.ticket), ...(await resumeAnswered(project, ids))];
}

/** Files a ticket in the name of whoever runs aidev, and queues it. The same text always gives the same ticket. */
export async function addTicket(project: Project, text: string, kind: Kind = "fix"): Promise<Ticket> {
  if (text.length > MAX_TASK_LENGTH)
    throw new SetupError(`A ticket may hold ${MAX_TASK_LENGTH} characters; shorten it.`);
  const whole = text.replaceAll("\r\n", "\n").trim();
  const [firstLine = "", ...rest] = whole.split("\n");
  const [title, body] =
    firstLine.length <= MAX_TITLE_LENGTH
      ? [firstLine, rest.join("\n").trim()]
      : [`${firstLine.slice(0, MAX_TITLE_LENGTH).replace(/\s+\S*$/, "")}…`, whole];
  // The state must exist first: tickets without it mean that it was lost.
  await project.store.apply([]);
  const marks = kind === "fix" ? [] : project.config.kinds[kind].slice(0, 1);
  const labels = [project.config.label, ...marks];
  const ticket = await project.hosts.tracker.ensureTicket({
    key: `task-${digest(whole, ...marks)}`,
    title,
    body,
    labels,
  });
  await takeIn(project, [ticket]);
  return ticket;
}
