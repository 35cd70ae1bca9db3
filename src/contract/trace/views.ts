import { type Expr, nameOf } from "../syntax/tree.js";
import { evaluate } from "./evaluate.js";
import { bodyOf, place } from "./messages.js";
import { methodsIn, verbOf } from "./requests.js";
import { serve } from "./routes.js";
import type { Tracer } from "./tracer.js";
import { type Closure, type Invocation, texts, UNKNOWN, type Value } from "./values.js";
import { METHOD_GUARDS, VIEW_TABLES } from "./vocabulary.js";

interface View {
  readonly handler: Closure;
  readonly methods: string[];
}

/** A call that gives a path to a view: a function, or a class with a method for each verb. */
export function viewing(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args, named } = call;
  if (name === "as_view") return receiver;
  if (!VIEW_TABLES.has(name)) return undefined;
  const [url] = args.flatMap(texts);
  const views = [...args, ...[...named.entries.values()].map(({ value }) => value)].flatMap((arg) =>
    viewsIn(arg, tracer),
  );
  if (!url || views.length === 0) return undefined;
  for (const { handler, methods } of views) {
    const exchange = tracer.open("route");
    exchange.url = url;
    exchange.methods = methods;
    exchange.base = receiver?.kind === "base" ? receiver : undefined;
    const request = { kind: "exchange", exchange } as const;
    place(
      bodyOf(exchange, "response"),
      serve(handler, exchange, ({ name }) => (name === "request" ? request : undefined), tracer),
    );
  }
  return UNKNOWN;
}

function viewsIn(value: Value, tracer: Tracer): View[] {
  if (value.kind === "function") {
    const guard = value.def.decorators.find((item) => METHOD_GUARDS.test(nameOf(item)));
    const [listed]: readonly Expr[] = guard?.args ?? [];
    const methods = listed ? methodsIn(evaluate(listed, value.scope, tracer)) : (nameOf(guard).match(/GET|POST/) ?? []);
    return [{ handler: value, methods: [...methods] }];
  }
  const members = value.kind === "symbol" ? tracer.classes.get(value.name)?.entries : undefined;
  return [...(members ?? [])].flatMap(([name, { value: handler }]) => {
    const verb = verbOf(name);
    return verb && handler.kind === "function" ? [{ handler, methods: [verb] }] : [];
  });
}
