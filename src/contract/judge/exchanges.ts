import type { Divergence } from "../../domain/problem.js";
import type { Contract, Endpoint } from "../contract.js";
import type { Exchange, Side, Text } from "../trace/values.js";
import type { Models } from "./models.js";
import { type Address, addressOf, type Match, matchPath } from "./paths.js";
import { type Certainty, commonTo, divergence } from "./report.js";
import { ShapeJudge } from "./shapes.js";

interface Located {
  readonly exchange: Exchange;
  readonly url: Text;
  readonly address: Address;
  readonly match: Match;
}

const WRITES = ["POST", "PUT", "PATCH"];
const SIDES: readonly Side[] = ["request", "query", "response"];

export function judgeExchanges(exchanges: readonly Exchange[], contract: Contract, models: Models): Divergence[] {
  const matches = new Map<string, Match | undefined>();
  const located = exchanges.flatMap((exchange): Located[] => {
    const { url, role, via, base } = exchange;
    const address = url && !exchange.fails ? addressOf(exchange, url, contract) : undefined;
    if (!url || !address) return [];
    const { isTest, file } = url.at.module;
    const key = [role === "route" && file, isTest, via, base?.role, address.path, address.hints].join(" ");
    if (!matches.has(key)) matches.set(key, matchPath(exchange, address, contract));
    const match = matches.get(key);
    return match ? [{ exchange, url, address, match }] : [];
  });
  const routes = located.filter(({ exchange }) => exchange.role === "route");
  const served = new Set(routes.flatMap((route) => (route.match.isWrong ? [] : withMethod(route))));
  // A route beside the contract's own is another endpoint, not a wrong one, and may be called.
  const extras = routes.filter(({ match }) => match.endpoints.every((endpoint) => served.has(endpoint)));
  const isExtra = ({ exchange, match }: Located): boolean =>
    extras.some(
      (route) =>
        route.match.endpoints[0] === match.endpoints[0] &&
        route.match.isWrong === match.isWrong &&
        route.exchange.methods.join() === exchange.methods.join(),
    );

  return located.flatMap((item) => {
    const { exchange, url, address, match } = item;
    const bodies = (endpoints: readonly Endpoint[]): Divergence[] =>
      commonTo(endpoints.map((endpoint) => judgeBodies(exchange, endpoint, match.certainty, models)));
    const endpoints = withMethod(item);
    const [endpoint] = endpoints;
    if (endpoint && !match.isWrong) return bodies(endpoints);
    if (isExtra(item) || exchange.provokes || match.certainty === "possible") return [];
    if (endpoint) {
      const issue = `The contract has no path ${address.path}.`;
      return [divergence(url.at, address.path, endpoint.path, issue), ...bodies(endpoints)];
    }
    const [method = ""] = exchange.methods;
    const meant = match.endpoints.find((candidate) => mayMean(exchange, candidate));
    if (match.isWrong || (!meant && !contract.complete)) return [];
    const offered = match.endpoints.map((candidate) => candidate.method).join(", ");
    const issue = `The contract has no ${method} at ${match.endpoints[0]?.path}, only ${offered}.`;
    return [divergence(url.at, method, meant?.method, issue), ...bodies(meant ? [meant] : [])];
  });
}

function withMethod({ exchange: { methods }, match }: Located): Endpoint[] {
  return match.endpoints.filter(({ method }) => methods.length === 0 || methods.includes(method));
}

/** Whether a request with another method is this endpoint's, rather than one that the contract leaves out. */
function mayMean({ methods: [method = ""], contents, reads }: Exchange, endpoint: Endpoint): boolean {
  const hasBody = [...contents.map(({ data }) => data), ...reads].some(({ side }) => side === "request");
  if (WRITES.includes(endpoint.method)) return WRITES.includes(method) || hasBody;
  return method === "POST" && !hasBody;
}

function judgeBodies(exchange: Exchange, endpoint: Endpoint, certainty: Certainty, models: Models): Divergence[] {
  return SIDES.flatMap((side) => {
    if (side !== "response" && exchange.provokes) return [];
    const judge = new ShapeJudge(models, {
      subject: `the ${side} of ${endpoint.method} ${endpoint.path}`,
      certainty,
      isResponse: side === "response",
      decodes: (side === "response") === (exchange.role === "client"),
    });
    for (const read of exchange.reads) if (read.side === side) judge.follow(read, endpoint[side]);
    for (const { data, value } of exchange.contents) {
      const shape = data.side === side ? judge.follow(data, endpoint[side]) : undefined;
      if (shape) judge.value(value, data.unsure ? { ...shape, open: true } : shape);
    }
    return judge.found;
  });
}
