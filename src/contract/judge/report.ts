import type { Divergence } from "../../domain/problem.js";
import { Likeness, nearest } from "../names.js";
import type { Place } from "../trace/values.js";

/**
 * How sure it is that the code means this part of the contract. `certain`: every unknown name diverges.
 * `likely`: one that resembles a contract name does. `possible`: only a misspelling does.
 */
export type Certainty = "certain" | "likely" | "possible";

export function divergence(at: Place, field: string, expected: string | undefined, issue: string): Divergence {
  const suggestion = expected ? `Use "${expected}".` : `Remove "${field}", or add it to the contract.`;
  return { file: at.module.file, line: at.line, field, expected: expected ?? null, issue, suggestion };
}

/** Each used name that is not allowed, with the allowed name that it stands for. `whole`: they were written together. */
export function strays(
  used: readonly string[],
  allowed: readonly string[],
  certainty: Certainty,
  whole: boolean,
): [string, string | undefined][] {
  const [present, known] = [new Set(used), new Set(allowed)];
  const unknown = used.filter((name) => !known.has(name));
  if (unknown.length === 0) return [];
  const missing = allowed.filter((name) => !present.has(name));
  const least = certainty === "possible" ? Likeness.typo : Likeness.sharedWord;
  const found = unknown.map((name): [string, string | undefined] => [name, nearest(name, missing, least)]);
  const unmatched = found.filter(([, expected]) => !expected);
  const left = missing.filter((name) => !found.some(([, expected]) => expected === name));
  // One name too many and one too few are the same name.
  const isSure = certainty === "certain" || (certainty === "likely" && used.length - unknown.length >= 2);
  if (whole && isSure && unmatched[0] && unmatched.length === 1 && left.length === 1) {
    unmatched[0][1] = left[0];
  }
  return found.filter(([, expected]) => expected || certainty === "certain");
}

/** Where the code may mean any of several things, only what diverges from all of them counts. */
export function commonTo(readings: readonly (readonly Divergence[])[]): Divergence[] {
  const [first = [], ...rest] = readings;
  return first.flatMap((one) => {
    const twins = rest.map((reading) => reading.find(({ line, field }) => line === one.line && field === one.field));
    return twins.includes(undefined) ? [] : [[one, ...twins].find((twin) => twin?.expected) ?? one];
  });
}
