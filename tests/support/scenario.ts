import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { parseOptions } from "../../src/app/inputs.js";
import { CATALOG } from "../../src/commands/catalog.js";
import { startModelServer } from "./model-server.js";
import { createRepository, type Files, git, gitEnv } from "./repository.js";
import { PROJECT, type Script, scripted } from "./script.js";

/** Runs a command in this process, as the CLI would. */
export async function runCommand(cwd: string, name: string, given = {}, env = {}) {
  const { command } = await CATALOG.get(name)();
  const lines: string[] = [];
  const log = { info: (line) => lines.push(line), warn: (line) => lines.push(line) };
  const fullEnv = { ...gitEnv, HOME: process.env.HOME, ...env };
  const options = parseOptions(command, (input) => given[input.name], fullEnv);
  const result = await command.run(options, { cwd, env: fullEnv, log });
  return { ...result, json: JSON.parse(JSON.stringify(result.json)), log: lines.join("\n") };
}

/** A model stand-in that plays `script` until the test ends. */
export async function modelPlaying(script: Script) {
  const { answer, ...player } = scripted({ ...script });
  const server = await startModelServer(answer, { models: ["home-made"] });
  onTestFinished(() => server.close());
  return {
    ...player,
    requests: server.requests,
    env: { ANTHROPIC_API_KEY: "made-up-key", ANTHROPIC_BASE_URL: server.url },
  };
}

/** A small real project on the embedded hosts, with a scripted model. */
export async function scenario(script: Script, { files = {} as Files, config = undefined as object } = {}) {
  const configFile = config ? { ".aidev/config.yml": JSON.stringify(config) } : {};
  const repo = await createRepository({ ...PROJECT, ...configFile, ...files });
  const model = await modelPlaying(script);
  return {
    ...repo,
    model,
    aidev: (name: string, given = {}, env = {}) => runCommand(repo.root, name, given, { ...model.env, ...env }),
    state: () => JSON.parse(git(repo.root, "show", "aidev/state:.aidev/state.json")),
    branches: () => git(repo.root, "branch", "--format=%(refname:short)").split("\n"),
    /** All that aidev must leave as it is. */
    fingerprint: () => [
      git(repo.root, "rev-parse", "main"),
      readFileSync(`${repo.root}/.git/config`, "utf8"),
      readFileSync(`${repo.root}/.git/index`, "base64"),
      git(repo.root, "--no-optional-locks", "status", "--porcelain", "--ignored"),
    ],
  };
}
