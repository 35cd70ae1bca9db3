import type { Remark } from "../../domain/review.js";
import { redact } from "../../gate/rules/secret/redact.js";
import { givenRemark } from "../../project/incidents.js";
import type { Project } from "../../project/project.js";
import type { Target } from "./answer.js";

const MAX_REMARKS = 50;
export const MAX_FEEDBACK_LENGTH = 60_000;

export interface Request {
  /** From whoever runs aidev. */
  readonly feedback?: string;
  /** False when a person named the PR; true for an event, which may be stale or aidev's own. */
  readonly needsLabel: boolean;
  /** The id of the workflow's job that runs aidev. */
  readonly job?: string;
}

/** The remarks that no revision has answered. They are kept in the state, so a pasted credential is taken out. */
export async function openRemarks(
  project: Project,
  { ticket, pullRequest }: Target,
  request: Request,
): Promise<Remark[]> {
  const { reviews } = project.hosts.forge;
  const [said = [], checks] = await Promise.all([
    reviews?.remarks(pullRequest.id),
    reviews?.failingChecks(pullRequest.id, request.job),
  ]);
  if (reviews && !checks)
    project.log.warn("The PR's checks were not read; give the token `checks: read` and `statuses: read`.");
  const answered = project.store.state.tickets[ticket]?.revisions?.answered ?? [];
  return [...(request.feedback ? [givenRemark(request.feedback)] : []), ...said, ...(checks ?? [])]
    .filter(({ id, isSettled }) => !isSettled && !answered.includes(id))
    .map((remark) => ({ ...remark, text: redact(remark.text) }));
}

export function whyUnusable(remarks: readonly Remark[]): string | undefined {
  if (remarks.length === 0) {
    return "There is no new feedback from someone with write access or a listed bot, and no check fails; say what should change, and ask again.";
  }
  const length = remarks.reduce((sum, { text }) => sum + text.length, 0);
  if (remarks.length <= MAX_REMARKS && length <= MAX_FEEDBACK_LENGTH) return undefined;
  return `A revision takes at most ${MAX_REMARKS} remarks and ${MAX_FEEDBACK_LENGTH} characters; resolve or hide some, and ask again.`;
}
