import * as z from "zod";
import { REQUIRED_STAGES, ROLE_NAMES, STAGE_NAMES } from "../domain/stages.js";
import { gateSchema } from "./gate.js";

const command = z.string().trim().min(1);
const count = z.int().min(0);
const globs = z.array(z.string().trim().min(1)).default([]);

const checksSchema = z.strictObject({
  prepare: command.optional().describe("The build, if tests need one. Runs before each side of the proof."),
  lint: command.optional().describe("The linter."),
  types: command.optional().describe("The type checker."),
  test: command.optional().describe("The whole test suite."),
  "test-files": command
    .regex(/\{files\}/, "must contain {files}")
    .optional()
    .describe("Runs the test files put in place of `{files}`."),
});

const sandboxSchema = z.strictObject({
  ports: z
    .array(z.int().min(1).max(65535))
    .default([])
    .describe("Loopback ports that the configured checks may reach."),
  env: z.array(z.string()).default([]).describe("Variables that the configured checks may read."),
});

function capSchema(usd: number, tokens: number, scope: string) {
  return z
    .strictObject({
      usd: z.number().min(0).default(usd).describe(`Dollars for ${scope}.`),
      tokens: count.default(tokens).describe(`Tokens for ${scope}, cached ones included.`),
    })
    .prefault({});
}

const capsSchema = z.strictObject({
  ticket: capSchema(2, 1_000_000, "one ticket, over all its attempts"),
  run: capSchema(10, 5_000_000, "one run, with all its jobs"),
  day: capSchema(20, 10_000_000, "one UTC day"),
  "new-tickets": count.default(5).describe("Tickets that one run may file. Further findings wait for the next."),
  attempts: z.int().min(1).default(3).describe("Attempts at one ticket before it goes to a human."),
  revisions: count.default(5).describe("Revisions of one PR, failed ones included."),
  "open-prs": count.default(10).describe("No ticket is started while this many of aidev's PRs are open."),
});

const contextWindow = z.int().min(4096).optional();
const idleTimeout = z.int().min(1).max(86_400).optional();

const roleSchema = z.strictObject({
  model: z.string().min(1).optional(),
  effort: z.enum(["low", "medium", "high", "xhigh", "max"]).optional(),
  "base-url": z
    .string()
    .regex(/^https?:\/\//, "must be an http or https address")
    .optional(),
  "context-window": contextWindow,
  "idle-timeout-seconds": idleTimeout,
});

const priceSchema = z.strictObject({
  input: z.number().min(0),
  output: z.number().min(0),
  "cache-read": z.number().min(0).optional(),
});

const auditSchema = z.strictObject({
  include: globs.describe("Folders or globs to audit. Empty means all source files."),
  exclude: globs.describe("Folders or globs to leave out."),
  "max-files": z.int().min(1).default(40).describe("Files that one run reads, riskiest first."),
  advisories: z
    .boolean()
    .default(false)
    .describe("In a public repository, audit for security bugs too and file them as draft advisories."),
});

const pipelineSchema = z
  .array(z.enum(STAGE_NAMES))
  .refine(
    (stages) => stages.slice(-REQUIRED_STAGES.length).join() === REQUIRED_STAGES.join(),
    "must run implement, gate and evaluate, last and in that order",
  )
  .refine(
    (stages) => stages.join() === STAGE_NAMES.filter((name) => stages.includes(name)).join(),
    `must name each stage once, in the order ${STAGE_NAMES.join(", ")}`,
  );

function kindSchema(labels: string[], what: string) {
  return z.array(z.string().min(1)).min(1).default(labels).describe(`The labels and issue types that mark ${what}.`);
}

export const configSchema = z.strictObject({
  paused: z.boolean().default(false).describe("Stops all of aidev's work on tickets."),
  checks: checksSchema.optional().describe("The repository's commands. Detected when absent."),
  "timeout-minutes": z.number().positive().max(360).default(30).describe("The time limit of each check."),
  sandbox: z
    .union([z.literal("none"), sandboxSchema])
    .prefault({})
    .describe("What the checks may reach inside the sandbox, or `none` to run without one."),
  caps: capsSchema.prefault({}),
  workers: z
    .int()
    .min(1)
    .max(32)
    .optional()
    .describe("Tickets worked on at once. By default 4, or 1 with a model on this machine."),
  "on-failure": z
    .enum(["revert", "draft-pr"])
    .optional()
    .describe(
      "What becomes of a change that stays red. By default a feature opens as a draft, and the rest is dropped.",
    ),
  pipelines: z
    .strictObject({
      fix: pipelineSchema.default([...REQUIRED_STAGES]).describe("The stages of a fix."),
      feature: pipelineSchema.default([...STAGE_NAMES]).describe("The stages of a feature."),
      docs: pipelineSchema.default([...REQUIRED_STAGES]).describe("The stages of a change to the documentation."),
    })
    .prefault({}),
  kinds: z
    .strictObject({
      fix: kindSchema(["bug"], "a fix, which a ticket with none of these is too"),
      feature: kindSchema(["feature", "enhancement", "story"], "a feature"),
      docs: kindSchema(["documentation", "docs"], "a change to the documentation"),
    })
    .prefault({}),
  prescriptive: z
    .boolean()
    .default(false)
    .describe("The planner spells out every edit, for an engineer on a small model."),
  model: z.string().min(1).optional().describe("The model of every role, in place of the one in its role file."),
  "context-window": contextWindow.describe("The tokens that every role's model can hold. By default 200,000."),
  "idle-timeout-seconds": idleTimeout.describe("How long a model may send nothing. By default 300."),
  roles: z
    .partialRecord(z.enum(ROLE_NAMES), roleSchema)
    .default({})
    .describe("`model`, `effort`, `base-url`, `context-window` and `idle-timeout-seconds` for single roles."),
  prices: z
    .record(z.string(), priceSchema)
    .default({})
    .describe("Dollars for a million tokens (`input`, `output`, `cache-read`) by model id, over the built-in table."),
  label: z.string().min(1).max(50).default("aidev").describe("The label that hands a ticket to aidev."),
  "trusted-bots": z.array(z.string()).default([]).describe("Bots whose labels and comments count, as `name[bot]`."),
  reviewer: z
    .string()
    .min(1)
    .default("copilot")
    .describe("Who is asked to review each PR: `copilot`, a login or `none`."),
  audit: auditSchema.prefault({}),
  gate: gateSchema.prefault({}),
});

export type Config = z.output<typeof configSchema>;
export type Checks = z.output<typeof checksSchema>;
export type Caps = Config["caps"];
