import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiError, blocksOf, type ModelRequest, prefixesOf, refusalOf } from "./model-rules.js";

export type { ModelRequest };
export type Block = { text: string } | { name: string; input?: unknown };

interface Completion {
  blocks: Block[];
  stop_reason?: string;
  stop_details?: unknown;
  /** Replaces the estimate; counts that it leaves out are zero. */
  usage?: Record<string, number | null>;
  delayMs?: number;
}

interface Failure {
  error: ApiError;
  /** Sends it as an event of a stream that has begun. */
  midStream?: boolean;
  /** By default `retry-after: 0`, so that retries take no time. */
  headers?: Record<string, string>;
}

export type Reply = Block[] | Completion | Failure | { disconnect: "before-reply" | "mid-stream" };

export const OVERLOADED: ApiError = { status: 529, type: "overloaded_error", message: "Overloaded" };

const MIN_CACHED_TOKENS = 512;
const CACHE_LOOKBACK_BLOCKS = 20;
const tokensIn = (bytes = 0) => Math.ceil(bytes / 4);

/** All the text of a message or system prompt, tool results included. */
export function textOf(content: unknown): string {
  return blocksOf(content)
    .map((block) => block.text ?? textOf(block.content))
    .filter(Boolean)
    .join("\n");
}

/**
 * A Messages API on loopback that refuses what the real one refuses, and otherwise answers from `script`.
 * It accepts any key unless `apiKey` is given, and Anthropic's current models as well as `models`.
 */
export async function startModelServer(
  script: (request: ModelRequest) => Reply | Promise<Reply>,
  { apiKey, models = [] }: { apiKey?: string; models?: string[] } = {},
) {
  const requests: ModelRequest[] = [];
  const headers: IncomingHttpHeaders[] = [];
  const cache = new Set<string>();
  const paused = new Set<string>();

  function promptUsage(request: ModelRequest) {
    const prefixes = prefixesOf(request);
    const marks = [...prefixes.entries()].filter(([, p]) => p.marked && tokensIn(p.bytes) >= MIN_CACHED_TOKENS);
    const inReach = (index: number) => marks.some(([at]) => index <= at && at - index <= CACHE_LOOKBACK_BLOCKS);
    const read = tokensIn(prefixes.findLast(({ digest }, index) => cache.has(digest) && inReach(index))?.bytes);
    const cached = tokensIn(marks.at(-1)?.[1].bytes);
    for (const [, { digest }] of marks) cache.add(digest);
    return {
      input_tokens: tokensIn(prefixes.at(-1)?.bytes) - cached,
      cache_creation_input_tokens: cached - read,
      cache_read_input_tokens: read,
    };
  }

  function messageFor(request: ModelRequest, id: number, { blocks, stop_reason, stop_details, usage }: Completion) {
    const signature = prefixesOf(request).at(-1)?.digest ?? "";
    if (stop_reason === "pause_turn") paused.add(signature);
    const content = blocks.map((block, index) =>
      "name" in block
        ? { type: "tool_use", id: `toolu_${id}_${index}`, name: block.name, input: block.input ?? {} }
        : { type: "text", text: block.text },
    );
    return {
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model: request.model,
      content: [{ type: "thinking", thinking: "", signature }, ...content],
      stop_reason: stop_reason ?? (blocks.some((block) => "name" in block) ? "tool_use" : "end_turn"),
      stop_sequence: null,
      stop_details: stop_details ?? null,
      usage: usage
        ? { input_tokens: 0, output_tokens: 0, ...usage }
        : { ...promptUsage(request), output_tokens: tokensIn(Buffer.byteLength(JSON.stringify(content))) },
    };
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse) {
    if (incoming.method !== "POST" || incoming.url?.split("?")[0] !== "/v1/messages") {
      return sendError(response, { error: { status: 404, type: "not_found_error", message: "Not found" } });
    }
    const request = (await json(incoming)) as ModelRequest;
    const id = requests.push(request);
    headers.push(incoming.headers);
    const refusal = refusalOf(request, incoming.headers, { apiKey, models, paused });
    const scripted = refusal ? { error: refusal } : await script(request);
    const reply = Array.isArray(scripted) ? { blocks: scripted } : scripted;

    if ("blocks" in reply) {
      if (reply.delayMs) await sleep(reply.delayMs);
      const message = messageFor(request, id, reply);
      if (!request.stream) return response.writeHead(200, JSON_TYPE).end(JSON.stringify(message));
      return response.writeHead(200, STREAM_TYPE).end(eventsOf(message).join(""));
    }
    if ("error" in reply && !reply.midStream) return sendError(response, reply);
    if ("disconnect" in reply && reply.disconnect === "before-reply") return response.destroy();
    const opening = eventsOf(messageFor(request, id, { blocks: [] })).slice(0, 3);
    response.writeHead(200, STREAM_TYPE).write(opening.join(""));
    return "error" in reply ? response.end(event("error", bodyOf(reply.error))) : response.socket?.end();
  }

  const server = createServer((incoming, response) => {
    // A 400 is not retried, so a script's own failure reaches the test at once.
    answer(incoming, response).catch((error) =>
      sendError(response, { error: { status: 400, type: "invalid_request_error", message: `stand-in: ${error}` } }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Every body received, refused ones too. */
    requests,
    headers,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream" };

function bodyOf({ type, message, code }: ApiError) {
  return { type: "error", error: { type, message, ...(code && { details: { error_code: code } }) } };
}

function sendError(response: ServerResponse, { error, headers = { "retry-after": "0" } }: Failure) {
  response.writeHead(error.status, { ...JSON_TYPE, ...headers }).end(JSON.stringify(bodyOf(error)));
}

function event(type: string, data = {}) {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
}

function eventsOf({ content, stop_reason, stop_sequence, stop_details, usage, ...head }: any): string[] {
  const started = { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return [
    event("message_start", { message: started }),
    event("ping"),
    ...content.flatMap((block: any, index: number) => {
      const { empty, deltas } = piecesOf(block);
      return [
        event("content_block_start", { index, content_block: { ...block, ...empty } }),
        ...deltas.map((delta) => event("content_block_delta", { index, delta })),
        event("content_block_stop", { index }),
      ];
    }),
    event("message_delta", { delta: { stop_reason, stop_sequence, stop_details }, usage }),
    event("message_stop"),
  ];
}

function piecesOf(block: any): { empty: object; deltas: object[] } {
  const chunks = (text: string) => text.match(/.{1,200}/gsu) ?? [];
  if (block.type === "thinking") {
    return { empty: { signature: "" }, deltas: [{ type: "signature_delta", signature: block.signature }] };
  }
  if (block.type === "text") {
    return { empty: { text: "" }, deltas: chunks(block.text).map((text) => ({ type: "text_delta", text })) };
  }
  const parts = chunks(JSON.stringify(block.input));
  return { empty: { input: {} }, deltas: parts.map((partial_json) => ({ type: "input_json_delta", partial_json })) };
}
