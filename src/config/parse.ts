import { closest } from "fastest-levenshtein";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { messageOf, SetupError } from "../domain/errors.js";
import { type Config, configSchema } from "./schema.js";

const MAX_CONFIG_LENGTH = 256 * 1024;

/** `source` names the file in errors. */
export function parseConfig(text: string, source: string): Config {
  if (text.length > MAX_CONFIG_LENGTH)
    throw new SetupError(`${source} is over ${MAX_CONFIG_LENGTH / 1024} KiB; shorten it.`);
  const lineCounter = new LineCounter();
  // The parser would read a file with bare CRs as one line, and so perhaps as one comment.
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { lineCounter, prettyErrors: false, merge: true });
  const fail = (offset: number, problem: string): never => {
    throw new SetupError(`${source}:${lineCounter.linePos(offset).line}: ${problem}`);
  };
  const [syntaxError] = document.errors;
  if (syntaxError) fail(syntaxError.pos[0], `${syntaxError.message}; mend the YAML.`);

  let settings: unknown;
  try {
    settings = withoutEmptyValues(document.toJS()) ?? {};
  } catch (error) {
    fail(0, `${messageOf(error)}; mend the YAML.`);
  }
  const result = configSchema.safeParse(settings);
  if (result.success) return result.data;

  const { path, problem } = explain(result.error.issues);
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent) && parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key;
  const node = key || parent;
  return fail((isNode(node) && node.range?.[0]) || 0, problem);
}

/** A key with nothing after it, as when its entries are commented out, means its default. */
function withoutEmptyValues(value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(entries.map(([key, child]) => [key, withoutEmptyValues(child)]));
}

function explain(
  issues: readonly z.core.$ZodIssue[],
  parent: readonly PropertyKey[] = [],
): { path: PropertyKey[]; problem: string } {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = [...parent, ...(issue?.path ?? [])];
  if (issue?.code === "invalid_union") {
    const nearest = issue.errors.find((branch) =>
      branch.some((it) => it.path.length > 0 || it.code === "unrecognized_keys"),
    );
    return explain(nearest ?? issue.errors[0] ?? [], path);
  }
  if (issue?.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const nearest = closest(key.toLowerCase(), keysAt(configSchema, path));
    return {
      path: [...path, key],
      problem: `unknown key "${[...path, key].join(".")}"; the nearest known key is "${nearest}".`,
    };
  }
  return { path, problem: `${path.join(".") || "the config"}: ${issue?.message}; see docs/config.md.` };
}

/** The keys that the schema knows in the mapping at `path`. */
function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const [key, ...rest] = path;
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path));
  if (schema instanceof z.ZodObject) return key ? keysAt(schema.shape[String(key)], rest) : Object.keys(schema.shape);
  if (schema instanceof z.ZodRecord) {
    if (key) return keysAt(schema.valueType, rest);
    return schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
  }
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? keysAt(schema.unwrap(), path) : [];
}
