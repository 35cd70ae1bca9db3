import type { Project } from "../project/project.js";
import { bullets, code, document } from "../report/markdown.js";
import { pullRequestLink } from "../report/ticket-comments.js";
import { ticketItem } from "../report/tickets.js";
import { isHeld, type TicketRecord } from "../state/state.js";
import { isClaimable } from "../state/ticket-transitions.js";

/** Why a run did nothing about a ticket, and what a person can do. Markdown. */
export function whyIdle(id: string, record: TicketRecord | undefined): string {
  const now = Date.now();
  if (!record) return "Nobody with write access has vouched for it; see the comment on it.";
  if (record.lease && isHeld(record.lease, now)) {
    return `Another run holds it. If that run has died, it is free at ${new Date(record.lease.expires).toISOString()}.`;
  }
  if (isClaimable(record, now)) return "Not worked on in this run.";
  if (record.pullRequest && record.status !== "done") return `It already has ${pullRequestLink(record.pullRequest)}.`;
  return `aidev has finished with it. For a fresh start, run ${code(`aidev ticket retry ${id}`)}.`;
}

/** The tickets that are missing from the queue because other runs hold them. */
export function heldElsewhere({ store }: Project): string | false {
  const items = Object.entries(store.state.tickets)
    .filter(([, { status, lease }]) => status === "working" && isHeld(lease, Date.now()))
    .map(([id, record]) => `${ticketItem({ ...record, id })}: ${whyIdle(id, record)}`);
  return items.length > 0 && document("### Under way", bullets(items));
}
