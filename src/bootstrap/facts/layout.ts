import type { IndexedFile } from "../../code/context/code-index.js";
import { isPeripheralPath } from "../../code/paths.js";
import { code } from "../../report/markdown.js";
import { commonFolder, groupsOf } from "./sources.js";

const MAX_FOLDERS = 8;
const MAX_SUBFOLDERS = 20;
const MAX_FILES = 8;
/** A smaller folder is only named, in its parent's line. */
const MIN_FILES = 3;
const TRANSLATIONS = /(^|\/)(locales?|translations)\//;

interface Folder {
  readonly path: string;
  readonly size: number;
  readonly entries: readonly string[];
}

/** The root's other folders, then the largest folders of source files, each with what it holds. */
export function layoutFacts(all: readonly IndexedFile[]): string[] {
  // White space parts the names.
  const files = all.filter(({ path }) => !/\s/.test(path));
  const sources = files.filter(({ kind, path }) => kind === "source" && !isPeripheralPath(path));
  const folders = (sources.length > 0 ? foldersUnder(sources) : [])
    .filter(({ size, path }, at) => at === 0 || (size >= MIN_FILES && !TRANSLATIONS.test(path)))
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_FOLDERS);
  const others = groupsOf(files, ({ path }) => /^[^./][^/]*\//.exec(path)?.[0] ?? "")
    .map(([name]) => name)
    .filter((name) => name && !sources.some(({ path }) => path.startsWith(name)));
  return [
    ...(others.length > 0 ? [`Beside the source: ${code(others.slice(0, MAX_FOLDERS).sort().join(" "))}`] : []),
    ...folders.map(({ path, entries }) => `${code(path || "./")}: ${entries.join(" ")}`),
  ];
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
