const MAX_NAMES = 4;
const MAX_NAME_LENGTH = 60;

/** "`a`, `b`, `c`, `d` and 3 more". */
export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => `\`${name.replace(/\s+/g, " ").slice(0, MAX_NAME_LENGTH)}\``);
  return shown.join(", ") + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}

/** The lower-case words of a name or a text, in any naming style. */
export function wordsOf(text: string): string[] {
  return (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
