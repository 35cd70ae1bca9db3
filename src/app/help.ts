import { loadAllCommands } from "../commands/catalog.js";
import type { Command } from "../commands/command.js";
import { type Input, inputsOf } from "./inputs.js";

/** How the CLI takes an input; undefined for one that only an action has. */
export function cliForm(input: Input): string | undefined {
  if (input.secret) return input.env && `$${input.env}`;
  const value = input.choices?.join("|") ?? input.name.toUpperCase().replace(/.*-/, "");
  if (!input.positional) return input.type === "boolean" ? `--${input.name}` : `--${input.name} ${value}`;
  const argument = input.type === "array" ? `${value}...` : value;
  return input.required ? argument : `[${argument}]`;
}

export function usage(name: string, command: Command): string {
  const positionals = inputsOf(command).filter((input) => input.positional);
  return ["aidev", name, "[options]", ...positionals.map(cliForm)].join(" ");
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function commandHelp(name: string, command: Command): string {
  const rows = inputsOf(command).flatMap((input): [string, string][] => {
    const form = cliForm(input);
    const fallback = input.env && !input.secret ? ` Default: $${input.env}.` : "";
    return form ? [[form, input.description + fallback]] : [];
  });
  rows.push(["--json", "Print the result as one JSON value."]);
  return `Usage: ${usage(name, command)}\n\n${command.summary}\n\n${columns(rows)}\n`;
}

export async function generalHelp(): Promise<string> {
  const rows = (await loadAllCommands()).map(([name, command]): [string, string] => [name, command.summary]);
  return `Usage: aidev COMMAND [options]\n\n${columns(rows)}\n\nRun "aidev COMMAND --help" for its options.\n`;
}
