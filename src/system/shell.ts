import { existsSync } from "node:fs";
import { type ProcessOptions, streamProcess } from "./process.js";
import type { CommandResult } from "./sandbox/sandbox.js";

/** Kept from each end of a flood. Test reports are read from the output, so this is generous. */
const KEPT_BYTES = 8 * 1024 * 1024;

/** Collects output in bounded memory. */
export class BoundedOutput {
  private readonly head: Buffer[] = [];
  private headBytes = 0;
  private tail: Buffer[] = [];
  private tailBytes = 0;
  private droppedBytes = 0;

  add(chunk: Buffer): void {
    if (this.headBytes < KEPT_BYTES) {
      this.head.push(chunk);
      this.headBytes += chunk.length;
      return;
    }
    this.tail.push(chunk);
    this.tailBytes += chunk.length;
    if (this.tailBytes > 2 * KEPT_BYTES) this.trim();
  }

  text(): string {
    this.trim();
    const gap = this.droppedBytes > 0 ? [Buffer.from(`\n[${this.droppedBytes} bytes of output left out]\n`)] : [];
    return new TextDecoder().decode(Buffer.concat([...this.head, ...gap, ...this.tail]));
  }

  private trim(): void {
    if (this.tailBytes <= KEPT_BYTES) return;
    this.tail = [Buffer.concat(this.tail).subarray(-KEPT_BYTES)];
    this.droppedBytes += this.tailBytes - KEPT_BYTES;
    this.tailBytes = KEPT_BYTES;
  }
}

/** The program and arguments that run `command` with no input, and with stderr joined to stdout in their true order. */
export function shellArguments(command: string): [string, ...string[]] {
  const script = `exec 2>&1 </dev/null\n${command}`;
  // bash takes a socket on stdin, which is what Node gives it, for a remote login and would read ~/.bashrc.
  const bash = ["/bin", "/usr/bin"].map((dir) => `${dir}/bash`).find((file) => existsSync(file));
  return bash ? [bash, "--norc", "-c", script] : ["/bin/sh", "-c", script];
}

/** Runs a shell command in place, with no sandbox. */
export async function runShell(command: string, options: Omit<ProcessOptions, "input">): Promise<CommandResult> {
  const [shell, ...args] = shellArguments(command);
  const output = new BoundedOutput();
  const end = await streamProcess(shell, args, options, (_stream, chunk) => output.add(chunk));
  return { ...end, output: output.text() };
}
