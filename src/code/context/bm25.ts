import { type Bag, type Postings, postingsOf } from "./terms.js";

/** Terms, each with how much it matters. */
export type Weights = ReadonlyMap<number, number>;

const SATURATION = 1.2;
const LENGTH_NORMALISATION = 0.75;

/** How much `count` occurrences say, in a text that is `relativeLength` times as long as the average. */
export function saturate(count: number, relativeLength: number): number {
  const damping = SATURATION * (1 - LENGTH_NORMALISATION + LENGTH_NORMALISATION * relativeLength);
  return (count * (SATURATION + 1)) / (count + damping);
}

/** Okapi BM25 over some bags, for terms that are known beforehand. */
export class Bm25 {
  private readonly postings: Map<number, Postings>;
  private readonly lengths: number[];

  constructor(bags: readonly Bag[], terms: Iterable<number>) {
    this.postings = postingsOf(bags, terms);
    const average = bags.reduce((sum, bag) => sum + (bag[0] ?? 0), 1) / bags.length;
    this.lengths = bags.map((bag) => (bag[0] ?? 0) / average);
  }

  holders(term: number): Postings {
    return this.postings.get(term) ?? new Map();
  }

  rarity(term: number): number {
    const holders = this.postings.get(term)?.size ?? 0;
    return Math.log(1 + (this.lengths.length - holders + 0.5) / (holders + 0.5));
  }

  scores(weights: Weights): Float64Array {
    const scores = new Float64Array(this.lengths.length);
    for (const [term, weight] of weights) {
      const worth = weight * this.rarity(term);
      this.postings.get(term)?.forEach((count, at) => {
        scores[at] = (scores[at] ?? 0) + worth * saturate(count, this.lengths[at] ?? 1);
      });
    }
    return scores;
  }
}
