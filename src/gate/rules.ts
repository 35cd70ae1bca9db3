import type { Rule } from "./rule.js";
import { apiRule } from "./rules/api.js";
import { configShapeRule } from "./rules/config-shape.js";
import { configWipeRule } from "./rules/config-wipe.js";
import { databaseRule } from "./rules/database.js";
import { fragilePathRule } from "./rules/fragile-path.js";
import { lessonRule } from "./rules/lesson.js";
import { placeholderRule } from "./rules/placeholder.js";
import { protectedPathRule } from "./rules/protected-path.js";
import { redundantOverrideRule } from "./rules/redundant-override.js";
import { schemaRule } from "./rules/schema.js";
import { scopeRule } from "./rules/scope.js";
import { secretRule } from "./rules/secret.js";
import { syntaxRule } from "./rules/syntax.js";
import { testTamperRule } from "./rules/test-tamper.js";
import { unwiredRule } from "./rules/unwired.js";

export const RULES: readonly Rule[] = [
  syntaxRule,
  secretRule,
  protectedPathRule,
  databaseRule,
  testTamperRule,
  placeholderRule,
  scopeRule,
  configWipeRule,
  configShapeRule,
  schemaRule,
  unwiredRule,
  redundantOverrideRule,
  fragilePathRule,
  lessonRule,
  apiRule,
];
