import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assetPath } from "../../src/system/assets.js";
import { cacheDir } from "../../src/system/cache.js";
import { scratchDir } from "../../src/system/scratch.js";
import { start } from "./cli.js";

export const TOOLS = assetPath(".tools", "bin");

/** The workflows that a page tells users to paste. */
export function workflowsIn(page: string) {
  return [...readFileSync(assetPath(page), "utf8").matchAll(/^```yaml\n(name: .*?)^```/gms)].map(
    ([, workflow]) => workflow,
  );
}

/** What a runner downloads: no node_modules and no source. */
export async function publishedCopy() {
  const dir = await scratchDir("published");
  for (const name of ["actions", "dist", "roles", "package.json"])
    cpSync(assetPath(name), path.join(dir, name), { recursive: true });
  return dir;
}

/** Runs a workflow under act, on this machine and Node 24, against the stand-ins of a `githubScenario`. */
export async function act({ github, model }, cwd: string, workflow: string, event: string, payload = {}) {
  const home = await scratchDir("act");
  writeFileSync(`${home}/workflow.yml`, workflow);
  writeFileSync(`${home}/event.json`, JSON.stringify({ repository: { default_branch: "main" }, ...payload }));
  const variables = {
    GITHUB_REPOSITORY: github.repository,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_RUN_ID: path.basename(home),
    // The type checkers need not be fetched again for each job.
    XDG_CACHE_HOME: path.dirname(await cacheDir()),
    ANTHROPIC_BASE_URL: model.env.ANTHROPIC_BASE_URL,
  };
  const args = [
    [event, "-W", `${home}/workflow.yml`, "-e", `${home}/event.json`],
    ["-P", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-", "--action-offline-mode"],
    ["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1", "--no-cache-server"],
    ["--local-repository", `OWNER/aidev@main=${await publishedCopy()}`],
    ["-s", `GITHUB_TOKEN=${github.token}`, "-s", `ANTHROPIC_API_KEY=${model.env.ANTHROPIC_API_KEY}`],
    Object.entries(variables).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
  ];
  const env = { HOME: home, PATH: `${TOOLS}:${process.env.PATH}`, ACT_DISABLE_VERSION_CHECK: "1" };
  const { exitCode, stdout, stderr } = await start(`${TOOLS}/act`, args.flat(), cwd, env).ended;
  return { exitCode, log: stdout + stderr };
}
