export const STAGE_NAMES = ["plan", "test", "contract", "implement", "gate", "evaluate"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

/** Every pipeline ends with these, and a revision is these alone. */
export const REQUIRED_STAGES = ["implement", "gate", "evaluate"] as const;

/** The kinds of ticket. Each has a pipeline. */
export const KINDS = ["fix", "feature", "docs"] as const;
export type Kind = (typeof KINDS)[number];

export const ROLE_NAMES = [
  "auditor",
  "planner",
  "qa",
  "engineer",
  "writer",
  "debugger",
  "evaluator",
  "teacher",
  "bootstrapper",
] as const;
export type RoleName = (typeof ROLE_NAMES)[number];
