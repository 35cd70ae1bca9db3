import { type Definition, outlineOf } from "../../../code/outline.js";
import type { SourceFile } from "../../change.js";

const outlines = new WeakMap<SourceFile, Definition[]>();

/** Empty for a file that is absent or in no known language. */
export async function definitionsOf(source: SourceFile | undefined): Promise<Definition[]> {
  const root = await source?.syntax();
  if (!root || !source?.language) return [];
  const outline = outlines.get(source) ?? outlineOf(root, source.language.name);
  outlines.set(source, outline);
  return outline;
}
