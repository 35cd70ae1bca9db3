import { REVISION_LABEL } from "../../domain/review.js";
import type { PullRequestRef } from "../../domain/ticket.js";
import type { Project } from "../../project/project.js";
import { revisedComment, threadReply } from "../../report/revision.js";
import { DRAFT_LABEL } from "../deliver.js";
import type { Revised, SavedRevision } from "./lease.js";

// What the PR is told. Every step is safe to repeat, and the label goes last: while it stays, the next run carries on.

/** One of aidev's PRs, as the state records it. */
export interface Target {
  readonly ticket: string;
  readonly pullRequest: PullRequestRef;
}

export async function closeRequest({ hosts }: Project, target: Target, key: string, comment: string): Promise<void> {
  const { reviews } = hosts.forge;
  if (!reviews) return hosts.tracker.ensureComment(target.ticket, key, comment);
  await reviews.ensureComment(target.pullRequest.id, key, comment);
  await reviews.removeLabel(target.pullRequest.id, REVISION_LABEL);
}

/** Gives a note for the summary if no new review could be asked for. */
export async function announce(
  project: Project,
  target: Target,
  { number, remarks }: SavedRevision,
  revised: Revised,
  commit: string | undefined,
): Promise<string | undefined> {
  const { forge, tracker } = project.hosts;
  const { id, draft: wasDraft } = target.pullRequest;
  const { answers = [] } = revised.evidence.summary;
  const key = `revision-${number}`;
  await forge.updatePullRequest(id, revised.body);
  const replies = remarks.flatMap(({ thread }, index): [string, string][] =>
    thread ? [[thread.id, threadReply(answers[index] ?? "", commit)]] : [],
  );
  await forge.reviews?.ensureReplies(id, key, new Map(replies));
  const becomesReady = wasDraft && !revised.draft;
  if (becomesReady) {
    await forge.ensureReady(id);
    await forge.reviews?.removeLabel(id, DRAFT_LABEL);
    await tracker.ensureStatus(target.ticket, "in-review");
  }
  const note = becomesReady || (commit && !revised.draft) ? await forge.requestReview(id) : undefined;
  await closeRequest(project, target, key, revisedComment({ number, commit, remarks, answers }));
  return note;
}
