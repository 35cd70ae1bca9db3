import type { Change, SourceFile } from "../../change.js";
import { unmatched } from "../../difference.js";

/** A type checker's report that something does not exist, or that a call does not fit its signature. */
export interface Diagnostic {
  readonly kind: "member" | "export" | "name" | "module" | "arguments";
  readonly file: string;
  /** One-based, as is the column. */
  readonly line: number;
  readonly column: number;
  /** What is missing. Empty where the checker only counts arguments. */
  readonly name: string;
  /** The types or modules that lack it: several for a union. */
  readonly owners: readonly string[];
  readonly message: string;
}

/** One language's type checker, set up for one change. */
export interface Checker {
  diagnose(tree: string): Promise<Diagnostic[]>;
  /** Drops the imports of modules that are real but out of sight: declared and not installed, or made by a build. */
  withoutKnownModules(diagnostics: readonly Diagnostic[]): Promise<Diagnostic[]>;
  /** Drops those about working code that the checker cannot follow. */
  withoutBlindSpots(diagnostics: readonly Diagnostic[], all: BothSides): Promise<Diagnostic[]>;
}

/** All that the checker said of the base and of the changed tree. */
export interface BothSides {
  readonly before: readonly Diagnostic[];
  readonly after: readonly Diagnostic[];
}

/** One at a time, since `isExcused` may start git. */
export async function without(
  diagnostics: readonly Diagnostic[],
  isExcused: (found: Diagnostic) => Promise<boolean>,
): Promise<Diagnostic[]> {
  const kept: Diagnostic[] = [];
  for (const found of diagnostics) if (!(await isExcused(found))) kept.push(found);
  return kept;
}

/** Names the changed files that a checker cannot take. */
export function skipNames(change: Change, isUnusable: (file: string) => boolean): void {
  for (const { path: file, newSource } of change.files) {
    if (newSource && isUnusable(file)) change.skipped.push({ file, reason: "the type checker cannot take this name" });
  }
}

interface Placed {
  readonly diagnostic: Diagnostic;
  /** The file's name after the change. */
  readonly file: string;
  /** Tells the line from others, wherever it has moved. */
  readonly line: string;
}

/** From the strictest likeness to the loosest: the same line, that line in another file, an edit of it. */
const LIKENESSES: readonly ((placed: Placed) => readonly string[])[] = [
  ({ diagnostic, file, line }) => [file, line, diagnostic.message],
  ({ diagnostic, line }) => [line, diagnostic.kind, diagnostic.name],
  ({ diagnostic, file }) => [file, diagnostic.kind, diagnostic.name || diagnostic.message],
];

/** The diagnostics of `after` that have no partner on the base. Each one there excuses one here. */
export function newDiagnostics(
  change: Change,
  after: readonly Diagnostic[],
  before: readonly Diagnostic[],
): Diagnostic[] {
  const renames = new Map(change.files.map((file) => [file.before?.path, file.path]));
  const place = (diagnostics: readonly Diagnostic[], sources: (SourceFile | undefined)[]): Placed[] => {
    const lines = new Map(sources.map((source) => [source?.path, source?.text.split("\n")]));
    return diagnostics.map((diagnostic) => ({
      diagnostic,
      file: diagnostic.file,
      line: lines.get(diagnostic.file)?.[diagnostic.line - 1]?.trim() ?? `${diagnostic.file}:${diagnostic.line}`,
    }));
  };
  const newSources = change.files.map((file) => file.newSource);
  const oldSources = change.files.map((file) => file.oldSource);
  let fresh = place(after, newSources);
  let old = place(before, oldSources).map((placed) => ({ ...placed, file: renames.get(placed.file) ?? placed.file }));
  for (const likeness of LIKENESSES) {
    const keyOf = (placed: Placed): string => likeness(placed).join("\0");
    [fresh, old] = [unmatched(fresh, old, keyOf), unmatched(old, fresh, keyOf)];
  }
  return fresh.map((placed) => placed.diagnostic);
}
