import type { GateConfig } from "../config/gate.js";
import type { LessonPattern } from "../domain/lesson.js";
import type { Problem, RuleName } from "../domain/problem.js";
import type { Checkout } from "../system/checkout.js";
import type { Sandbox } from "../system/sandbox/sandbox.js";
import type { Change } from "./change.js";

export interface RuleContext {
  readonly change: Change;
  readonly config: GateConfig;
  /** Where the repository's dependencies are installed. */
  readonly checkout: Checkout;
  /** Present when aidev judges its own change. Any tool that loads the changed code must then run in it. */
  readonly sandbox?: Sandbox;
  /** Globs of the files that the task may change, where it names them. */
  readonly taskFiles?: readonly string[];
  /** Where merged patterns are read: the tip of the base branch. By default, the change's base. */
  readonly settingsTree?: string;
  /** Those that wait in the state. */
  readonly unmergedPatterns?: readonly LessonPattern[];
}

export type Violation = Omit<Problem, "rule" | "severity">;

/** Reports only what the change introduced. */
export interface Rule {
  readonly name: RuleName;
  /** The default. `agents` is an error in aidev's own changes and a warning in anyone else's. */
  readonly level: "error" | "warning" | "agents";
  check(context: RuleContext): Promise<Violation[]>;
}
