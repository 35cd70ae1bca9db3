import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import type { Edit, Node, Parser, Tree } from "web-tree-sitter";
import { assetPath } from "../system/assets.js";
import { editsBetween } from "./edits.js";
import type { Language } from "./languages.js";

export type { Node as SyntaxNode, Tree as SyntaxTree };

type Runtime = typeof import("web-tree-sitter");

let runtime: Promise<Runtime> | undefined;
const parsers = new Map<string, Promise<Parser>>();

// ncc breaks the runtime's own loader, so it ships beside the bundle.
async function loadRuntime(): Promise<Runtime> {
  const url = pathToFileURL(assetPath("dist", "vendor", "web-tree-sitter.js")).href;
  const loaded: Runtime = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
  await loaded.Parser.init();
  // The runtime above is worth optimising. A grammar's lexer is one huge function, which takes V8 longer to optimise
  // than a run lasts, and up to 100 MB. The flags apply to the modules compiled from here on.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  return loaded;
}

async function loadParser(grammar: string): Promise<Parser> {
  runtime ??= loadRuntime();
  const [treeSitter, wasm] = await Promise.all([
    runtime,
    readFile(assetPath("dist", "vendor", `tree-sitter-${grammar}.wasm`)),
  ]);
  const language = await treeSitter.Language.load(wasm);
  return new treeSitter.Parser().setLanguage(language);
}

/** Another version of the text to parse. */
export interface Version {
  readonly text: string;
  readonly tree: Tree;
}

/**
 * The tree lives in WebAssembly memory: call its `delete` when done, or use `withSyntax`. With a `similar` version,
 * only the lines that differ from it are parsed.
 */
export async function parse(language: Language, source: string, similar?: Version): Promise<Tree> {
  const loading = parsers.get(language.grammar) ?? loadParser(language.grammar);
  parsers.set(language.grammar, loading);
  const parser = await loading;
  const tree = (similar && parseDifference(parser, source, similar)) ?? parser.parse(source);
  if (!tree) throw new Error(`tree-sitter could not parse ${language.name}.`);
  return tree;
}

/** Undefined where either text has a fault, since recovery from one depends on what is reused. */
function parseDifference(parser: Parser, source: string, similar: Version): Tree | undefined {
  if (similar.tree.rootNode.hasError) return undefined;
  const edited = similar.tree.copy();
  for (const edit of editsBetween(similar.text, source)) edited.edit(edit as Edit);
  const tree = parser.parse(source, edited);
  edited.delete();
  if (tree && !tree.rootNode.hasError) return tree;
  tree?.delete();
  return undefined;
}

export async function withSyntax<T>(language: Language, source: string, read: (root: Node) => T): Promise<T> {
  const tree = await parse(language, source);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
