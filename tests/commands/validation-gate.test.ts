import { readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchDir } from "../../src/system/scratch.js";
import { commitFiles, createRepository, git, writeFiles } from "../support/repository.js";
import { runCommand, scenario } from "../support/scenario.js";
import { BUGGY_LINE, PROJECT, REGRESSION_TEST } from "../support/script.js";

const gate = async (cwd, given = {}) =>
  runCommand(
    cwd,
    "validation-gate",
    { base: "HEAD", "no-commands": true, ...given },
    { XDG_CACHE_HOME: process.env.XDG_CACHE_HOME },
  );
const found = ({ json }) => json.problems.map(({ rule, severity, file }) => `${severity} ${rule} ${file}`);

test("untracked files are judged, odd ones are named as skipped, and the checkout is left alone", async () => {
  const it = await scenario({});
  writeFiles(it.root, {
    "né w\n[1].json": "{",
    "logo.png": Buffer.from([0, 1]),
    "huge.json": "[".repeat(3_000_000),
    ".env": "ignored",
  });
  symlinkSync("/etc/passwd", `${it.root}/link.json`);
  const before = [it.fingerprint(), git(it.root, "count-objects")];
  const result = await gate(it.root);
  expect([result.exitCode, found(result)]).toEqual([1, ["error syntax né w\n[1].json"]]);
  expect(result.json.skipped.map(({ file }) => file)).toEqual(["huge.json", "link.json", "logo.png"]);
  expect([it.fingerprint(), git(it.root, "count-objects")]).toEqual(before);
});

test("the rules that limit agents only warn people", async () => {
  const { root } = await createRepository({});
  writeFiles(root, { "migrations/1.sql": "DROP TABLE a;\n", ".github/workflows/ci.yml": "on: push\n" });
  const result = await gate(root);
  expect([result.exitCode, found(result)]).toEqual([
    0,
    ["warning protected-path .github/workflows/ci.yml", "warning database migrations/1.sql"],
  ]);
});

test("the base's config sets levels and exceptions, and the change's own has no say", async () => {
  const config =
    "gate:\n  rules:\n    database: error\n    protected-path: off\n    syntax: {level: warning, except: ['samples/**']}\n";
  const { root } = await createRepository({ ".aidev/config.yml": config });
  writeFiles(root, {
    "migrations/1.sql": "DROP TABLE a;\n",
    "a.json": "{",
    "samples/.b.json": "{",
    ".aidev/config.yml": config.replace("error", "off"),
  });
  expect(found(await gate(root))).toEqual(["error database migrations/1.sql", "warning syntax a.json"]);
});

test("SARIF holds each problem at its line", async () => {
  const { root } = await createRepository({});
  writeFiles(root, { "a b.json": '{\n"a": ,\n}' });
  const sarif = `${await scratchDir("out")}/new/gate.sarif`;
  await gate(root, { sarif });
  expect(JSON.parse(readFileSync(sarif, "utf8")).runs[0].results).toMatchObject([
    {
      ruleId: "syntax",
      level: "error",
      locations: [{ physicalLocation: { artifactLocation: { uri: "a%20b.json" }, region: { startLine: 2 } } }],
    },
  ]);
});

describe("the verdict is the same in every kind of clone", async () => {
  const { root } = await createRepository({ "a.json": "{}", "old.json": "{}" });
  git(root, "config", "uploadpack.allowFilter", "true");
  git(root, "switch", "-qc", "feature");
  commitFiles(root, { "a.json": "{" });
  for (let count = 0; count < 40; count++) git(root, "commit", "-q", "--allow-empty", "-m", "more");
  git(root, "switch", "-q", "main");
  commitFiles(root, { "old.json": "broken on main since" });
  git(root, "switch", "-qc", "merged");
  git(root, "merge", "-q", "--no-edit", "feature");

  test.each([
    ["full", ["--branch=feature"], "main"],
    ["shallow", ["--branch=feature", "--depth=1"], "origin/main"],
    ["shallow, by commit", ["--branch=feature", "--depth=1"], git(root, "rev-parse", "main")],
    ["shallow, by ancestry", ["--branch=feature", "--depth=1"], "HEAD~41"],
    ["shallow, at a PR's merge commit", ["--branch=merged", "--depth=1"], "main"],
    ["without old blobs", ["--branch=feature", "--filter=blob:none"], "main"],
  ])("%s", async (_, options, base) => {
    const dir = await scratchDir("clone");
    git(dir, "clone", "-q", ...options, `file://${root}`, ".");
    git(dir, "checkout", "-q", "--detach");
    const depth = git(dir, "rev-list", "--count", "--all");
    expect(found(await gate(dir, { base }))).toEqual(["error syntax a.json"]);
    expect(git(dir, "rev-list", "--count", "--all")).toBe(depth);
  });
});

test("a test that already fails on the base is not charged to the change, and a newly failing one is", async () => {
  const it = await scenario({}, { files: { "test/mean.test.js": REGRESSION_TEST } });
  writeFiles(it.root, { "README.md": "# stats\n" });
  const excused = await gate(it.root, { "no-commands": false });
  expect(excused.json).toMatchObject({
    passed: true,
    checks: [{ name: "test", exitCode: 1 }],
    unverified: [expect.stringContaining("the mean of two numbers")],
  });

  writeFiles(it.root, { "src/stats.js": PROJECT["src/stats.js"].replace(BUGGY_LINE, "return sum + 1;") });
  expect(await gate(it.root, { "no-commands": false })).toMatchObject({
    exitCode: 1,
    report: expect.stringContaining("the mean of nothing"),
  });
});
