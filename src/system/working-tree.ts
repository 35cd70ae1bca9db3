import { cp } from "node:fs/promises";
import path from "node:path";
import type { Skipped } from "../domain/problem.js";
import type { Checkout } from "./checkout.js";
import { GitError, reasonOf } from "./git.js";
import type { ObjectStore } from "./objects.js";

/** git cannot record a repository inside the working tree before its first commit. */
const UNBORN_REPOSITORY = /^error: '(.+)' does not have a commit checked out$/gm;

export interface Snapshot {
  readonly tree: string;
  readonly skipped: readonly Skipped[];
}

/**
 * The tree that `git add --all` would make of the user's working tree. A copy of their index spares hashing unchanged
 * files, and the new objects go to `store`, so the checkout is left as it was.
 */
export function snapshotCheckout(checkout: Checkout, store: ObjectStore): Promise<Snapshot> {
  return store.withIndex(undefined, async (index) => {
    // The index's own time tells git which entries are too recent to trust.
    await cp(checkout.indexFile, index.GIT_INDEX_FILE ?? "", { preserveTimestamps: true }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw error;
      },
    );
    const env = { ...index, GIT_OBJECT_DIRECTORY: path.join(store.dir, "objects") };
    const settings = ["core.splitIndex=false", "core.compression=0", "core.safecrlf=false"].flatMap((it) => ["-c", it]);
    const added = await checkout.git.attempt([...settings, "add", "--all", "--ignore-errors"], { env });
    const complaints = added.stderr.toString();
    const skipped = Array.from(complaints.matchAll(UNBORN_REPOSITORY), ([, file = ""]) => ({
      file,
      reason: "a git repository without a commit",
    }));
    const explained = skipped.length > 0 && !/^(error|fatal):/m.test(withoutUnborn(complaints, skipped));
    if (added.exitCode !== 0 && !explained)
      throw new GitError(`git cannot read the working tree; mend or ignore the file it names (${reasonOf(added)}).`);
    return { tree: await checkout.git.text([...settings, "write-tree"], { env }), skipped };
  });
}

function withoutUnborn(complaints: string, unborn: readonly Skipped[]): string {
  const rest = complaints.replace(UNBORN_REPOSITORY, "");
  return unborn.reduce((text, { file }) => text.replace(`error: unable to index file '${file}'`, ""), rest);
}

/** Tracked and untracked files, without the ignored ones. `paths` are relative to `cwd`; the results, to the root. */
export async function listWorkingFiles(checkout: Checkout, cwd: string, paths: readonly string[]): Promise<string[]> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--deduplicate", "--full-name"];
  return checkout.git.fields([...args, "--", ...paths], { cwd, env: { GIT_LITERAL_PATHSPECS: "1" } });
}
