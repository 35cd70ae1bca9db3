import querystring from "node:querystring";
import { oneLine } from "../../report/markdown.js";

const MAX_TITLE = 256;
/** An issue, PR or comment holds 65,536 characters; an advisory one fewer. */
const MAX_BODY = 65_535;
const MAX_TAIL = 8000;
const NOTICE = "*(Text left out: GitHub limits the length.)*";

/** Only at the very start, where aidev puts it before any text that a model wrote. */
const MARKER = /^<!-- aidev:key=([\w%.!~*'()-]+) -->/;

export function marked(key: string, body: string): string {
  const marker = `<!-- aidev:key=${encodeURIComponent(key)} -->\n\n`;
  return marker + fitBody(body, MAX_BODY - marker.length);
}

/** Anyone can type a marker: the caller must also check who wrote it. */
export function markerOf(body: string | null | undefined): string | undefined {
  const encoded = MARKER.exec(body ?? "")?.[1];
  return encoded && querystring.unescape(encoded);
}

export function unmarked(body: string): string {
  return body.replace(MARKER, "").replace(/^(\r?\n)+/, "");
}

/** The start of `text`, never ending in half a character. */
export function clip(text: string, length: number): string {
  return text.slice(0, Math.max(0, length)).replace(/[\uD800-\uDBFF]$/, "");
}

export function fitTitle(title: string): string {
  const line = oneLine(title);
  return line.length <= MAX_TITLE ? line : `${clip(line, MAX_TITLE - 1)}…`;
}

/** What is open between two lines of Markdown. */
interface Nesting {
  readonly fence?: string;
  readonly folds: number;
}

function after(line: string, { fence, folds }: Nesting): Nesting {
  const [, run, rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
  if (fence) return { fence: run?.startsWith(fence) && !rest.trim() ? undefined : fence, folds };
  if (run && !(run.startsWith("`") && rest.includes("`"))) return { fence: run, folds };
  return { folds: Math.max(0, folds + Number(line.startsWith("<details")) - Number(line.startsWith("</details>"))) };
}

function closing({ fence, folds }: Nesting): string {
  return `${fence ? `${fence}\n` : ""}${"\n</details>\n".repeat(folds)}`;
}

function opening({ fence, folds }: Nesting): string {
  return `${"<details>\n\n".repeat(folds)}${fence ? `${fence}\n` : ""}`;
}

/** Cuts the middle out of overlong Markdown. What was code on either side of the cut stays code. */
export function fitBody(body: string, limit: number = MAX_BODY): string {
  if (body.length <= limit) return body;
  let nesting: Nesting = { folds: 0 };
  let offset = 0;
  const lines = body.split(/(?<=\n)/).map((text) => {
    const line = { text, offset, nesting };
    offset += text.length;
    nesting = after(text, nesting);
    return line;
  });

  const tailRoom = Math.min(MAX_TAIL, limit / 4);
  const resume = lines.find((line) => opening(line.nesting).length + body.length - line.offset <= tailRoom);
  const end = `\n${NOTICE}\n\n${resume ? opening(resume.nesting) + body.slice(resume.offset) : ""}`;
  const roomIn = (line: (typeof lines)[number]): number =>
    limit - end.length - closing(line.nesting).length - line.offset - 1;
  const last = lines.findLast((line) => roomIn(line) >= 0);
  if (!last) return NOTICE;
  // Part of a line could leave a code span open, or start a fence.
  const [part = ""] = clip(last.text, roomIn(last)).split(/`|~~~|<\/?details|\n/);
  return `${body.slice(0, last.offset)}${part}\n${closing(last.nesting)}${end}`;
}
