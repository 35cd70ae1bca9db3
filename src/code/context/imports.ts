import { languageOf } from "../languages.js";
import type { IndexedFile, Source } from "./code-index.js";
import { nearness } from "./kinds.js";

const IMPORT =
  /^\s*(import |from \S+ import |(using|(pub(\(\w+\))? )?use) .*[;{]$)|= require\(['"]|^(const|let|var) \{$/;
const MAX_STATEMENT_ROWS = 60;
/** Words of an import that are no part of a file's path. */
const NO_SEGMENT = /^(from|import|static|using|pub|use|crate|super|self|as|src|index|[cm]?[jt]sx?)$/;
const STANDARD_LIBRARY = /^\s*(use (std|core|alloc)::|import (static )?javax?\.)/;
/** Here a file sees only what it declares or imports by name. */
const IMPORTS_BY_NAME = new Set(["python", "javascript", "typescript"]);

/** A file's import statements, each with the rows that its brackets span. */
function importsIn(lines: readonly string[]): string[] {
  const statements: string[] = [];
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row] ?? "";
    if (!IMPORT.test(line)) continue;
    const rest = /[({][^)}]*$/.test(line) ? lines.slice(row + 1, row + MAX_STATEMENT_ROWS) : [];
    const more = rest.slice(0, rest.findIndex((next) => /[)}]/.test(next)) + 1);
    // Go lists many modules in one pair of brackets.
    statements.push(...(/^import \($/.test(line) ? more : [[line, ...more].join(" ")]));
    row += more.length;
  }
  return statements;
}

/** Those of `declaring` that `name`, or `qualifier.name`, can mean in `from`; the likeliest first. */
export function originsOf(qualified: string, from: Source, declaring: readonly IndexedFile[]): IndexedFile[] {
  const parts = qualified.split(/\.|::/);
  const [head = ""] = parts;
  const statements = importsIn(from.lines);
  const statement = statements.find((text) => wordsOf(text).includes(head));
  if (statement && STANDARD_LIBRARY.test(statement)) return [];

  const path = [...(statement ? pathOf(statement, head) : []), ...parts.slice(0, -1)];
  const seesOthers =
    statement !== undefined ||
    !IMPORTS_BY_NAME.has(languageOf(from.file.path)?.name ?? "") ||
    statements.some((text) => text.endsWith("import *"));
  const agreement = ({ module }: IndexedFile, segments: readonly string[]): number =>
    segments.filter((segment) => module.some((name) => name.replaceAll("-", "_") === segment)).length;
  // A module may pass on what another one declares, so a part of its path is enough.
  const fits = (file: IndexedFile): boolean => !statement || path.length === 0 || agreement(file, path.slice(-2)) > 0;
  return declaring
    .filter((file) => (file === from.file ? !statement : seesOthers && fits(file)))
    .sort((a, b) => agreement(b, path) - agreement(a, path) || nearness(b, from.file) - nearness(a, from.file));
}

/** The segments of the module from which a statement takes `name`. */
function pathOf(statement: string, name: string): string[] {
  const [, quoted, dotted] = /["'](.+?)["']|^\s*from (\S+)/.exec(statement) ?? [];
  const words = wordsOf(quoted ?? dotted ?? statement);
  return (quoted || dotted ? words : words.slice(0, words.indexOf(name))).filter((word) => !NO_SEGMENT.test(word));
}

function wordsOf(text: string): string[] {
  return text.replaceAll("-", "_").match(/\w+/g) ?? [];
}
