import { setTimeout as sleep } from "node:timers/promises";
import type Anthropic from "@anthropic-ai/sdk";
import type { Config } from "../config/schema.js";
import { ProviderError } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { type Budget, NO_SPEND } from "../domain/spend.js";
import type { RoleName } from "../domain/stages.js";
import { type Access, type Endpoint, endpointOf, hasLocalModel, loadSdk } from "./endpoints.js";
import { diagnose, isPromptTooLong, isUnbilled, retryAfterMs } from "./failures.js";
import type { Prompt } from "./history.js";
import { costOf, isCounted, worstCaseOf } from "./meter.js";
import { priceOf, supportedEffort } from "./models.js";
import type { Role } from "./roles.js";
import { sharesOf } from "./window.js";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** The SDK's own limits do not end a stream that keeps trickling. */
const REQUEST_LIMIT_MS = 30 * 60_000;

export interface ModelClient {
  /** A model runs on this machine. */
  readonly isLocal?: boolean;
  /** Meters and retries one request. Throws CapReached or ProviderError. */
  send(role: Role, prompt: Prompt, budget: Budget, log: Log): Promise<Anthropic.Message | "too-long">;
}

export interface ModelClientOptions extends Access {
  readonly prices: Config["prices"];
  readonly model?: string;
  readonly roles?: Config["roles"];
}

export function createModelClient(options: ModelClientOptions): ModelClient {
  const { model, roles = {} } = options;
  // A missing key is refused before any work, unless the run may do without it.
  const apart = Object.entries(roles).filter(([, role]) => role["base-url"]);
  for (const [name, role] of apart) endpointOf(options, { name: name as RoleName, baseUrl: role["base-url"] });
  if (apart.length === 0) endpointOf(options);
  const sdks = new Map<RoleName, Promise<Anthropic>>();

  async function sendOnce(
    role: Role,
    endpoint: Endpoint,
    prompt: Prompt,
    budget: Budget,
  ): Promise<Anthropic.Message | { error: unknown }> {
    const sdk = sdks.get(role.name) ?? loadSdk(endpoint, role.idleMs);
    sdks.set(role.name, sdk);
    const { messages } = await sdk;
    const { outputTokens } = sharesOf(role);
    const price = priceOf(role.model, options.prices);
    const effort = supportedEffort(role.model, role.effort);
    const worstCase = worstCaseOf(prompt.mostTokens, outputTokens, price);
    const hold = await budget.authorise(worstCase);
    const stream = messages.stream(
      {
        model: role.model,
        max_tokens: outputTokens,
        ...(effort && { output_config: { effort } }),
        ...prompt.body,
      },
      { signal: AbortSignal.timeout(REQUEST_LIMIT_MS + (role.idleMs ?? 0)) },
    );
    try {
      const reply = await stream.finalMessage();
      hold.settle(isCounted(reply.usage) ? costOf(reply.usage, price) : worstCase);
      return reply;
    } catch (error) {
      const begun = stream.currentMessage;
      // The output of a broken stream is never reported, and thinking may have used all of it unseen.
      if (isCounted(begun?.usage)) hold.settle(costOf({ ...begun.usage, output_tokens: outputTokens }, price));
      else hold.settle(!begun && isUnbilled(error) ? NO_SPEND : worstCase);
      return { error };
    }
  }

  return {
    isLocal: hasLocalModel(options, { model, roles }),
    async send(role, prompt, budget, log) {
      const endpoint = endpointOf(options, role);
      for (let tries = 1; ; tries++) {
        const outcome = await sendOnce(role, endpoint, prompt, budget);
        if (!("error" in outcome)) return outcome;
        if (isPromptTooLong(outcome.error)) return "too-long";
        const diagnosis = diagnose(outcome.error, role, endpoint);
        const wait = retryAfterMs(outcome.error) ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
        if (tries >= diagnosis.tries || wait > LONGEST_WAIT_MS) throw new ProviderError(diagnosis.message);
        log.info(`The request to ${role.model} failed; trying again in ${Math.round(wait / 1000)} s.`);
        await sleep(wait);
      }
    },
  };
}
