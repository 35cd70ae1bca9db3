import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

let root: string | undefined;

/** A new empty folder, private to this process and removed by `removeScratch`. */
export function scratchDir(purpose: string): Promise<string> {
  root ??= realpathSync(mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), "aidev-")));
  return mkdtemp(path.join(root, `${purpose}-`));
}

/** Synchronous, so that it can run while the process exits. */
export function removeScratch(): void {
  if (root) rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  root = undefined;
}
