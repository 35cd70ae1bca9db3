import * as z from "zod";
import { defineTool, InvalidInput, jsonSchemaOf, type Tool } from "./tool.js";

export type Ending<T> = { kind: "submitted"; value: T } | { kind: "insufficient-data"; missing: string };

/** The two ways in which a role finishes. */
export function endingTools<T>(
  output: z.ZodType<T>,
  check: ((value: T) => Promise<string | undefined>) | undefined,
): Tool<Ending<T>>[] {
  // The API takes only a plain object as a tool's input, so a list or a union travels as `result`.
  const input =
    jsonSchemaOf(output).type === "object"
      ? output
      : z.object({ result: output }).transform(({ result }) => result as T);
  const submit = defineTool(
    "submit",
    "Finish with your answer. Calls run in order, so it can be the last call of the reply that makes your edits.",
    input,
    async (value): Promise<Ending<T>> => {
      const complaint = await check?.(value);
      if (complaint) throw new InvalidInput(complaint);
      return { kind: "submitted", value };
    },
  );
  const giveUp = defineTool(
    "insufficient_data",
    "Finish with INSUFFICIENT_DATA instead of guessing.",
    z.object({ missing: z.string().trim().min(1) }),
    async ({ missing }): Promise<Ending<T>> => ({ kind: "insufficient-data", missing }),
  );
  return [submit, giveUp].map((tool) => ({ ...tool, ends: true }));
}
