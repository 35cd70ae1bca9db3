/** A term is a 28-bit hash: of a stemmed word, of a whole name, or of the fact that a text declares one of those. */
export interface Identifier {
  /** The term of the whole name. `max_age` and `maxAge` have the same. */
  readonly key: number;
  readonly words: readonly number[];
  /** The words, and the key if there are several. */
  readonly terms: readonly number[];
}

const WORD = /[A-Z]+(?![a-z])|[A-Z]?[^A-Z\d_]+|\d+/g;
const PLAIN_NAME = /^[A-Za-z_]\w+$/;
/** Anything longer is data. */
const MAX_CHARS = 80;
const SLOTS = 1 << 16;
const MAX_KNOWN_WORDS = 50_000;

// Two hashes of each spelling that was met, so that a known one costs no string.
const spellings = new Int32Array(2 * SLOTS);
const known = new Array<Identifier | undefined>(SLOTS).fill(undefined);
const wordTerms = new Map<string, number>();
let knownCount = 0;

export function termOf(text: string, seed = 1): number {
  let hash = Math.imul(seed, 0x9e3779b1);
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return finish(hash);
}

/** One term for two in a row. */
export function joined(first: number, second: number): number {
  return finish(Math.imul(first, 0x9e3779b1) ^ second);
}

/** The term of a text that declares this name, or a name with this word. */
export function declared(term: number): number {
  return joined(term, 1);
}

function finish(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 4;
}

export function identifierOf(name: string): Identifier {
  return (PLAIN_NAME.test(name) && identifiersIn(name)[0]) || analyse(name);
}

function analyse(name: string): Identifier {
  const parts = (name.replaceAll("-", "_").match(WORD) ?? []).map((part) => part.toLowerCase());
  const key = termOf(parts.join(""), 2);
  const words = parts.filter((part) => part.length > 1 || part > "z").map(wordTerm);
  return { key, words, terms: parts.length > 1 ? words.concat(key) : words };
}

export function wordsIn(text: string): number[] {
  return identifiersIn(text).flatMap(({ words }) => words);
}

/** The words and names of a text, added to `found`. Every byte of a repository passes through here, hence no regex. */
export function identifiersIn(text: string, found: Identifier[] = []): Identifier[] {
  const { length } = text;
  for (let at = 0; at < length; at++) {
    let code = text.charCodeAt(at);
    // In scripts that are written without spaces, a character counts as a word.
    if (code >= 0x3040 && code <= 0xd7a3) found.push(lookUp(text, at, at + 1, code, code));
    if (!isLetter(code)) continue;
    const start = at;
    let hash = 0;
    let check = 0;
    while (isLetter(code) || (code >= 0x30 && code <= 0x39)) {
      hash = Math.imul(hash ^ code, 0x01000193);
      check = (Math.imul(check, 131) + code) | 0;
      code = ++at < length ? text.charCodeAt(at) : 0;
    }
    if (at - start > 1 && at - start <= MAX_CHARS) found.push(lookUp(text, start, at, hash, check));
    at--;
  }
  return found;
}

function isLetter(code: number): boolean {
  return ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code === 0x5f || (code >= 0xc0 && code <= 0x1fff);
}

function lookUp(text: string, start: number, end: number, hash: number, check: number): Identifier {
  for (let slot = (hash ^ (hash >>> 14)) & (SLOTS - 1); ; slot = (slot + 1) & (SLOTS - 1)) {
    const identifier = known[slot];
    if (!identifier) return remember(slot, hash, check, analyse(text.slice(start, end)));
    if (spellings[2 * slot] === hash && spellings[2 * slot + 1] === check) return identifier;
  }
}

function remember(slot: number, hash: number, check: number, identifier: Identifier): Identifier {
  known[slot] = identifier;
  spellings[2 * slot] = hash;
  spellings[2 * slot + 1] = check;
  if (++knownCount > SLOTS / 2) {
    known.fill(undefined);
    if (wordTerms.size > MAX_KNOWN_WORDS) wordTerms.clear();
    knownCount = 0;
  }
  return identifier;
}

function wordTerm(word: string): number {
  let term = wordTerms.get(word);
  if (term === undefined) {
    term = termOf(stem(word));
    wordTerms.set(word, term);
  }
  return term;
}

/** Takes off English endings, so that `parsed`, `parser` and `parsing` meet `parse`. */
function stem(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<![sui])s$/, "")
    .replace(/(?<=...)(ing|ed)$|(?<=....)(er|ly|(?<=[ts])(ion|or))$/, "")
    .replace(/(?<=...)e$|(?<=..([^s]))\1$/, "");
}
