import { constants } from "node:fs";
import { lstat, open, readdir, realpath } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../code/toolchain/project.js";

const MAX_BYTES = 64 * 1024 * 1024;
const MAX_REPORTS = 20_000;
const SNIFF_CHARS = 2000;
const SKIPPED_FOLDER = /^(\.git|node_modules|\.?venv|\.gradle|__pycache__|(test-)?classes|resources|debug|release)$/;

/** Reads files that untrusted code wrote: regular files only, through no link, within one limit for all. */
export class ReportFiles {
  private bytesLeft = MAX_BYTES;
  private filesLeft = MAX_REPORTS;

  async read(file: string): Promise<string> {
    // Opening a pipe would otherwise wait for ever.
    const handle = await open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const stats = await handle.stat();
      this.bytesLeft -= stats.size;
      if (!stats.isFile() || this.bytesLeft < 0 || --this.filesLeft < 0)
        throw new Error(`${file} is no usable report.`);
      const { buffer, bytesRead } = await handle.read(Buffer.alloc(stats.size), 0, stats.size, 0);
      return new TextDecoder().decode(buffer.subarray(0, bytesRead));
    } finally {
      await handle.close();
    }
  }

  /** The files of a folder that was made at this real path, oldest name first. */
  async list(folder: string): Promise<string[]> {
    if ((await realpath(folder)) !== folder) throw new Error(`${folder} was replaced by a link.`);
    return (await readdir(folder)).sort().map((name) => path.join(folder, name));
  }

  /** JUnit reports that the command left in the worktree: not in the tree, and not older than the run. */
  async *findJUnit(worktree: string, project: Project, sinceMs: number, folder = ""): AsyncGenerator<string> {
    const entries = await readdir(path.join(worktree, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = path.posix.join(folder, entry.name);
      if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name))
        yield* this.findJUnit(worktree, project, sinceMs, file);
      if (!entry.isFile() || !entry.name.endsWith(".xml") || project.has(file)) continue;
      if ((await lstat(path.join(worktree, file))).mtimeMs < sinceMs) continue;
      const text = await this.read(path.join(worktree, file));
      if (entry.name.startsWith("TEST-") || text.slice(0, SNIFF_CHARS).includes("<testsuite")) yield text;
    }
  }
}
