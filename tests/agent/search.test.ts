import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Search } from "../../src/agent/tools/search.js";
import { scratchDir } from "../../src/system/scratch.js";
import { Worktree } from "../../src/system/worktree.js";
import { git, writeFiles } from "../support/repository.js";
import { call, converse, submit, worktreeWith } from "./support.js";

test("search sees the present files, and none that is ignored, generated or binary", async () => {
  const repo = await worktreeWith({ ".gitignore": "*.log\n", "a.js": "old\n", "gone.js": "needle\n" });
  const worktree = await Worktree.create(repo.store, repo.commit, await repo.treeWith({ "kept.log": "needle\n" }));
  const noise = { "x.log": "needle", "dist/a.js": "needle", bin: "needle\0" };
  writeFiles(worktree.dir, { ...noise, "a.js": "\uFEFFx\r\nNeedle\r\n", "né w.js": "needle", "gone.js": null });
  const search = new Search(worktree);
  expect(await search.lines("^needle$", undefined)).toBe("a.js\n2\tNeedle\nkept.log\n1\tneedle\nné w.js\n1\tneedle");
  expect(await search.lines("Need\\w+", undefined)).toBe("a.js\n2\tNeedle");
});

test("search follows no link and heeds no .git in the worktree", async () => {
  const { worktree } = await worktreeWith({ "lib/a.js": "x\n", "b.js": "x\n" });
  const outside = await scratchDir("outside");
  writeFiles(outside, { "a.js": "needle outside\n" });
  for (const file of ["lib", "b.js"]) rmSync(path.join(worktree.dir, file), { recursive: true });
  symlinkSync(outside, path.join(worktree.dir, "lib"));
  symlinkSync(path.join(outside, "a.js"), path.join(worktree.dir, "b.js"));
  execFileSync("mkfifo", [path.join(worktree.dir, "fifo")]);
  git(worktree.dir, "init", "-q");
  writeFiles(worktree.dir, { ".git/info/exclude": "c.js\nneedle\n", "c.js": "needle\n" });
  const search = new Search(worktree);
  expect(await search.lines("needle", undefined)).toBe("c.js\n1\tneedle");
  expect(await search.files(undefined)).toBe("c.js");
});

test("a glob is a folder, a file or a pattern", async () => {
  const { worktree } = await worktreeWith({ "a.py": "", "src/b.py": "", "src/[id]/c.ts": "" });
  const search = new Search(worktree);
  const globs = ["*.py", "./src/", "src/[id]", "**/*.{ts,go}", "b.py", "nope"];
  expect(await Promise.all(globs.map((glob) => search.files(glob)))).toEqual([
    "a.py\nsrc/b.py",
    "src/[id]/c.ts\nsrc/b.py",
    "src/[id]/c.ts",
    "src/[id]/c.ts",
    "src/b.py",
    "No files.",
  ]);
  await expect(search.files("../*")).rejects.toThrow("relative");
});

test("output and time are bounded", async () => {
  const { worktree } = await worktreeWith({ slow: `${"a".repeat(60)}!` });
  const text = `${"-".repeat(5000)}needle\n`.repeat(20);
  writeFiles(worktree.dir, Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`d${i % 2}/${i}`, text])));
  const search = new Search(worktree);
  const found = await search.lines("needle", undefined);
  expect(found).toMatch(/needle\n\[More in this file\.\].*\[More files match/s);
  expect(found.length).toBeLessThan(14_000);
  expect(await search.files(undefined)).toBe("d0/ (150)\nd1/ (150)\nslow\n[301 files. Narrow the glob.]");
  await expect(search.lines("^(a+)+$", "slow")).rejects.toThrow("too slow");
  await expect(search.lines("f(", undefined)).rejects.toThrow("Invalid regular expression");
});

const SHAPES = {
  "circle.py": "class Circle:\n    def area(self, exact):\n        return 3\n",
  "square.py":
    "class Square:\n    def area(self):\n        return 4\n\n    def turn(self):\n        # Rotates a corner.\n",
};

test("a query finds where a name is declared, or the code that a question is about", async () => {
  const search = new Search((await worktreeWith(SHAPES)).worktree);
  expect(await search.ask("Circle.area()", undefined)).toBe("circle.py\n2-3\tdef area(self, exact) [in Circle]");
  expect(await search.ask("area", "square.py")).toBe("square.py\n2-3\tdef area(self) [in Square]");
  expect(await search.ask("where are corners rotated?", undefined)).toMatch(
    /^square\.py\n5-\d\tdef turn\(self\)\n6\t#/,
  );
  expect(await search.ask("hexagon", undefined)).toBe("No matches.");
});

test("a test is found by the query that follows its writing", async () => {
  const content = "def test_negative_radius():\n    assert Circle(-1)\n";
  const ask = call("search", { query: "what covers a negative radius?" });
  const replies = [[ask], [call("write", { path: "tests/test_new.py", content }), ask], [submit]];
  const { conversation, told } = await converse(replies, { files: SHAPES, role: { name: "qa" } });
  await conversation.ask("Write a test.");
  expect(told(1)).toContain("No matches.");
  expect(told(2)).toContain("tests/test_new.py\n1-2\tdef test_negative_radius()");
});
