import type { CodeIndex, IndexedFile, Source } from "./code-index.js";
import { allRows, bytesOf, type Excerpt, Excerpts, rowsAround } from "./excerpts.js";
import { identifiersIn } from "./identifiers.js";
import { showModelTest } from "./model-test.js";
import { bestPassages } from "./passages.js";
import { chancesOf, type Ranking } from "./rank.js";
import { showRegistries } from "./registries.js";
import { publicTypesOf, showBases, showConstructors, typesBuiltIn } from "./signatures.js";
import type { Rows } from "./symbols.js";
import { countTerms } from "./terms.js";

export interface Selection {
  /** Signatures, and the paths of the next-best files. */
  readonly notes: string;
  readonly attachments: readonly Excerpt[];
}

/** A line, counted from one, that is known to matter. */
export interface Spot {
  readonly file: string;
  readonly line: number;
  /** Its text, by which it is found if it has moved. */
  readonly quote: string;
}

export interface Circumstances {
  readonly spot?: Spot;
  /** The work comes with a test, so none is needed as a model. */
  readonly hasTest?: boolean;
}

/** At about four bytes a token. */
export const BUDGET_BYTES = { fix: 7000, addition: 12_000 };
const MAX_CONSTRUCTORS = 3;
/** Files are shown until they are this likely to hold the change. */
const ENOUGH_CHANCE = 0.7;
const MAX_LEADING_FILES = 3;
const SMALL_FILE_BYTES = 1200;
const FIRST_SPAN_BYTES = 2600;
const SPAN_BYTES = 1100;
/** A second passage of a file is shown if it fits nearly as well as the first. */
const CLOSE_SECOND = 0.75;
const CONFIG_BYTES = 2000;
const MAX_CONFIGS = 3;
const MAX_SURVEYED_FILES = 8;
const MAX_LISTED_FILES = 5;
const ADDS_SOMETHING =
  /^\W*(feat(ure)?\b|(please )?(add|create|implement|introduce|support)\b)|\b(add|create) (an?|another|new|support)\b|\bfeature request\b/i;
/** A key that opens a list or a table. */
const COLLECTION_KEY = /^ {0,4}"?([\w-]+)"?\s*[:=]\s*[[{]?$|^\[+([\w-]+)\]+$/gm;

/** What to show of the repository, the most needed first, until the budget is spent. */
export async function selectContext(
  index: CodeIndex,
  ranking: Ranking,
  { spot, hasTest }: Circumstances = {},
): Promise<Selection> {
  const isAddition = !spot && ADDS_SOMETHING.test(ranking.query.title);
  const excerpts = new Excerpts(isAddition ? BUDGET_BYTES.addition : BUDGET_BYTES.fix);
  const leaders = await leadersOf(index, ranking, spot, isAddition);
  const [first, ...others] = leaders;
  if (first) {
    showSpans(first, ranking, excerpts, FIRST_SPAN_BYTES, spot);
    if (!hasTest && first.file.kind === "source") await showModelTest(index, ranking, first, excerpts);
  }
  await showConfigs(index, ranking, excerpts, isAddition);
  for (const source of others) showSpans(source, ranking, excerpts, SPAN_BYTES);
  for (const source of isAddition ? leaders : []) await showRegistries(index, ranking.query, source, excerpts);
  for (const source of isAddition ? leaders : leaders.slice(0, 1)) {
    await showBases(index, source, excerpts, isAddition ? ranking.query.titleTerms : undefined);
    showConstructors(await typesBuiltIn(index, source, excerpts.textOf(source)), excerpts, MAX_CONSTRUCTORS);
  }

  const rest = ranking.files.map(({ file }) => file).filter((file) => file.kind === "source" && !excerpts.shows(file));
  if (first && isAddition) {
    // New code builds things that no ticket names: what its neighbours build, and what lies near.
    const built = await Promise.all(leaders.map((source) => typesBuiltIn(index, source, source.lines.join("\n"))));
    const near = (await index.read(rest.slice(0, MAX_SURVEYED_FILES))).flatMap(publicTypesOf);
    showConstructors([...built.flat(), ...near], excerpts, MAX_CONSTRUCTORS);
  }

  const listed = rest.filter(hasWords).slice(0, MAX_LISTED_FILES);
  const notes = [
    excerpts.notes.size > 0 && `Signatures:\n${[...excerpts.notes.values()].join("\n")}`,
    listed.length > 0 && `Next likeliest files: ${listed.map(({ path }) => path).join(" ")}`,
  ];
  return { notes: notes.filter(Boolean).join("\n"), attachments: excerpts.list() };
}

async function leadersOf(
  index: CodeIndex,
  ranking: Ranking,
  spot: Spot | undefined,
  isAddition: boolean,
): Promise<Source[]> {
  const known = index.files.find(({ path }) => path === spot?.file);
  if (known) return index.read([known]);
  const best = ranking.files
    .filter(({ file }) => hasWords(file) && !(isAddition && file.kind === "config"))
    .slice(0, 20);
  let covered = 0;
  const likely = chancesOf(best.map(({ score }) => score)).filter((chance) => {
    covered += chance;
    return isAddition || covered - chance < ENOUGH_CHANCE;
  });
  return index.read(best.slice(0, Math.min(likely.length, MAX_LEADING_FILES)).map(({ file }) => file));
}

function hasWords({ bag }: IndexedFile): boolean {
  return Boolean(bag[0]);
}

function showSpans(source: Source, ranking: Ranking, excerpts: Excerpts, maxBytes: number, spot?: Spot): void {
  const { lines, file } = source;
  if (bytesOf(lines, allRows(source)) <= Math.min(maxBytes, SMALL_FILE_BYTES)) {
    excerpts.show(source, allRows(source));
    return;
  }

  const cited = ranking.mentions
    .filter((mention) => mention.file === file)
    .sort((a, b) => (a.frame ?? 0) - (b.frame ?? 0));
  const line =
    spot?.file === file.path
      ? lineOf(spot, lines)
      : cited.find(({ line = 0 }) => line > 0 && line <= lines.length)?.line;
  const [best, second] = spot?.file === file.path ? [] : bestPassages(ranking.reader.read(source));
  const isClose = best && second && maxBytes > SPAN_BYTES && second.score >= CLOSE_SECOND * best.score;
  const passages = [best, isClose && !line ? second : undefined].flatMap((passage) => passage ?? []);
  const rows = [...(line ? [line - 1] : []), ...passages.map((passage) => ranking.reader.bestRow(lines, passage))];
  (rows.length > 0 ? rows : [0]).forEach((row, at) => {
    for (const span of spansAt(source, row, at === 0 ? maxBytes : SPAN_BYTES)) excerpts.show(source, span);
  });
}

function lineOf({ line, quote }: Spot, lines: readonly string[]): number {
  const matches = lines.flatMap((text, row) => (text.trim().startsWith(quote) ? [row + 1] : []));
  return matches.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? Math.min(line, lines.length);
}

/** The widest function around a row that fits, or else the rows nearest to it; and the headers that it lies under. */
function spansAt(source: Source, asked: number, maxBytes: number): Rows[] {
  const around = source.symbols.filter(({ first, last }) => first <= asked && asked <= last);
  // A comment above a declaration stands for the code below it.
  const row = Math.max(asked, around.at(-1)?.row ?? 0);
  const units = around.filter((symbol) => !symbol.isType || symbol === around.at(-1));
  const whole = units
    .flatMap((symbol) => [symbol, { first: symbol.row, last: symbol.last }])
    .find((rows) => bytesOf(source.lines, rows) <= maxBytes);
  const inner = units.at(-1);
  // Between the members of a large type, the members themselves are beside the point.
  const next = source.symbols.find(({ parent, first }) => inner?.isType && parent === inner && first > row);
  const bounds = inner && { first: inner.row, last: next ? next.first - 1 : inner.last };
  const span = whole ?? rowsAround(source.lines, row, bounds ?? allRows(source), bounds ? maxBytes : SPAN_BYTES);
  const headers = around.filter((symbol) => symbol.row < span.first);
  return [span, ...headers.map(({ row: first, headerEnd: last }) => ({ first, last }))];
}

/** The configs that the ticket names, and for an addition those that list things of a kind that it names. */
async function showConfigs(index: CodeIndex, ranking: Ranking, excerpts: Excerpts, isAddition: boolean): Promise<void> {
  const named = new Set(ranking.mentions.filter(({ share }) => share === 1).map(({ file }) => file));
  const configs = ranking.files
    .map(({ file }) => file)
    .filter((file) => file.kind === "config" && (named.has(file) || (isAddition && !file.path.startsWith("."))));
  const uncovered = new Set(identifiersIn(ranking.query.title).flatMap(({ terms }) => terms.slice(-1)));
  let shown = 0;
  for (const source of await index.read(configs.slice(0, MAX_SURVEYED_FILES))) {
    const keys = Array.from(source.lines.join("\n").matchAll(COLLECTION_KEY), ([, key, table]) => key ?? table).join(
      " ",
    );
    // One config for each of the words is example enough.
    const kinds = [...countTerms(keys).keys()].filter((term) => uncovered.delete(term));
    if ((!named.has(source.file) && kinds.length === 0) || shown++ >= MAX_CONFIGS) continue;
    const row = ranking.reader.bestRow(source.lines, allRows(source));
    excerpts.show(source, rowsAround(source.lines, row, allRows(source), CONFIG_BYTES));
  }
}
