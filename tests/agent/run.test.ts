import { expect, onTestFinished, test, vi } from "vitest";
import { TOOL_NAMES } from "../../src/agent/tools/tool.js";
import { openSandbox } from "../../src/system/sandbox/open.js";
import type { Reply } from "../support/model-server.js";
import { silentLog } from "../support/repository.js";
import { call, converse, SUBMITTED, submit, worktreeWith } from "./support.js";

const run = (command: string) => call("run", { command });

async function inSandbox(replies: Reply[], timeoutMs = 60_000) {
  const { checkout, worktree } = await worktreeWith({ "a.js": "one\n" });
  const settings = { ports: [], env: ["DATABASE_URL"] };
  const sandbox = await openSandbox({ checkout, settings, env: process.env, log: silentLog });
  return converse(replies, { role: { tools: TOOL_NAMES }, worktree, sandbox, timeoutMs });
}

test("a command changes the worktree, and gets none of the checks' services", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("DATABASE_URL", "made-up");
  const { conversation, told } = await inSandbox([
    [run('mv a.js b.js && echo "[$DATABASE_URL]"'), call("search", {})],
    [submit],
  ]);
  expect(await conversation.ask("Go.")).toEqual(SUBMITTED);
  expect(told(1)).toBe("exit 0\n[]\nb.js");
});

test("a failing command stops the submit after it, and a flood keeps its failure", async () => {
  const flood = "seq 100000; echo 'AssertionError: 1 is not 2'; seq 100000; echo '1 failed'; exit 1";
  const { conversation, told } = await inSandbox([[run(flood), submit], [submit]]);
  await conversation.ask("Go.");
  expect(told(1)).toMatch(/^exit 1\n.*1 is not 2.*1 failed\nNot taken/s);
  expect(told(1).length).toBeLessThan(8200);
});

test("a command that hangs is ended", async () => {
  const { conversation, told } = await inSandbox([[run("sleep 600")], [submit]], 500);
  await conversation.ask("Go.");
  expect(told(1)).toContain("timed out after 0.5 s");
});

test("all the tools together take about 2 KB of a request", async () => {
  const { conversation, requests } = await inSandbox([[submit]]);
  await conversation.ask("Go.");
  expect(JSON.stringify(requests[0]?.tools).length).toBeLessThan(2000);
});
