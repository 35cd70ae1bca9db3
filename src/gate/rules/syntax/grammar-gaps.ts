import type { LanguageName } from "../../../code/languages.js";

type Rewrite = readonly [valid: RegExp, plainer: string];

const SCRIPT: readonly Rewrite[] = [];

/** Valid syntax that the shipped grammars lack, each with a form that they know. */
const GAPS: Partial<Record<LanguageName, readonly Rewrite[]>> = {
  javascript: SCRIPT,
};

/** `text` with the known gaps rewritten. Lines keep their numbers. */
export function withoutGaps(language: LanguageName, text: string): string {
  return (GAPS[language] ?? []).reduce((result, [valid, plainer]) => result.replace(valid, plainer), text);
}
