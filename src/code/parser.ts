import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Node, Parser, Tree } from "web-tree-sitter";
import { assetPath } from "../system/assets.js";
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

/** The tree lives in WebAssembly memory: call its `delete` when done, or use `withSyntax`. */
export async function parse(language: Language, source: string): Promise<Tree> {
  const parser = parsers.get(language.grammar) ?? loadParser(language.grammar);
  parsers.set(language.grammar, parser);
  const tree = (await parser).parse(source);
  if (!tree) throw new Error(`tree-sitter could not parse ${language.name}.`);
  return tree;
}

export async function withSyntax<T>(language: Language, source: string, read: (root: Node) => T): Promise<T> {
  const tree = await parse(language, source);
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
