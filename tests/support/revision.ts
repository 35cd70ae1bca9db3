import { type ModelRequest, textOf } from "./model-server.js";
import { call, FIX_WITH_TEST, FIXED_LINE, promptOf, replace, submitFix } from "./script.js";

// Replies for a review of the fix in script.ts.

export const REMARK = "Do not hide NaN behind `|| 0`; test for the empty list.";
export const REVISED_LINE = "return values.length === 0 ? 0 : sum / values.length;";
export const ANSWER = "The empty list now has its own branch.";

export const remarksIn = (request: ModelRequest) => promptOf(request).match(/^Remark \d+\./gm)?.length ?? 0;

export const answering = (request: ModelRequest) =>
  submitFix({ title: "Test for the empty list", answers: Array(remarksIn(request)).fill(ANSWER) });

/** Fixes the ticket, and then makes `edits` for any review. */
export const engineerWho =
  (edits = replace(FIXED_LINE, REVISED_LINE)) =>
  (request: ModelRequest) =>
    remarksIn(request) ? [...edits, answering(request)] : FIX_WITH_TEST;

/** Approves the fix, and judges the remarks as told. */
export const evaluatorWho =
  (remarksAreMet = true) =>
  (request: ModelRequest) => {
    const items = textOf(request.messages[0].content)
      .split("Definition of done:\n")[1]
      .match(/^\d+\. .*/gm);
    const answers = items.map((item) => ({ met: remarksAreMet || !item.includes("remark"), note: "Checked." }));
    return [call("submit", { items: answers, summary: "Reviewed." })];
  };

export const REVISES = { engineer: engineerWho(), evaluator: evaluatorWho() };
