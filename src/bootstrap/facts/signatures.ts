import type { CodeIndex, Source } from "../../code/context/code-index.js";
import { identifierOf } from "../../code/context/identifiers.js";
import { constructorsOf, signatureOf, type Type } from "../../code/context/signatures.js";
import type { CodeSymbol } from "../../code/context/symbols.js";
import { code, oneLine } from "../../report/markdown.js";
import { type Hierarchy, headerOf, isDeclaration, methodsOf, ownRows, typesIn } from "./hierarchies.js";
import { groupsOf } from "./sources.js";

const MAX_BASES = 5;
const MAX_CONSTRUCTORS = 4;
const MAX_FUNCTIONS = 4;
const MAX_FIELDS = 6;
const MIN_CALLERS = 3;
const MAX_MEMBER_CHARS = 520;
/** `signatureOf` cuts a longer one, and half a signature misleads. */
const MAX_SIGNATURE_CHARS = 230;
const PRIVATE = /^(private |func [a-z]|(async )?(def |function )?[_#])/;
const FUNCTION = /\b(def|function|fn|func) \w/;
/** Decorators that change how a method is called or written. */
const DECORATOR = /^\s*@(\w+\.)?(\w*property|staticmethod|classmethod|abstractmethod)\s*$/;
/** A class attribute of Python's, or a type that a Go interface embeds. */
const FIELD = /^ +[a-zA-Z]\w*(: [^=]{1,40})? = [^#]{0,30}[\w"'\])}]$|^\t(\w+\.)?[A-Z]\w*$/;

/** The base classes, then the constructors and functions that most files use, as they are really declared. */
export function signatureFacts(
  index: CodeIndex,
  sources: readonly Source[],
  hierarchies: readonly Hierarchy[],
): string[] {
  const bases = hierarchies.filter(({ base }) => methodsOf(base).length > 0).slice(0, MAX_BASES);
  const known = new Set(hierarchies.flatMap(({ base, heirs }) => [base, ...heirs].map(({ symbol }) => symbol.name)));
  const classes = typesIn(sources).filter(
    (type) =>
      isDeclaration(type) &&
      !known.has(type.symbol.name) &&
      !/^_|(Error|Exception)$/.test(type.symbol.name) &&
      openConstructors(type).length > 0,
  );
  const constructors = byUse(index, classes, classes.length > MAX_CONSTRUCTORS ? 1 : 0)
    .slice(0, MAX_CONSTRUCTORS)
    .map((type) => `${code(type.symbol.name)} in ${code(type.source.file.path)}: ${listOf(openConstructors(type))}`);
  const functions = byUse(index, sharedFunctions(sources), MIN_CALLERS)
    .slice(0, MAX_FUNCTIONS)
    .map(({ source, symbol }) => `${code(textOf(source, symbol))} in ${code(source.file.path)}`);
  return [...bases.map((hierarchy) => describeBase(hierarchy, hierarchies)), ...constructors, ...functions];
}

/** Those that take something, and that other code may call. */
function openConstructors(type: Type): string[] {
  return constructorsOf(type)
    .map((member) => textOf(type.source, member))
    .filter((text) => !/^private |\((self)?\)/.test(text) && text.length <= MAX_SIGNATURE_CHARS)
    .slice(0, 2);
}

/** A name of one word, or one declared twice, cannot be told from its namesakes. */
function sharedFunctions(sources: readonly Source[]): Type[] {
  const all = sources.flatMap((source) => source.symbols.map((symbol) => ({ source, symbol })));
  return groupsOf(all, ({ symbol }) => String(identifierOf(symbol.name).key))
    .flatMap(([, namesakes]) => (namesakes.length === 1 ? namesakes : []))
    .filter(({ source, symbol }) => {
      const text = symbol.parent || identifierOf(symbol.name).terms.length < 3 ? "" : textOf(source, symbol);
      return FUNCTION.test(text) && !PRIVATE.test(text) && text.length <= MAX_SIGNATURE_CHARS;
    });
}

/** Most used first, counting the other source files that name each. */
function byUse(index: CodeIndex, candidates: readonly Type[], minUses: number): Type[] {
  const holders = index.holders(candidates.map(({ symbol }) => identifierOf(symbol.name).terms.at(-1) ?? 0));
  return candidates
    .map((candidate, at) => ({
      candidate,
      uses: (holders[at] ?? []).filter(({ kind }) => kind === "source").length - 1,
    }))
    .filter(({ uses }) => uses >= minUses)
    .sort((a, b) => b.uses - a.uses)
    .map(({ candidate }) => candidate);
}

function describeBase({ base, heirs }: Hierarchy, all: readonly Hierarchy[]): string {
  const { source } = base;
  const heirNames = heirs.map((heir) => new Set(methodsOf(heir).map(({ name }) => name)));
  const overrides = ({ name }: CodeSymbol): number => heirNames.filter((names) => names.has(name)).length;
  const constructors = constructorsOf(base);
  const methods = methodsOf(base)
    .filter((method) => !constructors.includes(method) && !method.isType)
    .filter((method) => overrides(method) > 0 || !PRIVATE.test(signatureOf(source, method)))
    .sort((a, b) => overrides(b) - overrides(a));
  const fields = ownRows(base)
    .map((row) => source.lines[row] ?? "")
    .filter((line) => FIELD.test(line));
  const members = [
    ...fields.slice(0, MAX_FIELDS).map(oneLine),
    ...[...constructors, ...methods].map((it) => textOf(source, it)),
  ];

  // The quickest model to read is a short heir that writes the usual method and is no base itself.
  const unfitness = (heir: Type, at: number): number =>
    Number(!heirNames[at]?.has(methods[0]?.name ?? "")) + Number(all.some((it) => it.base.symbol === heir.symbol));
  const [model] = heirs
    .map((heir, at) => ({ ...heir, unfitness: unfitness(heir, at), size: sizeOf(heir) }))
    .sort((a, b) => a.unfitness - b.unfitness || a.size - b.size);
  const where = model && model.source !== source ? ` in ${code(model.source.file.path)}` : "";
  const example = model ? ` To extend it, see ${code(model.symbol.name)}${where}.` : "";
  return `${code(headerOf(base))} in ${code(source.file.path)}.${example}\n  ${listOf(members)}`.trimEnd();
}

function sizeOf(type: Type): number {
  return methodsOf(type).reduce((rows, { row, last }) => rows + last - row + 1, 0);
}

function textOf(source: Source, symbol: CodeSymbol): string {
  const header = source.lines
    .slice(symbol.row, symbol.headerEnd + 1)
    .map((line) => line.replace(/\/\*.*?\*\/|(^|\s)(\/\/|#) .*/g, ""));
  const decorators = source.lines.slice(symbol.first, symbol.row).filter((line) => DECORATOR.test(line));
  const lines = [...decorators, ...header];
  return signatureOf({ ...source, lines }, { ...symbol, row: 0, headerEnd: lines.length - 1 }).replace(
    / ?(\{ ?\}|;)$|,? ?(?=\))/g,
    "",
  );
}

function listOf(signatures: readonly string[]): string {
  const texts = new Set(signatures);
  let room = MAX_MEMBER_CHARS;
  const shown = [...texts].filter(({ length }) => {
    const fits = length <= Math.min(room, MAX_SIGNATURE_CHARS);
    if (fits) room -= length;
    return fits;
  });
  return [...shown.map(code), ...(shown.length < texts.size ? ["…"] : [])].join(", ");
}
