import { stripVTControlCharacters } from "node:util";
import type { Log } from "../domain/log.js";

/**
 * Keeps untrusted text from steering a terminal or a workflow runner, which obeys `::` at the start of a line and `##[`
 * anywhere in it.
 */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/^(\s*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

export const consoleLog: Log = {
  info: (line) => process.stderr.write(`${inert(line)}\n`),
  warn: (line) => process.stderr.write(`warning: ${inert(line)}\n`),
};
