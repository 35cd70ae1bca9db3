import type { Remark } from "../../domain/review.js";
import { shorten } from "../../report/markdown.js";
import { digest } from "../../system/digest.js";
import { visibleText, withoutInvisibles } from "../visible-text.js";
import { type Actors, isBot, loginOf } from "./actors.js";
import { writingOf } from "./history.js";
import type { CheckNode, CommentNode, ThreadNode } from "./review-queries.js";
import { isTrustedComment } from "./vouch.js";

const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const MAX_CHECK_LENGTH = 4000;

/** Empty unless a trusted actor stands behind all of it. */
async function trustedText(node: CommentNode, actors: Actors): Promise<string> {
  if (node.isMinimized || node.state === "PENDING" || !(await isTrustedComment(writingOf(node), actors))) return "";
  try {
    return visibleText(node.body);
  } catch (error) {
    // Markup nested too deeply for the parser.
    if (error instanceof RangeError) return "";
    throw error;
  }
}

export async function threadRemarks(threads: readonly ThreadNode[], actors: Actors): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const { id, path, line, originalLine, isResolved, comments } of threads) {
    const texts: string[] = [];
    for (const comment of comments.nodes) texts.push(await trustedText(comment, actors));
    const text = texts.filter(Boolean).join("\n\nLater in this thread: ");
    const thread = { id, path, line: line ?? originalLine ?? undefined };
    const asksForChanges = comments.nodes.some(
      (it, at) => texts[at] && it.pullRequestReview?.state === "CHANGES_REQUESTED",
    );
    if (text)
      remarks.push({ id: digest(id, text), kind: "thread", text, thread, asksForChanges, isSettled: isResolved });
  }
  return remarks;
}

export async function reviewRemarks(reviews: readonly CommentNode[], actors: Actors): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const [index, review] of reviews.entries()) {
    const author = loginOf(review.author);
    const requestsChanges = review.state === "CHANGES_REQUESTED";
    // A bot's covering note only sums the PR up.
    if (!requestsChanges && (review.state !== "COMMENTED" || isBot(author))) continue;
    const text = await trustedText(review, actors);
    const isSettled = reviews.slice(index).some((it) => it.state === "APPROVED" && loginOf(it.author) === author);
    const kind = requestsChanges ? "requested-changes" : "comment";
    if (text) remarks.push({ id: digest(review.id, text), kind, text, asksForChanges: requestsChanges, isSettled });
  }
  return remarks;
}

export async function commentRemarks(comments: readonly CommentNode[], actors: Actors): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const comment of comments) {
    const text = await trustedText(comment, actors);
    if (text) remarks.push({ id: digest(comment.id, text), kind: "comment", text });
  }
  return remarks;
}

/** `ownJob` is the job that runs aidev, whose earlier failure is no fault of the PR. */
export function checkRemarks(checks: readonly CheckNode[], commit: string | undefined, ownJob?: string): Remark[] {
  return checks
    .filter(
      ({ name, conclusion, state }) =>
        FAILED.includes(conclusion ?? state ?? "") && !name.split(" / ").includes(ownJob ?? ""),
    )
    .map(({ name, title, summary, steps, annotations }) => {
      const lines = [
        name,
        ...(steps?.nodes ?? []).filter((step) => step.conclusion === "FAILURE").map((step) => `Step: ${step.name}`),
        title,
        summary,
        ...(annotations?.nodes ?? [])
          .filter(({ annotationLevel }) => annotationLevel === "FAILURE")
          .map(({ path, location, message }) => `${path}:${location.start.line}: ${message}`),
      ];
      const text = shorten(withoutInvisibles(lines.filter(Boolean).join("\n")), MAX_CHECK_LENGTH);
      return { id: digest(commit, name), kind: "check", text };
    });
}
