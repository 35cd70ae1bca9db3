export const STAGE_NAMES = ["implement", "gate", "evaluate"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

export const ROLE_NAMES = ["auditor", "qa", "engineer", "debugger", "evaluator", "teacher", "bootstrapper"] as const;
export type RoleName = (typeof ROLE_NAMES)[number];
