import * as z from "zod";
import { rolesOf, rulesHeading, type Sections, textOfSections } from "../agent/cheatsheet.js";
import { ROLE_NAMES } from "../domain/stages.js";
import { metered } from "../project/metered.js";
import { type Workshop, whyUnanswered } from "../project/workshop.js";
import { bullets, oneLine, prose } from "../report/markdown.js";
import type { Names } from "./names.js";

/** A convention of the repository. */
export interface Rule {
  /** One line of Markdown that starts with Always or Never. */
  readonly text: string;
  readonly roles: readonly string[];
}

export interface DroppedRule {
  readonly text: string;
  readonly missing: string;
}

const MAX_RULES = 15;
const MAX_RULE_CHARS = 200;

const answerSchema = z.object({
  rules: z
    .array(
      z.object({
        text: z
          .string()
          .trim()
          .max(MAX_RULE_CHARS)
          .regex(/^(Always|Never) /, "must start with Always or Never"),
        roles: z.array(z.enum(["engineer", "qa", "debugger", "evaluator", "auditor"])).min(1),
      }),
    )
    .max(MAX_RULES),
});

/** Has the bootstrapper read the repository. Undefined where it gives no answer. Throws CapReached or ProviderError. */
export async function askForRules(workshop: Workshop, facts: Sections): Promise<Rule[] | undefined> {
  const { base, log } = workshop.project;
  const role = await workshop.role("bootstrapper");
  const answer = await metered(workshop, (budget) =>
    workshop.inWorktree(base.tree, async (worktree) => {
      const bootstrapper = await workshop.converse({ role, budget, worktree, output: answerSchema, log });
      return bootstrapper.ask(`These facts are known.\n\n${textOfSections(facts)}`);
    }),
  );
  if (answer.kind === "submitted") {
    return answer.value.rules.map(({ text, roles }) => ({
      text: prose(oneLine(text)),
      roles: ROLE_NAMES.filter((name) => roles.some((role) => role === name)),
    }));
  }
  log.warn(whyUnanswered("bootstrapper", answer));
  return undefined;
}

export async function siftRules(
  rules: readonly Rule[],
  names: Names,
): Promise<{ kept: Rule[]; dropped: DroppedRule[] }> {
  const kept: Rule[] = [];
  const dropped: DroppedRule[] = [];
  for (const rule of rules) {
    // Without what `prose` added.
    const missing = await names.missingFrom(rule.text.replace(/\\(?=[\W_])|\u2060/g, ""));
    if (missing) dropped.push({ text: rule.text, missing });
    else kept.push(rule);
  }
  return { kept, dropped };
}

/** One section for each set of roles, so that no rule stands twice. */
export function sectionsOfRules(rules: readonly Rule[]): Sections {
  const groups = new Map<string, Set<string>>();
  for (const { text, roles } of rules) {
    groups.set(rulesHeading(roles), (groups.get(rulesHeading(roles)) ?? new Set<string>()).add(text));
  }
  return new Map([...groups].map(([heading, texts]) => [heading, bullets([...texts])]));
}

export function rulesIn(sections: Sections): Rule[] {
  return [...sections].flatMap(([heading, body]) => {
    const roles = rolesOf(heading);
    return roles ? [...body.matchAll(/^[-*] +(.+)/gm)].map(([, text = ""]) => ({ text, roles })) : [];
  });
}
