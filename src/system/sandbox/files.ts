import { lstat, mkdir, readdir, rm } from "node:fs/promises";
import path from "node:path";
import { EnvironmentError } from "../../domain/errors.js";
import { runProcess } from "../process.js";

const COPY_LIMIT_MS = 20 * 60_000;

/** True for `dir` itself too. */
export function isWithin(dir: string, file: string): boolean {
  return file === dir || file.startsWith(dir.endsWith(path.sep) ? dir : dir + path.sep);
}

/** A real copy: through hard links, a write would reach the original. */
export async function copyFolder(source: string, target: string): Promise<void> {
  await mkdir(target, { recursive: true });
  const options = { cwd: target, env: { PATH: process.env.PATH }, timeoutMs: COPY_LIMIT_MS };
  const { exitCode, stderr } = await runProcess("cp", ["-RPp", `${source}/.`, "."], options);
  if (exitCode !== 0) {
    throw new EnvironmentError(`Cannot copy ${source}; check its permissions and the free space.`, stderr.toString());
  }
}

/** Makes the folder `relative` under `root` without following a link. False when anything else is in the way. */
export async function makeRealFolder(root: string, relative: string): Promise<boolean> {
  let current = root;
  for (const name of relative.split("/")) {
    current = path.join(current, name);
    const stats = await lstat(current)
      .catch(() => mkdir(current).then(() => lstat(current)))
      .catch(() => undefined);
    if (!stats?.isDirectory()) return false;
  }
  return true;
}

/** aidev reads reports outside the sandbox, where a link would lead to the host's files and a pipe would hang. */
export async function keepPlainFiles(dir: string): Promise<void> {
  for (const entry of await readdir(dir, { withFileTypes: true })) {
    const file = path.join(dir, entry.name);
    if (entry.isDirectory()) await keepPlainFiles(file);
    else if (!entry.isFile()) await rm(file);
  }
}
