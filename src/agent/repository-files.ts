import { posix } from "node:path";
import type { ObjectStore } from "../system/objects.js";

export interface FoundFile {
  /** As the repository spells it. */
  readonly path: string;
  /** Where the content lies: `path`, or the target of a link. */
  readonly realPath: string;
  /** Absent where a link leads to no file of the tree. */
  readonly content?: Buffer;
}

/** Finds each file whatever the letter case of its name, and follows a link once, inside the tree. */
export async function readIgnoringCase(
  store: ObjectStore,
  tree: string,
  wanted: readonly string[],
): Promise<(FoundFile | undefined)[]> {
  const folders = new Set(wanted.map((file) => `${posix.dirname(file)}/`));
  const rows = await store.git.fields(["ls-tree", "-z", tree, "--", ...folders]);
  const entries = rows.map((row) => ({ isLink: row.startsWith("120000"), path: row.slice(row.indexOf("\t") + 1) }));
  const found = wanted.map(
    (file) =>
      entries.find(({ path }) => path === file) ??
      entries.find(({ path }) => path.toLowerCase() === file.toLowerCase()),
  );
  const blobs = await store.readMany(wanted.map((file, index) => `${tree}:${found[index]?.path ?? file}`));
  return Promise.all(
    found.map(async (entry, index) => {
      if (!entry) return undefined;
      const [{ path }, blob] = [entry, blobs[index]];
      if (!entry.isLink) return { path, realPath: path, content: blob };
      const realPath = posix.join(path, "..", String(blob));
      return { path, realPath, content: await store.read(tree, realPath) };
    }),
  );
}
