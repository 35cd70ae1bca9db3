import { onTestFinished } from "vitest";
import { scratchDir } from "../../src/system/scratch.js";
import { type GitHubServerOptions, startGitHubServer } from "./github-server.js";
import { git } from "./repository.js";
import { runCommand, scenario } from "./scenario.js";
import type { Script } from "./script.js";

/** The small project on a GitHub stand-in. Every command runs in a new shallow clone, as a job would. */
export async function githubScenario(
  script: Script,
  { config = undefined, files = {}, ...options }: GitHubServerOptions & { config?; files? } = {},
) {
  const { root, model } = await scenario(script, { config, files });
  const github = await startGitHubServer({ from: root, ...options });
  onTestFinished(() => github.close());
  const env = {
    ...model.env,
    GITHUB_ACTIONS: "true",
    GITHUB_REPOSITORY: github.repository,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_TOKEN: github.token,
  };
  const clone = async () => {
    const dir = await scratchDir("clone");
    git(dir, "clone", "-q", "--depth=1", `file://${github.bareRepository}`, ".");
    return dir;
  };
  const remoteGit = (...args: string[]) => git(github.bareRepository, ...args);
  return {
    github,
    model,
    env,
    clone,
    remoteGit,
    aidev: async (name: string, given = {}, more = {}) => runCommand(await clone(), name, given, { ...env, ...more }),
    state: () => JSON.parse(remoteGit("show", "aidev/state:.aidev/state.json")),
  };
}
