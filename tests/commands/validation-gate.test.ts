import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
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

test("submodules, repositories inside the tree and names that are not UTF-8 are judged or named", async () => {
  const { root, commit } = await createRepository({ "a.json": "{}" });
  git(root, "update-index", "--add", "--cacheinfo", `160000,${commit},module`);
  mkdirSync(`${root}/module`);
  git(root, "init", "-q", "fresh");
  writeFiles(root, { "fresh/b.json": "{", "-x.json": "{", ":(top)y.json": "{", 'q"\\.json': "{" });
  writeFileSync(Buffer.from(`${root}/caf\xe9.json`, "latin1"), "{");
  const result = await gate(root);
  expect(result.json.problems.map(({ file }) => file)).toEqual([
    "-x.json",
    ":(top)y.json",
    "caf\ufffd.json",
    'q"\\.json',
  ]);
  expect(result.json.skipped.map(({ file }) => file)).toEqual(["module", "fresh/"]);
});

test("a file whose name the type checker cannot take is named as skipped", async () => {
  const { root } = await createRepository({ "a.txt": "" });
  writeFiles(root, { ".a.py": "x = 1\n", "b\\c.ts": "export {};\n" });
  expect((await gate(root)).json).toMatchObject({ passed: true, skipped: [{ file: ".a.py" }, { file: "b\\c.ts" }] });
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
  // Long files, so that the server would send them as deltas of what it takes the clone to have.
  const settings = (count, more = {}) =>
    JSON.stringify(
      { ...Object.fromEntries(Array.from({ length: count }, (_, n) => [`key${n}`, n])), ...more },
      null,
      1,
    );
  const { root } = await createRepository({
    "a.json": "{}",
    "old.json": "{}",
    "conf/app.json": settings(200),
    "db/before.sql": `DROP TABLE a;\n${"-- a note\n".repeat(20)}`,
    "known/broken.json": "{ 1",
    ".aidev/config.yml": `# ${settings(200).replaceAll("\n", "")}\n`,
  });
  git(root, "config", "uploadpack.allowFilter", "true");
  git(root, "config", "uploadpack.allowAnySHA1InWant", "true");
  const oldBlob = git(root, "rev-parse", "HEAD:known/broken.json");
  git(root, "switch", "-qc", "feature");
  commitFiles(root, {
    "a.json": "{",
    "conf/app.json": settings(20),
    "db/before.sql": null,
    "db/after.sql": `DROP TABLE a;\n${"-- a note\n".repeat(21)}`,
    "known/broken.json": "{ 1\n",
  });
  for (let count = 0; count < 40; count++) git(root, "commit", "-q", "--allow-empty", "-m", "more");
  git(root, "switch", "-q", "main");
  commitFiles(root, {
    "old.json": "broken on main since",
    ".aidev/config.yml": `# ${settings(201).replaceAll("\n", "")}\n`,
  });
  git(root, "switch", "-qc", "merged");
  git(root, "merge", "-q", "--no-edit", "feature");
  git(root, "gc", "-q");
  const VERDICT = ["error syntax a.json", "error config-wipe conf/app.json"];

  async function clone(from, ...options) {
    const dir = await scratchDir("clone");
    git(dir, "clone", "-q", ...options, `file://${from}`, ".");
    git(dir, "checkout", "-q", "--detach");
    return dir;
  }
  const held = (dir) => git(dir, "cat-file", "--batch-all-objects", "--batch-check=%(objectname)");

  test.each([
    ["full", ["--branch=feature"], "main"],
    ["shallow", ["--branch=feature", "--depth=1"], "origin/main"],
    ["shallow, by commit", ["--branch=feature", "--depth=1"], git(root, "rev-parse", "main")],
    ["shallow, by ancestry", ["--branch=feature", "--depth=1"], "HEAD~41"],
    ["shallow, at a PR's merge commit", ["--branch=merged", "--depth=1"], "main"],
    ["without old blobs", ["--branch=feature", "--filter=blob:none"], "main"],
    ["without old trees", ["--branch=feature", "--filter=tree:0"], "main"],
    ["shallow and without old blobs", ["--branch=feature", "--filter=blob:none", "--depth=1"], "main"],
    ["sparse", ["--branch=feature", "--filter=blob:none", "--depth=1", "--sparse"], "main"],
  ])("%s", async (kind, options, base) => {
    const dir = await clone(root, ...options);
    const before = held(dir);
    expect(before.includes(oldBlob)).toBe(kind === "full");
    expect(found(await gate(dir, { base }))).toEqual(VERDICT);
    expect(held(dir)).toBe(before);
  });

  test("a fork's PR from a branch with the base's name", async () => {
    const server = await scratchDir("server");
    git(server, "clone", "-q", "--bare", root, "org/app.git");
    git(server, "clone", "-q", "--bare", root, "fork.git");
    git(`${server}/fork.git`, "branch", "-f", "main", "feature");
    git(`${server}/org/app.git`, "update-ref", "refs/pull/1/head", "feature");
    git(`${server}/org/app.git`, "branch", "-D", "feature");
    const dir = await clone(`${server}/fork.git`, "--branch=main", "--depth=1");
    const env = { GITHUB_ACTIONS: "true", GITHUB_SERVER_URL: `file://${server}`, GITHUB_REPOSITORY: "org/app" };
    expect(found(await runCommand(dir, "validation-gate", { base: "main", "no-commands": true }, env))).toEqual(
      VERDICT,
    );
  });

  test("a partial clone that cannot reach its server is refused, not misjudged", async () => {
    const dir = await clone(root, "--branch=feature", "--filter=blob:none");
    git(dir, "remote", "remove", "origin");
    await expect(gate(dir, { base: "HEAD~41" })).rejects.toThrow("clone without --filter");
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
