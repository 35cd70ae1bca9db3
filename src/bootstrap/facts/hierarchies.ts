import type { Source } from "../../code/context/code-index.js";
import { nearness } from "../../code/context/kinds.js";
import { baseNames, isInterface, membersOf, signatureOf, type Type } from "../../code/context/signatures.js";
import { isSameLanguage } from "../../gate/rules/structure/nearby.js";
import { groupsOf } from "./sources.js";

/** A base class, interface or trait, with the types that extend it. */
export interface Hierarchy {
  readonly base: Type;
  readonly heirs: readonly Type[];
}

const BROAD_METHODS = 3;
const MEANT_AS_BASE = /\b(abstract class|class (Base|Abstract)[A-Z]\w*)\b|\((abc\.)?ABC\)|ABCMeta/;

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

/** Neither private nor an error. */
export function isWorthALine(type: Type): boolean {
  const { name } = type.symbol;
  const isPrivate = (type.source.file.path.endsWith(".go") ? /^[^A-Z]/ : /^_/).test(name);
  return !isPrivate && ![name, ...baseNames(type)].some((it) => /(Error|Exception|Warning)$/.test(it));
}

/** With a single implementation, it still describes an API. */
function isBroadInterface(type: Type): boolean {
  return isInterface(type) && membersOf(type).length >= BROAD_METHODS;
}

/** Those with the most heirs first. */
export function findHierarchies(sources: readonly Source[]): Hierarchy[] {
  const types = typesIn(sources);
  const declared = types.filter(isDeclaration);
  const byName = new Map(groupsOf(declared, ({ symbol }) => symbol.name));
  const heirs = new Map<Type, Type[]>(declared.map((type) => [type, []]));
  // A single letter is the parameter of a blanket `impl`.
  for (const type of types.filter(({ symbol }) => symbol.name.length > 1)) {
    const { file } = type.source;
    for (const name of baseNames(type)) {
      const namesakes = (byName.get(name) ?? []).filter(({ source }) => isSameLanguage(source.file.path, file.path));
      const [base] = namesakes.sort((a, b) => nearness(b.source.file, file) - nearness(a.source.file, file));
      if (base) heirs.get(base)?.push(type);
    }
  }
  addImplicitHeirs(
    declared.filter(({ source }) => source.file.path.endsWith(".go")),
    heirs,
  );
  return [...heirs]
    .filter(
      ([base, { length }]) =>
        length >= 2 || MEANT_AS_BASE.test(headerOf(base)) || (length > 0 && isBroadInterface(base)),
    )
    .filter(([base]) => isWorthALine(base))
    .map(([base, found]) => ({ base, heirs: found }))
    .sort((a, b) => b.heirs.length - a.heirs.length);
}

/** In Go a type implements every interface whose methods it has. */
function addImplicitHeirs(types: readonly Type[], heirs: ReadonlyMap<Type, Type[]>): void {
  const all = types.map((type) => ({
    type,
    isInterface: isInterface(type),
    names: membersOf(type).map(({ name }) => name),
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
