/** The smallest context of a known model. */
const DEFAULT_WINDOW_TOKENS = 200_000;
/** Code takes more tokens than prose, so this errs towards too many. */
export const BYTES_PER_TOKEN = 3;

/** How a model's context window is shared out. */
export interface Shares {
  /** One reply, thinking included. Every request holds this much output against the caps. */
  readonly outputTokens: number;
  /** A longer conversation starts afresh. This leaves room for a reply, and keeps each request affordable. */
  readonly fullTokens: number;
  /** Files are attached until the conversation is this long. */
  readonly openingTokens: number;
  /** One tool result, and each optional part of a prompt. */
  readonly partChars: number;
}

export function sharesOf({ contextWindow = DEFAULT_WINDOW_TOKENS }: { readonly contextWindow?: number }): Shares {
  const quarter = Math.floor(Math.min(contextWindow, DEFAULT_WINDOW_TOKENS) / 4);
  return {
    outputTokens: Math.min(quarter, 16_000),
    fullTokens: 3 * quarter,
    openingTokens: 2 * quarter,
    partChars: Math.floor((quarter / 2) * BYTES_PER_TOKEN),
  };
}
