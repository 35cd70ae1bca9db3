import { languageOf } from "../code/languages.js";
import { withSyntax } from "../code/parser.js";
import { isGeneratedPath, isTestPath } from "../code/paths.js";
import type { Skipped } from "../domain/problem.js";
import { type Contract, resourcesOf, segmentsOf } from "./contract.js";
import { dialectOf } from "./dialects.js";
import { singular, wordsOf } from "./names.js";
import { lowerTree } from "./syntax/lowering.js";
import { type Expr, type Import, statementsOf } from "./syntax/tree.js";
import type { ImportResolver } from "./trace/project.js";
import type { Module } from "./trace/values.js";

/** Undefined stands for what is no regular file. Of a file over `MAX_SOURCE_BYTES`, one byte more than that will do. */
export type ReadFiles = (paths: readonly string[]) => Promise<(Uint8Array | undefined)[]>;

export const MAX_SOURCE_BYTES = 1024 * 1024;
const BATCH = 2000;

const decoder = new TextDecoder();

export function isCheckable(file: string): boolean {
  return dialectOf(file) !== undefined && !isGeneratedPath(file);
}

/** Matches any text that could speak of the contract: a path, a declaration named after it, or a service. */
function mentionOf({ endpoints, enums, signatures, schemas }: Contract): RegExp {
  const anyOf = (names: readonly string[]): string => {
    const patterns = new Set(names.map((name) => wordsOf(name).join("[_.-]?")).filter(Boolean));
    return patterns.size > 0 ? `(?:${[...patterns].join("|")})` : "(?!)";
  };
  // Without its last letter, `company` also finds `companies`.
  const resources = endpoints.flatMap(({ path }) => resourcesOf(path)).map((name) => singular(name).replace(/y$/, ""));
  const roots = endpoints.flatMap(({ path }) => segmentsOf(path).slice(0, 1));
  const services = signatures.map(({ service, name }) => service || name);
  const types = signatures.flatMap(({ args = [] }) => args.filter((arg) => /^[A-Z][a-z]+[A-Z]/.test(arg)));
  return new RegExp(
    [
      `[/"'\`]${anyOf(resources)}`,
      `["'\`}]/${anyOf(roots)}\\b`,
      `(?:\\b(?:class|interface|type|record|const|let|var) |exports\\.|type \\(\\s+|\\}\\s+(?=\\w+ struct))\\w{0,30}${anyOf([...resources, ...schemas.keys()])}`,
      anyOf([...enums.map(({ name }) => name), ...services, ...types]),
    ].join("|"),
    "i",
  );
}

function importsIn(body: Expr): Import[] {
  return statementsOf(body).flatMap((item) => {
    if (item.kind === "call") return item.args.flatMap(importsIn);
    return item.kind === "import" ? [item] : [];
  });
}

/** Reads the files, and parses only those that can matter. */
export class Sources {
  readonly modules = new Map<string, Module>();
  readonly skipped: Skipped[] = [];
  count = 0;
  private readonly unparsed = new Set<string>();

  constructor(private readonly read: ReadFiles) {}

  /** Those that mention the contract, and what they import. */
  async load(files: readonly string[], contract: Contract, imports: ImportResolver): Promise<void> {
    const mention = mentionOf(contract);
    await this.each(files, async (file, text) => {
      this.count++;
      if (mention.test(text) || mention.test(file) || file.endsWith("conftest.py")) await this.parse(file, text);
      else this.unparsed.add(file);
    });
    const imported = [...this.modules.values()].flatMap(({ file, body }) =>
      // What is imported from a package may be a module too.
      importsIn(body).flatMap((item) =>
        [item, { module: `${item.module}/${item.name}` }].map((one) => imports.resolve(file, one)),
      ),
    );
    const wanted = [...new Set(imported)].filter((file): file is string => !!file && this.unparsed.has(file));
    await this.each(wanted, (file, text) => this.parse(file, text));
  }

  /** Those that declare one of these types. */
  async loadTypes(names: readonly string[]): Promise<void> {
    if (names.length > 0)
      await this.loadMatching(`\\b(?:class|interface|type|record|enum)\\s+(?:${names.join("|")})\\b`);
  }

  /** Those that declare one of these functions, where no import leads to them. Says whether there were any. */
  async loadFunctions(names: readonly string[]): Promise<boolean> {
    const before = this.modules.size;
    if (names.length > 0) await this.loadMatching(`\\bfunc (?:\\([^()]*\\) )?(?:${names.join("|")})\\(`);
    return this.modules.size > before;
  }

  private async loadMatching(pattern: string): Promise<void> {
    const declaration = new RegExp(pattern);
    await this.each([...this.unparsed], async (file, text) => {
      if (declaration.test(text)) await this.parse(file, text);
    });
  }

  async each(files: readonly string[], visit: (file: string, text: string) => Promise<void>): Promise<void> {
    for (let start = 0; start < files.length; start += BATCH) {
      const batch = files.slice(start, start + BATCH);
      for (const [position, content] of (await this.read(batch)).entries()) {
        const file = batch[position] ?? "";
        if (!content) continue;
        if (content.length > MAX_SOURCE_BYTES) this.skipped.push({ file, reason: "over 1 MiB" });
        else if (content.includes(0)) this.skipped.push({ file, reason: "binary, or not saved as UTF-8" });
        else await visit(file, decoder.decode(content));
      }
    }
  }

  private async parse(file: string, text: string): Promise<void> {
    const [language, dialect] = [languageOf(file), dialectOf(file)];
    if (!language || !dialect) return;
    const body = await withSyntax(language, text, (root) => lowerTree(root, dialect.grammar));
    this.modules.set(file, { file, dialect, body, isTest: isTestPath(file) });
    this.unparsed.delete(file);
  }
}
