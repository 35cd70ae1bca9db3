import { existsSync } from "node:fs";
import { chmod, mkdir } from "node:fs/promises";
import path from "node:path";
import { EnvironmentError } from "../../domain/errors.js";
import type { Log } from "../../domain/log.js";
import { streamProcess } from "../process.js";
import { scratchDir } from "../scratch.js";
import { BoundedOutput, runShell, shellArguments } from "../shell.js";
import type { Mount } from "./host-view.js";
import type { CommandResult } from "./sandbox.js";

// Every namespace but cgroup's: in one of its own the read-only /sys/fs/cgroup no longer fits, and Java's JMX crashes.
const ISOLATION = [
  ...["--unshare-user", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"],
  ...["--cap-drop", "ALL", "--die-with-parent", "--new-session"],
];
const PROBE_LIMIT_MS = 60_000;
const INSTALL_LIMIT_MS = 5 * 60_000;

const INSTALL = "sudo -n apt-get install -y -q -o DPkg::Lock::Timeout=120 bubblewrap";
const SET_UP = `command -v bwrap || ${INSTALL} || { sudo -n apt-get update -q && ${INSTALL}; }
sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`;
const OR_NONE = "or pass --sandbox none to run model-written code without one";

export interface Launch {
  readonly mounts: readonly Mount[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly argv: readonly string[];
  readonly timeoutMs: number;
}

export interface Bubblewrap {
  readonly program: string;
  readonly hasOverlays: boolean;
}

/** Throws when bubblewrap itself fails, which must never pass for a failure of the command. */
export async function launch(program: string, { mounts, cwd, env, argv, timeoutMs }: Launch): Promise<CommandResult> {
  const parentsFirst = mounts.toSorted((a, b) => a.at.split("/").length - b.at.split("/").length);
  const options = [
    ...ISOLATION,
    ...parentsFirst.flatMap(({ how, at }) => [...how, at]),
    ...["--dev", "/dev", "--proc", "/proc", "--chdir", cwd],
    ...Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
  ];
  const streams = { stdout: new BoundedOutput(), stderr: new BoundedOutput() };
  // Commands can read bubblewrap's environment, and anyone its command line: so both stay bare.
  const end = await streamProcess(
    program,
    ["--args", "0", "--", ...argv],
    { cwd: path.dirname(program), env: {}, input: `${options.join("\0")}\0`, timeoutMs },
    (stream, chunk) => streams[stream].add(chunk),
  );
  // The command's own stderr goes to stdout.
  const complaint = streams.stderr.text();
  const failure = end.exitCode === 1 && /^bwrap: (.*)/m.exec(complaint)?.[1];
  if (failure) {
    throw new EnvironmentError(
      `The sandbox cannot start (${failure}); allow this user to create user namespaces, ${OR_NONE}.`,
      complaint,
    );
  }
  return { ...end, output: complaint + streams.stdout.text() };
}

/** An overlay whose writes go to `dir`, and so last from one command to the next. */
export async function overlay(source: string, dir: string): Promise<string[]> {
  const [upper, work] = [path.join(dir, "upper"), path.join(dir, "work")];
  await Promise.all([upper, work].map((folder) => mkdir(folder, { recursive: true })));
  return ["--overlay-src", source, "--overlay", upper, work];
}

/** The kernel leaves a folder with no permissions behind, which an ordinary user could not remove. */
export async function releaseOverlay(dir: string): Promise<void> {
  await chmod(path.join(dir, "work", "work"), 0o700).catch(() => {});
}

/** Finds bubblewrap and sees it work. Only on GitHub's own throw-away machines is it set up unasked. */
export async function findBubblewrap(mounts: readonly Mount[], env: NodeJS.ProcessEnv, log: Log): Promise<Bubblewrap> {
  if (process.platform !== "linux") throw new EnvironmentError(`The sandbox needs Linux; run aidev there, ${OR_NONE}.`);
  try {
    return await probe(mounts, env);
  } catch (error) {
    if (env.RUNNER_ENVIRONMENT !== "github-hosted") throw error;
    log.info("Setting up bubblewrap.");
    const options = { cwd: await scratchDir("set-up"), env: { PATH: env.PATH }, timeoutMs: INSTALL_LIMIT_MS };
    const { output } = await runShell(SET_UP, options);
    return probe(mounts, env).catch((again: Error) => {
      throw new EnvironmentError(again.message, output);
    });
  }
}

async function probe(mounts: readonly Mount[], env: NodeJS.ProcessEnv): Promise<Bubblewrap> {
  const program = (env.PATH ?? "")
    .split(path.delimiter)
    .map((dir) => path.join(dir, "bwrap"))
    .find((file) => path.isAbsolute(file) && existsSync(file));
  if (!program) {
    throw new EnvironmentError(`The sandbox needs bubblewrap; install it (apt-get install bubblewrap), ${OR_NONE}.`);
  }
  const attempt = (command: string, extra: readonly Mount[]): Promise<CommandResult> =>
    launch(program, {
      mounts: [...mounts, ...extra],
      cwd: "/",
      env: {},
      argv: shellArguments(command),
      timeoutMs: PROBE_LIMIT_MS,
    });
  // Overlays need bubblewrap 0.11, and a kernel and file system that allow them: only trying tells.
  const dir = await scratchDir("probe");
  const how = await overlay(await scratchDir("probe"), dir);
  const layered = await attempt(": > /run/probe/file", [{ how, at: "/run/probe" }]).catch(() => undefined);
  await releaseOverlay(dir);
  if (layered?.exitCode === 0) return { program, hasOverlays: true };
  const { exitCode, output } = await attempt(":", []);
  if (exitCode !== 0)
    throw new EnvironmentError(`${program} cannot run a shell; install it again, ${OR_NONE}.`, output);
  return { program, hasOverlays: false };
}
