import type { Config } from "../config/schema.js";
import { SetupError } from "../domain/errors.js";
import type { Hosts } from "../hosts/hosts.js";
import type { Checkout } from "../system/checkout.js";

export interface Credentials {
  readonly githubToken?: string;
  /** The workflow's own token, where there is one. */
  readonly workflowToken?: string;
}

/** GitHub when there is a token, else the embedded hosts. */
export async function chooseHosts(
  checkout: Checkout,
  { githubToken: token, workflowToken }: Credentials,
  env: NodeJS.ProcessEnv,
): Promise<(config: Config) => Hosts> {
  if (!token) {
    if (env.GITHUB_ACTIONS === "true") {
      throw new SetupError("There is no GitHub token; set the input github-token, or GITHUB_TOKEN for the CLI.");
    }
    const { createLocalHosts } = await import("../hosts/local/index.js");
    return (config) => createLocalHosts(checkout, config);
  }

  const serverUrl = env.GITHUB_SERVER_URL || "https://github.com";
  const apiUrl =
    env.GITHUB_API_URL || (serverUrl === "https://github.com" ? "https://api.github.com" : `${serverUrl}/api/v3`);
  const repository = env.GITHUB_REPOSITORY || (await repositoryOfOrigin(checkout, serverUrl));
  const { createGitHubHosts } = await import("../hosts/github/index.js");
  return (config) =>
    createGitHubHosts({ token, repository, apiUrl, serverUrl, config, isDefaultToken: token === workflowToken });
}

/** Matches `https://host/owner/name.git`, `ssh://git@host/owner/name` and `git@host:owner/name.git`. */
const REMOTE_URL = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/;

async function repositoryOfOrigin(checkout: Checkout, serverUrl: string): Promise<string> {
  const [, host, repository] =
    REMOTE_URL.exec((await checkout.git.textIfAny(["remote", "get-url", "origin"])) ?? "") ?? [];
  if (repository && URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname) return repository;
  throw new SetupError(
    `GITHUB_TOKEN is set but origin is not on ${serverUrl}; set GITHUB_REPOSITORY to owner/name, or unset the token to work locally.`,
  );
}
