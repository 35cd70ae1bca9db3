import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createModelClient } from "../../src/agent/client.js";
import { costOf, worstCaseOf } from "../../src/agent/meter.js";
import { priceOf } from "../../src/agent/models.js";
import { ProviderError, SetupError } from "../../src/domain/errors.js";
import { CapReached, NO_SPEND } from "../../src/domain/spend.js";
import { OVERLOADED, type Reply } from "../support/model-server.js";
import { API_KEY, call, converse, SUBMITTED, submit } from "./support.js";

const usage = {
  input_tokens: 100,
  cache_creation_input_tokens: 1000,
  cache_read_input_tokens: 5000,
  output_tokens: 50,
};
const failure = (status: number, type: string, message: string, code?: string) => ({
  error: { status, type, message, code },
});

test.each([
  ["claude-sonnet-5-6", {}, { tokens: 6150, usd: 0.0037, unpricedTokens: 0 }],
  ["claude-haiku-4-5-20251001", {}, { tokens: 6150, usd: 0.0021, unpricedTokens: 0 }],
  ["local-model", {}, { tokens: 6150, usd: 0, unpricedTokens: 6150 }],
  ["local-model", { "local-model": { input: 1, output: 2 } }, { tokens: 6150, usd: 0.00645, unpricedTokens: 0 }],
])("%s with prices %j is settled at its real usage", async (model, prices, actual) => {
  const { conversation, holds } = await converse([{ blocks: [submit], usage }], { role: { model }, prices });
  await conversation.ask("Go.");
  expect(holds.map((hold) => hold.actual)).toEqual([actual]);
});

test("no usage within a worst case's size costs more than it", () => {
  const tokens = fc.nat(60_000);
  const model = fc.constantFrom("claude-haiku-5-5", "claude-opus-5-6", "odd");
  const prices = { odd: { input: 1, output: 1, "cache-read": 9 } };
  const property = fc.property(model, tokens, tokens, tokens, tokens, (id, plain, written, read, output_tokens) => {
    const price = priceOf(id, prices);
    const used = { input_tokens: plain, cache_creation_input_tokens: written, cache_read_input_tokens: read };
    const worst = worstCaseOf(plain + written + read, output_tokens, price);
    expect(costOf({ ...used, output_tokens }, price).usd).toBeLessThanOrEqual(worst.usd + 1e-12);
  });
  fc.assert(property, { seed: 1 });
});

test("a long prompt to Haiku 5.5 costs five times as much", () => {
  const cost = (input_tokens: number) =>
    costOf({ input_tokens, output_tokens: 0 }, priceOf("claude-haiku-5-5", {})).usd;
  expect([cost(100_000), cost(200_000)]).toEqual([0.01, 0.1]);
});

test("the worst case allows a token for each new byte, and for thinking that comes back", async () => {
  const first = { blocks: [call("read", { path: "a.js" })], usage: { input_tokens: 900, output_tokens: 15_000 } };
  const { conversation, holds, requests } = await converse([first, [submit]], { files: { "a.js": "é\n".repeat(999) } });
  await conversation.ask("Go.");
  const bytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
  expect(holds[0]?.worstCase.tokens).toBeGreaterThan(bytes(requests[0]) + 16_000);
  expect(holds[1]?.worstCase.tokens).toBeGreaterThan(15_900 + bytes(requests[1]?.messages.slice(1)) + 16_000);
  expect(holds[0]?.worstCase.usd).toBeLessThan(0.2);
});

test("the cache is read even after a turn of many blocks", async () => {
  const many = Array.from({ length: 15 }, () => call("read", { path: "a.js" }));
  const { conversation, holds } = await converse([many, [submit]]);
  await conversation.ask("A long ticket. ".repeat(5000));
  expect(holds[1]?.actual?.usd).toBeLessThan((holds[0]?.actual?.usd ?? 0) / 4);
});

test("a reply without counts is settled at its worst case", async () => {
  const { conversation, holds } = await converse([{ blocks: [submit], usage: { output_tokens: null } }]);
  await conversation.ask("Go.");
  expect(holds[0]?.actual).toEqual(holds[0]?.worstCase);
});

test("nothing is sent without the budget's leave, not even a retry", async () => {
  let left = 1;
  const authorise = async () => (left-- > 0 ? { settle() {} } : Promise.reject(new CapReached("run")));
  const { conversation, requests } = await converse([{ error: OVERLOADED }], { budget: { authorise } });
  await expect(conversation.ask("Go.")).rejects.toThrow(CapReached);
  expect(requests).toHaveLength(1);
});

test.each<[string, Reply, boolean]>([
  ["an overload", { error: OVERLOADED }, false],
  ["an error inside the stream", { error: OVERLOADED, midStream: true }, true],
  ["a stream that breaks off", { disconnect: "mid-stream" }, true],
  ["a request that is never answered", { disconnect: "before-reply" }, true],
])("%s is retried as a request of its own", async (_, reply, billed) => {
  const { conversation, holds, requests } = await converse([reply, [submit]]);
  expect(await conversation.ask("Go.")).toEqual(SUBMITTED);
  expect([holds.length, requests.length]).toEqual([2, 2]);
  if (billed) expect(holds[0]?.actual?.tokens).toBeGreaterThan(16_000);
  else expect(holds[0]?.actual).toEqual(NO_SPEND);
});

test.each<[string, Reply, object, number, RegExp]>([
  ["a retired model", [], { role: { model: "claude-sonnet-4-5" } }, 1, /retired.*`model` in \.aidev\/config\.yml/],
  ["a bad key", [], { apiKey: "another-key" }, 1, /ANTHROPIC_API_KEY/],
  ["a wrong address", [], { baseUrl: (url: string) => `${url}/api` }, 0, /ANTHROPIC_BASE_URL/],
  ["a tier's limit", failure(429, "rate_limit_error", "No", "enforced_spend_limit_reached"), {}, 1, /spend limit/],
  ["an own limit", failure(400, "invalid_request_error", "You reached your API usage limits"), {}, 1, /spend limit/],
  ["no credit", failure(402, "billing_error", "Pay"), {}, 1, /credit/],
  ["a lasting overload", { error: OVERLOADED }, {}, 5, /overloaded.*later/],
  [
    "a long wait",
    { ...failure(429, "rate_limit_error", "Slow"), headers: { "retry-after": "3600" } },
    {},
    1,
    /workers/,
  ],
  ["an echo of the key", failure(403, "permission_error", `No\n${API_KEY}\n`), {}, 1, /No \*\*\*/],
])("%s is one line with the remedy, and costs nothing", async (_, reply, setting, count, remedy) => {
  const { conversation, holds, requests } = await converse([reply], setting);
  const error = await conversation.ask("Go.").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProviderError);
  expect(error.message).toMatch(remedy);
  expect(error.message).not.toMatch(new RegExp(`\n|${API_KEY}`));
  expect(requests).toHaveLength(count);
  expect(new Set(holds.map((hold) => hold.actual))).toEqual(new Set([NO_SPEND]));
});

test("a provider that cannot be reached costs nothing", async () => {
  const { conversation, holds, server } = await converse([]);
  await server.close();
  await expect(conversation.ask("Go.")).rejects.toThrow(/connection.*ANTHROPIC_BASE_URL/);
  expect(holds.map((hold) => hold.actual)).toEqual([NO_SPEND, NO_SPEND, NO_SPEND]);
});

test.each([
  ["claude-sonnet-5-6", "xhigh"],
  ["claude-sonnet-4-6", "high"],
  ["claude-haiku-4-5", undefined],
  ["local-model", undefined],
])("%s is asked for the effort %s", async (model, effort) => {
  const { conversation, requests } = await converse([[submit]], { role: { model, effort: "xhigh" } });
  await conversation.ask("Go.");
  expect(requests[0]?.output_config?.effort).toBe(effort);
});

test("only the given key is sent, to the given address", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "stray");
  vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "Authorization: Bearer stray\nx-api-key: stray");
  const setting = { apiKey: ` ${API_KEY}\r\n`, baseUrl: (url: string) => `${url}/v1/` };
  const { conversation, server } = await converse([[submit]], setting);
  expect(await conversation.ask("Go.")).toEqual(SUBMITTED);
  expect(JSON.stringify(server.headers)).not.toContain("stray");
});

test.each([{}, { apiKey: " " }, { apiKey: "a\nb" }, { apiKey: "k", baseUrl: "not an address" }])(
  "%j is refused at once",
  (options) => expect(() => createModelClient({ ...options, prices: {} })).toThrow(SetupError),
);
