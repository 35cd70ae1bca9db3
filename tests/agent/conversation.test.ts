import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import type { Reply } from "../support/model-server.js";
import { call, converse, SUBMITTED, submit } from "./support.js";

const read = call("read", { path: "a.js" });
const edit = (old: string, text: string) => call("edit", { path: "a.js", old, new: text });
const search = (pattern: string) => call("search", { pattern });
const tooLong = { error: { status: 400, type: "invalid_request_error", message: "prompt is too long: 9 > 8" } };

test("a fix to an attached file takes one model call", async () => {
  const test = call("write", { path: "test/a.js", content: "check\n" });
  const { conversation, requests, worktree, told } = await converse([[edit("two", "2"), test, submit]]);
  expect(await conversation.ask("Fix it.", [{ path: "a.js" }, { path: "gone.js" }])).toEqual(SUBMITTED);
  expect(requests).toHaveLength(1);
  expect(told(0)).toBe("Fix it.\nFile a.js:\n1\tone\n2\ttwo\nFile gone.js is not shown: gone.js does not exist.");
  expect(readFileSync(path.join(worktree.dir, "a.js"), "utf8")).toBe("one\n2\n");
  expect(readFileSync(path.join(worktree.dir, "test/a.js"), "utf8")).toBe("check\n");
});

test("feedback rides in the turn that answers the submit, under the same signed history", async () => {
  const { conversation, requests, told } = await converse([[{ text: "" }, read], [submit]]);
  await conversation.ask("Fix it.");
  expect(await conversation.ask("Lint failed.")).toEqual(SUBMITTED);
  expect(told(2)).toBe("Received.\nLint failed.");
  expect(requests[2]?.messages[1]?.content.map((block: any) => block.type)).toEqual(["thinking", "tool_use"]);
});

test.each([
  ["after a failed call", [edit("absent", "x"), submit], "an earlier call of this reply failed"],
  ["after an unknown tool", [call("run", { command: "ls" }), submit], "no tool named run"],
  ["before another call", [submit, read], "must be a reply's last call"],
])("a submit %s is refused", async (_, reply, complaint) => {
  const { conversation, requests, told } = await converse([reply, [submit]]);
  expect(await conversation.ask("Fix it.", [{ path: "a.js" }])).toEqual(SUBMITTED);
  expect(requests).toHaveLength(2);
  expect(told(1)).toContain(complaint);
});

test("a wrong answer goes back with its exact errors, twice at most", async () => {
  const replies = [1, "bad", 3].map((summary) => [call("submit", { summary })]);
  const { conversation, requests, told } = await converse([...replies, [submit]], {
    check: async ({ summary }) => (summary === "bad" ? "Say more." : undefined),
  });
  expect(await conversation.ask("Go.")).toMatchObject({ kind: "stuck", reason: expect.stringContaining("3 tries") });
  expect(requests).toHaveLength(3);
  expect(told(1)).toMatch(/expected string, received number\s+→ at summary/);
  expect(told(2)).toBe("Say more.");
  expect(await conversation.ask("Again.")).toEqual(SUBMITTED);
});

test("an answer that is a union travels as `result`", async () => {
  const output = z.union([z.object({ real: z.literal(true) }), z.object({ why: z.string().nullable() })]);
  const { conversation } = await converse([[call("submit", { result: { why: null } })]], { output });
  expect(await conversation.ask("Go.")).toEqual({ kind: "submitted", value: { why: null } });
});

test("a role can end with what is missing", async () => {
  const { conversation } = await converse([[call("insufficient_data", { missing: "the input" })]]);
  expect(await conversation.ask("Go.")).toEqual({ kind: "insufficient-data", missing: "the input" });
});

test.each<[string, Reply[], number, string]>([
  ["prose", [[{ text: "I will fix it." }]], 3, "without a tool call"],
  ["empty replies", [[]], 3, "without a tool call"],
  ["one call", [[read]], 4, "repeated read a.js"],
  ["a cycle", Array.from({ length: 20 }, (_, i) => [i % 2 ? edit("2", "two") : edit("two", "2")]), 6, "repeated edit"],
  ["cut-off replies", [{ blocks: [read], stop_reason: "max_tokens" }], 3, "max_tokens"],
  ["pauses", [{ blocks: [{ text: "Wait." }], stop_reason: "pause_turn" }], 3, "without a tool call"],
  ["a prompt that never fits", [tooLong], 3, "context"],
  ["endless new calls", Array.from({ length: 70 }, (_, i) => [call("read", { path: `${i}` })]), 60, "60 turns"],
])("%s ends as stuck", async (_, replies, count, reason) => {
  const { conversation, requests } = await converse(replies);
  const answer = await conversation.ask("Go.", [{ path: "a.js" }]);
  expect(answer).toEqual({ kind: "stuck", reason: expect.stringContaining(reason) });
  expect(requests).toHaveLength(count);
});

test("the same checks after each new edit are progress", async () => {
  const checks = [[read], [search("one")], [search("two")]];
  const { conversation } = await converse([...checks, [edit("one", "1")], ...checks, [submit]]);
  expect(await conversation.ask("Go.")).toEqual(SUBMITTED);
});

test.each(["max_tokens", "schema_enforcement_failed", "model_context_window_exceeded", "refusal"])(
  "no call of a reply that stopped with %s is run",
  async (stop_reason) => {
    const blocks = [call("write", { path: "half.js", content: "ha" })];
    const { conversation, worktree } = await converse([
      { blocks, stop_reason, stop_details: { type: "refusal", category: "cyber" } },
      [submit],
    ]);
    const refused = { kind: "refused", reason: "claude-sonnet-5-6 refused (cyber)." };
    expect(await conversation.ask("Go.")).toEqual(stop_reason === "refusal" ? refused : SUBMITTED);
    expect(await worktree.snapshot()).toBe(worktree.tree);
  },
);

test.each([
  ["pause_turn", "assistant"],
  ["stop_sequence", "user"],
  ["end_turn", "user"],
])("after prose that stopped with %s, the next request ends with the %s", async (stop_reason, role) => {
  const { conversation, requests } = await converse([{ blocks: [{ text: "Hm." }], stop_reason }, [submit]]);
  expect(await conversation.ask("Go.")).toEqual(SUBMITTED);
  expect(requests[1]?.messages.at(-1)?.role).toBe(role);
});

test.each<[string, Reply]>([
  ["the provider's refusal", tooLong],
  ["the reported size", { blocks: [read], usage: { input_tokens: 160_000 } }],
])("a full context, known by %s, is handed over", async (_, full) => {
  const first = [{ text: "The cause is in two." }, edit("two", "2")];
  const { conversation, requests, told } = await converse([first, full, [edit("one", "1")], [submit]]);
  expect(await conversation.ask("Fix the count.", [{ path: "a.js" }])).toEqual(SUBMITTED);
  expect(requests[2]?.messages).toHaveLength(1);
  expect(told(2)).toMatch(/^Fix the count\..*You edited: a\.js.*The cause is in two\./s);
  expect(told(3)).toBe("Read a.js before you edit it.");
});

test("text cut inside a surrogate pair is still a valid request", async () => {
  const { conversation } = await converse([[submit]], { files: { "a.js": `${"x".repeat(1999)}😀` } });
  expect(await conversation.ask("Go \ud83d", [{ path: "a.js" }])).toEqual(SUBMITTED);
});
