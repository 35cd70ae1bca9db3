import type { CodeIndex, IndexedFile } from "./code-index.js";
import type { FileKind } from "./kinds.js";
import { type Mention, mentionsOf } from "./mentions.js";
import { Reader } from "./passages.js";
import { parseQuery, type Query } from "./query.js";
import { closeSignals } from "./signals/close.js";
import { linkSignals } from "./signals/links.js";
import { pastSignals } from "./signals/past.js";
import type { Column } from "./signals/scale.js";
import { contentOf, surveySignals } from "./signals/survey.js";
import { SHORTLIST_WEIGHTS, WEIGHTS } from "./weights.js";

export interface RankedFile {
  readonly file: IndexedFile;
  /** Only differences mean something: one more is e times as likely. */
  readonly score: number;
  /** How well its text alone fits the ticket. */
  readonly likeness: number;
  /** Of a file on the shortlist, what its score is made of. */
  readonly signals?: Readonly<Record<string, number>>;
}

export interface Ranking {
  readonly query: Query;
  readonly mentions: readonly Mention[];
  readonly reader: Reader;
  /** All of them, the likeliest to change first. */
  readonly files: readonly RankedFile[];
}

const SHORTLIST_FILES = 30;
/** What a file that is not source code loses, unless the ticket is about it. */
const OTHER_KIND_PENALTY = 7;
const ABOUT_KIND: Partial<Record<FileKind, RegExp>> = {
  docs: /\b(readme|changelog|typos?)\b|^\W*(docs?|document(ation)?)\b|\b(in|to|update) (the )?(docs|documentation)\b/i,
  test: /\b(flaky|flakes|(add|write|missing) (\w+ )?tests?)\b|^\W*tests?:/i,
};

/** Surveys every file through the index, then reads the best few. No model is asked. */
export async function rankFiles(index: CodeIndex, ticket: string): Promise<Ranking> {
  const query = parseQuery(ticket);
  const mentions = mentionsOf(query.references, index.files);
  const content = contentOf(index.files, query);
  const reader = new Reader(query, (term) => content.rarity(term));
  const surveyed = { ...surveySignals(index.files, query, content, mentions), ...pastSignals(index, query, content) };
  const penaltyOf = penalties(query, mentions);
  const scores = weigh(SHORTLIST_WEIGHTS, surveyed, index.files.length);
  const likeness = content.scores(query.stressedTerms);
  const all = index.files
    .map((file, at) => ({ file, score: (scores[at] ?? 0) - penaltyOf(file), likeness: likeness[at] ?? 0 }))
    .sort(byScore);

  // With a word of the ticket or named by it: the weights were fitted on such files, and would favour an empty one.
  const named = new Set(mentions.map(({ file }) => file));
  const fits = ({ file, likeness }: RankedFile): boolean =>
    likeness > 0 || named.has(file) || (surveyed.path[file.position] ?? 0) > 0;
  const shortlist = new Set(all.filter(fits).slice(0, SHORTLIST_FILES));
  const listed = [...shortlist];
  const readings = (await index.read(listed.map(({ file }) => file))).map((source) => reader.read(source));
  const columns: Record<string, Column> = {
    ...mapValues(surveyed, (column) => listed.map(({ file }) => column[file.position] ?? 0)),
    ...closeSignals(readings, reader),
    ...linkSignals(index, readings, chancesOf(listed.map(({ score }) => score))),
  };
  const finals = weigh(WEIGHTS, columns, listed.length);
  const best = listed
    .map((ranked, at) => ({
      ...ranked,
      score: (finals[at] ?? 0) - penaltyOf(ranked.file),
      signals: mapValues(columns, (column) => column[at] ?? 0),
    }))
    .sort(byScore);

  const rest = all.filter((ranked) => !shortlist.has(ranked));
  const drop = Math.max(0, (rest[0]?.score ?? 0) - (best.at(-1)?.score ?? Number.POSITIVE_INFINITY));
  return { query, mentions, reader, files: [...best, ...rest.map((it) => ({ ...it, score: it.score - drop }))] };
}

/** For each score, the chance that its file is the one. */
export function chancesOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, it) => sum + it, 0);
  return odds.map((it) => it / total);
}

function penalties({ title }: Query, mentions: readonly Mention[]): (file: IndexedFile) => number {
  const inTitle = mentions.filter(({ isPath, segments }) => isPath && title.includes(segments.slice(-2).join(".")));
  const subjects = new Set(inTitle.map(({ file }) => file));
  const kinds = new Set(Object.entries(ABOUT_KIND).flatMap(([kind, words]) => (words.test(title) ? [kind] : [])));
  return (file) => (file.kind === "source" || kinds.has(file.kind) || subjects.has(file) ? 0 : OTHER_KIND_PENALTY);
}

function weigh(weights: Record<string, number>, columns: Record<string, Column>, count: number): Float64Array {
  const scores = new Float64Array(count);
  for (const [signal, weight] of Object.entries(weights)) {
    const column = columns[signal] ?? [];
    for (let at = 0; at < count; at++) scores[at] = (scores[at] ?? 0) + weight * (column[at] ?? 0);
  }
  return scores;
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function byScore(a: RankedFile, b: RankedFile): number {
  return b.score - a.score;
}
