import type { TreeEntry } from "../../system/objects.js";
import type { Change, SourceFile } from "../change.js";
import type { Rule, Violation } from "../rule.js";
import { isProductPath, isSameLanguage, Neighbourhood } from "./structure/nearby.js";
import { listNames } from "./structure/wording.js";
import {
  familiesOf,
  type Member,
  membersOf,
  moduleFamilies,
  moduleOf,
  sharedBases,
  siblingFiles,
} from "./unwired/families.js";
import { wordPattern } from "./unwired/mentions.js";
import {
  isManifest,
  isUsedIn,
  registeringDecorators,
  registryLine,
  selfRegistrationLine,
  shortNamed,
} from "./unwired/registries.js";
import { registrablesOf } from "./unwired/values.js";

/** How many files are searched for registries: over the whole change, and at least for each changed file. */
const SEARCH = { total: 400, each: 40, hubs: 20 };
const MAX_SIBLING_FILES = 12;
/** Names of files that gather things, which are searched from further away. */
const HUB = /(regist|route|dispatch|plugins)[^/]*$|(^|\/)(urls|main|app|cli|server|startup|program|pyproject)\.\w+$/i;

/** Modifiers and decorators of what is reached in some other way. */
const NEEDS_NO_REGISTRY = /^@?(override|abstract|property)|^#\[(\w+::)?(test|bench|cfg\(test)/i;
/** `@app.route` and a framework's annotations do register. `@tool` or `@click.command` may only make something to list. */
const BOUND_DECORATOR = /^@(?!click\.)\w+\.|^(@|#?\[)[A-Z]/;

interface Newcomer {
  readonly source: SourceFile;
  readonly member: Member;
  readonly families: readonly Member[][];
}

/** Only something that nothing uses yet is a suspect, so most changes need no look at the rest of the repository. */
export const unwiredRule: Rule = {
  name: "unwired",
  level: "warning",
  async check({ change }): Promise<Violation[]> {
    const sources = change.files.flatMap(({ path, newSource }) =>
      newSource && isProductPath(path) ? [newSource] : [],
    );
    const byFile: Newcomer[][] = [];
    for (const { before, oldSource, newSource } of change.files) {
      if (!newSource?.language || !isProductPath(newSource.path) || (before && !oldSource)) continue;
      const newcomers = await newcomersIn(change, sources, oldSource, newSource);
      if (newcomers.length > 0) byFile.push(newcomers);
    }
    if (byFile.length === 0) return [];
    const around = await Neighbourhood.of(change);
    const limit = Math.max(SEARCH.each, Math.floor(SEARCH.total / byFile.length));
    const searched = byFile.map(([first]) => (first ? searchedFiles(around, first.source.path, limit) : []));
    await change.read([...new Set(searched.flat())]);
    const violations: Violation[] = [];
    for (const [index, newcomers] of byFile.entries()) {
      const candidates = await change.read(searched[index] ?? []);
      for (const newcomer of newcomers) {
        const { source, member } = newcomer;
        // A module comes last, and is not reported again after something in it.
        if (!member.definition && violations.at(-1)?.file === source.path) continue;

        const message =
          missingDecorator(newcomer) ??
          (await missingEntry(newcomer, new Set([source, ...sources, ...candidates]))) ??
          (await missingCall(newcomer, candidates));
        if (message) violations.push({ file: source.path, line: member.definition?.line ?? 1, message });
      }
    }
    return violations;
  },
};

/** What the change adds to a file and leaves unused, with the families that it seems to join. */
async function newcomersIn(
  change: Change,
  changed: readonly SourceFile[],
  oldSource: SourceFile | undefined,
  source: SourceFile,
): Promise<Newcomer[]> {
  const members = membersOf(source, await registrablesOf(source));
  const added = await addedAmong(change, members, oldSource, source);
  const unused: Member[] = [];
  for (const member of added) if (await needsWiring(member, changed)) unused.push(member);
  const module = moduleOf(source.path);
  const isLoose = !oldSource && !(await isUsed(module, changed)) && !(await isReached(members, source, changed));
  if (unused.length === 0 && !isLoose) return [];

  const old = members.filter((member) => !added.includes(member));
  const newPaths = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
  const siblings = oldSource
    ? []
    : siblingFiles(await Neighbourhood.of(change), source.path, (path) => !newPaths.has(path));
  const marks = unused.flatMap(({ definition }) => (definition && !definition.owner ? sharedBases(definition) : []));
  const sample = (await change.read(siblings.slice(0, SEARCH.each)))
    .filter(({ text }) => marks.length === 0 || marks.some((mark) => text.includes(mark)))
    .slice(0, unused.length > 0 ? MAX_SIBLING_FILES : 0);
  for (const sibling of sample) old.push(...membersOf(sibling, await registrablesOf(sibling)));
  return [
    ...unused.map((member) => ({
      source,
      member,
      families: member.definition ? familiesOf(member.definition, old) : [],
    })),
    { source, member: module, families: isLoose ? moduleFamilies(module, siblings) : [] },
  ].filter(({ families }) => families.length > 0);
}

/** The members that no changed file defined before. */
async function addedAmong(
  change: Change,
  members: readonly Member[],
  oldSource: SourceFile | undefined,
  source: SourceFile,
): Promise<Member[]> {
  const oldLines = new Set(oldSource?.text.split("\n"));
  const lines = source.text.split("\n");
  const added: Member[] = [];
  for (const member of members) {
    const { name, definition } = member;
    if (!definition || oldLines.has(lines[definition.line - 1] ?? "") || added.some((other) => other.name === name))
      continue;
    const word = wordPattern(name);
    const earlier = change.files.filter((file) => file.oldSource && word.test(file.oldSource.text));
    const defined = await Promise.all(earlier.map((file) => registrablesOf(file.oldSource)));
    if (!defined.flat().some((old) => old.name === name && old.owner === definition.owner)) added.push(member);
  }
  return added;
}

async function needsWiring(member: Member, changed: readonly SourceFile[]): Promise<boolean> {
  const { modifiers = [], decorators = [] } = member.definition ?? {};
  if ([...modifiers, ...decorators].some((word) => NEEDS_NO_REGISTRY.test(word))) return false;
  return !registeringDecorators(member).some((name) => BOUND_DECORATOR.test(name)) && !(await isUsed(member, changed));
}

/** What is new can only be used by a file that the change also wrote. */
async function isUsed(member: Member, changed: readonly SourceFile[]): Promise<boolean> {
  for (const source of changed) if (await isUsedIn(source, member)) return true;
  return false;
}

/** Whether another file uses one of a new file's classes by name, as languages without module paths do. */
async function isReached(
  members: readonly Member[],
  source: SourceFile,
  changed: readonly SourceFile[],
): Promise<boolean> {
  const others = changed.filter((other) => other !== source);
  for (const member of members) {
    if (member.definition?.kind === "class" && (await isUsed(member, others))) return true;
  }
  return false;
}

function searchedFiles(around: Neighbourhood, file: string, limit: number): TreeEntry[] {
  const isWanted = (path: string): boolean => (isSameLanguage(path, file) && isProductPath(path)) || isManifest(path);
  const hubs = around.nearest(file, SEARCH.hubs, (path) => HUB.test(path) && isWanted(path));
  return [...around.nearest(file, limit, isWanted), ...hubs];
}

function missingDecorator({ member, families }: Newcomer): string | undefined {
  if (registeringDecorators(member).length > 0) return undefined;
  for (const family of families) {
    const decorators = family.map(registeringDecorators);
    if (decorators.some((names) => names.length === 0)) continue;
    return complaint(member, family, `all carry a decorator such as \`${decorators[0]?.[0]}\`. Give it one too`);
  }
  return undefined;
}

async function missingCall(
  { member, families }: Newcomer,
  candidates: readonly SourceFile[],
): Promise<string | undefined> {
  for (const family of member.definition ? families : []) {
    const places: string[] = [];
    for (const sibling of family) {
      const source = candidates.find(({ path }) => path === sibling.path && path !== member.path);
      const line = source && (await selfRegistrationLine(source, sibling));
      if (!line) break;
      places.push(`${sibling.path}:${line}`);
    }
    if (places.length === family.length)
      return complaint(member, family, `register themselves, as at ${places[0]}. Do the same`);
  }
  return undefined;
}

function complaint(member: Member, family: readonly Member[], remedy: string): string {
  const siblings = listNames(family.map(({ name }) => name));
  return `\`${member.name}\` is not registered: its siblings ${siblings} ${remedy}, or nothing will reach it.`;
}

async function missingEntry(
  { source, member, families }: Newcomer,
  candidates: ReadonlySet<SourceFile>,
): Promise<string | undefined> {
  for (const family of families) {
    for (const candidate of candidates) {
      if (!isSameLanguage(candidate.path, source.path) && !isManifest(candidate.path)) continue;
      const [short, ...shortFamily] = shortNamed(candidate, [member, ...family]);
      const line = await registryLine(candidate, short ?? member, short ? shortFamily : family);
      if (line === undefined) continue;
      return complaint(member, family, `are all named at ${candidate.path}:${line}. Add it there in the same way`);
    }
  }
  return undefined;
}
