import pLimit, { type LimitFunction } from "p-limit";
import type { Log } from "../../domain/log.js";
import type { Checkout } from "../checkout.js";
import type { Worktree } from "../worktree.js";
import type { Runner } from "./backend.js";
import { keepPlainFiles } from "./files.js";
import { packedTags } from "./git-folder.js";
import { homeOf } from "./host-view.js";
import { findInstalled } from "./installed.js";
import { isolatedBackend } from "./isolated.js";
import type { CommandOptions, CommandResult, Sandbox } from "./sandbox.js";
import { COMMAND_VARIABLES, PASSED_VARIABLES } from "./toolchains.js";
import { unisolatedBackend } from "./unisolated.js";

/** A shorter value, such as `1` or `test`, is no secret, and hiding it would garble the output. */
const MIN_SECRET_LENGTH = 8;

export interface SandboxOptions {
  readonly checkout: Checkout;
  readonly settings: "none" | { readonly ports: readonly number[]; readonly env: readonly string[] };
  /** The run's own environment. */
  readonly env: NodeJS.ProcessEnv;
  readonly log: Log;
}

/** Throws an `EnvironmentError` that names the remedy when bubblewrap is wanted and does not work. */
export async function openSandbox({ checkout, settings, env, log }: SandboxOptions): Promise<Sandbox> {
  const [installed, tags] = await Promise.all([findInstalled(checkout), packedTags(checkout)]);
  const variables = { ...pick(env, (name) => PASSED_VARIABLES.test(name)), HOME: homeOf(env), ...COMMAND_VARIABLES };
  const surroundings = { checkout, installed, tags, variables };
  const isolated = settings !== "none";
  const backend = await (isolated ? isolatedBackend(surroundings, env, log) : unisolatedBackend(surroundings));
  const ports = isolated ? settings.ports : [];
  const serviceVariables = isolated ? pick(env, (name) => settings.env.includes(name)) : {};
  const secrets = Object.values(serviceVariables).filter((value) => value.length >= MIN_SECRET_LENGTH);
  const conceal = (text: string): string => secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);

  const serviceQueue = pLimit(1);
  const furnished = new WeakMap<Worktree, { runner: Promise<Runner>; queue: LimitFunction }>();

  async function runWithServices(runner: Runner, command: string, options: CommandOptions): Promise<CommandResult> {
    const start = (): Promise<CommandResult> =>
      runner(command, { ...options, env: { ...serviceVariables, ...options.env } }, ports);
    // Two suites at once would trample each other's data.
    const result = await (ports.length > 0 ? serviceQueue(start) : start());
    return { ...result, output: conceal(result.output) };
  }

  return {
    isolated,
    traits: JSON.stringify([isolated, ports, Object.keys(serviceVariables).sort()]),
    rootOf: backend.rootOf,
    conceal,
    run(worktree, command, options) {
      const place = furnished.get(worktree) ?? { runner: backend.furnish(worktree), queue: pLimit(1) };
      furnished.set(worktree, place);
      // One at a time in a worktree: a second command could swap a mount point after it was checked.
      return place.queue(async () => {
        const runner = await place.runner;
        const result = await (options.services
          ? runWithServices(runner, command, options)
          : runner(command, options, []));
        if (options.outputDir) await keepPlainFiles(options.outputDir);
        return result;
      });
    },
  };
}

function pick(env: NodeJS.ProcessEnv, wanted: (name: string) => boolean): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value !== undefined && wanted(name) ? [[name, value]] : [])),
  );
}
