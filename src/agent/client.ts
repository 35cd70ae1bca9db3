import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import type { Config } from "../config/schema.js";
import { ProviderError, SetupError } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { type Budget, NO_SPEND } from "../domain/spend.js";
import { diagnose, isPromptTooLong, isUnbilled, retryAfterMs } from "./failures.js";
import type { Prompt } from "./history.js";
import { costOf, isCounted, worstCaseOf } from "./meter.js";
import { priceOf, supportedEffort } from "./models.js";
import type { Role } from "./roles.js";

const DEFAULT_BASE_URL = "https://api.anthropic.com";
const SENT_HEADERS = new Set(["accept", "anthropic-version", "content-type", "user-agent"]);
/** Thinking included. Every request holds this much output against the caps. */
const MAX_OUTPUT_TOKENS = 16_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** The SDK's own limits do not end a stream that keeps trickling. */
const REQUEST_LIMIT_MS = 30 * 60_000;

export interface ModelClient {
  /** Meters and retries one request. Throws CapReached or ProviderError. */
  send(role: Role, prompt: Prompt, budget: Budget, log: Log): Promise<Anthropic.Message | "too-long">;
}

export interface ModelClientOptions {
  readonly apiKey?: string;
  readonly baseUrl?: string;
  readonly prices: Config["prices"];
}

export function createModelClient(options: ModelClientOptions): ModelClient {
  const apiKey = checkedKey(options.apiKey);
  const baseUrl = checkedUrl(options.baseUrl);
  let sdk: Promise<Anthropic> | undefined;

  async function sendOnce(role: Role, prompt: Prompt, budget: Budget): Promise<Anthropic.Message | { error: unknown }> {
    sdk ??= loadSdk(apiKey, baseUrl);
    const { messages } = await sdk;
    const price = priceOf(role.model, options.prices);
    const effort = supportedEffort(role.model, role.effort);
    const worstCase = worstCaseOf(prompt.mostTokens, MAX_OUTPUT_TOKENS, price);
    const hold = await budget.authorise(worstCase);
    const stream = messages.stream(
      {
        model: role.model,
        max_tokens: MAX_OUTPUT_TOKENS,
        ...(effort && { output_config: { effort } }),
        ...prompt.body,
      },
      { signal: AbortSignal.timeout(REQUEST_LIMIT_MS) },
    );
    try {
      const reply = await stream.finalMessage();
      hold.settle(isCounted(reply.usage) ? costOf(reply.usage, price) : worstCase);
      return reply;
    } catch (error) {
      const begun = stream.currentMessage;
      // The output of a broken stream is never reported, and thinking may have used all of it unseen.
      if (isCounted(begun?.usage)) hold.settle(costOf({ ...begun.usage, output_tokens: MAX_OUTPUT_TOKENS }, price));
      else hold.settle(!begun && isUnbilled(error) ? NO_SPEND : worstCase);
      return { error };
    }
  }

  return {
    async send(role, prompt, budget, log) {
      for (let tries = 1; ; tries++) {
        const outcome = await sendOnce(role, prompt, budget);
        if (!("error" in outcome)) return outcome;
        if (isPromptTooLong(outcome.error)) return "too-long";
        const diagnosis = diagnose(outcome.error, role, apiKey);
        const wait = retryAfterMs(outcome.error) ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
        if (tries >= diagnosis.tries || wait > LONGEST_WAIT_MS) throw new ProviderError(diagnosis.message);
        log.info(`The request to ${role.model} failed; trying again in ${Math.round(wait / 1000)} s.`);
        await sleep(wait);
      }
    },
  };
}

function checkedKey(given: string | undefined): string {
  const key = given?.trim();
  if (!key) throw new SetupError("There is no API key for the model; set ANTHROPIC_API_KEY.");
  if (!/^[!-~]+$/.test(key)) {
    throw new SetupError("The API key holds a space or a character that no key has; set ANTHROPIC_API_KEY again.");
  }
  return key;
}

function checkedUrl(given: string | undefined): string {
  const text = given?.trim() || DEFAULT_BASE_URL;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new SetupError("ANTHROPIC_BASE_URL must be an http or https address without a user name or password.");
  }
  // The SDK adds /v1 itself.
  return text.replace(/(\/v1)?\/*$/, "");
}

async function loadSdk(apiKey: string, baseURL: string): Promise<Anthropic> {
  const sdk = await import("@anthropic-ai/sdk");
  return new sdk.Anthropic({
    apiKey,
    baseURL,
    maxRetries: 0,
    openTelemetry: false,
    logLevel: "off",
    // No option stops the SDK from taking headers, and so other credentials, from ANTHROPIC_CUSTOM_HEADERS.
    fetch(url, init) {
      const own = [...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.has(name));
      return fetch(url, { ...init, headers: [...own, ["authorization", `Bearer ${apiKey}`]] });
    },
  });
}
