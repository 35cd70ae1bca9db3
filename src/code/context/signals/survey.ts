import { Bm25, type Weights } from "../bm25.js";
import type { IndexedFile } from "../code-index.js";
import { declared, wordsIn } from "../identifiers.js";
import type { Mention } from "../mentions.js";
import type { Query } from "../query.js";
import { add } from "../terms.js";
import { type Column, relative } from "./scale.js";

const SHOWPIECE = /(^|\/)(examples?|samples?|demos?|docs?|bench(es|marks?)?|tutorials?)\//i;

export type SurveySignal =
  | "text"
  | "title"
  | "opening"
  | "declaredWords"
  | "declaredNames"
  | "path"
  | "named"
  | "module"
  | "frame"
  | "size"
  | "showpiece";

export function contentOf(files: readonly IndexedFile[], { terms, names }: Query): Bm25 {
  const declarations = [...terms.keys(), ...names.keys()].map(declared);
  return new Bm25(
    files.map(({ bag }) => bag),
    [...terms.keys(), ...declarations],
  );
}

/** What the index tells of every file, without reading any. */
export function surveySignals(
  files: readonly IndexedFile[],
  query: Query,
  content: Bm25,
  mentions: readonly Mention[],
): Record<SurveySignal, Column> {
  const ofSource = (values: Column): Column => relative(values, (at) => files[at]?.kind === "source");
  const declaring = (terms: Weights): Column =>
    content.scores(new Map([...terms].map(([term, weight]) => [declared(term), weight])));
  const mentioned = (worth: (mention: Mention) => number): Column => {
    const best = new Map<IndexedFile, number>();
    for (const it of mentions) best.set(it.file, Math.max(best.get(it.file) ?? 0, worth(it) * it.share));
    return files.map((file) => best.get(file) ?? 0);
  };
  const trace = traceOf(mentions);
  return {
    text: ofSource(content.scores(query.terms)),
    title: ofSource(content.scores(query.titleTerms)),
    opening: ofSource(content.scores(query.openingTerms)),
    declaredWords: ofSource(declaring(query.gist)),
    declaredNames: ofSource(declaring(query.names)),
    path: ofSource(pathFits(files, query.stressedTerms)),
    named: mentioned(({ frame, isPath }) => Number(frame === undefined && isPath)),
    module: mentioned(({ frame, isPath }) => Number(frame === undefined && !isPath)),
    frame: mentioned(({ file }) => (trace.includes(file) ? 1 / (1 + trace.indexOf(file)) : 0)),
    size: files.map(({ bag }) => Math.log1p(bag[0] ?? 0) / 5),
    showpiece: files.map(({ path }) => Number(SHOWPIECE.test(path))),
  };
}

/** The source files of a stack trace, from the fault outwards. */
function traceOf(mentions: readonly Mention[]): IndexedFile[] {
  const frames = mentions.filter(({ frame, file }) => frame !== undefined && file.kind === "source");
  return [...new Set(frames.sort((a, b) => (a.frame ?? 0) - (b.frame ?? 0)).map(({ file }) => file))];
}

/** The ticket's words in each path, by how few paths have them, times the share of the path that they make up. */
function pathFits(files: readonly IndexedFile[], terms: Weights): number[] {
  const known = new Map<string, number[]>();
  const wordsOf = (name: string): number[] => known.get(name) ?? known.set(name, wordsIn(name)).get(name) ?? [];
  const holders = new Map<number, number>();
  let sources = 0;
  const paths = files.map(({ module, kind }) => {
    const words = new Set<number>();
    for (const name of module) for (const word of wordsOf(name)) words.add(word);
    const shared = [...words].filter((word) => terms.has(word));
    if (kind === "source") {
      sources++;
      for (const word of shared) add(holders, word, 1);
    }
    return { shared, size: words.size || 1 };
  });
  const worthOf = (word: number): number => (terms.get(word) ?? 0) * Math.log((sources + 1) / (holders.get(word) ?? 1));
  return paths.map(({ shared, size }) => (shared.reduce((sum, word) => sum + worthOf(word), 0) * shared.length) / size);
}
