import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { configSchema } from "../../src/config/schema.js";
import { openCheckout } from "../../src/system/checkout.js";
import { ObjectStore } from "../../src/system/objects.js";
import { scratchDir } from "../../src/system/scratch.js";

/** Contents by path; null deletes. */
export type Files = Record<string, string | Uint8Array | null>;

export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

export function git(cwd: string, ...args: string[]) {
  return execFileSync("git", args, { cwd, env: gitEnv, encoding: "utf8", stdio: "pipe" }).trim();
}

export function writeFiles(root: string, files: Files) {
  for (const [file, content] of Object.entries(files)) {
    const target = path.join(root, file);
    mkdirSync(path.dirname(target), { recursive: true });
    if (content === null) rmSync(target);
    else writeFileSync(target, content);
  }
}

export function commitFiles(root: string, files: Files, message = "change") {
  writeFiles(root, files);
  git(root, "add", "-A");
  git(root, "commit", "-q", "--allow-empty", "-m", message);
  return git(root, "rev-parse", "HEAD");
}

/** A real repository with one commit on `main`. */
export async function createRepository(files: Files) {
  const root = await scratchDir("repo");
  git(root, "init", "-q", "-b", "main");
  const commit = commitFiles(root, files, "base");
  const checkout = await openCheckout(root, gitEnv);
  const store = await ObjectStore.over(checkout);
  const tree = await store.treeOf(commit);
  return {
    root,
    commit,
    tree,
    checkout,
    store,
    /** The id of `from` with these files written over it. The working tree is left alone. */
    async treeWith(changes: Files, from = tree) {
      const entries = Object.entries(changes);
      const put = [];
      for (const [file, content] of entries) {
        if (content !== null) put.push({ path: file, mode: "100644", id: await store.writeBlob(content) });
      }
      const removed = entries.filter(([, content]) => content === null).map(([file]) => file);
      return store.editTree(from, put, removed);
    },
  };
}

export function configWith(settings = {}) {
  return configSchema.parse(settings);
}

export const silentLog = { info() {}, warn() {} };
