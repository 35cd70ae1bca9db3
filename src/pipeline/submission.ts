import * as z from "zod";
import { claimSchema } from "../project/claims.js";
import type { Job } from "./attempt.js";
import type { Groundwork } from "./groundwork.js";

const text = z.string().max(1500);

const fixSchema = z.object({
  title: z.string().min(1).max(100).describe("Of the PR, imperative"),
  cause: text,
  fix: text,
  sql: z.string().optional(),
  order: z.string().optional().describe("The ticket's exact words, if it orders a test skipped or removed"),
  noticed: z.array(claimSchema).max(3).optional().describe("Other bugs that you saw and left alone"),
});

const fullSchema = fixSchema.extend({
  unfinished: z.array(z.string().max(500)).max(10).optional().describe("What the task asks and you could not do"),
  dispute: text.optional().describe("Which frozen test is wrong, and why"),
});
export type Submission = z.output<typeof fullSchema>;

const WHY_AND_WHAT = { cause: text.describe("Why it is needed"), fix: text.describe("What you changed") };

/** Every request pays for the schema, so an author is offered only the fields that it can need. */
export function submissionSchema(
  { kind, reproduction, revision }: Job,
  ground: Groundwork,
): z.ZodObject & z.ZodType<Submission> {
  const { unfinished, dispute } = fullSchema.shape;
  const essentials = fixSchema.pick({ title: true, cause: true, fix: true });
  return (kind === "docs" || ground.prescription ? essentials : fixSchema).extend({
    ...(kind && kind !== "fix" && WHY_AND_WHAT),
    ...((ground.plan || ground.prescription || revision) && { unfinished }),
    ...(ground.tests !== reproduction && { dispute }),
  }) as z.ZodObject as z.ZodObject & z.ZodType<Submission>;
}
