import fc from "fast-check";
import { expect, test } from "vitest";
import { visibleText } from "../../src/hosts/visible-text.js";
import { codeBlock } from "../../src/report/markdown.js";

test.each([
  ["a<!-- SECRET -->b", "ab"],
  ["\uFEFFa\r\n\r\n<!--\r\nSECRET\r\n\r\n```\r\nSECRET\r\n```\r\n-->\r\nb", "a\n\n\nb"],
  ["a\n\n<!-- SECRET\n\nSECRET", "a"],
  ["a\n\n<div>\n<!--\n\n`SECRET`", "a"],
  ['a\n\n<div title=">\n\nSECRET', "a"],
  ["> a <!-- SECRET\n> SECRET --> b", "> a  b"],
  ["a<?SECRET?><!SECRET>b", "ab"],
  ['<p title="> SECRET" data-x=SECRET>a<br>b</p>', "a\nb"],
  ['a<img alt="SECRET" src="x">b', "ab"],
  ["a<span hidden>SECRET<span>SECRET</span>SECRET</span>b", "ab"],
  ['<div style="display: none">\n\nSECRET\n\n</div>\n\nb', "b"],
  ["a<template>SECRET</template>b", "ab"],
  ["<details><summary>Log</summary>\n\ntext\n\n</details>", "Log\n\ntext"],
  ['![SECRET](https://example.com/SECRET "SECRET")', "(image)"],
  ['[a](https://example.com "SECRET") [b](<SECRET x>)', "[a](https://example.com) b"],
  ["a[](https://example.com/SECRET)[ ](https://example.com/SECRET)b", "a b"],
  ["[a][SECRET]\n\n[SECRET]: https://example.com 'SECRET'\n\n[//]: # (SECRET)", "a"],
  ["a\n\n[^note]: SECRET and\n    SECRET", "a"],
  ["| a |\n| - |\n| b | SECRET |", "| a |\n| - |\n| b"],
  ["| a | b |\n| - | - |\n| `c | <!-- SECRET -->` |", "| a | b |\n| - | - |\n| `c | ` |"],
  ["```js SECRET\ncode\n```", "```js\ncode\n```"],
  ["\u200B```\n<!-- SECRET -->\n\u200B```", "```\n\n```"],
  ["\\`<!-- SECRET -->`", "\\``"],
  ["a\u200B\u202E\u2066\u{E0053}\u{E0100}\u00AD\u001B\u200D\uFE0Fb `c\u202Ed`", "ab `cd`"],
  ["a&#8203;&#xE0053;&#65;", "a&#65;"],
])("%j shows as %j", (markdown, visible) => {
  expect(visibleText(markdown)).toBe(visible);
});

test.each([
  "`<!-- kept -->` and ``a ` <b hidden>``",
  "~~~html\n<!-- kept -->\n![alt](x)\n[a]: b\n~~~",
  "    <!-- indented -->",
  "- item\n\n  ```\n  <img alt='kept'>\n  ```",
  "a < b > c, x <!-- y, <https://example.com> and https://example.com/a_b",
  "👩🏽\u200D💻 ❤\uFE0F 1\uFE0F\u20E3 می\u200Cخواهم",
])("%j is left alone", (markdown) => {
  expect(visibleText(markdown)).toBe(markdown);
});

test("any code block comes through between hidden comments", () => {
  const piece = fc.constantFrom("<!--", "-->", "`", "```", "\n", "<a b='", "![x](y)", "[a]: b", "&#8203;", " ", "|");
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const block = codeBlock(pieces.join(""));
      expect(visibleText(`<!-- a -->\n${block}\n<!-- b -->`)).toBe(block);
    }),
    { seed: 1 },
  );
});
