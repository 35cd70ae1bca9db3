import { languageOf } from "../code/languages.js";
import { isGeneratedPath, isPeripheralPath, isTestPath } from "../code/paths.js";
import { SetupError } from "../domain/errors.js";
import type { Skipped } from "../domain/problem.js";
import { matcherOf } from "../gate/globs.js";
import type { Project } from "../project/project.js";
import { digest } from "../system/digest.js";
import { isRegularFile, type TreeEntry } from "../system/objects.js";
import type { Skill } from "./skills.js";

const MAX_FILE_BYTES = 256 * 1024;
/** Files are read together up to this size, which keeps each request small and the auditor's attention whole. */
const BATCH_BYTES = 48 * 1024;
const CHURN_COMMITS = 300;
/** Only this many times the run's share of files is opened to judge their risk. */
const SHORTLIST_FACTOR = 10;

/** A model reads these well enough, though aidev does not parse them. */
const UNPARSED_SOURCE = /\.(c|cc|cpp|h|hpp|kt|scala|swift|dart|ex|exs|lua|pl|sh|vue|svelte)$/i;
const DECLARATIONS = /\.(d\.[cm]?ts|pyi)$/i;

export interface SourceToRead extends TreeEntry {
  readonly size: number;
  /** Its entry in the coverage ledger, once read. */
  readonly digest: string;
}

export interface AuditPlan {
  /** The ledger's entry for each file in scope, by path. */
  readonly wanted: ReadonlyMap<string, string>;
  /** Riskiest first. */
  readonly batches: readonly (readonly SourceToRead[])[];
  readonly skipped: readonly Skipped[];
}

export async function planAudit(project: Project, skills: readonly Skill[], model: string): Promise<AuditPlan> {
  const { objects, base, config, store } = project;
  const method = digest(
    model,
    skills.map(({ name, version }) => [name, version]),
  );
  const entries = await inScope(await objects.list(base.tree), config.audit);
  const files = entries.map((entry) => ({ ...entry, digest: digest(entry.id, method) }));
  const unread = files.filter((file) => store.state.coverage[file.path] !== file.digest);
  const sizes = await objects.sizes(unread.map((file) => file.id));
  const sized = unread.map((file, index) => ({ ...file, size: sizes[index] ?? 0 }));

  const unreadable = new Set(sized.filter(({ size }) => size === 0 || size > MAX_FILE_BYTES).map((file) => file.path));
  const readable = sized.filter((file) => !unreadable.has(file.path));
  return {
    wanted: new Map(files.filter((file) => !unreadable.has(file.path)).map((file) => [file.path, file.digest])),
    batches: batch(await riskiest(project, readable, skills)),
    skipped: sized
      .filter(({ size }) => size > MAX_FILE_BYTES)
      .map((file) => ({ file: file.path, reason: `over ${MAX_FILE_BYTES / 1024} KiB` })),
  };
}

function isSource(file: string): boolean {
  const isCode = languageOf(file) !== undefined || UNPARSED_SOURCE.test(file);
  return isCode && !DECLARATIONS.test(file) && !isTestPath(file) && !isGeneratedPath(file);
}

async function inScope(
  entries: readonly TreeEntry[],
  { include, exclude }: Project["config"]["audit"],
): Promise<TreeEntry[]> {
  const [isIncluded, isExcluded] = await Promise.all([matcherOf(include), matcherOf(exclude)]);
  const included = entries.filter(
    (entry) => isRegularFile(entry) && isSource(entry.path) && (include.length === 0 || isIncluded(entry.path)),
  );
  // An audit of nothing would pass for a clean one.
  if (include.length > 0 && included.length === 0) {
    throw new SetupError(
      'audit.include matches no source file; give paths from the repository\'s root, such as "src/".',
    );
  }
  return included.filter(({ path }) => !isExcluded(path));
}

async function riskiest(
  project: Project,
  files: readonly SourceToRead[],
  skills: readonly Skill[],
): Promise<SourceToRead[]> {
  if (files.length === 0) return [];
  const limit = project.config.audit["max-files"];
  const churn = await churnOf(project);
  const shortlist = top(files, limit * SHORTLIST_FACTOR, (file) => activity(file, churn));
  const blobs = await project.objects.readMany(shortlist.map((file) => file.id));
  const signals = [...new Set(skills.flatMap((skill) => skill.signals.map((word) => word.toLowerCase())))];
  return top(shortlist, limit, (file, index) => {
    const text = blobs[index]?.toString().toLowerCase() ?? "";
    return activity(file, churn) * (1 + Math.log2(1 + signals.filter((word) => text.includes(word)).length));
  });
}

function activity(file: SourceToRead, churn: ReadonlyMap<string, number>): number {
  const weight = isPeripheralPath(file.path) ? 0.2 : 1;
  return weight * Math.log2(2 + file.size / 1024) * Math.log2(2 + (churn.get(file.path) ?? 0));
}

function top<T>(items: readonly T[], limit: number, score: (item: T, index: number) => number): T[] {
  const scored = items.map((item, index) => ({ item, score: score(item, index) }));
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ item }) => item);
}

/** How many recent commits touched each file, as far as the clone has history. */
async function churnOf({ objects, base }: Project): Promise<Map<string, number>> {
  const log = ["log", `--max-count=${CHURN_COMMITS}`, "--no-renames", "--format=", "--name-only", "-z", base.commit];
  const churn = new Map<string, number>();
  for (const file of (await objects.git.textIfAny(log))?.split("\0") ?? []) churn.set(file, (churn.get(file) ?? 0) + 1);
  return churn;
}

function batch(files: readonly SourceToRead[]): SourceToRead[][] {
  const batches: { files: SourceToRead[]; size: number }[] = [];
  for (const file of files) {
    const roomy = batches.find(({ size }) => size + file.size <= BATCH_BYTES);
    if (roomy) {
      roomy.files.push(file);
      roomy.size += file.size;
    } else {
      batches.push({ files: [file], size: file.size });
    }
  }
  return batches.map((it) => it.files);
}
