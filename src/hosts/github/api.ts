import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import { defaults } from "@actions/github/lib/utils";
import { SetupError } from "../../domain/errors.js";
import { explain, failureOf, GitHubError, type Permission } from "./failures.js";

export type Octokit = ReturnType<typeof getOctokit>;
type Repository = Awaited<ReturnType<Octokit["rest"]["repos"]["get"]>>["data"];

const TRIES = 4;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 90_000;
const REPLY_LIMIT_MS = 30_000;

/** Runs `load` once for all callers. A failure is not remembered. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= load().catch((error: unknown) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

function connect(token: string, baseUrl: string): Octokit {
  // The toolkit chose its proxy for the address in GITHUB_API_URL. Octokit derives the GraphQL address from `baseUrl`.
  const octokit = getOctokit(token, { baseUrl, ...(baseUrl !== defaults.baseUrl && { request: { fetch } }) });
  octokit.hook.wrap("request", async (send, options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(REPLY_LIMIT_MS) };
    const response = await send(options);
    const hasNoBody = response.status === 204 || String(response.headers["content-length"]) === "0";
    // Octokit hands on a reply that broke off as text, and pagination would take that for an empty list.
    if (typeof response.data !== "object" && (options.method === "GET" || !hasNoBody)) {
      throw Object.assign(new Error("its reply broke off or is not JSON"), { status: 500 });
    }
    return response;
  });
  return octokit;
}

/** One repository's API, with bounded retries and errors that name the remedy. */
export class GitHubApi {
  readonly repo: { readonly owner: string; readonly repo: string };
  private readonly octokit: Octokit;

  constructor(
    token: string,
    readonly name: string,
    apiUrl: string,
  ) {
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo) throw new SetupError(`${JSON.stringify(name)} is not a repository; name it as owner/name.`);
    if (!/^[!-~]+$/.test(token)) {
      throw new SetupError("The GitHub token is empty or has a character that no token has; set it again.");
    }
    this.repo = { owner, repo };
    this.octokit = connect(token, apiUrl);
  }

  readonly repository: () => Promise<Repository> = once(
    async () => (await this.call("contents: read", ({ rest }) => rest.repos.get(this.repo))).data,
  );

  /** For a read, or a write that does the same when repeated. */
  call<T>(needs: Permission, send: (octokit: Octokit) => Promise<T>): Promise<T> {
    return this.create(needs, send, async () => undefined);
  }

  /** GitHub may have done the work although it did not say so: `find` looks for the result before any repeat. */
  async create<T>(
    needs: Permission,
    send: (octokit: Octokit) => Promise<T>,
    find: () => Promise<T | undefined>,
  ): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await send(this.octokit);
      } catch (error) {
        const failure = failureOf(error);
        if (!failure) throw error;
        const uncertain = failure.status >= 500;
        const waitMs = failure.waitMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1);
        const again = (uncertain || failure.rateLimited) && attempt < TRIES && waitMs <= LONGEST_WAIT_MS;
        if (again) await sleep(waitMs);
        const found = uncertain ? await find() : undefined;
        if (found !== undefined) return found;
        if (!again) throw new GitHubError(explain(failure, this.name, needs), failure);
      }
    }
  }
}
