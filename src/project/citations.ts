import type { Citation } from "../domain/lesson.js";
import { matcherOf } from "../gate/globs.js";
import type { ObjectStore } from "../system/objects.js";

/** Says whether a tree holds the code that a lesson cites. The lessons' own files do not count. */
export class Citations {
  private readonly filesBySymbol = new Map<string, Promise<string[]>>();

  constructor(
    private readonly objects: ObjectStore,
    private readonly tree: string,
  ) {}

  async holds({ paths, symbol = "" }: Citation): Promise<boolean> {
    const files = this.filesBySymbol.get(symbol) ?? this.filesWith(symbol);
    this.filesBySymbol.set(symbol, files);
    return (await files).some(await matcherOf(paths));
  }

  private async filesWith(symbol: string): Promise<string[]> {
    const { objects, tree } = this;
    const found = symbol && (await objects.git.textIfAny(["grep", "-I", "-l", "-z", "-F", "-e", symbol, tree, "--"]));
    const files = symbol
      ? (found ?? "").split("\0").map((name) => name.slice(tree.length + 1))
      : (await objects.list(tree)).map(({ path }) => path);
    return files.filter((path) => path && !path.startsWith(".aidev/"));
  }
}
