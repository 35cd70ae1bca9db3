// Plants faults in real repositories, and counts what the api rule and a compile-and-lint gate catch.
// Sites are drawn evenly from all calls at HEAD, tests included, whether or not a type checker can know their types.
// The Python side of the comparison needs python3 and ruff on PATH.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { languageOf } from "../../src/code/languages.js";
import type { SyntaxNode } from "../../src/code/parser.js";
import { isGeneratedPath } from "../../src/code/paths.js";
import { Change, type SourceFile } from "../../src/gate/change.js";
import { apiRule } from "../../src/gate/rules/api.js";
import { assetPath } from "../../src/system/assets.js";
import { scratchDir } from "../../src/system/scratch.js";
import { configWith } from "../support/repository.js";
import type { Clone } from "./clone.js";

const KINDS = ["invented method", "invented name", "dropped argument"] as const;

const SYNTAX = {
  python: {
    calls: ["call"],
    functions: ["function_definition"],
    required: ["identifier", "typed_parameter"],
    suffix: "_in_bulk",
  },
  typescript: {
    calls: ["call_expression", "new_expression"],
    functions: [
      "function_declaration",
      "function_signature",
      "method_definition",
      "method_signature",
      "arrow_function",
    ],
    required: ["required_parameter"],
    suffix: "InBulk",
  },
};
type Language = keyof typeof SYNTAX;

interface Fault {
  kind: (typeof KINDS)[number];
  source: SourceFile;
  /** The first and last lines of the call. */
  line: number;
  lastLine: number;
  from: number;
  to: number;
  text: string;
}

/** For each name that the repository defines, the fewest arguments that any of its definitions requires. */
function requiredArguments(roots: SyntaxNode[], language: Language) {
  const fewest = new Map<string, number>();
  for (const node of roots.flatMap((root) => root.descendantsOfType(SYNTAX[language].functions))) {
    let name = (node.childForFieldName("name") ?? node.parent?.childForFieldName("name"))?.text ?? "";
    if (name === "__init__" || name === "constructor")
      name = node.parent?.parent?.childForFieldName("name")?.text ?? "";
    const required = (node.childForFieldName("parameters")?.namedChildren ?? []).filter(
      (parameter) =>
        SYNTAX[language].required.includes(parameter.type) &&
        !parameter.childForFieldName("value") &&
        !/^((self|cls|this)\b|\*|\.\.\.)/.test(parameter.text),
    );
    fewest.set(name, Math.min(required.length, fewest.get(name) ?? Number.POSITIVE_INFINITY));
  }
  return fewest;
}

function faultsAt(call: SyntaxNode, source: SourceFile, language: Language, required: Map<string, number>): Fault[] {
  const callee = call.childForFieldName("function") ?? call.childForFieldName("constructor");
  const member = callee?.childForFieldName("attribute") ?? callee?.childForFieldName("property");
  const name = member ?? (callee?.type === "identifier" ? callee : undefined);
  if (!name) return [];
  const site = { source, line: name.startPosition.row + 1, lastLine: call.endPosition.row + 1 };
  const kind = member ? "invented method" : "invented name";
  const faults: Fault[] = [{ ...site, kind, from: name.endIndex, to: name.endIndex, text: SYNTAX[language].suffix }];

  // Dropping an argument is only a fault where the definition requires it.
  const list = call.childForFieldName("arguments");
  const given = list?.namedChildren.filter(({ type }) => type !== "comment") ?? [];
  const isPlain = /^argument/.test(list?.type ?? "") && !given.some(({ type }) => /splat|spread|keyword/.test(type));
  if (list && isPlain && given.length > 0 && given.length === required.get(name.text)) {
    const from = given.at(-2)?.endIndex ?? list.startIndex + 1;
    const to = list.endIndex - 1;
    faults.push({
      ...site,
      kind: "dropped argument",
      from,
      to,
      text: source.text.slice(from, to).replace(/[^\n]/g, ""),
    });
  }
  return faults;
}

/** How many complaints compiling and linting have about one file. */
async function complaints(language: Language, name: string, text: string) {
  const cwd = await scratchDir("lint");
  await writeFile(path.join(cwd, name), text);
  const run = (program: string, ...args: string[]) => {
    const { error, status, stdout } = spawnSync(program, [...args, name], {
      cwd,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (error) throw new Error(`${program} could not be run; put it on PATH.`);
    return { failed: Number(status !== 0), rows: stdout.split("\n").length };
  };
  if (language === "python") {
    const lint = run("ruff", "check", "--isolated", "--quiet", "--output-format=concise");
    return run("python3", "-m", "py_compile").failed + lint.rows;
  }
  const bin = (tool: string) => assetPath("node_modules", ".bin", tool);
  const lint = run(bin("biome"), "lint", "--reporter=github", "--max-diagnostics=none");
  return run(bin("tsc"), "--noCheck", "--noEmit", "--noResolve", "--jsx", "preserve").failed + lint.rows;
}

function draw(faults: Fault[], each: number, seed: string) {
  const lot = ({ source, from }: Fault) => createHash("sha256").update(`${seed} ${source.path} ${from}`).digest("hex");
  const lots = faults.map((fault) => ({ fault, lot: lot(fault) })).sort((a, b) => (a.lot < b.lot ? -1 : 1));
  return lots.slice(0, each).map(({ fault }) => fault);
}

/** Faults that lie far apart share a run of the checker. Each counts only when it is reported on its own lines. */
function batchesOf(faults: Fault[]) {
  const isFar = (a: Fault, b: Fault) =>
    a.source !== b.source || Math.max(a.line - b.lastLine, b.line - a.lastLine) > 40;
  const batches: Fault[][] = [];
  for (const fault of faults) {
    const batch = batches.find((others) => others.every((other) => isFar(fault, other)));
    if (batch) batch.push(fault);
    else batches.push([fault]);
  }
  return batches;
}

function textWith(source: SourceFile, faults: Fault[]) {
  return faults
    .filter((fault) => fault.source === source)
    .sort((a, b) => b.from - a.from)
    .reduce((result, { from, to, text }) => result.slice(0, from) + text + result.slice(to), source.text);
}

export interface Planted {
  clone: string;
  language: Language;
  kind: string;
  api: boolean;
  lint: boolean;
}

/** Plants `each` faults of every kind and language, and prints those that the rule misses. */
export async function plant({ name, commit, checkout, store }: Clone, each: number, seed: string) {
  const results: Planted[] = [];
  const clone = `${name}@${commit.slice(0, 8)}`;
  const tree = await store.treeOf(commit);
  const entries = (await store.list(tree)).filter((entry) => !isGeneratedPath(entry.path));
  const reader = await Change.between(store, tree, tree);

  for (const language of Object.keys(SYNTAX) as Language[]) {
    const sources = await reader.read(entries.filter((entry) => languageOf(entry.path)?.name === language));
    const roots = (await Promise.all(sources.map((source) => source.syntax()))) as SyntaxNode[];
    const required = requiredArguments(roots, language);
    const all = sources.flatMap((source, index) =>
      roots[index]
        .descendantsOfType(SYNTAX[language].calls)
        .flatMap((call) => faultsAt(call, source, language, required)),
    );
    const drawn = KINDS.flatMap((one) =>
      draw(
        all.filter(({ kind }) => kind === one),
        each,
        seed,
      ),
    );
    const usual = new Map<SourceFile, number>();
    for (const batch of batchesOf(drawn)) {
      const edits = [];
      for (const source of new Set(batch.map(({ source }) => source))) {
        edits.push({ path: source.path, mode: "100644", id: await store.writeBlob(textWith(source, batch)) });
      }
      const change = await Change.between(store, tree, await store.editTree(tree, edits));
      const found = await apiRule.check({ change, config: configWith().gate, checkout });
      await change.dispose();
      for (const fault of batch) {
        const { kind, source } = fault;
        const api = found.some(
          ({ file, line }) => file === source.path && line >= fault.line && line <= fault.lastLine,
        );
        const [file, planted] = [path.basename(source.path), textWith(source, [fault])];
        const before = usual.get(source) ?? (await complaints(language, file, source.text));
        usual.set(source, before);
        results.push({ clone, language, kind, api, lint: (await complaints(language, file, planted)) > before });
        if (!api)
          console.log(`missed ${clone} ${source.path}:${fault.line} ${planted.split("\n")[fault.line - 1].trim()}`);
      }
    }
  }
  await reader.dispose();
  return results;
}

function printBy(results: Planted[], labelOf: (result: Planted) => string) {
  const rows = [...new Set(results.map(labelOf))].sort().map((label) => {
    const group = results.filter((result) => labelOf(result) === label);
    const share = (gate: "api" | "lint") =>
      `${((100 * group.filter((result) => result[gate]).length) / group.length).toFixed(1)}%`;
    return [label, { planted: group.length, "api rule": share("api"), "compile and lint": share("lint") }];
  });
  console.table(Object.fromEntries(rows));
}

export function printPlanted(results: Planted[]) {
  printBy(results, ({ clone, language }) => `${clone} (${language})`);
  printBy(results, ({ language, kind }) => `${language}: ${kind}`);
  printBy(results, ({ language }) => language);
  printBy(results, () => "all");
}
