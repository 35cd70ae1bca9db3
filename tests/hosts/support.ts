import { onTestFinished } from "vitest";
import { createGitHubHosts } from "../../src/hosts/github/index.js";
import type { Hosts } from "../../src/hosts/hosts.js";
import { pushBranch } from "../../src/system/remote.js";
import { type GitHubServerOptions, startGitHubServer } from "../support/github-server.js";
import { configWith, createRepository } from "../support/repository.js";

export const BRANCH = "aidev/1-fix";
export const pullDraft = { branch: BRANCH, base: "main", title: "Fix", body: "Proof", draft: false, labels: [] };
export const ticketDraft = (key: string, rest = {}) => ({
  key,
  title: `Bug ${key}`,
  body: "Text",
  labels: [],
  ...rest,
});

export async function gitHubWith(options: GitHubServerOptions = {}, settings = {}) {
  const server = await startGitHubServer(options);
  onTestFinished(server.close);
  /** Each call stands for a new process. */
  const connect = (overrides = {}, token = server.token) =>
    createGitHubHosts({
      ...{ token, repository: server.repository, apiUrl: server.apiUrl, serverUrl: server.serverUrl },
      ...{ config: configWith(settings), isDefaultToken: token === server.token, ...overrides },
    });
  const count = (operation: string) => server.requests.filter((seen) => seen.operation === operation).length;
  return { server, connect, count, ...connect() };
}

export async function pushFix(
  repo: Awaited<ReturnType<typeof createRepository>>,
  { remote }: Hosts["forge"],
  files = {},
) {
  const commit = await repo.store.commit(await repo.treeWith({ "a.txt": "fixed\n", ...files }), repo.commit, "Fix");
  return pushBranch(repo.store, remote, commit, BRANCH);
}

/** With a branch pushed for a PR. */
export async function gitHubWithFix(options: GitHubServerOptions = {}, settings = {}) {
  const repo = await createRepository({ "a.txt": "broken\n" });
  const github = await gitHubWith({ from: repo.root, ...options }, settings);
  await pushFix(repo, github.forge);
  return { ...github, repo };
}
