import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type * as z from "zod";
import { SetupError } from "../../domain/errors.js";

const VERSION = 1;

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

/**
 * Versioned JSON files under one folder. Each write is a single rename, so there is no lock for a crash to leave
 * behind, and a reader sees all of a record or none of it.
 */
export class Records {
  constructor(private readonly root: string) {}

  async list(folder: string): Promise<string[]> {
    return (await readdir(path.join(this.root, folder)).catch(unlessMissing)) ?? [];
  }

  async read<T>(name: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const file = path.join(this.root, name);
    const bytes = await readFile(file).catch(unlessMissing);
    if (!bytes) return undefined;
    const record = parseJson(bytes);
    if (Number(record?.version) > VERSION) throw new SetupError(`${file} was written by a newer aidev; upgrade aidev.`);
    const parsed = schema.safeParse(record);
    if (!parsed.success) throw new SetupError(`${file} is damaged; repair it, or restore it from a backup.`);
    return parsed.data;
  }

  write(name: string, record: object): Promise<void> {
    return this.staged(name, record, async (file, target) => {
      await mkdir(path.dirname(target), { recursive: true });
      await rename(file, target);
    });
  }

  /** Makes the record together with its folder, unless that folder is taken: of several racers, one wins. */
  create(name: string, record: object): Promise<void> {
    return this.staged(name, record, async (file, target) => {
      const folder = path.dirname(target);
      await mkdir(path.dirname(folder), { recursive: true });
      await rename(path.dirname(file), folder).catch(async (error: unknown) => {
        if ((await this.list(path.dirname(name))).length === 0) throw error;
      });
    });
  }

  private async staged(
    name: string,
    record: object,
    publish: (file: string, target: string) => Promise<void>,
  ): Promise<void> {
    const stage = path.join(this.root, "staging", randomUUID());
    const file = path.join(stage, path.basename(name));
    await mkdir(stage, { recursive: true });
    try {
      await writeFile(file, `${JSON.stringify({ version: VERSION, ...record }, null, 2)}\n`, { flush: true });
      await publish(file, path.join(this.root, name));
    } finally {
      await rm(stage, { recursive: true, force: true });
    }
  }
}

function parseJson(bytes: Uint8Array): { version?: unknown } | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** A file name for any text, safe where names are short or ignore letter case. */
export function nameFor(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
