import { describe, expect, test } from "vitest";
import { fragilePathRule } from "../../../src/gate/rules/fragile-path.js";
import { violations } from "../../support/gate.js";

const BASE = { "data/a.json": "{}", "lib/views/b.txt": "b", "package.json": "{}", "out/.gitkeep": "" };
const add = (file: string, text: string) => violations(fragilePathRule, BASE, { [file]: text });

describe("fragile-path", () => {
  test.each([
    ["py", 'def f():\n  return open("data/a.json", "rb")'],
    ["py", 'def f(settings):\n  settings.read("data/a.json")'],
    ["py", 'def f():\n  return sqlite3.connect("data/a.json")'],
    ["js", 'app.use(express.static("data"));'],
    ["py", 'def f():\n  return Path("data/a.json").read_text()'],
    ["py", 'def f(n):\n  return (Path("data") / f"{n}.json").read_text()'],
    ["py", 'def f(n):\n  return open(os.path.join("data", n))'],
    ["py", 'def f(n):\n  return open("data/%s.json" % n)'],
    ["py", 'def f(n):\n  return open("data/{}.json".format(n))'],
    ["py", 'def f():\n  return open(os.path.join(os.getcwd(), "data", "a.json"))'],
    ["py", 'D = Path("data")\ndef f():\n  path = D / "a.json"\n  return path.open()'],
    ["py", 'class A:\n  P = "data/a.json"\n  def f(self):\n    return open(self.P)'],
    ["py", 'class A:\n  def __init__(self):\n    self.p = "data/a.json"\n  def f(self):\n    return open(self.p)'],
    ["py", 'def f(path="data/a.json"):\n  return pd.read_json(path)'],
    ["py", 'def f():\n  return open("views/b.txt")'],
    ["py", 'def f():\n  return open("../data/a.json")'],
    ["py", 'def f():\n  return glob.glob("data/*.json")'],
    ["js", "const f = (n) => fs.promises.readFile(`./data/${n}.json`);"],
    ["ts", 'const P: string = "data/a.json";\nexport const f = () => readFileSync(path.resolve(P), "utf8");'],
    ["ts", 'export const f = () => readdirSync(join(process.cwd(), "data"));'],
    ["go", 'package lib\nconst p = "data"\nfunc F() { os.ReadFile(filepath.Join(p, "a.json")) }'],
    ["go", 'package lib\nfunc F(n string) { p := fmt.Sprintf("data/%s.json", n); os.Open(p) }'],
    ["rs", 'fn f() { std::fs::read_to_string("data/a.json").unwrap(); }'],
    ["rs", 'fn f(n: &str) { let p = format!("data/{}.json", n); File::open(&p); }'],
    ["java", 'class A { String f() { return Files.readString(Path.of("data", "a.json")); } }'],
    ["java", 'class A { static final String P = "data/a.json"; void f() { new FileReader(P); } }'],
    ["rb", 'def f(n)\n  YAML.load_file "data/#{n}.json"\nend'],
    ["cs", 'class A { string F() => File.ReadAllText(Path.Combine("data", "a.json")); }'],
    ["cs", 'class A { const string P = @"data\\a.json"; void F() { new StreamReader(P); } }'],
    ["php", "<?php function f($n) { return file_get_contents('data/' . $n . '.json'); }"],
  ])("fires in %s for %s", async (extension, text) => {
    expect(await add(`lib/m.${extension}`, text)).toMatchObject([{ message: expect.stringMatching(/a\.json|b\.txt/) }]);
  });

  test.each([
    ["lib/m.py", 'def f():\n  return (Path(__file__).parent / "data/a.json").read_text()'],
    ["lib/m.py", 'def f(root):\n  return open(f"{root}/data/a.json")'],
    ["lib/m.py", 'path = "data/a.json"\ndef f(path):\n  return open(path)'],
    ["lib/m.py", 'def f():\n  p = "data/a.json"\n  p = ROOT / p\n  return open(p)'],
    ["lib/m.py", 'def f(n):\n  open("report.csv", "w"); open("/data/a.json"); open(f"out/{n}")'],
    ["lib/m.py", 'def f(z):\n  """open("data/a.json")"""\n  # open("data/a.json")\n  return z.open("data/a.json")'],
    ["lib/m.py", 'def f():\n  return files("lib").joinpath("views/b.txt").read_text()'],
    ["lib/m.py", 'if __name__ == "__main__":\n  open("data/a.json")'],
    ["lib/m.py", '#!/usr/bin/env python3\nopen("data/a.json")'],
    ["m.py", 'def main():\n  open("data/a.json")'],
    ["scripts/m.py", 'open("data/a.json")'],
    ["tests/test_m.py", 'open("data/a.json")'],
    ["setup.py", 'open("data/a.json")'],
    ["vite.config.ts", 'readFileSync("data/a.json")'],
    ["lib/m.js", 'readFileSync(path.join(__dirname, "../data/a.json")); require("../data/a.json")'],
    ["lib/m.js", 'readFileSync(new URL("../data/a.json", import.meta.url)); readFileSync("package.json")'],
    ["lib/m.go", 'package lib\nfunc F() { assets.ReadFile("views/b.txt") }'],
    ["lib/m.go", 'package main\nfunc main() { os.ReadFile("data/a.json") }'],
    ["lib/m.rs", '#[cfg(test)]\nmod tests { fn f() { fs::read("data/a.json"); } }'],
    ["lib/m.rb", 'File.read(File.join(__dir__, "views/b.txt")); Rails.root.join("data/a.json").read'],
    ["lib/m.php", "<?php file_get_contents(__DIR__ . '/views/b.txt');"],
  ])("is silent in %s for %s", async (file, text) => {
    expect(await add(file, text)).toEqual([]);
  });

  test("reports only the use that is new, and not one that moved", async () => {
    const old = 'def f():\n  return open("data/a.json")\n';
    const base = { ...BASE, "lib/m.py": old };
    const more = `def g():\n  x = open("data/a.json")\n${old}`;
    expect(await violations(fragilePathRule, base, { "lib/m.py": more })).toMatchObject([{ line: 2 }]);
    expect(await violations(fragilePathRule, base, { "lib/m.py": "x = 1\n", "lib/n.py": `import os\n${old}` })).toEqual(
      [],
    );
  });
});
