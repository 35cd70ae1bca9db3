import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { messageOf, SetupError } from "../domain/errors.js";
import type { Annotation } from "../domain/problem.js";
import { toSarif } from "../report/sarif.js";
import { option, text } from "./options.js";

export const sarifOption = option(text, "Also write the findings to this file, as SARIF.");

export async function writeSarif(
  cwd: string,
  file: string | undefined,
  annotations: readonly Annotation[],
): Promise<void> {
  if (!file) return;
  const target = path.resolve(cwd, file);
  try {
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, toSarif(annotations));
  } catch (error) {
    throw new SetupError(`Cannot write the SARIF file; choose another path (${messageOf(error)}).`);
  }
}
