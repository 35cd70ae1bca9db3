import type { Problem } from "../domain/problem.js";
import type { PullRequestRef } from "../domain/ticket.js";
import { problemItem } from "./checks.js";
import { bullets, code, codeBlock, document, folded, prose, shorten } from "./markdown.js";

// Together these stay under a comment's 65,536 characters.
const MAX_PATCH_LENGTH = 36_000;
export const MAX_LOG_LENGTH = 12_000;

function foldedPatch(patch: string | undefined): string | undefined {
  return patch && folded("The patch, which was not pushed", codeBlock(shorten(patch, MAX_PATCH_LENGTH), "diff"));
}

export function blockedComment(facts: {
  ticket: string;
  reason: string;
  problems: readonly Problem[];
  sql?: string;
  patch?: string;
}): string {
  return document(
    "### Blocked: a human must make this change",
    facts.reason,
    bullets(facts.problems.map(problemItem)),
    facts.sql &&
      document(
        `${code(`ticket-${facts.ticket}.sql`)}, for review. aidev has not run it.`,
        codeBlock(shorten(facts.sql, MAX_LOG_LENGTH), "sql"),
      ),
    foldedPatch(facts.patch),
  );
}

export function needsHumanComment(facts: { ticket: string; reason: string; log?: string; patch?: string }): string {
  return document(
    "### This needs a human",
    prose(facts.reason),
    facts.log && codeBlock(shorten(facts.log, MAX_LOG_LENGTH)),
    foldedPatch(facts.patch),
    `No code was pushed. To have aidev start afresh, run ${code(`aidev ticket retry ${facts.ticket}`)}.`,
  );
}

export function questionsComment(ticket: string, questions: readonly string[]): string {
  return document(
    "### The planner has a question",
    bullets(questions.map((question) => prose(shorten(question, MAX_LOG_LENGTH)))),
    `Answer in a comment, if you have write access, or with ${code(`aidev ticket answer ${ticket} --text "…"`)}. The next run then goes on from here.`,
  );
}

export function pullRequestLink({ id, url, branch }: PullRequestRef): string {
  return url ? `[PR ${id}](${url})` : `the branch ${code(branch)}`;
}

export function pullRequestComment(pullRequest: PullRequestRef): string {
  return pullRequest.draft
    ? `A draft that needs a human is in ${pullRequestLink(pullRequest)}.`
    : `The fix and its evidence are ready for review in ${pullRequestLink(pullRequest)}.`;
}

export function unopenedComment(branch: string, reason: string, url: string): string {
  return document(
    "### The fix is pushed, but aidev may not open its PR",
    prose(reason),
    `[Open the PR](${url}) from ${code(branch)}, or change that setting: the next run then opens it at no cost.`,
  );
}
