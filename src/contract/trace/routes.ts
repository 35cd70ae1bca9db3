import { METHODS, resourcesOf } from "../contract.js";
import { singular, wordsOf } from "../names.js";
import { type Call, namedArgument, nameOf, type Slot, textOf } from "../syntax/tree.js";
import { evaluate, objectOf } from "./evaluate.js";
import { bodyOf, incoming, instanceOf, isErrorStatus, isPayload, place, readKey } from "./messages.js";
import { isUrl, methodsIn, verbOf } from "./requests.js";
import type { Tracer } from "./tracer.js";
import {
  alternatives,
  type Base,
  type Closure,
  choice,
  type Exchange,
  type Invocation,
  option,
  type Place,
  type Scope,
  spelled,
  struct,
  type Text,
  texts,
  UNKNOWN,
  type Value,
} from "./values.js";
import * as known from "./vocabulary.js";

function under(parent: Value | undefined, prefix: string): Base {
  return { kind: "base", role: "router", prefix, parent: parent?.kind === "base" ? parent : undefined };
}

/** A call that makes a router, mounts one, or gives a path its handler. */
export function routing(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, named } = call;
  const [first] = args;
  const prefix = option(named, known.OPTIONS.prefix) ?? option(first, known.OPTIONS.prefix);
  if (known.APPS.has(name))
    return { kind: "base", role: named.entries.has("root_path") ? "router" : "app", prefix: "" };
  if (known.ROUTERS.has(name)) return under(undefined, prefix ? spelled(prefix) : "");
  if (!receiver) return undefined;
  if (receiver.kind === "exchange" && name === "Methods") {
    receiver.exchange.methods = args.flatMap(methodsIn);
    return receiver;
  }
  if (receiver.kind === "base" && (name === "Subrouter" || name === "With" || name === "build")) return receiver;

  const mounted = args.find((arg) => arg.kind === "base");
  if (mounted && known.MOUNTERS.has(name)) {
    const path = prefix ?? (first === mounted ? undefined : first);
    mounted.parent = under(receiver, path ? spelled(path) : "");
    return UNKNOWN;
  }
  const last = args.at(-1);
  if (known.GROUPERS.has(name) && isUrl(first)) {
    const group = under(receiver, first.text);
    if (last?.kind === "function") tracer.invoke(last, [group]);
    return group;
  }
  return registration(call, tracer);
}

function registration(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, scope } = call;
  const verb = verbOf(name);
  if (!verb && !known.REGISTRARS.has(name)) return undefined;
  const options = args.find((arg) => option(arg, known.OPTIONS.handler)) ?? call.named;
  const last = option(options, known.OPTIONS.handler) ?? args.at(-1);
  const base = receiver?.kind === "base" ? receiver : undefined;
  const isRouter = base ? base.role === "app" || base.role === "router" : known.ROUTER_NAMES.test(call.receiverName);
  const mayBeHandler = isRouter && last?.kind === "symbol" && (call.receiverName !== "http" || !verb);
  if (last?.kind !== "function" && !(mayBeHandler && (base || !scope.module.isTest))) return undefined;

  const written = [option(options, known.OPTIONS.url), ...args].flatMap(texts).find((arg) => !methodsIn(arg)[0]);
  // Go's patterns start with their method.
  const [, method, path = ""] = /^(?:([A-Z]+) +)?(.*?)(?:\{\$\})?$/s.exec(written?.text ?? "") ?? [];
  const url: Text = { kind: "text", text: path, at: written?.at ?? call.at };
  if (!isUrl({ ...url }) && !(base && path === "")) return undefined;
  const exchange = tracer.open("route");
  const stated = verb ?? method;
  exchange.methods = stated ? [stated] : [...args, option(options, known.OPTIONS.method)].flatMap(methodsIn);
  exchange.url = url;
  exchange.base = base;
  for (const arg of args.flatMap(alternatives)) {
    const declared = option(option(arg, ["schema"]), ["body"]);
    place(incoming(exchange), arg.kind === "object" && arg.isSchema ? arg : declared && describedBy(declared));
  }
  const handler = last?.kind === "symbol" ? handlerNamed(last.name, exchange, scope, tracer) : last;
  if (handler?.kind === "function") {
    place(
      bodyOf(exchange, "response"),
      serve(handler, exchange, () => ({ kind: "exchange", exchange }), tracer),
    );
  }
  return verb ? (receiver ?? UNKNOWN) : { kind: "exchange", exchange };
}

/** A value with the keys and enum values that a JSON Schema lists. */
function describedBy(schema: Value): Value {
  if (schema.kind === "object" && schema.isSchema) return schema;
  const properties = option(schema, ["properties"]);
  if (properties?.kind !== "object") return option(schema, ["enum"]) ?? UNKNOWN;
  return struct([...properties.entries].map(([key, { value, at }]) => [key, { value: describedBy(value), at }]));
}

/**
 * The function behind `users.Create`, where the type of `users` is not known. Of several with that name, it is the one
 * whose class or file is named like the path.
 */
export function handlerNamed(
  name: string,
  { url, base }: Exchange,
  { module }: Scope,
  tracer: Tracer,
): Closure | undefined {
  if (!/^\w+$/.test(name)) return undefined;
  tracer.facts.handlerNames.add(name);
  const namesakes = tracer
    .functionsNamed(name)
    .filter(({ scope }) => scope.module.dialect === module.dialect && !scope.module.isTest);
  const subjects = resourcesOf(`${base?.prefix}/${url?.text}`).flatMap(wordsOf).map(singular);
  const isAbout = (text: string | undefined): boolean =>
    wordsOf(text ?? "").some((word) => subjects.includes(singular(word)));
  const choices = [
    namesakes,
    namesakes.filter(({ def, scope }) => isAbout(def.receiver ?? scope.owner?.name)),
    namesakes.filter(({ scope }) => isAbout(scope.module.file)),
  ];
  return choices.find(({ length }) => length === 1)?.[0];
}

/** Gives the bodies that the handler returns. */
export function serve(
  handler: Closure,
  exchange: Exchange,
  give: (param: Slot) => Value | undefined,
  tracer: Tracer,
): Value {
  const result = tracer.within({ exchange }, () => tracer.invoke(handler, handler.def.params.map(give)));
  // A factory, such as `createUser(store)`, returns the handler.
  if (result?.kind === "function" && result.def !== handler.def) tracer.invoke(result, result.def.params.map(give));
  const returned = result?.kind === "choice" ? result.items : [result ?? UNKNOWN];
  // Flask returns the status beside the body.
  return choice(returned.filter((body) => isPayload(body) && !(body.kind === "list" && isErrorStatus(body.items[1]))));
}

function pathIn(decorator: Call | undefined, scope: Scope, tracer: Tracer): Text | undefined {
  const path = decorator && (decorator.args[0] ?? namedArgument(decorator, ["value", "path"]));
  const value = path && evaluate(path, scope, tracer);
  if (!decorator || !value) return undefined;
  return texts(value)[0] ?? { kind: "text", text: spelled(value), at: { module: scope.module, line: decorator.line } };
}

/** Traces the function as a handler, if a decorator or its place among Next.js's files makes it one. */
export function serveDeclaredRoute(handler: Closure, tracer: Tracer): boolean {
  const { def, scope } = handler;
  const { module } = scope;
  const folder = /(?:^|\/)app(\/.*)\/route\.[jt]s$/.exec(module.file)?.[1];
  const decorator = def.decorators.find((item) => verbOf(nameOf(item)) || known.REGISTRARS.has(nameOf(item)));
  if (!decorator && !(folder && METHODS.some((method) => method === def.name))) return false;
  const subPath = def.decorators.find((item) => nameOf(item) === "Path");
  const url = pathIn(subPath ?? decorator, scope, tracer) ?? {
    kind: "text",
    text: folder ?? "",
    at: { module, line: decorator?.line ?? def.line },
  };
  // `@mock.patch("app.users")` is no route.
  if (/^[a-z]/.test(nameOf(decorator)) && url.text !== "" && !isUrl({ ...url })) return false;

  const options = objectOf(decorator?.named ?? [], scope, tracer);
  const verb = verbOf(decorator ? nameOf(decorator) : def.name);
  const controller = scope.owner?.decorators.findLast((item) => known.CONTROLLERS.has(nameOf(item)));
  const router = decorator?.callee.kind === "member" ? evaluate(decorator.callee.object, scope, tracer) : undefined;
  const exchange = tracer.open("route");
  exchange.methods = verb ? [verb] : methodsIn(option(options, known.OPTIONS.method));
  exchange.url = url;
  exchange.base = router?.kind === "base" ? router : under(undefined, pathIn(controller, scope, tracer)?.text ?? "");

  const at = { module, line: def.line };
  const declared = decorator && namedArgument(decorator, known.OPTIONS.responseModel);
  const model = declared && instanceOf(nameOf(declared.kind === "index" ? declared.index : declared), at);
  place(bodyOf(exchange, "response"), model ?? instanceOf(def.returns, at));
  const body = serve(handler, exchange, (param) => parameterOf(param, exchange, scope, router !== undefined), tracer);
  // A response model filters and renames what the handler returns.
  place({ ...bodyOf(exchange, "response"), unsure: !!model }, body);
  return true;
}

/** Where `bodyIsImplied`, as in FastAPI, a parameter needs no marker to be the body. */
function parameterOf(param: Slot, exchange: Exchange, scope: Scope, bodyIsImplied: boolean): Value | undefined {
  const at = { module: scope.module, line: param.line };
  const marker = param.decorators.find((item) => known.BODY_MARKERS.has(nameOf(item)));
  const written = `${typeof param.type === "string" ? param.type : ""} ${nameOf(param.value)}`;
  const model = instanceOf(param.type, at);
  const body = incoming(exchange);
  const [key] = marker?.args ?? [];
  if (key?.kind === "text") return readKey(body, key.text, at);
  if (marker || (bodyIsImplied && !known.INJECTED.test(written) && (model || /^dict\b/i.test(written)))) {
    place(body, model);
    return body;
  }
  if (bodyIsImplied && /\b(Body|Form)\b/.test(written)) return readKey(body, param.name, at);
  if (known.REQUEST_PARAMETERS.test(param.name)) return { kind: "exchange", exchange };
  return queryParameterOf(param, exchange, at, bodyIsImplied);
}

/** Where `isImplied`, any parameter that neither the path nor a dependency fills comes from the query. */
function queryParameterOf(
  { name, decorators, value }: Slot,
  exchange: Exchange,
  at: Place,
  isImplied: boolean,
): Value | undefined {
  const calls = value?.kind === "call" ? [value] : decorators;
  const marker = calls.find((item) => known.QUERY_MARKERS.has(nameOf(item)));
  if (!marker && (!isImplied || calls.length > 0 || exchange.url?.text.includes(name))) return undefined;
  const query = bodyOf(exchange, "query");
  const key =
    marker && textOf(namedArgument(marker, ["alias", "name", "value"]) ?? (isImplied ? undefined : marker.args[0]));
  // NestJS passes the whole query for a bare `@Query()`.
  return key === undefined && at.module.dialect.objectsAreJson ? query : readKey(query, key ?? name, at);
}
