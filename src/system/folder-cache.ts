import { randomUUID } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { cacheDir } from "./cache.js";

/** Values by key, a file each, in aidev's cache folder. Keys must be safe as file names. */
export function folderCache(name: string): {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string): Promise<void>;
} {
  const fileOf = async (key: string): Promise<string> => path.join(await cacheDir(name), key);
  return {
    get: async (key) => readFile(await fileOf(key), "utf8").catch(() => undefined),
    async set(key, value) {
      const draft = await fileOf(`${key}.${randomUUID()}`);
      await writeFile(draft, value);
      await rename(draft, await fileOf(key));
    },
  };
}
