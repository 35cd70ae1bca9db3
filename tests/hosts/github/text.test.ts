import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { fitBody, marked, markerOf, unmarked } from "../../../src/hosts/github/text.js";
import { codeBlock, document, folded } from "../../../src/report/markdown.js";

test("a marker gives back its key and leaves the body alone", () => {
  const word = fc.string({ unit: "grapheme", minLength: 1 });
  fc.assert(
    fc.property(word, word, (key, body) => {
      expect([markerOf(marked(key, body)), unmarked(marked(key, body))]).toEqual([key, body]);
    }),
    { seed: 1 },
  );
});

test("a cut body fits, keeps its ends and folds, and turns no code into markup", () => {
  const output = fc.array(fc.constantFrom("@all", "\n", "```", "~~~", "😀", "</details>", "x".repeat(90)), {
    size: "medium",
  });
  const code = output.map((parts) => codeBlock(parts.join("")));
  const block = fc.oneof(
    code,
    code.map((text) => folded("Log", text)),
    fc.nat(60).map((count) => `Words${" and `@all`".repeat(count)}`),
  );
  fc.assert(
    fc.property(fc.array(block), fc.integer({ min: 200, max: 3000 }), (blocks, limit) => {
      const cut = fitBody(document("Start", ...blocks, "End"), limit);
      expect(cut.length).toBeLessThanOrEqual(limit);
      expect(Buffer.from(cut).toString()).toBe(cut);
      const markup = JSON.stringify(fromMarkdown(cut), (_, node) => (/code/i.test(node?.type) ? undefined : node));
      expect(markup).toMatch(/Start.*End/);
      expect(markup).not.toContain("@all");
      expect(markup.split("<details>").length).toBe(markup.split("</details>").length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
