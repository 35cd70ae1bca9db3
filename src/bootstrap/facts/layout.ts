import type { IndexedFile } from "../../code/context/code-index.js";
import { code } from "../../report/markdown.js";
import { commonFolder, groupsOf, isPeripheral } from "./sources.js";

const MAX_FOLDERS = 8;
const MAX_SUBFOLDERS = 20;
const MAX_FILES = 8;
/** A smaller folder is only named, in its parent's line. */
const MIN_FILES = 3;

interface Folder {
  readonly path: string;
  readonly size: number;
  readonly entries: readonly string[];
}

/** The largest folders of source files, each with what it holds. */
export function layoutFacts(files: readonly IndexedFile[]): string[] {
  const sources = files.filter(({ kind, path }) => kind === "source" && !isPeripheral(path) && !/\s/.test(path));
  if (sources.length === 0) return [];
  return foldersUnder(sources)
    .filter(({ size }, at) => at === 0 || size >= MIN_FILES)
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_FOLDERS)
    .map(({ path, entries }) => `${code(path || "./")}: ${entries.join(" ")}`);
}

/** A folder that holds only one other counts as that one. */
function foldersUnder(files: readonly IndexedFile[]): Folder[] {
  const path = commonFolder(files.map((file) => file.path));
  const groups = groupsOf(files, (file) => /^[^/]*\//.exec(file.path.slice(path.length))?.[0] ?? "");
  const below = groups.filter(([name]) => name).map(([, inside]) => foldersUnder(inside));
  const subfolders = below.flatMap(([first]) => first?.path.slice(path.length) ?? []);
  const own = (groups.find(([name]) => !name)?.[1] ?? [])
    .sort((a, b) => (b.bag[0] ?? 0) - (a.bag[0] ?? 0))
    .map((file) => file.path.slice(path.length));
  const shown = [...subfolders.slice(0, MAX_SUBFOLDERS).sort(), ...own.slice(0, MAX_FILES).sort()];
  const entries = [code(shown.join(" ")), ...(shown.length < subfolders.length + own.length ? ["…"] : [])];
  return [{ path, size: files.length, entries }, ...below.flat()];
}
