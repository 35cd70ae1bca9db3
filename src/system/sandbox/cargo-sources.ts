import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Mount } from "./host-view.js";

const SOURCE_KEYS = ["replace-with", "registry", "index", "directory", "local-registry"];
const LOGIN_IN_URL = /\/\/[^/]*:[^/]*@/;

/**
 * Cargo files its downloads under their registry's address, so it finds those from a mirror only with the settings
 * that name it. This shows a copy of those settings, and of nothing else: the same file may hold tokens.
 */
export async function cargoSources(cargoHomes: readonly string[], scratch: string): Promise<Mount[]> {
  const at = cargoHomes
    .flatMap((home) => ["config", "config.toml"].map((name) => path.join(home, name)))
    .find((file) => existsSync(file));
  if (!at) return [];
  const { parse, stringify } = await import("smol-toml");
  const settings = await readFile(at)
    .then((bytes) => parse(new TextDecoder().decode(bytes)))
    .catch(() => undefined);
  const addresses = (sources: unknown): object =>
    Object.fromEntries(
      Object.entries(sources ?? {}).map(([name, source]) => [
        name,
        Object.fromEntries(
          Object.entries(source).filter(([key, value]) => SOURCE_KEYS.includes(key) && !LOGIN_IN_URL.test(`${value}`)),
        ),
      ]),
    );
  const copy = path.join(scratch, "cargo.toml");
  await writeFile(
    copy,
    stringify({ source: addresses(settings?.source), registries: addresses(settings?.registries) }),
  );
  return [{ how: ["--ro-bind", copy], at }];
}
