import { cp } from "node:fs/promises";
import path from "node:path";
import type { Checkout } from "./checkout.js";
import type { ObjectStore } from "./objects.js";

/**
 * The tree that `git add --all` would make of the user's working tree. A copy of their index spares hashing unchanged
 * files, and the new objects go to `store`, so the checkout is left as it was.
 */
export function snapshotCheckout(checkout: Checkout, store: ObjectStore): Promise<string> {
  return store.withIndex(undefined, async (index) => {
    // The index's own time tells git which entries are too recent to trust.
    await cp(checkout.indexFile, index.GIT_INDEX_FILE ?? "", { preserveTimestamps: true }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw error;
      },
    );
    const env = { ...index, GIT_OBJECT_DIRECTORY: path.join(store.dir, "objects") };
    const settings = ["core.splitIndex=false", "core.compression=0", "core.safecrlf=false"].flatMap((it) => ["-c", it]);
    await checkout.git.bytes([...settings, "add", "--all"], { env });
    return checkout.git.text([...settings, "write-tree"], { env });
  });
}

/** Tracked and untracked files, without the ignored ones. `paths` are relative to `cwd`; the results, to the root. */
export async function listWorkingFiles(checkout: Checkout, cwd: string, paths: readonly string[]): Promise<string[]> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--deduplicate", "--full-name"];
  return checkout.git.fields([...args, "--", ...paths], { cwd, env: { GIT_LITERAL_PATHSPECS: "1" } });
}
