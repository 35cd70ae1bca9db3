import * as z from "zod";
import type { Checkout } from "../../system/checkout.js";
import type { Git } from "../../system/git.js";
import { ObjectStore } from "../../system/objects.js";

/** Enough to recognise a branch's change after the branch is deleted and its commits are pruned. */
export const footprintSchema = z.object({
  fork: z.string(),
  head: z.string(),
  /** The author, date and subject of each commit, which a rebase or cherry-pick keeps even through a conflict. */
  stamps: z.array(z.string()),
  /** Of the whole change, as a squash would have it. */
  patchId: z.string().optional(),
});
export type Footprint = z.output<typeof footprintSchema>;

async function stampsOf(git: Git, range: string): Promise<string[]> {
  return git.fields(["log", "-z", "--no-merges", "--no-show-signature", "--format=%at %ae %s", range, "--"]);
}

/** `input` has a commit a line, followed by its parent where that is not its own. */
async function patchIdsOf(git: Git, input: string): Promise<string[]> {
  // No context lines: the base may have changed right beside the fix.
  const patches = await git.bytes(["diff-tree", "--stdin", "-r", "-p", "-U0", "--full-index"], { input });
  return (await git.text(["patch-id", "--stable"], { input: patches })).match(/^\w+/gm) ?? [];
}

/** What `head` adds to `base`. Undefined when they share no history. */
export async function footprintOf(git: Git, base: string, head: string): Promise<Footprint | undefined> {
  const fork = await git.textIfAny(["merge-base", "--end-of-options", base, head]);
  if (!fork) return undefined;
  const [stamps, [patchId]] = await Promise.all([
    stampsOf(git, `${fork}..${head}`),
    patchIdsOf(git, `${head} ${fork}\n`),
  ]);
  return { fork, head, stamps, patchId };
}

/** Whether the change reached the commit `target`, by whatever means. */
export async function isMerged(checkout: Checkout, change: Footprint, target: string): Promise<boolean> {
  const { git } = checkout;
  const range = `${change.fork}..${target}`;
  const commits = await git.textIfAny(["rev-list", "--no-merges", range, "--"]);
  if (!commits || !change.patchId) return false;
  const stamps = new Set(await stampsOf(git, range));
  if (change.stamps.every((stamp) => stamps.has(stamp))) return true;
  if ((await patchIdsOf(git, `${commits}\n`)).includes(change.patchId)) return true;
  // Squashed together with other work, so that a merge would now add nothing. The trial writes objects: not the user's.
  const store = await ObjectStore.over(checkout);
  const merged = await store.git.textIfAny(["merge-tree", "--write-tree", target, change.head]);
  return merged === (await store.treeOf(target));
}
