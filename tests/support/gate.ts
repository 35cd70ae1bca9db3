import { Change } from "../../src/gate/change.js";
import type { Rule } from "../../src/gate/rule.js";
import { configWith, createRepository, type Files } from "./repository.js";

/** What one rule says of `changes` written over a real repository that holds `base`. */
export async function violations(rule: Rule, base: Files, changes: Files, { gate = {}, ...context } = {}) {
  const repo = await createRepository(base);
  const change = await Change.between(repo.store, repo.tree, await repo.treeWith(changes));
  try {
    return await rule.check({ change, config: configWith({ gate }).gate, checkout: repo.checkout, ...context });
  } finally {
    await change.dispose();
  }
}
