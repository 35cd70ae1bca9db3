import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { languageOf } from "../../../src/code/languages.js";
import { gitEnv } from "../../support/repository.js";

const CHANGED_FILES = 10;

/**
 * Makes `dir` a checkout whose HEAD differs from the branch `base` by the clone's real edits to its ten most recently
 * edited source files. With `size`, the base is first filled up to that many files. Returns a description.
 */
export function prepareChange(clone: string, dir: string, size: number): string {
  rmSync(dir, { recursive: true, force: true });
  const run = (cwd: string, args: string[], input?: Buffer) =>
    execFileSync("git", args, { cwd, env: gitEnv, input, encoding: "utf8", maxBuffer: 1 << 30 }).trim();
  run(".", ["clone", "-q", clone, dir]);
  const git = (...args: string[]) => run(dir, args);
  const head = git("rev-parse", "HEAD");
  const files = git("ls-files", "-z").split("\0");
  const byLanguage = new Map<string, string[]>();
  for (const file of files) {
    const name = languageOf(file)?.name;
    if (name && !file.startsWith("dist/") && !byLanguage.get(name)?.push(file)) byLanguage.set(name, [file]);
  }
  const [language, sources] = [...byLanguage].sort(([, a], [, b]) => b.length - a.length)[0];

  const lastEdits = new Map<string, string>();
  const log = git("log", "-300", "--no-merges", "--diff-filter=M", "--name-only", "--format=%x00%H");
  for (const [commit, ...edited] of log.split("\0").map((entry) => entry.split("\n"))) {
    for (const file of edited) {
      const isWanted = lastEdits.size < CHANGED_FILES && !lastEdits.has(file) && sources.includes(file);
      if (isWanted) lastEdits.set(file, commit);
    }
  }
  const changed = [...lastEdits.keys()];
  const bytes = changed.reduce((sum, file) => sum + statSync(path.join(dir, file)).size, 0);

  git("checkout", "-q", "-B", "base");
  for (const [file, commit] of lastEdits) git("checkout", `${commit}^`, "--", file);
  git("commit", "-qm", "Base");
  if (size > 0) {
    run(dir, ["fast-import", "--quiet"], filler(dir, sources, size - files.length, git("rev-parse", "HEAD")));
    git("reset", "-q", "--hard");
  }
  git("checkout", "-q", "--detach");
  git("checkout", head, "--", ...changed);
  git("commit", "-qm", "Change");
  return `${language}, ${Math.round(bytes / 1000)} kB`;
}

/** A commit of copies of the project's smaller source files, each with a blob of its own, twenty to a folder. */
function filler(dir: string, sources: string[], count: number, parent: string): Buffer {
  const samples = sources
    .map((file) => ({ name: path.basename(file), text: readFileSync(path.join(dir, file), "utf8") }))
    .sort((a, b) => a.text.length - b.text.length)
    .slice(0, sources.length / 2);
  const entries = Array.from({ length: count }, (_, index) => {
    const { name, text } = samples[index % samples.length];
    const content = `${text}\n${/\.(py|rb)$/.test(name) ? "#" : "//"} ${index}\n`;
    const file = `packages/p${Math.floor(index / 1000)}/m${Math.floor(index / 20) % 50}/f${index % 20}_${name}`;
    return Buffer.from(`M 100644 inline ${file}\ndata ${Buffer.byteLength(content)}\n${content}\n`);
  });
  const header = `commit refs/heads/base\ncommitter test <test@example.com> 0 +0000\ndata 0\nfrom ${parent}\n`;
  return Buffer.concat([Buffer.from(header), ...entries]);
}
