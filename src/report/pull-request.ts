import type { Evidence, Proof } from "../domain/evidence.js";
import { describeExit, foldedRun, problemItem } from "./checks.js";
import { bullets, code, codeBlock, document, folded, oneLine, prose } from "./markdown.js";
import { describeSpend } from "./spend.js";

const MAX_LISTED = 20;
/** A longer one could crowd the evidence out of the description. It still lies beside the state. */
const MAX_TASK_LENGTH = 20_000;

export interface PullRequestFacts {
  readonly evidence: Evidence;
  /** The line that ties it to its ticket. */
  readonly ticketLine: string;
  /** The errors that the last try left, on a draft that is still red. */
  readonly errors?: string;
}

export function pullRequestBody({ evidence, ticketLine, errors }: PullRequestFacts): string {
  const { summary, proof, verdict, warnings, task, unfinished = [] } = evidence;
  const isFix = (evidence.kind ?? "fix") === "fix";
  const green = proof.kind === "red-green" && !errors ? proof.green : undefined;
  const checks = evidence.checks.filter(({ command }) => command !== green?.command);
  const unverified = [...evidence.unverified, ...(evidence.sandboxed ? [] : ["The checks ran without a sandbox."])];
  return document(
    ticketLine,
    `**${isFix ? "Cause" : "Why"}:** ${prose(oneLine(summary.cause))}`,
    `**${isFix ? "Fix" : "Change"}:** ${prose(oneLine(summary.fix))}`,
    unfinished.length > 0 && document("### Partial result", "Not done:", listed(unfinished.map(prose))),
    errors
      ? document("### Still red", "This draft needs a human's fix.", codeBlock(errors))
      : proofSection(proof, isFix ? "fix" : "change"),
    checks.length > 0 && "### Checks",
    ...checks.map((check) => foldedRun(check.name, check)),
    verdict &&
      document(
        `### Independent review: ${verdict.approved ? "approved" : "rejected"}`,
        prose(verdict.summary),
        bullets(verdict.items.map(({ item, met, note }) => `${met ? "✓" : "✗"} ${item} ${prose(note)}`)),
      ),
    warnings.length > 0 && document("### Warnings", listed(warnings.map(problemItem))),
    unverified.length > 0 && document("### Unverified", listed(unverified.map(prose))),
    task && task.length <= MAX_TASK_LENGTH && folded("The design and the task", task),
    "### Record",
    bullets([
      `Cost: ${describeSpend(evidence.cost)}`,
      `Tested tree: ${code(evidence.tree)}`,
      ...(verdict ? [`Evaluator: ${code(verdict.model)}, from an empty context`] : []),
    ]),
    folded(
      "Who changed what",
      listed(evidence.files.map(({ path, authors }) => `${code(path)}: ${authors.map(code).join(", ")}`)),
    ),
    "aidev never merges. Merging closes the ticket; closing this PR dismisses it.",
  );
}

function proofSection(proof: Proof, noun: string): string {
  if (proof.kind === "docs-only") return document("### No test", "Only documentation changes, so there is no test.");
  if (proof.kind === "unproven") {
    return document(
      "### Not proven",
      "No test shows that this change works, so it is a draft.",
      codeBlock(proof.reason),
    );
  }
  const { red, green } = proof;
  return document(
    "### Proof",
    `aidev ran ${code(red.run.command)}: ${describeExit(red.run)} without the ${noun}, twice, and ${describeExit(green)} with it. From red to green:`,
    listed((red.tests.length > 0 ? red.tests : red.testFiles).map(code)),
    foldedRun(`Red: without the ${noun}`, red.run),
    foldedRun(`Green: with the ${noun}`, green),
  );
}

function listed(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  return bullets([...items.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]);
}
