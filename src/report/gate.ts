import type { CheckRun } from "../domain/evidence.js";
import type { Problem, Skipped } from "../domain/problem.js";
import { describeExit, foldedRun, problemItem } from "./checks.js";
import { bullets, code, document, plural, prose } from "./markdown.js";

export interface ChecksReport {
  readonly passed: boolean;
  readonly checks: readonly (CheckRun & { readonly passed: boolean })[];
  readonly unverified: readonly string[];
}

export interface GateFacts extends ChecksReport {
  readonly base: string;
  readonly changedFiles: number;
  readonly problems: readonly Problem[];
  readonly skipped: readonly Skipped[];
  readonly ranChecks: boolean;
}

export function gateReport(facts: GateFacts): string {
  const { problems, checks, unverified, skipped } = facts;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const noChecks = facts.ranChecks
    ? "No checks are configured or were detected."
    : "The repository's checks were not run.";
  return document(
    `## Validation gate: ${facts.passed ? "passed" : "failed"}`,
    `${plural(facts.changedFiles, "changed file")} since ${code(facts.base.slice(0, 12))}: ${plural(errors, "error")}, ${plural(problems.length - errors, "warning")}.`,
    bullets(problems.map(problemItem)),
    checks.length === 0
      ? noChecks
      : bullets(
          checks.map(
            (check) => `${check.passed ? "✓" : "✗"} ${check.name}: ${code(check.command)}, ${describeExit(check)}`,
          ),
        ),
    ...checks.filter((check) => !check.passed).map((check) => foldedRun(check.name, check)),
    unverified.length > 0 && document("### Unverified", bullets(unverified.map(prose))),
    skippedSection(skipped),
  );
}

export function skippedSection(skipped: readonly Skipped[]): string | false {
  return (
    skipped.length > 0 &&
    document("### Skipped", bullets(skipped.map(({ file, reason }) => `${code(file)}: ${reason}`)))
  );
}
