import { readFileSync } from "node:fs";
import { Ajv } from "ajv";

export interface Operation {
  operation: string;
  method: string;
  route: string;
  query: any;
  body?: any;
  status: number;
  reply: any;
}

const rows = readFileSync(new URL("openapi.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));
const schemas = new Map<string, any>(rows.filter((row) => row.$id).map((row) => [row.$id, row]));

const operations: Operation[] = [
  ...rows.filter((row) => row.operation),
  // Documented, but missing from the published description; nothing is known of its reply.
  {
    operation: "pulls/request-copilot-review",
    method: "POST",
    route: "/repos/{owner}/{repo}/pulls/{pull_number}/copilot-code-review",
    query: { type: "object", additionalProperties: false },
    status: 201,
    reply: { type: "object" },
  },
];

const options = { strict: false, inlineRefs: false, validateSchema: false, code: { optimize: false } };
const exact = new Ajv({ ...options, schemas: [...schemas.values()] });
const coercing = new Ajv({ ...options, coerceTypes: true });

export function findOperation(method: string, pathname: string) {
  for (const operation of operations) {
    const pattern = operation.route.replace(/\{(\w+)\}/g, (_, name) =>
      /_(number|id)$/.test(name) ? `(?<${name}>\\d+)` : `(?<${name}>[^/]+)`,
    );
    const groups = operation.method === method && new RegExp(`^${pattern}$`).exec(pathname)?.groups;
    if (!groups) continue;
    const params = Object.fromEntries(Object.entries(groups).map(([key, value]) => [key, decodeURIComponent(value)]));
    return { operation, params };
  }
  return undefined;
}

function complaint(ajv: Ajv, schema: any, value: unknown, what: string) {
  return !schema || ajv.validate(schema, value) ? undefined : ajv.errorsText(ajv.errors, { dataVar: what });
}

/** Stricter than GitHub, which ignores a field that it does not know. */
export function checkRequest(operation: Operation, query: object, body: object | undefined) {
  const known = operation.body?.properties;
  const unknown = known && Object.keys(body ?? {}).find((key) => !(key in known));
  if (unknown) return `body has the unknown field ${unknown}`;
  return complaint(coercing, operation.query, query, "query") ?? complaint(exact, operation.body, body, "body");
}

export function checkReply(operation: Operation, reply: unknown) {
  return complaint(exact, operation.reply, reply, "reply");
}

const BLANK: Record<string, unknown> = { string: "", integer: 0, number: 0, boolean: false, null: null };

/** `value` with a blank in each field that the schema requires and the stand-in has no use for. */
export function complete(schema: any, value: any): any {
  if (value === null) return null;
  if (schema.$ref) return complete(schemas.get(schema.$ref), value);
  if (schema.allOf) return schema.allOf.reduce((result: any, part: any) => complete(part, result), value);
  if (schema.type === "array") return (value ?? []).map((item: unknown) => complete(schema.items, item));
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return complete(value === undefined ? choices[0] : choices.at(-1), value);
  if (schema.type !== "object") return value ?? schema.enum?.[0] ?? BLANK[schema.type];
  const result = { ...value };
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    if (result[key] !== undefined || schema.required?.includes(key)) result[key] = complete(property, result[key]);
  }
  return result;
}
