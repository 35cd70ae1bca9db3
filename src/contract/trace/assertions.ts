import { itemOf } from "./evaluate.js";
import { asData, isErrorName, isErrorStatus, place, readPath } from "./messages.js";
import type { Tracer } from "./tracer.js";
import { alternatives, type Data, type Invocation, struct, texts, UNKNOWN, type Value } from "./values.js";
import * as known from "./vocabulary.js";

function markAbsent(value: Value | undefined): void {
  for (const item of alternatives(value)) if (item.kind === "data") item.absent = true;
}

function isNothing(value: Value | undefined): boolean {
  return value?.kind === "symbol" && known.ABSENCE.has(value.name);
}

/** Records that two values are said to be equal, where one is part of a message. */
function equate(a: Value | undefined, b: Value | undefined): void {
  for (const [side, other] of [
    [a, b],
    [b, a],
  ]) {
    if (side?.kind === "keys")
      place(side.of, struct(texts(other).map(({ text, at }) => [text, { value: UNKNOWN, at }])));
    for (const item of alternatives(side)) {
      if (item.kind === "data" && isNothing(other)) item.absent = true;
      else if (item.kind === "data") place(item, other);
    }
  }
}

function membership(item: Value, container: Value, negated: boolean, tracer: Tracer): void {
  if (negated && !tracer.mood.inCondition) return;
  const whole = container.kind === "keys" ? container.of : container;
  // Below the top, `in` may as well look for a substring, and so it does in the raw text of a body.
  if (whole.kind === "data" && !whole.step) {
    const body = whole.raw ? { ...whole, unsure: true } : whole;
    for (const key of texts(item)) if (/^\w+$/.test(key.text)) itemOf(body, key, tracer);
  } else if (container.kind === "list") equate(item, container);
}

export function compare(operator: string, left: Value, right: Value, tracer: Tracer): Value {
  const differs = /^(!=|is not|not in)/.test(operator);
  const [status, code] = left.kind === "status" ? [left, right] : [right, left];
  if (status.kind === "status") {
    const exact = isErrorStatus(code);
    const below = operator.startsWith(status === left ? "<" : ">");
    const negated = /^[<>]/.test(operator) ? below || !exact : exact === differs;
    return { kind: "failure", exchange: status.exchange, negated, exact: exact && differs };
  }
  if (tracer.mood.failing) return UNKNOWN;
  if (operator.endsWith("in")) membership(left, right, differs, tracer);
  else if (left.kind === "keys" || right.kind === "keys") equate(left, right);
  else if (tracer.mood.inCondition) {
    if (/^[=!]=/.test(operator) && !isNothing(right)) equate(left, right);
  } else if (/^(==|is$)/.test(operator)) equate(left, right);
  return UNKNOWN;
}

/** The value is asserted to be true, or with `holds` false, to be false. */
function assume(value: Value | undefined, holds: boolean): void {
  if (value?.kind === "failure" && value.exchange && value.negated !== holds) value.exchange.fails = true;
  if (value?.kind === "subject") assume(value.value, holds !== value.negated);
  else if (!holds) markAbsent(value);
}

export function assertion(call: Invocation, tracer: Tracer): Value | undefined {
  const { name, receiver, args } = call;
  const [first, second] = args;
  if (known.SUBJECTS.has(name) && first) {
    if (first.kind === "function") tracer.invoke(first, []);
    // Hamcrest takes its matcher as the next argument.
    if (name === "assertThat" && second) match({ ...call, name: "is", args: [second] }, first, false);
    return { kind: "subject", value: first, negated: false };
  }
  if (receiver?.kind === "subject") {
    if (!tracer.mood.failing) match(call, receiver.value, receiver.negated);
    return receiver;
  }
  if (receiver?.kind === "status" || receiver?.kind === "data") {
    match(call, receiver, false);
    if (receiver.kind === "status") return known.CONVERSIONS.has(name) || name === "value" ? receiver : UNKNOWN;
    // WebTestClient goes on from one expectation to the next.
    return known.EQUALITY.test(name) || /^(exists|doesNotExist|is[A-Z]\w*)$/.test(name) ? receiver : undefined;
  }
  if (receiver?.kind === "list" && first?.kind === "data" && known.LIST_TESTS.has(name)) equate(first, receiver);
  const operands = args.filter(({ kind }) =>
    ["data", "keys", "status", "exchange", "failure", "subject"].includes(kind),
  );
  const [actual] = operands;
  if (!actual) return name === "nullValue" ? { kind: "symbol", name } : undefined;
  const others = args.filter((arg) => arg !== actual);
  const negated = /Not[A-Z]|^not[A-Z]/.test(name);
  if (actual.kind === "status" || actual.kind === "exchange") {
    if (
      call.at.module.isTest &&
      !negated &&
      !/Less|Errorf|Fatalf|Logf/.test(name) &&
      (isErrorName(name) || others.some(isErrorStatus))
    ) {
      actual.exchange.fails = true;
    }
  } else if (known.ASSERTIONS.has(name) && call.receiverName !== "ResponseEntity") assume(actual, true);
  else if (known.ABSENCE.has(name)) assume(actual, false);
  else if (known.MEMBERSHIP.test(name)) for (const other of others) membership(other, actual, negated, tracer);
  else if (known.EQUALITY.test(name) && !tracer.mood.failing) equate(actual, counterpart(args, actual));
  return undefined;
}

/** The other operand of `assertEquals`, whichever comes first; a message may follow them, and Go's `t` precede them. */
function counterpart(args: readonly Value[], actual: Value): Value | undefined {
  const position = args.indexOf(actual);
  const before = args[position - 1];
  const isTestHandle = position === 1 && before?.kind === "object" && before.type?.name === "T";
  return before && !isTestHandle ? before : args[position + 1];
}

/** A matcher, such as `toEqual`, applied to its subject. */
function match({ name, args }: Invocation, subject: Value, negated: boolean): void {
  const [expected] = args;
  if (subject.kind === "status" || subject.kind === "exchange") {
    const refused = isErrorName(name) || (args.some(isErrorStatus) && !/Less|below/i.test(name));
    if (refused && !negated) subject.exchange.fails = true;
  }
  if (subject.kind === "list" && expected?.kind === "status" && !negated && isErrorStatus(subject))
    expected.exchange.fails = true;
  const isFalse = expected?.kind === "symbol" && /^false$/i.test(expected.name);
  if (subject.kind === "failure") assume(subject, (isFalse || known.ABSENCE.has(name)) === negated);
  else if (known.ABSENCE.has(name) ? !negated : name === "toBeDefined" && negated) markAbsent(subject);
  else if (negated) return;
  else if (known.KEY_MATCHERS.has(name)) matchKeys(name, args, subject.kind === "data" ? asData(subject) : undefined);
  else if (known.EQUALITY.test(name) || subject.kind === "keys") {
    for (const arg of subject.kind === "keys" ? args : args.slice(0, 1)) equate(subject, arg);
  }
}

function matchKeys(name: string, args: readonly Value[], data: Data | undefined): void {
  const takesMany = /keys$/i.test(name);
  for (const key of (takesMany ? args : args.slice(0, 1)).flatMap(texts)) {
    if (data) place(readPath(data, key), takesMany ? undefined : args[1]);
  }
}
