import type { SyntaxNode } from "../../../../code/parser.js";
import { Project } from "../../../../code/toolchain/project.js";
import type { TreeEntry } from "../../../../system/objects.js";
import type { Change } from "../../../change.js";

const HOOK = "__getattr__";
const NAMES_SPELLED_OUT = /^\w+ (== ["']\w+["']|in [([{](\s*["']\w+["'],?)+\s*[)\]}])$/;

/**
 * A module with a `__getattr__` has every name, as a checker sees it. Most such functions only serve a few deprecated
 * names, so this gives a tree in which those modules define just these.
 */
export async function withClosedModules(change: Change, tree: string): Promise<string> {
  const { store } = change;
  const matches = await (await Project.open(store, tree)).grep(`^def ${HOOK}\\(`, ["*.py"]);
  if (matches.length === 0) return tree;
  const edits: TreeEntry[] = [];
  for (const source of await change.read(
    await store.list(
      tree,
      matches.map(({ file }) => file),
    ),
  )) {
    const hook = (await source.syntax())?.namedChildren.find((node) => node.childForFieldName("name")?.text === HOOK);
    const names = hook && servedNames(hook);
    if (!names) continue;
    const definitions = names.map((name) => `\n${name} = eval("")`).join("");
    const text = source.text.replace(new RegExp(`^def ${HOOK}`, "m"), "def _aidev_hook") + definitions;
    edits.push({ path: source.path, mode: "100644", id: await store.writeBlob(text) });
  }
  return edits.length > 0 ? store.editTree(tree, edits) : tree;
}

/** Undefined unless the function compares the name with literals, and raises for any other. */
function servedNames(hook: SyntaxNode): string[] | undefined {
  const steps = hook.childForFieldName("body")?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
  const isClosed = steps.every(({ type }) => /^(if|import|import_from|expression|raise)_statement$/.test(type));
  if (!isClosed || steps.at(-1)?.type !== "raise_statement") return undefined;
  const conditions = steps
    .filter(({ type }) => type === "if_statement")
    .flatMap((step) => [step, ...step.childrenForFieldName("alternative")])
    .map((branch) => branch.childForFieldName("condition")?.text ?? "");
  if (!conditions.every((condition) => NAMES_SPELLED_OUT.test(condition))) return undefined;
  return conditions.flatMap((condition) => condition.match(/(?<=["'])\w+(?=["'])/g) ?? []);
}
