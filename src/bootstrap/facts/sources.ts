import type { CodeIndex, IndexedFile, Source } from "../../code/context/code-index.js";
import type { FileKind } from "../../code/context/kinds.js";
import { isPeripheralPath } from "../../code/paths.js";

const MAX_FILES_READ = 4000;
/** The first row of an import. */
export const IMPORT = /^\s*(import\b|from \S+ import\b|use |using |#include|(const|let|var) .*\brequire\(|require\b)/;

/** The product's files of one kind; of a huge repository, those nearest to the root. */
export function chooseFiles(index: CodeIndex, kind: FileKind): IndexedFile[] {
  const depthOf = ({ path }: IndexedFile): number => path.split("/").length;
  return index.files
    .filter((file) => file.kind === kind && !isPeripheralPath(file.path))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, MAX_FILES_READ);
}

export function readSome(index: CodeIndex, kind: FileKind): Promise<Source[]> {
  return index.read(chooseFiles(index, kind));
}

/** Largest group first. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

/** The deepest folder that holds all the paths, with its last slash; empty for the root. */
export function commonFolder(paths: readonly string[]): string {
  const [first = ""] = paths;
  const folders = [...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1));
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? "";
}
