import { REVISION_LABEL, type Remark } from "../domain/review.js";
import type { Outcome } from "../domain/work.js";
import { bullets, code, codeBlock, document, oneLine, prose } from "./markdown.js";

const MAX_QUOTE_LENGTH = 80;
const ASK_AGAIN = `add the label ${code(REVISION_LABEL)} again, or run ${code("aidev revise")}`;

/** `commit` is absent where the revision changed nothing. */
export function threadReply(answer: string, commit: string | undefined): string {
  return document(prose(answer), commit ? `Revised in ${commit}.` : "The code is unchanged.");
}

export function revisedComment(facts: {
  number: number;
  commit?: string;
  remarks: readonly Remark[];
  answers: readonly string[];
}): string {
  const quote = (text: string): string => {
    const characters = [...oneLine(text)];
    return prose(characters.slice(0, MAX_QUOTE_LENGTH).join("") + (characters.length > MAX_QUOTE_LENGTH ? "…" : ""));
  };
  return document(
    `### Revision ${facts.number}`,
    `${facts.commit ? `Pushed ${facts.commit}.` : "No change was needed."} The gate, the proof and the evaluator ran again on the whole PR, and its description has their evidence.`,
    bullets(
      facts.remarks.flatMap(({ thread, text }, index) =>
        thread ? [] : `“${quote(text)}” ${prose(facts.answers[index] ?? "")}`,
      ),
    ),
    `For feedback given since this revision began, ${ASK_AGAIN}.`,
  );
}

export function failedRevisionComment(outcome: Exclude<Outcome, { kind: "pull-request" }>): string {
  if (outcome.kind === "blocked") return document(outcome.comment, "Nothing was pushed.");
  return document(
    "### The revision failed",
    prose(outcome.reason),
    outcome.log && codeBlock(outcome.log),
    `Nothing was pushed. To have aidev try once more, ${ASK_AGAIN}.`,
  );
}

export function declinedRevisionComment(reason: string): string {
  return document("### Not revised", prose(reason));
}
