import type { Document, LineCounter } from "yaml";
import { messageOf } from "../domain/errors.js";

export type DataFormat = "json" | "jsonc" | "yaml" | "toml";
/** Keys and list indexes, from the root down. */
export type DataPath = readonly (string | number)[];

export interface DataDocument {
  readonly value: unknown;
  /** The one-based line of the entry at `path`, or of its nearest ancestor that the file spells out. */
  lineOf(path: DataPath): number;
}

export interface DataError {
  readonly line: number;
  readonly message: string;
}

/** Only YAML can hold more or fewer than one document. */
export type ParsedData =
  | { readonly documents: readonly DataDocument[]; readonly error?: undefined }
  | { readonly documents?: undefined; readonly error: DataError };

/** JSON files whose readers accept comments and trailing commas. */
const JSONC = [
  /\.(jsonc|code-workspace|code-snippets)$/,
  /(^|\/)([jt]sconfig([.-][^/]*)?|[^/]*\.tsconfig|appsettings(\.[^/]*)?|launchsettings|global|omnisharp)\.json$/,
  /(^|\/)\.?(eslintrc|babelrc|swcrc|jshintrc|oxlintrc|mocharc|markdownlint|devcontainer|cspell)(\.[^/]*)?\.json$/,
  /(^|\/)(deno|turbo|nx|rush|tslint|typedoc|tsdoc|api-extractor|renovate|pyrightconfig|language-configuration)\.json$/,
  /(^|\/)\.(vscode|devcontainer|zed)\/.*\.json$/,
];

/** Far above what people write, far below what exhausts memory. */
const MAX_ALIAS_EXPANSIONS = 10_000;

export function dataFormatOf(file: string): DataFormat | undefined {
  const name = file.toLowerCase();
  if (JSONC.some((pattern) => pattern.test(name))) return "jsonc";
  if (name.endsWith(".json")) return "json";
  if (/\.ya?ml$/.test(name)) return "yaml";
  return name.endsWith(".toml") ? "toml" : undefined;
}

export async function parseData(format: DataFormat, text: string): Promise<ParsedData> {
  try {
    if (format === "yaml") return await parseYaml(text);
    return format === "toml" ? await parseToml(text) : await parseJson(text, format === "jsonc");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { error: { line: 1, message: "nested too deeply to read" } };
  }
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

async function parseJson(text: string, lenient: boolean): Promise<ParsedData> {
  const jsonc = await import("jsonc-parser");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const errors: import("jsonc-parser").ParseError[] = [];
    const options = { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient };
    value = jsonc.parse(text, errors, options);
    const [first] = errors;
    if (first) {
      const message = jsonc.printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
      return { error: { line: lineAt(text, first.offset), message: message.toLowerCase() } };
    }
  }
  let root: import("jsonc-parser").Node | undefined;
  const lineOf = (path: DataPath): number => {
    root ??= jsonc.parseTree(text);
    for (let length = path.length; root && length >= 0; length--) {
      const node = jsonc.findNodeAtLocation(root, path.slice(0, length));
      if (node) return lineAt(text, (node.parent?.type === "property" ? node.parent : node).offset);
    }
    return 1;
  };
  return { documents: [{ value, lineOf }] };
}

async function parseYaml(text: string): Promise<ParsedData> {
  const yaml = await import("yaml");
  const lineCounter = new yaml.LineCounter();
  const documents: DataDocument[] = [];
  // Unknown tags, such as `!Ref`, are only warnings. The library's own check for repeated keys is quadratic.
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  for (const document of yaml.parseAllDocuments(text, options)) {
    const [first] = document.errors;
    const fault = first ? { offset: first.pos[0], message: first.message } : faultIn(yaml, document);
    if (fault) return { error: { line: lineCounter.linePos(fault.offset).line, message: fault.message } };
    const lineOf = (path: DataPath): number => yamlLine(yaml, document, lineCounter, path);
    try {
      documents.push({ value: document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS }), lineOf });
    } catch (error) {
      return { error: { line: lineOf([]), message: messageOf(error) } };
    }
  }
  return { documents };
}

type Yaml = typeof import("yaml");

function faultIn(yaml: Yaml, document: Document): { offset: number; message: string } | undefined {
  let fault: { offset: number; message: string } | undefined;
  yaml.visit(document, {
    Alias(_, alias, ancestors) {
      if (!ancestors.some((node) => yaml.isCollection(node) && node.anchor === alias.source)) return;
      fault ??= { offset: alias.range?.[0] ?? 0, message: `the alias *${alias.source} lies inside its own anchor` };
    },
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!yaml.isScalar(key) || key.source === "<<") continue;
        if (seen.has(key.value))
          fault ??= { offset: key.range?.[0] ?? 0, message: `the key ${key.source} is repeated` };
        seen.add(key.value);
      }
    },
  });
  return fault;
}

function yamlLine(yaml: Yaml, document: Document, lines: LineCounter, path: DataPath): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = yaml.isMap(node)
      ? node.items.find(({ key }) => yaml.isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = yaml.isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (!yaml.isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return lines.linePos(offset).line;
}

async function parseToml(text: string): Promise<ParsedData> {
  const toml = await import("smol-toml");
  try {
    const value = toml.parse(text, { integersAsBigInt: "asNeeded" });
    return { documents: [{ value, lineOf: (path) => tomlLine(text, path) }] };
  } catch (error) {
    if (!(error instanceof toml.TomlError)) throw error;
    const [summary = ""] = error.message.split("\n");
    return { error: { line: error.line, message: summary.replace("Invalid TOML document: ", "") } };
  }
}

/** The parser keeps no positions, so this follows table headers and keys, and does not enter inline values. */
function tomlLine(text: string, path: DataPath): number {
  const lastIndex = new Map<string, number>();
  let table: DataPath = [];
  let best = { line: 1, depth: 0 };
  text.split("\n").forEach((row, index) => {
    const [, brackets, header, key] = /^\s*(?:(\[\[?)([^[\],]+)\]\]?\s*(?:#.*)?$|([^=#[]+)=)/.exec(row.trimEnd()) ?? [];
    const keys = (header ?? key)?.match(/"[^"]*"|'[^']*'|[\w-]+/g)?.map((name) => name.replace(/^["']|["']$/g, ""));
    if (!keys) return;
    if (header) {
      const steps: (string | number)[] = [];
      keys.forEach((name, position) => {
        steps.push(name);
        const id = JSON.stringify(steps);
        if (brackets === "[[" && position === keys.length - 1) lastIndex.set(id, (lastIndex.get(id) ?? -1) + 1);
        const item = lastIndex.get(id);
        if (item !== undefined) steps.push(item);
      });
      table = steps;
    }
    const steps = header ? table : [...table, ...keys];
    const depth = Math.min(steps.length, path.length);
    if (depth > best.depth && steps.slice(0, depth).every((step, at) => step === path[at])) {
      best = { line: index + 1, depth };
    }
  });
  return best.line;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
