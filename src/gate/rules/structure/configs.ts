import { type DataDocument, type DataPath, dataFormatOf, isMapping, parseData } from "../../../code/data-files.js";
import { isLockFile } from "../../../code/paths.js";
import type { SourceFile } from "../../change.js";
import { isProductPath } from "./nearby.js";

const KEY_VALUE_FILE = /\.(ini|cfg|properties|env)$|(^|\/)\.env(\.[\w.-]+)?$/i;
const REQUIREMENTS = /(^|\/)requirements[\w-]*\.(txt|in)$/i;
/** Written by tools, or samples of data rather than settings. */
const NOT_CONFIG = /baseline|snapshot|(^|\/)(cassettes|generated|\.changeset|\.sqlx)\//i;
const NAMING_KEYS = ["name", "id", "key", "slug", "repo", "path", "url"];

export function isConfigPath(file: string): boolean {
  if (dataFormatOf(file) === undefined && !KEY_VALUE_FILE.test(file) && !REQUIREMENTS.test(file)) return false;
  return isProductPath(file) && !isLockFile(file) && !NOT_CONFIG.test(file);
}

const parsed = new WeakMap<SourceFile, Promise<DataDocument[] | undefined>>();

/** The documents that hold something. Undefined when the file is no config, or does not parse. */
export function readConfig(source: SourceFile): Promise<DataDocument[] | undefined> {
  const documents = parsed.get(source) ?? parseConfig(source);
  parsed.set(source, documents);
  return documents;
}

async function parseConfig({ path, text }: SourceFile): Promise<DataDocument[] | undefined> {
  if (!isConfigPath(path)) return undefined;
  if (text.trim() === "") return [];
  const format = dataFormatOf(path);
  if (REQUIREMENTS.test(path)) return parseRequirements(text);
  if (!format) return [parseKeyValues(text)];
  const { documents } = await parseData(format, text);
  return documents?.filter(({ value }) => value !== null && value !== undefined);
}

/** The packages' names. A list that pip-compile wrote is a lock file, and one that includes another says too little. */
function parseRequirements(text: string): DataDocument[] | undefined {
  if (/# via\b|--hash|^-[re] /m.test(text)) return undefined;
  return [{ value: text.match(/^[a-z][\w.-]*/gim) ?? [], lineOf: () => 1 }];
}

function parseKeyValues(text: string): DataDocument {
  const root: Record<string, unknown> = Object.create(null);
  let section = root;
  for (const row of text.split("\n")) {
    const [, header, key, value] = /^(?:\[(.+)\]|(?:export )?(\w[\w.-]*)\s*[=:](.*))/.exec(row.trim()) ?? [];
    if (header) root[header] = section = Object.create(null);
    if (key) section[key] = value?.trim();
  }
  return { value: root, lineOf: () => 1 };
}

export type Kind = "mapping" | "list" | "string" | "number" | "boolean" | "null";

export function kindOf(value: unknown): Kind {
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return "list";
  if (isMapping(value)) return "mapping";
  if (typeof value === "number" || typeof value === "bigint") return "number";
  return typeof value === "boolean" ? "boolean" : "string";
}

export function isCollection(value: unknown): boolean {
  return Array.isArray(value) || isMapping(value);
}

export interface Entry {
  readonly step: string | number;
  /** What a person would call the entry: its key, its text, or the value of its naming field. */
  readonly name: string;
  readonly value: unknown;
}

export function entriesOf(collection: unknown): Entry[] {
  if (Array.isArray(collection)) return collection.map((value, step) => ({ step, name: nameOf(value), value }));
  return isMapping(collection) ? Object.entries(collection).map(([step, value]) => ({ step, name: step, value })) : [];
}

function nameOf(item: unknown): string {
  if (Array.isArray(item)) return nameOf(item[0] ?? "");
  if (!isMapping(item)) return String(item);
  const fields = [...NAMING_KEYS.map((key) => item[key]), isMapping(item.metadata) && item.metadata.name];
  const name = [...fields, ...Object.values(item)].find((value) => typeof value === "string");
  return name ?? Object.keys(item).join(", ");
}

/** For each of `entries`, the one of `others` with the same name, each used once. */
export function counterparts(
  entries: readonly Entry[],
  others: readonly Entry[],
  spelling: (name: string) => string = String,
): (Entry | undefined)[] {
  const byName = new Map<string, Entry[]>();
  for (const other of others.toReversed()) {
    const name = spelling(other.name);
    if (!byName.get(name)?.push(other)) byName.set(name, [other]);
  }
  return entries.map(({ name }) => byName.get(spelling(name))?.pop());
}

export function describePath(path: DataPath): string {
  const text = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
  return text ? `\`${text.replace(/^\./, "")}\`` : "the top level";
}
