import { posix } from "node:path";
import type { CodeIndex, Source } from "../../code/context/code-index.js";
import { identifierOf } from "../../code/context/identifiers.js";
import { entriesNeeded, familiesIn, findLists, packageOf } from "../../code/context/registries.js";
import type { CodeSymbol, Rows } from "../../code/context/symbols.js";
import { isPeripheralPath } from "../../code/paths.js";
import { code, oneLine } from "../../report/markdown.js";
import type { Hierarchy } from "./hierarchies.js";
import { commonFolder, groupsOf, IMPORT } from "./sources.js";

interface Family {
  /** What a new member is: "module in `rules/`". */
  readonly what: string;
  readonly names: readonly string[];
  /** The folder of a family of modules. */
  readonly folder?: string;
  /** Held together by a word in their names alone, which is often chance. */
  readonly isLoose?: boolean;
}

interface Registry {
  readonly family: Family;
  readonly place: string;
  /** An existing entry, as a model for the next. */
  readonly entry: string;
  readonly size: number;
}

const MAX_FAMILIES = 150;
const MAX_REGISTRIES = 6;
const MAX_ENTRY_CHARS = 110;
/** A comment, a sentence, a step of an algorithm, a signature, or a `mod`, which Rust's compiler asks for anyway. */
const NO_ENTRY =
  /^\s*(\/\/|\/\*|\*|#|(return|if|elif|else|for|while|class|def|function|func|fn|(export )?(const|let|var)|(export )?type(?= \w+ =))\b|(pub(\(\w+\))? )?mod \w+;)|\w \w+\.$/;
const EXPORT_LIST = /^(export \{|module\.exports|__all__|(export )?interface\b)/;
const REGISTERS = /(register|add|append|push|put|use|route|handle)\w*\(/i;
/** How far two rows must agree to have one form. */
const FORM_MARKS = 4;

/** The places that list a whole family in one form, which a new member must join. */
export async function registryFacts(
  index: CodeIndex,
  sources: readonly Source[],
  hierarchies: readonly Hierarchy[],
): Promise<string[]> {
  const families = [...heirFamilies(hierarchies), ...moduleFamilies(sources), ...nameFamilies(sources)]
    .filter(({ names }) => names.length >= entriesNeeded(names))
    .sort((a, b) => b.names.length - a.names.length)
    .slice(0, MAX_FAMILIES);
  const registries: Registry[] = [];
  const taken: { holder: Source; rows: Rows }[] = [];
  for (const family of families) {
    for (const { holder, rows } of await findLists(index, family.names)) {
      const isTaken = taken.some(
        (it) => it.holder === holder && it.rows.first <= rows.last && rows.first <= it.rows.last,
      );
      const registry = !isTaken && !isPeripheralPath(holder.file.path) && registryAt(family, holder, rows);
      if (!registry) continue;
      registries.push(registry);
      taken.push({ holder, rows });
    }
  }
  registries.sort((a, b) => b.size - a.size);
  return groupsOf(mergeFolders(registries), ({ family }) => family.what)
    .sort(([, [a]], [, [b]]) => (b?.size ?? 0) - (a?.size ?? 0))
    .slice(0, MAX_REGISTRIES)
    .map(([what, found]) => {
      const places = found.slice(0, 2).map(({ place, entry }) => `${place}, like ${code(entry)}`);
      return `A new ${what} is listed in ${places.join(", and in ")}`;
    });
}

/** Neighbouring folders that one file lists in one form need one line. */
function mergeFolders(registries: readonly Registry[]): Registry[] {
  const kindOf = ({ family, place, entry }: Registry): string =>
    [
      place,
      ...(family.folder && family.folder.split("/").length > 2
        ? [posix.dirname(family.folder), formOf(entry)]
        : [family.what]),
    ].join();
  return groupsOf(registries, kindOf)
    .flatMap(([, [first, ...others]]) => {
      if (!first?.family.folder || others.length < 2) return first ? [first, ...others] : [];
      const folder = commonFolder([first, ...others].map(({ family }) => family.folder ?? ""));
      return { ...first, family: { ...first.family, what: `module under ${code(folder)}` } };
    })
    .sort((a, b) => b.size - a.size);
}

function heirFamilies(hierarchies: readonly Hierarchy[]): Family[] {
  return hierarchies.map(({ base, heirs }) => ({
    what: code(base.symbol.name),
    names: [...new Set(heirs.map(({ symbol }) => symbol.name))],
  }));
}

function moduleFamilies(sources: readonly Source[]): Family[] {
  const files = sources.map(({ file }) => file);
  return groupsOf(files, packageOf).map(([, siblings]) => {
    const folder = commonFolder(siblings.map(({ path }) => path)) || "./";
    const names = [...new Set(siblings.map(({ module }) => module.at(-1) ?? ""))];
    return { what: `module in ${code(folder)}`, folder, names };
  });
}

/** Like-named symbols of one file, and of one folder where each file has one. */
function nameFamilies(sources: readonly Source[]): Family[] {
  const familiesOf = (source: Source, where: string): Family[] =>
    familiesIn(source).flatMap((names) => {
      const pattern = patternOf(names);
      return pattern ? { what: `${code(pattern)} in ${code(where)}`, names, isLoose: true } : [];
    });
  const inFolders = groupsOf(sources, ({ file }) => posix.dirname(file.path)).flatMap(([folder, [first, ...rest]]) => {
    const symbols = [first, ...rest].flatMap((source) =>
      source ? source.symbols.filter((it) => isNamedAfter(it, source)) : [],
    );
    return first ? familiesOf({ ...first, symbols }, `${folder}/`) : [];
  });
  return [...inFolders, ...sources.flatMap((source) => familiesOf(source, source.file.path))];
}

function isNamedAfter({ name, parent }: CodeSymbol, { file }: Source): boolean {
  const { words } = identifierOf(name);
  return !parent && identifierOf(file.module.at(-1) ?? "").words.every((word) => words.includes(word));
}

/** `_stage_*` or `*Handler`. */
function patternOf(names: readonly string[]): string | undefined {
  const [first = ""] = names;
  const cuts = [...first.matchAll(/(?<=_)[^_]|(?<=[^_])_|(?<=[a-z\d])[A-Z]/g)].map(({ index }) => index);
  const start = cuts
    .map((cut) => first.slice(0, cut))
    .findLast((part) => /[^_]/.test(part) && names.every((name) => name.startsWith(part)));
  const end = cuts.map((cut) => first.slice(cut)).find((part) => names.every((name) => name.endsWith(part)));
  // Classes that start alike share a subject, not a role.
  return start && !/^[A-Z]/.test(start) ? `${start}*` : end && `*${end}`;
}

/** Rows that merely use the family differ from each other. A registry's rows have one form. */
function registryAt(family: Family, { file, lines, symbols }: Source, { first, last }: Rows): Registry | undefined {
  const keyOf = (name: string): number => identifierOf(name).key;
  const keys = new Set(family.names.map(keyOf));
  const entries = lines.slice(first, last + 1).flatMap((line, at) => {
    const row = first + at;
    const [name] = (line.match(/[\w$]+(-\w+)*/g) ?? []).filter((word) => keys.has(keyOf(word)));
    if (!name || NO_ENTRY.test(line) || IMPORT.test(line) || IMPORT.test(statementAt(lines, row))) return [];
    const isCalled = /^[^A-Z]/.test(name) && line.includes(`${name}(`);
    if (family.isLoose && (isCalled || EXPORT_LIST.test(statementAt(lines, row)))) return [];
    return [{ row, member: keyOf(name), text: oneLine(line) }];
  });
  const [[, alike] = ["", []]] = groupsOf(entries, ({ text }) =>
    family.isLoose && !REGISTERS.test(text) ? formOf(text) : formOf(text).slice(0, FORM_MARKS),
  );
  const size = new Set(alike.map(({ member }) => member)).size;
  const model = alike.findLast(({ text }) => text.length <= MAX_ENTRY_CHARS);
  if (!model || size < entriesNeeded(family.names)) return undefined;
  const owner = symbols.findLast((symbol) => symbol.row < model.row && symbol.last >= model.row);
  return {
    family,
    size,
    entry: model.text,
    place: owner ? `${code(owner.name)} of ${code(file.path)}` : code(file.path),
  };
}

/** A line with its names and strings blanked. */
function formOf(text: string): string {
  return text
    .replace(/(["']).*?\1/g, "'")
    .replace(/[\w$.]+/g, "a")
    .replace(/\s|,$/g, "");
}

/** The first row of the top-level statement that holds `row`. */
function statementAt(lines: readonly string[], row: number): string {
  let start = row;
  while (start > 0 && /^(\s|$)/.test(lines[start] ?? "")) start--;
  return lines[start] ?? "";
}
