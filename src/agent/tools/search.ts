import { lstatSync } from "node:fs";
import path from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import picomatch from "picomatch";
import { answer } from "../../code/context/answer.js";
import { CodeIndex } from "../../code/context/code-index.js";
import { isGeneratedPath } from "../../code/paths.js";
import { messageOf } from "../../domain/errors.js";
import { GitError, reasonOf } from "../../system/git.js";
import { runProcess } from "../../system/process.js";
import type { Worktree } from "../../system/worktree.js";
import { asToolFailure, confine, readTextFile } from "./confine.js";
import { ToolFailure } from "./tool.js";

const MAX_MATCHES = 60;
const MAX_MATCHES_A_FILE = 15;
const MAX_LISTED_FILES = 200;
const EXCERPT_CHARS = 200;
const BATCH_CHARS = 4_000_000;
const BATCH_FILES = 500;
/** Matching blocks the process, and a pattern can backtrack for ever. */
const BATCH_LIMIT_MS = 3000;
const SEARCH_LIMIT_MS = 20_000;

interface Source {
  readonly file: string;
  readonly text: string;
}

/** Searches what the worktree holds now, without ignored, generated and binary files. */
export class Search {
  private tracked: Promise<string[]> | undefined;
  private indexed: { tree: string; index: CodeIndex } | undefined;

  constructor(private readonly worktree: Worktree) {}

  async files(glob: string | undefined): Promise<string> {
    const candidates = await this.candidates(glob);
    const isPlain = this.plainFileTest();
    const files = candidates.filter(isPlain);
    if (files.length <= MAX_LISTED_FILES) return files.join("\n") || "No files.";
    return `${byFolder(files).join("\n")}\n[${files.length} files. Narrow the glob.]`;
  }

  async lines(pattern: string, glob: string | undefined): Promise<string> {
    const regex = compile(pattern);
    const deadline = Date.now() + SEARCH_LIMIT_MS;
    const rows: string[] = [];
    let matches = 0;
    for (const batch of this.batches(await this.candidates(glob))) {
      for (const { file, hits } of matchWithinLimit(batch, regex)) {
        const shown = hits.slice(0, Math.min(MAX_MATCHES_A_FILE, MAX_MATCHES - matches));
        if (shown.length === 0) return `${rows.join("\n")}\n[More files match. Narrow the pattern or glob.]`;
        rows.push(file, ...shown, ...(hits.length > shown.length ? ["[More in this file.]"] : []));
        matches += shown.length;
      }
      if (Date.now() > deadline) return `${rows.join("\n")}\n[Out of time; not all files were searched. Give a glob.]`;
      await yieldToOthers();
    }
    return rows.join("\n") || "No matches.";
  }

  /** Looks a name or a question up in the index that ranks files for tickets. */
  async ask(question: string, glob: string | undefined): Promise<string> {
    const wanted = new Set(await this.candidates(glob));
    const { store, commit } = this.worktree;
    const tree = await this.worktree.snapshot().catch((error: unknown) => {
      throw error instanceof GitError ? new ToolFailure(error.message) : error;
    });
    if (this.indexed?.tree !== tree) this.indexed = { tree, index: await CodeIndex.open(store, tree, commit) };
    return (await answer(this.indexed.index, question, (file) => wanted.has(file))) || "No matches.";
  }

  private async candidates(glob: string | undefined): Promise<string[]> {
    const isWanted = globTest(glob);
    const { store, tree } = this.worktree;
    // A file that is in the tree counts even if an ignore rule names it.
    this.tracked ??= store.list(tree).then((entries) => entries.map((entry) => entry.path));
    const all = new Set((await Promise.all([this.tracked, this.notIgnored()])).flat());
    return [...all].filter((file) => isWanted(file) && !isGeneratedPath(file)).sort();
  }

  /** Asks aidev's own git directory, which has no index, with a short time limit: a .gitignore may be a FIFO. */
  private async notIgnored(): Promise<string[]> {
    const { store, dir } = this.worktree;
    const noSettings = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
    const result = await runProcess("git", ["ls-files", "-z", "--others", "--exclude-standard"], {
      cwd: dir,
      env: { ...noSettings, PATH: process.env.PATH, GIT_DIR: store.dir, GIT_WORK_TREE: dir },
      timeoutMs: SEARCH_LIMIT_MS,
    });
    if (result.exitCode !== 0) throw new ToolFailure(`The files could not be listed: ${reasonOf(result)}`);
    return result.stdout.toString().split("\0").slice(0, -1);
  }

  /** Tells whether a path is a regular file with no link on the way to it. */
  private plainFileTest(): (file: string) => boolean {
    const root = this.worktree.dir;
    const folders = new Map<string, boolean>([[".", true]]);
    return (file) => {
      const folder = path.dirname(file);
      if (!folders.has(folder)) folders.set(folder, unlessRefused(() => confine(root, folder)) === folder);
      return Boolean(folders.get(folder) && unlessRefused(() => lstatSync(path.join(root, file)).isFile()));
    };
  }

  private *batches(files: readonly string[]): Generator<Source[]> {
    const isPlain = this.plainFileTest();
    let batch: Source[] = [];
    let chars = 0;
    for (const file of files) {
      const bytes = isPlain(file) ? unlessRefused(() => readTextFile(this.worktree.dir, file)) : undefined;
      const text = bytes ? new TextDecoder().decode(bytes) : "";
      chars += text.length;
      if (batch.push({ file, text }) < BATCH_FILES && chars < BATCH_CHARS) continue;
      yield batch;
      batch = [];
      chars = 0;
    }
    yield batch;
  }
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    asToolFailure(error, "");
    return undefined;
  }
}

function compile(pattern: string): RegExp {
  // Other dialects' way to ignore case, which models often write.
  const source = pattern.replace(/^\(\?i\)/, "");
  const ignoresCase = source !== pattern || !/\p{Lu}/u.test(source.replace(/\\./g, ""));
  try {
    return new RegExp(source, ignoresCase ? "i" : "");
  } catch (error) {
    throw new ToolFailure(messageOf(error));
  }
}

/** A folder or file by its path, or a glob. One without a slash matches names at any depth. */
function globTest(glob: string | undefined): (file: string) => boolean {
  const wanted = path.posix.normalize(glob || ".").replace(/(.)\/$/, "$1");
  if (wanted === ".") return () => true;
  if (/^(\/|\.\.(\/|$))/.test(wanted)) throw new ToolFailure("Give a glob relative to the repository.");
  const matches = picomatch(wanted, { dot: true, basename: !wanted.includes("/") });
  return (file) => file === wanted || file.startsWith(`${wanted}/`) || matches(file);
}

function matchWithinLimit(batch: readonly Source[], regex: RegExp): { file: string; hits: string[] }[] {
  const match = (): unknown =>
    batch.map(({ file, text }) => ({ file, hits: hitsIn(text, regex) })).filter(({ hits }) => hits.length > 0);
  try {
    return runInNewContext("match()", { match }, { timeout: BATCH_LIMIT_MS });
  } catch {
    throw new ToolFailure("The pattern is too slow. Simplify it.");
  }
}

/** Gives one more than is shown of a file, to tell that there are more. */
function hitsIn(text: string, regex: RegExp): string[] {
  const hits: string[] = [];
  if (text === "") return hits;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const at = line.search(regex);
    if (at < 0) continue;
    const start = line.length > EXCERPT_CHARS ? Math.max(0, at - EXCERPT_CHARS / 4) : 0;
    if (hits.push(`${index + 1}\t${line.slice(start, start + EXCERPT_CHARS)}`) > MAX_MATCHES_A_FILE) break;
  }
  return hits;
}

/** The files folded into folders with counts, at the greatest depth that fits the limit. */
function byFolder(files: readonly string[]): string[] {
  let fitting: string[] | undefined;
  for (let depth = 1; ; depth++) {
    const counts = new Map<string, number>();
    for (const file of files) {
      const segments = file.split("/");
      const name = segments.length > depth ? `${segments.slice(0, depth).join("/")}/` : file;
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const rows = [...counts].map(([name, count]) => (name.endsWith("/") ? `${name} (${count})` : name));
    if (rows.length > MAX_LISTED_FILES)
      return fitting && fitting.length > 1 ? fitting : rows.slice(0, MAX_LISTED_FILES);
    fitting = rows;
  }
}
