import { describe, expect, it } from "vitest";
import { casesIn, withTestsOf } from "../../src/proof/inline-tests.js";
import { testsOnlyTree } from "../../src/proof/test-changes.js";
import { createRepository } from "../support/repository.js";

it("keeps the changes to tests and fixtures, and no others", async () => {
  const repo = await createRepository({ "a.py": "1", "tests/gone.py": "gone", "tests/old.py": "moved" });
  const tests = { "tests/gone.py": null, "tests/old.py": null, "tests/new.py": "moved", "tests/data/x.json": "{}" };
  const tree = await repo.treeWith({ ...tests, "a.py": "2", "b.rs": "#[test]\nfn new() {}" });
  expect(await testsOnlyTree(repo.store, repo.tree, tree)).toEqual({
    tree: await repo.treeWith(tests),
    testFiles: ["tests/data/x.json", "tests/new.py"],
  });
});

describe("tests inside source files", () => {
  const module = (body: string) => `#[cfg(test)]\nmod tests { ${body} }`;

  it.each([
    ["a module", `fn é() { 1 }\n${module("old")}`, `fn é() { 2 }\n${module("new")}`, `fn é() { 1 } ${module("new")}`],
    [
      "a first test",
      "fn f() { 1 }",
      "#[tokio::test]\nfn t() {}\nfn f() { 2 }",
      "fn f() { 1 } #[tokio::test] fn t() {}",
    ],
    [
      "a nested one",
      "mod m { fn f() { 1 } }",
      "mod m { #[test] fn t() {} fn f() { 2 } }",
      "mod m { fn f() { 1 } #[test] fn t() {} }",
    ],
    ["one in a new module", "fn f() {}", "fn f() {} mod m { #[test] fn t() {} }", "fn f() {}"],
    ["no code", "fn f() {}", "#[test] fn t() {} fn f() {}", "#[test] fn t() {} fn f() {}"],
    ["no test", `fn f() { 1 }\n${module("")}`, `fn f() { 2 }\n${module("")}`, undefined],
    ["code for other builds", "#[cfg(not(test))] fn f() { 1 }", "#[cfg(not(test))] fn f() { 2 }", undefined],
    ["a string", 'const S: &str = "#[test] 1";', 'const S: &str = "#[test] 2";', undefined],
  ])("splits a Rust change of %s", async (_name, before, after, expected) => {
    const squeeze = (text?: string) => text?.replace(/\s+/g, " ").trim();
    expect(squeeze(await withTestsOf("lib.rs", before, after))).toBe(squeeze(expected));
  });

  it("lists Rust's tests one by one, with their attributes", async () => {
    const source = `fn f() {}\n#[test] fn a() {}\n${module("use super::*; #[test] #[ignore] fn b() {}")}`;
    expect(await casesIn("lib.rs", source)).toEqual([
      "#[test]\nfn a() {}",
      "use super::*;",
      "#[test]\n#[ignore]\nfn b() {}",
    ]);
  });

  it("splits vitest's in-source tests", async () => {
    const tests = "if (import.meta.vitest) { check(); }";
    expect(await withTestsOf("a.ts", "const a = 1;", `const a = 2;\n${tests}`)).toBe(`const a = 1;\n${tests}\n`);
  });
});
