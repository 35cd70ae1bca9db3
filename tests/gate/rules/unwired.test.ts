import { describe, expect, test } from "vitest";
import { unwiredRule } from "../../../src/gate/rules/unwired.js";
import { violations } from "../../support/gate.js";
import type { Files } from "../../support/repository.js";

const OLD = ["csv", "json", "yaml"];
const ALL = [...OLD, "toml"];
/** Repeats each `«…»` for every name, with `%` as the name and `^` as the name capitalised. */
function fill(template: string, names: string[]) {
  const one = (text: string, name: string) =>
    text.replaceAll("%", name).replaceAll(
      "^",
      name.replace(/./, (first) => first.toUpperCase()),
    );
  return template.replace(/«(.*?)»/gs, (_, part) => names.map((name) => one(part, name)).join(""));
}
function project(files: Record<string, string>, defined: string[], registered: string[]): Files {
  const entries = Object.entries(files).flatMap(([file, text]) =>
    /[%^]/.test(file)
      ? defined.map((name) => [fill(`«${file}»`, [name]), fill(`«${text}»`, [name])])
      : [[file, fill(fill(text, defined).replaceAll("‹", "«").replaceAll("›", "»"), registered)]],
  );
  return Object.fromEntries(entries);
}
const grow = (files: Record<string, string>, registered = OLD, extra: Files = {}) =>
  violations(unwiredRule, project(files, OLD, OLD), { ...project(files, ALL, registered), ...extra });

const READERS = "«def read_%(text):\n    pass\n»";
/** `«…»` repeats for each member that is defined, and `‹…›` for each that is registered. */
const REGISTRIES: [string, Record<string, string>][] = [
  ["a dict", { "a.py": `${READERS}T = {‹"%": read_%, ›}` }],
  ["a list of tuples elsewhere", { "p/a.py": READERS, "q/b.py": 'from p import a\nT = [‹("%", a.read_%), ›]' }],
  [
    "a table that misses an imported member",
    { "a.py": READERS, "b.py": "from a import («read_%, »)\nT = [‹read_%, ›]" },
  ],
  [
    "a container, where each class has an interface of its own",
    {
      "S/^Service.cs": "public class ^Service : I^Service {}",
      "Program.cs": "‹services.AddScoped<I^Service, ^Service>();\n›",
    },
  ],
  [
    "commands that a decorator only makes",
    { "a.py": "«@click.command()\ndef %():\n    pass\n»‹cli.add_command(%)\n›" },
  ],
  [
    "constructors of one type",
    { "a.go": 'package a\n«func new^() Codec { return nil }\n»var t = map[string]F{‹"%": new^, ›}' },
  ],
  ["a list of constants", { "a.py": '«% = Reader("%")\n»T = [‹%, ›]' }],
  ["a table keyed by an enum", { "a.py": 'class K(Enum):\n«    ^ = "%"\n»T = {‹K.^: 1, ›}' }],
  ["a switch over an enum", { "a.ts": "enum K { «^, »}\nfunction f(k: K) { switch (k) { ‹case K.^: return 1; ›} }" }],
  [
    "routes to CommonJS exports",
    { "a.js": "«exports.% = (req, res) => res.end();\n»", "b.js": 'const a = require("./a");\n‹app.get("/", a.%);\n›' },
  ],
  [
    "routes to a controller's actions",
    { "a.rb": "class PagesController\n«  def %; end\n»end", "routes.rb": 'draw do\n‹  get "/", to: "pages#%"\n›end' },
  ],
  [
    "commands under a root command",
    { "a.go": "package a\nvar rootCmd = &C{}\n«var %Cmd = &C{}\n»func init() { rootCmd.AddCommand(‹%Cmd, ›) }" },
  ],
  ["registration calls", { "a.py": `${READERS}‹registry.add("%", read_%)\n›` }],
  ["item assignments", { "a.py": `${READERS}‹T["%"] = read_%\n›` }],
  ["argparse defaults", { "a.py": `${READERS}def main():\n‹    sub("%").set_defaults(func=read_%)\n›` }],
  [
    "an if chain",
    {
      "a.py": `${READERS}def read_any(k, t):\n    if k == "":\n        pass\n‹    elif k == "%":\n        return read_%(t.%)\n›`,
    },
  ],
  ["a run of steps", { "a.py": `${READERS}def run(t):\n‹    read_%(t)\n›` }],
  ["method names as text", { "a.py": 'class A:\n    STEPS = [‹"_do_%", ›]\n«    def _do_%(self):\n        pass\n»' }],
  ["functions with no common name", { "a.py": "«def %(text):\n    pass\n»T = {‹'%': %, ›}" }],
  [
    "subclasses in files of their own",
    {
      "p/base.py": "class Base: pass",
      "p/%.py": "class ^(Base):\n    pass\n",
      "p/__init__.py": "‹from .% import ^\n›T = [‹^(), ›]",
    },
  ],
  ["modules in a list", { "cmds/%.py": "def run():\n    pass\n", "cli.py": "from cmds import (‹%, ›)\nT = [‹%, ›]" }],
  [
    "routers under aliases",
    {
      "api/%.py": "router = Router()\n",
      "main.py": "‹from api.% import router as %_routes\n›‹app.include_router(%_routes)\n›",
    },
  ],
  [
    "short names",
    {
      "a.py":
        'class A:\n    S = [‹"%", ›]\n    def run(self, s):\n        getattr(self, f"_do_{s}")()\n«    def _do_%(self):\n        pass\n»',
    },
  ],
  ["dotted paths", { "p/mw.py": "«class ^Layer:\n    pass\n»", "settings.py": 'LAYERS = [‹"p.mw.^Layer", ›]' }],
  ["entry points", { "p/a.py": READERS, "pyproject.toml": '[project.scripts]\n‹% = "p.a:read_%"\n›' }],
  ["__all__", { "p/a.py": READERS, "p/__init__.py": 'from .a import *\n__all__ = [‹"read_%", ›]' }],
  [
    "a switch",
    { "a.ts": "«function on^(e: E) {}\n»export function run(e: E) { switch (e.k) { ‹case '%': return on^(e);\n› } }" },
  ],
  [
    "arrow functions in a Map",
    {
      "a.ts": "«export const %Rule = () => 1;\n»",
      "b.ts": "import * as a from './a';\nnew Map([‹['%', a.%Rule], ›]);",
    },
  ],
  [
    "objects in files of their own",
    {
      "r/%.ts": "export const %Rule: Rule = { id: 1 };",
      "all.ts": "‹import { %Rule } from './r/%';\n›export const R = [‹%Rule, ›];",
    },
  ],
  [
    "mounted routers",
    {
      "routes/%.js": "const router = R();\nmodule.exports = router;",
      "app.js": "‹const %Routes = require('./routes/%');\n›‹app.use('/%', %Routes);\n›",
    },
  ],
  ["inline requires", { "routes/%.js": "module.exports = () => 1;", "app.js": "‹app.use(require('./routes/%'));\n›" }],
  [
    "CommonJS handlers",
    {
      "h.js": "«function on^() {}\n»module.exports = { «on^, » };",
      "app.js": "const h = require('./h');\n‹bus.on('%', h.on^);\n›",
    },
  ],
  [
    "a barrel",
    { "ui/^.tsx": "export default function ^() {}", "ui/index.ts": "‹export { default as ^ } from './^';\n›" },
  ],
  [
    "folders of their own",
    {
      "plugins/%/index.ts": "export default {};",
      "plugins/index.ts": "‹import % from './%';\n›export const all = [‹%, ›];",
    },
  ],
  [
    "JSX routes",
    {
      "pages/^Page.tsx": "export function ^Page() {}",
      "App.tsx": "const App = () => <R>‹<Route element={<^Page />} />›</R>;",
    },
  ],
  [
    "Go routes",
    {
      "s/h.go": "package s\n«func (s *S) handle^(w W) {}\n»",
      "s/r.go": 'package s\nfunc (s *S) routes() {\n‹s.mux.HandleFunc("/%", s.handle^)\n›}',
    },
  ],
  [
    "Go commands",
    {
      "cmd/%.go": "package cmd\nfunc new^Cmd() *C { return nil }",
      "cmd/root.go": "package cmd\nfunc init() {\n‹root.AddCommand(new^Cmd())\n›}",
    },
  ],
  [
    "Go types in a map",
    {
      "e/%.go": "package e\ntype ^Codec struct{}\nfunc (c ^Codec) Run() {}",
      "e/all.go": 'package e\nvar all = map[string]C{‹"%": &^Codec{}, ›}',
    },
  ],
  [
    "Rust boxes",
    { "src/a.rs": "«pub struct ^;\nimpl Codec for ^ { fn run(&self) {} }\n»fn all() -> V { vec![‹Box::new(^), ›] }" },
  ],
  ["a Rust match", { "src/a.rs": '«fn cmd_%() {}\n»fn run(k: &str) { match k { ‹"%" => cmd_%(), › } }' }],
  ["Rust modules", { "src/c/%.rs": "pub fn run() {}", "src/c/mod.rs": "‹pub mod %;\n›" }],
  [
    "Java instances",
    {
      "a/^Codec.java": "class ^Codec implements Codec { ^Codec() {} }",
      "a/All.java": 'class All { static { ‹M.put("%", new ^Codec());› } }',
    },
  ],
  [
    "Java method references",
    { "A.java": 'class A { Map m = Map.of(‹"%", this::on^, ›"", null);\n«private void on^() {}\n»}' },
  ],
  [
    "Java services",
    { "a/^Codec.java": "class ^Codec implements Codec {}", "META-INF/services/a.Codec": "‹a.^Codec\n›" },
  ],
  [
    "Ruby classes",
    { "lib/c/%.rb": "module C\n  class ^Codec < Base\n  end\nend", "lib/c.rb": "ALL = { ‹%: C::^Codec, › }" },
  ],
  ["Ruby symbols", { "a.rb": "class A\n  STEPS = [‹:check_%, ›]\n«  def check_%\n  end\n»end" }],
  [
    "C# services",
    {
      "H/^Handler.cs": "public class ^Handler : IHandler {}",
      "Startup.cs": "class S { void C() { ‹s.AddScoped<IHandler, ^Handler>();› } }",
    },
  ],
  [
    "PHP classes",
    {
      "src/^Command.php": "<?php class ^Command extends Command {}",
      "Kernel.php": "<?php class K { protected $all = [‹^Command::class, ›]; }",
    },
  ],
];

describe("unwired", () => {
  test.each(REGISTRIES)("knows %s", async (_, files) => {
    expect(await grow(files)).toMatchObject([
      { message: expect.stringMatching(/^`\w*toml\w*` is not registered.* at \S+:\d+\./i) },
    ]);
    expect(await grow(files, ALL)).toEqual([]);
  });

  test("knows decorators", async () => {
    const base = fill('«@app.route("/%")\ndef show_%():\n    pass\n»', OLD);
    const add = (text: string) => violations(unwiredRule, { "a.py": base }, { "a.py": base + text });
    expect(await add("def show_toml():\n    pass\n")).toMatchObject([
      { line: 10, message: expect.stringContaining("@app.route") },
    ]);
    expect(await add("@app.get('/')\ndef show_toml():\n    pass\n")).toEqual([]);
  });

  test("knows members that register themselves", async () => {
    const type = "package c\ntype %Codec struct{}\n";
    const base = project({ "c/%.go": `${type}func init() { Register(%Codec{}) }` }, OLD, OLD);
    const found = await violations(unwiredRule, base, { "c/toml.go": type.replace("%", "toml") });
    expect(found).toMatchObject([{ message: expect.stringContaining("register themselves, as at c/csv.go:3") }]);
  });

  test("overloads of one function are no family", async () => {
    const base = "def read_csv(a): ...\ndef read_csv(a, b): ...\nT = [read_csv]\n";
    expect(await violations(unwiredRule, { "a.py": base }, { "a.py": `${base}def read_toml(a): ...\n` })).toEqual([]);
  });

  test("a Rust test is no member", async () => {
    const base = fill("«fn max_%() {}\n»const ALL: T = [«max_%, »];\n", OLD);
    expect(await violations(unwiredRule, { "a.rs": base }, { "a.rs": `${base}#[test]\nfn max_works() {}` })).toEqual(
      [],
    );
  });

  const TABLE = { "a.py": `${READERS}T = [‹read_%, ›]\n` };
  test("tests, comments and prose do not register", async () => {
    const extra = { "test_a.py": "read_toml()", "b.py": '"""See read_toml."""\n# read_toml', "README.md": "read_toml" };
    expect(await grow(TABLE, OLD, extra)).toHaveLength(1);
  });

  test.each([
    ["a family that is not all registered", { "a.py": `${READERS}def read_raw(text):\n    pass\nT = [‹read_%, ›]` }],
    ["discovery at run time", { "a.py": "«class ^(Base):\n    pass\n»T = Base.__subclasses__()" }],
    [
      "helpers that are called here and there",
      { "a.py": READERS, "b.py": "from a import (‹read_%, ›)\n‹def %(t):\n    return read_%(t)\n›" },
    ],
    ["helpers that fill a result", { "a.py": `${READERS}def row(t):\n    return {‹"%": read_%(t.%), ›}` }],
    [
      "modules that are simply imported",
      { "util/%.py": "def f():\n    pass\n", "main.py": "‹from util.% import f as %_f\n›‹x = %_f(1)\n›" },
    ],
    [
      "functions that every module has",
      { "p/%.py": "def set_up_reader(r):\n    pass\ndef make_reader(r):\n    set_up_reader(r)\n" },
    ],
    ["a list that only tests hold", { "a.py": READERS, "tests/test_a.py": "T = [‹read_%, ›]" }],
    ["decorators that register nothing", { "a.py": "‹@cache\ndef read_%():\n    pass\n›«def write_%():\n    pass\n»" }],
  ])("is silent for %s", async (_, files) => {
    expect(await grow(files)).toEqual([]);
  });

  test.each([
    ["an unrelated function", "def describe(text):\n    pass\n"],
    ["a private helper", "def _read_part(text):\n    pass\n"],
    ["a member that is called directly", "def read_all(text):\n    pass\nread_all(1)\n"],
    ["a local function", "def other():\n    def read_toml(text):\n        pass\n"],
  ])("is silent for %s", async (_, added) => {
    const base = project(TABLE, OLD, OLD);
    expect(await violations(unwiredRule, base, { "a.py": base["a.py"] + added })).toEqual([]);
  });

  test("is silent for a member that was left out before, wherever it moves", async () => {
    const base = project(TABLE, ALL, OLD);
    expect(
      await violations(unwiredRule, base, {
        "a.py": null,
        "b.py": `${base["a.py"]}`.replace("toml(text)", "toml(data)"),
      }),
    ).toEqual([]);
  });
});
