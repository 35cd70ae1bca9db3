import { SetupError } from "../domain/errors.js";
import { type ProcessResult, runProcess } from "./process.js";

const TIME_LIMIT_MS = 10 * 60_000;

export class GitError extends SetupError {}

export interface GitOptions {
  readonly input?: string | Uint8Array;
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly timeoutMs?: number;
}

/** Runs git in one repository, with one environment. */
export class Git {
  constructor(
    private readonly cwd: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** Leaves the exit code to the caller. */
  attempt(args: readonly string[], options: GitOptions = {}): Promise<ProcessResult> {
    return runProcess("git", args, {
      cwd: options.cwd ?? this.cwd,
      env: { ...this.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env },
      input: options.input,
      timeoutMs: options.timeoutMs ?? TIME_LIMIT_MS,
    }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ENOENT"
        ? new SetupError("git could not be started; install it and put it on PATH.")
        : error;
    });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const result = await this.attempt(args, options);
    if (result.exitCode !== 0) throw new GitError(`git ${args[0]} failed: ${reasonOf(result)}`);
    return result.stdout;
  }

  /** The output without its last line ending. */
  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, "");
  }

  /** The output, or undefined when git says no. */
  async textIfAny(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
    const { exitCode, stdout } = await this.attempt(args, options);
    return exitCode === 0 ? stdout.toString().replace(/\n$/, "") : undefined;
  }

  /** The NUL-terminated fields that `-z` gives. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split("\0").slice(0, -1);
  }
}

export function reasonOf({ stderr, timedOut }: ProcessResult): string {
  return timedOut ? "it timed out" : stderr.toString().trim().replace(/\s+/g, " ");
}

/** Settings for one call, passed in the environment because command lines are public. */
export function gitConfigEnv(settings: readonly (readonly [string, string])[]): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(settings.length) };
  settings.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  });
  return env;
}
