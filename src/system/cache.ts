import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { EnvironmentError } from "../domain/errors.js";

/** A folder that outlives the run and lies outside every working tree. It is created if absent. */
export async function cacheDir(...segments: string[]): Promise<string> {
  const { XDG_CACHE_HOME, RUNNER_TOOL_CACHE } = process.env;
  // A relative value would land in the user's checkout, and the XDG specification says to ignore one.
  const chosen = [XDG_CACHE_HOME, RUNNER_TOOL_CACHE].find((folder) => folder && path.isAbsolute(folder));
  const dir = path.join(chosen ?? path.join(homedir(), ".cache"), "aidev", ...segments);
  await mkdir(dir, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw new EnvironmentError(`Cannot create ${dir} (${error.code}); set XDG_CACHE_HOME to a folder you can write.`);
  });
  return dir;
}
