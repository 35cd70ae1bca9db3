import { closeSync, existsSync, lstatSync, openSync, readSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { checkContract, findContract } from "../contract/index.js";
import { MAX_SOURCE_BYTES } from "../contract/sources.js";
import { messageOf, SetupError } from "../domain/errors.js";
import type { Annotation, Divergence } from "../domain/problem.js";
import { problemItem } from "../report/checks.js";
import { skippedSection } from "../report/gate.js";
import { bullets, code, document, plural } from "../report/markdown.js";
import { openCheckout } from "../system/checkout.js";
import { listWorkingFiles } from "../system/working-tree.js";
import { defineCommand } from "./command.js";
import { option, text } from "./options.js";
import { sarifOption, writeSarif } from "./sarif.js";

export const command = defineCommand({
  summary: "Hold tests and code to the naming contract. Silent when they agree.",
  options: z.object({
    contract: option(text, "The contract or OpenAPI 3 file. By default, the repository's `naming_contract.yaml`."),
    path: option(z.array(z.string()).default([]), "Files or folders to check. By default, the whole repository.", {
      positional: true,
    }),
    sarif: sarifOption,
  }),
  outputs: {
    passed: "`true` when nothing diverges.",
    skipped: "`true` when there is no contract.",
    divergences: "The first 200 divergences, as JSON.",
  },
  async run(options, { cwd, env }) {
    const checkout = await openCheckout(cwd, env);
    const missing = options.path.find((file) => !existsSync(path.resolve(cwd, file)));
    if (missing !== undefined) throw new SetupError(`There is no file or folder ${missing}; check the path.`);
    const files = await listWorkingFiles(checkout, checkout.root, []);
    const contractPath = options.contract
      ? path.relative(checkout.root, path.resolve(cwd, options.contract))
      : findContract(files);

    const { divergences, skippedFiles } = contractPath
      ? await checkContract({
          contractPath,
          contractText: await readContract(path.resolve(checkout.root, contractPath)),
          files,
          only: options.path.length > 0 ? await listWorkingFiles(checkout, cwd, options.path) : undefined,
          read: async (paths) => paths.map((file) => readStart(path.join(checkout.root, file), MAX_SOURCE_BYTES + 1)),
        })
      : { divergences: [], skippedFiles: [] };

    const annotations = divergences.map(annotationOf);
    await writeSarif(cwd, options.sarif, annotations);
    const [passed, skipped] = [divergences.length === 0, !contractPath];
    return {
      exitCode: passed ? 0 : 1,
      json: { passed, skipped, divergences, skippedFiles },
      report: document(
        skipped && `Skipped: the repository has no ${code("naming_contract.yaml")}.`,
        !passed && `## Contract check: ${plural(divergences.length, "divergence")}`,
        bullets(annotations.map(problemItem)),
        skippedSection(skippedFiles),
      ),
      outputs: { passed, skipped, divergences: divergences.slice(0, 200) },
      annotations,
    };
  },
});

function annotationOf({ file, line, issue, suggestion }: Divergence): Annotation {
  return { rule: "contract", severity: "error", file, line, message: `${issue} ${suggestion}` };
}

async function readContract(file: string): Promise<string> {
  const content = await readFile(file).catch((error: unknown) => {
    throw new SetupError(`Cannot read the contract; check --contract (${messageOf(error)}).`);
  });
  return new TextDecoder().decode(content);
}

/** Up to `limit` bytes of a regular file. Synchronous, which is several times quicker for many small files. */
function readStart(file: string, limit: number): Buffer | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const descriptor = openSync(file, "r");
  try {
    const content = Buffer.allocUnsafe(Math.min(stats.size, limit));
    return content.subarray(0, readSync(descriptor, content));
  } finally {
    closeSync(descriptor);
  }
}
