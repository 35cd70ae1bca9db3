import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { checkReply, checkRequest, complete, findOperation } from "./openapi.js";
import { restHandlers, type Site } from "./rest.js";
import { type Credential, Refusal, sameName } from "./world.js";

export interface SeenRequest {
  /** GitHub's id, such as `issues/create`; or `graphql`, `git/fetch` or `git/push`. */
  operation: string;
  method: string;
  url: string;
  token?: string;
  body?: any;
}

export interface Failure {
  /** An operation's id, as in `SeenRequest`. */
  operation: string;
  /** `after` does the work first. By default it is `before`. */
  when?: "before" | "after";
  /** `drop` closes the connection, and `cut` does so in the middle of the reply. By default it is 502. */
  status?: number | "drop" | "cut";
  message?: string;
  /** By default `retry-after: 0`, to spare the test the wait. */
  headers?: Record<string, string>;
  /** By default once. */
  times?: number;
  /** Runs just before the failure is sent. */
  meanwhile?: () => void;
}

export function takeFailure(failures: Failure[], operation: string) {
  const failure = failures.find((each) => each.operation === operation && each.times !== 0);
  if (failure) failure.times = (failure.times ?? 1) - 1;
  return failure;
}

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers });
  response.end(JSON.stringify(body));
}

export function fail(response: ServerResponse, failure: Failure) {
  const { status = 502, message = "Server Error", headers = { "retry-after": "0" } } = failure;
  failure.meanwhile?.();
  if (status === "drop") response.destroy();
  else if (status !== "cut") send(response, status, { message }, headers);
  else response.writeHead(200, { "content-type": "application/json" }).write("[{", () => response.destroy());
}

/** Serves REST and GraphQL. What breaks the published schemas is refused and added to `violations`. */
export function apiServer(site: Site, failures: Failure[], violations: string[]) {
  const handlers = restHandlers(site);

  async function answer(url: URL, seen: SeenRequest, credential: Credential | undefined) {
    if (!credential) throw new Refusal(401, "Bad credentials");
    if (seen.operation === "graphql") {
      const { answerGraphql } = await import("./graphql.js");
      return { status: 200, body: await answerGraphql(site, credential, seen.body) };
    }
    const found = findOperation(seen.method, url.pathname.replace("/api/v3", ""));
    const handler = handlers.get(seen.operation);
    if (!found || !handler) throw new Error("The stand-in has no such operation.");
    const { operation, params } = found;
    const query: Record<string, any> = Object.fromEntries(url.searchParams);
    const problem = checkRequest(operation, query, seen.body);
    if (problem) throw new Error(problem);
    if (!sameName(`${params.owner}/${params.repo}`, site.world.repository)) throw new Refusal(404, "Not Found");
    const granted = handler.scope === "metadata" ? "read" : credential.permissions[handler.scope];
    if (!granted || (seen.method !== "GET" && granted !== "write")) {
      throw new Refusal(403, "Resource not accessible by integration");
    }

    let result = await handler.handle({ ...credential, params, query, body: seen.body });
    const headers: Record<string, string> = {};
    if (Array.isArray(result) && seen.method === "GET") {
      const size = Math.min(query.per_page ?? 30, 100);
      const cursor = "after" in operation.query.properties ? "after" : "page";
      const page = Number(query[cursor] ?? 1);
      url.searchParams.set(cursor, String(page + 1));
      if (page * size < result.length) headers.link = `<${url}>; rel="next"`;
      result = result.slice((page - 1) * size, page * size);
    }
    const body = complete(operation.reply, result);
    const flaw = checkReply(operation, body);
    if (flaw) throw new Error(flaw);
    return { status: operation.status, body, headers };
  }

  return async (request: IncomingMessage, response: ServerResponse, seen: SeenRequest) => {
    const url = new URL(seen.url, site.serverUrl);
    const failure = takeFailure(failures, seen.operation);
    try {
      const sent = await text(request);
      seen.body = sent ? JSON.parse(sent) : undefined;
      if (failure && failure.when !== "after") return fail(response, failure);
      const { status, body, headers } = await answer(url, seen, site.world.tokens.get(seen.token ?? ""));
      if (failure) fail(response, failure);
      else send(response, status, body, headers);
    } catch (error) {
      // A client that was killed in the middle of a call has broken no rule.
      if (!request.complete) return;
      if (!(error instanceof Refusal)) violations.push(`${seen.method} ${seen.url}: ${error}`);
      const { status = 400, message, errors } = error as Refusal;
      send(response, status, { message, errors, documentation_url: "https://docs.github.com/rest" });
    }
  };
}
