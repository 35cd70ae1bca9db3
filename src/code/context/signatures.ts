import type { CodeIndex, IndexedFile, Source } from "./code-index.js";
import { bytesOf, type Excerpts } from "./excerpts.js";
import { declared, identifierOf } from "./identifiers.js";
import { sharedFolders } from "./kinds.js";
import { type CodeSymbol, headerEnd, indentOf } from "./symbols.js";

const CONSTRUCTOR = /^(__init__|constructor|__construct|initialize|new)$/;
const CONSTRUCTION = /\b([A-Z]\w+)(?=\(|\{|(?:::|\.)new\b)/g;
const COMMENT = /\/\*.*?\*\/|(^|\s)(\/\/|#) .*/g;
const NOT_A_BASE = /^(class|interface|struct|trait|type|impl|for|extends|implements|export|public|abstract|final|pub)$/;
/** A base class of this size says more as text than as signatures: its attributes show. */
const SMALL_CLASS_BYTES = 700;
const MAX_METHODS = 20;
const MAX_SIGNATURE_CHARS = 240;
const MAX_BASES = 4;
const MAX_CONSTRUCTORS = 4;
const MAX_FILES_A_NAME = 3;

export interface Type {
  readonly source: Source;
  readonly symbol: CodeSymbol;
}

/** The methods of what the shown classes inherit from, and the constructors of what the shown code builds. */
export async function showSignatures(index: CodeIndex, source: Source, excerpts: Excerpts): Promise<void> {
  const isShown = ({ row, last }: CodeSymbol): boolean =>
    source.lines.slice(row, last + 1).some((_, at) => excerpts.shows(source.file, row + at));
  const queue = source.symbols
    .filter((symbol) => symbol.isType && isShown(symbol))
    .map((symbol) => ({ source, symbol }));
  const bases: Type[] = [];
  for (const type of queue) {
    if (bases.length >= MAX_BASES) break;
    const found = await findTypes(index, baseNames(type), type.source.file);
    const fresh = found.filter(({ symbol }) => !queue.some((other) => other.symbol === symbol));
    queue.push(...fresh);
    bases.push(...fresh);
  }
  for (const base of bases.slice(0, MAX_BASES)) {
    if (bytesOf(base.source.lines, base.symbol) <= SMALL_CLASS_BYTES) excerpts.show(base.source, base.symbol);
    else noteMembers(base, membersOf(base), excerpts);
  }
  const built = [...new Set(excerpts.textOf(source).match(CONSTRUCTION))];
  for (const type of (await findTypes(index, built, source.file)).slice(0, MAX_CONSTRUCTORS)) {
    noteConstructors(type, excerpts);
  }
}

/** How to build each of a file's own classes. */
export function showConstructors(source: Source, excerpts: Excerpts): void {
  const types = source.symbols.filter(({ isType, parent, name }) => isType && !parent && !name.startsWith("_"));
  for (const symbol of types.slice(0, MAX_CONSTRUCTORS)) noteConstructors({ source, symbol }, excerpts);
}

function noteConstructors(type: Type, excerpts: Excerpts): void {
  noteMembers(type, constructorsOf(type), excerpts);
}

export function constructorsOf(type: Type): CodeSymbol[] {
  const { name: own } = type.symbol;
  const members = [...membersOf(type), ...type.source.symbols.filter(({ name }) => name === `New${own}`)];
  return members.filter(({ name }) => CONSTRUCTOR.test(name) || name === own || name === `New${own}`);
}

function noteMembers({ source, symbol }: Type, members: readonly CodeSymbol[], excerpts: Excerpts): void {
  const unseen = members.filter(({ row }) => !excerpts.shows(source.file, row));
  if (unseen.length === 0) return;
  const rows = unseen.slice(0, MAX_METHODS).map((member) => `\n  ${signatureOf(source, member)}`);
  const more = unseen.length > MAX_METHODS ? `\n  [${unseen.length - MAX_METHODS} more]` : "";
  excerpts.note(`${source.file.path}:${symbol.row + 1} ${signatureOf(source, symbol)}${rows.join("")}${more}`);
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

/** The more folders two files share the nearer they are, and a file is nearest to itself. */
export function nearness(file: IndexedFile, from: IndexedFile): number {
  return sharedFolders(file.path, from.path) + Number(file === from);
}

export function baseNames({ source, symbol }: Type): string[] {
  return (signatureOf(source, symbol).match(/\w{2,}/g) ?? []).filter(
    (name) => name !== symbol.name && !NOT_A_BASE.test(name),
  );
}

/** For each name that the repository declares as a type, the declaration nearest to `from`. */
async function findTypes(index: CodeIndex, names: readonly string[], from: IndexedFile): Promise<Type[]> {
  const candidates = index.holders(names.map((name) => declared(identifierOf(name).key))).map((files) =>
    files
      .filter(({ kind }) => kind === "source")
      .sort((a, b) => nearness(b, from) - nearness(a, from))
      .slice(0, MAX_FILES_A_NAME),
  );
  const sources = await index.read([...new Set(candidates.flat())]);
  return names.flatMap((name, at) =>
    (candidates[at] ?? [])
      .flatMap((file) => sources.filter((source) => source.file === file))
      .flatMap((source) =>
        source.symbols.filter((it) => it.isType && it.name === name).map((symbol) => ({ source, symbol })),
      )
      .slice(0, 1),
  );
}
