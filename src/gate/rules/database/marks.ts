import { blank } from "../../../code/spans.js";
import type { SourceFile } from "../../change.js";
import type { Signature } from "./frameworks.js";

export interface Mark {
  readonly tool: string;
  readonly index: number;
}

/** Doctrine reads its mapping from comments. */
const ANNOTATION = /@(ORM\\|Entity\b|Column\b)/;

/** The text without its comments, and without its inline tests. */
export async function codeOf(source: SourceFile): Promise<string> {
  const isPhp = source.language?.name === "php";
  const comments = (await source.spans()).filter(
    ({ kind, start, end }) => kind !== "string" && !(isPhp && ANNOTATION.test(source.text.slice(start, end))),
  );
  return blank(blank(source.text, comments), await inlineTests(source));
}

async function inlineTests(source: SourceFile): Promise<{ start: number; end: number }[]> {
  if (source.language?.name !== "rust" || !source.text.includes("test")) return [];
  const attributes = (await source.syntax())?.descendantsOfType("attribute_item") ?? [];
  return attributes
    .filter(({ text }) => /^#\[(cfg\((all\()?test\b|(\w+::)?test\b)/.test(text))
    .map((attribute) => {
      let item = attribute;
      while (/attribute|comment/.test(item.type) && item.nextNamedSibling) item = item.nextNamedSibling;
      return { start: attribute.startIndex, end: item.endIndex };
    });
}

/** Where the signatures match in code. The file is parsed only if they match somewhere. */
export async function marksIn(source: SourceFile, signatures: readonly Signature[]): Promise<Mark[]> {
  const { path, text } = source;
  const likely = signatures.filter(
    ({ files, mark, needs }) => files.test(path) && text.search(mark) >= 0 && (needs?.test(text) ?? true),
  );
  if (likely.length === 0) return [];
  const code = await codeOf(source);
  // Go keeps its mapping in strings: the tags of fields.
  const strings = source.language?.name === "go" ? [] : (await source.spans()).filter(({ kind }) => kind === "string");
  const outsideStrings = blank(code, strings, "\0");
  return likely
    .filter(({ needs }) => needs?.test(code) ?? true)
    .flatMap(({ tool, mark }) =>
      Array.from(code.matchAll(mark), (match) => ({ tool, index: match.index + match[0].search(/\S/) })).filter(
        ({ index }) => outsideStrings[index] !== "\0",
      ),
    );
}
