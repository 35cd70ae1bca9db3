import { distance } from "fastest-levenshtein";

export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

/** The name without case or separators. */
export function squash(name: string): string {
  return name.replace(/[^\p{L}\d]/gu, "").toLowerCase();
}

export function singular(word: string): string {
  return word.replace(/ies$/, "y").replace(/(?<=ss|us|x|ch|sh)es$|(?<![su])s$/, "");
}

export function snakeCase(name: string): string {
  return wordsOf(name).join("_");
}

export function camelCase(name: string): string {
  return snakeCase(name).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Each row is one idea; a word may also stand for a whole name. */
const SYNONYMS = [
  "create add make new insert register place submit save signup",
  "get fetch find read load retrieve lookup",
  "update edit modify change patch set",
  "delete remove destroy erase",
  "renew extend prolong",
  "cancel abort void",
  "deactivate disable suspend",
  "activate enable",
  "username login handle",
  "email mail",
  "password pass passwd pwd pw passphrase secret",
  "quantity qty count",
  "status state",
  "id identifier uuid uid pk",
  "phone telephone tel mobile",
  "zip zipcode postcode postalcode",
  "lastname surname familyname",
  "firstname givenname forename",
  "created creation",
  "updated modified",
  "shipping delivery",
  "product item",
  "url uri link href",
];
const IDEAS = new Map(SYNONYMS.flatMap((row) => row.split(" ").map((word) => [word, row.split(" ", 1).join()])));

export function ideaOf(word: string): string {
  return IDEAS.get(word) ?? IDEAS.get(singular(word)) ?? singular(word);
}

/** Words that say too little to tie two names together. */
const FILLERS = new Set(["at", "on", "by", "of", "to", "is", "has", "id"]);

/** How alike two names are, from the least to the most. */
export const Likeness = { none: 0, sharedWord: 1, shortened: 2, part: 3, synonym: 4, typo: 5, spelling: 6 } as const;

function sorted(items: Iterable<string>): string {
  return [...items].sort().join();
}

function isTypo(a: string, b: string): boolean {
  const shortest = Math.min(a.length, b.length);
  const edits = distance(a, b);
  if (shortest < 4) return false;
  return edits === 1 || (edits === 2 && (sorted(a) === sorted(b) || (shortest >= 8 && a[0] === b[0])));
}

function abbreviates(short: string, long: string): boolean {
  if (short.length < 3 || short[0] !== long[0]) return false;
  if (long.startsWith(short)) return true;
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched++;
  return matched === short.length && !/[aeiou]/.test(short.slice(1));
}

export function likeness(a: string, b: string): number {
  const [left, right] = [squash(a), squash(b)];
  if (singular(left) === singular(right) || sorted(wordsOf(a)) === sorted(wordsOf(b))) return Likeness.spelling;
  if (isTypo(left, right)) return Likeness.typo;
  const [ours, theirs] = [wordsOf(a).map(ideaOf), wordsOf(b).map(ideaOf)];
  if (ideaOf(left) === ideaOf(right) || sorted(ours) === sorted(theirs)) return Likeness.synonym;
  const shared = ours.filter((word) => theirs.includes(word));
  if (shared.length > 0 && shared.length >= Math.min(ours.length, theirs.length)) return Likeness.part;
  if (left.length >= 4 && right.length >= 4 && (left.endsWith(right) || right.endsWith(left)))
    return Likeness.shortened;
  if (abbreviates(left, right) || abbreviates(right, left)) return Likeness.shortened;
  return shared.some((word) => !FILLERS.has(word)) ? Likeness.sharedWord : Likeness.none;
}

/** The candidate most like the name, if any is at least as alike as `least`. */
export function nearest(name: string, candidates: Iterable<string>, least: number): string | undefined {
  return [...candidates]
    .map((candidate) => ({ candidate, rank: likeness(name, candidate) }))
    .filter(({ rank }) => rank >= least)
    .sort((a, b) => b.rank - a.rank || distance(name, a.candidate) - distance(name, b.candidate))[0]?.candidate;
}
