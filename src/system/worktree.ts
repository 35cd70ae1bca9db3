import { rm } from "node:fs/promises";
import { GitError } from "./git.js";
import type { ObjectStore } from "./objects.js";
import { scratchDir } from "./scratch.js";

/** A throw-away folder that holds one tree. Outside the sandbox nothing in it is trusted, least of all a `.git`. */
export class Worktree {
  private constructor(
    readonly store: ObjectStore,
    readonly dir: string,
    /** The commit that the work starts from. */
    readonly commit: string,
    /** The tree that was checked out. */
    readonly tree: string,
  ) {}

  /** Checks out `tree`, by default the commit's own. */
  static async create(store: ObjectStore, commit: string, tree?: string): Promise<Worktree> {
    const worktree = new Worktree(store, await scratchDir("work"), commit, tree ?? (await store.treeOf(commit)));
    await store.withIndex(worktree.tree, (env) => worktree.git(["checkout-index", "--all"], env));
    return worktree;
  }

  /** The id of the tree that the folder holds now, without ignored files. */
  async snapshot(): Promise<string> {
    const submodules = await this.submodules(this.tree);
    const tree = await this.store.withIndex(this.tree, async (env) => {
      await this.git(["add", "--all", "--", ".", ...submodules.map((file) => `:(exclude,literal)${file}`)], env);
      return this.git(["write-tree"], env);
    });
    const nested = (await this.submodules(tree)).find((file) => !submodules.includes(file));
    if (nested) throw new GitError(`${nested} is a nested git repository; remove its .git.`);
    return tree;
  }

  dispose(): Promise<void> {
    return rm(this.dir, { recursive: true, force: true });
  }

  private async submodules(tree: string): Promise<string[]> {
    return (await this.store.list(tree)).filter((entry) => entry.mode === "160000").map((entry) => entry.path);
  }

  private git(args: readonly string[], env: NodeJS.ProcessEnv): Promise<string> {
    return this.store.git.text(args, { cwd: this.dir, env: { ...env, GIT_WORK_TREE: this.dir } });
  }
}
