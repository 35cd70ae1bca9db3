import { existsSync } from "node:fs";
import { mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../../code/toolchain/project.js";
import { messageOf } from "../../../domain/errors.js";
import { cacheDir } from "../../../system/cache.js";
import type { Checkout } from "../../../system/checkout.js";
import { runProcess } from "../../../system/process.js";
import { checkerFailure } from "./snapshot.js";

const FETCH_LIMIT_MS = 5 * 60_000;
/** Node.js alone ignores these, and so a company's proxy. */
const SYSTEM_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt";
/** By default npm waits over a minute for a registry that cannot be reached. */
const CLIENT_SETTINGS = {
  PIP_REQUIRE_VIRTUALENV: "0",
  PIP_RETRIES: "2",
  npm_config_fetch_retry_mintimeout: "500",
  npm_config_fetch_retry_maxtimeout: "2000",
};

/** One exact version of a checker, and how the user's package client installs it in the current folder. */
export interface PinnedTool {
  /** With its version. */
  readonly name: string;
  /** The program's path in the installed folder. */
  readonly program: string;
  /** What the client reads: the versions, and the hashes that it holds the downloads to. */
  readonly manifests: Readonly<Record<string, string>>;
  /** Commands to try in turn. */
  readonly installers: readonly (readonly [string, ...string[]])[];
  readonly client: string;
}

const fetches = new Map<string, Promise<void>>();

/** The tool's folder in the cache, fetched on first use. */
export async function pinnedToolDir(tool: PinnedTool): Promise<string> {
  const dir = path.join(await cacheDir("checkers"), `${tool.name}-${process.platform}-${process.arch}`);
  if (existsSync(dir)) return dir;
  const fetching = fetches.get(dir) ?? fetchInto(dir, tool).finally(() => fetches.delete(dir));
  fetches.set(dir, fetching);
  await fetching;
  return dir;
}

/** The folder appears whole or not at all, so processes may race for it and die at any point. */
async function fetchInto(dir: string, tool: PinnedTool): Promise<void> {
  const staging = await mkdtemp(`${dir}.part-`);
  try {
    for (const [file, text] of Object.entries(tool.manifests)) await writeFile(path.join(staging, file), text);
    await install(tool, staging);
    await rename(staging, dir).catch((error: unknown) => {
      if (!existsSync(dir)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function install(tool: PinnedTool, cwd: string): Promise<void> {
  const log: string[] = [];
  // The client needs the user's registry and proxy settings, and runs no code of what it fetches.
  const certificates = existsSync(SYSTEM_CERTIFICATES) ? { NODE_EXTRA_CA_CERTS: SYSTEM_CERTIFICATES } : {};
  const options = { cwd, env: { ...certificates, ...process.env, ...CLIENT_SETTINGS }, timeoutMs: FETCH_LIMIT_MS };
  for (const [client, ...args] of tool.installers) {
    try {
      const { exitCode, stderr } = await runProcess(client, args, options);
      if (exitCode === 0 && existsSync(path.join(cwd, tool.program))) return;
      log.push(`${client}: ${stderr.toString().trim()}`);
    } catch (error) {
      log.push(messageOf(error));
    }
  }
  const remedy = `make sure that ${tool.client} is on PATH and reaches its registry`;
  throw checkerFailure(`The type checker ${tool.name} could not be fetched; ${remedy}`, log.join("\n"));
}

/** The real path of a program that is installed for the repository. One that the tree itself brings is never run. */
export async function installedProgram(
  file: string,
  checkout: Checkout,
  project: Project,
): Promise<string | undefined> {
  const real = await realpath(file).catch(() => undefined);
  return real && !project.has(path.relative(checkout.root, real)) ? real : undefined;
}
