import fc from "fast-check";
import { expect, test } from "vitest";
import { BUDGET_BYTES } from "../../../src/code/context/select.js";
import { ADDITION, filler, indexOf, NEEDED_FOR_ADDITION, REPORTING, selected } from "./support.js";

const LEDGER = {
  "ledger.py": `${filler(40)}def round_cents(amount):\n    return int(amount * 100)\n\n${filler(40)}`,
  "tests/test_ledger.py": `import ledger\n\ndef test_other():\n    pass\n\n${filler(30)}def test_rounding():\n    assert ledger.round_cents(1)\n`,
  "tests/test_misc.py": "def test_misc():\n    pass\n",
  "settings.toml": "[money]\nplaces = 2\n",
};

test("a fix is shown its function and one test like the one to write, and no more", async () => {
  const { attachments, paths, text } = await selected(await indexOf(LEDGER), "round_cents drops a cent");
  expect(attachments[0].text).toBe("121\tdef round_cents(amount):\n122\t    return int(amount * 100)");
  expect(paths).toEqual(["ledger.py", "tests/test_ledger.py"]);
  expect(text).toMatch(/import ledger.*def test_rounding/s);
  expect(text.length).toBeLessThan(300);
});

test("a finding is shown where its line has moved to, and no model when it has a test", async () => {
  const spot = { file: "ledger.py", line: 3, quote: "return int(amount * 100)" };
  const { attachments } = await selected(await indexOf(LEDGER), "Money is lost", { spot, hasTest: true });
  expect(attachments).toMatchObject([{ path: "ledger.py", from: 121, to: 122 }]);
});

test("a long comment that fits the ticket gives way to the code below it", async () => {
  const comment = `/**\n${" * Captures the arguments.\n".repeat(150)} */\n`;
  const index = await indexOf({ "Captor.java": `${comment}class Captor {\n  int size;\n}\n` });
  expect((await selected(index, "Arguments are captured twice")).attachments).toMatchObject([{ from: 153, to: 155 }]);
});

test("a config that the ticket names is shown whole", async () => {
  const { text } = await selected(await indexOf(LEDGER), "round_cents is off\nIt ignores settings.toml.");
  expect(text).toContain("1\t[money]\n2\tplaces = 2");
});

test("an addition is shown the base class, the client, the registry and the config", async () => {
  const { text, paths } = await selected(await indexOf(REPORTING), ADDITION);
  for (const needed of NEEDED_FOR_ADDITION) expect(text).toContain(needed);
  expect(paths.filter((path) => /logging|billing|__init__|test_storage/.test(path))).toEqual([]);
});

test("CRLF and a byte-order mark change nothing", async () => {
  const saved = Object.entries(REPORTING).map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
  const index = await indexOf(Object.fromEntries(saved));
  expect(await selected(index, ADDITION)).toEqual(await selected(await indexOf(REPORTING), ADDITION));
});

const python = (method: string) => `class Base:\n    def ${method}(self):\n        pass\n`;
const braces = (opener: string, method: string) => `${opener} {\n  ${method}() {\n  }\n}\n`;

test.each([
  ["py", "from core.models import Base\nclass Widget(Base):\n    pass\n", python, true],
  ["py", "from core.models import (\n  Other,\n  Base,\n)\nclass Widget(Base):\n    pass\n", python, true],
  ["py", "from core import models\nclass Widget(models.Base):\n    pass\n", python, true],
  ["py", "from elsewhere import Base\nclass Widget(Base):\n    pass\n", python, false],
  ["py", "class Widget(Base):\n    pass\n", python, false],
  [
    "ts",
    'import { Base } from "../core/models.js";\nclass Widget extends Base {\n}\n',
    braces.bind(0, "class Base"),
    true,
  ],
  [
    "js",
    'const {\n  Base,\n} = require("../core/models");\nclass Widget extends Base {\n}\n',
    braces.bind(0, "class Base"),
    true,
  ],
  ["java", "import core.Base;\nclass Widget extends Base {\n}\n", braces.bind(0, "class Base"), true],
  ["rs", "use crate::core::models::Base;\nimpl Base for Widget {\n}\n", braces.bind(0, "trait Base"), true],
  ["rs", "use std::models::Base;\nimpl Base for Widget {\n}\n", braces.bind(0, "trait Base"), false],
])("the base class is the one that is imported: %s %j", async (extension, widget, baseWith, isOurs) => {
  const index = await indexOf({
    [`app/widget.${extension}`]: widget,
    [`app/legacy.${extension}`]: baseWith("namesake"),
    [`core/models.${extension}`]: baseWith("inherited"),
  });
  const spot = { file: `app/widget.${extension}`, line: 1, quote: "" };
  const { text } = await selected(index, "Widget is broken", { spot });
  expect([text.includes("inherited"), text.includes("namesake")]).toEqual([isOurs, false]);
});

test("of a large base class, a fix is shown the methods that it calls", async () => {
  const index = await indexOf({
    "base.py": `class Base:\n${filler(40, "    ")}`,
    "widget.py": "from base import Base\nclass Widget(Base):\n    def draw(self):\n        self.pad39(1)\n",
  });
  const { notes } = await selected(index, "Widget.draw fails");
  expect(notes).toMatch(/base\.py:1 class Base\n {2}def pad39\(width\)\n.*\[34 more\]/s);
});

test("a Go constructor is found through its package", async () => {
  const declaring = (parameter: string) =>
    `type Client struct {\n}\n\nfunc NewClient(${parameter} string) *Client {\n}\n`;
  const index = await indexOf({
    "cmd/sync.go": 'import (\n\t"fmt"\n\t"example.com/app/api"\n)\n\nfunc sync() {\n\tfmt.Println(api.Client{})\n}\n',
    "cmd/cache/client.go": declaring("folder"),
    "api/client.go": declaring("token"),
  });
  expect((await selected(index, "sync fails")).notes).toContain("func NewClient(token string) *Client");
});

test("excerpts are the files' own lines, each once, within the budget", async () => {
  const line = fc.constantFrom(
    "",
    "class Cache(Store):",
    "class Store:",
    "    def evict(self, key,",
    "def test_evict():",
    "        return Store(évict)",
    "cache: 1",
    "}",
    `# ${"evict the cache ".repeat(20)}`,
  );
  const content = fc.array(line, { maxLength: 400, size: "max" });
  const paths = ["cache.py", "store.py", "evict.py", "tests/test_cache.py", "cache.yml"];
  const property = fc.asyncProperty(fc.tuple(...paths.map(() => content)), async (contents) => {
    const index = await indexOf(Object.fromEntries(paths.map((path, at) => [path, `${contents[at].join("\n")}\n`])));
    for (const [ticket, budget] of [
      ["Cache.evict fails\ncache.py:7 and cache.yml", BUDGET_BYTES.fix],
      ["Add a cache store", BUDGET_BYTES.addition],
    ] as const) {
      const { attachments, text } = await selected(index, ticket);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
      attachments.forEach(({ path, from, to, text }, at) => {
        const lines = contents[paths.indexOf(path)].map((line, row) => `${row + 1}\t${line}`);
        expect(text).toBe(lines.slice(from - 1, to).join("\n"));
        expect(attachments.slice(0, at).filter((other) => other.path === path && other.to >= from)).toEqual([]);
      });
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 15 });
});
