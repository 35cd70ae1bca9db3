import { isDeepStrictEqual } from "node:util";
import { isMap, parseDocument, stringify } from "yaml";
import { inLineEndingsOf, requireFolderFor } from "../agent/repository-files.js";
import { CONFIG_PATH } from "../config/load.js";
import type { Checks } from "../config/schema.js";
import type { ObjectStore } from "../system/objects.js";

export interface ConfigFile {
  readonly path: string;
  /** Absent where the tree has none. */
  readonly content?: Buffer;
}

const NEW_PATH = ".aidev/config.yml";
const HEADER = "# aidev's settings. Every key is optional.\n";

export async function readConfigFile(store: ObjectStore, tree: string): Promise<ConfigFile> {
  const entry = (await store.list(tree, [".aidev"])).find(({ path }) => CONFIG_PATH.test(path));
  if (!entry) await requireFolderFor(store, tree, NEW_PATH);
  return { path: entry?.path ?? NEW_PATH, content: entry && (await store.read(tree, entry.path)) };
}

/**
 * The config with those of the checks and their time limit that it does not set. Text is only ever inserted, so every
 * byte of `content` stays; what cannot be added so is left out.
 */
export function withChecks(content: Buffer | undefined, checks: Checks, minutes: number): Buffer {
  let result = content ?? Buffer.from(HEADER);
  if (Object.keys(checks).length === 0) return result;
  result = withKeys(withKeys(result, [], { checks }), ["checks"], checks);
  // Without a test command that works, nothing is known of how long the checks take.
  return checks.test ? withKeys(result, [], { "timeout-minutes": minutes }) : result;
}

/** Adds to the mapping at `path` the keys that it lacks. */
function withKeys(content: Buffer, path: readonly string[], wanted: object): Buffer {
  const text = textOf(content);
  const document = parseDocument(text, { merge: true });
  const expected = document.toJS() ?? {};
  const settings = Object(path.reduce((outer, key) => outer?.[key], expected));
  const added = Object.fromEntries(Object.entries(wanted).filter(([key]) => !(key in settings)));
  if (Object.keys(added).length === 0) return content;
  Object.assign(settings, added);

  const { at, addition } = insertion(text, document.getIn(path, true), path.length > 0, added);
  // Counted from the end, as the text lacks the byte order mark.
  const offset = content.length - Buffer.byteLength(text.slice(at));
  const inserted = inLineEndingsOf(content, addition);
  const result = Buffer.concat([content.subarray(0, offset), inserted, content.subarray(offset)]);
  const parsed = parseDocument(textOf(result), { merge: true });
  return parsed.errors.length === 0 && isDeepStrictEqual(parsed.toJS(), expected) ? result : content;
}

/** A lone CR ends a line for the config's reader, and not for the YAML library. */
function textOf(content: Buffer): string {
  return new TextDecoder().decode(content).replace(/\r(?!\n)/g, "\n");
}

function insertion(text: string, node: unknown, isNested: boolean, added: object): { at: number; addition: string } {
  const [start = 0, end = text.length] = (isMap(node) && node.range) || [];
  if (isMap(node) && node.flow) {
    return { at: start + 1, addition: JSON.stringify(added).slice(1, -1) + (node.items.length > 0 ? "," : "") };
  }
  const at = isNested ? end : text.length;
  const indent = " ".repeat(start - text.slice(0, start).lastIndexOf("\n") - 1);
  const rows = stringify(added, { lineWidth: 0 }).replace(/^(?=.)/gm, indent);
  return { at, addition: /(^|\n)$/.test(text.slice(0, at)) ? rows : `\n${rows}` };
}
