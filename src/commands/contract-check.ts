import { existsSync, lstatSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { checkContract, findContract } from "../contract/index.js";
import { messageOf, SetupError } from "../domain/errors.js";
import type { Annotation, Divergence, Skipped } from "../domain/problem.js";
import { MAX_FILE_BYTES } from "../gate/change.js";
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
    const all = await listWorkingFiles(checkout, checkout.root, []);
    const contractPath = options.contract
      ? path.relative(checkout.root, path.resolve(cwd, options.contract))
      : findContract(all);

    const unread: Skipped[] = [];
    const { divergences } = contractPath
      ? await checkContract({
          contractPath,
          contractText: await readContract(path.join(checkout.root, contractPath)),
          files: options.path.length > 0 ? await listWorkingFiles(checkout, cwd, options.path) : all,
          read: async (files) => files.map((file) => readSource(checkout.root, file, unread)),
        })
      : { divergences: [] };

    const annotations = divergences.map(annotationOf);
    await writeSarif(cwd, options.sarif, annotations);
    const [passed, skipped] = [divergences.length === 0, !contractPath];
    return {
      exitCode: passed ? 0 : 1,
      json: { passed, skipped, divergences, unread },
      report: document(
        skipped && `Skipped: the repository has no ${code("naming_contract.yaml")}.`,
        !passed && `## Contract check: ${plural(divergences.length, "divergence")}`,
        bullets(annotations.map(problemItem)),
        skippedSection(unread),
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

/** Synchronous, which is several times quicker for many small files. */
function readSource(root: string, file: string, unread: Skipped[]): string | undefined {
  const stats = lstatSync(path.join(root, file), { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (stats.size <= MAX_FILE_BYTES) return new TextDecoder().decode(readFileSync(path.join(root, file)));
  unread.push({ file, reason: `over ${MAX_FILE_BYTES / 1024 / 1024} MiB` });
  return undefined;
}
