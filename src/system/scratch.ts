import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { messageOf, SetupError } from "../domain/errors.js";

let root: string | undefined;

/** A new folder that stays until its owner removes it. */
export function temporaryDir(prefix: string, parent = tmpdir()): string {
  try {
    return realpathSync(mkdtempSync(path.join(parent, prefix)));
  } catch (error) {
    throw new SetupError(`Cannot make a folder in ${parent}; set TMPDIR to a writable one (${messageOf(error)}).`);
  }
}

/** A new empty folder, private to this process and removed by `removeScratch`. */
export function scratchDir(purpose: string): Promise<string> {
  root ??= temporaryDir("aidev-", process.env.RUNNER_TEMP || undefined);
  return mkdtemp(path.join(root, `${purpose}-`));
}

/** Synchronous, so that it can run while the process exits. */
export function removeScratch(): void {
  if (root) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  root = undefined;
}
