import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { closest } from "fastest-levenshtein";
import { CATALOG } from "../commands/catalog.js";
import type { Command } from "../commands/command.js";
import { messageOf, SetupError } from "../domain/errors.js";
import { toTerminal } from "../report/terminal.js";
import { assetPath } from "../system/assets.js";
import { consoleLog, inert } from "./console.js";
import { describeFailure } from "./failure.js";
import { commandHelp, generalHelp } from "./help.js";
import { type Input, inputsOf, parseOptions } from "./inputs.js";

export async function runCli(argv: readonly string[]): Promise<number> {
  // A reader that has had enough, such as `head`, is no failure of ours.
  process.stdout.on("error", () => {});
  try {
    return await dispatch(argv);
  } catch (error) {
    const failure = describeFailure(error);
    consoleLog.info(`aidev: ${failure}`);
    if (argv.includes("--json")) printJson({ error: failure });
    return 2;
  }
}

async function dispatch([name, ...args]: readonly string[]): Promise<number> {
  if (name === "help" && args[0] && CATALOG.has(args[0])) return dispatch([args[0], "--help"]);
  if (name === undefined || name === "help" || name === "--help" || name === "-h") return print(await generalHelp());
  if (name === "--version") return print(`${JSON.parse(await readFile(assetPath("package.json"), "utf8")).version}\n`);
  if (name.startsWith("-")) throw new SetupError(`Put the command before ${name}; "aidev --help" lists the commands.`);
  const load = CATALOG.get(name);
  if (!load)
    throw new SetupError(`There is no command "${name}"; the nearest is "${closest(name, [...CATALOG.keys()])}".`);

  const { command } = await load();
  const { values, positionals } = parseArguments(name, command, args);
  if (values.help) return print(commandHelp(name, command));
  const take = (input: Input): unknown => {
    if (!input.positional) return values[input.name];
    return input.type === "array" ? positionals.splice(0) : positionals.shift();
  };
  const options = parseOptions(command, take, process.env);
  if (positionals.length > 0)
    throw new SetupError(`Unexpected argument "${positionals[0]}"; see "aidev ${name} --help".`);

  const result = await command.run(options, { cwd: process.cwd(), env: process.env, log: consoleLog });
  if (values.json) printJson({ ...result.json, error: result.error });
  else if (result.report) print(`${inert(toTerminal(result.report))}\n`);
  if (result.error) consoleLog.info(`aidev: ${result.error}`);
  return result.exitCode;
}

function parseArguments(
  name: string,
  command: Command,
  args: string[],
): { values: Record<string, unknown>; positionals: string[] } {
  const flags = inputsOf(command)
    .filter((input) => !input.secret && !input.positional)
    .map((input) => [input.name, { type: input.type === "boolean" ? "boolean" : "string" }]);
  try {
    const options = { ...Object.fromEntries(flags), json: { type: "boolean" }, help: { type: "boolean", short: "h" } };
    const { tokens, ...parsed } = parseArgs({ args, options, allowPositionals: true, tokens: true });
    const valued = tokens.flatMap((token) => (token.kind === "option" && token.value !== undefined ? token.name : []));
    const repeated = valued.find((flag, index) => valued.indexOf(flag) !== index);
    if (repeated) throw new Error(`Give --${repeated} only once`);
    return parsed;
  } catch (error) {
    throw new SetupError(`${messageOf(error).split(/\.\s/)[0]}; see "aidev ${name} --help".`);
  }
}

function print(text: string): 0 {
  process.stdout.write(text);
  return 0;
}

function printJson(value: object): void {
  // The same value to a JSON reader, and no command to a workflow runner.
  print(`${JSON.stringify(value, null, 2).replaceAll("##[", "##\\u005b")}\n`);
}
