import type Anthropic from "@anthropic-ai/sdk";
import type { Config } from "../config/schema.js";
import { SetupError } from "../domain/errors.js";
import type { RoleName } from "../domain/stages.js";
import { priceOf } from "./models.js";
import type { Role } from "./roles.js";

const DEFAULT_BASE_URL = "https://api.anthropic.com";
const SENT_HEADERS = new Set(["accept", "anthropic-version", "content-type", "user-agent"]);

export interface Access {
  readonly apiKey?: string;
  readonly baseUrl?: string;
  /** Holds the keys of roles with a server of their own. */
  readonly env?: NodeJS.ProcessEnv;
}

/** Where a role's requests go. */
export interface Endpoint {
  readonly url: string;
  readonly key?: string;
  /** Where a user sets each, for messages. */
  readonly urlSetting: string;
  readonly keySetting: string;
}

/** The run's key goes to the run's base URL, and never to a role's own. */
export function endpointOf({ apiKey, baseUrl, env = {} }: Access, role?: Pick<Role, "name" | "baseUrl">): Endpoint {
  const url = checkedUrl(baseUrl?.trim() || DEFAULT_BASE_URL, "ANTHROPIC_BASE_URL");
  const urlSetting = `\`roles.${role?.name}.base-url\` in .aidev/config.yml`;
  const ownUrl = role?.baseUrl ? checkedUrl(role.baseUrl, urlSetting) : url;
  if (role && ownUrl !== url) {
    const keySetting = `AIDEV_${role.name.toUpperCase()}_API_KEY`;
    return { url: ownUrl, key: checkedKey(env[keySetting], keySetting), urlSetting, keySetting };
  }
  const key = checkedKey(apiKey, "ANTHROPIC_API_KEY");
  if (!key && !isLoopback(url)) throw new SetupError("There is no API key for the model; set ANTHROPIC_API_KEY.");
  return { url, key, urlSetting: "ANTHROPIC_BASE_URL", keySetting: "ANTHROPIC_API_KEY" };
}

/** Whether the role has a key, a server of its own, or a named model on loopback. */
export function hasAccess({ apiKey, baseUrl = "" }: Access, { model, roles }: Config, role: RoleName): boolean {
  return Boolean(apiKey ?? roles[role]?.["base-url"] ?? (isLoopback(baseUrl) && (roles[role]?.model ?? model)));
}

/** Whether a model runs on this machine. Claude behind the run's key and base URL is a gateway, even on loopback. */
export function hasLocalModel({ apiKey, baseUrl }: Access, { model, roles }: Pick<Config, "model" | "roles">): boolean {
  return [{ model, "base-url": undefined }, ...Object.values(roles)].some((role) => {
    const id = role.model ?? model;
    const isGateway = Boolean(apiKey?.trim()) && (!id || priceOf(id, {}) !== undefined);
    return role["base-url"] ? isLoopback(role["base-url"]) : isLoopback(baseUrl ?? "") && !isGateway;
  });
}

export async function loadSdk({ url, key }: Endpoint, idleMs: number | undefined): Promise<Anthropic> {
  const sdk = await import("@anthropic-ai/sdk");
  return new sdk.Anthropic({
    // Without one, the SDK would look for the machine's own credentials.
    apiKey: key ?? "none",
    baseURL: url,
    maxRetries: 0,
    openTelemetry: false,
    logLevel: "off",
    ...(idleMs && { timeout: idleMs, streamIdleTimeout: idleMs }),
    // No option stops the SDK from taking headers, and so other credentials, from ANTHROPIC_CUSTOM_HEADERS.
    fetch(address, init) {
      const headers = [...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.has(name));
      if (key) headers.push(["authorization", `Bearer ${key}`]);
      return fetch(address, { ...init, headers, ...(idleMs && { dispatcher: patientDispatcher() }) });
    },
  });
}

type Dispatcher = NonNullable<RequestInit["dispatcher"]>;

/** Node's fetch gives up after five silent minutes, which a model on a CPU can spend on reading its prompt. */
function patientDispatcher(): Dispatcher | undefined {
  const shared = (version: number): Dispatcher | undefined =>
    Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
  const usual = shared(2) ?? shared(1);
  if (!usual) return undefined;
  const dispatch: Dispatcher["dispatch"] = (options, handler) =>
    usual.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  return { dispatch } as Dispatcher;
}

function isLoopback(url: string): boolean {
  return URL.canParse(url) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

function checkedKey(given: string | undefined, setting: string): string | undefined {
  const key = given?.trim() || undefined;
  if (key && !/^[!-~]+$/.test(key)) {
    throw new SetupError(`The API key holds a space or a character that no key has; set ${setting} again.`);
  }
  return key;
}

function checkedUrl(text: string, setting: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new SetupError(`${setting} must be an http or https address without a user name or password.`);
  }
  // The SDK adds /v1 itself.
  return text.replace(/(\/v1)?\/*$/, "");
}
