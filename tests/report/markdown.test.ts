import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { codeBlock, folded, prose } from "../../src/report/markdown.js";
import { toTerminal } from "../../src/report/terminal.js";

const PIECES = [
  "`",
  "```",
  "\\",
  "\n",
  "\r",
  "\n\n",
  "    ",
  " ",
  "a",
  "1.",
  "-",
  "=",
  "#",
  "#7",
  "GH-7",
  "@team",
  "|",
  "*",
  "_",
  "~~",
  ">",
  "&#64;x",
  "<img src=x>",
  "<!--",
  "![a](b)",
  "[a]: b",
  "https://a.example/x",
  "www.a.example",
  "a@b.example",
  "</details>",
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const parse = (markdown) =>
  nodesOf(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));

test("prose renders as text and inline code alone, with no mention or reference", () => {
  const property = fc.property(hostile, (text) => {
    for (const { type, value } of parse(prose(text))) {
      expect(["root", "paragraph", "text", "inlineCode", "break"]).toContain(type);
      if (type === "text") expect(value).not.toMatch(/@\w|#\d|GH-\d/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("nothing gets out of a code block", () => {
  const property = fc.property(hostile, (text) => {
    expect(parse(codeBlock(text)).map(({ type }) => type)).toEqual(["root", "code"]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the terminal shows the words as they were written", () => {
  const markdown = `## ${prose("a_b * `c\\d` #1")}\n\n[PR 1](https://a.example/1)\n\n${folded("Log", codeBlock("**x** \\_\n```"))}`;
  expect(toTerminal(markdown)).toBe("a_b * c\\d #1\n\nPR 1 (https://a.example/1)\n\nLog:\n\n    **x** \\_\n    ```");
});
