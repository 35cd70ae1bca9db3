import type { Diagnostic } from "../diagnostic.js";

/** The codes of each kind, and where their messages have the missing name and what lacks it. */
const READERS: readonly { kind: Diagnostic["kind"]; codes: readonly number[]; pattern: RegExp }[] = [
  {
    kind: "member",
    codes: [2339, 2551, 2576],
    pattern: /^Property '(?<name>.+?)' does not exist on type '(?<owner>.+?)'\.( Did|$)/,
  },
  {
    kind: "export",
    codes: [2305, 2614, 2694, 2724],
    pattern: /'(?<owner>.+?)' has no exported member (named )?'(?<name>.+?)'/,
  },
  { kind: "export", codes: [2459, 2460], pattern: /^Module '(?<owner>.+?)' declares '(?<name>.+?)'/ },
  { kind: "export", codes: [1192, 2613], pattern: /^Module '(?<owner>.+?)' has no (?<name>default)/ },
  { kind: "name", codes: [2304, 2552, 2662, 2663, 18004], pattern: /'(?<name>.+?)'/ },
  { kind: "module", codes: [2307, 2732, 2882], pattern: /'(?<name>.+?)'/ },
  { kind: "arguments", codes: [2554, 2555, 2575], pattern: /^/ },
  // These are about an object's properties, and count where that object is written as an argument.
  {
    kind: "arguments",
    codes: [2353, 2561],
    pattern: /'(?<name>.+?)' does not exist in type '(?<owner>.+?)'\.( Did|$)/,
  },
  {
    kind: "arguments",
    codes: [2741],
    pattern: /^Property '(?<name>.+?)' is missing .* required in type '(?<owner>.+)'/,
  },
  { kind: "arguments", codes: [2739, 2740], pattern: /following properties from type '(?<owner>.+)': (?<name>[^,]+)/ },
];

export interface CompilerError {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly code: number;
  readonly message: string;
  /** The indented lines that explain it. */
  readonly details: string;
}

/** Reads what `tsc --pretty false` prints. */
export function readErrors(report: string): CompilerError[] {
  return [...report.matchAll(/^(\S.*?)\((\d+),(\d+)\): error TS(\d+): (.*)((?:\n .*)*)/gm)].map(
    ([, file = "", line, column, code, message = "", details = ""]) => ({
      file,
      line: Number(line),
      column: Number(column),
      code: Number(code),
      message,
      details,
    }),
  );
}

/** Undefined for a general type error. */
export function diagnosticOf({ code, details, ...error }: CompilerError): Diagnostic | undefined {
  const reader = READERS.find(({ codes }) => codes.includes(code));
  const match = reader?.pattern.exec(error.message);
  if (!reader || !match) return undefined;
  const { name = "", owner } = match.groups ?? {};
  // Of a union the compiler names the first member that lacks it, so any before that one have it.
  const member = reader.kind === "member" ? /on type '(.+)'\.$/m.exec(details)?.[1] : undefined;
  if (member && owner?.includes(" | ") && !owner.startsWith(member)) return undefined;
  return { ...error, kind: reader.kind, name, owners: [owner, member].filter((type) => type !== undefined) };
}
