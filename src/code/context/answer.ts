import type { CodeIndex, IndexedFile } from "./code-index.js";
import { declared, identifierOf } from "./identifiers.js";
import { bestPassages } from "./passages.js";
import { type Ranking, rankFiles } from "./rank.js";
import { signatureOf } from "./signatures.js";
import type { CodeSymbol } from "./symbols.js";

/** `name`, `Type.name` or `Type::name()`. */
const NAME = /^`?(?:[\w$]+(?:\.|::|#))*?(?:([\w$]+)(?:\.|::|#))?([\w$]+)(?:\(\))?`?$/;
const MAX_DECLARATIONS = 8;
const MAX_DECLARING_FILES = 40;
const MAX_FILES = 4;
const MAX_TESTS = 2;
const MAX_PASSAGES = 2;
const MAX_LINE_CHARS = 160;

/** Where a name is declared, or which code fits a question; and the tests that fit. */
export async function answer(index: CodeIndex, question: string, isWanted: (file: string) => boolean): Promise<string> {
  const ranking = await rankFiles(index, question);
  const wanted = ranking.files.filter(({ file }) => isWanted(file.path));
  const declarations = await declarationsOf(
    index,
    question.trim(),
    wanted.map(({ file }) => file),
  );
  const fitting = wanted.filter(({ likeness }) => likeness > 0);
  const code = fitting.filter(({ file }) => file.kind !== "test").slice(0, declarations.length > 0 ? 0 : MAX_FILES);
  // By their text alone: a test that was written a moment ago has no history.
  const tests = fitting
    .filter(({ file }) => file.kind === "test")
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, code.length + declarations.length > 0 ? MAX_TESTS : MAX_FILES);
  const files = [...code, ...tests].map(({ file }) => file);
  return [...declarations, ...(await passagesOf(index, ranking, files))].join("\n");
}

async function declarationsOf(index: CodeIndex, question: string, ranked: readonly IndexedFile[]): Promise<string[]> {
  const [, owner, name] = NAME.exec(question) ?? [];
  if (!name) return [];
  const { key } = identifierOf(name);
  const holders = new Set(index.holders([declared(key)]).flat());
  const sources = await index.read(ranked.filter((file) => holders.has(file)).slice(0, MAX_DECLARING_FILES));
  const all = sources.flatMap((source) =>
    source.symbols.filter((symbol) => identifierOf(symbol.name).key === key).map((symbol) => ({ source, symbol })),
  );
  const exactness = ({ symbol }: { symbol: CodeSymbol }): number =>
    Number(symbol.name === name) + 2 * Number(owner !== undefined && symbol.parent?.name === owner);
  const best = all.reduce((most, it) => Math.max(most, exactness(it)), 0);
  const found = all.filter((it) => exactness(it) === best);
  const rows = found.slice(0, MAX_DECLARATIONS).map(({ source, symbol }) => {
    const parent = symbol.parent ? ` [in ${symbol.parent.name}]` : "";
    return `${source.file.path}\n${symbol.row + 1}-${symbol.last + 1}\t${signatureOf(source, symbol)}${parent}`;
  });
  return found.length > rows.length ? [...rows, "[More declarations. Give a glob.]"] : rows;
}

/** Under each path, the best passages: their symbol with its lines, and the line that fits best. */
async function passagesOf(index: CodeIndex, { reader }: Ranking, files: readonly IndexedFile[]): Promise<string[]> {
  return (await index.read(files)).flatMap((source) => {
    const passages = bestPassages(reader.read(source)).slice(0, MAX_PASSAGES);
    const rows = passages.flatMap(({ symbol, ...passage }) => {
      const row = reader.bestRow(source.lines, passage);
      const line = `${row + 1}\t${source.lines[row]?.trim().slice(0, MAX_LINE_CHARS)}`;
      if (!symbol) return [line];
      const header = `${symbol.row + 1}-${symbol.last + 1}\t${signatureOf(source, symbol)}`;
      return row >= symbol.row && row <= symbol.headerEnd ? [header] : [header, line];
    });
    return rows.length > 0 ? [source.file.path, ...new Set(rows)] : [];
  });
}
