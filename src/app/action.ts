import * as core from "@actions/core";
import { CATALOG } from "../commands/catalog.js";
import type { Result } from "../commands/command.js";
import type { Log } from "../domain/log.js";
import { prose, shorten } from "../report/markdown.js";
import { toTerminal } from "../report/terminal.js";
import { inert } from "./console.js";
import { describeFailure } from "./failure.js";
import { type Input, parseOptions } from "./inputs.js";

/** A step's summary may hold 1 MiB, and a character takes up to three bytes. */
const MAX_SUMMARY_LENGTH = 300_000;

const actionLog: Log = {
  info: (line) => core.info(inert(line)),
  warn: (line) => core.warning(inert(line)),
};

export async function runAction(name: string): Promise<number> {
  const result = await execute(name).catch((error: unknown): Result => {
    const failure = describeFailure(error);
    return {
      exitCode: 2,
      error: failure,
      json: {},
      outputs: {},
      report: `## aidev could not run\n\n${prose(failure)}`,
    };
  });
  for (const { severity, file, line, rule, message } of result.annotations ?? []) {
    const annotate = severity === "error" ? core.error : core.warning;
    annotate(inert(message), { file, startLine: line, title: `aidev: ${rule}` });
  }
  for (const [output, value] of Object.entries(result.outputs)) core.setOutput(output, value);
  if (result.report) {
    actionLog.info(toTerminal(result.report));
    if (process.env.GITHUB_STEP_SUMMARY)
      await core.summary.addRaw(shorten(result.report, MAX_SUMMARY_LENGTH), true).write();
  }
  if (result.error) core.error(inert(result.error));
  return result.exitCode;
}

async function execute(name: string): Promise<Result> {
  const load = CATALOG.get(name);
  if (!load) throw new Error(`There is no action ${name}.`);
  const { command } = await load();
  const options = parseOptions(command, readInput, process.env);
  return command.run(options, { cwd: process.env.GITHUB_WORKSPACE ?? process.cwd(), env: process.env, log: actionLog });
}

function readInput(input: Input): unknown {
  const value = core.getInput(input.name);
  if (value === "") return undefined;
  if (input.secret) core.setSecret(value);
  if (input.type === "array") return core.getMultilineInput(input.name);
  return input.type === "boolean" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
}
