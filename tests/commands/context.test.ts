import path from "node:path";
import { expect, test } from "vitest";
import { assetPath } from "../../src/system/assets.js";
import { scratchDir } from "../../src/system/scratch.js";
import { ADDITION, NEEDED_FOR_ADDITION, REPORTING } from "../code/context/support.js";
import { start } from "../support/cli.js";
import { textOf } from "../support/model-server.js";
import { commitFiles, createRepository, git, writeFiles } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import { call } from "../support/script.js";

function context(cwd: string, ticket: string, ...args: string[]) {
  const env = { XDG_CACHE_HOME: process.env.XDG_CACHE_HOME };
  return start(process.execPath, [assetPath("dist", "cli.js"), "context", ...args], cwd, env, ticket).ended;
}

async function pathsFor(cwd: string, ticket: string, ...args: string[]) {
  return JSON.parse((await context(cwd, ticket, "--json", ...args)).stdout).files.map(({ path }) => path);
}

test("it ranks the working tree, untracked files included, from any folder, and changes nothing", async () => {
  const { root } = await createRepository({ ".gitignore": "secret.py\n", "lib/a.py": "def other():\n    pass\n" });
  writeFiles(root, { "new.py": "def refund():\n    pass\n", "secret.py": "def refund(refund):\n    pass\n" });
  expect(await pathsFor(path.join(root, "lib"), "refund fails", "--limit", "2")).toEqual(["new.py", "lib/a.py"]);
  expect((await context(root, "refund fails")).stdout).toMatch(/Likeliest files.*new\.py.*1\tdef refund\(\):/s);
  expect(git(root, "status", "--porcelain")).toBe("?? new.py");
});

test("--rev reads a bare clone, also a shallow one or one that lacks blobs", async () => {
  const { root } = await createRepository({ "old.py": "def refund():\n    pass\n" });
  commitFiles(root, { "old.py": null, "new.py": "def refund(order):\n    pass\n", "large.py": "x = 1\n".repeat(999) });
  git(root, "config", "uploadpack.allowFilter", "true");
  const cloneWith = async (...flags: string[]) => {
    const folder = await scratchDir("clone");
    git(folder, "clone", "--bare", ...flags, `file://${root}`, ".");
    return folder;
  };
  expect(await pathsFor(await cloneWith(), "refund", "--rev", "main~1")).toEqual(["old.py"]);
  expect(await pathsFor(await cloneWith("--depth=1"), "refund")).toEqual(["new.py", "large.py"]);
  expect(await pathsFor(await cloneWith("--filter=blob:limit=1k"), "refund", "--rev", "main")).toEqual(["new.py"]);
});

test("a repository without a commit or a file has nothing to show", async () => {
  const root = await scratchDir("empty");
  git(root, "init", "-q");
  expect(await pathsFor(root, "refund")).toEqual([]);
});

test("bad input gives one line with the remedy", async () => {
  const { root } = await createRepository({ "a.py": "" });
  for (const [cwd, ticket, args, says] of [
    [root, " \n", [], "on stdin"],
    [root, "a\0b\0", [], "save it as UTF-8"],
    [root, "word ".repeat(2_200_000), [], "shorten it"],
    [root, "refund", ["--rev", "nope"], "names no commit"],
    [root, "refund", ["--rev", "HEAD:a.py"], "names no commit"],
    [root, "refund", ["--rev=--all"], "names no commit"],
    [root, "refund", ["--limit", "0"], "limit"],
    [await scratchDir("plain"), "refund", [], "not in a git repository"],
  ] as [string, string, string[], string][]) {
    const { exitCode, stderr } = await context(cwd, ticket, ...args);
    expect([exitCode, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(says)]]);
  }
});

test("the engineer's first request holds what an addition needs", async () => {
  const giveUp = call("insufficient_data", { missing: "Which columns?" });
  const setting = { files: REPORTING, config: { checks: { test: "node --test" } } };
  const { aidev, model } = await scenario({ engineer: [[giveUp]] }, setting);
  await aidev("resolve", { task: ADDITION });
  const first = textOf(model.requests[0].messages[0].content);
  for (const needed of NEEDED_FOR_ADDITION) expect(first).toContain(needed);
});
