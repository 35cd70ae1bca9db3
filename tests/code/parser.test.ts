import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editsBetween } from "../../src/code/edits.js";
import { languageOf } from "../../src/code/languages.js";
import { parse } from "../../src/code/parser.js";
import { assetPath } from "../../src/system/assets.js";

test("the edits turn one text into the other", () => {
  const text = fc.array(fc.constantFrom("a", "b", "c\n", "d\n", "e\r\n", "é😀\n", "\n")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (from, to) => {
      let edited = from;
      for (const { startIndex, oldEndIndex, newEndIndex } of editsBetween(from, to)) {
        edited = edited.slice(0, startIndex) + to.slice(startIndex, newEndIndex) + edited.slice(oldEndIndex);
      }
      expect(edited).toBe(to);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const PYTHON =
  'class A:\n    """é😀"""\n\n    def f(self):\n        if a:\n            b()\n        c()\n\n    d = 1\ne = [\n    1,\n]';

test.each([
  ["a.ts", readFileSync(assetPath("src", "gate", "difference.ts"), "utf8")],
  ["a.py", PYTHON],
])("parsing only the difference gives the tree of a whole parse: %s", async (file, text) => {
  const language = languageOf(file);
  const lines = text.split("\n");
  const version = fc
    .array(fc.nat(lines.length), { maxLength: 3 })
    .map((gone) => lines.filter((_, n) => !gone.includes(n)).join("\n"));
  const nodes = (node) => [node.type, node.startIndex, node.endIndex, node.startPosition, node.children.map(nodes)];
  await fc.assert(
    fc.asyncProperty(version, version, async (one, other) => {
      const similar = { text: one, tree: await parse(language, one) };
      const before = nodes(similar.tree.rootNode);
      const [partial, whole] = [await parse(language, other, similar), await parse(language, other)];
      expect(nodes(partial.rootNode)).toEqual(nodes(whole.rootNode));
      expect(nodes(similar.tree.rootNode)).toEqual(before);
    }),
    { seed: 1, numRuns: 40 },
  );
});
