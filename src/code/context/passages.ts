import { saturate, type Weights } from "./bm25.js";
import type { Source } from "./code-index.js";
import { type Identifier, identifierOf, identifiersIn, joined } from "./identifiers.js";
import type { Query } from "./query.js";
import type { CodeSymbol, Rows } from "./symbols.js";
import { add, countTerms } from "./terms.js";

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
  /** The ticket's pairs of words that the file has too. */
  readonly pairs: ReadonlySet<number>;
  /** Likewise its runs of four identifiers, as a quoted message or line of code gives. */
  readonly quotes: ReadonlySet<number>;
}

const MAX_PASSAGE_ROWS = 80;
const USUAL_PASSAGE_TERMS = 200;

/** Reads files for one ticket. */
export class Reader {
  private readonly pairs: ReadonlySet<number>;
  private readonly quotes: ReadonlySet<number>;
  private readonly worth: Weights;
  private readonly titleWorth: Weights;
  private readonly proseWorth: Weights;
  private readonly readings = new Map<Source, Reading>();

  constructor(
    private readonly query: Query,
    rarity: (term: number) => number,
  ) {
    const worthOf = (terms: Weights): Weights => new Map([...terms].map(([term, it]) => [term, it * rarity(term)]));
    this.worth = worthOf(query.terms);
    this.titleWorth = worthOf(query.titleTerms);
    this.proseWorth = worthOf(query.proseTerms);
    this.pairs = new Set(this.pairsIn(identifiersIn(query.text)));
    this.quotes = new Set(quotesIn(identifiersIn(query.text)));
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

  /** Each two words in a row that both tell something. */
  private pairsIn(identifiers: readonly Identifier[]): number[] {
    const pairs: number[] = [];
    let previous = 0;
    for (const { words } of identifiers) {
      for (const word of words) {
        const term = this.worth.has(word) ? word : 0;
        if (previous && term) pairs.push(joined(previous, term));
        previous = term;
      }
    }
    return pairs;
  }

  private readAnew(source: Source): Reading {
    const [pairs, quotes] = [new Set<number>(), new Set<number>()];
    const passages = cut(source).map(({ first, last, symbol }): Passage => {
      const identifiers = identifiersIn(textOf(source.lines, { first, last }));
      for (const pair of this.pairsIn(identifiers)) if (this.pairs.has(pair)) pairs.add(pair);
      for (const quote of quotesIn(identifiers)) if (this.quotes.has(quote)) quotes.add(quote);
      const counts = new Map<number, number>();
      let length = 0;
      for (const { terms } of identifiers) {
        length += terms.length;
        for (const term of terms) if (this.worth.has(term)) add(counts, term, 1);
      }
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
    return { ...source, passages, pairs, quotes };
  }
}

/** The passages that fit at all, best first. */
export function bestPassages({ passages }: Reading): Passage[] {
  return passages.filter(({ fit }) => fit > 0).sort((a, b) => scoreOf(b) - scoreOf(a));
}

export function scoreOf({ fit, nameFit, titleFit, nameTitleFit }: Passage): number {
  return fit + nameFit + titleFit + nameTitleFit;
}

export function textOf(lines: readonly string[], { first, last }: Rows): string {
  return lines.slice(first, last + 1).join("\n");
}

function sumOf(terms: readonly number[], worth: Weights): number {
  return terms.reduce((sum, term) => sum + (worth.get(term) ?? 0), 0);
}

function quotesIn(identifiers: readonly Identifier[]): number[] {
  const quotes: number[] = [];
  let [one, two, three] = [0, 0, 0];
  for (const { key } of identifiers) {
    if (three) quotes.push(joined(three, key));
    three = two && joined(two, key);
    two = one && joined(one, key);
    one = key;
  }
  return quotes;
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
