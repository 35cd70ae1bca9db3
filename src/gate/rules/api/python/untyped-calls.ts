import type { SyntaxNode } from "../../../../code/parser.js";
import type { TreeEntry } from "../../../../system/objects.js";
import type { Change, SourceFile } from "../../../change.js";
import { addedLines } from "../../../difference.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Sources } from "../sources.js";
import { type Expression, suppliersOf } from "./suppliers.js";
import { NO_SUCH_SUFFIX } from "./unions.js";

const MAX_CALLS = 200;

interface UntypedCall {
  readonly file: string;
  readonly method: SyntaxNode;
  readonly suppliers: readonly Expression[];
}

/**
 * The new calls of a method that nothing passed for an unannotated parameter has. The checker knows no type for such a
 * parameter, so it is asked about each expression that supplies it.
 */
export async function faultyUntypedCalls(
  change: Change,
  sources: Sources,
  diagnose: (tree: string) => Promise<Diagnostic[]>,
): Promise<Diagnostic[]> {
  const calls = await untypedCalls(change, sources);
  if (calls.length === 0) return [];
  const answers = await diagnose(await change.store.editTree(change.tree, await probes(change, calls)));
  const lacking = ({ source, node }: Expression, name: string): readonly string[] =>
    answers.find(
      (found) => found.file === source.path && found.line === node.endPosition.row + 1 && found.name === name,
    )?.owners ?? [];

  return calls.flatMap(({ file, method: { text: name, startPosition }, suppliers }): Diagnostic[] => {
    // Of a union the checker names the members that lack a name: that must be all of them.
    const allLack = suppliers.every((supplier) => {
      const { length } = lacking(supplier, name);
      return length > 0 && length >= lacking(supplier, name + NO_SUCH_SUFFIX).length;
    });
    const [first] = suppliers;
    if (!first || !allLack) return [];
    const owners = [...new Set(suppliers.flatMap((supplier) => lacking(supplier, name)))];
    const origin = `${first.source.path}:${first.node.startPosition.row + 1}`;
    const message = `Object of class \`${owners.join(" | ")}\`, which comes from ${origin}, has no attribute \`${name}\``;
    return [
      { kind: "member", file, line: startPosition.row + 1, column: startPosition.column + 1, name, owners, message },
    ];
  });
}

async function untypedCalls(change: Change, sources: Sources): Promise<UntypedCall[]> {
  const calls: UntypedCall[] = [];
  for (const file of change.files) {
    const source = file.newSource;
    if (source?.language?.name !== "python") continue;
    const added = new Set(addedLines(file).map(({ number }) => number));
    for (const { firstChild: access } of (await source.syntax())?.descendantsOfType("call") ?? []) {
      const [node, , method] = access?.type === "attribute" ? access.children : [];
      if (!node || !method || !added.has(method.startPosition.row + 1)) continue;
      if (change.files.some(({ oldSource }) => oldSource?.text.includes(`${access?.text}(`))) continue;
      const suppliers = await suppliersOf({ source, node }, sources);
      if (suppliers.length > 0 && calls.push({ file: file.path, method, suppliers }) === MAX_CALLS) return calls;
    }
  }
  return calls;
}

/** Turns each supplier `x` into `(_ := (x), _.method)[0]`, which keeps its type and its lines. */
async function probes({ store }: Change, calls: readonly UntypedCall[]): Promise<TreeEntry[]> {
  const insertions = new Map<SourceFile, [index: number, text: string][]>();
  const asked = new Set<string>();
  for (const { method, suppliers } of calls) {
    for (const { source, node } of suppliers) {
      const key = `${source.path} ${node.id} ${method.text}`;
      if (asked.has(key)) continue;
      asked.add(key);
      insertions.set(source, [
        ...(insertions.get(source) ?? []),
        [node.startIndex, "(_aidev := ("],
        [node.endIndex, `), _aidev.${method.text}, _aidev.${method.text}${NO_SUCH_SUFFIX})[0]`],
      ]);
    }
  }
  const entries: TreeEntry[] = [];
  for (const [source, places] of insertions) {
    const text = places
      .sort(([a], [b]) => b - a)
      .reduce((result, [index, inserted]) => result.slice(0, index) + inserted + result.slice(index), source.text);
    entries.push({ path: source.path, mode: "100644", id: await store.writeBlob(text) });
  }
  return entries;
}
