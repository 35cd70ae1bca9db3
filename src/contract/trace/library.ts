import { itemOf } from "./evaluate.js";
import { asData, instanceOf, isErrorName, isErrorStatus, isPayload, place, readPath } from "./messages.js";
import type { Tracer } from "./tracer.js";
import {
  type Invocation,
  option,
  PLACEHOLDER,
  type Property,
  type Struct,
  spelled,
  struct,
  type Text,
  UNKNOWN,
  type Value,
} from "./values.js";
import * as known from "./vocabulary.js";

/** Calls that build, copy or wrap a value. */
export function libraryCall(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, named } = call;
  const [first, second] = args;
  if (known.SCHEMA_LIBRARIES.has(call.receiverName) && receiver?.kind === "symbol") {
    return first?.kind === "object" ? { ...first, isSchema: true } : first?.kind === "list" ? first : UNKNOWN;
  }
  const callee = receiver ? undefined : call.scope.get(name);
  if (
    name === "body" &&
    first?.kind === "text" &&
    callee?.kind === "symbol" &&
    callee.origin?.module === "express-validator"
  ) {
    return { ...struct([[first.text.replace(/[.[].*/, ""), { value: UNKNOWN, at: first.at }]]), isSchema: true };
  }
  if (known.RECORDERS.has(name)) return { kind: "symbol", name };
  if (known.FORMATTERS.has(name)) {
    if (receiver?.kind === "text") return format(receiver, args);
    if (first?.kind === "text") return format(first, args.slice(1));
  }
  if (known.ENVIRONMENT_READERS.has(name) || (name === "get" && call.receiverName === "environ")) {
    return { kind: "symbol", name: first?.kind === "text" ? first.text.replace(/\W/g, "_") : "" };
  }
  if (known.MAP_TYPES.test(name) && first?.kind !== "text" && first?.kind !== "data") return merged([...args, named]);
  if (name === "assign" && call.receiverName === "Object") return merged(args);
  if (known.MAP_FACTORIES.has(name)) {
    if (!/Map$/.test(call.receiverName) && name === "of") return { kind: "list", items: args };
    return name === "ofEntries" ? merged(args) : pairs(args);
  }
  if (first?.kind === "data") {
    if (name === "keys" || name === "set" || name === "sorted") return { kind: "keys", of: first };
    if (name === "read" && second?.kind === "text") return readPath(first, second);
    if (name === "delete") first.absent = true;
  }
  const own = receiver && methodOn(receiver, call, tracer);
  return own ?? wrapped(call, tracer);
}

function format(template: Text, args: readonly Value[]): Text {
  let next = 0;
  const text = template.text.replace(PLACEHOLDER, (hole) => {
    const arg = args[next++];
    if (!arg) return hole;
    return hole === "%q" ? `"${spelled(arg)}"` : spelled(arg).slice(0, 1000);
  });
  return { ...template, text };
}

function merged(parts: readonly Value[]): Struct {
  return struct(parts.flatMap((part) => (part.kind === "object" ? [...part.entries] : [])));
}

export function pairs(args: readonly Value[]): Struct {
  return struct(
    args.flatMap((key, position): [string, Property][] =>
      position % 2 === 0 && key.kind === "text"
        ? [[key.text, { value: args[position + 1] ?? UNKNOWN, at: key.at }]]
        : [],
    ),
  );
}

function methodOn(receiver: Value, call: Invocation, tracer: Tracer): Value | undefined {
  const { name, args, named } = call;
  const [first] = args;
  if (receiver.kind === "object" && receiver.isSchema) {
    if (name === "omit" || name === "pick" || name === "transform") return UNKNOWN;
    return name === "extend" || name === "merge" ? { ...merged([receiver, ...args]), isSchema: true } : receiver;
  }
  if (receiver.kind === "object" && !receiver.type) {
    if (name === "get" && first) return itemOf(receiver, first, tracer);
    if (name === "copy") return merged([receiver]);
    if (name === "pop" && first?.kind === "text") receiver.entries.delete(first.text);
    if (known.MAP_SETTERS.has(name) || name === "update") {
      const added = name === "update" ? merged([...args, named]) : pairs(args);
      for (const [key, property] of added.entries) receiver.entries.set(key, property);
      return receiver;
    }
  }
  // The modifiers of a schema's enum.
  if (receiver.kind === "list" && ["optional", "nullable", "default", "describe"].includes(name)) return receiver;
  if (name === "bind") return receiver;
  if (name === "valid" || name === "oneOf") return { kind: "list", items: args };
  const isKnown = receiver.kind !== "symbol" && !args.some((arg) => arg.kind === "function");
  return isKnown && known.CONVERSIONS.has(name) ? receiver : undefined;
}

function wrapped(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, named } = call;
  // `ResponseEntity.status(404)` and `.notFound()` spoil the body that follows them.
  if (isErrorName(name) || (name === "status" && args.some(isErrorStatus))) return { kind: "failure", negated: false };
  const [first] = args;
  if (known.VALIDATORS.has(name) && first?.kind === "data" && /^[A-Z][a-z]/.test(call.receiverName)) {
    place(first, instanceOf(call.receiverName, call.at));
    return first;
  }
  // Middleware: `validateBody(schema)`, `zValidator("json", schema)`.
  const schema = args.find((arg) => arg.kind === "object" && arg.isSchema);
  if (schema && /validat/i.test(name) && !/query|param|header/i.test(first?.kind === "text" ? first.text : name))
    return schema;
  if (!known.WRAPPERS.has(name) && name !== "ResponseEntity") return undefined;
  const statuses = [...args.slice(1), ...[named, args[1]].map((options) => option(options, known.OPTIONS.status))];
  if (receiver?.kind === "failure" || statuses.some(isErrorStatus)) return UNKNOWN;
  const inner =
    args.find((arg) => arg.kind === "exchange" || isPayload(arg)) ??
    option(named, known.OPTIONS.body) ??
    first ??
    (name === "jsonify" ? named : undefined);
  // `repository.create({...})` returns a record, not its argument.
  if (name === "create" && inner?.kind !== "text") return undefined;
  const data = asData(inner);
  if (data && !tracer.mood.failing) place(data, call.type);
  if (inner?.kind === "data" && /^(loads?|parse)$/.test(name)) return { ...inner, raw: false };
  return inner?.kind === "function" ? undefined : inner;
}
