import { nameOf, type Type } from "../syntax/tree.js";
import {
  alternatives,
  type Data,
  type Exchange,
  type Place,
  type Property,
  type Side,
  type Struct,
  struct,
  type Text,
  UNKNOWN,
  type Value,
} from "./values.js";
import { CONTAINER_TYPES, ERROR_STATUS, PLAIN_TYPES } from "./vocabulary.js";

export function bodyOf(exchange: Exchange, side: Side): Data {
  return { kind: "data", exchange, side };
}

/** The body that the code at this end receives. */
export function incoming(exchange: Exchange): Data {
  return bodyOf(exchange, exchange.role === "route" ? "request" : "response");
}

export function asData(value: Value | undefined): Data | undefined {
  if (value?.kind === "exchange") return incoming(value.exchange);
  return value?.kind === "data" ? value : undefined;
}

export function readKey(parent: Data, key: string, at: Place): Data {
  const { exchange, side, unsure } = parent;
  const data: Data = { kind: "data", exchange, side, unsure, absent: false, step: { parent, key, at } };
  exchange.reads.push(data);
  return data;
}

/** Follows a JSONPath, a GPath or a JSON pointer as far as it is plain. */
export function readPath(root: Data, path: Text): Data {
  const steps = path.text.replace(/\.?\[(\d+|\*)\]/g, "").replace(/\['([^']*)'\]/g, ".$1");
  let data = root;
  for (const step of steps.replace(/^\$?[./]?/, "").split(/[./]/)) {
    if (!/^[\w-]+$/.test(step)) break;
    if (!/^\d+$/.test(step)) data = readKey(data, step, path.at);
  }
  return data;
}

/** Records that the value stands at that place of a message. */
export function place(data: Data, value: Value | undefined): void {
  if (!value || value.kind === "symbol") return;
  data.exchange.contents.push({ data, value: snapshot(value) });
}

/** The value as it is now, with JSON in a string parsed. */
function snapshot(value: Value): Value {
  if (value.kind === "choice") return { kind: "choice", items: value.items.map(snapshot) };
  if (value.kind === "object") return { ...value, entries: new Map(value.entries) };
  return value.kind === "text" && isJson(value) ? parseJson(value) : value;
}

function isJson({ text }: Text): boolean {
  return /^[\s[]*\{\s*"/.test(text);
}

export function isPayload(value: Value): boolean {
  return alternatives(value).some((item) => item.kind === "object" || (item.kind === "text" && isJson(item)));
}

const STRING_OR_PLACEHOLDER = /"(?:[^"\\]|\\.)*"|\{\w+\}|%[sdvqft]/g;

function parseJson({ text, at }: Text): Value {
  let offset = 0;
  let line = at.line;
  const find = (key: string): Place => {
    for (const end = text.indexOf(`"${key}"`, offset); offset < end; offset++) if (text[offset] === "\n") line++;
    return { module: at.module, line };
  };
  const convert = (json: unknown, where: Place): Value => {
    if (typeof json === "string") return { kind: "text", text: json, at: where };
    if (Array.isArray(json)) return { kind: "list", items: json.map((item) => convert(item, where)) };
    if (typeof json !== "object" || json === null) return UNKNOWN;
    return struct(
      Object.entries(json).map(([key, item]): [string, Property] => {
        const found = find(key);
        return [key, { at: found, value: convert(item, found) }];
      }),
    );
  };
  try {
    return convert(JSON.parse(text.replace(STRING_OR_PLACEHOLDER, (token) => (token[0] === '"' ? token : "0"))), at);
  } catch {
    return UNKNOWN;
  }
}

export function typesIn({ contents }: Exchange): NonNullable<Struct["type"]>[] {
  return contents
    .flatMap(({ value }) => alternatives(value))
    .flatMap((item) => (item.kind === "object" && item.type ? [item.type] : []));
}

export function isErrorName(name: string): boolean {
  return ERROR_STATUS.test(name.replaceAll("_", ""));
}

export function isErrorStatus(value: Value | undefined): boolean {
  return alternatives(value).some((item) =>
    item.kind === "number" ? item.value >= 400 && item.value < 600 : item.kind === "symbol" && isErrorName(item.name),
  );
}

/** The one model that a type names: `UserResponse` in `ResponseEntity<List<UserResponse>>`. */
export function modelName(type: string): string | undefined {
  const names = (type.replace(/^(Annotated\[[^,]*).*/s, "$1").match(/[A-Za-z_]\w*(?![\w.])/g) ?? []).filter(
    (name) => !CONTAINER_TYPES.has(name),
  );
  const [name] = names;
  return name && names.length === 1 && !PLAIN_TYPES.test(name) ? name : undefined;
}

export function instanceOf(type: Type | undefined, at: Place): Struct | undefined {
  if (typeof type === "object") return { ...struct(), type: { name: nameOf(type), at, inline: type } };
  const name = type && modelName(type);
  return name ? { ...struct(), type: { name, at } } : undefined;
}
