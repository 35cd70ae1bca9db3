import type { Signature } from "../contract.js";
import { type Choices, type Contract, type Endpoint, METHODS, resourcesOf, type Shape } from "../contract.js";
import { Likeness, nearest, singular, squash, wordsOf } from "../names.js";
import type { Entry } from "./document.js";

/** Other keys, such as a description, are welcome, unless they look like a slip for one that is missing. */
function checkKeys(entry: Entry, known: readonly string[]): void {
  const missing = known.filter((key) => entry.get(key).value === undefined);
  for (const [key, value] of entry.entries()) {
    const meant = known.includes(key) ? undefined : nearest(key, missing, Likeness.shortened);
    if (meant) value.refuse(`is not a known key; write "${meant}"`);
  }
}

export function readNamingContract(root: Entry): Contract {
  checkKeys(root, ["version", "endpoints", "enums", "service_signatures"]);
  const version = root.get("version");
  if (version.value !== 1 && version.value !== "1") version.refuse("must be 1");
  const enums = root
    .get("enums")
    .entries()
    .map(([name, values]): Choices => ({ name, values: values.items().map(enumValue) }));
  const seen = new Set<string>();
  const endpoints = root
    .get("endpoints")
    .items()
    .map((entry) => {
      const endpoint = readEndpoint(entry, enums);
      const label = `${endpoint.method} ${endpoint.path}`;
      if (seen.has(label)) entry.refuse(`repeats ${label}; keep one of them`);
      seen.add(label);
      return endpoint;
    });
  const signatures = root.get("service_signatures").items().map(readSignature);
  return { endpoints, enums, signatures, schemas: new Map(), hosts: [], complete: false };
}

function enumValue(entry: Entry): string {
  return typeof entry.value === "number" || typeof entry.value === "boolean" ? String(entry.value) : entry.text();
}

function readEndpoint(entry: Entry, enums: readonly Choices[]): Endpoint {
  checkKeys(entry, ["path", "method", "auth", "request_fields", "response_fields"]);
  const path = entry.get("path").text();
  if (!path.startsWith("/")) entry.get("path").refuse('must start with "/"');
  const method = entry.get("method").text().toUpperCase();
  if (!METHODS.some((known) => known === method)) entry.get("method").refuse(`must be one of ${METHODS.join(", ")}`);
  const shapeOf = (fields: Entry): Shape => {
    if (fields.isAbsent) return {};
    const names = fields.items().map((item) => item.text());
    return { fields: new Map(names.map((name) => [name, fieldShape(name, path, enums)])) };
  };
  const request = shapeOf(entry.get("request_fields"));
  const query = method === "GET" ? { ...request, open: true } : {};
  return { path, method, bases: [], request, query, response: shapeOf(entry.get("response_fields")) };
}

/** The format does not say which field takes which enum, so names do: `role` under `/users` takes `UserRole`. */
function fieldShape(field: string, path: string, enums: readonly Choices[]): Shape {
  const name = singular(squash(field));
  const wanted = [name, ...resourcesOf(path).map((resource) => singular(squash(resource)) + name)];
  const named = wanted.map((key) => enums.find((choices) => squash(choices.name) === key)).findLast(Boolean);
  if (named) return { choices: named };
  const [only, another] = enums.filter((choices) => wordsOf(choices.name).slice(1).join("") === name);
  return only && !another ? { choices: { ...only, guessed: true } } : {};
}

function readSignature(entry: Entry): Signature {
  checkKeys(entry, ["fn", "args"]);
  const parts = entry.get("fn").text().split(".");
  const args = entry.get("args");
  return {
    service: parts.at(-2) ?? "",
    name: parts.at(-1) ?? "",
    args: args.isAbsent ? undefined : args.items().map((arg) => arg.text()),
  };
}
