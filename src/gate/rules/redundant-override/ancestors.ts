import { posix } from "node:path";
import type { Definition } from "../../../code/outline.js";
import type { Change, SourceFile } from "../../change.js";
import { definitionsOf } from "../structure/definitions.js";
import { isProductPath, isSameLanguage, Neighbourhood, stemOf } from "../structure/nearby.js";
import { escapeRegExp, wordsOf } from "../structure/wording.js";

export interface Located {
  readonly source: SourceFile;
  readonly definition: Definition;
}

const MAX_NAMED_FILES = 20;
const MAX_NEARBY_FILES = 60;
const MAX_DEPTH = 8;
const PACKAGE_FILE = /^(__init__|index|mod|lib)$/;

/** Finds the classes that a class inherits from, as far as they are in the repository. */
export class Ancestry {
  private readonly found = new Map<string, Promise<Located | undefined>>();
  private byName: Map<string, string[]> | undefined;

  constructor(private readonly change: Change) {}

  /** For each direct base, that base and its own ancestors, nearest first. */
  async linesOf({ source, definition }: Located, depth = 0): Promise<Located[][]> {
    const lines: Located[][] = [];
    for (const name of depth < MAX_DEPTH ? definition.bases : []) {
      const isQualified = new RegExp(`\\w\\.${escapeRegExp(name)}\\b`).test(definition.node.text.split("\n", 1).join());
      const mayBeLocal = name !== definition.name && !isQualified;
      const key = `${source.path} ${name} ${mayBeLocal}`;
      const finding = this.found.get(key) ?? this.find(name, source, mayBeLocal);
      this.found.set(key, finding);
      const base = await finding;
      if (base) lines.push([base, ...(await this.linesOf(base, depth + 1)).flat()]);
    }
    return lines;
  }

  private async find(localName: string, from: SourceFile, mayBeLocal: boolean): Promise<Located | undefined> {
    const local = mayBeLocal && (await classIn(from, localName));
    if (local) return local;
    const name = new RegExp(`(\\w+) as ${escapeRegExp(localName)}\\b`).exec(from.text)?.[1] ?? localName;
    const hints = importHints(from.text, name);
    const around = await Neighbourhood.of(this.change);
    const isWanted = (path: string): boolean =>
      path !== from.path && isSameLanguage(path, from.path) && isProductPath(path);
    const score = (path: string): number =>
      [...new Set(path.split(/[/.]/).map(plain))].filter((part) => hints.includes(part)).length * 100 +
      sharedDepth(path, from.path);
    const named = [...new Set([plain(name), ...hints].flatMap((hint) => this.filesNamed(around, hint)))]
      .filter(isWanted)
      .map((path) => ({ path, score: score(path) }))
      .sort((one, other) => other.score - one.score)
      .slice(0, MAX_NAMED_FILES)
      .flatMap(({ path }) => around.filesIn(posix.dirname(path)).filter((entry) => entry.path === path));
    for (const entries of [named, around.nearest(from.path, MAX_NEARBY_FILES, isWanted)]) {
      for (const source of await this.change.read(entries)) {
        const base = await classIn(source, name);
        if (base) return base;
      }
    }
    return undefined;
  }

  /** The files that a module of this name could be. */
  private filesNamed(around: Neighbourhood, name: string): string[] {
    if (!this.byName) {
      this.byName = new Map();
      for (const { path } of around.entries) {
        const stem = stemOf(path);
        const key = plain(PACKAGE_FILE.test(stem) ? posix.basename(posix.dirname(path)) : stem);
        if (!this.byName.get(key)?.push(path)) this.byName.set(key, [path]);
      }
    }
    return this.byName.get(name) ?? [];
  }
}

async function classIn(source: SourceFile, name: string): Promise<Located | undefined> {
  const declaration = new RegExp(
    `\\b(class|trait|interface|module|type|record)\\s+([\\w:]+::)?${escapeRegExp(name)}\\b`,
  );
  if (!declaration.test(source.text)) return undefined;
  const definition = (await definitionsOf(source)).find((found) => found.kind === "class" && found.name === name);
  return definition && { source, definition };
}

/** The parts of the module path that `name` is imported from, or qualified by. */
function importHints(text: string, name: string): string[] {
  const word = `\\b${escapeRegExp(name)}\\b`;
  const forms = [
    `from ([\\w.]+) import (?:\\([^)]*|.*)${word}`,
    `${word}[\\w\\s,]*\\}?\\s*(?:from|= require\\()\\s*["']([^"']+)`,
    `([\\w.:\\\\]+)[.:\\\\](?:\\{[^}]*)?${word}`,
  ];
  const path = forms.map((form) => new RegExp(`(?<![\\w.:\\\\])${form}`).exec(text)?.[1]).find(Boolean) ?? "";
  return path
    .split(/[./:\\]+/)
    .map(plain)
    .filter(Boolean);
}

function plain(name: string): string {
  return wordsOf(name).join("");
}

function sharedDepth(path: string, other: string): number {
  const folders = other.split("/");
  return path.split("/").findIndex((part, index) => part !== folders[index]);
}
