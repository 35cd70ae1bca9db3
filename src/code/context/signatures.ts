import type { Weights } from "./bm25.js";
import type { CodeIndex, Source } from "./code-index.js";
import { bytesOf, type Excerpts } from "./excerpts.js";
import { declared, identifierOf } from "./identifiers.js";
import { originsOf } from "./imports.js";
import { type CodeSymbol, headerEnd, indentOf } from "./symbols.js";

const CONSTRUCTOR = /^(__init__|constructor|__construct|initialize|new)$/;
/** A constructor that nobody can call wrongly, or at all. */
const NOTHING_TO_LEARN = /^private |\((self,? ?)?(\*args, \*\*kwargs)?\)/;
const CONSTRUCTION = /\b(?:\w+\.)?[A-Z]\w+(?=\(|\{|(?:::|\.)new\b)/g;
const QUALIFIED_NAME = /(?:\w+(?:\.|::))*\w{2,}/g;
const COMMENT = /\/\*.*?\*\/|(^|\s)(\/\/|#) .*/g;
const NOT_A_BASE = /^(class|interface|struct|trait|type|impl|for|extends|implements|export|public|abstract|final|pub)$/;
/** A base class of this size says more as text than as signatures: its attributes show. */
const SMALL_CLASS_BYTES = 700;
const MAX_SIGNATURE_CHARS = 240;
const MAX_METHODS = { used: 6, extended: 20 };
const MAX_BASES = 4;
const MAX_NAMES = 12;
const MAX_FILES_A_NAME = 3;

export interface Type {
  readonly source: Source;
  readonly symbol: CodeSymbol;
}

/**
 * The methods of what the shown classes inherit from, first those that the shown code names. A base with one of the
 * `addedWords` in its name is about to get a subclass, so more of it is shown.
 */
export async function showBases(
  index: CodeIndex,
  source: Source,
  excerpts: Excerpts,
  addedWords?: Weights,
): Promise<void> {
  const lineage = source.symbols
    .filter(({ isType, row }) => isType && excerpts.shows(source.file, row))
    .map((symbol) => ({ source, symbol }));
  const own = lineage.length;
  for (const type of lineage) {
    if (lineage.length - own >= MAX_BASES) break;
    const found = await findTypes(index, qualifiedBaseNames(type), type.source);
    lineage.push(...found.filter(({ symbol }) => !lineage.some((other) => other.symbol === symbol)));
  }
  const used = new Set(excerpts.textOf(source).match(/\w+/g));
  const need = ({ name }: CodeSymbol): number =>
    2 * Number(used.has(name) || CONSTRUCTOR.test(name)) + Number(!name.startsWith("_"));
  const overridden = new Set<string>();
  for (const base of lineage.slice(own, own + MAX_BASES)) {
    const members = membersOf(base).filter(({ name }) => !overridden.has(name));
    for (const { name } of members) overridden.add(name);
    members.sort((a, b) => need(b) - need(a));
    const isExtended = identifierOf(base.symbol.name).words.some((word) => addedWords?.has(word));
    if (bytesOf(base.source.lines, base.symbol) <= SMALL_CLASS_BYTES) excerpts.show(base.source, base.symbol);
    else noteMembers(base, members, excerpts, isExtended ? MAX_METHODS.extended : MAX_METHODS.used);
  }
}

/** The repository's types that `code`, a part of `source`, builds. */
export function typesBuiltIn(index: CodeIndex, source: Source, code: string): Promise<Type[]> {
  return findTypes(index, [...new Set(code.match(CONSTRUCTION))].slice(0, MAX_NAMES), source);
}

export function publicTypesOf(source: Source): Type[] {
  const symbols = source.symbols.filter(({ isType, parent, name }) => isType && !parent && !name.startsWith("_"));
  return symbols.map((symbol) => ({ source, symbol }));
}

/** How to build the first `limit` types that have a constructor. */
export function showConstructors(types: readonly Type[], excerpts: Excerpts, limit: number): void {
  const telling = (type: Type): CodeSymbol[] =>
    constructorsOf(type).filter(
      (it) => !excerpts.shows(type.source.file, it.row) && !NOTHING_TO_LEARN.test(signatureOf(type.source, it)),
    );
  for (const type of types.filter((it) => telling(it).length > 0).slice(0, limit)) {
    noteMembers(type, telling(type), excerpts, limit);
  }
}

export function constructorsOf(type: Type): CodeSymbol[] {
  const { name: own } = type.symbol;
  const members = [...membersOf(type), ...type.source.symbols.filter(({ name }) => name === `New${own}`)];
  return members.filter(({ name }) => CONSTRUCTOR.test(name) || name === own || name === `New${own}`);
}

function noteMembers(
  { source, symbol }: Type,
  members: readonly CodeSymbol[],
  excerpts: Excerpts,
  limit: number,
): void {
  const unseen = members.filter(({ row }) => !excerpts.shows(source.file, row));
  if (unseen.length === 0) return;
  const rows = unseen.slice(0, limit).map((member) => `\n  ${signatureOf(source, member)}`);
  const more = unseen.length > limit ? `\n  [${unseen.length - limit} more]` : "";
  excerpts.note(`${source.file.path}:${symbol.row + 1} ${signatureOf(source, symbol)}`, `${rows.join("")}${more}`);
}

/** The rows of a type's body that lie in none of its members. */
export function ownRows({ source: { lines }, symbol }: Type): number[] {
  const rows = Array.from({ length: symbol.last - symbol.headerEnd }, (_, at) => symbol.headerEnd + 1 + at);
  const indent = indentOf(rows.map((row) => lines[row]).find((line) => line?.trim()));
  return rows.filter((row) => indentOf(lines[row]) === indent);
}

/** Those inside it, inside another block of its name, or with it as their receiver. */
export function membersOf(type: Type): CodeSymbol[] {
  const { source, symbol } = type;
  if (isInterface(type)) return interfaceMethods(type);
  const receiver = new RegExp(`^func \\((\\w+ )?\\*?${symbol.name.replaceAll("$", "\\$")}\\b`);
  return source.symbols.filter(
    ({ parent, row }) => (parent?.isType && parent.name === symbol.name) || receiver.test(source.lines[row] ?? ""),
  );
}

export function isInterface({ source, symbol }: Type): boolean {
  return /\binterface\b/.test(source.lines[symbol.row] ?? "");
}

/** They have neither a keyword nor a body, so they are not among the file's symbols. */
function interfaceMethods(type: Type): CodeSymbol[] {
  const { lines } = type.source;
  return ownRows(type).flatMap((row) => {
    const name = /^\s*(?:[\w<>[\],.?]+ )*?(\w+)\??(<.*>)?\(/.exec(lines[row] ?? "")?.[1];
    return name ? [{ name, isType: false, row, first: row, last: row, headerEnd: headerEnd(lines, row) }] : [];
  });
}

/** On one line. One that is too long ends in `…` after a whole parameter. */
export function signatureOf({ lines }: Source, { row, headerEnd }: CodeSymbol): string {
  const text = lines
    .slice(row, headerEnd + 1)
    .map((line) => line.replace(COMMENT, ""))
    .join(" ")
    .replace(/\s+/g, " ")
    .replace(/^ |(?<=\() |,? (?=\))| ?([:{;]|\{ ?\}) ?$/g, "");
  if (text.length <= MAX_SIGNATURE_CHARS && !text.endsWith("(")) return text;
  return `${text.slice(0, MAX_SIGNATURE_CHARS).replace(/,[^,]*$/, ", ")}…`;
}

export function baseNames(type: Type): string[] {
  return qualifiedBaseNames(type).map(unqualified);
}

function qualifiedBaseNames({ source, symbol }: Type): string[] {
  // Type arguments are no bases. Ruby's `A < B` has no closing bracket, and stays.
  const header = signatureOf(source, symbol).replace(/<[^<>]*>|\[[^[\]]*\]/g, " ");
  return (header.match(QUALIFIED_NAME) ?? []).filter((name) => name !== symbol.name && !NOT_A_BASE.test(name));
}

function unqualified(name: string): string {
  return name.replace(/.*[.:]/, "");
}

/** For each name that means one of the repository's types in `from`, that type. */
async function findTypes(index: CodeIndex, names: readonly string[], from: Source): Promise<Type[]> {
  const plainNames = names.map(unqualified);
  const candidates = index.holders(plainNames.map((name) => declared(identifierOf(name).key))).map((files, at) => {
    const declaring = files.filter((file) => file.kind === "source" || file.kind === from.file.kind);
    return originsOf(names[at] ?? "", from, declaring).slice(0, MAX_FILES_A_NAME);
  });
  const sources = await index.read([...new Set(candidates.flat())]);
  return plainNames.flatMap((name, at) =>
    (candidates[at] ?? [])
      .flatMap((file) => sources.filter((source) => source.file === file))
      .flatMap((source) =>
        source.symbols.filter((it) => it.isType && it.name === name).map((symbol) => ({ source, symbol })),
      )
      .slice(0, 1),
  );
}
