import { beforeAll, describe, expect, test } from "vitest";
import { timeLimitMinutes } from "../../src/bootstrap/checks.js";
import { gatherFacts } from "../../src/bootstrap/facts.js";
import { Names } from "../../src/bootstrap/names.js";
import { createRepository, type Files } from "../support/repository.js";

async function factsOf(files: Files) {
  const { store, tree, commit } = await createRepository(files);
  return Object.fromEntries(await gatherFacts({ objects: store, base: { name: "main", commit, tree } }, {}));
}

const exporter = (name: string) => `class ${name}Exporter(Exporter):\n    def render(self, rows):\n        return ""\n`;
const SHOP = {
  "shop/exporters/base.py": `class Exporter:
    suffix = ""

    def __init__(
        self,
        store,  # never None
    ):
        self.store = store

    @property
    def size(self) -> int:
        return 0

    def _cache(self):
        pass

    def render(self, rows: list[dict]) -> str:
        raise NotImplementedError
`,
  "shop/exporters/kinds.py": ["Csv", "Json", "Xml"].map(exporter).join("\n"),
  "shop/app.py": `from shop.exporters.kinds import (
    CsvExporter,
    JsonExporter,
    XmlExporter,
)

import os
import re
import sys
import time


EXPORTERS = {
    "csv": CsvExporter,
    "json": JsonExporter,
    "xml": XmlExporter,
}
`,
  "shop/models.py": "from django.db import models\n\nclass Order(models.Model):\n    total = models.IntegerField()\n",
  "db/migrations/001_orders.sql": "CREATE TABLE orders (id int);\n",
  "feeds.yaml": "feeds:\n  - url: a\n    password: hunter2\n  - url: b\ntags: [x]\n",
  "tests/test_csv.py": "from shop.testing import Case\n",
  "tests/test_xml.py": "from shop.testing import Case\n",
  "examples/base.py": "class BaseDemo:\n    def show(self):\n        pass\n",
  "README.md": "Call `legacy_export`.",
};

test("a Python project's facts, however its files were saved", async () => {
  const facts = await factsOf(SHOP);
  expect(facts).toEqual({
    Layout: "- Beside the source: `db/ examples/ tests/`\n- `shop/`: `exporters/ app.py models.py`",
    Signatures:
      "- `class Exporter` in `shop/exporters/base.py`. To extend it, see `CsvExporter` in `shop/exporters/kinds.py`.\n" +
      '  `suffix = ""`, `def __init__(self, store)`, `def render(self, rows: list[dict]) -> str`, `@property def size(self) -> int`',
    Registries: '- A new `Exporter` is listed in `EXPORTERS` of `shop/app.py`, like `"xml": XmlExporter,`',
    Configs: "- `feeds.yaml`: `{feeds: [{url, password?}], tags: [string]}`",
    Tests: expect.stringMatching(/Named `test_\*\.py`, under `tests\/`.*`from shop\.testing import Case`/s),
    Database: expect.stringMatching(/`shop\/models\.py`.*`db\/migrations\/001_orders\.sql`/s),
  });
  const saved = Object.entries(SHOP).map(([file, text]) => [file, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
  expect(await factsOf(Object.fromEntries(saved))).toEqual(facts);
});

test("a Go interface is found by the methods of its implementations", async () => {
  const store = (name: string) =>
    `package kv\n\ntype ${name} struct{}\n\nfunc (s *${name}) Get(key string) error {\n\treturn nil\n}\n`;
  const { Signatures } = await factsOf({
    "store.go":
      "package kv\n\ntype Store interface {\n\tio.Closer\n\t// Get(old) is gone.\n\tGet(key string) error\n}\n",
    "disk.go": store("Disk"),
    "memory.go": store("Memory"),
  });
  expect(Signatures).toBe(
    "- `type Store interface` in `store.go`. To extend it, see `Disk` in `disk.go`.\n  `io.Closer`, `Get(key string) error`",
  );
});

test("a broad interface needs one implementation, and a private one is left out", async () => {
  const methods = ["Get", "Put", "Drop"];
  const { Signatures } = await factsOf({
    "store.go": `package kv\n\n${["Store", "cache"].map((name) => `type ${name} interface {\n${methods.map((it) => `\t${it}()\n`).join("")}}\n`).join("")}`,
    "disk.go": `package kv\n\ntype Disk struct{}\n${methods.map((it) => `func (d *Disk) ${it}() {\n}\n`).join("")}`,
  });
  expect(Signatures).toMatch(/^- `type Store interface`.*see `Disk`.*\n.*`Drop\(\)`$/);
});

test("signatures are whole or marked as cut, and neither stubs nor private heirs are models", async () => {
  const parameters = Array.from({ length: 30 }, (_, at) => `        option_${at}=None,\n`).join("");
  const { Signatures } = await factsOf({
    "job.py": `class Job:
    name: str
    log: list

    def __init__(
        self,
${parameters}    ):
        pass

    @overload
    def run(self, n: int) -> int: ...

    def run(self, n):
        pass

class _OldJob(Job):
    pass

class MailJob(Job):
    name = "mail"

class Exit(RuntimeError):
    def __init__(self, code):
        pass
`,
    "token.js": "export class Token {\n  constructor (type, tag) {\n  }\n}\n",
  });
  expect(Signatures).toMatch(
    /see `MailJob`\.\n {2}`name: str`, `def __init__\(self, option_0=None, .*=None, …`, `def run\(self, n\)`\n- `Token` in `token.js`: `constructor \(type, tag\)`$/,
  );
});

test("the apps that tests load do not pass for tests, and a common word is no use of a class", async () => {
  const type = (name: string) => `class ${name}:\n    def __init__(self, size):\n        pass\n`;
  const { Tests, Signatures } = await factsOf({
    "lib/types.py": ["Page", "Size", "Item", "Cart", "Client"].map(type).join(""),
    "lib/use.py": "# A page has a size, and a cart an item.\nclient = Client(1)\n",
    ...Object.fromEntries(["urls", "views", "admin", "test_cart"].map((it) => [`tests/cart_utils/${it}.py`, "a = 1"])),
  });
  expect(Tests).toBe("- Named `test_*.py`, under `tests/cart_utils/`, like `tests/cart_utils/test_cart.py`");
  expect(Signatures).toBe("- `Client` in `lib/types.py`: `def __init__(self, size)`");
});

test("functions that are merely called in a row are no registry", async () => {
  const names = ["checkName", "checkAge", "checkMail"];
  const text = `${names.map((name) => `function ${name}(user) {\n}\n`).join("")}${names.map((name) => `${name}(user);\n`).join("")}`;
  expect((await factsOf({ "user.js": text })).Registries).toBeUndefined();
});

test("a long package path is written once, and a package named samples still has tests", async () => {
  const facts = await factsOf({
    "src/main/java/org/acme/samples/BaseJob.java":
      "public abstract class BaseJob {\n  public abstract void run(int n);\n}\n",
    "src/test/java/org/acme/samples/JobTest.java": "class JobTest {}\n",
  });
  expect(facts[""]).toContain("`src/main/java/org/acme/samples/`");
  expect(facts.Signatures).toContain("in `…/BaseJob.java`.\n  `public abstract void run(int n)`");
  expect(facts.Tests).toContain("`*Test.java`");
});

describe("the names in a rule", () => {
  let names: Names;
  beforeAll(async () => {
    const { store, tree } = await createRepository(SHOP);
    names = new Names(store, tree, Object.keys(SHOP), ["python3 -m pytest"]);
  });

  test.each([
    ["Always extend `Exporter` and write `Exporter.render(rows)`, e.g. for input/output.", undefined],
    ["Always use `self.store`, `shop.exporters.base` and `@property`.", undefined],
    ["Always put `test_*.py` in `tests/`, and run `python3 -m pytest`.", undefined],
    ["Always name one `*Exporter` in `./shop/exporters/kinds.py`.", undefined],
    ["Always run `npm run render`, in JavaScript on GitHub.", undefined],
    ["Always run `npm run deploy`.", "deploy"],
    ["Always call `Exporter.generate()`.", "Exporter.generate"],
    ["Always call `self.rows.render()`.", "self.rows.render"],
    ["Always read `Exporter.total`.", "Exporter.total"],
    ["Always call `legacy_export`.", "legacy_export"],
    ["Never edit `shop/settings.py`.", "shop/settings.py"],
    ["Never edit settings.py.", "settings.py"],
    ["Always extend BaseExporter.", "BaseExporter"],
    ["Always name it `*Importer`.", "*Importer"],
  ])("%s", async (rule, missing) => {
    expect(await names.missingFrom(rule)).toBe(missing);
  });
});

test.each([
  [1, 5],
  [61, 10],
  [9000, 360],
])("a check of %i s gets %i minutes", (seconds, minutes) => {
  const tried = [
    { works: true, seconds },
    { works: false, seconds: 1800 },
  ];
  expect(timeLimitMinutes(tried as any)).toBe(minutes);
});
