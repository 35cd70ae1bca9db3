import { itemOf } from "./evaluate.js";
import { pairs } from "./library.js";
import {
  asData,
  bodyOf,
  incoming,
  isErrorName,
  isErrorStatus,
  isPayload,
  place,
  readKey,
  readPath,
} from "./messages.js";
import type { Tracer } from "./tracer.js";
import { type Exchange, type Invocation, option, type Place, struct, UNKNOWN, type Value } from "./values.js";
import * as known from "./vocabulary.js";

/** A member of a response, or of a handler's request. */
export function exchangeMember(exchange: Exchange, name: string, at: Place, tracer: Tracer): Value {
  if (known.BODY_GETTERS.has(name)) return { ...incoming(exchange), raw: known.TEXT_GETTERS.has(name) };
  if (known.STATUS_GETTERS.has(name)) return { kind: "status", exchange };
  if (known.SUCCESS_FLAGS.has(name)) return { kind: "failure", exchange, negated: true };
  if (known.LINKS.has(name)) return { kind: "exchange", exchange };
  if (exchange.role === "route") return known.QUERY_GETTERS.has(name) ? bodyOf(exchange, "query") : UNKNOWN;
  if (known.TRANSPORT.has(name) || !at.module.dialect.objectsAreJson || tracer.mood.failing) return UNKNOWN;
  // Some clients resolve to the body itself.
  return readKey({ ...incoming(exchange), unsure: true }, name, at);
}

/** A call that ties a variable or a schema to a body. */
export function decoding(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, scope } = call;
  const rebind = (variable: string | undefined, value: Value): Value => {
    if (variable) (scope.holder(variable) ?? scope).names.set(variable, value);
    return UNKNOWN;
  };
  // Go's `handler(recorder, request)` leaves the response in the recorder.
  const [recorder, sent] = args;
  if (recorder?.kind === "symbol" && known.RECORDERS.has(recorder.name) && sent?.kind === "exchange")
    return rebind(call.variables[0], sent);
  if (known.DECODERS.test(name)) {
    const data = [receiver, ...args.slice(0, -1)].map(asData).find(Boolean);
    const target = args.at(-1);
    if (!data || !target) return undefined;
    if (tracer.mood.failing) return UNKNOWN;
    if (target.kind === "object" && target.type) place(data, target);
    return rebind(call.variables.at(-1), { ...data, raw: false });
  }
  const [data] = args;
  if (!known.VALIDATORS.has(name) || data?.kind !== "data" || receiver?.kind !== "object") return undefined;
  if (!receiver.isSchema && !receiver.type) return undefined;
  place(data, receiver);
  const result = { value: data, at: call.at };
  if (name === "safeParse" || name === "validate") return struct(["data", "value"].map((key) => [key, result]));
  return data;
}

/** A call on a request, a response or a part of a body. */
export function exchangeCall(call: Invocation, tracer: Tracer): Value | undefined {
  const { receiver, name, args } = call;
  if (receiver?.kind === "data") return dataCall(call, receiver, tracer);
  if (receiver?.kind === "exchange") {
    if (name === "then" && args.length > 0) return undefined;
    return receiver.exchange.role === "route"
      ? handlerCall(call, receiver, tracer)
      : clientCall(call, receiver, tracer);
  }
  const served = args.find((arg) => arg.kind === "exchange" && arg.exchange.role === "route");
  if (served?.kind === "exchange" && known.RESPONDERS.test(name)) return respond(call, served, tracer);
  // MockMvc's matchers speak of the request that they are given to.
  const { exchange } = tracer.mood;
  if (exchange?.role !== "client" || (receiver && call.receiverName !== "MockMvcResultMatchers")) return undefined;
  const isMatcher = name === "jsonPath" || (args.length === 0 && (name === "status" || name === "content"));
  return isMatcher ? clientCall(call, { kind: "exchange", exchange }, tracer) : undefined;
}

type Party = Value & { kind: "exchange" };

function respond({ args, named }: Invocation, party: Party, tracer: Tracer): Value {
  const status = [...args, ...[named, args[1]].map((options) => option(options, known.OPTIONS.status))];
  if (!party.failing && !tracer.mood.failing && !status.some(isErrorStatus)) {
    place(bodyOf(party.exchange, "response"), args.find(isPayload));
  }
  return UNKNOWN;
}

function handlerCall(call: Invocation, party: Party, tracer: Tracer): Value {
  const { name, args } = call;
  const [first] = args;
  if (known.STATUS_GETTERS.has(name)) return { ...party, failing: isErrorStatus(first) };
  if (known.BODY_SETTERS.has(name) && first) return respond(call, party, tracer);
  const member = exchangeMember(party.exchange, name, call.at, tracer);
  if (member.kind !== "data") return party;
  place(member, call.type);
  return member.side === "query" && first ? itemOf(member, first, tracer) : member;
}

function clientCall(call: Invocation, party: Party, tracer: Tracer): Value {
  const { name, args } = call;
  const { exchange } = party;
  const [first, second] = args;
  const response = incoming(exchange);
  const payload = args.find(isPayload) ?? option(call.named, known.OPTIONS.body);
  const status = [...args, option(call.named, known.OPTIONS.status)];
  if (call.at.module.isTest && (isErrorName(name) || status.some(isErrorStatus))) exchange.fails = true;
  if (first?.kind === "text" && !payload && (known.PATH_READERS.has(name) || (name === "body" && second))) {
    // REST Assured takes several pairs of a path and a matcher.
    const reads = args.flatMap((path, position) => {
      if (position % 2 === 1 || path.kind !== "text") return [];
      const data = readPath(response, path);
      const expected = args[position + 1];
      if (expected?.kind === "symbol" && known.ABSENCE.has(expected.name)) data.absent = true;
      place(data, expected);
      return [data];
    });
    return name === "body" ? party : (reads[0] ?? party);
  }
  place(response, call.type);
  if (name === "expect" || known.STUB_REPLIES.has(name)) place(response, payload);
  else if (known.BODY_SETTERS.has(name) && first) place(bodyOf(exchange, "request"), payload);
  else if (known.QUERY_SETTERS.has(name)) place(bodyOf(exchange, "query"), payload ?? pairs(args));
  else if (known.BODY_GETTERS.has(name)) return exchangeMember(exchange, name, call.at, tracer);
  else if (known.SUCCESS_FLAGS.has(name)) return { kind: "failure", exchange, negated: true };
  else if (known.STATUS_GETTERS.has(name) && !first && name !== "expectStatus") return { kind: "status", exchange };
  for (const arg of args) if (arg.kind === "function") tracer.invoke(arg, name === "end" ? [UNKNOWN, party] : [party]);
  return party;
}

function dataCall(call: Invocation, data: Value & { kind: "data" }, tracer: Tracer): Value | undefined {
  const { name, args } = call;
  const [first] = args;
  if (known.KEY_READERS.has(name) || known.KEY_TESTS.has(name) || known.PATH_READERS.has(name)) {
    if (first?.kind !== "text" || tracer.mood.failing) return first ? itemOf(data, first, tracer) : data;
    return readPath(name === "jsonPath" ? incoming(data.exchange) : data, first);
  }
  if (name === "keys" || name === "keySet") return { kind: "keys", of: data };
  if (name === "json" && first) place(data, first);
  return undefined;
}
