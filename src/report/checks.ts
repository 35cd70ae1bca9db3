import type { CheckRun } from "../domain/evidence.js";
import type { Annotation } from "../domain/problem.js";
import { code, codeBlock, folded, prose } from "./markdown.js";

export function describeExit({ exitCode }: CheckRun): string {
  return exitCode === null ? "killed" : `exit ${exitCode}`;
}

export function foldedRun(title: string, run: CheckRun): string {
  return folded(`${title} (${describeExit(run)})`, codeBlock(`$ ${run.command}\n${run.output}`));
}

/** Markdown, for people. */
export function problemItem({ file, line, rule, severity, message }: Annotation): string {
  return `${code(`${file}:${line}`)} ${severity} **${rule}**: ${prose(message)}`;
}

/** Plain text, for models and logs. */
export function problemLines(problems: readonly Annotation[]): string {
  return problems.map(({ file, line, rule, message }) => `${file}:${line}: [${rule}] ${message}`).join("\n");
}
