import type { GateConfig } from "../config/gate.js";
import type { Problem, RuleName, Skipped } from "../domain/problem.js";
import type { ObjectStore } from "../system/objects.js";
import { Change } from "./change.js";
import { matcherOf } from "./globs.js";
import type { Rule, RuleContext } from "./rule.js";
import { RULES } from "./rules.js";

export interface GateRequest extends Omit<RuleContext, "change"> {
  readonly store: ObjectStore;
  readonly baseTree: string;
  readonly tree: string;
  /** The rules that exist to limit agents only warn anyone else. */
  readonly author: "aidev" | "anyone";
  /** By default, all rules. */
  readonly only?: readonly RuleName[];
}

export interface Judgement {
  /** Errors first, then by place. */
  readonly problems: readonly Problem[];
  readonly skipped: readonly Skipped[];
  readonly changedFiles: number;
}

/** Applies every rule that is not off. A rule that throws fails the gate: it has not passed. */
export async function judgeChange({
  store,
  baseTree,
  tree,
  author,
  only,
  ...context
}: GateRequest): Promise<Judgement> {
  const change = await Change.between(store, baseTree, tree);
  const rules = RULES.filter(({ name }) => only?.includes(name) ?? true);
  const results = await Promise.allSettled(rules.map((rule) => applyRule(rule, { ...context, change }, author)));
  await change.dispose();
  const problems = results.flatMap((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
  return { problems: problems.sort(byUrgencyAndPlace), skipped: change.skipped, changedFiles: change.files.length };
}

async function applyRule(rule: Rule, context: RuleContext, author: GateRequest["author"]): Promise<Problem[]> {
  const { level = defaultLevel(rule, author), except } = settingOf(rule, context.config);
  if (level === "off") return [];
  const isExcepted = await matcherOf(except);
  const found = await rule.check(context);
  // One line may hold the same fault twice.
  return [...new Map(found.map((one) => [`${one.file}:${one.line}:${one.message}`, one])).values()]
    .filter((violation) => !isExcepted(violation.file))
    .map((violation) => ({ rule: rule.name, severity: level, ...violation }));
}

function settingOf(rule: Rule, config: GateConfig): { level?: Problem["severity"] | "off"; except: readonly string[] } {
  const setting = config.rules[rule.name];
  return typeof setting === "object" ? setting : { level: setting, except: [] };
}

function defaultLevel({ level }: Rule, author: GateRequest["author"]): Problem["severity"] {
  if (level !== "agents") return level;
  return author === "aidev" ? "error" : "warning";
}

function byUrgencyAndPlace(a: Problem, b: Problem): number {
  const compare = (left: string, right: string): number => Number(left > right) - Number(left < right);
  return compare(a.severity, b.severity) || compare(a.file, b.file) || a.line - b.line;
}
