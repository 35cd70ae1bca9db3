import type { Source } from "../../code/context/code-index.js";
import { sharedFolders } from "../../code/context/kinds.js";
import { baseNames, membersOf, signatureOf, type Type } from "../../code/context/signatures.js";
import { type CodeSymbol, headerEnd, indentOf } from "../../code/context/symbols.js";
import { isSameLanguage } from "../../gate/rules/structure/nearby.js";
import { groupsOf } from "./sources.js";

/** A base class, interface or trait, with the types that extend it. */
export interface Hierarchy {
  readonly base: Type;
  readonly heirs: readonly Type[];
}

const MEANT_AS_BASE = /\b(abstract class|class (Base|Abstract)[A-Z]\w*)\b|\((abc\.)?ABC\)|ABCMeta/;
const NOT_WORTH_A_LINE = /(Error|Exception|Warning)$|^_/;

export function typesIn(sources: readonly Source[]): Type[] {
  return sources.flatMap((source) =>
    source.symbols.filter(({ isType, parent }) => isType && !parent).map((symbol) => ({ source, symbol })),
  );
}

export function headerOf({ source, symbol }: Type): string {
  return signatureOf(source, symbol);
}

/** Rust's `impl` extends a type and declares none. */
export function isDeclaration(type: Type): boolean {
  return !/^(unsafe )?impl\b/.test(headerOf(type));
}

/** The rows of a type's body that lie in none of its members. */
export function ownRows({ source: { lines }, symbol }: Type): number[] {
  const rows = Array.from({ length: symbol.last - symbol.headerEnd }, (_, at) => symbol.headerEnd + 1 + at);
  const indent = indentOf(rows.map((row) => lines[row]).find((line) => line?.trim()));
  return rows.filter((row) => indentOf(lines[row]) === indent);
}

/** With those that have no body, which only an interface's own rows show. */
export function methodsOf(type: Type): CodeSymbol[] {
  if (!/\binterface\b/.test(headerOf(type))) return membersOf(type);
  const { lines } = type.source;
  return ownRows(type).flatMap((row) => {
    const name = /^\s*(?:[\w<>[\],.?]+ )*?(\w+)\??(<.*>)?\(/.exec(lines[row] ?? "")?.[1];
    return name ? [{ name, isType: false, row, first: row, last: row, headerEnd: headerEnd(lines, row) }] : [];
  });
}

/** Those with the most heirs first. */
export function findHierarchies(sources: readonly Source[]): Hierarchy[] {
  const types = typesIn(sources);
  const declared = types.filter(isDeclaration);
  const byName = new Map(groupsOf(declared, ({ symbol }) => symbol.name));
  const heirs = new Map<Type, Type[]>(declared.map((type) => [type, []]));
  // A single letter is the parameter of a blanket `impl`.
  for (const type of types.filter(({ symbol }) => symbol.name.length > 1)) {
    const { path } = type.source.file;
    const nearness = ({ source }: Type): number =>
      sharedFolders(source.file.path, path) + Number(source === type.source);
    for (const name of baseNames(type)) {
      const namesakes = (byName.get(name) ?? []).filter(({ source }) => isSameLanguage(source.file.path, path));
      const [base] = namesakes.sort((a, b) => nearness(b) - nearness(a));
      if (base) heirs.get(base)?.push(type);
    }
  }
  addImplicitHeirs(
    declared.filter(({ source }) => source.file.path.endsWith(".go")),
    heirs,
  );
  return [...heirs]
    .filter(([base, { length }]) => length >= 2 || MEANT_AS_BASE.test(headerOf(base)))
    .filter(([base]) => !NOT_WORTH_A_LINE.test(base.symbol.name))
    .map(([base, found]) => ({ base, heirs: found }))
    .sort((a, b) => b.heirs.length - a.heirs.length);
}

/** In Go a type implements every interface whose methods it has. */
function addImplicitHeirs(types: readonly Type[], heirs: ReadonlyMap<Type, Type[]>): void {
  const all = types.map((type) => ({
    type,
    isInterface: /\binterface\b/.test(headerOf(type)),
    names: methodsOf(type).map(({ name }) => name),
  }));
  const holders = new Map(
    groupsOf(
      all.flatMap((it) => (it.isInterface ? [] : it.names.map((name) => ({ name, it })))),
      ({ name }) => name,
    ),
  );
  for (const { type, names } of all.filter(({ isInterface }) => isInterface)) {
    const fitting = (holders.get(names[0] ?? "") ?? []).filter(({ it }) =>
      names.every((name) => it.names.includes(name)),
    );
    heirs.get(type)?.push(...fitting.map(({ it }) => it.type));
  }
}
