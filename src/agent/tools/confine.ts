import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { ToolFailure } from "./tool.js";

export const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** The path from `root` that `file` comes to once every link is followed. The file need not exist. */
export function confine(root: string, file: string): string {
  if (path.isAbsolute(file) || file.includes("\0")) throw new ToolFailure("Give a path relative to the repository.");
  let existing = path.join(root, checked(file, path.normalize(file)));
  const missing: string[] = [];
  while (!lstatSync(existing, { throwIfNoEntry: false })) {
    missing.unshift(path.basename(existing));
    existing = path.dirname(existing);
  }
  // A dangling link throws here, so that nothing is created through it.
  return checked(file, path.relative(root, path.join(realpathSync.native(existing), ...missing)));
}

function checked(asked: string, relative: string): string {
  const segments = relative.toLowerCase().split(path.sep);
  if (segments[0] === "..") throw new ToolFailure(`${asked} leads outside the repository.`);
  if (segments.includes(".git")) throw new ToolFailure(`${asked} is git's own data, which is closed to you.`);
  return relative;
}

/** The bytes of a text file, at a path that `confine` gave. */
export function readTextFile(root: string, file: string): Buffer {
  // Without O_NONBLOCK, opening a FIFO would wait for ever.
  const descriptor = openSync(path.join(root, file), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (stats.isDirectory()) throw new ToolFailure(`${file || "."} is a folder; search can list it.`);
    if (!stats.isFile()) throw new ToolFailure(`${file} is not a regular file.`);
    if (stats.size > MAX_FILE_BYTES) throw new ToolFailure(`${file} is larger than ${MAX_FILE_BYTES} bytes.`);
    const bytes = readFileSync(descriptor);
    if (bytes.includes(0)) throw new ToolFailure(`${file} is binary or UTF-16.`);
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/** What to tell the model of an error from the file system, without this machine's paths. Rethrows any other. */
export function asToolFailure(error: unknown, file: string): ToolFailure {
  if (error instanceof ToolFailure) return error;
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  return new ToolFailure(code === "ENOENT" ? `${file} does not exist.` : `${file} cannot be used (${code}).`);
}
