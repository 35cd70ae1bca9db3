import * as z from "zod";
import { KINDS } from "../domain/stages.js";
import type { OptionMeta } from "./command.js";

export function option<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
  more: Omit<OptionMeta, "description"> = {},
): Schema {
  return schema.meta({ description, ...more });
}

export const text = z.string().trim().min(1).optional();
export const flag = z.boolean().default(false);

// biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
const WORKFLOW_TOKEN = "${{ github.token }}";

export const configOption = option(text, "A config file to use in place of the base branch's `.aidev/config.yml`.");

export const kindOption = option(
  z.enum(KINDS).optional(),
  "What a new ticket asks for, and so its pipeline. By default, `fix`.",
);

export const tokenOption = option(text, "The token for GitHub's API and for aidev's own git calls.", {
  env: "GITHUB_TOKEN",
  secret: true,
  actionDefault: WORKFLOW_TOKEN,
});

export const projectOptions = z.object({
  config: configOption,
  "dry-run": option(flag, "Show what would be filed, opened or written, and record only the spend."),
  "github-token": tokenOption,
  "workflow-token": option(text, "Leave unset. It tells aidev whether `github-token` is the workflow's own.", {
    secret: true,
    actionDefault: WORKFLOW_TOKEN,
  }),
});

export const modelOptions = projectOptions.extend({
  "anthropic-api-key": option(text, "The key for the model.", { env: "ANTHROPIC_API_KEY", secret: true }),
  "anthropic-base-url": option(z.url().optional(), "The base URL of a gateway or a local server, without `/v1`.", {
    env: "ANTHROPIC_BASE_URL",
  }),
  sandbox: option(z.enum(["none"]).optional(), "`none` runs the model's code without a sandbox, as on macOS."),
});

export type ProjectOptions = z.output<typeof projectOptions>;
export type ModelOptions = z.output<typeof modelOptions>;
