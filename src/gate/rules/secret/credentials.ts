import { isDocsPath, isFixturePath, isGeneratedPath, isLockFile, isTestPath } from "../../../code/paths.js";
import { hasQuotedStrings } from "../../../code/spans.js";
import type { SourceFile } from "../../change.js";
import type { Line } from "../../difference.js";
import { ASSIGNMENT, AUTHORIZATION, JSON_WEB_TOKEN, PRIVATE_KEY, TOKEN_FORMATS, URL_PASSWORD } from "./formats.js";

export interface Credential {
  readonly kind: string;
  readonly value: string;
  /** Where it stands in the file. */
  readonly index: number;
}

const SAMPLE_FILE = /(^|[/._-])(examples?|samples?|mocks?|stories|locales?|i18n|translations?|docs?|bench\w*)[/._-]/i;
const MADE_UP =
  /example|sample|dummy|fake|placeholder|redacted|change[_-]?(me|this|it)|your[_-]|insecure|xxxx|\*\*\*|\.\.\.|…|(.)\2{6}|abcdefg|1234567/i;
const NOT_A_LITERAL =
  /^[$%<{[(@/.~\\]|^#\{|\$[{(]|\{\{|\{\w*\}|:\/\/|^(ENC[[(]|arn:|vault:|sha\d+[-:]|pbkdf2|pk_|phc_|0x)|[^ -~]/;
const LOCAL_HOST = /^(localhost|127\.|0\.0\.0\.0|[^.]*$)|(^|\.)example\.(com|org|net)$|\.(test|invalid|localhost)$/;
const NOT_SECRET_NAME = /(page|next|continuation|cancel\w{0,8}|csrf|public_?key|public\w{0,12}|sync)[_.-]?$/i;

/** The credentials on the added lines, and any private key of the file. */
export function* credentialsIn(source: SourceFile, added: readonly Line[]): Generator<Credential> {
  const { path } = source;
  const isForTests = isTestPath(path) || isFixturePath(path);
  const addedText = added.map(({ text }) => text).join("\n");
  const onAddedLines = function* (pattern: RegExp): Generator<[match: RegExpExecArray, index: number]> {
    if (addedText.search(pattern) < 0) return;
    for (const { text, start } of added) for (const match of text.matchAll(pattern)) yield [match, start + match.index];
  };

  for (const [kind, pattern] of TOKEN_FORMATS) {
    for (const [[, value = ""], index] of onAddedLines(pattern)) {
      if (!MADE_UP.test(value) && new Set(value).size >= 8 && !/^[a-z_-]+$/.test(value)) yield { kind, value, index };
    }
  }
  // Tests make their own keys and passwords; only an issuer's format marks a real one there.
  if (isForTests) return;
  for (const { 1: material = "", index } of source.text.matchAll(PRIVATE_KEY)) {
    // Keys of one type start alike, so the longest line from the end tells them apart.
    const value = material.match(/[A-Za-z0-9+/]{32,}/g)?.at(-1) ?? "";
    if (new Set(value).size >= 8) yield { kind: "a private key", value, index };
  }
  if (isDocsPath(path) || isGeneratedPath(path) || isLockFile(path) || SAMPLE_FILE.test(`${path}/`)) return;

  for (const [[, value = ""], index] of onAddedLines(JSON_WEB_TOKEN)) {
    if (!isOnCommentLine(source, index)) yield { kind: "a signed token", value, index };
  }
  for (const [[, value = "", host = ""], index] of onAddedLines(URL_PASSWORD)) {
    const isReal = LOCAL_HOST.test(host) ? isKey(value) : isPassword(value);
    if (isReal) yield { kind: "a password in a URL", value, index };
  }
  for (const [[, value = ""], index] of onAddedLines(AUTHORIZATION)) {
    if (isKey(value) && !isOnCommentLine(source, index)) yield { kind: "an authorization header", value, index };
  }
  const isCode = source.language !== undefined || hasQuotedStrings(path);
  for (const [match, index] of onAddedLines(ASSIGNMENT)) {
    const [whole, word = "", quote, value = ""] = match;
    // In code, a value without quotes is an expression, unless it lies in a connection string.
    const inConnectionString = /^\w+=[^\s"']/.test(whole) && source.text[index - 1] === ";";
    if (!quote && ((isCode && !inConnectionString) || /\w[([]/.test(value))) continue;
    if (NOT_SECRET_NAME.test(source.text.slice(Math.max(0, index - 30), index))) continue;
    if (/pass|pwd/i.test(word) ? isPassword(value) : isKey(value))
      yield { kind: "a hard-coded credential", value, index };
  }
}

function isOnCommentLine({ text }: SourceFile, index: number): boolean {
  return /(^|\n)[ \t]*(\*|\/\/|#)[^\n]*$/.test(text.slice(Math.max(0, index - 200), index));
}

function isLiteral(value: string): boolean {
  return !MADE_UP.test(value) && !NOT_A_LITERAL.test(value);
}

/** People build passwords from words, so only names, labels and well-known defaults are let through. */
function isPassword(value: string): boolean {
  if (value.length < 8 || !isLiteral(value) || /passw|secret|test|admin|postgres|mysql|local|dev/i.test(value)) {
    return isKey(value);
  }
  const isName = /^[a-z]+\d{0,3}([_.:/-][a-z]*\d{0,3})*$|^[A-Z]+\d{0,3}([_.-][A-Z]*\d{0,3})*$/.test(value);
  return (!isName && /\d/.test(value) && /[a-z]/i.test(value)) || isKey(value);
}

/** Long, and not made of words. */
function isKey(value: string): boolean {
  if (value.length < 16 || !isLiteral(value) || new Set(value).size < 10) return false;
  if (!/\d/.test(value) && !(/[a-z]/.test(value) && /[A-Z]/.test(value))) return false;
  const words = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}/g) ?? [];
  const inWords = words.filter((word) => /[aeiouy]/i.test(word)).join("").length;
  return /[a-z]/i.test(value) && inWords / value.replace(/[_.-]/g, "").length < 0.6;
}
