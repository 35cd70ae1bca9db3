import type { Weights } from "./bm25.js";
import { identifiersIn } from "./identifiers.js";
import { countTerms } from "./terms.js";

/** A path or a qualified name in a ticket. */
export interface Reference {
  readonly segments: readonly string[];
  /** Counted from one. */
  readonly line?: number;
  /** In a stack trace, how many frames lie between it and the fault. */
  readonly frame?: number;
}

/** What a ticket says, in the forms in which it is looked up. */
export interface Query {
  readonly title: string;
  readonly text: string;
  readonly titleTerms: Weights;
  readonly terms: Weights;
  /** Of the sentences alone, without listings and traces. */
  readonly proseTerms: Weights;
  readonly openingTerms: Weights;
  /** `terms`, with the title's stressed. */
  readonly stressedTerms: Weights;
  /** `proseTerms`, likewise. */
  readonly gist: Weights;
  /** The keys of the identifiers that may name code, each with how surely it does. */
  readonly names: Weights;
  readonly references: readonly Reference[];
}

const MAX_CHARS = { start: 20_000, end: 10_000 };
const MAX_TITLE_CHARS = 300;
const OPENING_CHARS = 600;
const TITLE_STRESS = 2;
/** What a ticket's template brings: comments, headings and check lists. */
const TEMPLATE = /<!--[\s\S]*?(-->|$(?![\s\S]))|^(#{2,6} .*|\*\*.*\*\*:?|[-*] \[[ x]\] .*)$/gim;
const LISTING = /^ *```[\s\S]*?^ *```|^(\t| {2,}|>>>|\.\.\.|\$ |In \[|Out\[).*/gm;
const URL = /\bhttps?:\/\/\S+/g;
const CHAIN = /(?<![\w-])([\w-]+(?:(?:[./\\]|::)[\w-]+)+)(?:(?:", line |:|#L|\()(\d+))?/g;
const FRAME_OUTERMOST_FIRST = /^\s*File "|\.py(:\d+:)? in /;
const FRAME_INNERMOST_FIRST = /^\s*at |panicked at|^\s*\S+\.go:\d+|:\d+:in /;
const WRITTEN_AS_CODE = /(?<=[`.]|::)[A-Za-z_]\w*|\b[A-Za-z_]\w*(?=[`(]|\.\w|::)|\b\w[a-z\d]*[A-Z_]\w*/g;
const PLAIN_WORD = 0.2;
/** Words that any report has and code seldom does, so that they would pass for rare. */
const FILLER = new Set(
  countTerms(
    `about actual actually after also am an and any are as at be because been behavior behaviour being below bug but by
    can cannot could currently describe did do does doesn don example expected feature fine fix following for from had
    happen has have hello here hi how however if in instead into is isn issue it its just know like look maybe me might
    my need nice no not now of on or our please possible pr problem really reproduce see seem should so some something
    steps still such than thank that the their them then there these they think this to tried us use using ve very want
    was we what when where which while why will with work would you your`,
  ).keys(),
);

export function parseQuery(ticket: string): Query {
  const [first = "", ...rest] = bothEnds(ticket.trim()).split(/\r?\n/);
  const whole = `${first}\n${rest.join("\n").replace(TEMPLATE, "")}`;
  const text = whole.replace(URL, " ");
  const title = first.replace(URL, " ").slice(0, MAX_TITLE_CHARS);
  const titleTerms = new Map(tellingTerms(title).map(([term]) => [term, 1]));
  const [terms, proseTerms] = [weightsOf(text), weightsOf(text.replace(LISTING, ""))];
  const stressed = (weights: Weights): Weights =>
    new Map([...weights].map(([term, weight]) => [term, titleTerms.has(term) ? weight + TITLE_STRESS : weight]));
  return {
    title,
    text,
    titleTerms,
    terms,
    proseTerms,
    openingTerms: weightsOf(text.slice(0, OPENING_CHARS)),
    stressedTerms: stressed(terms),
    gist: stressed(proseTerms),
    names: namesIn(text),
    references: referencesIn(whole),
  };
}

/** A pasted log has its fault at the end. */
function bothEnds(text: string): string {
  const { start, end } = MAX_CHARS;
  return text.length > start + end ? `${text.slice(0, start)}\n${text.slice(-end)}` : text;
}

function weightsOf(text: string): Weights {
  return new Map(tellingTerms(text).map(([term, count]) => [term, 1 + Math.log(count)]));
}

function tellingTerms(text: string): [number, number][] {
  return [...countTerms(text)].filter(([term]) => !FILLER.has(term));
}

function namesIn(text: string): Weights {
  const weighted = (part: string, weight: number): [number, number][] =>
    identifiersIn(part).map(({ key }) => [key, weight]);
  return new Map([...weighted(text, PLAIN_WORD), ...weighted(text.match(WRITTEN_AS_CODE)?.join(" ") ?? "", 1)]);
}

function referencesIn(text: string): Reference[] {
  const lines = text.split("\n");
  let outer = lines.filter((line) => FRAME_OUTERMOST_FIRST.test(line)).length;
  let inner = 0;
  return lines.flatMap((line) => {
    let frame: number | undefined;
    if (FRAME_OUTERMOST_FIRST.test(line)) frame = --outer;
    else if (FRAME_INNERMOST_FIRST.test(line)) frame = inner++;
    return Array.from(line.matchAll(CHAIN), ([, chain = "", number]) => ({
      segments: chain.split(/[./\\]|::/),
      line: number ? Number(number) : undefined,
      frame,
    }));
  });
}
