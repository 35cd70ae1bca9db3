import * as z from "zod";
import type { Command, OptionMeta } from "../commands/command.js";
import { SetupError } from "../domain/errors.js";

/** An option, as the CLI, an action and the docs all need to know it. */
export interface Input extends OptionMeta {
  readonly name: string;
  readonly type: "string" | "boolean" | "array";
  readonly required: boolean;
  readonly choices?: readonly string[];
  readonly default?: unknown;
}

export function inputsOf(command: Command): Input[] {
  const { properties = {}, required = [] } = z.toJSONSchema(command.options, { io: "input" });
  return Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema & OptionMeta>).map(
    ([name, schema]) => ({
      ...schema,
      name,
      type: schema.type === "boolean" || schema.type === "array" ? schema.type : "string",
      required: required.includes(name),
      choices: schema.enum?.map(String),
    }),
  );
}

/** Checks the given values, after filling those that are unset or empty from the environment. */
export function parseOptions(
  command: Command,
  given: (input: Input) => unknown,
  env: NodeJS.ProcessEnv,
): Record<string, unknown> {
  const inputs = inputsOf(command);
  const values = inputs.map((input) => [input.name, given(input) ?? ((input.env && env[input.env]) || undefined)]);
  const result = command.options.safeParse(Object.fromEntries(values));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const input = inputs.find(({ name }) => name === issue?.path[0]);
  throw new SetupError(`${input?.name}: ${issue?.message}. ${input?.description}`);
}
