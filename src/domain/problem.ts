export const RULE_NAMES = [
  "syntax",
  "api",
  "database",
  "config-wipe",
  "config-shape",
  "schema",
  "unwired",
  "redundant-override",
  "fragile-path",
  "test-tamper",
  "placeholder",
  "secret",
  "protected-path",
  "scope",
  "lesson",
] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** A remark on one line of a file. */
export interface Annotation {
  readonly rule: string;
  readonly severity: "error" | "warning";
  readonly file: string;
  /** One-based, in the changed file; 1 for a deleted file or a fault of the whole file. */
  readonly line: number;
  /** Says what is wrong and what to do about it. */
  readonly message: string;
}

export interface Problem extends Annotation {
  readonly rule: RuleName;
  /** The statements behind a `database` problem, where the change spells them out. */
  readonly sql?: string;
}

/** Something that a judge did not look at, so that silence is not taken for a pass. */
export interface Skipped {
  readonly file: string;
  readonly reason: string;
}

export interface Divergence {
  readonly file: string;
  readonly line: number;
  /** The name that the code uses. */
  readonly field: string;
  /** The contract's name, or null when it has nothing like it. */
  readonly expected: string | null;
  readonly issue: string;
  readonly suggestion: string;
}
