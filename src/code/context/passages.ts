import { saturate, type Weights } from "./bm25.js";
import type { Source } from "./code-index.js";
import { type Identifier, identifierOf, identifiersIn, joined } from "./identifiers.js";
import type { Query } from "./query.js";
import { type CodeSymbol, isComment, type Rows } from "./symbols.js";
import { add, countTerms, sieveOf } from "./terms.js";

/** The rows from one declaration to the next, or a part of them. */
export interface Passage extends Rows {
  /** The innermost symbol that it lies in. */
  readonly symbol?: CodeSymbol;
  /** How well its text fits the ticket. */
  readonly fit: number;
  readonly titleFit: number;
  readonly proseFit: number;
  /** How well the name that it declares fits. */
  readonly nameFit: number;
  readonly nameTitleFit: number;
}

/** What a close reading of a file finds. */
export interface Reading extends Source {
  readonly passages: readonly Passage[];
  /** Of the lines that are no comments. */
  readonly code: readonly Identifier[];
  /** The ticket's pairs of words that the file has too. */
  readonly pairs: ReadonlySet<number>;
  /** Likewise its runs of four identifiers, as a quoted message or line of code gives. */
  readonly quotes: ReadonlySet<number>;
}

/** What a text has of the ticket. */
interface Scan {
  /** In terms. */
  length: number;
  readonly counts: Map<number, number>;
  /** Each two words in a row that both tell something. */
  readonly pairs: number[];
  readonly quotes: number[];
}

const MAX_PASSAGE_ROWS = 80;
const COMMENT_DISCOUNT = 0.6;
const USUAL_PASSAGE_TERMS = 200;

/** Reads files for one ticket. */
export class Reader {
  private readonly pairs: ReadonlySet<number>;
  private readonly quotes: ReadonlySet<number>;
  private readonly worth: Weights;
  private readonly titleWorth: Weights;
  private readonly proseWorth: Weights;
  private readonly sieve: Uint8Array;
  private readonly readings = new Map<Source, Reading>();

  constructor(
    private readonly query: Query,
    rarity: (term: number) => number,
  ) {
    const worthOf = (terms: Weights): Weights => new Map([...terms].map(([term, it]) => [term, it * rarity(term)]));
    this.worth = worthOf(query.terms);
    this.titleWorth = worthOf(query.titleTerms);
    this.proseWorth = worthOf(query.proseTerms);
    const identifiers = identifiersIn(query.text);
    this.sieve = sieveOf(identifiers.flatMap(({ key, words }) => [key, ...words]));
    const { pairs, quotes } = this.scan(identifiers);
    this.pairs = new Set(pairs);
    this.quotes = new Set(quotes);
  }

  read(source: Source): Reading {
    const reading = this.readings.get(source) ?? this.readAnew(source);
    this.readings.set(source, reading);
    return reading;
  }

  /** The row with the most of the ticket's terms. */
  bestRow(lines: readonly string[], { first, last }: Rows): number {
    const rows = lines.slice(first, last + 1).map((_, at) => ({ first: first + at, last: first + at }));
    return this.bestOf(lines, rows)?.first ?? first;
  }

  /** The first of the choices with the most of the ticket's terms. */
  bestOf(lines: readonly string[], choices: readonly Rows[]): Rows | undefined {
    const fits = choices.map((rows) => sumOf([...countTerms(textOf(lines, rows)).keys()], this.worth));
    return choices[fits.reduce((best, fit, at) => (fit > (fits[best] ?? 0) ? at : best), 0)];
  }

  /** How much it says that a file declares this name. */
  worthAsName({ key, terms }: Identifier): number {
    return (this.query.names.get(key) ?? 0) * (this.worth.get(terms.at(-1) ?? 0) ?? 0);
  }

  /** Most of a warm run is spent here, hence one pass and plain loops. */
  private scan(identifiers: readonly Identifier[]): Scan {
    const { sieve, worth } = this;
    const scan: Scan = { length: 0, counts: new Map(), pairs: [], quotes: [] };
    let previous = 0;
    let [one, two, three] = [0, 0, 0];
    for (let position = 0; position < identifiers.length; position++) {
      const { key, words, terms } = identifiers[position] as Identifier;
      scan.length += terms.length;
      for (let at = 0; at < terms.length; at++) {
        const term = terms[at] ?? 0;
        const tells = sieve[term & 0xffff] === 1 && worth.has(term);
        if (tells) add(scan.counts, term, 1);
        if (at >= words.length) continue;
        if (tells && previous) scan.pairs.push(joined(previous, term));
        previous = tells ? term : 0;
      }
      const isQuoted = sieve[key & 0xffff] === 1;
      if (isQuoted && three) scan.quotes.push(joined(three, key));
      three = isQuoted && two ? joined(two, key) : 0;
      two = isQuoted && one ? joined(one, key) : 0;
      one = isQuoted ? key : 0;
    }
    return scan;
  }

  private readAnew(source: Source): Reading {
    const [pairs, quotes] = [new Set<number>(), new Set<number>()];
    const code: Identifier[] = [];
    const passages = cut(source).map(({ first, last, symbol }): Passage => {
      const identifiers: Identifier[] = [];
      for (let row = first; row <= last; row++) {
        const line = source.lines[row] ?? "";
        const start = identifiers.length;
        if (identifiersIn(line, identifiers).length === start || isComment(line)) continue;
        for (let at = start; at < identifiers.length; at++) code.push(identifiers[at] as Identifier);
      }
      const { length, counts, ...runs } = this.scan(identifiers);
      for (const pair of runs.pairs) if (this.pairs.has(pair)) pairs.add(pair);
      for (const quote of runs.quotes) if (this.quotes.has(quote)) quotes.add(quote);
      const fitOf = (worth: Weights): number => {
        let fit = 0;
        counts.forEach((count, term) => {
          fit += saturate(count, length / USUAL_PASSAGE_TERMS) * (worth.get(term) ?? 0);
        });
        return fit;
      };
      const name = symbol?.first === first ? identifierOf(symbol.name).terms : [];
      const nameFitOf = (worth: Weights): number =>
        (sumOf(name, worth) * name.filter((term) => worth.has(term)).length) / (name.length || 1);
      return {
        first,
        last,
        symbol,
        fit: fitOf(this.worth),
        titleFit: fitOf(this.titleWorth),
        proseFit: fitOf(this.proseWorth),
        nameFit: nameFitOf(this.worth),
        nameTitleFit: nameFitOf(this.titleWorth),
      };
    });
    return { ...source, passages, code, pairs, quotes };
  }
}

/** The passages that fit at all, best first. Comments talk as tickets do, but the change is made in code. */
export function bestPassages({ passages, lines }: Reading): (Passage & { score: number })[] {
  return passages
    .filter(({ fit }) => fit > 0)
    .map((passage) => {
      const rows = lines.slice(passage.first, passage.last + 1);
      const worth = 1 - (COMMENT_DISCOUNT * rows.filter(isComment).length) / rows.length;
      return { ...passage, score: worth * (passage.fit + passage.nameFit + passage.titleFit + passage.nameTitleFit) };
    })
    .sort((a, b) => b.score - a.score);
}

function textOf(lines: readonly string[], { first, last }: Rows): string {
  return lines.slice(first, last + 1).join("\n");
}

function sumOf(terms: readonly number[], worth: Weights): number {
  return terms.reduce((sum, term) => sum + (worth.get(term) ?? 0), 0);
}

function cut({ lines, symbols }: Source): (Rows & { symbol?: CodeSymbol })[] {
  return [undefined, ...symbols].flatMap((opener, at) => {
    const end = symbols[at]?.first ?? lines.length;
    const parts = [];
    let symbol = opener;
    for (let first = opener?.first ?? 0; first < end; first += MAX_PASSAGE_ROWS) {
      while (symbol && symbol.last < first) symbol = symbol.parent;
      parts.push({ first, last: Math.min(first + MAX_PASSAGE_ROWS, end) - 1, symbol });
    }
    return parts;
  });
}
