import { describe, expect, it } from "vitest";
import { syntaxRule } from "../../../src/gate/rules/syntax.js";
import { violations } from "../../support/gate.js";
import { allows, judge, reports } from "./samples.js";

describe("code", () => {
  reports(syntaxRule, [
    ["a.py", "def f():\nreturn 1\n"],
    ["a.py", "def f():\n    # nothing\n"],
    ["a.py", "a = 1\n    b = 2\n"],
    ["a.py", "if a:\n        b = 1\n    c = 2\n"],
    ["a.py", "if a:\n    b = 1\n\tc = 2\n"],
    ["a.py", 'print "a"\n'],
    ["a.py", "return 1\n"],
    ["a.py", "def f():\n    await g()\n"],
    ["a.py", "def f(a=1, b): pass\n"],
    ["a.py", "f(a=1, 2)\n"],
    ["a.py", 'a = "open\n'],
    ["a.py", 'print "a"\n«¦def f(:\n»\n'],
    ["a.js", "```js\nrun();\n```\n"],
    ["a.js", "const a = 1;\nconst a = 2;\n"],
    ["a.js", "function f() { await g(); }\n"],
    ["a.js", "const a: number = 1;\n"],
    ["a.ts", 'export type * from "a";\nfunction f() {\n«}¦»\n'],
    ["a.go", "func f() {}\n"],
    ["a.go", "package a\nx := 1\n"],
    ["a.rs", "fn f() { let a = 1 let b = 2; }\n"],
    ["A.java", "class A {}\nreturn;\n"],
    ["a.rb", "def f\n  if a\n    1\n«  end\n¦»end\n"],
    ["A.cs", "class A { int[] a = []; void F() { G() } }\n"],
    ["a.php", "<?php\n$a = 1\n$b = 2;\n"],
  ]);
  allows(syntaxRule, [
    [
      "a.py",
      'def f(a=1, *, b):\r\n    x = """\r\na:\r\n  b""" + \\\r\n  "c"\r\n  # remark\r\n    return {\r\n      1:\r\n        2}\n',
    ],
    ["a.py", "class A[T: int = str]:\n    async def f(self): return [await x for x in y]\n"],
    ["a.py", 'print "a"\n«¦print "b"\n»\n'],
    ["a.js", "// @flow\nconst a: number = 1;\n"],
    ["a.js", "const a = await f();\n{ const a = 2; }\nfor (let i;;) {}\nfor (let i;;) {}\n"],
    ["a.jsx", 'const a = <a href="?a=1&b=2">Q & A</a>;\n'],
    ["a.ts", 'export type * from "a";\ninterface A<in out T> { b: import("b").B<T> }\n'],
    ["a.ts", "interface A {\n  <T>(a: T): void\n  // more\n  <T, U>(a: T): U\n}\n"],
    ["a.ts", "const rows = sql<{ a: number }>`select 1`;\n"],
    ["a.go", 'package a\nvar p = new("a")\n'],
    ["a.rs", 'unsafe extern "C" { pub safe fn a(); }\n'],
    ["A.java", "import module java.base;\nclass A { A() { check(); super(); } }\n"],
    ["A.cs", "class A : B\n#if X\n  , C\n#else\n  , D\n#endif\n{ List<int> a = []; }\n"],
    ["a.php", "<?php\n$a = $b |> f(...);\n"],
    ["tests/fixtures/a.py", "def (\n"],
    ["tests/invalid_input.js", "let = = 1\n"],
    ["templates/app/a.py", "name = {{ name }} {% if a %}\n"],
    ["vendor/a.js", "let = = 1\n"],
  ]);
});

describe("data", () => {
  reports(syntaxRule, [
    ["package.json", '{ "a": 1«¦,» }\n'],
    ["a.json", '{ "a": 1 «¦// remark\n»}\n'],
    ["a.json", '{ "a": "{{ name }}" "b": 2 }\n'],
    ["a.json", '{"a": {"b": 1}«}¦»\n'],
    ["tsconfig.json", '{ "a": 1 "b": 2 }\n'],
    ["a.json", '// remark\n{ "a": 1«¦ "b"» }\n'],
    ["a.yml", "a: 1\na: 2\n"],
    ["a.yml", "a: ${{ b }}\nc: [1\n"],
    ["a.yml", 'a: "Hello {{ name }}"\nc: [1\n'],
    ["a.toml", "[a]\nb =\n"],
  ]);
  allows(syntaxRule, [
    [".vscode/settings.json", '{ /* remark */ "a": 1, }\n'],
    ["a.json", '// remark\n{ "a": «1¦2» }\n'],
    ["a.yml", "a: !Ref b\nc: &d { e: 1 }\nf:\n  <<: *d\n"],
    ["state.yml", "{% for a in b %}\n- {{ a }}\n{% endfor %}\n"],
    ["config/database.yml", "<% if a %>\nb: 1\n<% end %>\n"],
    ["a.yml", "a: [«1¦2»\n"],
  ]);
});

it("names the line", async () => {
  expect(await judge(syntaxRule, ["a.py", "a = 1\n\n«¦  b = 2\n»"])).toMatchObject([{ line: 3 }]);
});

it("does not blame a rename for an old fault", async () => {
  const text = 'print "a"\n';
  expect(await violations(syntaxRule, { "a.py": text }, { "a.py": null, "b.py": text })).toEqual([]);
});

describe("what the grammars accept and the languages do not", () => {
  reports(syntaxRule, [
    ["a.py", "def f(a, *a): pass\n"],
    ["a.py", "f(a=1, b=2, a=3)\n"],
    ["a.py", "try:\n    a = 1\nb = 2\n"],
    ["a.py", "for a in b:\n    def f():\n        break\n"],
    ["a.js", "// helper\n```js\nrun();\n```\n"],
    ["a.js", "const a;\n"],
    ["a.js", "export default 1;\nexport default 2;\n"],
    ["a.js", 'function f() {\n  import a from "a";\n}\n'],
    ["a.go", "package a\nvar a = []int{\n\t1,\n\t2 // last\n}\n"],
    ["a.go", "package a\nfunc f()\n{\n}\n"],
    ["a.go", 'package a\nfunc f() {}\nimport "fmt"\n'],
    ["a.rb", "def a\nend\nend\n"],
  ]);
  allows(syntaxRule, [
    ["a.py", "f(a == 1, a == 2, a=1)\nwhile a:\n    if b:\n        continue\n"],
    ["a.js", "/*\n```js\nrun();\n```\n*/\nfor (const a of b) run(a);\n"],
    ["a.ts", "declare const a: string;\n"],
    ["a.go", "package a\nvar a = f(1, func() {\n})\nvar b = []int{\n\t1, // last\n}\n"],
  ]);
});

it("faults a file that ends too early on its last line", async () => {
  expect(await judge(syntaxRule, ["a.json", '{\n"a": 1\n\n'])).toMatchObject([{ line: 2 }]);
});
