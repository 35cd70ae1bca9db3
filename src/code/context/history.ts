import type { ObjectStore } from "../../system/objects.js";
import type { BagCache } from "./bag-cache.js";
import { identifiersIn, termOf } from "./identifiers.js";
import { type Bag, bagOf } from "./terms.js";

export interface StoredCommit {
  readonly message: Bag;
  /** The term of each path that it changed. */
  readonly paths: Uint32Array;
}

const MAX_COMMITS = 3000;
/** A commit that changes more is a sweep, and says nothing of what belongs together. */
const MAX_FILES_A_COMMIT = 30;
const MAX_MESSAGE_CHARS = 1000;
const TIME_LIMIT_MS = 20_000;

/** `commit` and its latest ancestors, as far as the clone has them. */
export async function readHistory(
  store: ObjectStore,
  commit: string,
  opening: Promise<BagCache>,
): Promise<StoredCommit[]> {
  // With one parent: neither a merge, nor the edge of a shallow clone, which would seem to add every file.
  const listed = await store.git.textIfAny(
    ["rev-list", "--min-parents=1", "--max-parents=1", `--max-count=${MAX_COMMITS}`, commit, "--"],
    { timeoutMs: TIME_LIMIT_MS },
  );
  const ids = listed ? listed.split("\n") : [];
  const cache = await opening;
  const unread = ids.filter((id) => !cache.get(id));
  if (unread.length > 0) await indexCommits(store, unread, cache);
  return ids.flatMap((id) => {
    const packed = cache.get(id);
    const count = packed?.[0];
    return count ? [{ paths: packed.subarray(1, 1 + count), message: packed.subarray(1 + count) }] : [];
  });
}

/** Keeps each commit as the number of its paths, the paths, and the message's bag. */
async function indexCommits(store: ObjectStore, ids: readonly string[], cache: BagCache): Promise<void> {
  const log = await store.git.textIfAny(
    ["log", "--stdin", "--no-walk=unsorted", "--no-renames", "--name-only", "-z", "--format=%x00%x00%H %B"],
    { input: `${ids.join("\n")}\n`, timeoutMs: TIME_LIMIT_MS },
  );
  for (const entry of log?.split(/\0{2,}/).slice(1) ?? []) {
    const [header = "", ...names] = entry.split("\0").filter(Boolean);
    const space = header.indexOf(" ");
    const paths = names.length > MAX_FILES_A_COMMIT ? [] : names.map((name) => termOf(name.replace(/^\n/, "")));
    const message = bagOf(identifiersIn(header.slice(space, space + MAX_MESSAGE_CHARS)), []);
    cache.set(header.slice(0, space), Uint32Array.of(paths.length, ...paths, ...message));
  }
}
