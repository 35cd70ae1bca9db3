import { existsSync } from "node:fs";
import path from "node:path";

// This module runs from src/system/, build/system/ or a chunk in dist/.
const parent = path.dirname(import.meta.dirname);
const packageRoot = existsSync(path.join(parent, "package.json")) ? parent : path.dirname(parent);

/** The path of a file that ships with aidev, such as a role or a grammar. */
export function assetPath(...segments: string[]): string {
  return path.join(packageRoot, ...segments);
}
