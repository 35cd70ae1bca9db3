import { posix } from "node:path";
import { SetupError } from "../domain/errors.js";
import type { ObjectStore } from "../system/objects.js";

const LINK_MODE = "120000";
const MAX_LINKS = 8;

export interface FoundFile {
  /** As the repository spells it. */
  readonly path: string;
  /** Where the content lies: `path`, or the target of a link. */
  readonly realPath: string;
  /** Absent where a link leads to no file of the tree. */
  readonly content?: Buffer;
}

/** Finds each file whatever the letter case of its name, and follows links inside the tree. */
export async function readIgnoringCase(
  store: ObjectStore,
  tree: string,
  wanted: readonly string[],
): Promise<(FoundFile | undefined)[]> {
  const folders = new Set(wanted.map((file) => `${posix.dirname(file)}/`));
  const rows = await store.git.fields(["ls-tree", "-z", tree, "--", ...folders]);
  const entries = rows.map((row) => ({ isLink: row.startsWith(LINK_MODE), path: row.slice(row.indexOf("\t") + 1) }));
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
      return { path, ...(await follow(store, tree, path, String(blob))) };
    }),
  );
}

async function follow(
  store: ObjectStore,
  tree: string,
  link: string,
  target: string,
  links = 1,
): Promise<Omit<FoundFile, "path">> {
  const realPath = posix.join(link, "..", target);
  const content = await store.read(tree, realPath);
  if (!content || (await store.list(tree, [realPath]))[0]?.mode !== LINK_MODE) return { realPath, content };
  return links < MAX_LINKS ? follow(store, tree, realPath, String(content), links + 1) : { realPath };
}

/** Writing a file below a link, a submodule or another file would delete that. */
export async function requireFolderFor(store: ObjectStore, tree: string, file: string): Promise<void> {
  const folder = posix.dirname(file);
  if ((await store.list(tree, [folder])).some(({ path }) => path === folder)) {
    throw new SetupError(`${folder} is not a plain folder, so ${file} cannot be written; make it one.`);
  }
}

/** `text` as it is to be inserted into `content`. */
export function inLineEndingsOf(content: Buffer, text: string): Buffer {
  return Buffer.from(content.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}
