import type { CodeIndex, Source } from "../code-index.js";
import { identifierOf } from "../identifiers.js";
import type { Reading } from "../passages.js";
import { add, sieveOf } from "../terms.js";
import type { Column } from "./scale.js";

export type LinkSignal = "changesWith" | "usedByLeaders" | "usesLeaders";

/** How strongly one file of the shortlist is tied to another, from zero to one. */
type Tie = (from: number, to: number) => number;

/** How each file of the shortlist is tied to the others, by the chance that those hold the change. */
export function linkSignals(
  index: CodeIndex,
  sources: readonly Reading[],
  chances: readonly number[],
): Record<LinkSignal, Column> {
  const expected = (tie: Tie): number[] =>
    sources.map((_, to) =>
      Math.sqrt(chances.reduce((sum, chance, from) => sum + (from === to ? 0 : chance * tie(from, to)), 0)),
    );
  const uses = usage(sources);
  return {
    changesWith: expected(sharedCommits(index, sources)),
    usedByLeaders: expected(uses),
    usesLeaders: expected((from, to) => uses(to, from)),
  };
}

function sharedCommits(index: CodeIndex, sources: readonly Source[]): Tie {
  const commits = sources.map(({ file }) => index.commitsOf(file));
  return (from, to) => {
    const [ours = [], theirs = []] = [commits[from], commits[to]];
    const shared = theirs.filter(({ changed }) => changed.includes(sources[from]?.file.position ?? -1));
    return shared.length / Math.sqrt((ours.length + 2) * (theirs.length + 2));
  };
}

/** The names that one file imports or calls and the other declares. One that many declare or use says little. */
function usage(sources: readonly Reading[]): Tie {
  const declarers = new Map<number, Set<number>>();
  sources.forEach(({ symbols }, at) => {
    for (const { name } of symbols) {
      const { key } = identifierOf(name);
      declarers.set(key, (declarers.get(key) ?? new Set<number>()).add(at));
    }
  });
  const sieve = sieveOf(declarers.keys());
  const userCounts = new Map<number, number>();
  const used = sources.map(({ code }) => {
    const keys = new Set<number>();
    code.forEach(({ key }) => {
      if (sieve[key & 0xffff]) keys.add(key);
    });
    for (const key of keys) add(userCounts, key, 1);
    return keys;
  });
  const ties = used.map((keys, user) => {
    const totals = new Map<number, number>();
    for (const key of keys) {
      const files = declarers.get(key);
      if (!files || files.has(user)) continue;
      for (const file of files) add(totals, file, 1 / files.size / Math.sqrt(userCounts.get(key) ?? 1));
    }
    return totals;
  });
  return (from, to) => Math.min(1, ties[from]?.get(to) ?? 0);
}
