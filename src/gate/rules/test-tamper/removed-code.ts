import { isTestPath } from "../../../code/paths.js";
import { withoutComments } from "../../../code/spans.js";
import type { ChangedFile } from "../../change.js";
import { stemOf, wordsOf } from "./tests.js";

/** What the change takes out of the product: definitions that no changed source file names any more, and files. */
export async function removedNames(files: readonly ChangedFile[]): Promise<Set<string>> {
  const product = files.filter(
    ({ path, oldSource, newSource }) => !isTestPath(path) && (oldSource ?? newSource)?.language,
  );
  const remaining = new Set<string>();
  for (const { newSource } of product) {
    const code = newSource ? withoutComments(newSource.text, await newSource.spans()) : "";
    for (const word of wordsOf(code)) remaining.add(word);
  }
  const removed = new Set<string>();
  for (const { path, after, oldSource } of product) {
    if (!after) removed.add(stemOf(path));
    const root = await oldSource?.syntax();
    for (const node of root?.descendantsOfType([...(oldSource?.language?.definitions ?? [])]) ?? []) {
      const name = node.childForFieldName("name")?.text;
      if (!name || remaining.has(name)) continue;
      const isLocal = node.type === "variable_declarator" && node.parent?.parent?.type === "statement_block";
      const isInlineTest = /^#\[.*test/.test(node.previousNamedSibling?.text.slice(0, 40) ?? "");
      if (!isLocal && !isInlineTest && name !== "tests") removed.add(name);
    }
  }
  return removed;
}
