import type { Spend } from "../domain/spend.js";
import type { Price } from "./models.js";

/** What writing to the five-minute cache costs, against plain input. */
const CACHE_WRITE_FACTOR = 1.25;

export interface Usage {
  readonly input_tokens: number;
  readonly cache_creation_input_tokens?: number | null;
  readonly cache_read_input_tokens?: number | null;
  readonly output_tokens: number;
}

export function promptTokens(usage: Usage): number {
  return usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
}

/** A gateway may leave the counts out, and one NaN would switch every cap off. */
export function isCounted(usage: Usage | undefined): usage is Usage {
  return usage !== undefined && [promptTokens(usage), usage.output_tokens].every((n) => Number.isInteger(n) && n >= 0);
}

export function costOf(usage: Usage, price: Price | undefined): Spend {
  const prompt = promptTokens(usage);
  const tokens = prompt + usage.output_tokens;
  if (!price) return { tokens, usd: 0, unpricedTokens: tokens };
  const millionths =
    usage.input_tokens * price.input +
    (usage.cache_creation_input_tokens ?? 0) * price.input * CACHE_WRITE_FACTOR +
    (usage.cache_read_input_tokens ?? 0) * price.cacheRead +
    usage.output_tokens * price.output;
  const times = price.longPrompt && prompt > price.longPrompt.over ? price.longPrompt.times : 1;
  return { tokens, usd: (millionths * times) / 1e6, unpricedTokens: 0 };
}

/** The most that a request of this size can cost, whatever the cache does. */
export function worstCaseOf(prompt: number, output: number, price: Price | undefined): Spend {
  const usage = { input_tokens: 0, output_tokens: output };
  const written = costOf({ ...usage, cache_creation_input_tokens: prompt }, price);
  const read = costOf({ ...usage, cache_read_input_tokens: prompt }, price);
  return read.usd > written.usd ? read : written;
}
