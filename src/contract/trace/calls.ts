import { type Call, type Expr, NOTHING, nameOf } from "../syntax/tree.js";
import { assertion } from "./assertions.js";
import { evaluate, memberOf, objectOf } from "./evaluate.js";
import { decoding, exchangeCall } from "./exchanges.js";
import { libraryCall } from "./library.js";
import { instanceOf } from "./messages.js";
import { stemOf } from "./project.js";
import { request } from "./requests.js";
import { handlerNamed, routing } from "./routes.js";
import { provokes, type Tracer } from "./tracer.js";
import {
  type Closure,
  elementOf,
  type Invocation,
  type Place,
  type Scope,
  struct,
  UNKNOWN,
  type Value,
} from "./values.js";
import { viewing } from "./views.js";
import { EXPECTS_ERROR, ITERATORS, PATCHERS } from "./vocabulary.js";

/** The first that knows the call gives its value. */
const READERS = [routing, viewing, request, decoding, exchangeCall, assertion, libraryCall];

export function evaluateCall(expr: Call, scope: Scope, tracer: Tracer): Value {
  const { callee } = expr;
  const name = callee.kind === "call" ? "" : nameOf(callee);
  const expectsError = EXPECTS_ERROR.test(name);
  const failing = tracer.mood.failing || expectsError;
  const receiver =
    callee.kind === "member"
      ? tracer.within({ failing: name === "catch" ? tracer.mood.failing : failing }, () =>
          evaluate(callee.object, scope, tracer),
        )
      : undefined;
  const exchange = receiver?.kind === "exchange" ? receiver.exchange : tracer.mood.exchange;
  return tracer.within({ failing, exchange }, () => {
    const call = invocationOf(expr, name, receiver, scope, tracer);
    const own = receiver
      ? receiver.kind === "object" && memberOf(receiver, name, call.at, tracer)
      : evaluate(callee, scope, tracer);
    const target = own && own.kind === "function" ? own : (delegate(call, tracer) ?? own);
    if (scope.module.isTest && PATCHERS.has(name)) notePatch(call, tracer);
    if (expr.callee.kind !== "call" && noteServiceCall(expr, call, tracer)) return UNKNOWN;
    if (target && target.kind === "function" && isWorthFollowing(target, call)) {
      const result = tracer.invoke(target, call.args, call.named);
      if (result && result.kind !== "symbol") return result;
    }
    // `api("/users")`, where `api` came from `axios.create`.
    const direct = target && target.kind === "base" ? { ...call, name: "request", receiver: target } : call;
    for (const reader of READERS) {
      const result = reader(direct, tracer);
      if (result) return result;
    }
    const returned = runCallbacks(call, target && target.kind === "list" ? target : undefined, tracer);
    if (expectsError) return name === "catch" ? (receiver ?? UNKNOWN) : { kind: "failure", negated: false };
    const instance = expr.constructs ? instanceOf(name, call.at) : undefined;
    return instance ? { ...instance, entries: call.named.entries } : returned;
  });
}

/** The method in `(req, res) => controller.create(req, res)`. */
function delegate({ name, receiver, args, scope }: Invocation, tracer: Tracer): Closure | undefined {
  const [request, response] = args;
  const handsOn = request?.kind === "exchange" && response?.kind === "exchange" && request.exchange.role === "route";
  return receiver && handsOn ? handlerNamed(name, request.exchange, scope, tracer) : undefined;
}

function isClassLiteral(expr: Expr): boolean {
  return expr.kind === "cast" && expr.value === NOTHING;
}

function invocationOf(expr: Call, name: string, receiver: Value | undefined, scope: Scope, tracer: Tracer): Invocation {
  const at = { module: scope.module, line: expr.line };
  const args = expr.args.filter((arg) => !isClassLiteral(arg));
  const literal = expr.args.find(isClassLiteral);
  return {
    name,
    receiver,
    receiverName: expr.callee.kind === "member" ? nameOf(expr.callee.object) : "",
    args: args.map((arg) => evaluate(arg, scope, tracer)),
    variables: args.map((arg) => (arg.kind === "name" || arg.kind === "member" ? arg.name : "")),
    named: objectOf(expr.named ?? [], scope, tracer),
    type: instanceOf(literal?.kind === "cast" ? literal.type : expr.typeArgument, at),
    scope,
    at,
  };
}

function noteServiceCall({ callee, named = [] }: Call, call: Invocation, tracer: Tracer): boolean {
  const { receiver, receiverName, scope } = call;
  const local = scope.get(callee.kind === "member" ? receiverName : call.name);
  const origin = local?.kind === "symbol" ? local.origin : undefined;
  const imported = origin?.name && origin.name !== "default" ? origin.name : undefined;
  const names = receiver
    ? [receiverName, imported ?? stemOf(origin?.module ?? ""), receiver.kind === "object" ? receiver.type?.name : ""]
    : [imported && stemOf(origin?.module ?? "")];
  const owners = names.filter((owner): owner is string => !!owner && tracer.isService(owner));
  if (owners.length === 0) return false;
  const name = (!receiver && imported) || call.name;
  if (!tracer.mood.failing)
    tracer.facts.serviceCalls.push({ ...call, name, owners, spreads: named.some(({ key }) => !key) });
  return true;
}

/** `patch("app.user_service.create")` and `spyOn(userService, "create")` name a function without calling it. */
function notePatch(call: Invocation, tracer: Tracer): void {
  const target = call.args.find((arg) => arg.kind === "text");
  const [name, owner = call.variables[0] ?? ""] = target?.text.split(".").reverse() ?? [];
  if (target && name) noteReference(owner, name, target.at, call.scope, tracer);
}

/** Records a service's function that is named, with no arguments to judge. */
export function noteReference(owner: string, name: string, at: Place, scope: Scope, tracer: Tracer): void {
  if (!tracer.isService(owner)) return;
  const call = { name, receiver: undefined, receiverName: owner, type: undefined, scope, at };
  tracer.facts.serviceCalls.push({ ...call, args: [], variables: [], named: struct(), owners: [owner], spreads: true });
}

/** A test follows its own helpers, but not the application that it tests. */
function isWorthFollowing({ scope }: Closure, call: Invocation): boolean {
  return scope.module.isTest || !call.at.module.isTest;
}

/** Runs the functions given to `it`, `then`, `forEach` and the like. `rows` come from `it.each`. */
function runCallbacks(call: Invocation, rows: Value | undefined, tracer: Tracer): Value {
  const { name, receiver = UNKNOWN, args } = call;
  const [title] = args;
  const provoking = tracer.mood.provoking || (call.at.module.isTest && title?.kind === "text" && provokes(title.text));
  const given = name === "then" ? [receiver] : ITERATORS.has(name) ? [elementOf(receiver)] : columnsOf(rows);
  let result = UNKNOWN;
  for (const arg of args) {
    if (arg.kind === "function") result = tracer.within({ provoking }, () => tracer.invoke(arg, given)) ?? UNKNOWN;
  }
  if (name === "then") return result;
  if (name === "map") return { kind: "list", items: [result] };
  if (name === "find" || name === "filter") return receiver;
  // A handler in a wrapper, such as `asyncHandler(fn)`, and the rows of `it.each`.
  return args.length === 1 && (title?.kind === "function" || (name === "each" && title)) ? title : UNKNOWN;
}

function columnsOf(rows: Value | undefined): Value[] {
  if (rows?.kind !== "list") return [];
  const cells = rows.items.map((row) => (row.kind === "list" ? row.items : [row]));
  return (cells[0] ?? []).map((_, column) =>
    elementOf({ kind: "list", items: cells.map((row) => row[column] ?? UNKNOWN) }),
  );
}
