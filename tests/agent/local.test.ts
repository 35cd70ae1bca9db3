import { describe, expect, test } from "vitest";
import { createModelClient } from "../../src/agent/client.js";
import { endpointOf } from "../../src/agent/endpoints.js";
import { API_KEY, call, converse, SUBMITTED, submit } from "./support.js";

const LOCAL = "http://127.0.0.1:8080";

describe("a role's own server", () => {
  test("gets no key unless it has its own", async () => {
    const { server } = await converse([[submit]]);
    const role = { baseUrl: `${server.url}/v1` };
    await expect((await converse([], { role })).conversation.ask("Go.")).rejects.toThrow(
      /wants an API key.*AIDEV_ENGINEER_API_KEY/,
    );
    expect(server.headers).toEqual([expect.not.objectContaining({ authorization: expect.anything() })]);
    expect(JSON.stringify(server.headers)).not.toContain(API_KEY);
  });

  test("lets a run start without the run's key, which only the other roles need", () => {
    expect(createModelClient({ prices: {}, roles: { engineer: { "base-url": LOCAL } } }).isLocal).toBe(true);
    expect(() => endpointOf({}, { name: "planner" })).toThrow("ANTHROPIC_API_KEY");
  });
});

test.each([
  [{ baseUrl: LOCAL }, true],
  [{ baseUrl: "http://[::1]:11434" }, true],
  [{ baseUrl: "http://LOCALHOST:11434", apiKey: "ollama", model: "qwen" }, true],
  [{ baseUrl: LOCAL, apiKey: "key" }, false],
  [{ baseUrl: "https://127.0.0.1.example.com", apiKey: "key", model: "qwen" }, false],
  [{ apiKey: "key", roles: { qa: { "base-url": "https://example.com" } } }, false],
])("with %j, a model is local: %s", (options, isLocal) => {
  expect(createModelClient({ ...options, prices: {} }).isLocal).toBe(isLocal);
});

test("a silent server is given up on, with the setting named", async () => {
  const { conversation } = await converse([{ blocks: [submit], delayMs: 2000 }], { role: { idleMs: 20 } });
  await expect(conversation.ask("Go.")).rejects.toThrow(/sent nothing.*idle-timeout-seconds/);
});

describe("a small context window", () => {
  const role = { contextWindow: 4096, idleMs: 600_000 };
  const paths = ["a.js", "b.js", "c.js", "d.js", "e.js", "f.js"];
  const files = Object.fromEntries(paths.map((path) => [path, "const answer = compute(42);\n".repeat(2000)]));

  test("holds every request and its reply, however much is attached and read", async () => {
    const replies = [...paths.map((path) => [call("read", { path })]), [submit]];
    const { conversation, requests, told } = await converse(replies, { role, files });
    const attachments = paths.map((path) => ({ path }));
    expect(await conversation.ask("Go.", attachments)).toEqual(SUBMITTED);
    expect(told(0)).toMatch(/File a\.js.*of 2000\.\].*Not shown.*f\.js/s);
    for (const request of requests) {
      expect(JSON.stringify(request).length / 4 + request.max_tokens).toBeLessThan(role.contextWindow);
    }
  });

  test("is sent no task that it cannot hold", async () => {
    const { conversation, requests } = await converse([[submit]], { role });
    expect(await conversation.ask("Go on. ".repeat(2000))).toMatchObject({
      reason: expect.stringContaining("4096 tokens, too small"),
    });
    expect(requests).toEqual([]);
  });
});
