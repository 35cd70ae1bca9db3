import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { EnvironmentError } from "../../../src/domain/errors.js";
import { Change } from "../../../src/gate/change.js";
import { type Diagnostic, newDiagnostics } from "../../../src/gate/rules/api/diagnostic.js";
import { pinnedToolDir } from "../../../src/gate/rules/api/tools.js";
import { apiRule } from "../../../src/gate/rules/api.js";
import { cacheDir } from "../../../src/system/cache.js";
import { openSandbox } from "../../../src/system/sandbox/open.js";
import { scratchDir } from "../../../src/system/scratch.js";
import { violations } from "../../support/gate.js";
import { configWith, createRepository, type Files, git, silentLog, writeFiles } from "../../support/repository.js";

afterEach(() => vi.unstubAllEnvs());

type Repository = Awaited<ReturnType<typeof createRepository>>;

async function places(repo: Repository, changes: Files, sandboxed = false) {
  const { checkout, store } = repo;
  const settings = { ports: [], env: [] };
  const sandbox = sandboxed ? await openSandbox({ checkout, settings, env: process.env, log: silentLog }) : undefined;
  const change = await Change.between(store, repo.tree, await repo.treeWith(changes));
  const found = await apiRule.check({ change, config: configWith().gate, checkout, sandbox });
  await change.dispose();
  return found.map(({ file, line }) => `${file}:${line}`);
}

describe.each([
  ["directly", false],
  ["in the sandbox", true],
])("run %s, the checker sees installed packages and the judged tree", (_, sandboxed) => {
  test("past an editable install", async () => {
    const repo = await createRepository({
      ".gitignore": ".venv\n",
      "pyproject.toml": "",
      "src/shop/__init__.py": "def old(): ...\n",
    });
    const site = ".venv/lib/python3.11/site-packages";
    writeFiles(repo.root, {
      ".venv/pyvenv.cfg": "",
      [`${site}/shop.pth`]: `${repo.root}/src\n`,
      [`${site}/acme/__init__.py`]: "def charge(): ...\n",
    });
    const before = git(repo.root, "status", "--porcelain", "--ignored", "-uall");
    const main = "import acme, shop\nacme.charge()\nacme.refund()\nshop.new()\nshop.old()\n";
    const found = await places(repo, { "src/shop/__init__.py": "def new(): ...\n", "main.py": main }, sandboxed);
    expect(found).toEqual(["main.py:3", "main.py:5"]);
    expect(git(repo.root, "status", "--porcelain", "--ignored", "-uall")).toBe(before);
  });

  test("past a workspace link and a stale build", async () => {
    const repo = await createRepository({
      ".gitignore": "node_modules\ndist\n",
      "package.json": JSON.stringify({ workspaces: ["core"] }),
      "core/package.json": JSON.stringify({ name: "core", main: "dist/index.js" }),
      "core/src/index.ts": "export const old = 1;\n",
    });
    writeFiles(repo.root, {
      "core/dist/index.d.ts": "export const old: 1;\n",
      "node_modules/@acme/pay/index.d.ts": "export function charge(): void;\n",
    });
    symlinkSync("../core", path.join(repo.root, "node_modules/core"));
    const main = `import * as pay from "@acme/pay"; import * as core from "core";
      pay.refund();
      pay.charge();
      core.fresh;
      core.old;`;
    const found = await places(repo, { "core/src/index.ts": "export const fresh = 1;\n", "main.ts": main }, sandboxed);
    expect(found).toEqual(["main.ts:2", "main.ts:5"]);
  });
});

describe("the repository's own checker", () => {
  const PROGRAM = ".venv/bin/pyrefly";
  const venv = (script: string) => ({
    ".venv/pyvenv.cfg": "",
    ".venv/lib/python3.11/site-packages/pyrefly-1.5.0.dist-info/METADATA": "",
    [PROGRAM]: `#!/bin/sh\n${script}\n`,
  });
  async function withChecker(script: string) {
    const repo = await createRepository({ "a.py": "" });
    writeFiles(repo.root, venv(script));
    chmodSync(path.join(repo.root, PROGRAM), 0o755);
    return repo;
  }

  test.each([
    ["crashes", "exit 101"],
    ["fails without a report", "exit 1"],
    ["prints nonsense", "echo nonsense"],
  ])("fails closed when it %s", async (_, script) => {
    const failure = await places(await withChecker(script), { "a.py": "x = 1\n" }).catch((error) => error);
    expect(failure).toBeInstanceOf(EnvironmentError);
    expect(failure.message).toContain("gate.rules.api: off");
  });

  test("runs once for a clean change, without the run's secrets", async () => {
    vi.stubEnv("SOME_TOKEN", "made-up");
    const runs = await scratchDir("runs");
    const repo = await withChecker(`: > "${runs}/$$-$SOME_TOKEN"; echo '{"errors": []}'`);
    expect(await places(repo, { "a.py": "x = 1\n" })).toEqual([]);
    expect(readdirSync(runs)).toEqual([expect.stringMatching(/^\d+-$/)]);
  });

  test.each([false, true])("may be a TypeScript that runs on Node.js (sandboxed: %s)", async (sandboxed) => {
    const repo = await createRepository({ ".gitignore": "node_modules\n", "a.ts": "" });
    const report = ["aidev-probe.ts(1,1)", "a.ts(7,1)"].map((at) => `${at}: error TS2304: Cannot find name 'x'.`);
    writeFiles(repo.root, {
      "node_modules/typescript/package.json": '{ "version": "5.9.3" }',
      "node_modules/typescript/lib/tsc.js": `if (require("fs").readFileSync("a.ts").length) console.log(${JSON.stringify(report[1])});
        console.log(${JSON.stringify(report[0])});`,
    });
    expect(await places(repo, { "a.ts": "export {};\n" }, sandboxed)).toEqual(["a.ts:7"]);
  });

  test("is not run when the change itself brings it", async () => {
    const repo = await withChecker("exit 101");
    expect(await places(repo, { ...venv("exit 101"), "a.py": "missing()\n" })).toEqual(["a.py:1"]);
  });
});

describe("the pinned checkers", () => {
  async function emptyCache() {
    const cache = await scratchDir("cache");
    vi.stubEnv("XDG_CACHE_HOME", cache);
    return cache;
  }
  const tool = (script: string) => ({
    name: "tool-1",
    program: "tool",
    manifests: {},
    installers: [["no-such-client"], ["sh", "-c", script]] as const,
    client: "sh",
  });

  test("are not fetched when no file of their languages changed", async () => {
    const cache = await emptyCache();
    expect(await violations(apiRule, { "a.py": "x", "a.ts": "x" }, { "main.go": "package main\n" })).toEqual([]);
    expect(readdirSync(cache)).toEqual([]);
  });

  test("leave nothing behind and name the remedy when the fetch fails", async () => {
    await emptyCache();
    await expect(pinnedToolDir(tool("touch tool; exit 1"))).rejects.toThrow(
      /could not be fetched.*gate\.rules\.api: off/,
    );
    expect(readdirSync(await cacheDir("checkers"))).toEqual([]);
  });

  test("give way to a process that finishes the same fetch first", async () => {
    await emptyCache();
    const dir = await pinnedToolDir(tool('touch tool; mkdir "${PWD%.part-*}"; touch "${PWD%.part-*}/first"'));
    expect(existsSync(path.join(dir, "first"))).toBe(true);
    expect(readdirSync(path.dirname(dir))).toEqual([path.basename(dir)]);
  });

  test("are never cached under a relative path", async () => {
    const toolCache = await scratchDir("tools");
    vi.stubEnv("XDG_CACHE_HOME", "cache");
    vi.stubEnv("RUNNER_TOOL_CACHE", toolCache);
    expect(await cacheDir("a")).toBe(path.join(toolCache, "aidev", "a"));
  });
});

test("only added diagnostics are new, however the old ones are ordered", async () => {
  const repo = await createRepository({ "a.py": "" });
  const change = await Change.between(repo.store, repo.tree, repo.tree);
  const diagnostics = fc.array(
    fc
      .record({ file: fc.constantFrom("a.py", "b.py"), line: fc.nat(3), name: fc.constantFrom("x", "y") })
      .map((site): Diagnostic => ({ ...site, kind: "name", column: 1, owners: [], message: site.name })),
  );
  fc.assert(
    fc.property(diagnostics, diagnostics, (old, added) => {
      expect(newDiagnostics(change, [...added, ...old.toReversed()], old)).toHaveLength(added.length);
    }),
    { seed: 1 },
  );
});
