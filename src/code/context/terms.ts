import { type Identifier, identifiersIn } from "./identifiers.js";

/** A text's length in identifiers, then one entry for each term: its 28 bits, and its count on a log scale. */
export type Bag = Uint32Array;

/** For each bag that holds a term, by position, how often. */
export type Postings = Map<number, number>;

const COUNTS = Array.from({ length: 16 }, (_, level) => Math.round(2 ** (level / 2)));

export function countTerms(text: string): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { terms } of identifiersIn(text)) for (const term of terms) add(counts, term, 1);
  return counts;
}

/** A table that is reused from bag to bag: pairs of a term and its count. */
let tally = new Uint32Array(1 << 16);

export function bagOf(identifiers: readonly Identifier[], moreTerms: readonly number[]): Bag {
  const most = identifiers.reduce((sum, { terms }) => sum + terms.length, moreTerms.length);
  const size = 4 << (32 - Math.clz32(most));
  if (size > tally.length) tally = new Uint32Array(size);
  const table = tally;
  const slots: number[] = [];
  const count = (term: number): void => {
    let slot = (term << 1) & (size - 1);
    while (table[slot + 1] !== 0 && table[slot] !== term) slot = (slot + 2) & (size - 1);
    if (table[slot + 1] === 0) slots.push(slot);
    table[slot] = term;
    table[slot + 1] = (table[slot + 1] ?? 0) + 1;
  };
  for (const { terms } of identifiers) for (const term of terms) count(term);
  moreTerms.forEach(count);

  const bag = new Uint32Array(slots.length + 1);
  bag[0] = identifiers.length;
  slots.forEach((slot, at) => {
    const times = table[slot + 1] ?? 1;
    bag[at + 1] = ((table[slot] ?? 0) << 4) | (times === 1 ? 0 : Math.min(15, Math.round(2 * Math.log2(times))));
    table[slot + 1] = 0;
  });
  return bag;
}

/** One for the low 16 bits of each term. Spares nearly every other term the look-up in a map. */
export function sieveOf(terms: Iterable<number>): Uint8Array {
  const sieve = new Uint8Array(1 << 16);
  for (const term of terms) sieve[term & 0xffff] = 1;
  return sieve;
}

export function postingsOf(bags: readonly Bag[], wanted: Iterable<number>): Map<number, Postings> {
  const postings = new Map<number, Postings>();
  for (const term of wanted) postings.set(term, new Map());
  if (postings.size === 0) return postings;
  const mayBeWanted = sieveOf(postings.keys());
  bags.forEach((bag, position) => {
    for (let at = 1; at < bag.length; at++) {
      const entry = bag[at] ?? 0;
      if (mayBeWanted[(entry >>> 4) & 0xffff]) postings.get(entry >>> 4)?.set(position, COUNTS[entry & 15] ?? 1);
    }
  });
  return postings;
}

export function add<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
