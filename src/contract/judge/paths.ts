import { type Contract, type Endpoint, isParameter, resourcesOf, segmentsOf } from "../contract.js";
import { Likeness, likeness, singular, wordsOf } from "../names.js";
import { stemOf } from "../trace/project.js";
import type { Base, Exchange, Text } from "../trace/values.js";
import type { Certainty } from "./report.js";

/** The path of a request or a route, with every known prefix. */
export interface Address {
  readonly path: string;
  readonly segments: readonly string[];
  /** What the code calls the part of the URL that is not known here. */
  readonly hints: readonly string[];
}

const LOCAL_HOST =
  /^([\w{}%-]+|127\.[\d.]+|0\.0\.0\.0|\[::1\]|((www|api)\.)?example\.(com|org)|.*\.(local|localhost|test))$/i;
/** Words of a base URL's or a client's name that do not name another company. */
const OWN_WORDS = new Set(
  `base url uri api host server service endpoint root origin prefix path address addr port value app backend rest http
   client session instance axios fetch request requests httpx template web test local dev public next vite react auth
   admin internal my self this get v`.split(/\s+/),
);
const MAX_MOUNTS = 10;

function prefixOf(base: Base | undefined, depth = 0): string {
  return base && depth < MAX_MOUNTS ? `${prefixOf(base.parent, depth + 1)}/${base.prefix}`.replace(/^\//, "") : "";
}

/** Undefined for another host's URL. */
export function addressOf({ base }: Exchange, url: Text, { hosts }: Contract): Address | undefined {
  const prefix = /^https?:/.test(url.text) ? "" : prefixOf(base);
  const whole = (prefix ? `${prefix}/${url.text}` : url.text).replace(/[?#].*/s, "");
  const [, host, rest = whole] = /^https?:\/\/([^/]*)(.*)/s.exec(whole) ?? [];
  const hostname = host?.replace(/:[^:\]]*$/, "").toLowerCase();
  if (hostname && !LOCAL_HOST.test(hostname) && !hosts.includes(hostname)) return undefined;
  const [, unknown = "", path = ""] = /^((?:\{\w*\}|%[sv])*)(.*)/s.exec(rest) ?? [];
  const segments = segmentsOf(path);
  return { path: `/${segments.join("/")}`, segments, hints: wordsOf(unknown.replaceAll(/%./g, "")) };
}

function isOwn(hints: readonly string[], { path }: Endpoint): boolean {
  const subjects = resourcesOf(path).flatMap(wordsOf).map(singular);
  return hints.every((word) => OWN_WORDS.has(word) || /^\d/.test(word) || subjects.includes(singular(word)));
}

function fits(segment: string, wanted: string, exchange: Exchange): boolean {
  if (!isParameter(wanted)) return segment === wanted;
  return isParameter(segment) || exchange.role === "client";
}

/** A proxy or a servlet context may supply the start of a server's base path. */
function spellings({ path, bases }: Endpoint): string[][] {
  const tails = bases.map(segmentsOf).flatMap((base) => base.map((_, start) => base.slice(start)));
  return [[], ...tails].map((tail) => [...tail, ...segmentsOf(path)]);
}

export interface Match {
  readonly endpoints: readonly Endpoint[];
  readonly certainty: Certainty;
  /** The path is misspelt, or lacks a prefix that nothing can supply. */
  readonly isWrong: boolean;
}

/** The endpoints at the contract's path that the address means: itself, a tail of it, or a misspelling. */
export function matchPath(exchange: Exchange, address: Address, contract: Contract): Match | undefined {
  const { segments } = address;
  const module = exchange.url?.at.module;
  const trusted = module?.isTest || exchange.role === "route";
  const endpoints = contract.endpoints.filter((endpoint) => trusted || isOwn(address.hints, endpoint));
  const where = (test: (wanted: string[], endpoint: Endpoint) => boolean): Endpoint[] =>
    mostLiteral(endpoints.filter((endpoint) => spellings(endpoint).some((wanted) => test(wanted, endpoint))));
  const same = (ours: readonly string[], wanted: readonly string[]): boolean =>
    ours.length === wanted.length && ours.every((segment, at) => fits(segment, wanted[at] ?? "", exchange));

  const exact = where((wanted) => same(segments, wanted));
  if (exact[0])
    return { endpoints: exact, certainty: hasWordForId(segments, exact[0]) ? "possible" : "certain", isWrong: false };

  const isRooted = exchange.role === "route" && exchange.base?.role === "app" && !exchange.base.parent;
  const ours = exchange.role === "route" && !isRooted ? withMountPoint(segments, module?.file ?? "") : segments;
  const unprefixed = where(
    (wanted, endpoint) =>
      ours.length > 0 &&
      !isParameter(wanted.at(-ours.length) ?? "{}") &&
      same(ours, wanted.slice(-ours.length)) &&
      resourcesOf(wanted.slice(0, -ours.length).join("/")).length === 0 &&
      (trusted || isOwn(wordsOf(exchange.via), endpoint)),
  );
  if (unprefixed[0]) {
    const certainty = trusted && !hasWordForId(ours, unprefixed[0]) ? "likely" : "possible";
    return { endpoints: unprefixed, certainty, isWrong: isRooted };
  }

  const misspelt = where((wanted) => {
    const differing = segments.flatMap((segment, at) => (fits(segment, wanted[at] ?? "", exchange) ? [] : [at]));
    if (segments.length !== wanted.length || differing.length !== 1) return false;
    const [used = "", meant = ""] = differing.flatMap((at) => [segments[at], wanted[at]]);
    return !isParameter(used) && !isParameter(meant) && likeness(used, meant) >= Likeness.typo;
  });
  return misspelt[0] && { endpoints: misspelt, certainty: "certain", isWrong: true };
}

/** A router with paths such as `/:id` is mounted somewhere that its file's name suggests. */
function withMountPoint(segments: readonly string[], file: string): readonly string[] {
  return segments.every(isParameter) ? [wordsOf(stemOf(file))[0] ?? "", ...segments] : segments;
}

/** `/users/search` fits `/users/{id}`, but may well be another endpoint. */
function hasWordForId(segments: readonly string[], { path }: Endpoint): boolean {
  return isParameter(segmentsOf(path).at(-1) ?? "") && /^[a-z_-]+$/.test(segments.at(-1) ?? "");
}

/** `/users/me` wins over `/users/{id}`. */
function mostLiteral(endpoints: readonly Endpoint[]): Endpoint[] {
  const parameters = ({ path }: Endpoint): number => segmentsOf(path).filter(isParameter).length;
  const fewest = Math.min(...endpoints.map(parameters));
  return endpoints.filter((endpoint) => parameters(endpoint) === fewest);
}
