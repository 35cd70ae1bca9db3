import { type Language, languageOf } from "../code/languages.js";
import { parse, type SyntaxNode, type SyntaxTree } from "../code/parser.js";
import { type Span, spansInText, spansInTree } from "../code/spans.js";
import type { Skipped } from "../domain/problem.js";
import { type FileChange, isRegularFile, type ObjectStore, type TreeEntry } from "../system/objects.js";

/** Rules judge a larger file by its path alone. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** One version of a text file, parsed at most once however many rules ask. */
export class SourceFile {
  readonly language: Language | undefined;
  /** The same file after the change, whose tree spares most of the parsing. */
  successor: SourceFile | undefined;
  private tree: Promise<SyntaxTree> | undefined;
  private found: Promise<Span[]> | undefined;
  private lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.language = languageOf(path);
  }

  /** Undefined when the file is in no language that aidev parses. */
  async syntax(): Promise<SyntaxNode | undefined> {
    if (!this.language) return undefined;
    return (await this.parsed(this.language)).rootNode;
  }

  private parsed(language: Language): Promise<SyntaxTree> {
    const { successor, text } = this;
    this.tree ??=
      successor?.language === language
        ? successor.parsed(language).then((tree) => parse(language, text, { text: successor.text, tree }))
        : parse(language, text);
    return this.tree;
  }

  /** The strings and comments, in order. */
  spans(): Promise<Span[]> {
    this.found ??= this.syntax().then((root) =>
      root && this.language ? spansInTree(this.language, root) : spansInText(this.path, this.text),
    );
    return this.found;
  }

  /** The one-based line that holds the character at `index`. */
  lineAt(index: number): number {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= index) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  async dispose(): Promise<void> {
    (await this.tree)?.delete();
  }
}

export interface ChangedFile extends FileChange {
  /** Absent where that side does not exist, or is not text of a size that rules read. */
  readonly oldSource?: SourceFile;
  readonly newSource?: SourceFile;
}

/** The difference between two trees, as rules see it. */
export class Change {
  readonly files: ChangedFile[] = [];
  readonly skipped: Skipped[] = [];
  private readonly sources = new Map<string, SourceFile>();

  private constructor(
    readonly store: ObjectStore,
    readonly baseTree: string,
    readonly tree: string,
  ) {}

  static async between(store: ObjectStore, baseTree: string, tree: string): Promise<Change> {
    const change = new Change(store, baseTree, tree);
    const files = await store.diff(baseTree, tree);
    await change.read(files.flatMap(({ before, after }) => [before, after].filter((entry) => entry !== undefined)));
    for (const file of files) {
      const [oldSource, newSource] = [file.before, file.after].map(
        (entry) => entry && change.sources.get(keyOf(entry)),
      );
      if (oldSource && oldSource !== newSource) oldSource.successor = newSource;
      change.files.push({ ...file, oldSource, newSource });
      if (file.after && !newSource) change.skipped.push({ file: file.path, reason: whyUnread(file.after) });
    }
    return change;
  }

  /** The text files among `entries`, of either tree, read in one go. */
  async read(entries: readonly TreeEntry[]): Promise<SourceFile[]> {
    const unread = entries.filter((entry) => isRegularFile(entry) && !this.sources.has(keyOf(entry)));
    const sizes = await this.store.sizes(unread.map((entry) => entry.id));
    const small = unread.filter((_, index) => (sizes[index] ?? 0) <= MAX_FILE_BYTES);
    const blobs = await this.store.readMany(small.map((entry) => entry.id));
    small.forEach((entry, index) => {
      const blob = blobs[index];
      if (!blob || blob.includes(0) || this.sources.has(keyOf(entry))) return;
      this.sources.set(keyOf(entry), new SourceFile(entry.path, new TextDecoder().decode(blob)));
    });
    return entries.flatMap((entry) => this.sources.get(keyOf(entry)) ?? []);
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.sources.values()].map((source) => source.dispose()));
  }
}

function keyOf(entry: TreeEntry): string {
  return `${entry.id} ${entry.path}`;
}

function whyUnread(entry: TreeEntry): string {
  if (isRegularFile(entry)) return `binary, or over ${MAX_FILE_BYTES / 1024 / 1024} MiB: judged by its path alone`;
  return entry.mode === "120000" ? "a link: judged by its path alone" : "a submodule: judged by its path alone";
}
