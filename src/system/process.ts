import { type ChildProcess, spawn } from "node:child_process";

export interface ProcessOptions {
  readonly cwd: string;
  /** The child's whole environment. */
  readonly env: NodeJS.ProcessEnv;
  readonly input?: string | Uint8Array;
  readonly timeoutMs: number;
}

export interface ProcessEnd {
  /** Null when a signal ended it. */
  readonly exitCode: number | null;
  readonly timedOut: boolean;
}

export interface ProcessResult extends ProcessEnd {
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

/** How long a daemon that left the process group may keep the pipes of a finished child open. */
const PIPE_GRACE_MS = 2000;

const running = new Set<ChildProcess>();

function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is already gone.
  }
}

export function killChildren(): void {
  for (const child of running) killGroup(child);
}

/** Runs a program in its own process group, which ends with it or at the time limit. Rejects if it cannot start. */
export function streamProcess(
  file: string,
  args: readonly string[],
  { cwd, env, input, timeoutMs }: ProcessOptions,
  onData: (stream: "stdout" | "stderr", chunk: Buffer) => void,
): Promise<ProcessEnd> {
  return new Promise((resolve, reject) => {
    const child = spawn(file, args, { cwd, env, detached: true });
    running.add(child);
    let timedOut = false;
    let timer = setTimeout(() => {
      timedOut = true;
      killGroup(child);
    }, timeoutMs);
    child.stdout.on("data", (chunk: Buffer) => onData("stdout", chunk));
    child.stderr.on("data", (chunk: Buffer) => onData("stderr", chunk));
    // A child may exit without reading its input; its exit code tells the story.
    child.stdin.on("error", () => {}).end(input);
    child.on("error", reject);
    child.on("exit", () => {
      clearTimeout(timer);
      killGroup(child);
      timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, PIPE_GRACE_MS);
    });
    child.on("close", (exitCode) => {
      clearTimeout(timer);
      running.delete(child);
      resolve({ exitCode, timedOut });
    });
  });
}

/** Keeps all output, so it is for trusted programs only. */
export async function runProcess(
  file: string,
  args: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const end = await streamProcess(file, args, options, (stream, chunk) => chunks[stream].push(chunk));
  return { ...end, stdout: Buffer.concat(chunks.stdout), stderr: Buffer.concat(chunks.stderr) };
}
