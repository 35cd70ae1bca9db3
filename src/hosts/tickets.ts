import { SetupError } from "../domain/errors.js";
import type { TicketStatus } from "../domain/ticket.js";

/** Whether `id` has the form of a ticket's or a PR's number. */
export function isNumber(id: string): boolean {
  return /^[1-9]\d{0,8}$/.test(id);
}

export function isOpenStatus(status: TicketStatus): boolean {
  return status !== "done" && status !== "dismissed";
}

export function hasLabel(labels: readonly string[], wanted: string): boolean {
  return labels.some((label) => label.toLowerCase() === wanted.toLowerCase());
}

export function noSuchTicket(id: string): SetupError {
  return new SetupError(`There is no ticket ${JSON.stringify(id)}; \`aidev status\` lists the tickets.`);
}
