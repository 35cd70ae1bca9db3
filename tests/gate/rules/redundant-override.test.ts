import { describe, expect, test } from "vitest";
import { redundantOverrideRule } from "../../../src/gate/rules/redundant-override.js";
import { violations } from "../../support/gate.js";

const PYTHON = `LIMIT = 9
class Base:
    def __init__(self, name):
        self.name = name
    def delay(self, tries, cap=60):
        wait = 2 ** tries
        return min(wait + self.jitter, cap)
    def load(self):
        return (self.root / f"{self.name}.md").read_text()
    def total(self, rows):
        return sum(row.size for row in rows if row.size < LIMIT)
    def parse(self):
        raise NotImplementedError
`;
const python = (method: string, head = "") =>
  violations(
    redundantOverrideRule,
    { "core/base.py": PYTHON },
    {
      "app/child.py": `from core.base import Base\n${head}\nclass Child(Base):\n    ${method.replaceAll("\n", "\n        ").replace(/(@.*\n) {4}/, "$1")}\n`,
    },
  );

/** For each language: the base's file and text, and a subclass around a body that is copied, delegating or different. */
const LANGUAGES: [string, string, (body: string) => string, string, string, string][] = [
  [
    "ts",
    "export class Base { protected url(p: string): string { return `${this.host}/${p}`; } }",
    (body) =>
      `import { Base } from "./Base.js";\nexport class Child extends Base { protected override url(q: string) { ${body} } }`,
    "const u = `${this.host}/${q}`; return u",
    "return super.url(q);",
    "return `${this.host}/v2/${q}`;",
  ],
  [
    "js",
    "class Base { async url(p) { return this.host + '/' + p; } }",
    (body) => `const Base = require("./Base");\nclass Child extends Base { async url(p) { ${body} } }`,
    'return this.host + "/" + p',
    "return await super.url(p);",
    "return p + '/' + this.host;",
  ],
  [
    "java",
    "class Base { public int cost(int n) { int c = n * 2; return c + fee; } }",
    (body) => `class Child extends Base implements Serializable { @Override public int cost(int k) { ${body} } }`,
    "return k * 2 + fee;",
    "return super.cost(k);",
    "return k * (2 + fee);",
  ],
  [
    "cs",
    "class Base { public virtual int Cost(int n) => n * 2 + Fee; }",
    (body) => `class Child : Base { public override int Cost(int n) { ${body} } }`,
    "var c = n * 2; return c + Fee;",
    "return base.Cost(n);",
    "return base.Cost(n + 1);",
  ],
  [
    "rb",
    "class Base\n  def cost(n)\n    n * 2 + @fee\n  end\nend",
    (body) => `class Child < Base\n  def cost(k)\n    ${body}\n  end\nend`,
    "return k * 2 + @fee",
    "super",
    "super + 1",
  ],
  [
    "php",
    "<?php class Base { public function cost(int $n): int { return $n * 2 + $this->fee; } }",
    (body) => `<?php class Child extends Base { public function cost(int $k): int { ${body} } }`,
    "$c = $k * 2; return $c + $this->fee;",
    "return parent::cost($k);",
    "return $k * 2 + $this->tax;",
  ],
  [
    "go",
    "package a\ntype Base struct{ fee int }\nfunc (b *Base) Cost(n int) int { return n*2 + b.fee }",
    (body) => `package a\ntype Child struct{ Base }\nfunc (c *Child) Cost(n int) int { ${body} }`,
    "return n*2 + c.fee",
    "return c.Base.Cost(n)",
    "return n*3 + c.fee",
  ],
  [
    "rs",
    "pub trait Base { fn cost(&self, n: u8) -> u8 { n * 2 + self.fee() } }",
    (body) => `impl Base for Child { fn cost(&self, n: u8) -> u8 { ${body} } }`,
    "let c = n * 2; c + self.fee()",
    "n * 2 + self.fee()",
    "n * 2 - self.fee()",
  ],
];

describe("redundant-override", () => {
  test.each([
    'def delay(self, n: int, cap: int = 60) -> int:\n"""Waits."""\n# doubles\nreturn min(2**n + self.jitter, cap)',
    "def delay(self, tries, cap=60):\nreturn super().delay(tries, cap=cap)",
    "def __init__(self, name):\nsuper(Child, self).__init__(name)",
    "def __init__(self, name):\nself.name = name",
    "def __init__(self, *args, **kwargs):\nsuper().__init__(*args, **kwargs)",
    "def load(self):\npath = self.root / f'{self.name}.md'\nwith open(path) as handle:\n    return handle.read()",
    "def read_prompt(self):\nreturn (self.root / f'{self.name}.md').read_text()",
    "def total(self, items):\nreturn sum(i.size for i in items if i.size < LIMIT)",
    "@override\ndef load(self):\nreturn Base.load(self)",
  ])("fires for %j", async (method) => {
    expect(await python(method)).toMatchObject([
      { message: expect.stringMatching(/`Base\.\w+` \(core\/base\.py:\d+\)/) },
    ]);
  });

  test.each([
    "def delay(self, tries, cap=5):\nreturn super().delay(tries, cap)",
    "def delay(self, tries, cap=60):\nreturn super().delay(cap, tries)",
    "def delay(self, tries, cap=60):\nreturn max(2 ** tries + self.jitter, cap)",
    "def delay(self, tries, cap=60):\nlog(tries)\nreturn super().delay(tries, cap)",
    "def __init__(self):\nsuper().__init__('child')",
    "def load(self):\nreturn (self.root / f'{self.name}.txt').read_text()",
    "def load(self):\nsuper().load()",
    "@cache\ndef load(self):\nreturn super().load()",
    "def parse(self):\nraise NotImplementedError",
    "def parse(self):\nreturn 1",
  ])("is silent for %j", async (method) => {
    expect(await python(method)).toEqual([]);
  });

  test("is silent when the same text reads the subclass's own constant", async () => {
    expect(
      await python("def total(self, rows):\nreturn sum(row.size for row in rows if row.size < LIMIT)", "LIMIT = 1"),
    ).toEqual([]);
  });

  test.each(LANGUAGES)(
    "tells copies and delegation from new behaviour in %s",
    async (extension, base, child, ...bodies) => {
      const counts = [];
      for (const body of bodies) {
        const found = await violations(
          redundantOverrideRule,
          { [`a/Base.${extension}`]: base },
          { [`a/Child.${extension}`]: child(body) },
        );
        counts.push(found.length);
      }
      expect(counts).toEqual([1, 1, 0]);
    },
  );

  const cls = (head: string, value: string) =>
    `class ${head}:\n    def size(self):\n        return self.n * ${value}\n`;
  test.each([
    ["a copy in the base's own file", { "a.py": cls("A", "2") }, { "a.py": cls("A", "2") + cls("B(A)", "2") }, 1],
    [
      "a base behind a package and an alias",
      { "p/__init__.py": "from .x import A", "p/x.py": cls("A", "2") },
      { "b.py": `from p import A as Z\n${cls("B(Z)", "2")}` },
      1,
    ],
    [
      "restoring a grandparent's behaviour",
      { "a.py": cls("A", "2") + cls("B(A)", "3") },
      { "c.py": `from a import B\n${cls("C(B)", "2")}` },
      0,
    ],
    [
      "choosing between two bases",
      { "a.py": cls("A", "2") + cls("B", "3") },
      { "c.py": `from a import A, B\n${cls("C(B, A)", "2")}` },
      0,
    ],
    [
      "the namesake that is not imported",
      { "x/a.py": cls("A", "2"), "y/a.py": cls("A", "3") },
      { "x/c.py": `from y.a import A\n${cls("C(A)", "2")}` },
      0,
    ],
    [
      "an old copy that is reformatted",
      { "a.py": cls("A", "2") + cls("B(A)", "2") },
      { "a.py": cls("A", "2") + cls("B(A)", "(2)") },
      0,
    ],
    [
      "an old copy whose class is renamed",
      { "a.py": cls("A", "2") + cls("B(A)", "2") },
      { "a.py": cls("A", "2") + cls("C(A)", "2") },
      0,
    ],
    [
      "a namesake of a base from outside the repository",
      { "a.py": "import lib\n" },
      { "a.py": `import lib\n${cls("A(lib.B)", "2")}class B(A):\n    pass\n` },
      0,
    ],
    [
      "wider visibility",
      { "A.java": "class A { protected int f() { return 1; } }" },
      { "B.java": "class B extends A { public int f() { return super.f(); } }" },
      0,
    ],
  ])("judges %s", async (_, base, change, count) => {
    expect(await violations(redundantOverrideRule, base, change)).toHaveLength(count);
  });
});
