import type { Dialect } from "../dialects.js";
import type { ClassDef, Expr, FunctionDef, Import } from "../syntax/tree.js";

export interface Module {
  readonly file: string;
  readonly dialect: Dialect;
  readonly isTest: boolean;
  readonly body: Expr;
}

export interface Place {
  readonly module: Module;
  readonly line: number;
}

/** What is known of an expression without running it. */
export type Value =
  | Text
  | { readonly kind: "number"; readonly value: number }
  | Struct
  | { readonly kind: "list"; readonly items: readonly Value[] }
  /** One of these: a loop's variable or a test's parameter. */
  | { readonly kind: "choice"; readonly items: readonly Value[] }
  | Closure
  | { readonly kind: "symbol"; readonly name: string; readonly origin?: Import & { readonly by: Module } }
  | Base
  /** `failing`: a handler has set an error status on it. */
  | { readonly kind: "exchange"; readonly exchange: Exchange; readonly failing?: boolean }
  | { readonly kind: "status"; readonly exchange: Exchange }
  /** A condition that holds when something failed; `exact` when it names the error status. */
  | { readonly kind: "failure"; readonly exchange?: Exchange; readonly negated: boolean; readonly exact?: boolean }
  | Data
  | { readonly kind: "keys"; readonly of: Data }
  /** The operand of `expect` or `assertThat`. */
  | { readonly kind: "subject"; readonly value: Value; readonly negated: boolean };

/** An unknown part of the text is written `{name}`. */
export interface Text {
  readonly kind: "text";
  readonly text: string;
  readonly at: Place;
}

export interface Property {
  readonly value: Value;
  readonly at: Place;
}

export interface Struct {
  readonly kind: "object";
  readonly entries: Map<string, Property>;
  /** Set for an instance of a class, whose entries are attributes and not JSON keys. */
  readonly type?: { readonly name: string; readonly at: Place; readonly inline?: ClassDef };
  readonly isSchema?: boolean;
}

export interface Closure {
  readonly kind: "function";
  readonly def: FunctionDef;
  readonly scope: Scope;
}

/** A router or a client that puts a prefix before its paths. */
export interface Base {
  readonly kind: "base";
  readonly role: "app" | "router" | "client" | "stub";
  prefix: string;
  parent?: Base | undefined;
}

export type Side = "request" | "query" | "response";

/** A place in a message: the whole body, or a key below another place. */
export interface Data {
  readonly kind: "data";
  readonly exchange: Exchange;
  readonly side: Side;
  readonly step?: { readonly parent: Data; readonly key: string; readonly at: Place };
  /** What is here may not be on the wire: a member of the client's response object, say. */
  readonly unsure?: boolean;
  /** It may still be the body's text, not parsed. */
  readonly raw?: boolean;
  /** The code asserts that the key is not there. */
  absent?: boolean;
}

/** One request that the code makes, or one route that it serves. */
export interface Exchange {
  readonly role: "client" | "route";
  readonly reads: Data[];
  readonly contents: { readonly data: Data; readonly value: Value }[];
  /** The function whose tracing led here. */
  readonly root: FunctionDef | undefined;
  /** The name of what the request was made on. */
  readonly via: string;
  methods: string[];
  url?: Text | undefined;
  base?: Base | undefined;
  /** The code expects it to be refused. */
  fails: boolean;
  /** The test says that what it sends is wrong on purpose. */
  readonly provokes: boolean;
}

export class Scope {
  readonly names = new Map<string, Value>();

  constructor(
    readonly module: Module,
    readonly parent?: Scope,
    /** The class whose body this is. */
    readonly owner?: ClassDef,
  ) {}

  holder(name: string): Scope | undefined {
    return this.names.has(name) ? this : this.parent?.holder(name);
  }

  get(name: string): Value | undefined {
    return this.names.get(name) ?? this.parent?.get(name);
  }

  inner(owner?: ClassDef): Scope {
    return new Scope(this.module, this, owner);
  }
}

/** A call, with its parts evaluated. */
export interface Invocation {
  readonly name: string;
  readonly receiver: Value | undefined;
  readonly receiverName: string;
  readonly args: readonly Value[];
  /** The variable behind each argument, or an empty string. */
  readonly variables: readonly string[];
  readonly named: Struct;
  /** From `get<T>()` or `T.class`. */
  readonly type: Value | undefined;
  readonly scope: Scope;
  readonly at: Place;
}

export interface ServiceCall extends Invocation {
  /** Every name that the receiver goes by. */
  readonly owners: readonly string[];
  /** It passes keywords that are not written out. */
  readonly spreads: boolean;
}

/** All that tracing learns. It is gathered without the contract, and judged afterwards. */
export class Facts {
  readonly exchanges: Exchange[] = [];
  readonly serviceCalls: ServiceCall[] = [];
  /** Handlers that a route gives by name alone, as Go does across packages. */
  readonly handlerNames = new Set<string>();
  /** Values under the name of their constant or their type. */
  readonly named: { readonly name: string; readonly value: Value; readonly isTyped: boolean }[] = [];
}

export const UNKNOWN: Value = { kind: "symbol", name: "" };

export function struct(entries: Iterable<[string, Property]> = []): Struct {
  return { kind: "object", entries: new Map(entries) };
}

export function option(options: Value | undefined, names: readonly string[]): Value | undefined {
  if (options?.kind !== "object" || options.entries.size === 0) return undefined;
  return names.map((name) => options.entries.get(name)?.value).find(Boolean);
}

export function alternatives(value: Value | undefined): readonly Value[] {
  if (value?.kind === "list" || value?.kind === "choice") return value.items.flatMap(alternatives);
  return value ? [value] : [];
}

export function texts(value: Value | undefined): Text[] {
  return alternatives(value).filter((item) => item.kind === "text");
}

const MAX_CHOICES = 200;

export function choice(items: readonly Value[]): Value {
  const flat = items.flatMap((item) => (item.kind === "choice" ? item.items : [item])).slice(0, MAX_CHOICES);
  return flat.length > 1 ? { kind: "choice", items: flat } : (flat[0] ?? UNKNOWN);
}

export function elementOf(value: Value): Value {
  if (value.kind === "choice") return choice(value.items.map(elementOf));
  if (value.kind === "list") return choice(value.items);
  return value.kind === "data" ? value : UNKNOWN;
}

export function spelled(value: Value): string {
  if (value.kind === "text") return value.text;
  if (value.kind === "number") return String(value.value);
  if (value.kind === "data") return `{${value.step?.key.replace(/\W/g, "") ?? "value"}}`;
  return `{${(value.kind === "symbol" && value.name) || "value"}}`;
}

export const PLACEHOLDER = /\{\w*\}|%[sdvqft]/g;
