import { isDeepStrictEqual } from "node:util";
import { type Document, isSeq, parseDocument } from "yaml";
import { isParameter, segmentsOf } from "../contract/contract.js";
import { squash } from "../contract/names.js";
import type { Names } from "../domain/task.js";

/** The additions would change what the contract already says. The message is for their author. */
export class NameClash extends Error {}

type Path = readonly (string | number)[];
type Endpoint = NonNullable<Names["endpoints"]>[number];

export const EMPTY_CONTRACT = "version: 1\n";

/** The naming contract `text` with `names` added. All that it held stays, comments and line endings included. */
export function extendContract(text: string, names: Names): string {
  const document = parseDocument(text);
  const before = document.toJS();
  const held = (): Names => document.toJS();

  for (const endpoint of names.endpoints ?? []) {
    const index = held().endpoints?.findIndex((known) => routeOf(known) === routeOf(endpoint)) ?? -1;
    if (index < 0) append(document, ["endpoints"], endpoint);
    for (const key of ["request_fields", "response_fields"] as const) {
      // A list that is left out allows anything, so starting one would narrow the contract.
      const known = held().endpoints?.[index]?.[key];
      if (known) addMissing(document, ["endpoints", index, key], known, endpoint[key] ?? []);
    }
  }
  for (const [name, values] of Object.entries(names.enums ?? {})) {
    const enums = new Map(Object.entries(held().enums ?? {}));
    refuseRespelling([...enums.keys()], name);
    if (!held().enums) document.set("enums", document.createNode({}));
    addMissing(document, ["enums", name], enums.get(name) ?? [], values);
  }
  for (const signature of names.service_signatures ?? []) {
    const signatures = held().service_signatures ?? [];
    const functions = signatures.map(({ fn }) => fn);
    refuseRespelling(functions, signature.fn);
    const index = functions.indexOf(signature.fn);
    if (index < 0) append(document, ["service_signatures"], signature);
    const known = signatures[index]?.args;
    if (known) addMissing(document, ["service_signatures", index, "args"], known, signature.args ?? []);
  }

  if (isDeepStrictEqual(before, held())) return text;
  const extended = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return text.includes("\r\n") ? extended.replace(/\r?\n/g, "\r\n") : extended;
}

/** Whether two texts say the same, however a formatter has laid them out. */
export function isSameContract(one: string, other: string): boolean {
  const [first, second] = [parseDocument(one), parseDocument(other)];
  return first.errors.length + second.errors.length === 0 && isDeepStrictEqual(first.toJS(), second.toJS());
}

/** Every name that the additions allow. */
export function namesIn({ endpoints = [], enums = {} }: Names): string[] {
  return [
    ...endpoints.flatMap((it) => [it.path, it.method, ...(it.request_fields ?? []), ...(it.response_fields ?? [])]),
    ...Object.values(enums).flat(),
  ];
}

export function routeOf({ method, path }: Endpoint): string {
  const segments = segmentsOf(path).map((segment) => (isParameter(segment) ? "{}" : segment));
  return `${method.trim().toUpperCase()} /${segments.join("/")}`;
}

function addMissing(document: Document, path: Path, known: readonly unknown[], wanted: readonly string[]): void {
  const names = known.map(String);
  for (const name of new Set(wanted)) {
    refuseRespelling(names, name);
    if (!names.includes(name)) append(document, path, name);
  }
}

function append(document: Document, path: Path, value: unknown): void {
  const held = document.getIn(path);
  // An alias gets a list of its own, so that whatever shares its anchor stays as it was.
  if (!isSeq(held)) document.setIn(path, document.createNode(path.reduce(valueAt, document.toJS()) ?? []));
  document.addIn(path, document.createNode(value));
}

function valueAt(parent: unknown, key: string | number): unknown {
  return Object(parent)[key];
}

function refuseRespelling(known: readonly string[], name: string): void {
  const twin = !known.includes(name) && squash(name) !== "" && known.find((other) => squash(other) === squash(name));
  if (twin) throw new NameClash(`The contract already has "${twin}"; use that, not "${name}".`);
}
