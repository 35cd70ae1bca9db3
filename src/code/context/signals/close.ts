import { identifierOf } from "../identifiers.js";
import type { Passage, Reader, Reading } from "../passages.js";
import { add } from "../terms.js";
import { type Column, relative } from "./scale.js";

export type CloseSignal =
  "passage" | "passageTitle" | "symbolTitle" | "pairs" | "quotes" | "member" | "symbols" | "branches";

const BRANCH = /^\s*(\} else )?(if|elif|elsif|unless|for|while|match|switch)\b/;

/** What reading the shortlist tells. */
export function closeSignals(readings: readonly Reading[], reader: Reader): Record<CloseSignal, Column> {
  const ofSource = (values: Column): Column => relative(values, (at) => readings[at]?.file.kind === "source");
  const best = (fitOf: (passage: Passage) => number): Column =>
    ofSource(readings.map(({ passages }) => passages.reduce((most, passage) => Math.max(most, fitOf(passage)), 0)));
  const nameWorth = (name: string): number => reader.worthAsName(identifierOf(name));
  return {
    passage: best(({ proseFit }) => proseFit),
    passageTitle: best(({ titleFit }) => titleFit),
    symbolTitle: best(({ nameTitleFit }) => nameTitleFit),
    pairs: ofSource(shared(readings.map(({ pairs }) => pairs))),
    quotes: shared(readings.map(({ quotes }) => quotes)).map(Math.log1p),
    member: readings.map(({ symbols }) =>
      symbols.reduce((most, { name, parent }) => {
        const worth = parent ? nameWorth(parent.name) : 0;
        return worth ? Math.max(most, Math.log1p(Math.sqrt(worth * nameWorth(name)) / 5)) : most;
      }, 0),
    ),
    symbols: readings.map(({ symbols }) => Math.log1p(symbols.length) / 4),
    branches: readings.map(({ lines }) => Math.log1p(lines.filter((line) => BRANCH.test(line)).length) / 4),
  };
}

/** Each match is worth one, divided among the files that have it. */
function shared(matches: readonly ReadonlySet<number>[]): number[] {
  const holders = new Map<number, number>();
  for (const found of matches) for (const match of found) add(holders, match, 1);
  return matches.map((found) => [...found].reduce((sum, match) => sum + 1 / (holders.get(match) ?? 1), 0));
}
