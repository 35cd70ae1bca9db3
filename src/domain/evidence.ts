import type { Problem } from "./problem.js";
import type { Spend } from "./spend.js";
import type { Kind } from "./stages.js";

/** A command that aidev itself ran. */
export interface CheckRun {
  /** The check's key in the config: `prepare`, `lint`, `types`, `test` or `test-files`. */
  readonly name: string;
  readonly command: string;
  /** Null when it was killed, as at its time limit. */
  readonly exitCode: number | null;
  /** Its real output, cut around the failures when long. */
  readonly output: string;
}

/** Tests that aidev saw fail twice on code without the fix. */
export interface RedRun {
  readonly testFiles: readonly string[];
  /** Empty when the runner gives no result for each test. */
  readonly tests: readonly string[];
  readonly run: CheckRun;
}

export type Proof =
  /** `red.tests` fail without the change and pass with it. */
  | { readonly kind: "red-green"; readonly red: RedRun; readonly green: CheckRun }
  /** Only docs changed, so there is no test. */
  | { readonly kind: "docs-only" }
  /** The checks pass, yet nothing shows that the change works: at most a draft. */
  | { readonly kind: "unproven"; readonly reason: string };

export interface Verdict {
  readonly approved: boolean;
  readonly summary: string;
  /** One answer for each item of the definition of done. */
  readonly items: readonly { readonly item: string; readonly met: boolean; readonly note: string }[];
}

/** What aidev observed about one tree. Models contribute only `summary` and `verdict`. */
export interface Evidence {
  readonly tree: string;
  /** By default, a fix. */
  readonly kind?: Kind;
  /** Markdown: the design and the task that the change was made to. */
  readonly task?: string;
  readonly summary: {
    readonly title: string;
    readonly cause: string;
    readonly fix: string;
    /** In a revision, one for each remark. */
    readonly answers?: readonly string[];
  };
  readonly files: readonly { readonly path: string; readonly authors: readonly string[] }[];
  readonly proof: Proof;
  readonly checks: readonly CheckRun[];
  readonly warnings: readonly Problem[];
  readonly unverified: readonly string[];
  /** What the task asks and the change does not do, by its author's word or the evaluator's. */
  readonly unfinished?: readonly string[];
  readonly sandboxed: boolean;
  readonly verdict?: Verdict & { readonly model: string };
  readonly cost: Spend;
}
