import type { SyntaxNode } from "../../../code/parser.js";
import { blank, type Range, withoutComments } from "../../../code/spans.js";
import type { SourceFile } from "../../change.js";
import { ASSERTION, CONVENTIONS, type Conventions, EVASIONS, TAUTOLOGY } from "./conventions.js";

export interface Test {
  /** The file's path after the change, on both sides. */
  readonly file: string;
  readonly line: number;
  readonly name: string;
  /** The names of its groups and its own. */
  readonly fullName: string;
  /** Without comments. */
  readonly body: string;
  /** The same, with its title, attributes and table of cases. */
  readonly text: string;
  /** The marks that keep it from running or failing, its groups' included. */
  readonly skips: readonly string[];
  readonly focused: boolean;
  /** It asserts something, itself or through a helper of its file. */
  readonly asserts: boolean;
  /** It does anything at all. */
  readonly checks: boolean;
  /** The names of what it may be testing. */
  subjects(): string[];
}

interface Block extends Range {
  readonly isTest: boolean;
  readonly name: string;
  readonly body: Range;
}

const DOES_NOTHING = /^(?:[\s{};]|\.\.\.|\b(?:pass|return|do|end)\b)*$/;

export async function testsIn(source: SourceFile, file: string): Promise<Test[]> {
  const root = await source.syntax();
  if (!root || !source.language) return [];
  const conventions = CONVENTIONS[source.language.name];
  const spans = await source.spans();
  const code = withoutComments(source.text, spans);
  const bare = blank(code, spans);
  const blocks = blocksIn(root, source.text, conventions);
  const groups = blocks.filter(({ isTest }) => !isTest);
  const skipsOf = skipsByBlock(source, bare, blocks, conventions.skip);
  let helpers: Set<string> | undefined;
  const usesHelper = (body: string): boolean => {
    helpers ??= assertingHelpers(root, source, bare, blocks);
    return wordsOf(body).some((word) => helpers?.has(word));
  };

  return blocks
    .filter(({ isTest }) => isTest)
    .map((block) => {
      const chain = [...groups.filter((group) => contains(group, block.start)), block];
      const text = code.slice(block.start, block.end);
      const effective = bare.slice(block.body.start, block.body.end).replace(TAUTOLOGY, "");
      const evasions = EVASIONS.filter(([, pattern]) => pattern.test(effective)).map(([name]) => name);
      const head = bare.slice(block.start, block.body.start);
      return {
        file,
        line: source.lineAt(block.start),
        name: block.name,
        fullName: chain.map(({ name }) => name).join(" "),
        body: code.slice(block.body.start, block.body.end),
        text,
        skips: [...[undefined, ...chain].flatMap((owner) => skipsOf.get(owner) ?? []), ...evasions],
        focused: chain.some(({ start }) => conventions.focus?.test(bare.slice(start, start + 250))),
        asserts: ASSERTION.test(effective) || /\bexpected\w* ?=|should_panic/.test(head) || usesHelper(effective),
        checks: !DOES_NOTHING.test(effective),
        subjects: () => [...wordsOf(text), ...chain.flatMap(({ name }) => wordsOf(name)), stemOf(source.path)],
      };
    });
}

export function wordsOf(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}

/** The same for a source file and its test file: `tests/test_cart.py`, `CartTest.java` and `cart.js` give `/cart`. */
export function stemOf(path: string): string {
  const name = path.slice(path.lastIndexOf("/") + 1).replace(/\..*/, "");
  return `/${name.replace(/^test_|[_-]?(tests?|spec)$/gi, "").toLowerCase()}`;
}

function contains({ start, end }: Range, index: number): boolean {
  return start <= index && index < end;
}

/** Each mark belongs to the innermost test or group around it; undefined stands for the file. */
function skipsByBlock(
  source: SourceFile,
  bare: string,
  blocks: readonly Block[],
  skip: RegExp,
): Map<Block | undefined, string[]> {
  const skips = new Map<Block | undefined, string[]>();
  const directives = source.text.match(/^\/\/go:build.*/m)?.[0].match(skip) ?? [];
  skips.set(undefined, [...directives]);
  for (const { 0: mark, index } of bare.matchAll(skip)) {
    const owner = blocks.findLast((block) => contains(block, index));
    // Outside tests, a mark that is only defined, or that is in a helper, may never apply.
    const lead = bare.slice(bare.lastIndexOf("\n", index) + 1, index);
    const inHead = owner !== undefined && index < owner.body.start;
    if (!owner?.isTest && !inHead && mark.startsWith("@")) continue;
    if (!owner?.isTest && !inHead && !/^(pytestmark\b.*|\s*before.*|)$/.test(lead) && !inSetUp(bare, index)) continue;
    skips.set(owner, [...(skips.get(owner) ?? []), mark.replace(/^[\s,)]+|\($/g, "")]);
  }
  return skips;
}

function inSetUp(bare: string, index: number): boolean {
  return /\b(set_?up\w*|before\w*)\b[^\n]*\n(\s*\{)?[^\n]*$/i.test(bare.slice(Math.max(0, index - 200), index));
}

/** Tests and groups, outer ones first. */
function blocksIn(root: SyntaxNode, text: string, { functions, calls, groups = [] }: Conventions): Block[] {
  const types = [...(functions?.types ?? []), ...groups, ...(calls ? [calls.type] : [])];
  const blocks: Block[] = [];
  for (const node of root.descendantsOfType(types)) {
    const block =
      node.type === calls?.type ? callBlock(node, text, calls) : definedBlock(node, text, groups, functions);
    // `it.each(table)(title, body)` holds a second call that starts alike.
    if (block && block.start !== blocks.at(-1)?.start) blocks.push(block);
  }
  return blocks;
}

function rangeOf(node: SyntaxNode): Range {
  return { start: node.startIndex, end: node.endIndex };
}

function definedBlock(
  node: SyntaxNode,
  text: string,
  groups: readonly string[],
  functions: Conventions["functions"],
): Block | undefined {
  const name = node.childForFieldName("name")?.text;
  if (!name) return undefined;
  const { end } = rangeOf(node);
  const bodyNode = node.childForFieldName("body");
  const body = bodyNode ? rangeOf(bodyNode) : { start: end, end };
  const start = startWithAttributes(node);
  const isTest = !groups.includes(node.type);
  return !isTest || functions?.head.test(text.slice(start, body.start))
    ? { start, end, isTest, name, body }
    : undefined;
}

function startWithAttributes(node: SyntaxNode): number {
  let start = node.startIndex;
  for (let lead = node.previousNamedSibling; lead; lead = lead.previousNamedSibling) {
    const isAttribute = /^(decorator|attribute_item)$/.test(lead.type);
    if (!isAttribute && !lead.type.endsWith("comment")) break;
    if (isAttribute || /^\/\*\*[\s\S]*@test\b/.test(lead.text)) start = lead.startIndex;
  }
  return start;
}

function callBlock(node: SyntaxNode, text: string, calls: NonNullable<Conventions["calls"]>): Block | undefined {
  const start = node.startIndex;
  const opening = text.slice(start, start + 60);
  const isTest = calls.test.test(opening);
  if (!isTest && !calls.group.test(opening)) return undefined;
  const args = node.childForFieldName("arguments")?.namedChildren ?? [];
  const callback =
    node.childForFieldName("block") ?? args.findLast(({ text }) => /^(async|function|func|fn|\(|\w+ =>)/.test(text));
  const title = args[0] === callback ? undefined : args[0];
  // Without a title or a body it is a call like `test.skip()`, inside a test.
  if (!callback && !/string/.test(title?.type ?? "")) return undefined;
  const bodyNode = callback?.childForFieldName("body") ?? callback ?? (args.length > 1 ? args.at(-1) : undefined);
  const end = node.parent?.type === "member_call_expression" ? node.parent.endIndex : node.endIndex;
  const body = bodyNode ? rangeOf(bodyNode) : { start: end, end };
  return { start, end, isTest, body, name: (title ?? node).text.replace(/^["'`]|["'`]$/g, "").slice(0, 200) };
}

/** What one test defines for itself is no helper of the others. */
function assertingHelpers(root: SyntaxNode, source: SourceFile, bare: string, blocks: readonly Block[]): Set<string> {
  const definitions = root.descendantsOfType([...(source.language?.definitions ?? [])]);
  return new Set(
    definitions
      .filter((node) => !/class|mod/.test(node.type) && ASSERTION.test(bare.slice(node.startIndex, node.endIndex)))
      .filter((node) => !blocks.some(({ isTest, body }) => isTest && contains(body, node.startIndex)))
      .flatMap((node) => node.childForFieldName("name")?.text ?? []),
  );
}
