/** Turns aidev's own Markdown into plain text, so that each report is written once. */
export function toTerminal(markdown: string): string {
  let fence: string | undefined;
  const lines = markdown.split("\n").flatMap((line) => {
    if (line === fence) {
      fence = undefined;
      return [];
    }
    if (fence) return [`    ${line}`];
    fence = /^(`{3,})\w*$/.exec(line)?.[1];
    return fence || line === "</details>" || /^\|( --- \|)+$/.test(line) ? [] : [plainLine(line)];
  });
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trimEnd();
}

const INLINE = /\\(.)|(`+) ?(.+?) ?\2(?!`)|\[([^\]]*)\]\((\S+)\)|\*\*|\u2060/g;

function plainLine(line: string): string {
  return line
    .replace(/^<details><summary>(.*)<\/summary>$/, "$1:")
    .replace(/^#+ /, "")
    .replace(INLINE, (_, escaped, _fence, code, label, url) => escaped ?? code ?? (url ? `${label} (${url})` : ""));
}
