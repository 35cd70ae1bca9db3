import { posix } from "node:path";
import { languageOf } from "../../../code/languages.js";
import { isFixturePath, isGeneratedPath, isTestPath } from "../../../code/paths.js";
import type { TreeEntry } from "../../../system/objects.js";
import type { Change } from "../../change.js";

/** How far `nearest` goes before it settles for fewer. */
const MAX_FILES_CONSIDERED = 3000;

/** Written by hand, and no part of the tests. */
export function isProductPath(file: string): boolean {
  return !isTestPath(file) && !isFixturePath(file) && !isGeneratedPath(file);
}

/** `Handler` for `src/Handler.java`. */
export function stemOf(file: string): string {
  return posix.parse(file).name;
}

/** The changed tree's files by folder, so that a rule can look around without reading the whole repository. */
export class Neighbourhood {
  private static readonly known = new WeakMap<Change, Promise<Neighbourhood>>();
  private readonly files = new Map<string, TreeEntry[]>();
  private readonly subfolders = new Map<string, string[]>();

  private constructor(readonly entries: readonly TreeEntry[]) {
    for (const entry of entries) {
      const folder = posix.dirname(entry.path);
      if (!this.files.has(folder)) this.addFolder(folder);
      this.files.get(folder)?.push(entry);
    }
  }

  /** Lists the tree on the first call, once for all rules. */
  static of(change: Change): Promise<Neighbourhood> {
    const listing =
      Neighbourhood.known.get(change) ?? change.store.list(change.tree).then((entries) => new Neighbourhood(entries));
    Neighbourhood.known.set(change, listing);
    return listing;
  }

  filesIn(folder: string): readonly TreeEntry[] {
    return this.files.get(folder) ?? [];
  }

  foldersIn(folder: string): readonly string[] {
    return this.subfolders.get(folder) ?? [];
  }

  /** Up to `limit` wanted files, by the number of steps between their folder and that of `file`. */
  nearest(file: string, limit: number, wanted: (file: string) => boolean): TreeEntry[] {
    const found: TreeEntry[] = [];
    const queue = new Set([posix.dirname(file)]);
    let seen = 0;
    for (const folder of queue) {
      if (seen > MAX_FILES_CONSIDERED) break;
      seen += this.filesIn(folder).length;
      for (const entry of this.filesIn(folder)) {
        if (wanted(entry.path) && found.push(entry) >= limit) return found;
      }
      for (const next of [posix.dirname(folder), ...this.foldersIn(folder)]) queue.add(next);
    }
    return found;
  }

  private addFolder(folder: string): void {
    this.files.set(folder, []);
    this.subfolders.set(folder, []);
    if (folder === ".") return;
    const parent = posix.dirname(folder);
    if (!this.files.has(parent)) this.addFolder(parent);
    this.subfolders.get(parent)?.push(folder);
  }
}

/** Whether code in one of the files can use code in the other. */
export function isSameLanguage(file: string, other: string): boolean {
  const [one, two] = [file, other].map((path) => languageOf(path)?.name.replace("typescript", "javascript"));
  return one !== undefined && one === two;
}
