import { digest } from "../system/digest.js";
import { languageOf } from "./languages.js";
import { type SyntaxNode, withSyntax } from "./parser.js";

export interface Place {
  readonly line: number;
  readonly quote: string;
  /** Survives moved lines, other indentation and other line endings. */
  readonly fingerprint: string;
  /** The fingerprint that it had when its file went by another name. */
  fingerprintIn(file: string): string;
}

/** Part of a line is taken for a quote of it only from this length, on the very line cited or the only one that has it. */
const MIN_PARTIAL_QUOTE = 8;
const MAX_QUOTE_LENGTH = 400;

const squeeze = (code: string): string => code.replace(/\s+/g, "");

/** Finds the quoted line nearest to `line`, since models miscount. Undefined when the file has no such line. */
export async function locate(file: string, source: string, line: number, quote: string): Promise<Place | undefined> {
  const lines = source.split("\n");
  const codes = lines.map(squeeze);
  const wanted = quote.split("\n").map(squeeze).find(Boolean);
  if (!wanted) return undefined;

  const cited = line - 1;
  const holders = wanted.length < MIN_PARTIAL_QUOTE ? [] : rowsWhere(codes, (code) => code.includes(wanted));
  const equals = rowsWhere(codes, (code) => code === wanted).sort((a, b) => Math.abs(a - cited) - Math.abs(b - cited));
  const row = holders.includes(cited) ? cited : holders.length === 1 ? holders[0] : equals[0];
  if (row === undefined) return undefined;

  const code = codes[row] ?? "";
  const twins = rowsWhere(codes, (other) => other === code).filter((other) => other <= row);
  const symbols = await enclosingSymbols(
    file,
    source,
    twins.map((other) => ({ row: other, column: lines[other]?.search(/\S/) ?? 0 })),
  );
  const symbol = symbols.at(-1);
  const ordinal = symbols.filter((other) => other === symbol).length;
  const fingerprintIn = (name: string): string => digest(name, symbol, code, ordinal);
  return {
    line: row + 1,
    quote: (lines[row] ?? "").trim().slice(0, MAX_QUOTE_LENGTH),
    fingerprint: fingerprintIn(file),
    fingerprintIn,
  };
}

function rowsWhere(codes: readonly string[], matches: (code: string) => boolean): number[] {
  return codes.flatMap((code, row) => (matches(code) ? [row] : []));
}

/** For each position, the dotted names of the definitions around it. */
async function enclosingSymbols(
  file: string,
  source: string,
  positions: readonly { row: number; column: number }[],
): Promise<string[]> {
  const language = languageOf(file);
  if (!language) return positions.map(() => "");
  return withSyntax(language, source, (root) =>
    positions.map((position) => {
      const names: string[] = [];
      for (let node: SyntaxNode | null = root.descendantForPosition(position); node; node = node.parent) {
        if (language.definitions.includes(node.type)) names.unshift(node.childForFieldName("name")?.text ?? "");
      }
      return names.join(".");
    }),
  );
}
