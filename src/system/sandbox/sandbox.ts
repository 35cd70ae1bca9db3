import type { ProcessEnd } from "../process.js";
import type { Worktree } from "../worktree.js";

export interface CommandOptions {
  readonly timeoutMs: number;
  /** Added to the sandbox's own few variables. */
  readonly env?: Readonly<Record<string, string>>;
  /** True for the repository's configured checks alone: they get the config's `sandbox.ports` and `sandbox.env`. */
  readonly services?: boolean;
  /** A scratch folder that the command may write, as for a test report. It has the same path inside. */
  readonly outputDir?: string;
  /** Folders of aidev's own tools that the command may read. They have the same paths inside. */
  readonly toolDirs?: readonly string[];
}

export interface CommandResult extends ProcessEnd {
  /** stdout and stderr as they interleaved. A flood loses its middle, and says so. */
  readonly output: string;
}

/** The only way to run code that a model has touched. */
export interface Sandbox {
  /** False when the user chose `none`. */
  readonly isolated: boolean;
  /** The settings under which commands run, as text. Results from other settings say nothing about these. */
  readonly traits: string;
  /** The path at which commands see the worktree. */
  rootOf(worktree: Worktree): string;
  /** Hides the values of `sandbox.env`, as is already done in a command's output. For text from its reports. */
  conceal(text: string): string;
  /** Runs a shell command at the worktree's root, with the checkout's installed dependencies. */
  run(worktree: Worktree, command: string, options: CommandOptions): Promise<CommandResult>;
}
