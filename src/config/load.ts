import { readFile } from "node:fs/promises";
import { messageOf, SetupError } from "../domain/errors.js";
import type { ObjectStore } from "../system/objects.js";
import { type Config, configSchema } from "./schema.js";

export const CONFIG_PATH = /^\.aidev\/config\.ya?ml$/i;

/** Reads `file` if one is given, else the config committed in `base`. A change being judged has no say. */
export async function loadConfig(store: ObjectStore, base: string, file: string | undefined): Promise<Config> {
  const found = file ? await readGiven(file) : await readCommitted(store, base);
  if (!found) return configSchema.parse({});
  const { parseConfig } = await import("./parse.js");
  return parseConfig(found.text, found.source);
}

interface ConfigText {
  readonly text: string;
  readonly source: string;
}

async function readGiven(file: string): Promise<ConfigText> {
  const content = await readFile(file).catch((error: unknown) => {
    throw new SetupError(`Cannot read the config file; check --config (${messageOf(error)}).`);
  });
  return { text: new TextDecoder().decode(content), source: file };
}

async function readCommitted(store: ObjectStore, base: string): Promise<ConfigText | undefined> {
  const [entry, other] = (await store.list(base, [".aidev"])).filter(({ path }) => CONFIG_PATH.test(path));
  if (!entry) return undefined;
  if (other) throw new SetupError(`Both ${entry.path} and ${other.path} exist; keep one.`);
  return { text: (await store.readText(base, entry.path)) ?? "", source: entry.path };
}
