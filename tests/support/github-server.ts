import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { scratchDir } from "../../src/system/scratch.js";
import { apiServer, type Failure, fail, type SeenRequest, takeFailure } from "./github/api.js";
import { createBare, gitIn, mergeInBare, serveGit } from "./github/git.js";
import { findOperation } from "./github/openapi.js";
import { ACTIONS_BOT, World } from "./github/world.js";

export type GitHubServer = Awaited<ReturnType<typeof startGitHubServer>>;

export interface GitHubServerOptions extends Partial<World["settings"]> {
  /** A repository whose branches the server starts with. */
  from?: string;
  repository?: string;
  defaultBranch?: string;
}

/** Two headers, as when a saved credential is sent beside ours, match no token. */
function tokenOf({ headersDistinct }: IncomingMessage) {
  const tokens = headersDistinct.authorization?.map((header) => {
    const [scheme = "", value = ""] = header.split(" ");
    return scheme.toLowerCase() === "basic" ? Buffer.from(value, "base64").toString().replace(/^.*?:/, "") : value;
  });
  return tokens?.join();
}

function operationOf(method: string, url: string) {
  const [pathname = ""] = url.split("?");
  if (pathname === "/api/graphql") return "graphql";
  if (url.endsWith("git-upload-pack")) return "git/fetch";
  if (url.endsWith("git-receive-pack")) return "git/push";
  return (
    (pathname.startsWith("/api/v3/") && findOperation(method, pathname.slice(7))?.operation.operation) || "unknown"
  );
}

/**
 * A GitHub on loopback, laid out like an Enterprise Server. It answers from this process, so start whatever calls it
 * with `spawn` or `execFile`, never their `Sync` twins. The result is also the `World`: see there for what users can do.
 */
export async function startGitHubServer(options: GitHubServerOptions = {}) {
  const { from, repository = "acme/app", defaultBranch = "main", ...settings } = options;
  const world = new World(repository, defaultBranch);
  Object.assign(world.settings, settings);
  const bareRepository = await scratchDir("github");
  await createBare(bareRepository, defaultBranch, from);

  const server = createServer({ keepAliveTimeout: 600_000 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const apiUrl = `${serverUrl}/api/v3`;
  const requests: SeenRequest[] = [];
  const failures: Failure[] = [];
  const violations: string[] = [];
  const serveApi = apiServer({ world, apiUrl, serverUrl, bareRepository }, failures, violations);

  server.on("request", async (request, response) => {
    const { method = "", url = "" } = request;
    const seen = { operation: operationOf(method, url), method, url, token: tokenOf(request) };
    requests.push(seen);
    if (!seen.operation.startsWith("git/")) return serveApi(request, response, seen);
    const [, name, file = ""] = /^\/(.+?)(?:\.git)?(\/info\/refs|\/git-\w+-pack)/.exec(url) ?? [];
    const failure = takeFailure(failures, seen.operation);
    if (failure || name !== repository) return fail(response, failure ?? { ...seen, status: 404 });
    serveGit({ world, dir: bareRepository, file, credential: world.tokens.get(seen.token ?? "") }, request, response);
  });

  return Object.assign(world, {
    apiUrl,
    serverUrl,
    graphqlUrl: `${serverUrl}/api/graphql`,
    bareRepository,
    /** Stands for a workflow's GITHUB_TOKEN. Delete it from `tokens` to let it expire. */
    token: world.addToken(ACTIONS_BOT),
    requests,
    violations,

    /** Calls to git can fail only `before`. */
    failNext(failure: Failure) {
      failures.push({ ...failure });
    },

    /** Gives the new commit of the base branch. As on GitHub, a closing keyword in the description closes its issue. */
    async merge(number: number | string, { how = "merge" as "merge" | "squash", deleteBranch = false } = {}) {
      const { pull, title, body, state } = world.item(number);
      if (!pull || pull.draft || state !== "open") throw new Error(`${number} is not a PR that can be merged.`);
      const commit = await mergeInBare(bareRepository, pull.base, pull.head, how, `${title} (#${number})`);
      pull.mergedAt = world.now();
      world.closeIssue(number);
      if (deleteBranch) await gitIn(bareRepository, "branch", "-D", pull.head);
      for (const [, closed] of body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi)) {
        if (pull.base === defaultBranch && world.items[Number(closed) - 1]) world.closeIssue(closed ?? 0);
      }
      return commit;
    },

    /** Throws if any request broke GitHub's published schemas. */
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
      if (violations.length > 0) throw new Error(`GitHub's schemas were broken:\n${violations.join("\n")}`);
    },
  });
}
