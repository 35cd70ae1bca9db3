// The baseline: whole-file BM25 over whole identifiers. It shares no ranking code with aidev.
import { languageOf } from "../../../src/code/languages.js";
import { isTestPath } from "../../../src/code/paths.js";
import { isRegularFile, type ObjectStore } from "../../../src/system/objects.js";

const [K1, B] = [1.2, 0.75];

const tokensOf = (text: string) => text.toLowerCase().match(/[a-z_][a-z\d_]*/g) ?? [];

export class PlainBm25 {
  private readonly blobs = new Map<string, { length: number; counts: Map<string, number> }>();
  private readonly vocabulary: Set<string>;

  /** Each blob is read once, and only the words of `tickets` are kept of it. */
  constructor(
    private readonly store: ObjectStore,
    tickets: string[],
  ) {
    this.vocabulary = new Set(tickets.flatMap(tokensOf));
  }

  async rank(commit: string, ticket: string) {
    const entries = (await this.store.list(commit)).filter(
      (entry) => isRegularFile(entry) && languageOf(entry.path) && !isTestPath(entry.path),
    );
    await this.read(entries.map(({ id }) => id).filter((id) => !this.blobs.has(id)));
    const files = entries.map(({ path, id }) => ({ path, score: 0, ...this.blobs.get(id) }));
    const average = files.reduce((sum, { length }) => sum + length, 0) / files.length;
    for (const token of tokensOf(ticket)) {
      const holders = files.filter(({ counts }) => counts.has(token));
      const rarity = Math.log(1 + (files.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const file of holders) {
        const count = file.counts.get(token);
        file.score += (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * file.length) / average));
      }
    }
    return files.sort((a, b) => b.score - a.score).map(({ path }) => path);
  }

  private async read(ids: string[]) {
    (await this.store.readMany(ids)).forEach((content, at) => {
      const tokens = tokensOf(content?.toString() ?? "");
      const counts = new Map<string, number>();
      for (const token of tokens) if (this.vocabulary.has(token)) counts.set(token, (counts.get(token) ?? 0) + 1);
      // A copy, since a token keeps the whole text of its file alive.
      this.blobs.set(ids[at], structuredClone({ length: tokens.length, counts }));
    });
  }
}
