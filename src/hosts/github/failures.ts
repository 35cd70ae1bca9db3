import { messageOf, SetupError } from "../../domain/errors.js";
import { oneLine } from "../../report/markdown.js";

/** The permission that a call needs, as a workflow's `permissions` names it. */
export type Permission = `${"contents" | "issues" | "pull-requests"}: ${"read" | "write"}` | "advisories";

export interface Failure {
  /** 500 also stands for a reply that never came. */
  readonly status: number;
  readonly message: string;
  readonly rateLimited: boolean;
  /** How long GitHub asks us to wait, if it does. */
  readonly waitMs?: number;
}

export class GitHubError extends SetupError {
  constructor(
    message: string,
    readonly failure: Failure,
  ) {
    super(message);
  }
}

export function failedWith(error: unknown, status: number, pattern: RegExp = /(?:)/): error is GitHubError {
  return error instanceof GitHubError && error.failure.status === status && pattern.test(error.failure.message);
}

/** For `catch`: the thing is not there, or no longer. */
export function unlessAbsent(error: unknown): undefined {
  if (failedWith(error, 404) || failedWith(error, 410, /deleted/i)) return undefined;
  throw error;
}

type Headers = Readonly<Record<string, string | undefined>>;

/** What Octokit throws for REST and for GraphQL. */
interface Thrown {
  readonly status?: number;
  readonly response?: { readonly headers?: Headers };
  readonly headers?: Headers;
  readonly errors?: readonly { readonly type?: string }[];
}

/** GraphQL answers 200 and names the trouble. An error without a type is GitHub's own. */
const GRAPHQL_STATUS: Readonly<Record<string, number>> = {
  NOT_FOUND: 404,
  FORBIDDEN: 403,
  INSUFFICIENT_SCOPES: 403,
  RATE_LIMITED: 429,
};
const SECONDARY_LIMIT_WAIT_MS = 60_000;

/** Undefined for an error that did not come from a call to GitHub. */
export function failureOf(error: unknown): Failure | undefined {
  const thrown = error as Thrown;
  const status = thrown.errors ? (GRAPHQL_STATUS[thrown.errors[0]?.type ?? ""] ?? 500) : thrown.status;
  if (!status) return undefined;
  const message = oneLine(messageOf(error))
    .replace(/ - https:\/\/\S+$/, "")
    .slice(0, 300);
  const headers = thrown.response?.headers ?? thrown.headers ?? {};
  const exhausted = headers["x-ratelimit-remaining"] === "0";
  const rateLimited = status === 429 || (status === 403 && (exhausted || /rate limit/i.test(message)));
  const asked = Number(headers["retry-after"]) * 1000;
  if (asked >= 0) return { status, message, rateLimited, waitMs: asked };
  if (!rateLimited) return { status, message, rateLimited };
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1000 - Date.now();
  const waitMs = exhausted && untilReset ? Math.max(0, untilReset) + 1000 : SECONDARY_LIMIT_WAIT_MS;
  return { status, message, rateLimited, waitMs };
}

export function issuesDisabled(repository: string): string {
  return `Issues are turned off in ${repository}; turn them on under Settings > General > Features.`;
}

export function explain(failure: Failure, repository: string, needs: Permission): string {
  const { status, message, rateLimited, waitMs = 0 } = failure;
  const grant =
    needs === "advisories"
      ? "give aidev an App or personal token that may write repository security advisories (the default token may not)"
      : `give the token \`${needs}\` (in a workflow, under \`permissions\`)`;
  if (rateLimited) {
    return `GitHub's rate limit for this token is used up; run again after ${new Date(Date.now() + waitMs).toISOString()}.`;
  }
  if (status === 401) return "GitHub refused the token, which is wrong or has expired; give aidev a valid one.";
  if (status === 403) return `GitHub refused a call in ${repository} (${message}); ${grant}.`;
  if (status === 404) return `GitHub cannot find ${repository} or an item in it; check the name, and ${grant}.`;
  if (status === 410 && /disabled/i.test(message)) return issuesDisabled(repository);
  if (status >= 500) return `GitHub failed or could not be reached (${message}); check the network and run again.`;
  return `GitHub rejected a call in ${repository} with status ${status}: ${message}`;
}
