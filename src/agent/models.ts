import type { Config } from "../config/schema.js";

export const DEFAULT_MODEL = "claude-sonnet-5-6";

export const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
export type Effort = (typeof EFFORTS)[number];

/** Dollars for a million tokens. */
export interface Price {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  /** A prompt of more than `over` tokens makes the whole request cost `times` as much. */
  readonly longPrompt?: { readonly over: number; readonly times: number };
}

interface Model extends Price {
  /** The levels that it accepts, where that is not all of them. */
  readonly efforts?: readonly Effort[];
}

const WITHOUT_XHIGH = EFFORTS.filter((effort) => effort !== "xhigh");

const MODELS = new Map<string, Model>([
  ["claude-fable-5-2", { input: 8, output: 40, cacheRead: 0.2 }],
  ["claude-fable-5-1", { input: 10, output: 50, cacheRead: 0.25 }],
  ["claude-fable-5", { input: 10, output: 50, cacheRead: 1 }],
  ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-opus-5", { input: 5, output: 25, cacheRead: 0.5 }],
  ["claude-opus-4-8", { input: 5, output: 25, cacheRead: 0.5 }],
  ["claude-opus-4-7", { input: 5, output: 25, cacheRead: 0.5 }],
  ["claude-opus-4-6", { input: 5, output: 25, cacheRead: 0.5, efforts: WITHOUT_XHIGH }],
  ["claude-opus-4-5", { input: 5, output: 25, cacheRead: 0.5, efforts: ["low", "medium", "high"] }],
  ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-sonnet-5", { input: 2, output: 10, cacheRead: 0.2 }],
  ["claude-sonnet-4-6", { input: 3, output: 15, cacheRead: 0.3, efforts: WITHOUT_XHIGH }],
  ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { over: 100_000, times: 5 } }],
  ["claude-haiku-4-5", { input: 1, output: 5, cacheRead: 0.1, efforts: [] }],
]);

function knownModel(id: string): Model | undefined {
  return MODELS.get(id.replace(/-\d{8}$/, ""));
}

/** Undefined for a model that neither the config nor the table knows. */
export function priceOf(id: string, configured: Config["prices"]): Price | undefined {
  const own = Object.hasOwn(configured, id) ? configured[id] : undefined;
  return own ? { input: own.input, output: own.output, cacheRead: own["cache-read"] ?? own.input } : knownModel(id);
}

/** The highest level up to `wanted` that the model is known to accept. */
export function supportedEffort(id: string, wanted: Effort | undefined): Effort | undefined {
  const model = knownModel(id);
  if (!model || !wanted) return undefined;
  return (model.efforts ?? EFFORTS).findLast((effort) => EFFORTS.indexOf(effort) <= EFFORTS.indexOf(wanted));
}
