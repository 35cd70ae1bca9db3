import { code } from "../../report/markdown.js";
import type { Vouching } from "../hosts.js";
import { hasLabel } from "../tickets.js";
import type { Actors } from "./actors.js";
import type { Act, IssueHistory, Writing } from "./history.js";
import { FILED_LABEL } from "./labels.js";
import { markerOf } from "./text.js";

async function allTrusted(acts: readonly Act[], actors: Actors): Promise<boolean> {
  for (const { login } of acts) if (!(await actors.isTrusted(login))) return false;
  return true;
}

function uneditedByOutsiders({ author, edits }: Writing, actors: Actors): Promise<boolean> {
  return allTrusted(
    edits.filter(({ login }) => login !== author),
    actors,
  );
}

/** Why the title and body may not reach a model, if they may not. */
async function objection(issue: IssueHistory, label: string, actors: Actors): Promise<string | undefined> {
  const isFiled =
    markerOf(issue.body) && hasLabel(issue.labels, FILED_LABEL) && (await actors.mayBeAidev(issue.author));
  if (isFiled && (await uneditedByOutsiders(issue, actors))) return undefined;

  if (!hasLabel(issue.labels, label)) {
    if ((await actors.isTrusted(issue.author)) && (await uneditedByOutsiders(issue, actors))) return undefined;
    return `Someone without write access wrote or edited this ticket; a maintainer can read it and add the label ${code(label)}.`;
  }

  const remedy = `a maintainer can read it, remove the label ${code(label)} and add it again.`;
  const labelling = issue.labellings.findLast((event) => hasLabel([event.label], label));
  if (!labelling || !(await actors.isTrusted(labelling.login))) {
    return `This ticket was not labelled by someone with write access or a listed bot; ${remedy}`;
  }
  // Times are in whole seconds, so an edit in the label's own second counts as later.
  const later = issue.edits.filter(({ at }) => at >= labelling.at);
  if (await allTrusted(later, actors)) return undefined;
  return `Someone without write access edited this ticket after it was labelled; ${remedy}`;
}

export async function isTrustedComment(comment: Writing, actors: Actors): Promise<boolean> {
  // With a maintainer's token, only the marker tells aidev's comments from that maintainer's.
  return !markerOf(comment.body) && (await actors.isTrusted(comment.author)) && uneditedByOutsiders(comment, actors);
}

async function trustedComments(issue: IssueHistory, actors: Actors): Promise<string[]> {
  const bodies: string[] = [];
  for (const comment of issue.comments) if (await isTrustedComment(comment, actors)) bodies.push(comment.body);
  return bodies;
}

export async function vouchFor(issue: IssueHistory, label: string, actors: Actors): Promise<Vouching> {
  const reason = await objection(issue, label, actors);
  if (reason) return { trusted: false, reason };

  const bodies = await trustedComments(issue, actors);
  const { visibleText, withoutInvisibles } = await import("../visible-text.js");
  try {
    const comments = bodies.map(visibleText).filter(Boolean);
    return { trusted: true, brief: { title: withoutInvisibles(issue.title), body: visibleText(issue.body), comments } };
  } catch (error) {
    // The parser ran out of stack.
    if (!(error instanceof RangeError)) throw error;
    return {
      trusted: false,
      reason: "This ticket's markup is nested too deeply to read; a maintainer can simplify it.",
    };
  }
}
