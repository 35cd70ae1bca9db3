import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { assetPath } from "../../src/system/assets.js";

/** Starts a program with only the given variables, without blocking the stand-ins that it calls. */
export function start(file: string, args: string[], cwd: string, env = {}, input = "") {
  const child = spawn(file, args, { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } });
  child.stdin.on("error", () => {}).end(input);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, ended: ended.then(([stdout, stderr, [exitCode]]) => ({ stdout, stderr, exitCode })) };
}

/** The built CLI. */
export function startCli(cwd: string, args: string[], env = {}) {
  return start(process.execPath, [assetPath("dist", "cli.js"), ...args], cwd, env);
}

export function cli(cwd: string, args: string[], env = {}) {
  return startCli(cwd, args, env).ended;
}
