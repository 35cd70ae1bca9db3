import { expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../support/model-server.js";

const user = (content: unknown) => ({ role: "user", content });
const tool = (input_schema: object) => ({ tools: [{ name: "t", input_schema: { type: "object", ...input_schema } }] });
const marked = { type: "text", text: "x", cache_control: { type: "ephemeral" } };
const toolUse = { role: "assistant", content: [{ type: "tool_use", id: "1", name: "t", input: {} }] };
const result = { type: "tool_result", tool_use_id: "1", content: "x" };

async function poster() {
  const server = await startModelServer(() => [{ text: "Hello." }]);
  onTestFinished(server.close);
  return async (body: object, headers = {}): Promise<any> => {
    const response = await fetch(`${server.url}/v1/messages`, {
      method: "POST",
      headers: { authorization: "Bearer k", "anthropic-version": "2026-10-21", ...headers },
      body: JSON.stringify({ model: "claude-sonnet-5-6", max_tokens: 9, messages: [user("Hi.")], ...body }),
    });
    return response.json();
  };
}

test.each([
  ["API key", {}, { authorization: "" }],
  ["anthropic-version", {}, { "anthropic-version": "" }],
  ["temperature", { temperature: 1 }, {}],
  ["tool_choice", { tool_choice: { type: "any" } }, {}],
  ["model: claude-opus-4-1", { model: "claude-opus-4-1" }, {}],
  ["effort", { model: "claude-haiku-4-5", output_config: { effort: "low" } }, {}],
  ["prefill", { messages: [user("Hi."), { role: "assistant", content: "{" }] }, {}],
  ["tool_result", { messages: [user("Hi."), toolUse, user("No.")] }, {}],
  ["tool_result", { messages: [user("Hi."), toolUse, user([marked, result])] }, {}],
  ["tool_result", { messages: [user([result])] }, {}],
  ["cache_control", { messages: [user(Array(5).fill(marked))] }, {}],
  ["non-empty", { messages: [user(" ")] }, {}],
  ["surrogate", { messages: [user("\ud83d")] }, {}],
  ["nullable", tool({ properties: { a: { type: "string", nullable: true } } }), {}],
  ["top level", tool({ anyOf: [] }), {}],
])("the stand-in refuses over %s", async (complaint, body, headers) => {
  expect((await (await poster())(body, headers)).error.message).toContain(complaint);
});

test("the stand-in binds a thinking block to what came before it", async () => {
  const post = await poster();
  const { content } = await post({});
  const after = (first: string) => ({ messages: [user(first), { role: "assistant", content }, user("More.")] });
  expect((await post(after("Hi."))).type).toBe("message");
  expect((await post(after("Changed."))).error.message).toContain("bound to a different conversation");
  expect((await post({ ...after("Hi."), system: "New." })).error.message).toContain("bound to a different");
});
