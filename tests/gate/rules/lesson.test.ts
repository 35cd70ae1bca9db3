import { expect, test } from "vitest";
import { lessonRule } from "../../../src/gate/rules/lesson.js";
import { violations } from "../../support/gate.js";
import { commitFiles, createRepository, git, writeFiles } from "../../support/repository.js";
import { runCommand } from "../../support/scenario.js";

const FILE = ".aidev/patterns/no-print.yml";
const PATTERN = "message: Do not print; log.\npaths: [src]\nregex: ^\\s*print\\(.*\\)$\n";
const OLD = "print(1)\nx = 1\n";
const BASE = { [FILE]: PATTERN, "src/a.py": OLD };

test.each([
  ["as written", PATTERN, "\n"],
  ["with a BOM and CRLF", `\uFEFF${PATTERN.replaceAll("\n", "\r\n")}`, "\r\n"],
])("a pattern %s fails an added line within its paths", async (_, pattern, end) => {
  const changes = { "src/a.py": `${OLD}print(2)${end}`, "scripts/b.py": "print(2)\n" };
  expect(await violations(lessonRule, { ...BASE, [FILE]: pattern }, changes)).toEqual([
    { file: "src/a.py", line: 3, message: "Do not print; log. (Pattern no-print.)" },
  ]);
});

test("a line that only moves passes, as do the lessons that quote the mistake", async () => {
  const base = { ...BASE, [FILE]: "message: No.\nregex: print\n" };
  const changes = { "src/a.py": "x = 1\nif x:\n  print(1)\n", ".aidev/roles/qa.md": "Do not print.\n" };
  expect(await violations(lessonRule, base, changes)).toEqual([]);
});

test("the patterns are those of the base branch's tip, whatever the change does to them", async () => {
  const { root } = await createRepository({ "src/a.py": OLD });
  git(root, "branch", "work");
  commitFiles(root, { [FILE]: PATTERN });
  git(root, "checkout", "-q", "work");
  writeFiles(root, { [FILE]: "message: Lax.\nregex: never\n", "src/b.txt": "print(2)\n" });
  const { exitCode, json } = await runCommand(root, "validation-gate", { base: "main", "no-commands": true });
  expect([exitCode, json.problems[0]]).toMatchObject([1, { rule: "lesson", file: "src/b.txt" }]);
});

test("a pattern that backtracks without end is stopped, and the change has not passed", async () => {
  const base = { ...BASE, [FILE]: "message: No.\nregex: ^(a+)+$\n" };
  expect(await violations(lessonRule, base, { "src/a.py": `${"a".repeat(80)}!\n` })).toEqual([
    { file: FILE, line: 1, message: expect.stringContaining("took over 3 s") },
  ]);
});

test.each(["regex: x", "message: No.\nregex: (", "message: [", "message: No.\nregex: x\nlevel: off", ""])(
  "the file %j is refused in one line",
  async (pattern) => {
    await expect(violations(lessonRule, { [FILE]: pattern }, { "a.txt": "x\n" })).rejects.toThrow(
      /^\.aidev\/patterns\/no-print\.yml is not a pattern .*; mend or delete it\.$/,
    );
  },
);
