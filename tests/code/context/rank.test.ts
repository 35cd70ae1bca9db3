import fc from "fast-check";
import { expect, test } from "vitest";
import { CodeIndex } from "../../../src/code/context/code-index.js";
import { rankFiles } from "../../../src/code/context/rank.js";
import { commitFiles, createRepository } from "../../support/repository.js";
import { indexOf, REPORTING, ranked } from "./support.js";

const body = (name: string, text = "nothing") => `def ${name}(value):\n    if value:\n        raise Error("${text}")\n`;

const SHOP = {
  "shop/cart.py": body("add_item", "limit item cannot exceed the stock"),
  "shop/orders.py": body("place", "item cannot exceed the stock limit"),
  "shop/tax/__init__.py": body("parseRate"),
  "shop/util.py": body("clamp"),
  "admin/util.py": body("clamp"),
  "web/Session.java": "class Session {\n  void close() {\n  }\n}\n",
  "web/Router.java": "class Router {\n  void close() {\n  }\n}\n",
  "tests/test_tax.py": body("test_parse_rate", "parse_rate rate rate"),
  "README.md": "Install the shop. parse_rate parses a rate.\n",
};

test.each([
  ["a name in another spelling", "`parse_rate` is wrong", "shop/tax/__init__.py"],
  ["an inflected word", "Parsing rates fails", "shop/tax/__init__.py"],
  ["a quoted message", 'Odd refusal\nIt says "item cannot exceed the stock limit"', "shop/orders.py"],
  ["a path from another machine", "clamp fails\nSee C:\\code\\shop\\util.py", "shop/util.py"],
  ["a module", "clamp fails\nimport admin.util", "admin/util.py"],
  [
    "a Python trace",
    'Crash\n  File "/srv/admin/util.py", line 2, in clamp\n  File "/srv/shop/util.py", line 3, in clamp',
    "shop/util.py",
  ],
  [
    "a Java trace",
    "Crash\n\tat web.Session.close(Session.java:2)\n\tat web.Router.close(Router.java:2)",
    "web/Session.java",
  ],
  ["docs, when it is about them", "Typo in the README: install", "README.md"],
])("a ticket is placed by %s", async (_, ticket, file) => {
  expect((await ranked(await indexOf(SHOP), ticket))[0]).toBe(file);
});

test("earlier commits tell where such work is done, and later ones tell nothing", async () => {
  const { root, store, commit } = await createRepository({ "a.py": body("one"), "b.py": body("one") });
  const at = (rev: string) => CodeIndex.open(store, commit, rev);
  const scores = async () =>
    (await rankFiles(await at(commit), "one has a timezone drift")).files.map((it) => it.score);
  const before = await scores();
  commitFiles(root, { "b.py": body("two") }, "Fix timezone drift");
  const later = commitFiles(root, { "a.py": body("two") }, "Rename");
  expect(await ranked(await at(later), "one has a timezone drift")).toEqual(["b.py", "a.py"]);
  expect(await scores()).toEqual(before);
  expect(before[0]).toBe(before[1]);
});

test("a file that the likeliest one calls comes before its twin", async () => {
  const index = await indexOf({
    "invoice.py": "def invoice_total(value):\n    return squash(value)\n",
    "a.py": body("stretch"),
    "b.py": body("squash"),
  });
  expect(await ranked(index, "invoice_total gives a wrong value")).toEqual(["invoice.py", "b.py", "a.py"]);
});

test("the end of a very long ticket counts", async () => {
  const ticket = `Crash\n${"waiting\n".repeat(20_000)}  File "/srv/shop/util.py", line 3, in clamp`;
  expect((await ranked(await indexOf(SHOP), ticket))[0]).toBe("shop/util.py");
});

test("any ticket ranks every file once, best first, whatever its line endings", async () => {
  const index = await indexOf(REPORTING);
  const piece = fc.oneof(
    fc.constantFrom("\n", "```", "<!--", "storage.py:999", "Bucket", "csv", "__proto__", "\tat a.b(c.py:0)", "导出"),
    fc.string({ unit: "grapheme" }).filter((text) => !text.includes("\r")),
  );
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const ticket = pieces.join(" ");
    const { files } = await rankFiles(index, ticket);
    const [paths, scores] = [files.map(({ file }) => file.path), files.map(({ score }) => score)];
    expect(paths.toSorted()).toEqual(Object.keys(REPORTING).sort());
    expect(scores.every((score, at) => Number.isFinite(score) && score <= (scores[at - 1] ?? score) + 1e-9)).toBe(true);
    expect(await ranked(index, `\uFEFF${ticket.replaceAll("\n", "\r\n")}`)).toEqual(paths);
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
});
