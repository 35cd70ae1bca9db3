import { expect, it } from "vitest";
import { runChecksInPlace } from "../../src/proof/in-place.js";
import { createRepository, type Files, silentLog, writeFiles } from "../support/repository.js";
import { ADDS, memoryCache, NODE_BASE, NODE_CHECKS, NODE_FIX, nodeTests, sandboxFor } from "./proving.js";

const FAULTY = { "test/old.js": nodeTests({ old: "assert.fail()" }), "old.js": "var old;\n" };
const NEW_FAILURE = { "test/add.js": nodeTests(ADDS) };

it.each<[string, Files, Files, object, string]>([
  ["passes a good change without a sandbox", {}, NODE_FIX, { env: { PATH: "" } }, "lint:true test:true"],
  ["fails a failing test", {}, NEW_FAILURE, {}, "lint:true test:false"],
  ["excuses the base's failures", FAULTY, NODE_FIX, {}, "lint:true test:true"],
  ["does not let them hide a failing test", FAULTY, NEW_FAILURE, {}, "lint:true test:false"],
  ["stops at a new lint finding", FAULTY, { "new.js": "var added;\n" }, {}, "lint:false"],
  ["excuses nothing under `sandbox: none`", FAULTY, NODE_FIX, { settings: "none" }, "lint:false"],
  ["excuses nothing where bubblewrap is absent", FAULTY, NODE_FIX, { env: { PATH: "" } }, "lint:false"],
])("%s", async (_name, base, change, sandboxOptions, expected) => {
  const repo = await createRepository({ ...NODE_BASE, ...base });
  writeFiles(repo.root, change);
  const result = await runChecksInPlace({
    ...repo,
    baseCommit: repo.commit,
    tree: await repo.treeWith(change),
    checks: { ...NODE_CHECKS, lint: "! grep -Hn 'var ' *.js" },
    timeoutMs: 120_000,
    env: process.env,
    openSandbox: () => sandboxFor(repo, sandboxOptions),
    cache: memoryCache(),
    log: silentLog,
  });
  expect(result.checks.map(({ name, passed }) => `${name}:${passed}`).join(" ")).toBe(expected);
  expect(result.passed).toBe(!expected.includes("false"));
  const excused = result.checks.filter(({ passed, exitCode }) => passed && exitCode !== 0);
  expect(result.unverified).toHaveLength(excused.length);
});

it("names a check that cannot start", async () => {
  const repo = await createRepository(NODE_BASE);
  const running = runChecksInPlace({
    ...repo,
    baseCommit: repo.commit,
    checks: { test: "no-such-runner" },
    timeoutMs: 120_000,
    env: process.env,
    openSandbox: () => sandboxFor(repo),
    cache: memoryCache(),
    log: silentLog,
  });
  await expect(running).rejects.toThrow(/`no-such-runner` cannot start; install/);
});
