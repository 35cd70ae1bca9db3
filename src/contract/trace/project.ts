import { posix } from "node:path";
import type { Import } from "../syntax/tree.js";

/** A path without its extension, and without `index` or `__init__`. */
function moduleKey(path: string): string {
  return path.replace(/\.(py|[cm]?[jt]sx?|go|java)$/i, "").replace(/\/(index|__init__)$/, "");
}

export function stemOf(path: string): string {
  return posix.basename(moduleKey(path));
}

/** How many leading folders two paths share. */
export function closeness(a: string, b: string): number {
  const theirs = b.split("/");
  const differing = a.split("/").findIndex((part, position) => part !== theirs[position]);
  return differing < 0 ? theirs.length : differing;
}

/** Finds the file behind an import, from paths alone. */
export class ImportResolver {
  private readonly byKey = new Map<string, string>();
  private readonly byStem = new Map<string, string[]>();

  constructor(files: readonly string[]) {
    for (const file of files) {
      this.byKey.set(moduleKey(file), file);
      const stem = stemOf(file);
      if (!this.byStem.get(stem)?.push(file)) this.byStem.set(stem, [file]);
    }
  }

  resolve(from: string, { module }: Pick<Import, "module">): string | undefined {
    // Python's leading dots arrive as slashes.
    const relative = module.replace(/^\/+/, (dots) => `./${"../".repeat(dots.length - 1)}`);
    if (relative.startsWith(".")) return this.byKey.get(moduleKey(posix.join(posix.dirname(from), relative)));
    const tail = `/${moduleKey(module.replace(/^[@~]\//, ""))}`;
    return this.byStem
      .get(stemOf(module))
      ?.filter((file) => `/${moduleKey(file)}`.endsWith(tail) && file.endsWith(".py") === from.endsWith(".py"))
      .sort((a, b) => closeness(from, b) - closeness(from, a))[0];
  }
}
