import type { APIError } from "@anthropic-ai/sdk";
import { messageOf } from "../domain/errors.js";
import type { Endpoint } from "./endpoints.js";
import type { Role } from "./roles.js";

export interface Diagnosis {
  /** One line, with the remedy. */
  readonly message: string;
  /** How often the request is worth sending in all. */
  readonly tries: number;
}

const SPEND_LIMIT = /spend_limit_reached|API usage limits|credit balance/i;
const PASSING_TYPES = new Set(["overloaded_error", "rate_limit_error", "api_error", "timeout_error"]);
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_SSL/;
const MAX_QUOTE_CHARS = 300;

/** The SDK's errors are told apart by their fields, so that this file need not load it. */
function fieldsOf(error: unknown): Partial<APIError> {
  return error instanceof Error ? error : {};
}

function neverConnected(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return NEVER_CONNECTED.test(String((error as NodeJS.ErrnoException).code)) || neverConnected(error.cause);
}

/** For a failure before the reply began: the provider said no, or was never reached. Silence proves neither. */
export function isUnbilled(error: unknown): boolean {
  const { status, type } = fieldsOf(error);
  return Boolean(status ?? type) || neverConnected(error);
}

export function isPromptTooLong(error: unknown): boolean {
  const { status } = fieldsOf(error);
  return status === 413 || (status === 400 && /prompt is too long|context (size|length|limit)/i.test(messageOf(error)));
}

/** The wait that the provider asks for, in seconds or as a date. */
export function retryAfterMs(error: unknown): number | undefined {
  const header = fieldsOf(error).headers?.get("retry-after");
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

export function diagnose(error: unknown, role: Role, { key, keySetting, urlSetting }: Endpoint): Diagnosis {
  const { status, type, errorCode, apiMessage, headers } = fieldsOf(error);
  const raw = apiMessage ? `${status ?? type} ${apiMessage}` : messageOf(error);
  const said = key ? raw.replaceAll(key, "***") : raw;
  const quote = said.replace(/[\s\p{Cc}]+/gu, " ").slice(0, MAX_QUOTE_CHARS);
  const verdict = (cause: string, remedy: string, tries = 1): Diagnosis => ({
    message: `${cause} (${quote}); ${remedy}.`,
    tries: headers?.get("x-should-retry") === "false" ? 1 : tries,
  });
  const changeModel = `set ${role.modelSetting}`;

  if (status === 402 || type === "billing_error" || SPEND_LIMIT.test(`${errorCode} ${said}`)) {
    return verdict("The provider's spend limit or credit is used up", "raise it in the Anthropic Console");
  }
  if (status === 401)
    return verdict(`The provider ${key ? "rejected the" : "wants an"} API key`, `put a valid key in ${keySetting}`);
  if (status === 403) {
    return verdict(
      `The API key may not use ${role.model}`,
      `check its permissions, or ${changeModel} to another model`,
    );
  }
  if (status === 404) {
    return said.includes("model")
      ? verdict(`The model ${role.model} is retired or unknown`, `${changeModel} to a current model`)
      : verdict("No Messages API answers at that address", `check ${urlSetting}`);
  }
  if (status === 429 || type === "rate_limit_error") {
    return verdict("The provider's rate limit was reached", "run again later, or lower `workers` in the config", 5);
  }
  if (status ? status >= 500 || status === 408 || status === 409 : PASSING_TYPES.has(type ?? "")) {
    return verdict("The provider is overloaded or failing", "run again later", 5);
  }
  if (status || type) {
    return verdict(`The provider refused a request to ${role.model}`, `mend that, or ${changeModel} to another model`);
  }
  if (role.idleMs && /timed out|streamIdleTimeout/i.test(said)) {
    return verdict(
      `${role.model} sent nothing for ${role.idleMs / 1000} s`,
      "raise `idle-timeout-seconds` in the config",
      2,
    );
  }
  return verdict("The connection to the provider failed", `check the network and ${urlSetting}`, 3);
}
