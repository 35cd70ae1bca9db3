import { METHODS } from "../contract.js";
import { bodyOf, isErrorStatus, isPayload, place } from "./messages.js";
import type { Tracer } from "./tracer.js";
import {
  alternatives,
  type Base,
  type Exchange,
  type Invocation,
  option,
  struct,
  type Text,
  UNKNOWN,
  type Value,
} from "./values.js";
import { BODY_SETTERS, FETCHERS, OPTIONS, STUBS, URL_SETTERS, VERB } from "./vocabulary.js";

const OPTION_NAMES: ReadonlySet<string> = new Set(
  [OPTIONS.body, OPTIONS.query, OPTIONS.other, ["method", "url"]].flat(),
);

export function isUrl(value: Value | undefined): value is Text {
  return value?.kind === "text" && /^(https?:\/\/|(\{\w*\}|%[sv])*\/|api\/)\S*$/.test(value.text);
}

export function verbOf(name: string): string | undefined {
  return VERB.exec(name)?.[1]?.toUpperCase();
}

/** `"POST"`, `http.MethodPost` or `HttpMethod.POST`. */
export function methodsIn(value: Value | undefined): string[] {
  return alternatives(value).flatMap((item) => {
    const name = item.kind === "text" ? item.text.toUpperCase() : item.kind === "symbol" ? item.name : "";
    const method = /^Method[A-Z]/.test(name) ? name.slice("Method".length).toUpperCase() : name;
    return METHODS.filter((known) => known === method);
  });
}

function isOptions(value: Value): boolean {
  if (value.kind !== "object" || value.type || value.entries.size === 0) return false;
  // `content` is too common a field to mark options by itself.
  return [...value.entries.keys()].every((key) => OPTION_NAMES.has(key) && key !== "content");
}

/** A call that makes a request, or takes one step in building it. */
export function request(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, named } = call;
  if (receiver?.kind === "data" || (receiver?.kind === "exchange" && receiver.exchange.role === "route")) return;
  if (args.length + named.entries.size === 0 && !VERB.test(name)) return undefined;
  // Most calls hold nothing that could be a URL.
  const mayHoldUrl = named.entries.size > 0 || args.some((arg) => arg.kind === "object" || isUrl(arg));
  if (!mayHoldUrl && receiver?.kind !== "base") return builderStep(call, tracer);
  const draft = receiver?.kind === "exchange" && !receiver.exchange.url ? receiver.exchange : undefined;
  const verb = verbOf(name);
  const fetches = FETCHERS.test(name);
  const base = receiver?.kind === "base" ? receiver : undefined;
  const given = args.flatMap(methodsIn);
  const takesOptions = fetches && given.length === 0;
  const options = [named, ...args.filter((arg) => (takesOptions && arg.kind === "object") || isOptions(arg))];
  const setting = (names: readonly string[]): Value | undefined =>
    options.map((group) => option(group, names)).find(Boolean);
  const [first] = args;
  const url =
    [...args, setting(OPTIONS.url)].find(isUrl) ?? (base && verb && first?.kind === "text" ? first : undefined);
  if (!url) return builderStep(call, tracer);
  const chosen = setting(OPTIONS.method);
  const stated = [...given, ...methodsIn(chosen)];
  if (!verb && !fetches && !URL_SETTERS.has(name) && stated.length === 0) return undefined;

  const exchange = draft ?? tracer.open("client", call.receiverName);
  exchange.url = url;
  exchange.base ??= base;
  if (verb || stated.length > 0) exchange.methods = verb ? [verb] : stated;
  else if (fetches && !chosen && args.every((arg) => arg.kind !== "symbol")) exchange.methods = ["GET"];

  const isStub = STUBS.test(call.receiverName) || base?.role === "stub";
  const positional = args.slice(args.indexOf(url) + 1).find((arg) => isPayload(arg) && !options.includes(arg));
  const keyed = setting(OPTIONS.body);
  const isRead = exchange.methods[0] === "GET";
  if (isStub && isErrorStatus(setting(OPTIONS.status))) exchange.fails = true;
  place(
    bodyOf(exchange, isStub ? "response" : isRead ? "query" : "request"),
    keyed ?? (isRead ? undefined : positional),
  );
  place(bodyOf(exchange, "query"), setting(OPTIONS.query));
  place(bodyOf(exchange, "query"), queryIn(url));
  place(bodyOf(exchange, "response"), call.type);
  return { kind: "exchange", exchange };
}

/** The parameters that are written out in a URL. */
function queryIn({ text, at }: Text): Value | undefined {
  const query = /\?([^#]+)/.exec(text)?.[1];
  if (!query) return undefined;
  const pairs = [...new URLSearchParams(query)].filter(([key]) => /^[\w-]+$/.test(key));
  // Several values may share one parameter.
  return struct(
    pairs.map(([key, text]) => [key, { at, value: text.includes(",") ? UNKNOWN : { kind: "text", text, at } }]),
  );
}

/** `client.post()` and `given().body(json)` come before their URL; `.POST(json)` may come after it. */
function builderStep(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args } = call;
  if (!receiver) return clientWithBase(call);
  const current = receiver.kind === "exchange" ? receiver.exchange : undefined;
  const [verb] = name === "method" ? methodsIn(args[0]) : [verbOf(name)];
  const payload = args.find(isPayload);
  const starts = verb ? args.length === 0 : BODY_SETTERS.has(name) && payload && /^(body|SetBody)$/.test(name);
  const continues = current && verb && current.methods.length === 0;
  if (!continues && (current || !starts || call.receiverName === "status" || tracer.mood.exchange?.role === "route")) {
    return current ? undefined : clientWithBase(call);
  }
  const exchange: Exchange = current ?? tracer.open("client", call.receiverName);
  if (receiver.kind === "base") exchange.base = receiver;
  if (verb) exchange.methods = [verb];
  place(bodyOf(exchange, "request"), payload);
  return { kind: "exchange", exchange };
}

/** `axios.create({ baseURL })`, `httpx.Client(base_url=…)`, `nock(host)`. */
function clientWithBase({ name, args, named }: Invocation): Base | undefined {
  const [first] = args;
  const prefix = option(named, OPTIONS.prefix) ?? option(first, OPTIONS.prefix);
  if (name === "nock" || name === "baseUrl" || name === "baseUri" || prefix) {
    const given = prefix ?? first;
    const text = given?.kind === "text" ? given.text : `{${given?.kind === "symbol" ? given.name : ""}}`;
    return { kind: "base", role: name === "nock" ? "stub" : "client", prefix: text };
  }
  return undefined;
}
