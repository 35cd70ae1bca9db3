import type { Checkout } from "../checkout.js";
import type { Worktree } from "../worktree.js";
import type { Installed } from "./installed.js";
import type { CommandOptions, CommandResult } from "./sandbox.js";

/** What a backend is told of the run. */
export interface Surroundings {
  readonly checkout: Checkout;
  readonly installed: Installed;
  readonly tags: string;
  /** The few variables that every command gets. */
  readonly variables: Readonly<Record<string, string>>;
}

export type Runner = (command: string, options: CommandOptions, ports: readonly number[]) => Promise<CommandResult>;

/** What differs between running with bubblewrap and without. */
export interface Backend {
  rootOf(worktree: Worktree): string;
  /** Called once for a worktree, before its first command. */
  furnish(worktree: Worktree): Promise<Runner>;
}
