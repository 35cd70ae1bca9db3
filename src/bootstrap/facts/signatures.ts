import type { Source } from "../../code/context/code-index.js";
import { identifierOf } from "../../code/context/identifiers.js";
import { constructorsOf, membersOf, ownRows, signatureOf, type Type } from "../../code/context/signatures.js";
import type { CodeSymbol } from "../../code/context/symbols.js";
import { code, oneLine } from "../../report/markdown.js";
import { type Hierarchy, headerOf, isDeclaration, isWorthALine, typesIn } from "./hierarchies.js";
import { groupsOf } from "./sources.js";

const MAX_BASES = 5;
const FIRST_BASES = 3;
const MAX_CONSTRUCTORS = 4;
const MAX_FUNCTIONS = 4;
const MAX_FIELDS = 6;
const MIN_USERS = 3;
const MAX_MEMBER_CHARS = 520;
const PRIVATE = /^(private |func [a-z]|(async )?(def |function )?[_#])/;
const FUNCTION = /\b(def|function|fn|func) \w/;
/** A type's name, or a call. */
const USE = /\b([A-Z]\w*|\w+(?=\())/g;
/** Decorators that change how a method is called or written. */
const DECORATOR = /^\s*@(\w+\.)?(\w*property|staticmethod|classmethod|abstractmethod)\s*$/;
/** A class attribute of Python's, or a type that a Go interface embeds. */
const FIELD =
  /^ +[a-zA-Z]\w*(: [^=]{1,40})? = [^#]{0,30}[\w"'\])}]$|^ +[a-z]\w*: [\w.]+(\[.{1,30}\])?$|^\t(\w+\.)?[A-Z]\w*$/;

type Users = ReadonlyMap<string, readonly { readonly source: Source }[]>;

/** The base classes, then the constructors and functions that most files use, as they are really declared. */
export function signatureFacts(sources: readonly Source[], hierarchies: readonly Hierarchy[]): string[] {
  const bases = hierarchies.filter(({ base }) => membersOf(base).length > 0).slice(0, MAX_BASES);
  const known = new Set(hierarchies.flatMap(({ base, heirs }) => [base, ...heirs].map(({ symbol }) => symbol.name)));
  const classes = typesIn(sources).filter(
    (type) =>
      isDeclaration(type) && !known.has(type.symbol.name) && isWorthALine(type) && openConstructors(type).length > 0,
  );
  const users = usersIn(sources);
  const constructors = byUse(users, classes, classes.length > MAX_CONSTRUCTORS ? 1 : 0)
    .slice(0, MAX_CONSTRUCTORS)
    .map((type) => `${code(type.symbol.name)} in ${code(type.source.file.path)}: ${listOf(openConstructors(type))}`);
  const functions = byUse(users, sharedFunctions(sources), MIN_USERS)
    .slice(0, MAX_FUNCTIONS)
    .map(({ source, symbol }) => `${code(textOf(source, symbol))} in ${code(source.file.path)}`);
  const described = bases.map((hierarchy) => describeBase(hierarchy, hierarchies));
  // Bases are long, and would leave no room for the rest.
  return [...described.slice(0, FIRST_BASES), ...constructors, ...described.slice(FIRST_BASES), ...functions];
}

/** Those that take something, and that other code may call. */
function openConstructors(type: Type): string[] {
  return constructorsOf(type)
    .map((member) => textOf(type.source, member))
    .filter((text) => !/^private |\((self)?\)/.test(text))
    .slice(0, 2);
}

/** A name of one word, or one declared twice, cannot be told from its namesakes. */
function sharedFunctions(sources: readonly Source[]): Type[] {
  const all = sources.flatMap((source) => source.symbols.map((symbol) => ({ source, symbol })));
  return groupsOf(all, ({ symbol }) => String(identifierOf(symbol.name).key))
    .flatMap(([, namesakes]) => (namesakes.length === 1 ? namesakes : []))
    .filter(({ source, symbol }) => {
      const text = symbol.parent || identifierOf(symbol.name).terms.length < 3 ? "" : textOf(source, symbol);
      return FUNCTION.test(text) && !PRIVATE.test(text);
    });
}

/** For each name, the files that use it. */
function usersIn(sources: readonly Source[]): Users {
  const uses = sources.flatMap((source) =>
    [...new Set(source.lines.join("\n").match(USE))].map((name) => ({
      source,
      name: name.replace(/^New(?=[A-Z])/, ""),
    })),
  );
  return new Map(groupsOf(uses, ({ name }) => name));
}

/** Most used by other files first. Of namesakes, the one nearest to the root. */
function byUse(users: Users, candidates: readonly Type[], minUses: number): Type[] {
  return groupsOf(candidates, ({ symbol }) => symbol.name)
    .flatMap(([name, [candidate]]) => {
      const uses = users.get(name)?.filter(({ source }) => source !== candidate?.source).length ?? 0;
      return candidate && uses >= minUses ? { candidate, uses } : [];
    })
    .sort((a, b) => b.uses - a.uses)
    .map(({ candidate }) => candidate);
}

function describeBase({ base, heirs }: Hierarchy, all: readonly Hierarchy[]): string {
  const { source } = base;
  const heirNames = heirs.map((heir) => new Set(membersOf(heir).map(({ name }) => name)));
  const overrides = ({ name }: CodeSymbol): number => heirNames.filter((names) => names.has(name)).length;
  const constructors = constructorsOf(base);
  const methods = membersOf(base)
    .filter((method) => !constructors.includes(method) && !method.isType && !isOverload(source, method))
    .filter((method) => overrides(method) > 0 || !PRIVATE.test(signatureOf(source, method)))
    .sort((a, b) => overrides(b) - overrides(a));
  const members = [...fieldsToSet(base, heirs), ...[...constructors, ...methods].map((it) => textOf(source, it))];

  // The quickest model to read is a short, public heir that writes the usual method and is no base itself.
  const unfitness = (heir: Type, at: number): number =>
    Number(!heirNames[at]?.has(methods[0]?.name ?? "")) +
    2 * Number(!isWorthALine(heir) || !isOwn(heir)) +
    Number(all.some((it) => it.base.symbol === heir.symbol));
  const [model] = heirs
    .map((heir, at) => ({ ...heir, unfitness: unfitness(heir, at), size: sizeOf(heir) }))
    .sort((a, b) => a.unfitness - b.unfitness || a.size - b.size);
  const where = model && model.source !== source ? ` in ${code(model.source.file.path)}` : "";
  const example = model ? ` To extend it, see ${code(model.symbol.name)}${where}.` : "";
  return `${code(headerOf(base))} in ${code(source.file.path)}.${example}\n  ${listOf(members)}`.trimEnd();
}

/** Where some heir sets a field, the others are the base's own business. */
function fieldsToSet(base: Type, heirs: readonly Type[]): string[] {
  const rowsOf = (type: Type): string[] => ownRows(type).map((row) => type.source.lines[row] ?? "");
  const set = new Set(heirs.flatMap(rowsOf).flatMap((line) => /^ +(\w+)(: .*)? = /.exec(line)?.[1] ?? []));
  const fields = rowsOf(base)
    .filter((line) => FIELD.test(line))
    .map(oneLine);
  return fields.filter((field) => set.size === 0 || set.has(field.replace(/\W.*/, ""))).slice(0, MAX_FIELDS);
}

/** Rust implements traits for others' types, too. */
function isOwn({ source, symbol }: Type): boolean {
  return typesIn([source]).some((type) => type.symbol.name === symbol.name && isDeclaration(type));
}

function sizeOf(type: Type): number {
  return membersOf(type).reduce((rows, { row, last }) => rows + last - row + 1, 0);
}

function textOf(source: Source, symbol: CodeSymbol): string {
  const decorators = source.lines.slice(symbol.first, symbol.row).filter((line) => DECORATOR.test(line));
  return [...decorators.map(oneLine), signatureOf(source, symbol)].join(" ");
}

/** Python's overloads are stubs: the signature that counts follows them. */
function isOverload({ lines }: Source, { first, row }: CodeSymbol): boolean {
  return lines.slice(first, row).some((line) => /^\s*@(\w+\.)?overload\b/.test(line));
}

function listOf(signatures: readonly string[]): string {
  const texts = new Set(signatures);
  let room = MAX_MEMBER_CHARS;
  const shown = [...texts].filter(({ length }) => {
    const fits = length <= room;
    if (fits) room -= length;
    return fits;
  });
  return [...shown.map(code), ...(shown.length < texts.size ? ["…"] : [])].join(", ");
}
