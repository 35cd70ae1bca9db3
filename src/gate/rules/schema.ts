import type { Rule } from "../rule.js";
import { brokenSchemas } from "./schema/judge.js";

/**
 * A file is held to the schema as the change leaves it, so that the two can be updated together. Where that lets in
 * what the base's schema refused, `config-shape` warns of it.
 */
export const schemaRule: Rule = {
  name: "schema",
  level: "error",
  check: ({ change, config }) => brokenSchemas(change, config.schemas),
};
