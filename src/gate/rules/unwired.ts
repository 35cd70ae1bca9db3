import type { Change, SourceFile } from "../change.js";
import type { Rule, Violation } from "../rule.js";
import { definitionsOf } from "./structure/definitions.js";
import { isProductPath, isSameLanguage, Neighbourhood, stemOf } from "./structure/nearby.js";
import { listNames } from "./structure/wording.js";
import { familiesOf, type Member, membersOf, moduleFamilies, moduleOf, siblingFiles } from "./unwired/families.js";
import { wordPattern } from "./unwired/mentions.js";
import { isManifest, isUsedIn, registeringDecorators, registryLine } from "./unwired/registries.js";

/** How many files are searched for registries: over the whole change, and at least for each changed file. */
const SEARCH = { total: 400, each: 40, hubs: 20 };
const MAX_SIBLING_FILES = 12;
/** Names of files that gather things, which are searched from further away. */
const HUB = /regist|route|^urls$|dispatch|plugins|^(main|app|cli|server|startup|program|pyproject|package)$/i;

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
    const limit = Math.max(SEARCH.each, Math.floor(SEARCH.total / byFile.length));
    const violations: Violation[] = [];
    for (const newcomers of byFile) {
      let candidates: SourceFile[] | undefined;
      for (const newcomer of newcomers) {
        const { source, member } = newcomer;
        // A module comes last, and is not reported again after something in it.
        if (!member.definition && violations.at(-1)?.file === source.path) continue;
        candidates ??= await searchedFiles(change, source.path, limit);
        const message =
          missingDecorator(newcomer) ?? (await missingEntry(newcomer, new Set([source, ...sources, ...candidates])));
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
  const members = membersOf(source, await definitionsOf(source));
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
  const marks = unused.flatMap(({ definition }) => (definition?.owner ? [] : (definition?.bases ?? [])));
  const sample = (await change.read(siblings.slice(0, SEARCH.each)))
    .filter(({ text }) => marks.length === 0 || marks.some((mark) => text.includes(mark)))
    .slice(0, unused.length > 0 ? MAX_SIBLING_FILES : 0);
  for (const sibling of sample) old.push(...membersOf(sibling, await definitionsOf(sibling)));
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
    const defined = await Promise.all(earlier.map((file) => definitionsOf(file.oldSource)));
    if (!defined.flat().some((old) => old.name === name && old.owner === definition.owner)) added.push(member);
  }
  return added;
}

async function needsWiring(member: Member, changed: readonly SourceFile[]): Promise<boolean> {
  const { modifiers = [], decorators = [] } = member.definition ?? {};
  if ([...modifiers, ...decorators].some((word) => /^@?(override|abstract|property)/i.test(word))) return false;
  return registeringDecorators(member).length === 0 && !(await isUsed(member, changed));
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

async function searchedFiles(change: Change, file: string, limit: number): Promise<SourceFile[]> {
  const around = await Neighbourhood.of(change);
  const isWanted = (path: string): boolean => (isSameLanguage(path, file) && isProductPath(path)) || isManifest(path);
  const hubs = around.nearest(file, SEARCH.hubs, (path) => HUB.test(stemOf(path)) && isWanted(path));
  return change.read([...new Set([...around.nearest(file, limit, isWanted), ...hubs])]);
}

function missingDecorator({ member, families }: Newcomer): string | undefined {
  for (const family of families) {
    const decorators = family.map(registeringDecorators);
    if (decorators.some((names) => names.length === 0)) continue;
    return (
      `\`${member.name}\` is not registered: its siblings ${listNames(family.map(({ name }) => name))} all carry a decorator ` +
      `such as \`${decorators[0]?.[0]}\`. Give it one too, or nothing will reach it.`
    );
  }
  return undefined;
}

async function missingEntry(
  { source, member, families }: Newcomer,
  candidates: ReadonlySet<SourceFile>,
): Promise<string | undefined> {
  for (const family of families) {
    for (const candidate of candidates) {
      if (!isSameLanguage(candidate.path, source.path) && !isManifest(candidate.path)) continue;
      const line = await registryLine(candidate, member, family);
      if (line === undefined) continue;
      return (
        `\`${member.name}\` is not registered: its siblings ${listNames(family.map(({ name }) => name))} are all named at ` +
        `${candidate.path}:${line}. Add it there in the same way, or nothing will reach it.`
      );
    }
  }
  return undefined;
}
