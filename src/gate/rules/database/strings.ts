import type { Range, Span } from "../../../code/spans.js";

/** The value of one or more literals that the code joins, with `{expression}` where it inserts something. */
export interface JoinedString extends Range {
  readonly text: string;
}

const MAX_GAP = 240;
const OPERAND = String.raw`[\w$](?:[\w$]|\.(?=\w)|->|::|\([^()]{0,80}\)|\[[^\]]{0,40}\])*`;
const JOIN = String.raw`\s*(?:\+|\.\.?|<>|<<)\s*`;
const ADJACENT = new RegExp(String.raw`^(?:[\s\\]*|${JOIN})$`);
const AROUND_OPERAND = new RegExp(`^${JOIN}(${OPERAND})(?:${JOIN}${OPERAND}){0,3}${JOIN}$`);
const TRAILING_OPERAND = new RegExp(
  String.raw`^(?:\s*(?:\+|\.\.|<>|<<|\.(?=\s*\$))\s*|\)\s*\.append\()(${OPERAND})`,
  "i",
);
/** `sql += `, `.append(`, or the comma of a list that is joined later. */
const APPENDS = /(\+=|\.=|<<|\+|\b(append|appendline|writestring|push|push_str|concat|add)\(|^\s*,)\s*$/i;
const CLAUSE =
  /^\s*(set|where|and|or|values|from|into|returning|using|on|add|drop|alter|limit|order by|join|table)\b|^\s*[(),]/i;

/** The strings of `code`, whose comments are blanked, with concatenations followed. */
export function joinedStrings(code: string, spans: readonly Span[]): JoinedString[] {
  const joined: { start: number; end: number; text: string }[] = [];
  for (const { kind, start, end } of spans) {
    if (kind !== "string") continue;
    const text = contentOf(code.slice(start, end));
    const last = joined.at(-1);
    const glue = last && start - last.end <= MAX_GAP ? glueOf(code.slice(last.end, start), last.text, text) : undefined;
    if (last && glue !== undefined) Object.assign(last, { end, text: last.text + glue + text });
    else joined.push({ start, end, text });
  }
  return joined.map((string) => ({
    ...string,
    text: string.text + holeOf(code.slice(string.end, string.end + MAX_GAP)),
  }));
}

function holeOf(following: string): string {
  const operand = TRAILING_OPERAND.exec(following)?.[1];
  return operand ? `{${operand}}` : "";
}

/** What the code in `gap` puts between two literals; undefined if it does not join them. */
function glueOf(gap: string, left: string, right: string): string | undefined {
  if (ADJACENT.test(gap)) return "";
  const operand = AROUND_OPERAND.exec(gap)?.[1];
  if (operand) return `{${operand}}`;
  if (!APPENDS.test(gap)) return undefined;
  const tail = left.slice(-80);
  const isList = gap.trim() === ",";
  const continues = CLAUSE.test(right) || /([,(]\s*|\b(into|from|update|table|set|where)\s+)$/i.test(tail);
  // A lone word in a list is more likely an option or an HTTP verb.
  return continues && (!isList || /\s/.test(tail) || /^(FROM|INTO|TABLE) \S/.test(right))
    ? `${holeOf(gap)} `
    : undefined;
}

const DELIMITERS = [
  /^<<<.*\n([\s\S]*)\n.*$/,
  /^[a-zA-Z$@]{0,3}#*(?:"""|''')([\s\S]*)(?:"""|''')#*$/,
  /^[a-zA-Z$@]{0,3}#*["'`]([\s\S]*)["'`]#*$/,
  /^(?:%[a-zA-Z]?\W|\[\[)([\s\S]*?)\]?\W$/,
  /^([\s\S]*)\n[ \t]*\w+$/,
];

function contentOf(literal: string): string {
  const delimited = DELIMITERS.find((pattern) => pattern.test(literal));
  return unescaped(delimited?.exec(literal)?.[1] ?? literal);
}

export function unescaped(text: string): string {
  return text.replace(/\\(\r?\n|[nrt"'`])/g, (_, escaped: string) => (/["'`]/.test(escaped) ? escaped : "\n"));
}
