import type { Incident } from "../domain/lesson.js";
import { type Remark, remarksText } from "../domain/review.js";
import { patchBytes, type SavedChange } from "../domain/work.js";
import { redact } from "../gate/rules/secret/redact.js";
import type { PullRequest } from "../hosts/hosts.js";
import { shorten } from "../report/markdown.js";
import { MAX_INCIDENTS } from "../state/learning-transitions.js";
import { incidentFile, outcomeFile } from "../state/side-files.js";
import { digest } from "../system/digest.js";
import type { Project } from "./project.js";

const MAX_TEXT_LENGTH = 8000;
const MAX_PATCH_LENGTH = 60_000;

const SECURITY_WORDS =
  /vulnerab|exploit|attack|malicious|insecure|securit|unauthori[sz]ed|unauthenticated|unsanitis|unsanitiz|privilege|traversal|spoof|forger|(sql|command|shell|code|header|template|prompt|log)[ -]inject|cross-site|auth\w* bypass|bypass\w* (the )?auth|open redirect|denial of service|\b(xss|csrf|ssrf|xxe|rce|idor|redos|cve-\d+|cwe-\d+)\b/i;

/** Whether text must stay out of this repository's state, which anyone may read. Errs towards yes. */
export function isConfidential({ isPublic }: Project, text: string): boolean {
  return isPublic && SECURITY_WORDS.test(text);
}

export function patchText(change: SavedChange): string {
  return new TextDecoder().decode(patchBytes(change));
}

/** Keeps a mistake for `learn`, at no cost in tokens. */
export async function noteIncident(
  project: Project,
  incident: Incident,
  remarks: readonly string[] = [],
): Promise<void> {
  const { store, log } = project;
  const { kind, ticket, text } = incident;
  if (isConfidential(project, `${store.state.tickets[ticket]?.title}\n${text}`)) {
    log.info(`Ticket ${ticket} may concern security, so nothing of it is kept for lessons.`);
    return;
  }
  const isFit = (change: SavedChange | undefined): change is SavedChange => {
    const patch = change && change.patch.length <= MAX_PATCH_LENGTH ? patchText(change) : "";
    return patch !== "" && redact(patch) === patch && !isConfidential(project, patch);
  };
  const kept: Incident = {
    ...incident,
    text: shorten(redact(text), MAX_TEXT_LENGTH),
    failing: incident.failing.filter(isFit),
    corrected: isFit(incident.corrected) ? incident.corrected : undefined,
  };
  const id = digest(kind, ticket, text);
  const others = store.state.learning?.incidents.filter((it) => it.id !== id) ?? [];
  const displaced = others.slice(0, 1 - MAX_INCIDENTS).map((it) => incidentFile.delete(it.id));
  await store.apply(
    [{ type: "note", incident: id, ticket, remarks }],
    Object.assign(incidentFile.write(id, kept), ...displaced),
  );
}

/** The words of whoever runs aidev. */
export function givenRemark(words: string): Remark {
  const text = words.replaceAll("\r\n", "\n");
  return { id: digest(text), kind: "requested-changes", text };
}

/** Notes what people said against the ticket's PR, as aidev last left it. What a check prints is nobody's word. */
export async function noteRemarks(
  project: Project,
  remarks: readonly Remark[],
  incident: Pick<Incident, "kind" | "ticket" | "corrected">,
): Promise<void> {
  const said = remarks.filter(({ kind }) => kind !== "check");
  if (said.length === 0) return;
  const outcome = await outcomeFile.read(project.store, incident.ticket);
  const failing = outcome?.kind === "pull-request" ? [outcome.change] : [];
  await noteIncident(
    project,
    { ...incident, failing, text: remarksText(said) },
    said.map(({ id }) => id),
  );
}

/** Notes why a PR was closed, or the changes that a review asks for and no revision has made. Silence teaches nothing. */
export async function noteDiscussion(project: Project, ticket: string, { id, state }: PullRequest): Promise<void> {
  const { noted = [], revisions } = project.store.state.tickets[ticket] ?? {};
  const known = new Set([...noted, ...(revisions?.answered ?? [])]);
  const remarks = ((await project.hosts.forge.reviews?.remarks(id)) ?? []).filter((it) => !known.has(it.id));
  if (state === "closed" || remarks.some(({ asksForChanges }) => asksForChanges))
    await noteRemarks(project, remarks, { kind: state === "closed" ? "closed" : "review", ticket });
}
