import { type LanguageName, languageOf } from "../code/languages.js";
import { type SyntaxNode, withSyntax } from "../code/parser.js";

/** How a language keeps tests inside its source files. */
interface InlineStyle {
  /** Spares the parser the files that have none. */
  readonly hint: RegExp;
  /** Nodes that belong to the item after them. */
  readonly prefixes: readonly string[];
  /** Matches the start of a test item, or of one of its prefixes. */
  readonly marker: RegExp;
  /** Nodes whose `body` holds further items. */
  readonly containers: readonly string[];
}

const VITEST: InlineStyle = {
  hint: /import\.meta\.vitest/,
  prefixes: ["comment"],
  marker: /^if\s*\(\s*import\.meta\.vitest\s*\)/,
  containers: [],
};

const STYLES: Partial<Record<LanguageName, InlineStyle>> = {
  rust: {
    hint: /#\[[^\]]*test/,
    prefixes: ["attribute_item", "line_comment", "block_comment"],
    marker: /^#\[\s*(cfg\(\s*(test\s*\)|all\(\s*([^()]*,\s*)?test\s*[,)])|(\w+::)*(test|rstest|test_case)\s*[(\]])/,
    containers: ["mod_item", "impl_item"],
  },
  javascript: VITEST,
  typescript: VITEST,
};

interface Layout {
  readonly tests: { readonly scope: string; readonly start: number; readonly end: number }[];
  /** The text of each test, or of each item in a module or block of tests. */
  readonly cases: string[];
  /** Every other item, to tell whether any code changed. */
  readonly code: string[];
  /** Where an item can be added to each scope. */
  readonly ends: Map<string, number>;
}

function styleOf(file: string): InlineStyle | undefined {
  const language = languageOf(file);
  return language && STYLES[language.name];
}

export function mayHoldTests(file: string): boolean {
  return styleOf(file) !== undefined;
}

/** The tests inside a source file, one by one, with the imports and helpers beside them. */
export async function casesIn(file: string, source: string): Promise<string[]> {
  return (await layoutOf(file, source)).cases;
}

/** `before` with the tests of `after` in place of its own. Undefined when both have the same tests. */
export async function withTestsOf(file: string, before: string, after: string): Promise<string | undefined> {
  const style = styleOf(file);
  if (!style || !(style.hint.test(before) || style.hint.test(after))) return undefined;
  const [old, current] = [await layoutOf(file, before), await layoutOf(file, after)];
  const textsOf = ({ tests }: Layout, source: string): string[] =>
    tests.map(({ start, end }) => source.slice(start, end));
  if (textsOf(old, before).join("\0") === textsOf(current, after).join("\0")) return undefined;
  if (old.code.join("\0") === current.code.join("\0")) return after;

  const edits = [
    ...old.tests.map(({ start, end }) => ({ start, end, text: "" })),
    // Tests in a module that the fix adds have no place on the base.
    ...current.tests.flatMap(({ scope, start, end }) => {
      const at = old.ends.get(scope);
      return at === undefined ? [] : [{ start: at, end: at, text: `\n${after.slice(start, end)}\n` }];
    }),
  ].sort((a, b) => a.start - b.start);
  const pieces = edits.map(({ start, text }, index) => before.slice(edits[index - 1]?.end ?? 0, start) + text);
  return pieces.join("") + before.slice(edits.at(-1)?.end ?? 0);
}

async function layoutOf(file: string, source: string): Promise<Layout> {
  const [language, style] = [languageOf(file), styleOf(file)];
  const layout: Layout = { tests: [], cases: [], code: [], ends: new Map([["", source.length]]) };
  if (language && style) await withSyntax(language, source, (root) => collect(root, "", style, layout));
  return layout;
}

/** Each child of `parent` as `node`, and with its prefixes as `item`. */
function* itemsIn(parent: SyntaxNode, style: InlineStyle): Generator<{ node: SyntaxNode; item: SyntaxNode[] }> {
  let item: SyntaxNode[] = [];
  for (const node of parent.namedChildren) {
    item.push(node);
    // A comment about the whole module stays with the module.
    if (style.prefixes.includes(node.type) && !/^\/[/*]!/.test(node.text)) continue;
    yield { node, item };
    item = [];
  }
}

function collect(parent: SyntaxNode, scope: string, style: InlineStyle, layout: Layout): void {
  for (const { node, item } of itemsIn(parent, style)) {
    const body = style.containers.includes(node.type) ? node.childForFieldName("body") : null;
    if (item.some(({ text }) => style.marker.test(text))) {
      layout.tests.push({ scope, start: (item[0] ?? node).startIndex, end: node.endIndex });
      const group = body ?? node.childForFieldName("consequence");
      const cases = group ? Array.from(itemsIn(group, style), (inner) => inner.item) : [item];
      layout.cases.push(...cases.map((nodes) => nodes.map(({ text }) => text).join("\n")));
    } else if (body) {
      const inner = `${scope}/${node.text.slice(0, body.startIndex - node.startIndex).trim()}`;
      layout.code.push(...item.slice(0, -1).map(({ text }) => text), inner);
      layout.ends.set(inner, body.endIndex - 1);
      collect(body, inner, style, layout);
    } else {
      layout.code.push(scope, ...item.map(({ text }) => text));
    }
  }
}
