import { blank, hasQuotedStrings } from "../../../code/spans.js";
import type { SourceFile } from "../../change.js";
import { codeOf } from "./marks.js";
import type { Part } from "./part.js";
import { isScriptWrite, isWrite, SQL_FILE, WRITE_VERBS } from "./sql.js";
import { type JoinedString, joinedStrings, unescaped } from "./strings.js";

/** Spares most files the parser. */
const MAY_WRITE = new RegExp(
  String.raw`(?:\b|\\[nt])(?:${WRITE_VERBS})[\s"'\x60\\][\s\S]{0,300}?(?:\b|\\[nt])(?:into|from|set|values|where|on|table|index|view|schema|database|keyspace|sequence|trigger|function|procedure|type|extension|role|user|policy|infile)\b|\btruncate\s|["'\x60](?:drop|alter|create|update|insert|delete|grant|revoke) |\bon conflict\b|\bselect\s[^;]{1,500}?\sinto\s`,
  "i",
);
const HAS_VERB = new RegExp(String.raw`\b(?:${WRITE_VERBS}|conflict|into)\s`, "i");
const USES_DATABASE = /sql|\b(db|database|cursor|conn|jdbc|pdo|knex|prisma)\b|\.(execute|exec|query)\w*\(/i;
const ROUTINE = /\b(create|alter)\s+(or\s+\w+\s+)?(definer\S*\s+)?(function|proc|procedure|trigger|package)\b/i;

/** The file's DDL and DML. */
export async function statementsIn(source: SourceFile): Promise<Part[]> {
  const isScript = SQL_FILE.test(source.path.replace(/\.(j2|jinja2?|tmpl|tpl|erb)$/, ""));
  if (!isScript && !MAY_WRITE.test(source.text)) return [];
  const writes = isScript ? await inScript(source) : await inCode(source);
  return writes.map(({ start, end, text }) => ({
    start,
    end,
    what: "SQL that changes data or the schema",
    key: [text, ...constantsIn(text, source.text)]
      .join(" ")
      .replace(/\s+/g, " ")
      .replace(/ ?([(),;=]) ?/g, "$1")
      .trim(),
    sql: text.replaceAll("\r\n", "\n").trim(),
  }));
}

/** The values of the constants that a statement inserts, such as a table's name: they are part of it. */
function constantsIn(statement: string, code: string): string[] {
  const names = statement.match(/(?<=\{[\w.$]{0,20})\b[A-Z][A-Z\d_]+(?=\})/g) ?? [];
  return names.flatMap(
    (name) => new RegExp(String.raw`\b${name}(?:: ?[\w&]+)? *= *(["'].*["'])`).exec(code)?.[1] ?? [],
  );
}

async function inScript(source: SourceFile): Promise<JoinedString[]> {
  const code = await codeOf(source);
  const strings = (await source.spans()).filter(({ kind }) => kind === "string");
  // A routine's body has semicolons of its own, and every line of it is schema.
  const pieces = ROUTINE.test(code) ? /\S[\s\S]*/g : /[^\s;][^;]*;?/g;
  return Array.from(blank(code, strings, "x").matchAll(pieces), ({ 0: piece, index }) => ({
    start: index,
    end: index + piece.length,
    text: code.slice(index, index + piece.length),
  })).filter(({ text }) => isScriptWrite(text));
}

async function inCode(source: SourceFile): Promise<JoinedString[]> {
  const code = await codeOf(source);
  const fileUsesDatabase = USES_DATABASE.test(code);
  const writes = ({ start, text }: JoinedString): boolean =>
    HAS_VERB.test(text) && isWrite(text, { before: code.slice(Math.max(0, start - 160), start), fileUsesDatabase });
  if (source.language || hasQuotedStrings(source.path)) return joinedStrings(code, await source.spans()).filter(writes);

  const found: JoinedString[] = [];
  let end = 0;
  for (const { index } of code.matchAll(BARE_START)) {
    if (index < end) continue;
    end = index + bareLength(code, index);
    const candidate = { start: index, end, text: unescaped(code.slice(index, end)) };
    if (writes(candidate)) found.push(candidate);
  }
  return found;
}

/** Where a statement can start in a shell script, a Makefile, YAML, XML and the like. */
const BARE_START = new RegExp(String.raw`\b(?=(?:${WRITE_VERBS})\s)(?<=(?:^|["'\x60>;(:=[-]|\\n)[ \t]{0,80})`, "gim");
const PARAGRAPH_END = /(?<=;)|\n[ \t\r]*(\n|$|- |[\w-]+:\s|(EO[A-Z]+|SQL|END)\r?\n)|["'`]\r?$/;

/** A statement outside any known string runs to the end of its quotes or XML element, or of its paragraph. */
function bareLength(code: string, start: number): number {
  const lead = code.slice(Math.max(0, start - 200), start).trimEnd();
  const tag = /<(\w+)[^<>]*>(\s*<!\[CDATA\[)?$/.exec(lead)?.[1];
  const opensQuote = /[\s=(:[]["'`]$/.test(lead);
  const closer = opensQuote ? new RegExp(`(?<!\\\\)${lead.at(-1)}`) : tag ? new RegExp(`</${tag}>`) : PARAGRAPH_END;
  const rest = code.slice(start);
  const length = rest.search(closer);
  return length < 0 ? rest.length : length;
}
