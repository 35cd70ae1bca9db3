import { randomUUID } from "node:crypto";
import { appendFile, link, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { SetupError } from "../domain/errors.js";
import { GitError, gitConfigEnv, reasonOf } from "./git.js";
import type { ObjectStore } from "./objects.js";
import { type ProcessResult, runProcess } from "./process.js";
import { scratchDir } from "./scratch.js";

const REMOVAL_LIMIT_MS = 5 * 60_000;

/** A throw-away folder that holds one tree. Outside the sandbox nothing in it is trusted, least of all a `.git`. */
export class Worktree {
  /** What belongs to this worktree but not in it, such as its caches. It goes when the worktree does. */
  readonly privateDir: string;
  /** The index as it was checked out. Nothing ever writes it. */
  readonly indexFile: string;
  /** Patterns of files that are no part of a change, whatever the repository ignores. */
  readonly excludeFile: string;
  private submodules?: Promise<string[]>;

  private constructor(
    readonly store: ObjectStore,
    readonly dir: string,
    /** The commit that the work starts from. */
    readonly commit: string,
    /** The tree that was checked out. */
    readonly tree: string,
  ) {
    this.privateDir = `${dir}-private`;
    this.indexFile = path.join(this.privateDir, "index");
    this.excludeFile = path.join(this.privateDir, "exclude");
  }

  /** Checks out `tree`, by default the commit's own. */
  static async create(store: ObjectStore, commit: string, tree?: string): Promise<Worktree> {
    const worktree = new Worktree(store, await scratchDir("work"), commit, tree ?? (await store.treeOf(commit)));
    await mkdir(worktree.privateDir);
    await writeFile(worktree.excludeFile, "__pycache__/\n");
    await worktree.git(["read-tree", "--reset", "-u", worktree.tree], worktree.indexFile);
    return worktree;
  }

  /** Keeps untracked paths, such as borrowed dependencies, out of every snapshot. */
  exclude(files: readonly string[]): Promise<void> {
    return appendFile(this.excludeFile, files.map((file) => `/${file.replace(/[\\*?[ ]/g, "\\$&")}\n`).join(""));
  }

  /** The id of the tree that the folder holds now, without ignored files. */
  async snapshot(): Promise<string> {
    // A new index each time: one that had learnt of a planted repository would make git run that repository's hooks.
    // A link keeps the first one's time stamp, by which git knows which files it need not read again.
    const index = path.join(this.privateDir, `index-${randomUUID()}`);
    await link(this.indexFile, index);
    try {
      this.submodules ??= this.submodulesOf(this.tree);
      const submodules = await this.submodules;
      await this.git(["add", "--all", "--", ".", ...submodules.map((file) => `:(exclude,literal)${file}`)], index);
      const tree = await this.git(["write-tree"], index);
      const nested = tree !== this.tree && (await this.submodulesOf(tree)).find((file) => !submodules.includes(file));
      if (nested) throw new GitError(`${nested} is a nested git repository; remove its .git.`);
      return tree;
    } finally {
      await rm(index, { force: true });
    }
  }

  /** The files of the checked-out tree that have been edited or deleted since. */
  async editedFiles(): Promise<string[]> {
    return (await this.git(["ls-files", "--modified", "-z"], this.indexFile)).split("\0").slice(0, -1);
  }

  /** With `rm`, which is several times quicker than Node's own on a large tree, in no memory of ours. */
  async dispose(): Promise<void> {
    const options = { cwd: this.store.dir, env: { PATH: process.env.PATH }, timeoutMs: REMOVAL_LIMIT_MS };
    const run = (tool: string, ...flags: string[]): Promise<ProcessResult> =>
      runProcess(tool, [...flags, this.dir, this.privateDir], options);
    if ((await run("rm", "-rf")).exitCode === 0) return;
    // Tests leave folders that their owner may not write.
    await run("chmod", "-R", "u+rwX");
    const removal = await run("rm", "-rf");
    if (removal.exitCode !== 0) throw new SetupError(`Cannot remove a worktree: ${reasonOf(removal)}`);
  }

  private async submodulesOf(tree: string): Promise<string[]> {
    return (await this.store.list(tree)).filter((entry) => entry.mode === "160000").map((entry) => entry.path);
  }

  private git(args: readonly string[], index: string): Promise<string> {
    const settings = gitConfigEnv([["core.excludesFile", this.excludeFile]]);
    return this.store.git.text(args, {
      cwd: this.dir,
      env: { ...settings, GIT_INDEX_FILE: index, GIT_WORK_TREE: this.dir },
    });
  }
}
