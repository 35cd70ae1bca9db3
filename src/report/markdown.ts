// Text from users, models and commands goes through one of these before it reaches a Markdown document.

/** Breaks a pattern that GitHub would act on, and shows as nothing. */
const JOINER = "\u2060";

const MENTION_OR_REFERENCE = /@(?=\w)|#(?=\d)|GH-(?=\d)/gi;

/**
 * Renders as the same words: no markup, link, image, mention or issue reference, and so no closing keyword. What the
 * writer put between single backticks on one line stays code.
 */
export function prose(text: string): string {
  return text
    .trim()
    .split(/\r\n?|\n/)
    .map(proseLine)
    .join("\n");
}

function proseLine(line: string): string {
  return line
    .trim()
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? code(part) : escapeInline(part)))
    .join("")
    .replace(/^[#+=:-]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function escapeInline(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~$&]/g, "\\$&")
    .replace(/:(?=\/\/)|www(?=\.)/gi, `$&${JOINER}`)
    .replace(MENTION_OR_REFERENCE, `$&${JOINER}`);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** For titles and commit messages, where Markdown is not read but mentions and closing keywords are. */
export function plainTitle(text: string): string {
  return oneLine(text)
    .replace(MENTION_OR_REFERENCE, `$&${JOINER}`)
    .replace(/:(?=\/\/)/g, `:${JOINER}`);
}

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}

export function code(text: string): string {
  const content = text.replace(/[\r\n]+/g, " ");
  const fence = fenceFor(content, 1);
  const padding = fence.length > 1 ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}

export function codeBlock(text: string, language = "text"): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** `summary` is aidev's own text; `body` is Markdown. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Cells are Markdown. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => oneLine(cell).replace(/\\?\|/g, "\\|")).join(" | ")} |`;
  return [row(header), row(header.map(() => "---")), ...rows.map(row)].join("\n");
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${oneLine(item)}`).join("\n");
}

/** Joins blocks, leaving out the empty ones. */
export function document(...blocks: readonly (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** Keeps the start and the end, where commands put what matters. */
export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const half = Math.floor(maxLength / 2);
  return `${text.slice(0, half)}\n[… ${text.length - 2 * half} characters left out …]\n${text.slice(-half)}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
