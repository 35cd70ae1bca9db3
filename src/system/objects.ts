import { randomUUID } from "node:crypto";
import { copyFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Repository } from "./checkout.js";
import { Git } from "./git.js";
import { scratchDir } from "./scratch.js";

export interface TreeEntry {
  readonly path: string;
  /** `100644`, `100755`, `120000` for a link or `160000` for a submodule. */
  readonly mode: string;
  readonly id: string;
}

/** One side is absent where the file was added or deleted. The paths differ where it was renamed. */
export interface FileChange {
  /** The new path, or the old one of a deleted file. */
  readonly path: string;
  readonly before?: TreeEntry;
  readonly after?: TreeEntry;
}

export function isRegularFile(entry: TreeEntry): boolean {
  return entry.mode.startsWith("100");
}

/** What git needs to reach a server through a company's network; nothing else of the run's environment gets in. */
const INHERITED = /^(PATH|(https?|all|no)_proxy|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;

const IDENTITY = { name: "aidev", email: "aidev@noreply.invalid" };

/** Variables that make git ignore the machine's settings and sign as aidev. */
export const ISOLATED_GIT = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: IDENTITY.name,
  GIT_AUTHOR_EMAIL: IDENTITY.email,
  GIT_COMMITTER_NAME: IDENTITY.name,
  GIT_COMMITTER_EMAIL: IDENTITY.email,
};

/**
 * aidev's private bare repository. It borrows the checkout's objects and has no hooks, filters or user settings, so
 * nothing that a change plants can run through it.
 */
export class ObjectStore {
  private constructor(
    readonly dir: string,
    readonly git: Git,
    /** The git folder whose objects it borrows, or else its own. */
    readonly origin: string,
  ) {}

  static async empty(objectFormat: string, origin?: string): Promise<ObjectStore> {
    const dir = await scratchDir("git");
    const git = new Git(dir, {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      GIT_DIR: dir,
      ...ISOLATED_GIT,
    });
    await git.bytes(["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`]);
    return new ObjectStore(dir, git, origin ?? dir);
  }

  static async over(checkout: Repository): Promise<ObjectStore> {
    const store = await ObjectStore.empty(checkout.objectFormat, checkout.commonDir);
    await writeFile(path.join(store.dir, "objects/info/alternates"), `${path.join(checkout.commonDir, "objects")}\n`);
    // A shallow clone's history ends early, and git must know where.
    await copyFile(path.join(checkout.commonDir, "shallow"), path.join(store.dir, "shallow")).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw error;
      },
    );
    return store;
  }

  treeOf(commit: string): Promise<string> {
    return this.git.text(["rev-parse", "--verify", `${commit}^{tree}`]);
  }

  async has(id: string): Promise<boolean> {
    return (await this.git.attempt(["cat-file", "-e", id])).exitCode === 0;
  }

  /** Every file of a tree or commit, or only those at or under `paths`. */
  async list(tree: string, paths: readonly string[] = []): Promise<TreeEntry[]> {
    const rows = await this.git.fields(["ls-tree", "-r", "-z", tree, "--", ...paths], { env: LITERAL_PATHS });
    return rows.map((row) => {
      const tab = row.indexOf("\t");
      const [mode = "", , id = ""] = row.slice(0, tab).split(" ");
      return { path: row.slice(tab + 1), mode, id };
    });
  }

  /** Sizes in bytes, in the order asked. */
  async sizes(blobs: readonly string[]): Promise<number[]> {
    if (blobs.length === 0) return [];
    const output = await this.git.text(["cat-file", "--batch-check=%(objectsize)"], { input: `${blobs.join("\n")}\n` });
    return output.split("\n").map(Number);
  }

  /** Reads blobs, named by id or as `tree:path`, in one call. Undefined stands for one that does not exist. */
  async readMany(names: readonly string[]): Promise<(Buffer | undefined)[]> {
    if (names.length === 0) return [];
    const output = await this.git.bytes(["cat-file", "--batch=%(objecttype) %(objectsize)"], {
      input: `${names.join("\n")}\n`,
    });
    let offset = 0;
    return names.map(() => {
      const headerEnd = output.indexOf("\n", offset);
      const header = /^(blob|tree|commit|tag) (\d+)$/.exec(output.toString("utf8", offset, headerEnd));
      offset = headerEnd + 1;
      if (!header) return undefined;
      const content = output.subarray(offset, offset + Number(header[2]));
      offset += content.length + 1;
      return header[1] === "blob" ? content : undefined;
    });
  }

  async read(tree: string, file: string): Promise<Buffer | undefined> {
    const { exitCode, stdout } = await this.git.attempt(["cat-file", "blob", `${tree}:${file}`]);
    return exitCode === 0 ? stdout : undefined;
  }

  /** The file as UTF-8 text, without a byte-order mark. */
  async readText(tree: string, file: string): Promise<string | undefined> {
    const content = await this.read(tree, file);
    return content && new TextDecoder().decode(content);
  }

  async diff(from: string, to: string): Promise<FileChange[]> {
    const fields = await this.git.fields(["diff-tree", "-r", "-z", "--find-renames", from, to]);
    const changes: FileChange[] = [];
    for (let index = 0; index < fields.length; ) {
      const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = (fields[index++] ?? "")
        .slice(1)
        .split(" ");
      const oldPath = fields[index++] ?? "";
      const newPath = status.startsWith("R") ? (fields[index++] ?? "") : oldPath;
      changes.push({
        path: newPath,
        before: status === "A" ? undefined : { path: oldPath, mode: oldMode, id: oldId },
        after: status === "D" ? undefined : { path: newPath, mode: newMode, id: newId },
      });
    }
    return changes;
  }

  /** A unified diff for people and models to read. */
  patch(from: string, to: string, contextLines = 3): Promise<string> {
    return this.git.text(["diff-tree", "-r", "-p", "--find-renames", `-U${contextLines}`, from, to]);
  }

  /** The change as bytes that `applyPatch` turns back into the same tree, whatever the files' encoding. */
  exactPatch(from: string, to: string): Promise<Buffer> {
    return this.git.bytes(["diff-tree", "-r", "-p", "--binary", "--full-index", from, to]);
  }

  /** The patched tree, or undefined when the patch does not apply. */
  applyPatch(tree: string, patch: Uint8Array): Promise<string | undefined> {
    return this.withIndex(tree, async (env) => {
      const applied = await this.git.attempt(["apply", "--cached", "--whitespace=nowarn"], { env, input: patch });
      return applied.exitCode === 0 ? this.git.text(["write-tree"], { env }) : undefined;
    });
  }

  writeBlob(content: string | Uint8Array): Promise<string> {
    return this.git.text(["hash-object", "-w", "--stdin"], { input: content });
  }

  /** A new tree: `tree` (or nothing) without the paths in `remove`, and with the entries in `put`. */
  editTree(tree: string | undefined, put: readonly TreeEntry[], remove: readonly string[] = []): Promise<string> {
    return this.withIndex(tree, async (env) => {
      const noObject = "0".repeat((tree ?? put[0]?.id ?? "").length);
      const rows = [
        ...remove.map((file) => `0 ${noObject}\t${file}\0`),
        ...put.map((entry) => `${entry.mode} ${entry.id}\t${entry.path}\0`),
      ];
      await this.git.bytes(["update-index", "-z", "--index-info"], { env, input: rows.join("") });
      return this.git.text(["write-tree"], { env });
    });
  }

  commit(tree: string, parents: string | readonly string[] | undefined, message: string): Promise<string> {
    const flags = [parents ?? []].flat().flatMap((parent) => ["-p", parent]);
    return this.git.text(["commit-tree", tree, ...flags], { input: message });
  }

  /** Gives `work` a new index that holds `tree`. A reused index could make git enter a planted nested repository. */
  async withIndex<T>(tree: string | undefined, work: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
    const env = { GIT_INDEX_FILE: path.join(this.dir, `index-${randomUUID()}`) };
    try {
      if (tree) await this.git.bytes(["read-tree", tree], { env });
      return await work(env);
    } finally {
      await rm(env.GIT_INDEX_FILE, { force: true });
    }
  }
}

const LITERAL_PATHS = { GIT_LITERAL_PATHSPECS: "1" };
