import type { Checks } from "../../src/config/schema.js";
import { Prover } from "../../src/proof/prover.js";
import { openSandbox, type SandboxOptions } from "../../src/system/sandbox/open.js";
import type { Sandbox } from "../../src/system/sandbox/sandbox.js";
import { type createRepository, silentLog } from "../support/repository.js";

export type Repository = Awaited<ReturnType<typeof createRepository>>;

export const NODE_CHECKS = { test: "node --test test/*.js", "test-files": "node --test {files}" };
export const PYTEST_CHECKS = { test: "python3 -m pytest -q", "test-files": "python3 -m pytest -q {files}" };

export const BUGGY = "exports.add = (a, b) => a - b;\nexports.one = () => 1;\n";
export const FIXED = BUGGY.replace("a - b", "a + b");

/** A node:test file; each body sees `assert` and `lib`. */
export function nodeTests(tests: Record<string, string>) {
  return `const { test } = require("node:test");
const assert = require("node:assert");
const lib = require("../lib.js");
${Object.entries(tests)
  .map(([name, body]) => `test(${JSON.stringify(name)}, async () => { ${body}; });\n`)
  .join("")}`;
}

export const ONE = { one: "assert.equal(lib.one(), 1)" };
export const ADDS = { adds: "assert.equal(lib.add(2, 3), 5)" };
export const NODE_BASE = { "lib.js": BUGGY, "test/one.js": nodeTests(ONE) };
export const NODE_FIX = { "lib.js": FIXED, "test/add.js": nodeTests(ADDS) };

export function memoryCache() {
  const entries = new Map<string, string>();
  return {
    entries,
    get: async (key: string) => entries.get(key),
    set: async (key: string, value: string) => void entries.set(key, value),
  };
}

interface Options extends Partial<Pick<SandboxOptions, "settings" | "env">> {
  cache?: ReturnType<typeof memoryCache>;
  timeoutMs?: number;
}

export function sandboxFor(repo: Repository, { settings = { ports: [], env: [] }, env = process.env }: Options = {}) {
  return openSandbox({ checkout: repo.checkout, settings, env, log: silentLog });
}

/** A prover over the real sandbox, with the last line of every command that it ran. */
export async function proverFor(repo: Repository, checks: Checks, options: Options = {}) {
  const real = await sandboxFor(repo, options);
  const commands: string[] = [];
  const sandbox: Sandbox = {
    ...real,
    run(worktree, command, settings) {
      commands.push(command.split("\n").at(-1) ?? "");
      return real.run(worktree, command, settings);
    },
  };
  const { cache = memoryCache(), timeoutMs = 150_000 } = options;
  const prover = new Prover({ ...repo, sandbox, checks, timeoutMs, baseCommit: repo.commit, cache, log: silentLog });
  return { prover, commands };
}
