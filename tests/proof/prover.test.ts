import { rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { EnvironmentError } from "../../src/domain/errors.js";
import type { Prover } from "../../src/proof/prover.js";
import { createRepository, type Files, writeFiles } from "../support/repository.js";
import {
  ADDS,
  BUGGY,
  FIXED,
  memoryCache,
  NODE_BASE,
  NODE_CHECKS,
  NODE_FIX,
  nodeTests,
  ONE,
  proverFor,
  type Repository,
} from "./proving.js";

const like = (pattern: RegExp) => expect.stringMatching(pattern);
const proven = (...names: string[]) => ({
  passed: true,
  proof: { kind: "red-green", red: { tests: names.map((name) => `test/${name}`) } },
});
const unproven = (reason: RegExp) => ({ passed: true, proof: { kind: "unproven", reason: like(reason) } });
const rejected = (errors: RegExp) => ({ passed: false, errors: like(errors) });

async function prove(base: Files, change: Files, checks = {}, options = {}) {
  const repo = await createRepository({ ...NODE_BASE, ...base });
  const { prover } = await proverFor(repo, { ...NODE_CHECKS, ...checks }, options);
  return prover.prove(await repo.treeWith(change));
}

describe("on a sound base", () => {
  let repo: Repository;
  let prover: Prover;
  beforeAll(async () => {
    repo = await createRepository({
      ...NODE_BASE,
      "test/zero.js": nodeTests({ "is 0": "assert.equal(lib.add(1, 1) % 3, 0)" }),
    });
    ({ prover } = await proverFor(repo, NODE_CHECKS));
  });
  const fix = { "lib.js": BUGGY.replace("a - b", "a === b ? 0 : a + b"), "test/add.js": nodeTests(ADDS) };
  const withHelper = {
    "lib.js": `${fix["lib.js"]}exports.two = require("./two.js");`,
    "two.js": "module.exports = 2;",
  };
  const usesHelper = `require("../two.js");\n${nodeTests(ADDS)}`;
  const firstTimeOnly = `const fs = require("node:fs"); if (fs.existsSync("seen")) return; fs.writeFileSync("seen", ""); ${ADDS.adds}`;

  it.each<[string, Files, object]>([
    ["a fix with its test", fix, { ...proven("add.js > adds"), unverified: [] }],
    [
      "a test that fails only for want of an export that the fix adds",
      {
        "lib.js": `${BUGGY}exports.sum = (a, b) => a + b;`,
        "test/add.js": nodeTests({ sums: "assert.equal(lib.sum(2, 3), 5)" }),
      },
      unproven(/uses a name that does not exist/),
    ],
    [
      "a test that fails only on mocking such an export",
      {
        "lib.js": `${BUGGY}exports.now = () => 1;`,
        "test/add.js": nodeTests({ mocks: 'require("node:test").mock.method(lib, "now")' }),
      },
      unproven(/mocks a name that does not exist/),
    ],
    [
      "a test that fails only for want of its fixture",
      {
        "lib.js": `${BUGGY}// Reviewed.\n`,
        "fixtures/one.txt": "1",
        "test/add.js": nodeTests({ reads: 'assert.equal(require("node:fs").readFileSync("fixtures/one.txt"), "1")' }),
      },
      unproven(/No new or changed test fails/),
    ],
    ["no change", {}, rejected(/Nothing/)],
    ["docs alone", { "README.md": "text" }, { passed: true, proof: { kind: "docs-only" } }],
    ["a fix without a test", { "lib.js": fix["lib.js"] }, unproven(/adds no test/)],
    [
      "a test that passes on the base",
      { ...fix, "test/add.js": nodeTests(ONE) },
      unproven(/No new or changed test fails/),
    ],
    [
      "a test that only cannot import there",
      { ...withHelper, "test/add.js": usesHelper },
      unproven(/cannot be loaded/),
    ],
    ["that beside a real test", { ...fix, ...withHelper, "test/two.js": usesHelper }, proven("add.js > adds")],
    [
      "a test that fails only once",
      { ...fix, "test/add.js": nodeTests({ adds: firstTimeOnly }) },
      unproven(/repeated/),
    ],
    ["a fix that does not work", { ...fix, "lib.js": `${BUGGY}//` }, rejected(/These tests fail: test\/add.js > adds/)],
    ["a fix that breaks another test", NODE_FIX, rejected(/These tests fail: test\/zero.js > is 0/)],
    ["a fix that deletes that test", { ...NODE_FIX, "test/zero.js": nodeTests(ADDS) }, rejected(/no longer run.*is 0/)],
    ["a fix that exits early", { ...fix, "lib.js": "process.exit(0);" }, rejected(/no longer run/)],
    [
      "a changed expected value",
      { "lib.js": FIXED, "test/zero.js": nodeTests({ "is 0": "assert.equal(lib.add(1, 1), 2)" }) },
      proven("zero.js > is 0"),
    ],
    [
      "a changed expected value in a test's name",
      { "lib.js": FIXED, "test/zero.js": nodeTests({ "is 2": "assert.equal(lib.add(1, 1), 2)" }) },
      { ...proven("zero.js > is 2"), unverified: [like(/is 0 was replaced by .*is 2/)] },
    ],
    ["an edit of the runner's set-up", { ...fix, ".mocharc.json": "{}" }, unproven(/how tests are run \(.mocharc/)],
  ])("judges %s", async (_name, change, expected) => {
    expect(await prover.prove(await repo.treeWith(change))).toMatchObject(expected);
  });

  it("holds a fix to the reproduction's own tests", async () => {
    const tree = await repo.treeWith(fix);
    const outcomes = await Promise.all(
      ["test/add.js > adds", "test/add.js > gone", "test/one.js > one"].map((id) =>
        prover.prove(tree, { mustFix: [id] }),
      ),
    );
    expect(outcomes).toMatchObject([proven("add.js > adds"), rejected(/gone/), unproven(/do not fail without/)]);
  });

  it.each<[string, Files, object]>([
    ["a failing test", { "test/add.js": nodeTests(ADDS) }, { red: true, run: { tests: ["test/add.js > adds"] } }],
    ["a passing test", { "test/add.js": nodeTests(ONE) }, { red: false, reason: like(/No new or changed/) }],
    ["a syntax error", { "test/add.js": "test(" }, { red: false, reason: like(/SyntaxError/) }],
    ["a change of code", { "test/add.js": nodeTests(ONE), "lib.js": "" }, { red: false, reason: like(/lib.js/) }],
  ])("reproduces with %s or says why not", async (_name, change, expected) => {
    expect(await prover.reproduce(await repo.treeWith(change))).toMatchObject(expected);
  });

  it("gives the author the one failure in 2 MB of output", async () => {
    const flood = 'for (let i = 0; i < 1000; i++) console.log("x".repeat(1000))';
    const tests = nodeTests({ before: flood, middle: 'assert.fail("the needle")', after: flood });
    const result = await prover.prove(await repo.treeWith({ ...fix, "test/add.js": tests }));
    expect(result).toMatchObject(rejected(/the needle[\s\S]*fail 1/));
    expect(JSON.stringify(result).length).toBeLessThan(20_000);
  });
});

describe("the cost of a proof", () => {
  it("is cheapest first, with two whole suites, or one when the base is known", async () => {
    const repo = await createRepository(NODE_BASE);
    const tree = await repo.treeWith(NODE_FIX);
    const checks = { ...NODE_CHECKS, prepare: "echo > built", lint: "test -e built", types: "true" };
    const cache = memoryCache();
    const first = await proverFor(repo, checks, { cache });
    await Promise.all([first.prover.checkEnvironment(), first.prover.prove(tree)]);
    expect(first.commands.filter((command) => command === checks.test)).toHaveLength(2);

    const second = await proverFor(repo, checks, { cache });
    expect(await second.prover.prove(tree)).toMatchObject(proven("add.js > adds"));
    const [files, build] = ["node --test test/add.js", checks.prepare];
    expect(second.commands.slice(1).map((command) => command.replace("set -e; ", ""))).toEqual([
      ...[build, checks.lint, checks.types, files],
      ...[build, files, files],
      checks.test,
    ]);
  });
});

describe("on a base with faults of its own", () => {
  const failing = { "test/old.js": nodeTests({ old: "assert.fail()" }) };

  it("does not charge a test that already fails, or take it for a reproduction", async () => {
    const repo = await createRepository({ ...NODE_BASE, ...failing });
    const { prover } = await proverFor(repo, NODE_CHECKS);
    expect(await prover.prove(await repo.treeWith(NODE_FIX))).toMatchObject({
      ...proven("add.js > adds"),
      unverified: ["Already failing on the base: test/old.js > old."],
    });
    const touched = await repo.treeWith({ "test/old.js": nodeTests({ old: "assert.fail()", ...ONE }) });
    expect(await prover.reproduce(touched)).toMatchObject({ red: false });
  });

  it("proves a fix by the failing tests that it mends", async () => {
    expect(await prove({ "test/add.js": nodeTests(ADDS) }, { "lib.js": FIXED })).toMatchObject(proven("add.js > adds"));
  });

  it("does not charge a flaky test", async () => {
    let calls = 0;
    const server = createServer((_request, response) => response.end(String(++calls % 2)));
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const { port } = server.address() as AddressInfo;
    const coin = `assert.equal(await (await fetch("http://127.0.0.1:${port}")).text(), "1")`;
    const result = await prove(
      { "test/coin.js": nodeTests({ coin }) },
      NODE_FIX,
      {},
      { settings: { ports: [port], env: [] } },
    );
    expect(result).toMatchObject({ ...proven("add.js > adds"), unverified: [like(/Both passing and failing.*coin/)] });
  });

  it("charges only new lint findings, wherever the old ones have moved", async () => {
    const repo = await createRepository({ ...NODE_BASE, "old.js": "var old;\n" });
    const { prover } = await proverFor(repo, { ...NODE_CHECKS, lint: "! grep -n 'var ' *.js" });
    const moved = { ...NODE_FIX, "old.js": "\n\nvar old;\n" };
    expect(await prover.prove(await repo.treeWith(moved))).toMatchObject({ passed: true, unverified: [like(/lint/)] });
    const worse = await prover.prove(await repo.treeWith({ ...moved, "new.js": "var added;\n" }));
    expect(worse).toMatchObject({ ...rejected(/are new:\n\nnew.js:1:var added;\n\n/), checks: [{ name: "lint" }] });
  });

  it.each([
    ["that fails there too", "false", { ...proven("add.js > adds"), unverified: [like(/although no test fails/)] }],
    ["that only the change fails", "! test -e test/add.js", rejected(/No test fails, yet/)],
  ])("judges a step after the tests %s", async (_name, posttest, expected) => {
    const manifest = JSON.stringify({ scripts: { test: NODE_CHECKS.test, posttest } });
    expect(await prove({ "package.json": manifest }, NODE_FIX, { test: "npm test" })).toMatchObject(expected);
  });
});

describe("other repositories", () => {
  it("proves a first test", async () => {
    const repo = await createRepository({ "lib.js": BUGGY });
    const { prover } = await proverFor(repo, { ...NODE_CHECKS, test: "node --test" });
    expect(await prover.prove(await repo.treeWith(NODE_FIX))).toMatchObject(proven("add.js > adds"));
  });

  it("goes by the exit code where the runner names no tests", async () => {
    const repo = await createRepository({ value: "1", "tests/run.sh": "test -e value\n" });
    const { prover } = await proverFor(repo, { test: "sh tests/run.sh" });
    const test = { "tests/run.sh": "grep -q 2 value\n" };
    expect(await prover.prove(await repo.treeWith({ ...test, value: "2" }))).toMatchObject(proven());
    expect(await prover.prove(await repo.treeWith({ ...test, value: "3" }))).toMatchObject(rejected(/tests fail/));
    const tool = await repo.treeWith({ "tests/run.sh": "sh ./tool.sh && no-such-tool\n", "tests/tool.sh": "" });
    expect(await prover.reproduce(await repo.treeWith({ "tests/run.sh": "no-such-tool\n" }, tool))).toMatchObject({
      red: false,
    });
  });

  it("refuses a tree that the checks rewrite before it is tested", async () => {
    const result = await prove(
      {},
      { ...NODE_FIX, "lib.js": FIXED.replace("+", "*") },
      { lint: "sed -i 's/[*]/+/' lib.js" },
    );
    expect(result).toMatchObject(rejected(/checks rewrite lib.js/));
  });

  it("stops without a sandbox when the tests run the checkout's code", async () => {
    const repo = await createRepository({
      ...NODE_BASE,
      "lib.js": "exports.one = () => 1; exports.add = () => null.x;",
    });
    const { prover } = await proverFor(repo, NODE_CHECKS, { settings: "none" });
    expect(await prover.prove(await repo.treeWith(NODE_FIX))).toMatchObject(proven("add.js > adds"));
    const stray = nodeTests(ADDS).replace("../lib.js", path.join(repo.root, "lib.js"));
    await expect(prover.reproduce(await repo.treeWith({ "test/add.js": stray }))).rejects.toThrow(
      /lib.js from the checkout/,
    );
  });
});

describe("a broken environment", () => {
  it.each<[object, RegExp]>([
    [{ test: "no-such-runner" }, /`no-such-runner` cannot start; install/],
    [{ lint: "python3 -m no_such_linter" }, /cannot start/],
    [{ prepare: "false\ntrue" }, /`false true` fails/],
    [{ test: "node -e 'require(\"absent\")'" }, /runs no test/],
  ])("is named, and not cached: %j", async (checks, message) => {
    const cache = memoryCache();
    const { prover } = await proverFor(await createRepository(NODE_BASE), { ...NODE_CHECKS, ...checks }, { cache });
    await expect(prover.checkEnvironment()).rejects.toThrow(message);
    await expect(prover.checkEnvironment()).rejects.toThrow(EnvironmentError);
    expect(cache.entries.size).toBe(0);
  });

  it("includes a suite that passes its time limit", async () => {
    const { prover } = await proverFor(await createRepository({ a: "" }), { test: "sleep 600" }, { timeoutMs: 500 });
    await expect(prover.checkEnvironment()).rejects.toThrow(/timed out; raise `timeout-minutes`/);
  });

  it("is not hidden by the results of a run that had its dependencies", async () => {
    const repo = await createRepository({
      ...NODE_BASE,
      "package.json": '{ "dependencies": { "private-dep": "1" } }',
      "test/dep.js": `require("private-dep");\n${nodeTests(ONE)}`,
    });
    writeFiles(repo.root, { "node_modules/private-dep/index.js": "" });
    const cache = memoryCache();
    await (await proverFor(repo, NODE_CHECKS, { cache })).prover.checkEnvironment();
    rmSync(path.join(repo.root, "node_modules"), { recursive: true });
    const { prover } = await proverFor(repo, NODE_CHECKS, { cache });
    await expect(prover.checkEnvironment()).rejects.toThrow(/cannot import private-dep/);
  });
});
