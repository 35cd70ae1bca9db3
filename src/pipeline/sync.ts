import type { Ticket } from "../hosts/hosts.js";
import { noteDiscussion } from "../project/incidents.js";
import type { Project } from "../project/project.js";
import { isHeld } from "../state/state.js";
import { isClosed } from "../state/ticket-transitions.js";

export interface Closure {
  readonly id: string;
  readonly title: string;
  readonly status: "done" | "dismissed";
}

/** Closes the tickets whose PR was merged or closed, and notes those that a person closed. Only recorded PRs are looked at. */
export async function closeFinished(project: Project, requested: readonly Ticket[]): Promise<Closure[]> {
  const { store, hosts, log } = project;
  const active = Object.entries(store.state.tickets).filter(
    ([, record]) => !isClosed(record) && !isHeld(record.lease, Date.now()),
  );
  const needsListing = active.some(([, record]) => record.fingerprint && !record.pullRequest);
  const listed = new Map(
    [...requested, ...(needsListing ? await hosts.tracker.listFiled() : [])].map((it) => [it.id, it]),
  );

  const closures: Closure[] = [];
  for (const [id, record] of active) {
    const status = record.pullRequest
      ? await closeByPullRequest(project, id, record.pullRequest.id)
      : await closedByHand(project, id, listed);
    if (!status) continue;
    log.info(`Ticket ${id} is ${status}.`);
    closures.push({ id, title: record.title, status });
  }
  if (closures.length > 0) await store.apply(closures.map(({ id, status }) => ({ type: "close", ticket: id, status })));
  return closures;
}

async function closeByPullRequest(
  project: Project,
  ticket: string,
  pullRequest: string,
): Promise<Closure["status"] | undefined> {
  const { hosts } = project;
  const found = await hosts.forge.getPullRequest(pullRequest);
  if (found?.state === "open") return undefined;
  if (found) await noteDiscussion(project, ticket, found);
  const status = found?.state === "merged" ? "done" : "dismissed";
  if (await hosts.tracker.get(ticket)) await hosts.tracker.ensureStatus(ticket, status);
  return status;
}

async function closedByHand(
  { hosts }: Project,
  id: string,
  listed: ReadonlyMap<string, Ticket>,
): Promise<"dismissed" | undefined> {
  const ticket = listed.get(id) ?? (await hosts.tracker.get(id));
  return ticket?.open ? undefined : "dismissed";
}
