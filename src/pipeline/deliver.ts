import { SetupError } from "../domain/errors.js";
import type { PullRequestRef, TicketStatus } from "../domain/ticket.js";
import { type Outcome, patchBytes } from "../domain/work.js";
import type { Project } from "../project/project.js";
import { needsHumanComment, pullRequestComment, unopenedComment } from "../report/ticket-comments.js";
import { fetchBranch, fetchCommit, pushBranch } from "../system/remote.js";

export const DRAFT_LABEL = "needs-human-fix";

type Publication = Extract<Outcome, { kind: "pull-request" }>;

export interface Delivery {
  readonly status: TicketStatus;
  readonly pullRequest?: PullRequestRef;
  /** The PR is still to be opened, which a later run tries again. */
  readonly undelivered?: boolean;
  readonly note?: string;
  readonly awaits?: string;
}

/** Shows a saved outcome to the world. Every step is safe to repeat, so a run that dies here loses nothing. */
export async function deliver(project: Project, ticket: string, outcome: Outcome): Promise<Delivery> {
  const { comment, ...delivery } =
    outcome.kind === "pull-request"
      ? await publish(project, ticket, outcome)
      : { status: outcome.kind, note: outcome.reason, comment: outcome.comment, awaits: outcome.awaits };
  // Each question is a comment of its own, so that it stays above its answer.
  await project.hosts.tracker.ensureComment(
    ticket,
    delivery.awaits ? `question-${delivery.awaits}` : "outcome",
    comment,
  );
  await project.hosts.tracker.ensureStatus(ticket, delivery.status);
  return delivery;
}

async function publish(
  project: Project,
  ticket: string,
  outcome: Publication,
): Promise<Delivery & { comment: string }> {
  const { forge } = project.hosts;
  const { branch, title, body, draft } = outcome;
  if (!project.dryRun && !(await ensureBranch(project, outcome))) {
    const reason = `The branch ${branch} holds other code than aidev tested, and aidev never overwrites a branch.`;
    return { status: "needs-human", note: reason, comment: needsHumanComment({ ticket, reason }) };
  }

  const labels = draft ? [DRAFT_LABEL] : [];
  const result = await forge.ensurePullRequest({ branch, base: project.base.name, title, body, draft, labels });
  if (!result.opened) {
    const comment = unopenedComment(branch, result.reason, result.url);
    return { status: "needs-human", undelivered: true, note: result.reason, comment };
  }
  const { id, url } = result.pullRequest;
  const pullRequest = { id, url, branch, draft };
  const note = draft ? undefined : await forge.requestReview(id);
  return { status: draft ? "needs-human" : "in-review", pullRequest, note, comment: pullRequestComment(pullRequest) };
}

/** True once the branch's tree is the tested one. */
async function ensureBranch(
  { objects, hosts }: Project,
  { branch, change, evidence, title }: Publication,
): Promise<boolean> {
  const { remote } = hosts.forge;
  const existing = await fetchBranch(objects, remote, branch);
  if (existing) return (await objects.treeOf(existing)) === evidence.tree;

  // The parent is the commit that was tested against, even if the base branch has moved since.
  await fetchCommit(objects, remote, change.base);
  const tree = await objects.applyPatch(change.base, patchBytes(change));
  if (tree !== evidence.tree) return false;
  const result = await pushBranch(objects, remote, await objects.commit(tree, change.base, `${title}\n`), branch);
  if (result.pushed) return true;
  throw new SetupError(
    `Cannot push ${branch}; the fix is saved, so check the token and branch rules and run again (${result.reason}).`,
  );
}
