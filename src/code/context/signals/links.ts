import type { CodeIndex } from "../code-index.js";
import { identifierOf, identifiersIn } from "../identifiers.js";
import type { Reading } from "../passages.js";
import type { Column } from "./scale.js";

export type LinkSignal = "changesWith" | "imported";

const IMPORT = /^\s*(import|from|using|(pub )?(use|mod)|#include)\b|\brequire(_relative)?\b|\bfrom ['"]/;

/** How each file of the shortlist is tied to the others, by the chance that those hold the change. */
export function linkSignals(
  index: CodeIndex,
  readings: readonly Reading[],
  chances: readonly number[],
): Record<LinkSignal, Column> {
  const commits = readings.map(({ file }) => index.commitsOf(file));
  const imports = readings.map(({ lines }) => {
    const text = lines.filter((line) => IMPORT.test(line)).join("\n");
    return new Set(identifiersIn(text.replaceAll("-", "_")).map(({ key }) => key));
  });
  const names = readings.map(({ file }) => identifierOf(file.module.at(-1) ?? "").key);
  const expected = (tie: (from: number, to: number) => number): number[] =>
    readings.map((_, to) => chances.reduce((sum, chance, from) => sum + (from === to ? 0 : chance * tie(from, to)), 0));
  const together = (from: number, to: number): number => {
    const [ours = [], theirs = []] = [commits[from], commits[to]];
    const shared = theirs.filter(({ changed }) => changed.includes(readings[from]?.file.position ?? -1));
    return shared.length / Math.sqrt((ours.length + 2) * (theirs.length + 2));
  };
  return {
    changesWith: expected(together).map(Math.sqrt),
    imported: expected((from, to) => Number(imports[from]?.has(names[to] ?? 0))),
  };
}
