import { isDeepStrictEqual } from "node:util";
import { isMap, parseDocument, stringify } from "yaml";
import { CONFIG_PATH } from "../config/load.js";
import type { Checks } from "../config/schema.js";
import type { ObjectStore } from "../system/objects.js";
import { lineEndingOf } from "./instructions.js";

export interface ConfigFile {
  readonly path: string;
  /** Absent where the tree has none. */
  readonly content?: Buffer;
}

const HEADER = "# aidev's settings. Every key is optional.\n";

export async function readConfigFile(store: ObjectStore, tree: string): Promise<ConfigFile> {
  const entry = (await store.list(tree, [".aidev"])).find(({ path }) => CONFIG_PATH.test(path));
  return { path: entry?.path ?? ".aidev/config.yml", content: entry && (await store.read(tree, entry.path)) };
}

/**
 * The config with the checks and their time limit, unless it sets its own. Text is only ever inserted, so every byte
 * of `content` stays; where that cannot be done, it comes back as it is.
 */
export function withChecks(content: Buffer | undefined, checks: Checks, minutes: number): Buffer {
  const old = content ?? Buffer.from(HEADER);
  const text = new TextDecoder().decode(old);
  const document = parseDocument(text, { merge: true });
  const settings: object = document.toJS() ?? {};
  // Without a test command that works, nothing is known of how long the checks take.
  const wanted = Object.keys(checks).length > 0 ? { checks, ...(checks.test && { "timeout-minutes": minutes }) } : {};
  const added = Object.fromEntries(Object.entries(wanted).filter(([key]) => !(key in settings)));
  if (Object.keys(added).length === 0) return old;

  const { contents } = document;
  let at = old.length;
  let addition = `${/(^|\n)$/.test(text) ? "" : "\n"}${stringify(added, { lineWidth: 0 })}`;
  if (isMap(contents) && contents.flow) {
    at -= Buffer.byteLength(text.slice((contents.range?.[0] ?? 0) + 1));
    addition = JSON.stringify(added).slice(1, -1) + (contents.items.length > 0 ? "," : "");
  }
  const inserted = Buffer.from(addition.replaceAll("\n", lineEndingOf(old)));
  const result = Buffer.concat([old.subarray(0, at), inserted, old.subarray(at)]);
  const parsed = parseDocument(new TextDecoder().decode(result), { merge: true });
  return parsed.errors.length === 0 && isDeepStrictEqual(parsed.toJS(), { ...settings, ...added }) ? result : old;
}
