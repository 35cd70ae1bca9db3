// A parser is too slow for a whole repository, and knows few languages. Declarations and indentation tell enough.

export interface Declaration {
  readonly name: string;
  readonly isType: boolean;
  /** Counted from zero. */
  readonly row: number;
}

/** Rows counted from zero, both included. */
export interface Rows {
  readonly first: number;
  readonly last: number;
}

export interface CodeSymbol extends Declaration, Rows {
  /** The last row of the signature. */
  readonly headerEnd: number;
  readonly parent?: CodeSymbol;
}

const MODIFIERS =
  "(?:(?:export|default|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|final|abstract|sealed|partial|" +
  "open|data|async|unsafe|const|override|virtual|synchronized|declare|get|set) ){0,5}";
const NAME = "([A-Za-z_$][\\w$]*)";
const FORMS = [
  `(?:class|interface|struct|enum|trait|record|module|object|protocol|type|impl(?:<.*?>)?(?: \\S+ for)?) ${NAME}(?= ?[({<:=;[]| (?:extends|implements|struct|interface|func|where)\\b|\\r?$)`,
  `(?:def|function\\*?|func|fn|fun|macro_rules!) (?:\\([^)\\n]*\\) |self\\.)?${NAME}`,
  // A function that is assigned: `const a = () =>`, `exports.a = function`, `a: function`.
  `(?:let |var )?(?:[\\w$]+\\.){0,3}${NAME} ?[=:] ?(?:async )?(?:function\\b|(?:\\([^()\\n]*\\)(?:: [^=\\n]+)?|\\w+) ?=>)`,
  // A method without a keyword, known by its modifier or its brace.
  `(?<=(?:public|private|protected|internal|static) )(?:[\\w<>[\\],.?]+ ){0,4}${NAME}\\(`,
  `(?!(?:if|elseif|for|foreach|while|switch|when|with|using|lock|synchronized|catch|return|else|new|match|try|go|defer|await|function|func)\\b)(?:[\\w<>[\\]*:]+ \\*?){0,2}${NAME}(?:(?<!\\bfunction) )?\\([^()"'\\n]*\\)(?:: [^\\n{]+| throws [\\w, ]+)? ?\\{\\r?$`,
  // A value at the top of a file.
  `(?<=^(?:export |pub )?(?:const |static )?)(?:let |var )?${NAME}(?:: [^=\\n]+)? = `,
];
const DECLARATION = new RegExp(`^[ \\t]{0,24}(?=[A-Za-z_$])${MODIFIERS}(?:${FORMS.join("|")})`, "m");
const MAX_DECLARATION_CHARS = 300;
const MAX_HEADER_ROWS = 48;
const PREAMBLE = /^\s*(@|#|\/\/|\/\*|\*|\[\w)/;
const COMMENT = /^\s*(\/\/|\/\*|\*|#(?![[!]))/;
const CLOSER = /^\s*([)\]}{]|end\b|where\b)/;

export function declarationsIn(lines: readonly string[]): Declaration[] {
  const found: Declaration[] = [];
  lines.forEach((line, row) => {
    const match = line.length < MAX_DECLARATION_CHARS && DECLARATION.exec(line);
    if (match) found.push({ name: match.findLast(Boolean) ?? "", isType: match[1] !== undefined, row });
  });
  return found;
}

/** Types, functions and top-level values in order. */
export function symbolsIn(lines: readonly string[]): CodeSymbol[] {
  const symbols: CodeSymbol[] = [];
  for (const declaration of declarationsIn(lines)) {
    let parent = symbols.at(-1);
    while (parent && parent.last < declaration.row) parent = parent.parent;
    const { row } = declaration;
    let first = row;
    while (PREAMBLE.test(lines[first - 1] ?? "")) first--;
    symbols.push({ ...declaration, first, last: blockEnd(lines, row), headerEnd: headerEnd(lines, row), parent });
  }
  return symbols;
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function indentOf(line: string | undefined): number {
  return line?.search(/\S/) ?? -1;
}

/** The last row of the block that starts at `row`: what is indented further, and the brackets that close it. */
export function blockEnd(lines: readonly string[], row: number): number {
  const indent = indentOf(lines[row]);
  let last = row;
  for (let next = row + 1; next < lines.length; next++) {
    const line = lines[next] ?? "";
    const depth = indentOf(line);
    if (depth < 0 || (depth <= indent && /^\s*(#|\/\/)/.test(line))) continue;
    if (depth < indent || (depth === indent && !CLOSER.test(line))) break;
    last = next;
  }
  return last;
}

export function headerEnd(lines: readonly string[], row: number): number {
  let open = 0;
  for (let last = row; last < row + MAX_HEADER_ROWS; last++) {
    for (const [bracket] of lines[last]?.matchAll(/[()]/g) ?? []) open += bracket === "(" ? 1 : -1;
    if (open <= 0) return last;
  }
  return row;
}
