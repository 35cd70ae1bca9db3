import { createHash } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

/** The parsed body of a Messages request. */
export interface ModelRequest {
  model: string;
  max_tokens: number;
  system?: any;
  tools?: { name: string; description?: string; input_schema: any }[];
  messages: { role: string; content: any }[];
  [key: string]: any;
}

export interface ApiError {
  status: number;
  type: string;
  message: string;
  /** `error.details.error_code` */
  code?: string;
}

const words = (text: string) => new Set(text.trim().split(/\s+/));

const MODELS = words(`opus-5-6 sonnet-5-6 fable-5-2 haiku-5-5 sonnet-5-5 fable-5-1 opus-5-5 sonnet-5 fable-5 opus-5
  opus-4-8 opus-4-7 opus-4-6 sonnet-4-6 haiku-4-5 haiku-4-5-20251001 opus-4-5 opus-4-5-20251101`);
const FIELDS = words(`model max_tokens messages system tools tool_choice stream thinking output_config metadata
  stop_sequences cache_control service_tier`);
const BLOCK_FIELDS: Record<string, Set<string>> = {
  text: words("type text citations cache_control"),
  thinking: words("type thinking signature"),
  tool_use: words("type id name input caller cache_control"),
  tool_result: words("type tool_use_id content is_error cache_control"),
};
const KEYWORDS = words(`$schema $ref $defs type enum const title description default examples format properties required
  additionalProperties propertyNames items prefixItems minItems maxItems uniqueItems minLength maxLength pattern minimum
  maximum exclusiveMinimum exclusiveMaximum multipleOf anyOf oneOf allOf not`);

export function blocksOf(content: any): any[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

/** The prompt in the API's order, each block with its size so far and a digest of all up to it, markers aside. */
export function prefixesOf({ model, tools = [], system, messages }: ModelRequest) {
  const hash = createHash("sha256").update(model);
  let bytes = 0;
  const blocks = [...tools, ...blocksOf(system), ...messages.flatMap((message) => blocksOf(message.content))];
  return blocks.map((block) => {
    const { cache_control, ...rest } = block;
    const json = JSON.stringify(rest);
    bytes += Buffer.byteLength(json);
    return { block, marked: Boolean(cache_control), bytes, digest: hash.update(json).copy().digest("base64") };
  });
}

/** Why the API would refuse the request. `paused` holds the digests of prompts that were answered with `pause_turn`. */
export function refusalOf(
  request: ModelRequest,
  headers: IncomingHttpHeaders,
  server: { apiKey?: string; models: readonly string[]; paused: ReadonlySet<string> },
): ApiError | undefined {
  const key = /^Bearer (\S+)$/.exec(headers.authorization ?? "")?.[1];
  if (!key || key !== (server.apiKey ?? key)) {
    return { status: 401, type: "authentication_error", message: "invalid API key" };
  }
  const model = String(request.model);
  if (!(model.startsWith("claude-") && MODELS.has(model.slice(7))) && !server.models.includes(model)) {
    return { status: 404, type: "not_found_error", message: `model: ${model}` };
  }
  const [message] =
    headers["anthropic-version"] === "2026-10-21" ? faults(request, server.paused) : ["anthropic-version: not valid"];
  return message ? { status: 400, type: "invalid_request_error", message } : undefined;
}

function* faults(request: ModelRequest, paused: ReadonlySet<string>): Generator<string> {
  for (const key of Object.keys(request)) if (!FIELDS.has(key)) yield `${key}: Extra inputs are not permitted`;
  if (!(request.max_tokens >= 1 && request.max_tokens <= 128_000)) yield "max_tokens: out of range";
  if (["any", "tool"].includes(request.tool_choice?.type)) yield "tool_choice: forced tool use is not supported";
  if (request.thinking && request.thinking.type !== "adaptive") yield "thinking.type: only adaptive is supported";
  const effort = request.output_config?.effort;
  if (effort && !effortsOf(request.model).has(effort)) yield `output_config.effort: ${effort} is not supported`;
  if (request.messages?.[0]?.role !== "user") yield "messages: the first message must be the user's";
  if (/(?<!\\)(\\\\)*\\ud[89a-f]/.test(JSON.stringify(request)))
    yield "The request body is not valid JSON: lone surrogate";

  const names = (request.tools ?? []).map((tool) => tool.name);
  if (new Set(names).size < names.length) yield "tools: Tool names must be unique";
  for (const { name, input_schema: schema } of request.tools ?? []) {
    if (!/^[\w-]{1,128}$/.test(name)) yield `tools: ${name} is not a valid name`;
    if (schema?.type !== "object" || schema.anyOf || schema.oneOf || schema.allOf) {
      yield `tools.${name}.input_schema: must be a plain object at the top level`;
    }
    for (const keyword of unknownKeywords(schema)) yield `tools.${name}.input_schema: unknown keyword ${keyword}`;
  }

  const prefixes = prefixesOf(request);
  if (prefixes.filter(({ marked }) => marked).length + (request.cache_control ? 1 : 0) > 4) {
    yield "A maximum of 4 blocks with cache_control may be provided";
  }
  for (const [index, { block }] of prefixes.entries()) {
    if (index < names.length) continue;
    const extra = Object.keys(block).find((key) => !BLOCK_FIELDS[block.type]?.has(key));
    if (extra) yield `${block.type}.${extra}: Extra inputs are not permitted`;
    if (block.type === "text" && !block.text.trim()) yield "text content blocks must be non-empty";
    if (block.is_error && !block.content?.length) yield "tool_result: content cannot be empty if is_error is true";
    if (block.type === "thinking" && (block.thinking !== "" || block.signature !== prefixes[index - 1]?.digest)) {
      yield "thinking: the block was changed, or is bound to a different conversation";
    }
  }
  yield* pairingFaults(request);
  const last = request.messages.at(-1);
  if (last?.role === "assistant" && !paused.has(prefixes.at(-1 - blocksOf(last.content).length)?.digest ?? "")) {
    yield "This model does not support assistant message prefill";
  }
}

function* pairingFaults({ messages }: ModelRequest): Generator<string> {
  let open: string[] = [];
  for (const [index, { content }] of messages.entries()) {
    const blocks = blocksOf(content);
    if (blocks.length === 0) yield `messages.${index}: content must be non-empty`;
    const answered = (some: any[]) => some.flatMap((block) => block.tool_use_id ?? []).sort();
    const expected = open.toSorted().join();
    if (answered(blocks).join() !== expected || answered(blocks.slice(0, open.length)).join() !== expected) {
      yield `messages.${index}: each tool_use needs one tool_result, first in the next message`;
    }
    open = blocks.filter((block) => block.type === "tool_use").map((block) => block.id);
  }
  if (open.length > 0) yield "messages: tool_use ids were found without tool_result blocks";
}

function effortsOf(model: string) {
  if (!model.startsWith("claude-") || model.includes("haiku-4-5")) return new Set();
  if (model.includes("-4-5")) return words("low medium high");
  return words(model.includes("-4-6") ? "low medium high max" : "low medium high xhigh max");
}

function unknownKeywords(schema: any): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const { properties = {}, $defs = {}, items, prefixItems, additionalProperties, anyOf, oneOf, allOf, not } = schema;
  const children = [Object.values(properties), Object.values($defs), items, prefixItems, additionalProperties];
  return [
    ...Object.keys(schema).filter((keyword) => !KEYWORDS.has(keyword)),
    ...[...children, anyOf, oneOf, allOf, not].flat().flatMap(unknownKeywords),
  ];
}
