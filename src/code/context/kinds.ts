import { languageOf } from "../languages.js";
import { isDocsPath, isFixturePath, isGeneratedPath, isLockFile, isTestPath } from "../paths.js";

export type FileKind = "source" | "test" | "config" | "docs" | "other";

const MORE_SOURCE =
  /\.(c|h|cc|cpp|cxx|hpp|mm?|kts?|scala|groovy|swift|dart|fs|zig|exs?|erl|pl|pm|r|jl|cr|nim|lua|hs|ml|elm|clj|vue|svelte|astro|pyx|sh)$/i;
const CONFIG =
  /\.(ya?ml|toml|json[c5]?|ini|cfg|conf|properties|xml|gradle|tf|env\.\w+)$|(^|\/)(Dockerfile|Makefile|Gemfile|go\.mod)$/i;
const NOT_WRITTEN =
  /\.(png|jpe?g|gif|webp|ico|bmp|tiff?|svg|eps|ps|pdf|[ot]tf|woff2?|eot|afm|mp[34]|wav|zip|gz|tgz|bz2|xz|jar|class|pyc|so|dll|exe|wasm|bin|dat|db|mo|pot?|csv|tsv|map|snap|ipynb|min\.css)$/i;
const GENERATED_MARK =
  /^\W+(@generated\b|.*\bgenerated\b[^\n]*(\n\W*)?\b(do not|don't) (edit|modify)|(do not|don't) (edit|modify)\b.*\bgenerated\b)/im;
const MINIFIED_LINE_CHARS = 500;
/** Files that stand for their folder. */
const FOLDER_MODULE = /^(__init__|index|mod|lib|main)$/;

/** Undefined for a file that stays out of the index. */
export function kindOf(file: string): FileKind | undefined {
  if (NOT_WRITTEN.test(file) || isGeneratedPath(file) || isLockFile(file)) return undefined;
  const isCode = languageOf(file) !== undefined || MORE_SOURCE.test(file);
  if (isTestPath(file) || isFixturePath(file)) return isCode ? "test" : "other";
  if (isCode) return "source";
  if (isDocsPath(file)) return "docs";
  return CONFIG.test(file) ? "config" : "other";
}

/** Undefined for content that is binary, minified or marked as generated. */
export function linesOf(content: Uint8Array): string[] | undefined {
  if (content.includes(0)) return undefined;
  const text = new TextDecoder().decode(content);
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  const isMinified = text.length > MINIFIED_LINE_CHARS * (lines.length + 10);
  return isMinified || GENERATED_MARK.test(text.slice(0, 500)) ? undefined : lines;
}

/** The names by which code refers to a file: `db, models` for `db/models/__init__.py` and for `db/models.py`. */
export function moduleOf(file: string): string[] {
  const segments = file.split("/");
  const name = segments.pop()?.replace(/(?<=.)\..*/, "") ?? "";
  const folders = segments.filter((segment) => segment !== "src");
  return FOLDER_MODULE.test(name) && folders.length > 0 ? folders : [...folders, name];
}

/** How many folders two paths have in common from the root. */
export function sharedFolders(file: string, other: string): number {
  const folders = other.split("/").slice(0, -1);
  return file.split("/").findIndex((segment, at) => segment !== folders[at]);
}

/** The more folders two files share the nearer they are, and a file is nearest to itself. */
export function nearness(file: { readonly path: string }, from: { readonly path: string }): number {
  return sharedFolders(file.path, from.path) + Number(file.path === from.path);
}

/** What a file is about, by its name: the same for `UserCache.java`, `test_user_cache.py` and `user_cache/tests.py`. */
export function subjectOf(module: readonly string[]): string {
  const subject = (name = ""): string => name.toLowerCase().replace(/^tests?|(tests?|spec)$|[-_]/g, "");
  return subject(module.at(-1)) || subject(module.at(-2));
}
