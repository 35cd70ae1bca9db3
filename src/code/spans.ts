import type { Language } from "./languages.js";
import type { SyntaxNode } from "./parser.js";

/** A stretch of a file's text; `end` is past its last character. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A part of a file that is not code. `doc` is a string that stands alone as a statement, as docstrings do. */
export interface Span extends Range {
  readonly kind: "string" | "comment" | "doc";
}

/** The outermost strings and comments, in order. */
export function spansInTree(language: Language, root: SyntaxNode): Span[] {
  const spans: Span[] = [];
  for (const node of root.descendantsOfType([...language.strings, ...language.comments])) {
    const start = node.startIndex;
    if (!node.isNamed || start < (spans.at(-1)?.end ?? 0)) continue;
    spans.push({ start, end: node.endIndex, kind: kindOf(language, node) });
  }
  return spans;
}

function kindOf(language: Language, node: SyntaxNode): Span["kind"] {
  if (language.comments.includes(node.type)) return "comment";
  // Looking up a parent is slow, and only triple quotes are used for documentation.
  const isDoc = language.name === "python" && /^r?("""|''')/i.test(node.text) && standsAlone(node);
  return isDoc ? "doc" : "string";
}

function standsAlone(node: SyntaxNode): boolean {
  return /^(expression_statement|block|module)$/.test(node.parent?.type ?? "");
}

const QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.){0,5000}"|'(?:[^'\\\n]|\\.){0,5000}'|`[^`]*`/.source;
const SLASHES = /\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/.source;
const HASH = /(?<!\S)#(?!\{).*/.source;
const MARKUP = /<!--[\s\S]*?(?:-->|(?![\s\S]))/.source;

/** Enough of the languages without a grammar to tell their comments, and their strings where quotes are reliable. */
const LEXICONS: readonly { files: RegExp; comment: string; string?: string }[] = [
  {
    files: /\.(kts?|scala|groovy|gradle|swift|dart|c|h|cc|cpp|hpp|mm?|fs|zig|prisma|proto|jsonc|json5)$/i,
    comment: SLASHES,
    string: QUOTED,
  },
  { files: /\.(vue|svelte|astro)$/i, comment: `${SLASHES}|${MARKUP}`, string: QUOTED },
  { files: /\.(exs?|pl|pm|r|jl|cr|nim)$/i, comment: HASH, string: QUOTED },
  {
    files: /\.(\w{0,2}sql|ddl|dml|cql|hql)$/i,
    comment: /--.*|^#.*|\/\*(?!!)[\s\S]*?(?:\*\/|(?![\s\S]))/.source,
    string: /'[^']*'|\$\$[\s\S]*?\$\$/.source,
  },
  { files: /\.(lua|hs|elm)$/i, comment: "--.*", string: `${QUOTED}|\\[\\[[^\\]]{0,5000}\\]\\]` },
  { files: /\.(xml|html?|svg|md|markdown|\w+proj)$/i, comment: MARKUP },
  { files: /\.(css|scss|less)$/i, comment: `(?<!:)(?:${SLASHES})` },
  { files: /(?:)/, comment: /(?<=^[ \t]{0,80})(?:#|\/\/).*|(?<=[ \t])# [^"'\n]{0,500}$/.source },
];

/** Whether the strings of such a file can be told from the rest. */
export function hasQuotedStrings(file: string): boolean {
  return LEXICONS.find(({ files }) => files.test(file))?.string !== undefined;
}

export function spansInText(file: string, text: string): Span[] {
  const { comment, string = "(?!)" } = LEXICONS.find(({ files }) => files.test(file)) ?? {};
  return Array.from(text.matchAll(new RegExp(`(${comment})|${string}`, "gm")), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    kind: match[1] === undefined ? "string" : "comment",
  }));
}

/** `text` with the ranges, which are in order, overwritten. Every position and line number stays as it was. */
export function blank(text: string, ranges: readonly Range[], filler = " "): string {
  let result = "";
  for (const { start, end } of ranges) {
    const from = Math.max(start, result.length);
    if (from >= end) continue;
    result += text.slice(result.length, from);
    result += text.slice(from, end).replace(/[^\n]+/g, (run) => filler.repeat(run.length));
  }
  return result + text.slice(result.length);
}

export function withoutComments(text: string, spans: readonly Span[]): string {
  const comments = spans.filter(({ kind }) => kind !== "string");
  return blank(text, comments);
}
