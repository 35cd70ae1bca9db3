import type * as z from "zod";
import type { Log } from "../domain/log.js";
import type { Annotation } from "../domain/problem.js";

/** What a command may know of the process that runs it. */
export interface Invocation {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly log: Log;
}

export interface Result<Output extends string = string> {
  /** 0: done or passed. 1: a check failed. 2: could not run to the end. */
  readonly exitCode: 0 | 1 | 2;
  /** With exit code 2: the cause and the remedy, in one line. */
  readonly error?: string;
  readonly json: object;
  /** Markdown, for the job summary and the terminal. */
  readonly report: string;
  /** Step outputs. What is not a string is written as JSON. */
  readonly outputs: Readonly<Record<Output, unknown>>;
  readonly annotations?: readonly Annotation[];
}

/** Given to an option through zod's `meta`. */
export interface OptionMeta {
  readonly description: string;
  /** The variable that gives its value when it is not set. */
  readonly env?: string;
  /** Never a flag, since command lines are public; masked in a workflow's log. */
  readonly secret?: boolean;
  /** Taken from the CLI's bare arguments, in the order of declaration. */
  readonly positional?: boolean;
  /** The expression that is its default in `action.yml`. */
  readonly actionDefault?: string;
}

/** The one declaration from which the CLI, its help, `action.yml` and the reference page derive. */
export interface Command<Options extends z.ZodObject = z.ZodObject, Output extends string = string> {
  readonly summary: string;
  readonly options: Options;
  /** Present on a command that is also an action: the description of each output. */
  readonly outputs?: Readonly<Record<Output, string>>;
  run(options: z.output<Options>, invocation: Invocation): Promise<Result<NoInfer<Output>>>;
}

export function defineCommand<Options extends z.ZodObject, Output extends string = never>(
  command: Command<Options, Output>,
): Command<Options, Output> {
  return command;
}
