import * as z from "zod";
import { RULE_NAMES } from "../domain/problem.js";

const level = z.enum(["error", "warning", "off"]);
const globs = z.array(z.string().min(1)).default([]);

export const gateSchema = z.strictObject({
  rules: z
    .partialRecord(z.enum(RULE_NAMES), z.union([level, z.strictObject({ level: level.optional(), except: globs })]))
    .default({})
    .describe("For each rule: `error`, `warning` or `off`, or `{level, except: [globs]}`."),
  "protected-paths": globs.describe("Globs protected besides `.github/workflows/` and `.aidev/`."),
  "database-paths": globs.describe("Globs that count as database changes besides those that aidev recognises."),
  schemas: z
    .record(z.string(), z.string())
    .default({})
    .describe("For each glob of JSON or YAML files, the path of the JSON Schema that they must meet."),
  "max-changed-lines": z.int().min(1).default(400).describe("The size limit of a minimal fix, tests not counted."),
});

export type GateConfig = z.output<typeof gateSchema>;
