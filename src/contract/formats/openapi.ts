import { type Choices, type Contract, type Endpoint, METHODS, type Shape } from "../contract.js";
import type { Entry } from "./document.js";

const MAX_REFERENCE_CHAIN = 50;

export function readOpenApi(root: Entry): Contract {
  const version = root.get("openapi");
  if (!/^3(\.|$)/.test(String(version.value))) version.refuse("must be 3.x; convert the file to OpenAPI 3");
  const reader = new SchemaReader(root);
  const named = root.get("components").get("schemas").entries();
  const schemas = new Map(named.map(([name, schema]) => [name, reader.shapeOf([schema])]));
  const servers = serversIn(root);
  const endpoints = root
    .get("paths")
    .entries()
    .filter(([path]) => !path.startsWith("x-"))
    .flatMap(([path, entry]) => {
      if (!path.startsWith("/")) entry.refuse('must start with "/"');
      const item = reader.resolve(entry);
      return (item?.entries() ?? []).flatMap(([key, operation]): Endpoint[] => {
        const method = METHODS.find((known) => known.toLowerCase() === key);
        if (!item || !method) return [];
        const own = [serversIn(operation), serversIn(item), servers].find((list) => list.length > 0) ?? [];
        return [{ path, method, bases: own.map(({ base }) => base), ...reader.bodiesOf(operation, item) }];
      });
    });
  const enums = [...schemas].flatMap(([name, { choices }]): Choices[] => (choices ? [{ ...choices, name }] : []));
  return { endpoints, enums, signatures: [], schemas, hosts: servers.map(({ host }) => host), complete: true };
}

function serversIn(entry: Entry): { host: string; base: string }[] {
  return entry
    .get("servers")
    .items()
    .map((server) => {
      const url = server
        .get("url")
        .text()
        .replace(/\{([^}]*)\}/g, (_, name: string) => String(server.get("variables").get(name).get("default").value));
      const [, host = "", base = ""] = /^(?:\w*:?\/\/([^/:]*)[^/]*)?(.*)/s.exec(url) ?? [];
      return { host: host.toLowerCase(), base };
    });
}

class SchemaReader {
  private readonly shapes = new Map<string, Shape>();

  constructor(private readonly root: Entry) {}

  /** Undefined for a reference to another file. */
  resolve(entry: Entry, depth = 0): Entry | undefined {
    const reference = entry.get("$ref");
    if (reference.isAbsent) return entry;
    if (!reference.text().startsWith("#/")) return undefined;
    if (depth > MAX_REFERENCE_CHAIN) reference.refuse("leads back to itself; point it at a definition");
    const target = reference
      .text()
      .split("/")
      .slice(1)
      .map((step) =>
        step.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))),
      )
      .reduce((parent, step) => parent.get(step.replaceAll("~1", "/").replaceAll("~0", "~")), this.root);
    if (target.isAbsent) reference.refuse(`points to ${reference.text()}, which is not in the file; define it`);
    return this.resolve(target, depth + 1);
  }

  bodiesOf(operation: Entry, item: Entry): Pick<Endpoint, "request" | "query" | "response"> {
    const schemasIn = (body: Entry): Entry[] =>
      (this.resolve(body)?.get("content").entries() ?? []).map(([, media]) => media.get("schema"));
    const successes = operation
      .get("responses")
      .entries()
      .filter(([status]) => status.startsWith("2"));
    const parameters = [item, operation]
      .flatMap((owner) => owner.get("parameters").items())
      .map((parameter) => this.resolve(parameter))
      .filter((parameter): parameter is Entry => parameter?.get("in").value === "query");
    const fields = new Map(parameters.map((entry) => [entry.get("name").text(), this.shapeOf([entry.get("schema")])]));
    return {
      request: this.shapeOf(schemasIn(operation.get("requestBody"))),
      query: { fields, open: true },
      response: this.shapeOf(successes.flatMap(([, response]) => schemasIn(response))),
    };
  }

  /** Allows whatever any of the schemas allows. Fields are read on demand, so that a cycle costs nothing. */
  shapeOf(schemas: readonly Entry[]): Shape {
    const parts = new Set<Entry | undefined>();
    const seen = new Set<unknown>();
    const collect = (entry: Entry): void => {
      const schema = this.resolve(entry);
      if (entry.isAbsent || seen.has(entry.value)) return;
      seen.add(entry.value);
      // Since 3.1, keywords may stand beside a reference.
      parts.add(entry);
      if (!schema) parts.add(undefined);
      else if (schema !== entry) collect(schema);
      collect(entry.get("items"));
      for (const keyword of ["allOf", "oneOf", "anyOf"]) for (const part of entry.get(keyword).items()) collect(part);
    };
    for (const schema of schemas) collect(schema);
    const known = [...parts].filter((part) => part !== undefined);
    const key = known.map(({ path }) => path.join("/")).join(" ");
    const shape = this.shapes.get(key) ?? this.merge(known, parts.has(undefined));
    this.shapes.set(key, shape);
    return shape;
  }

  private merge(parts: readonly Entry[], isPartial: boolean): Shape {
    const properties = new Map<string, Entry[]>();
    for (const [name, schema] of parts.flatMap((part) => part.get("properties").entries())) {
      this.resolve(schema);
      properties.set(name, [...(properties.get(name) ?? []), schema]);
    }
    const listing = parts.filter((part) => !part.get("enum").isAbsent || !part.get("const").isAbsent);
    const values = listing
      .flatMap((part) => [...part.get("enum").items(), part.get("const")])
      .flatMap(({ value }) => (typeof value === "string" ? [value] : []));
    const takesAnyText = parts.some((part) => part.get("type").value === "string" && !listing.includes(part));
    const name = String(listing[0]?.path.findLast((step) => step !== "schema" && step !== "items"));
    let fields: Map<string, Shape> | undefined;
    const read = (): Map<string, Shape> =>
      new Map([...properties].map(([field, schemas]) => [field, this.shapeOf(schemas)]));
    return {
      get fields() {
        if (properties.size > 0) fields ??= read();
        return fields;
      },
      open:
        isPartial ||
        parts.some((part) => part.get("additionalProperties").value || part.get("patternProperties").value),
      choices: values.length > 0 && !takesAnyText ? { name, values } : undefined,
    };
  }
}
