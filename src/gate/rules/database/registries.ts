import { isTestPath } from "../../../code/paths.js";
import { GitError, reasonOf } from "../../../system/git.js";
import type { Change, SourceFile } from "../../change.js";
import { REGISTRIES, type Registry } from "./frameworks.js";
import { modelsAt } from "./models.js";
import type { Part } from "./part.js";

/** The plain classes in `sources` that another file lists as models. */
export async function registeredModels(
  change: Change,
  sources: readonly SourceFile[],
): Promise<Map<SourceFile, Part[]>> {
  const models = new Map<SourceFile, Part[]>();
  for (const registry of REGISTRIES) {
    const { tool, files, candidate } = registry;
    const suspects = sources.filter(({ path, text }) => files.test(path) && text.search(candidate) >= 0);
    if (suspects.length === 0) continue;
    const names = await listedNames(change, registry);
    for (const source of suspects) {
      const listed = [...source.text.matchAll(candidate)].filter(([, name = ""]) => names.has(name));
      const marks = listed.map((match) => ({ tool, index: match.index + match[0].indexOf(" ") + 1 }));
      models.set(source, await modelsAt(source, marks));
    }
  }
  return models;
}

async function listedNames({ store, tree }: Change, { listedIn, hint, entry }: Registry): Promise<Set<string>> {
  const pathspecs = listedIn.map((glob) => `:(icase)${glob}`);
  const result = await store.git.attempt(["grep", "-lzF", "-e", hint, tree, "--", ...pathspecs]);
  if (result.exitCode !== 0 && result.exitCode !== 1) throw new GitError(`git grep failed: ${reasonOf(result)}`);
  const hits = result.stdout.toString().split("\0");
  const lists = await store.readMany(
    hits.filter((hit) => hit && !hit.includes("\n") && !isTestPath(hit.slice(tree.length + 1))),
  );
  const entries = lists.flatMap((list) => new TextDecoder().decode(list).match(entry) ?? []);
  return new Set(entries.flatMap((text) => text.match(/\w+/g) ?? []));
}
