import { posix } from "node:path";
import type { SyntaxNode } from "../../../../code/parser.js";
import { isTestPath } from "../../../../code/paths.js";
import type { SourceFile } from "../../../change.js";
import { literal, type Sources, WORD_START } from "../sources.js";

/** A function that is called from more files than this is left to the checker alone. */
const MAX_CALLING_FILES = 30;

export interface Expression {
  readonly source: SourceFile;
  readonly node: SyntaxNode;
}

interface Parameter {
  readonly name: string;
  readonly of: SyntaxNode;
}

/** The expressions that give a value to an unannotated parameter, or to a field that keeps one. Empty if unsure. */
export async function suppliersOf({ source, node }: Expression, sources: Sources): Promise<Expression[]> {
  const parameter = node.type === "identifier" ? parameterNamed(node) : parameterKeptIn(node);
  if (!parameter) return [];
  const isInjected = isTestPath(source.path) && (nameOf(parameter.of).startsWith("test") || isFixture(parameter.of));
  return isInjected ? fixtureValues(parameter, source, sources) : argumentsFor(parameter, source, sources);
}

function nameOf(definition: SyntaxNode | undefined): string {
  return definition?.childForFieldName("name")?.text ?? "";
}

export function enclosing(node: SyntaxNode, type: string): SyntaxNode | undefined {
  const { parent } = node;
  return !parent || parent.type === type ? (parent ?? undefined) : enclosing(parent, type);
}

function parameterNamed(use: SyntaxNode): Parameter | undefined {
  const name = use.text;
  const of = enclosing(use, "function_definition");
  const isPlain = of?.childForFieldName("parameters")?.namedChildren.some(({ text }) => text === name);
  if (!of || !isPlain || /^(self|cls)$/.test(name)) return undefined;
  const bound = `(?<![.\\w])${name}\\b`;
  const isRebound = new RegExp(
    `^\\s*(\\w+, )*${bound}(, \\w+)* *:?=(?!=)|${bound} :=|\\b(as|for|lambda) [\\w, (]*${bound}`,
    "m",
  );
  const body = of.childForFieldName("body")?.text ?? "";
  return isRebound.test(body) || isNarrowed(use) ? undefined : { name, of };
}

/** Code that asks what it was given may serve callers outside the repository. */
export function isNarrowed(use: SyntaxNode): boolean {
  const asks = new RegExp(`\\b(isinstance|hasattr|type)\\(${literal(use.text)}\\b`);
  return asks.test(enclosing(use, "function_definition")?.text ?? "");
}

function parameterKeptIn(field: SyntaxNode): Parameter | undefined {
  if (!/^self\.\w+$/.test(field.text) || isNarrowed(field)) return undefined;
  const assignments = enclosing(field, "class_definition")?.descendantsOfType("assignment") ?? [];
  const [only, other] = assignments.filter(({ firstChild }) => firstChild?.text.split(/,\s*/).includes(field.text));
  const value = only && !other && !only.childForFieldName("type") ? only.lastChild : undefined;
  return value?.type === "identifier" ? parameterNamed(value) : undefined;
}

function isFixture(definition: SyntaxNode): boolean {
  return (
    definition.parent?.children.some(({ type, text }) => type === "decorator" && /\bfixture\b/.test(text)) ?? false
  );
}

/** What the pytest fixture of the parameter's name gives: from the same file, else from the nearest conftest.py. */
async function fixtureValues({ name, of }: Parameter, source: SourceFile, sources: Sources): Promise<Expression[]> {
  if (new RegExp(`parametrize\\([^)]*\\b${name}\\b`).test(source.text) || nameOf(of) === name) return [];
  const folders = source.path.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
  for (const file of [source.path, ...folders.reverse().map((folder) => posix.join(folder, "conftest.py"))]) {
    const holder = await sources.read(file);
    const functions = (await holder?.syntax())?.descendantsOfType("function_definition") ?? [];
    const fixtures = functions.filter((node) => nameOf(node) === name && isFixture(node));
    if (!holder || fixtures.length === 0) continue;
    return fixtures
      .flatMap((fixture) =>
        fixture
          .descendantsOfType(["return_statement", "yield"])
          .filter((exit) => enclosing(exit, "function_definition")?.id === fixture.id),
      )
      .flatMap(({ firstNamedChild: node }) => (node ? [{ source: holder, node }] : []));
  }
  return [];
}

/** A test's stand-ins say nothing of what the product passes. */
async function argumentsFor({ name, of }: Parameter, source: SourceFile, sources: Sources): Promise<Expression[]> {
  const isMethod = of.parent?.parent?.type === "class_definition";
  const callee = nameOf(of) === "__init__" ? nameOf(enclosing(of, "class_definition")) : nameOf(of);
  // A decorator may change the arguments, and calls cannot be told from those of a namesake.
  if (of.parent?.type === "decorated_definition" || (await sources.count(`(def|class) ${callee}[(:]`)) !== 1) return [];
  const parameters = of.childForFieldName("parameters")?.namedChildren.filter(({ text }) => !/^[#/]/.test(text)) ?? [];
  const position = parameters.findIndex(({ text }) => text === name) - Number(isMethod);
  const mentioning = await sources.filesMatching(`${WORD_START}${callee}\\(`);
  const files = mentioning.filter((file) => isTestPath(source.path) || !isTestPath(file));
  if (files.length > MAX_CALLING_FILES) return [];
  // A method of a common name is told from those of other objects only on `self`.
  const spelling = new RegExp(
    callee !== nameOf(of) || !isMethod ? `^(${posix.parse(source.path).name}\\.)?${callee}$` : `^self\\.${callee}$`,
  );
  const found: Expression[] = [];
  for (const file of files) {
    const caller = await sources.read(file);
    for (const call of (await caller?.syntax())?.descendantsOfType("call") ?? []) {
      const called = call.firstChild?.text ?? "";
      if (called !== callee && !called.endsWith(`.${callee}`)) continue;
      const node = spelling.test(called) && argumentAt(call, name, position);
      if (!caller || !node) return [];
      found.push({ source: caller, node });
    }
  }
  return found;
}

function argumentAt(call: SyntaxNode, name: string, position: number): SyntaxNode | undefined {
  const list = call.childForFieldName("arguments");
  const given = list?.type === "argument_list" ? list.namedChildren.filter(({ isExtra }) => !isExtra) : [];
  const named = given.find((node) => node.type === "keyword_argument" && nameOf(node) === name);
  if (named) return named.lastChild ?? undefined;
  return given.slice(0, position + 1).some(({ type }) => /splat|keyword/.test(type)) ? undefined : given[position];
}
