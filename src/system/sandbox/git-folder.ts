import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Checkout } from "../checkout.js";
import type { Worktree } from "../worktree.js";

/** git follows alternates no deeper. */
const MAX_ALTERNATE_DEPTH = 5;

function readIfAny(file: string): Promise<string> {
  return readFile(file, "utf8").catch(() => "");
}

/** An object folder and all that it borrows from. */
export async function objectFolders(dir: string, depth = 0): Promise<string[]> {
  const alternates = depth < MAX_ALTERNATE_DEPTH ? await readIfAny(path.join(dir, "info", "alternates")) : "";
  const lines = alternates.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
  const borrowed = await Promise.all(lines.map((line) => objectFolders(path.resolve(dir, line), depth + 1)));
  return [dir, ...borrowed.flat()];
}

/** The checkout's tags in the form of `packed-refs`, for builds that ask `git describe` for their version. */
export async function packedTags(checkout: Checkout): Promise<string> {
  return (await checkout.git.bytes(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"])).toString();
}

/**
 * A git folder for the worktree's commands: history and tags, but none of the checkout's settings, remotes or hooks.
 * They may write it, so aidev itself never uses it.
 */
export async function createGitFolder(
  worktree: Worktree,
  { objectFormat }: Checkout,
  tags: string,
  alternates: readonly string[],
): Promise<string> {
  const dir = path.join(worktree.privateDir, "git");
  const format =
    objectFormat === "sha1" ? "" : `\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = ${objectFormat}\n`;
  const shallow = await readIfAny(path.join(worktree.store.dir, "shallow"));
  const files = {
    HEAD: "ref: refs/heads/main\n",
    config: `[core]\n\tbare = false\n${format}[user]\n\tname = aidev\n\temail = aidev@localhost\n`,
    "refs/heads/main": `${worktree.commit}\n`,
    "packed-refs": tags,
    "objects/info/alternates": `${alternates.join("\n")}\n`,
    "info/exclude": await readFile(worktree.excludeFile, "utf8"),
    ...(shallow ? { shallow } : {}),
  };
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(dir, name)), { recursive: true });
    await writeFile(path.join(dir, name), content);
  }
  await copyFile(worktree.indexFile, path.join(dir, "index"));
  return dir;
}
