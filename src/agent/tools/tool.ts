import type Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";

export const TOOL_NAMES = ["search", "read", "edit", "write", "run"] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

/** A call went wrong in a way that the model can mend. The message is its result. */
export class ToolFailure extends Error {}

export class InvalidInput extends ToolFailure {}

export interface Tool<Result = string> {
  readonly definition: Anthropic.Tool;
  /** Whether a successful call ends the work. */
  readonly ends?: boolean;
  call(input: unknown): Promise<Result>;
}

export function defineTool<Input, Result>(
  name: string,
  description: string,
  schema: z.ZodType<Input>,
  run: (input: Input) => Promise<Result>,
): Tool<Result> {
  return {
    definition: { name, description, input_schema: { ...jsonSchemaOf(schema), type: "object" } },
    async call(input) {
      const parsed = await schema.safeParseAsync(input);
      if (!parsed.success) throw new InvalidInput(z.prettifyError(parsed.error));
      return run(parsed.data);
    },
  };
}

/** Without the parts that tell a model nothing. */
export function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return rest;
}
