import type { SyntaxNode } from "../../../../code/parser.js";
import type { TreeEntry } from "../../../../system/objects.js";
import type { Change } from "../../../change.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Sources } from "../sources.js";

/** Makes a name that no class has. */
export const NO_SUCH_SUFFIX = "_aidev_probe";

/** The `value.name` among the nodes around a diagnostic. */
export function accessOf(name: string, nodes: readonly SyntaxNode[]): SyntaxNode | undefined {
  return nodes.find((node) => node.type === "attribute" && node.lastChild?.text === name);
}

/**
 * Drops the attributes that some member of a union does have. pyrefly names only the classes that lack one, so it is
 * asked again about a name that none can have: if it then names more classes, the rest had the attribute.
 */
export async function withoutPartialUnions(
  diagnostics: readonly Diagnostic[],
  { store, tree }: Change,
  sources: Sources,
  diagnose: (tree: string) => Promise<Diagnostic[]>,
): Promise<Diagnostic[]> {
  const ends = new Map<string, Set<number>>();
  for (const found of diagnostics.filter(({ kind }) => kind === "member")) {
    const access = accessOf(found.name, await sources.nodesAround(found));
    if (access) ends.set(found.file, (ends.get(found.file) ?? new Set<number>()).add(access.endIndex));
  }
  if (ends.size === 0) return [...diagnostics];

  const probes: TreeEntry[] = [];
  for (const [file, offsets] of ends) {
    const text = (await sources.read(file))?.text ?? "";
    const cuts = [0, ...offsets].sort((a, b) => a - b);
    const probed = cuts.map((cut, index) => text.slice(cut, cuts[index + 1])).join(NO_SUCH_SUFFIX);
    probes.push({ path: file, mode: "100644", id: await store.writeBlob(probed) });
  }
  const answers = await diagnose(await store.editTree(tree, probes));
  const sizes = new Map(answers.map(({ file, line, name, owners }) => [`${file}:${line}:${name}`, owners.length]));
  return diagnostics.filter(
    ({ file, line, name, owners }) => (sizes.get(`${file}:${line}:${name}${NO_SUCH_SUFFIX}`) ?? 0) <= owners.length,
  );
}
