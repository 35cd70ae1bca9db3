import { SetupError } from "../domain/errors.js";
import type { Checkout } from "../system/checkout.js";
import type { ObjectStore } from "../system/objects.js";
import { fetchBranch, type Remote } from "../system/remote.js";

/** What the work starts from, and where the config, roles and skills are read. */
export interface Base {
  /** The branch that PRs go into, or the commit on a detached head. */
  readonly name: string;
  readonly commit: string;
  readonly tree: string;
}

/** The branch's tip on the remote, whatever the checkout holds: on a PR's event it holds the PR's code. */
export async function findBase(
  checkout: Checkout,
  objects: ObjectStore,
  remote: Remote,
  branch: string | undefined,
): Promise<Base> {
  const commit = branch
    ? await fetchBranch(objects, remote, branch)
    : await checkout.git.textIfAny(["rev-parse", "--verify", "HEAD"]);
  if (!commit) throw new SetupError(`${branch ?? "HEAD"} has no commit yet; commit the project first.`);
  return { name: branch ?? commit, commit, tree: await objects.treeOf(commit) };
}
