/** Quotes a word for a POSIX shell, if it needs it. */
export function shellQuote(word: string): string {
  return /^[\w./:,+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The words of a command as they are written, quotes included. */
export function wordsOf(command: string): string[] {
  return command.match(/&&|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|&(?!&)|[^\s&])+/g) ?? [];
}

export function unquote(word: string): string {
  return word.replace(/["']/g, "");
}
