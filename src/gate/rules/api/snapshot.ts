import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { shellQuote } from "../../../code/toolchain/words.js";
import { EnvironmentError, messageOf } from "../../../domain/errors.js";
import { isRegularFile } from "../../../system/objects.js";
import { type ProcessEnd, runProcess } from "../../../system/process.js";
import type { Sandbox } from "../../../system/sandbox/sandbox.js";
import { scratchDir } from "../../../system/scratch.js";
import { Worktree } from "../../../system/worktree.js";
import type { RuleContext } from "../../rule.js";

const TIME_LIMIT_MINUTES = 10;

export function checkerFailure(what: string, output: string): EnvironmentError {
  return new EnvironmentError(`${what}, or turn the rule off with \`gate.rules.api: off\`.`, output);
}

/** A throw-away folder with the files of one tree that a checker needs: no links, and no settings but aidev's. */
export class Snapshot {
  private constructor(
    private readonly context: RuleContext,
    private readonly worktree: Worktree,
    readonly files: readonly string[],
  ) {}

  static async use<T>(
    context: RuleContext,
    tree: string,
    select: (files: string[]) => string[],
    work: (snapshot: Snapshot) => Promise<T[]>,
  ): Promise<T[]> {
    const { store } = context.change;
    const entries = (await store.list(tree)).filter(isRegularFile);
    const files = new Set(select(entries.map((entry) => entry.path)));
    if (files.size === 0) return [];
    const kept = entries.filter((entry) => files.has(entry.path));
    const selection = await store.editTree(undefined, kept);
    const worktree = await Worktree.create(store, await store.commit(selection, undefined, "Snapshot"), selection);
    try {
      return await work(new Snapshot(context, worktree, [...files]));
    } finally {
      await worktree.dispose();
    }
  }

  /** A sandbox that does not isolate adds nothing to running the checker directly. */
  get sandbox(): Sandbox | undefined {
    return this.context.sandbox?.isolated ? this.context.sandbox : undefined;
  }

  /** The path at which the checker sees the files. */
  get root(): string {
    return this.sandbox?.rootOf(this.worktree) ?? this.worktree.dir;
  }

  pathOf(...segments: string[]): string {
    return path.join(this.worktree.dir, ...segments);
  }

  write(file: string, text: string): Promise<void> {
    return writeFile(this.pathOf(file), text);
  }

  /** What the checker printed. `reads` are the folders it needs besides the snapshot and its own. */
  async run(program: string, args: readonly string[], reads: readonly string[]): Promise<string> {
    const name = path.basename(program);
    const { exitCode, timedOut, report, log } = await this.start(program, args, reads);
    if (timedOut) {
      throw checkerFailure(`${name} did not finish in ${TIME_LIMIT_MINUTES} minutes; use a faster machine`, log);
    }
    // Both checkers exit with 1 or 2 when they have something to report.
    if (exitCode === null || exitCode > 2 || (exitCode !== 0 && !report)) {
      throw checkerFailure(`${name} crashed (${exitCode ?? "killed"}); check that ${program} runs here`, log);
    }
    return report;
  }

  private async start(
    program: string,
    args: readonly string[],
    reads: readonly string[],
  ): Promise<ProcessEnd & { report: string; log: string }> {
    const timeoutMs = TIME_LIMIT_MINUTES * 60_000;
    if (!this.sandbox) {
      const result = await runProcess(program, args, { cwd: this.root, env: {}, timeoutMs }).catch((error) => {
        throw checkerFailure(`${program} could not be started; delete or reinstall it`, messageOf(error));
      });
      return { ...result, report: result.stdout.toString(), log: result.stderr.toString() };
    }
    // The report goes to a file because the sandbox cuts long output.
    const outputDir = await scratchDir("api");
    const reportFile = path.join(outputDir, "report");
    const command = `${[program, ...args].map(shellQuote).join(" ")} > ${shellQuote(reportFile)}`;
    const inCheckout = `${this.context.checkout.root}${path.sep}`;
    const toolDirs = [path.dirname(program), ...reads].filter((folder) => !folder.startsWith(inCheckout));
    const result = await this.sandbox.run(this.worktree, command, { timeoutMs, outputDir, toolDirs });
    return { ...result, report: await readFile(reportFile, "utf8").catch(() => ""), log: result.output };
  }
}
