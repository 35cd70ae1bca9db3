import { posix } from "node:path";
import type { ObjectStore, TreeEntry } from "../../system/objects.js";

const MARK = /^(\S+)\s(?:.*\s)?([-!]?)linguist-(?:generated|vendored)(=false)?(?:=true)?(?:\s|$)/;

/** Tells whether the tree's `.gitattributes` mark a file as `linguist-generated` or `linguist-vendored`. */
export async function readForeignMarks(
  store: ObjectStore,
  entries: readonly TreeEntry[],
): Promise<(file: string) => boolean> {
  // The last line that matches counts, and a deeper file's lines come later.
  const files = entries
    .filter(({ path }) => path === ".gitattributes" || path.endsWith("/.gitattributes"))
    .sort((a, b) => a.path.length - b.path.length);
  const contents = await store.readMany(files.map(({ id }) => id));
  const marks = files.flatMap(({ path }, at) =>
    new TextDecoder()
      .decode(contents[at])
      .split("\n")
      .flatMap((line) => {
        const [, pattern, unset, denied] = MARK.exec(line.trim()) ?? [];
        if (!pattern || /^[#!]/.test(pattern)) return [];
        const folder = path.slice(0, -posix.basename(path).length);
        const glob = pattern.includes("/") ? pattern.replace(/^\/(?=.)/, "") : `**/${pattern}`;
        return [{ folder, glob, isForeign: !unset && !denied }];
      }),
  );
  if (marks.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const rules = marks.map((mark) => ({ ...mark, matches: picomatch(mark.glob, { dot: true, nobrace: true }) }));
  return (file) =>
    rules.findLast(({ folder, matches }) => file.startsWith(folder) && matches(file.slice(folder.length)))?.isForeign ??
    false;
}
