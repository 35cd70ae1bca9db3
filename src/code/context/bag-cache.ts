import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { cacheDir } from "../../system/cache.js";
import { digest } from "../../system/digest.js";
import type { Bag } from "./terms.js";

/** Change it with anything that changes what a bag holds. */
const FORMAT = 3;
const CHECKSUM_BYTES = 20;
/** How many words of bags that the present tree does not use are kept for other branches. */
const MAX_SPARE_WORDS = 1_000_000;
const MAX_FOLDER_BYTES = 512 * 1024 * 1024;
const MAX_REPOSITORIES = 100;

/**
 * The bags of one repository's blobs and commits, by object id, in one file. The file is only ever replaced whole, so
 * processes may race: the last one wins. One that is damaged counts as empty.
 */
export class BagCache {
  private readonly used = new Map<string, Bag>();
  private hasNew = false;

  private constructor(
    private readonly file: string | undefined,
    private readonly stored: ReadonlyMap<string, Bag>,
  ) {}

  static async open(repository: string): Promise<BagCache> {
    const folder = await cacheDir("context").catch(() => undefined);
    const file = folder && path.join(folder, digest(FORMAT, repository));
    const bytes = file && (await readFile(file).catch(() => undefined));
    return new BagCache(file, bytes ? decode(bytes) : new Map());
  }

  get(id: string): Bag | undefined {
    const bag = this.used.get(id) ?? this.stored.get(id);
    if (bag) this.used.set(id, bag);
    return bag;
  }

  set(id: string, bag: Bag): void {
    this.used.set(id, bag);
    this.hasNew = true;
  }

  async save(): Promise<void> {
    if (!this.hasNew || !this.file) return;
    let spare = 0;
    const others = [...this.stored].filter(([id, bag]) => {
      if (this.used.has(id)) return false;
      spare += bag.length + id.length;
      return spare <= MAX_SPARE_WORDS;
    });
    const draft = `${this.file}.${randomUUID()}`;
    try {
      await writeFile(draft, encode([...this.used, ...others]));
      await rename(draft, this.file);
      await prune(this.file);
    } catch {
      // A full disk or a folder that cannot be written costs only time.
      await rm(draft, { force: true }).catch(() => {});
    }
  }
}

/** A checksum, the number of bags, each bag's length, the bags, and their ids. */
function encode(entries: readonly (readonly [string, Bag])[]): Uint8Array[] {
  const words = new Uint32Array(entries.reduce((sum, [, bag]) => sum + 1 + bag.length, 1));
  words[0] = entries.length;
  let at = 1 + entries.length;
  entries.forEach(([, bag], index) => {
    words[1 + index] = bag.length;
    words.set(bag, at);
    at += bag.length;
  });
  const ids = Buffer.from(entries.map(([id]) => id).join(" "));
  return [createHash("sha1").update(words).update(ids).digest(), new Uint8Array(words.buffer), ids];
}

function decode(bytes: Buffer): Map<string, Bag> {
  const content = bytes.subarray(CHECKSUM_BYTES);
  if (!createHash("sha1").update(content).digest().equals(bytes.subarray(0, CHECKSUM_BYTES))) return new Map();
  const words = new Uint32Array(content.buffer, content.byteOffset, content.length >>> 2);
  let at = 1 + (words[0] ?? 0);
  const bags = Array.from(words.subarray(1, at), (length) => {
    at += length;
    return words.subarray(at - length, at);
  });
  const ids = content.toString("latin1", at * 4).split(" ");
  return new Map(bags.map((bag, index) => [ids[index] ?? "", bag]));
}

/** Removes the files written longest ago, until the others fit the limits beside `kept`. */
async function prune(kept: string): Promise<void> {
  const folder = path.dirname(kept);
  const others = (await readdir(folder)).map((name) => path.join(folder, name)).filter((file) => file !== kept);
  const files = await Promise.all(others.map(async (file) => ({ file, stats: await stat(file) })));
  let total = 0;
  for (const [age, { file, stats }] of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
    total += stats.size;
    if (total > MAX_FOLDER_BYTES || age >= MAX_REPOSITORIES) await rm(file, { force: true });
  }
}
