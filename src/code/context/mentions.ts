import type { IndexedFile } from "./code-index.js";
import type { Reference } from "./query.js";

/** A file that a reference may mean. */
export interface Mention extends Reference {
  readonly file: IndexedFile;
  /** One divided by the number of files that fit as well. */
  readonly share: number;
  /** By its file name, not only as a module. */
  readonly isPath: boolean;
}

/** A name that more files fit tells nothing. */
const MAX_FITS = 8;

/** Matches from the end, since a ticket's paths start on someone else's machine. */
export function mentionsOf(references: readonly Reference[], files: readonly IndexedFile[]): Mention[] {
  const wanted = new Set(references.flatMap(({ segments }) => segments.map(plain)));
  const byName = new Map<string, IndexedFile[]>();
  for (const file of files) {
    const name = plain(file.module.at(-1) ?? "");
    if (wanted.has(name) && !byName.get(name)?.push(file)) byName.set(name, [file]);
  }
  return references.flatMap((reference) => {
    const segments = reference.segments.filter((segment) => segment !== "src").map(plain);
    const fits = segments.flatMap((segment, at) =>
      (byName.get(segment) ?? []).map((file) => agreement(file, segments, at)),
    );
    const best = fits.reduce((most, { length }) => Math.max(most, length), 2);
    const chosen = fits.filter(({ length }) => length === best);
    if (chosen.length > MAX_FITS) return [];
    return chosen.map(({ file, isPath }) => ({ ...reference, file, isPath, share: 1 / chosen.length }));
  });
}

/** How many of the segments around `at` agree with the file's path. */
function agreement(
  file: IndexedFile,
  segments: readonly string[],
  at: number,
): { file: IndexedFile; length: number; isPath: boolean } {
  let length = 1;
  while (length <= at && segments[at - length] === plain(file.module.at(-1 - length) ?? "/")) length++;
  const isPath = plain(`/${file.path}`)
    .replace("/src/", "/")
    .replace(/\./g, "/")
    .endsWith(`/${segments.slice(at).join("/")}`);
  const hasExtension = isPath && at < segments.length - 1;
  return { file, length: length + Number(hasExtension), isPath: hasExtension };
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll("-", "_");
}
