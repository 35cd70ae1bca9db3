import { randomUUID } from "node:crypto";
import { locate } from "../code/place.js";
import { PRIORITIES, SEVERITIES } from "../domain/finding.js";
import type { Dossier } from "../domain/work.js";
import type { Ticket } from "../hosts/hosts.js";
import type { Project } from "../project/project.js";
import { findingBody } from "../report/finding.js";
import { plainTitle } from "../report/markdown.js";
import { findingFile } from "../state/side-files.js";
import type { FindingRecord } from "../state/state.js";

/** The fingerprints of the findings in one status, most urgent first. */
export function findingsIn({ store }: Project, status: FindingRecord["status"]): string[] {
  const urgency = ({ priority, severity }: FindingRecord): number =>
    PRIORITIES.indexOf(priority) * SEVERITIES.length + SEVERITIES.indexOf(severity);
  return Object.entries(store.state.findings)
    .filter(([, finding]) => finding.status === status)
    .sort(([, a], [, b]) => urgency(a) - urgency(b))
    .map(([fingerprint]) => fingerprint);
}

/** The finding at today's line. One whose code has gone while it waited is forgotten. */
export async function currentDossier(
  { store, objects, base }: Project,
  fingerprint: string,
): Promise<Dossier | undefined> {
  const dossier = await findingFile.read(store, fingerprint);
  if (!dossier) return undefined;
  const { file, line, quote } = dossier.finding;
  const place = await locate(file, (await objects.readText(base.tree, file)) ?? "", line, quote);
  if (place) return { ...dossier, finding: { ...dossier.finding, line: place.line } };
  await store.apply([{ type: "forget", fingerprint }]);
  return undefined;
}

/**
 * Forgets the findings without a ticket whose line has changed. Do it before their files are read: the auditor is told
 * to leave known findings out, so a bug that outlived an edit of its line would be lost.
 */
export async function forgetOutdated(project: Project, hasChanged: (file: string) => boolean): Promise<void> {
  const unfiled = (["suspected", "confirmed", "inbox"] as const).flatMap((status) => findingsIn(project, status));
  for (const fingerprint of unfiled) {
    const file = project.store.state.findings[fingerprint]?.file;
    if (file && hasChanged(file)) await currentDossier(project, fingerprint);
  }
}

/** Links each waiting finding that already has a ticket, open or closed, so that it is neither tried nor filed again. */
export async function adoptFiled(project: Project): Promise<void> {
  for (const ticket of await project.hosts.tracker.listFiled()) {
    const record = ticket.key ? project.store.state.findings[ticket.key] : undefined;
    if (ticket.key && record && record.status !== "filed") await link(project, ticket.key, record, ticket);
  }
}

/** Files one confirmed finding, unless the run has filed `limit` tickets or another run is filing it. */
export async function fileFinding(
  project: Project,
  fingerprint: string,
  limit: number,
): Promise<Ticket | "new-tickets" | undefined> {
  const dossier = await currentDossier(project, fingerprint);
  if (!dossier) return undefined;
  const { finding } = dossier;
  const refusal = await project.store.apply([
    { type: "intend-filing", fingerprint, holder: randomUUID(), run: project.run, limit },
  ]);
  if (refusal) return refusal === "new-tickets" ? refusal : undefined;

  const ticket = await project.hosts.tracker.ensureTicket({
    key: fingerprint,
    title: plainTitle(finding.title),
    body: findingBody(dossier),
    labels: [`severity:${finding.severity}`, `priority:${finding.priority}`],
  });
  await link(project, fingerprint, finding, ticket);
  return ticket;
}

async function link(
  { store }: Project,
  fingerprint: string,
  { title, priority }: Pick<FindingRecord, "title" | "priority">,
  { id, url, open }: Ticket,
): Promise<void> {
  await store.apply([
    { type: "filed", fingerprint, ticket: id },
    ...(open ? [{ type: "enqueue", ticket: id, details: { title, url, priority, fingerprint } } as const] : []),
  ]);
}
