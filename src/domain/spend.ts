/** Tokens count input, cache reads and writes, and output alike. */
export interface Spend {
  readonly tokens: number;
  readonly usd: number;
  /** The part of `tokens` that went to models with no known price, and so is missing from `usd`. */
  readonly unpricedTokens: number;
}

export const NO_SPEND: Spend = { tokens: 0, usd: 0, unpricedTokens: 0 };

export function sumSpend(parts: readonly Spend[]): Spend {
  return parts.reduce(
    (total, part) => ({
      tokens: total.tokens + part.tokens,
      // Whole billionths, so that stored sums do not collect floating-point dust.
      usd: Math.round((total.usd + part.usd) * 1e9) / 1e9,
      unpricedTokens: total.unpricedTokens + part.unpricedTokens,
    }),
    NO_SPEND,
  );
}

/** `spend` less `covered`; negative where it is covered. */
export function spendBeyond(spend: Spend, covered: Spend): Spend {
  return sumSpend([spend, { tokens: -covered.tokens, usd: -covered.usd, unpricedTokens: -covered.unpricedTokens }]);
}

export function exceeds(spend: Spend, limit: Pick<Spend, "tokens" | "usd">): boolean {
  return spend.tokens > limit.tokens || spend.usd > limit.usd;
}

export type CapScope = "ticket" | "run" | "day";

export class CapReached extends Error {
  constructor(readonly scope: CapScope) {
    super(`The ${scope}'s spending cap leaves no room for another request; raise caps.${scope} to go further.`);
  }
}

/** Stands between a role and the model: no request is sent without its leave. */
export interface Budget {
  /** Resolves once `worstCase` is covered by a reservation, and holds that much. Throws CapReached otherwise. */
  authorise(worstCase: Spend): Promise<Hold>;
}

export interface Hold {
  /** Replaces the held worst case with what the request cost. A hold that is never settled counts in full. */
  settle(actual: Spend): void;
}
