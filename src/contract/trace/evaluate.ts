import { type ClassDef, type Entry, type Expr, nameOf, type Type } from "../syntax/tree.js";
import { compare } from "./assertions.js";
import { evaluateCall, noteReference } from "./calls.js";
import { exchangeMember } from "./exchanges.js";
import { asData, bodyOf, instanceOf, isErrorStatus, place, readKey } from "./messages.js";
import type { Tracer } from "./tracer.js";
import {
  choice,
  elementOf,
  type Place,
  type Scope,
  type Struct,
  spelled,
  struct,
  texts,
  UNKNOWN,
  type Value,
} from "./values.js";
import { ABSENCE, EXPECTS_ERROR, STATUS_GETTERS } from "./vocabulary.js";

/** Longer text is cut, so that strings built from strings cannot grow without bound. */
const MAX_TEXT = 100_000;

export function evaluate(expr: Expr, scope: Scope, tracer: Tracer): Value {
  const value = (inner: Expr): Value => evaluate(inner, scope, tracer);
  const { module } = scope;
  switch (expr.kind) {
    case "text":
      return { kind: "text", text: expr.text, at: { module, line: expr.line } };
    case "template":
      return joined(expr.parts.map(value), { module, line: expr.line });
    case "number":
      return expr;
    case "name":
      return orRequest(tracer.lookUp(expr.name, scope) ?? { kind: "symbol", name: expr.name }, tracer);
    case "member": {
      const object = EXPECTS_ERROR.test(expr.name)
        ? tracer.within({ failing: true }, () => value(expr.object))
        : value(expr.object);
      const at = { module, line: expr.line };
      // `expect(userService.create)` and `user_service.create.return_value` speak of a mock.
      if (module.isTest && object.kind === "symbol") noteReference(object.name, expr.name, at, scope, tracer);
      return memberOf(object, expr.name, at, tracer);
    }
    case "index":
      return itemOf(value(expr.object), value(expr.index), tracer);
    case "object": {
      const object = objectOf(expr.entries, scope, tracer);
      const type = expr.type === undefined ? undefined : instanceOf(expr.type, { module, line: 1 })?.type;
      return type ? { ...object, type } : object;
    }
    case "list":
      return { kind: "list", items: expr.items.map(value) };
    case "binary":
      return combine(expr.operator, value(expr.left), value(expr.right), tracer);
    case "not": {
      const operand = value(expr.value);
      return operand.kind === "failure" ? { ...operand, negated: !operand.negated } : negatedData(operand);
    }
    case "cast":
      return cast(value(expr.value), expr.type, { module, line: 1 }, tracer);
    case "assign": {
      const assigned = value(expr.value);
      bind(expr.target, assigned, scope, expr.declares, tracer);
      return assigned;
    }
    case "if":
      return branch(expr, scope, tracer);
    case "loop":
      bind(expr.target, elementOf(value(expr.source)), scope, true, tracer);
      return { kind: "list", items: [value(expr.body)] };
    case "return": {
      const returned = value(expr.value);
      if (!tracer.mood.failing) tracer.returns.push(returned);
      return UNKNOWN;
    }
    case "block":
      return inTurn(expr.items, scope, tracer);
    case "import": {
      const name = expr.name && expr.name !== "default" ? expr.name : expr.local;
      scope.names.set(expr.local, { kind: "symbol", name, origin: { ...expr, by: module } });
      return UNKNOWN;
    }
    case "call":
      return evaluateCall(expr, scope, tracer);
    case "function": {
      const closure = tracer.define(expr, scope);
      if (expr.name) scope.names.set(expr.name, closure);
      return closure;
    }
    case "class":
      return enterClass(expr, scope, tracer);
  }
}

/** What follows `w.WriteHeader(404)` or `ctx.status = 404` in its block writes an error body. */
function inTurn(items: readonly Expr[], scope: Scope, tracer: Tracer): Value {
  let last = UNKNOWN;
  for (const [position, item] of items.entries()) {
    last = evaluate(item, scope, tracer);
    const setsStatus = item.kind === "assign" && item.target.kind === "member" && STATUS_GETTERS.has(item.target.name);
    const refuses = last.kind === "exchange" ? last.failing : setsStatus && isErrorStatus(last);
    if (refuses && !tracer.mood.failing && !scope.module.isTest) {
      return tracer.within({ failing: true }, () => inTurn(items.slice(position + 1), scope, tracer));
    }
  }
  return last;
}

/** Flask's `request` is a global. */
function orRequest(value: Value, { mood: { exchange } }: Tracer): Value {
  const isGlobal = value.kind === "symbol" && value.name === "request" && !value.origin?.by.dialect.objectsAreJson;
  return isGlobal && exchange?.role === "route" ? { kind: "exchange", exchange } : value;
}

function negatedData(operand: Value): Value {
  return operand.kind === "data" ? { kind: "subject", value: operand, negated: true } : UNKNOWN;
}

function joined(parts: readonly Value[], at: Place): Value {
  return { kind: "text", text: parts.map(spelled).join("").slice(0, MAX_TEXT), at };
}

function combine(operator: string, left: Value, right: Value, tracer: Tracer): Value {
  const text = left.kind === "text" ? left : right.kind === "text" ? right : undefined;
  if (operator === "+") return text ? joined([left, right], text.at) : UNKNOWN;
  if (operator === "%") return left;
  if (operator === "|" && left.kind === "object" && right.kind === "object") {
    return struct([...left.entries, ...right.entries]);
  }
  if (!["||", "??", "or", "&&", "and"].includes(operator)) return compare(operator, left, right, tracer);
  // A default stands in for a setting that is not known here.
  return left.kind === "symbol" && right.kind !== "symbol" ? right : left;
}

function branch(expr: Expr & { kind: "if" }, scope: Scope, tracer: Tracer): Value {
  const test = tracer.within({ inCondition: true }, () => evaluate(expr.condition, scope, tracer));
  const failure = test.kind === "failure" ? test : undefined;
  if (scope.module.isTest) {
    // Go asserts with `if got != want { t.Fatal() }`, and absence with `if _, ok := body[key]; ok`.
    if (failure?.exchange && failure.negated && failure.exact) failure.exchange.fails = true;
    if (test.kind === "data" && scope.module.dialect.tagsFields) test.absent = true;
  }
  const run = (body: Expr, failing: boolean): Value =>
    tracer.within({ failing: failing || tracer.mood.failing }, () => evaluate(body, scope, tracer));
  run(expr.body, failure?.negated === false);
  run(expr.otherwise, failure?.negated === true && !failure.exact);
  return UNKNOWN;
}

function cast(value: Value, type: Type, at: Place, tracer: Tracer): Value {
  const instance = instanceOf(type, at);
  if (!instance?.type) return value;
  if (value.kind === "symbol") return instance;
  if (value.kind === "data") place(value, instance);
  else if (value.kind === "object" && instance.type.inline && !at.module.dialect.objectsAreJson) {
    return { ...value, type: instance.type };
  } else if (!tracer.mood.failing && !tracer.mood.provoking) {
    tracer.facts.named.push({ name: instance.type.name, value, isTyped: true });
  }
  return value;
}

export function objectOf(entries: readonly Entry[], scope: Scope, tracer: Tracer): Struct {
  const object = struct();
  for (const entry of entries) {
    const value = evaluate(entry.value, entry.value.kind === "function" ? scope.inner() : scope, tracer);
    if (entry.key) {
      const key = evaluate(entry.key, scope, tracer);
      if (key.kind === "text") object.entries.set(key.text, { value, at: key.at });
    } else if (value.kind === "object") for (const [key, property] of value.entries) object.entries.set(key, property);
  }
  return object;
}

/** Methods and fields share one scope, which `self` and `this` also reach. */
function enterClass(def: ClassDef, outer: Scope, tracer: Tracer): Value {
  const scope = outer.inner(def);
  const self = struct();
  scope.names.set("self", self).set("this", self).set("cls", self);
  for (const item of def.members) evaluate(item, scope, tracer);
  for (const { name, line, type, value } of def.fields) {
    const known = value ? evaluate(value, scope, tracer) : UNKNOWN;
    const instance = known.kind === "symbol" ? instanceOf(type, { module: outer.module, line }) : known;
    scope.names.set(name, instance ?? { kind: "symbol", name });
  }
  const at = { module: outer.module, line: def.line };
  for (const [name, value] of scope.names) if (value !== self) self.entries.set(name, { value, at });
  tracer.classes.set(def.name, self);
  return UNKNOWN;
}

export function memberOf(object: Value, name: string, at: Place, tracer: Tracer): Value {
  if (name === "should" && (object.kind === "data" || object.kind === "exchange" || object.kind === "status")) {
    return { kind: "subject", value: object, negated: false };
  }
  switch (object.kind) {
    case "object":
      return object.entries.get(name)?.value ?? { kind: "symbol", name };
    case "choice":
      return choice(object.items.map((item) => memberOf(item, name, at, tracer)));
    case "exchange":
      return exchangeMember(object.exchange, name, at, tracer);
    case "data":
      if (!at.module.dialect.objectsAreJson || name === "length" || tracer.mood.failing) return UNKNOWN;
      return readKey(object, name, at);
    case "subject":
      if (ABSENCE.has(name) && !object.negated && object.value.kind === "data") object.value.absent = true;
      return { ...object, negated: object.negated !== (name === "not") };
    default:
      return { kind: "symbol", name };
  }
}

export function itemOf(object: Value, key: Value, tracer: Tracer): Value {
  if (object.kind === "choice") return choice(object.items.map((item) => itemOf(item, key, tracer)));
  if (object.kind === "list" && key.kind === "number") return object.items[key.value] ?? UNKNOWN;
  if (object.kind === "object") return (key.kind === "text" && object.entries.get(key.text)?.value) || UNKNOWN;
  if (object.kind === "symbol" && key.kind === "text") return { kind: "symbol", name: key.text.replace(/\W/g, "") };
  const data = asData(object);
  if (!data || tracer.mood.failing) return UNKNOWN;
  if (key.kind === "number") return data;
  return choice(texts(key).map(({ text, at }) => readKey(data, text, at)));
}

export function bind(target: Expr, value: Value, scope: Scope, declares: boolean, tracer: Tracer): void {
  const { module } = scope;
  if (target.kind === "name") {
    const known = value.kind === "symbol" && !value.name ? { ...value, name: target.name } : value;
    ((!declares && scope.holder(target.name)) || scope).names.set(target.name, known);
  } else if (target.kind === "list") {
    for (const [position, item] of target.items.entries()) {
      bind(item, itemOf(value, { kind: "number", value: position }, tracer), scope, declares, tracer);
    }
  } else if (target.kind === "object") {
    for (const { key, value: inner } of target.entries) {
      const part = key?.kind === "text" ? memberOf(value, key.text, { module, line: key.line }, tracer) : UNKNOWN;
      bind(inner, part, scope, declares, tracer);
    }
  } else if (target.kind === "index") {
    const object = evaluate(target.object, scope, tracer);
    const key = evaluate(target.index, scope, tracer);
    if (object.kind === "object" && key.kind === "text") object.entries.set(key.text, { value, at: key.at });
  } else if (target.kind === "member") {
    const object = evaluate(target.object, scope, tracer);
    if (object.kind === "object") object.entries.set(target.name, { value, at: { module, line: target.line } });
    else if (nameOf(target.object) === "module") scope.names.set("default", value);
    else if (nameOf(target.object) === "exports") scope.names.set(target.name, value);
    else if (object.kind === "exchange" && object.exchange.role === "route") {
      if (target.name === "body" && !tracer.mood.failing) place(bodyOf(object.exchange, "response"), value);
    }
  }
}
