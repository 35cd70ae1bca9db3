import type { SyntaxNode } from "../../../code/parser.js";
import type { Range } from "../../../code/spans.js";
import type { SourceFile } from "../../change.js";
import { MODELS, WRITING_CALLS } from "./frameworks.js";
import { codeOf, type Mark, marksIn } from "./marks.js";
import type { Part } from "./part.js";

const CLASS =
  /^(class|class_definition|(abstract_class|class|record|struct|trait)_declaration|(struct|enum)_item|type_spec)$/;
const HOLDS_STATEMENTS =
  /^(program|module|source_file|compilation_unit|block|statement_block|statement_list|body_statement|compound_statement|declaration_list)$/;
const ATTRIBUTE = /^(attribute_item|line_comment)$/;
const CONSTANT = /^(?:export )?(?:(?:const|let|var) )?(\w+)(?:: [^=\n]{1,80})? = [\d"'([{]/gm;

/** The file's ORM models, and its calls that change data or a schema. */
export async function modelsIn(source: SourceFile): Promise<Part[]> {
  const calls = await marksIn(source, WRITING_CALLS);
  return [
    ...(await modelsAt(source, await marksIn(source, MODELS))),
    ...(await partsAt(source, calls, "a call that changes data or the schema", statementAround)),
  ];
}

export async function modelsAt(source: SourceFile, marks: readonly Mark[]): Promise<Part[]> {
  const around = (node: SyntaxNode): SyntaxNode => classAround(node) ?? statementAround(node);
  const models = await partsAt(source, marks, "a database model", around);
  const [first] = marks;
  if (!first) return models;
  const constants = (await constantsUsedBy(models, source)).map((index) => ({ ...first, index }));
  return [...models, ...(await partsAt(source, constants, "a value that a database model uses", statementAround))];
}

/** Where the file defines the literals that its models take a length, choices or fields from. */
async function constantsUsedBy(models: readonly Part[], source: SourceFile): Promise<number[]> {
  const code = await codeOf(source);
  const used = new Set(models.flatMap(({ start, end }) => code.slice(start, end).match(/(?<![.\w])\w+/g) ?? []));
  return [...code.matchAll(CONSTANT)]
    .filter(
      ({ 1: name = "", index }) => used.has(name) && !models.some(({ start, end }) => start <= index && index < end),
    )
    .map(({ index }) => index);
}

async function partsAt(
  source: SourceFile,
  marks: readonly Mark[],
  what: string,
  around: (node: SyntaxNode) => SyntaxNode,
): Promise<Part[]> {
  if (marks.length === 0) return [];
  const [root, code] = [await source.syntax(), await codeOf(source)];
  const parts: Part[] = [];
  for (const { tool, index } of marks) {
    if (parts.findLast(({ start, end }) => start <= index && index < end)) continue;
    const node = root?.descendantForIndex(index, index + 1);
    const range = node ? withAttributes(around(node)) : { start: 0, end: code.length };
    const key = code
      .slice(range.start, range.end)
      .replace(/\s+/g, "")
      .replaceAll("'", '"')
      .replace(/,(?=[)\]}])/g, "");
    parts.push({ ...range, what: `${what} (${tool})`, key });
  }
  return parts;
}

function classAround(start: SyntaxNode): SyntaxNode | undefined {
  for (let node: SyntaxNode | null = start; node; node = node.parent) {
    if (node.isNamed && CLASS.test(node.type)) return node;
  }
  return undefined;
}

function statementAround(start: SyntaxNode): SyntaxNode {
  let node = start;
  for (let parent = node.parent; parent && !HOLDS_STATEMENTS.test(parent.type); parent = node.parent) node = parent;
  return node;
}

/** Rust's attributes stand beside their item rather than inside it. */
function withAttributes(node: SyntaxNode): Range {
  let last = node;
  while (ATTRIBUTE.test(last.type) && last.nextNamedSibling) last = last.nextNamedSibling;
  let first = node;
  while (first.previousNamedSibling?.type === "attribute_item") first = first.previousNamedSibling;
  return { start: first.startIndex, end: last.endIndex };
}
