import type { Role } from "../agent/roles.js";
import type { Reproduction } from "../domain/work.js";
import { testsOnlyTree } from "../proof/test-changes.js";
import { problemLines } from "../report/checks.js";
import type { Worktree } from "../system/worktree.js";
import { signature, snapshotOrFault, type Workshop } from "./workshop.js";

/** Tests that aidev saw fail. `tree` is the base with them alone. */
export type Tests = Reproduction & { readonly tree: string };

/** The tests that `role` left in its worktree, or what is wrong with them. Any other edit is dropped. */
export async function tryTests(
  workshop: Workshop,
  { role, worktree, isFeature = false }: { role: Role; worktree: Worktree; isFeature?: boolean },
): Promise<Tests | string> {
  const { objects, base } = workshop.project;
  const snapshot = await snapshotOrFault(worktree);
  if ("fault" in snapshot) return snapshot.fault;
  const { tree } = await testsOnlyTree(objects, base.tree, snapshot.tree);
  if (tree === base.tree) return "You changed no test file.";

  // The tests will be frozen, so the engineer could not mend what the gate holds against them.
  const errors = (await workshop.problemsIn(tree)).filter(
    ({ severity, rule }) => severity === "error" && !(isFeature && rule === "api"),
  );
  if (errors.length > 0) return problemLines(errors);
  const result = await (await workshop.tools()).prover.reproduce(tree, isFeature);
  if (!result.red) return result.reason;
  return { tree, change: await workshop.save(tree), red: result.run, author: signature(role) };
}
