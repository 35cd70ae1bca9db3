import { setImmediate as yieldToOthers } from "node:timers/promises";
import { isRegularFile, type ObjectStore } from "../../system/objects.js";
import { readForeignMarks } from "./attributes.js";
import { BagCache } from "./bag-cache.js";
import { readHistory } from "./history.js";
import { declared, identifiersIn, termOf } from "./identifiers.js";
import { type FileKind, kindOf, linesOf, moduleOf } from "./kinds.js";
import { type CodeSymbol, declarationsIn, symbolsIn } from "./symbols.js";
import { type Bag, bagOf, postingsOf } from "./terms.js";

export interface PastCommit {
  readonly message: Bag;
  /** The positions of the files that it changed. */
  readonly changed: readonly number[];
}

export interface IndexedFile {
  /** In `CodeIndex.files`. */
  readonly position: number;
  readonly path: string;
  readonly id: string;
  readonly kind: FileKind;
  readonly module: readonly string[];
  readonly bag: Bag;
}

/** A file that has been read. */
export interface Source {
  readonly file: IndexedFile;
  readonly lines: readonly string[];
  readonly symbols: readonly CodeSymbol[];
}

const MAX_FILE_BYTES = 1024 * 1024;
const BATCH_BYTES = 4 * 1024 * 1024;
/** Remembers that a blob stays out. */
const NO_BAG: Bag = new Uint32Array();

/** The terms of a tree's files, and of the commits that led to it. */
export class CodeIndex {
  private readonly sources = new Map<IndexedFile, Source>();

  private constructor(
    private readonly store: ObjectStore,
    readonly files: readonly IndexedFile[],
    /** Newest first. */
    readonly history: readonly PastCommit[],
  ) {}

  /** Of the history, only `commit` and its ancestors are read, which need not wait for a `tree` in the making. */
  static async open(
    store: ObjectStore,
    tree: string | Promise<string>,
    commit: string | undefined,
  ): Promise<CodeIndex> {
    const opening = BagCache.open(store.origin);
    const [files, commits] = await Promise.all([
      Promise.resolve(tree).then((made) => readFiles(store, made, opening)),
      commit ? readHistory(store, commit, opening) : [],
    ]);
    await (await opening).save();
    const positions = new Map(files.map(({ path, position }) => [termOf(path), position]));
    const history = commits.map(({ message, paths }) => ({
      message,
      changed: [...paths].flatMap((path) => positions.get(path) ?? []),
    }));
    return new CodeIndex(store, files, history);
  }

  commitsOf({ position }: IndexedFile): PastCommit[] {
    return this.history.filter(({ changed }) => changed.includes(position));
  }

  async read(files: readonly IndexedFile[]): Promise<Source[]> {
    const unread = files.filter((file) => !this.sources.has(file));
    const contents = await this.store.readMany(unread.map(({ id }) => id));
    unread.forEach((file, at) => {
      const content = contents[at];
      const lines = (content && linesOf(content)) ?? [];
      const isCode = file.kind === "source" || file.kind === "test";
      this.sources.set(file, { file, lines, symbols: isCode ? symbolsIn(lines) : [] });
    });
    return files.flatMap((file) => this.sources.get(file) ?? []);
  }

  /** For each term, the files that hold it. */
  holders(terms: readonly number[]): IndexedFile[][] {
    const postings = postingsOf(
      this.files.map(({ bag }) => bag),
      terms,
    );
    return terms.map((term) => [...(postings.get(term)?.keys() ?? [])].flatMap((at) => this.files[at] ?? []));
  }
}

async function readFiles(store: ObjectStore, tree: string, opening: Promise<BagCache>): Promise<IndexedFile[]> {
  const regular = (await store.list(tree)).filter(isRegularFile);
  const isForeign = await readForeignMarks(store, regular);
  const entries = regular.flatMap((entry) => {
    const kind = !isForeign(entry.path) && kindOf(entry.path);
    return kind ? [{ path: entry.path, id: entry.id, kind }] : [];
  });
  const cache = await opening;
  await indexBlobs(store, [...new Set(entries.map(({ id }) => id).filter((id) => !cache.get(id)))], cache);
  const files: IndexedFile[] = [];
  for (const { path, id, kind } of entries) {
    const bag = cache.get(id);
    if (bag?.length) files.push({ position: files.length, path, id, kind, module: moduleOf(path), bag });
  }
  return files;
}

async function indexBlobs(store: ObjectStore, ids: readonly string[], cache: BagCache): Promise<void> {
  const sizes = await store.sizes(ids);
  const batches: string[][] = [];
  let bytes = BATCH_BYTES;
  ids.forEach((id, at) => {
    const size = sizes[at] ?? Number.NaN;
    if (size > MAX_FILE_BYTES) cache.set(id, NO_BAG);
    // A blob that a partial clone lacks has no size. It may come later, so nothing is remembered of it.
    if (!(size <= MAX_FILE_BYTES)) return;
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(id);
    bytes += size;
  });
  const count = async (batch: readonly string[], contents: readonly (Buffer | undefined)[]): Promise<void> => {
    for (const [at, content] of contents.entries()) {
      if (content) cache.set(batch[at] ?? "", bagOfBlob(content));
      await yieldToOthers();
    }
  };
  // git unpacks the next batch while this one is counted.
  let contents = await store.readMany(batches[0] ?? []);
  for (const [number, batch] of batches.entries()) {
    [contents] = await Promise.all([store.readMany(batches[number + 1] ?? []), count(batch, contents)]);
  }
}

function bagOfBlob(content: Buffer): Bag {
  const lines = linesOf(content);
  if (!lines) return NO_BAG;
  const names = identifiersIn(
    declarationsIn(lines)
      .map(({ name }) => name)
      .join(" "),
  );
  return bagOf(identifiersIn(lines.join("\n")), names.flatMap(({ key, words }) => [key, ...words]).map(declared));
}
