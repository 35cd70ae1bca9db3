import type { Incident, LessonPattern } from "../domain/lesson.js";
import { patchBytes, type SavedChange } from "../domain/work.js";
import { Change, type SourceFile } from "../gate/change.js";
import { linesOf } from "../gate/difference.js";
import { matcherOf } from "../gate/globs.js";
import { additionsOf, type Excerpt, isMatchable, MAX_LINE_LENGTH, matchesIn } from "../gate/rules/lesson/match.js";
import type { Project } from "../project/project.js";
import { GitError } from "../system/git.js";
import { fetchCommit } from "../system/remote.js";

type Pattern = Pick<LessonPattern, "paths" | "regex">;

/** Why a pattern may not become a gate rule. It is tried by the gate's own matcher. */
export async function whyUnfit(project: Project, pattern: Pattern, incident: Incident): Promise<string | undefined> {
  try {
    new RegExp(pattern.regex);
  } catch {
    return "its regex is not valid";
  }
  const corrected = incident.corrected && (await additionsIn(project, incident.corrected));
  if (!corrected) return "there is no mended change to try it on";
  const failing: Excerpt[] = [];
  for (const change of incident.failing) failing.push(...((await additionsIn(project, change)) ?? []));

  const [hit] = (await matchesIn(pattern, failing)) ?? [];
  if (!hit) return "it does not match the change at fault in time";
  const base = (await baseFiles(project, pattern.paths)).map(({ path, text }) => ({
    file: path,
    lines: linesOf(text),
  }));
  for (const [name, excerpts] of [
    ["the mended change", corrected],
    ["the base", base],
  ] as const) {
    if ((await matchesIn(pattern, excerpts))?.length !== 0) return `it matches ${name}, or is too slow there`;
  }
  const line = failing.find(({ file }) => file === hit.file)?.lines.find(({ number }) => number === hit.line);
  const probes = probesFrom(line?.text ?? "").map((text) => ({ file: hit.file, lines: [{ number: 1, text }] }));
  return (await matchesIn(pattern, probes)) ? undefined : "its regex is too slow on long lines";
}

/** Lines that begin as the faulty one does and then repeat a character, which is what makes a regex backtrack. */
function probesFrom(line: string): string[] {
  const start = [...line].slice(0, 120);
  return start.map(
    (character, index) => `${(start.slice(0, index).join("") + character.repeat(MAX_LINE_LENGTH)).slice(0, 200)}\0`,
  );
}

/** The text files of the base within `paths`. */
async function baseFiles({ objects, base }: Project, paths: readonly string[]): Promise<SourceFile[]> {
  const [isConcerned, entries, reader] = await Promise.all([
    matcherOf(paths),
    objects.list(base.tree),
    Change.between(objects, base.tree, base.tree),
  ]);
  return reader.read(entries.filter((entry) => isConcerned(entry.path) && isMatchable(entry)));
}

/** Undefined when the commit that it changed is gone. */
async function additionsIn({ objects, hosts }: Project, change: SavedChange): Promise<Excerpt[] | undefined> {
  const { base } = change;
  try {
    await fetchCommit(objects, hosts.forge.remote, base);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
  const tree = await objects.applyPatch(base, patchBytes(change));
  return tree === undefined ? undefined : additionsOf(await Change.between(objects, base, tree));
}
