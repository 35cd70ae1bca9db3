import { type LanguageName, languageOf } from "../code/languages.js";
import { camelCase, snakeCase, squash } from "./names.js";
import { GO } from "./syntax/go.js";
import { JAVA } from "./syntax/java.js";
import type { Grammar } from "./syntax/lowering.js";
import { PYTHON } from "./syntax/python.js";
import { SCRIPT } from "./syntax/script.js";

/** What differs between the languages that are checked. The names that frameworks use are in trace/vocabulary.ts. */
export interface Dialect {
  readonly grammar: Grammar;
  /** Whether an identifier is the contract's name in the language's own style. */
  readonly spells: (identifier: string, name: string) => boolean;
  /** `body.name` reads a JSON key, and a typed value is still plain JSON. */
  readonly objectsAreJson: boolean;
  /** A field with no tag is decoded whatever its case, and a type with no tags is not meant for the wire. */
  readonly tagsFields: boolean;
  /** The files of a folder share their top-level names. */
  readonly foldersArePackages: boolean;
}

const PLAIN = { objectsAreJson: false, tagsFields: false, foldersArePackages: false };

const inStyle =
  (style: (name: string) => string): Dialect["spells"] =>
  (identifier, name) =>
    identifier === name || identifier === style(name);

const script: Dialect = { ...PLAIN, grammar: SCRIPT, spells: inStyle(camelCase), objectsAreJson: true };

const DIALECTS: Partial<Record<LanguageName, Dialect>> = {
  python: { ...PLAIN, grammar: PYTHON, spells: inStyle(snakeCase) },
  javascript: script,
  typescript: script,
  go: { ...PLAIN, grammar: GO, spells: (a, b) => squash(a) === squash(b), tagsFields: true, foldersArePackages: true },
  java: { ...PLAIN, grammar: JAVA, spells: inStyle(camelCase) },
};

export function dialectOf(file: string): Dialect | undefined {
  const language = languageOf(file);
  return language && DIALECTS[language.name];
}
