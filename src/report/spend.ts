import type { Caps } from "../config/schema.js";
import type { Spend } from "../domain/spend.js";

function count(value: number): string {
  return value.toLocaleString("en-US");
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`;
}

export function describeSpend({ tokens, usd, unpricedTokens }: Spend): string {
  if (unpricedTokens <= 0) return `${dollars(usd)}, ${count(tokens)} tokens`;
  const known = usd > 0 ? `${dollars(usd)} and an unknown cost` : "unknown cost";
  return `${known}, ${count(tokens)} tokens (${count(unpricedTokens)} with no known price)`;
}

export interface SpendReport {
  readonly run: Spend;
  readonly today: Spend;
  readonly total: Spend;
  readonly caps: Pick<Caps, "ticket" | "run" | "day">;
  /** When the day's cap starts afresh, in ISO 8601. */
  readonly resetsAt: string;
}

export function describeDay({ today, caps, resetsAt }: SpendReport): string {
  return `Today: ${describeSpend(today)}, of ${dollars(caps.day.usd)} and ${count(caps.day.tokens)} tokens. The day's cap resets at ${resetsAt}.`;
}
