import { posix } from "node:path";
import type { Weights } from "./bm25.js";
import type { CodeIndex, IndexedFile, Source } from "./code-index.js";
import { allRows, type Excerpts, rowsAround } from "./excerpts.js";
import { identifierOf, identifiersIn } from "./identifiers.js";
import type { Query } from "./query.js";
import { indentOf, isComment, type Rows } from "./symbols.js";
import { add } from "./terms.js";

const MIN_MEMBERS = 3;
/** The share of a family that a registry names. */
const MIN_SHARE = 0.6;
/** The most rows from one entry of a registry to the next. */
const MAX_STEP_ROWS = 6;
const MAX_FILES_READ = 4;
const MAX_REGISTRIES = 2;
const REGISTRY_BYTES = 900;

/** The places that list a file's like-named symbols, or the file and its siblings: a new one must join them. */
export async function showRegistries(
  index: CodeIndex,
  query: Query,
  source: Source,
  excerpts: Excerpts,
): Promise<void> {
  const siblings = index.files.filter((file) => packageOf(file) === packageOf(source.file));
  const families = [...familiesIn(source, query.titleTerms), siblings.map(({ module }) => module.at(-1) ?? "")];
  for (const names of families.filter(({ length }) => length >= MIN_MEMBERS)) {
    for (const { holder, rows } of (await findLists(index, names)).slice(0, MAX_REGISTRIES)) {
      const padded = { first: Math.max(0, rows.first - 2), last: Math.min(allRows(holder).last, rows.last + 1) };
      // Of a long one the end, where the new entry goes.
      excerpts.show(holder, rowsAround(holder.lines, rows.last, padded, REGISTRY_BYTES));
    }
  }
}

/** The same for sibling modules. */
export function packageOf({ module, path }: IndexedFile): string {
  return module.slice(0, -1).join("/") + posix.extname(path);
}

/** How many of a family a list must name to be its registry. */
export function entriesNeeded(names: readonly string[]): number {
  return Math.max(MIN_MEMBERS, names.length * MIN_SHARE);
}

/** The places that name most of a family. */
export async function findLists(index: CodeIndex, names: readonly string[]): Promise<{ holder: Source; rows: Rows }[]> {
  const needed = entriesNeeded(names);
  const counts = new Map<IndexedFile, number>();
  for (const file of index.holders(names.map((name) => identifierOf(name).terms.at(-1) ?? 0)).flat()) {
    if (file.kind === "source" || file.kind === "config") add(counts, file, 1);
  }
  const likely = [...counts].filter(([, count]) => count >= needed).sort((a, b) => b[1] - a[1]);
  const holders = await index.read(likely.slice(0, MAX_FILES_READ).map(([file]) => file));
  const keys = new Set(names.map((name) => identifierOf(name).key));
  return holders.flatMap((holder) => listsIn(holder, keys, needed).map((rows) => ({ holder, rows })));
}

/** The two largest groups of names that start or end with the same word, which must be `among` these if they are given. */
export function familiesIn({ symbols }: Source, among?: Weights): string[][] {
  const groups = new Map<string, Set<string>>();
  for (const { name } of symbols) {
    const { words } = identifierOf(name);
    for (const end of words.length > 1 ? [0, -1] : []) {
      const word = words.at(end) ?? 0;
      if (among && !among.has(word)) continue;
      const affix = `${end} ${word}`;
      groups.set(affix, (groups.get(affix) ?? new Set<string>()).add(name));
    }
  }
  return [...groups.values()]
    .sort((a, b) => b.size - a.size)
    .slice(0, 2)
    .map((names) => [...names]);
}

/** The runs of equally indented rows that name at least `needed` of the keys without declaring them. */
function listsIn({ lines, symbols }: Source, keys: ReadonlySet<number>, needed: number): Rows[] {
  const declaring = new Set(symbols.filter(({ name }) => keys.has(identifierOf(name).key)).map(({ row }) => row));
  const runs: { first: number; last: number; named: Set<number> }[] = [];
  lines.forEach((line, row) => {
    const tokens = declaring.has(row) || isComment(line) ? [] : identifiersIn(line.replaceAll("-", "_"));
    for (const { key } of tokens.filter(({ key }) => keys.has(key))) {
      const run = runs.at(-1);
      const continues = run && row - run.last <= MAX_STEP_ROWS && indentOf(line) === indentOf(lines[run.last]);
      if (continues) Object.assign(run, { last: row }).named.add(key);
      else runs.push({ first: row, last: row, named: new Set([key]) });
    }
  });
  return runs.filter(({ named }) => named.size >= needed);
}
