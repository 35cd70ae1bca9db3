import * as z from "zod";
import { shorten } from "../../report/markdown.js";
import { cutAroundFailures } from "../../report/output.js";
import type { Sandbox } from "../../system/sandbox/sandbox.js";
import type { Worktree } from "../../system/worktree.js";
import type { Files } from "./files.js";
import { Search } from "./search.js";
import { defineTool, type Tool, ToolFailure, type ToolName } from "./tool.js";

const MAX_OUTPUT_CHARS = 8000;
/** Below Linux's limit for one argument, at four bytes a character. */
const MAX_COMMAND_CHARS = 30_000;

interface Workplace {
  readonly files: Files;
  readonly worktree: Worktree;
  readonly sandbox?: Sandbox;
  readonly timeoutMs: number;
  /** The most of one result that the context window takes. */
  readonly partChars: number;
}

const path = z.string();
const line = z.int().optional();

// Every request pays for these words.
const TOOLS: Record<ToolName, (workplace: Workplace) => Tool> = {
  search({ worktree, partChars }) {
    const search = new Search(worktree);
    return defineTool(
      "search",
      "Find lines by JavaScript regex pattern (ignores case if all lower-case), or code by query: a name or a question. With neither, list files. glob: a folder, file or glob.",
      z.object({ pattern: z.string().optional(), query: z.string().optional(), glob: z.string().optional() }),
      async ({ pattern, query, glob }) => {
        if (pattern) return shorten(await search.lines(pattern, glob), partChars);
        return shorten(await (query?.trim() ? search.ask(query, glob) : search.files(glob)), partChars);
      },
    );
  },
  read: ({ files }) =>
    defineTool(
      "read",
      "Show a file, or lines from-to. Paths are relative to the repository.",
      z.object({ path, from: line, to: line }),
      (range) => files.read(range),
    ),
  edit: ({ files }) =>
    defineTool(
      "edit",
      "Replace the one exact match of old (no line numbers) in a file you were shown.",
      z.object({ path, old: z.string(), new: z.string() }),
      (input) => files.edit(input.path, input.old, input.new),
    ),
  write: ({ files }) =>
    defineTool(
      "write",
      "Create a file, or replace one you were shown whole.",
      z.object({ path, content: z.string() }),
      (input) => files.write(input.path, input.content),
    ),
  run({ sandbox, worktree, timeoutMs, partChars }) {
    if (!sandbox) throw new Error("A role with the run tool needs a sandbox.");
    return defineTool(
      "run",
      "Run a shell command at the repository root, offline. Also for deleting or moving files.",
      z.object({ command: z.string() }),
      async ({ command }) => {
        if (command.length > MAX_COMMAND_CHARS || command.includes("\0")) {
          throw new ToolFailure(`A command has at most ${MAX_COMMAND_CHARS} characters, and no NUL.`);
        }
        const { exitCode, timedOut, output } = await sandbox.run(worktree, command, { timeoutMs });
        const end = timedOut ? `timed out after ${timeoutMs / 1000} s` : `exit ${exitCode ?? "by signal"}`;
        const result = `${end}\n${cutAroundFailures(output, Math.min(partChars, MAX_OUTPUT_CHARS))}`.trimEnd();
        if (timedOut || exitCode !== 0) throw new ToolFailure(result);
        return result;
      },
    );
  },
};

export function workTools(names: readonly ToolName[], workplace: Workplace): Tool[] {
  return names.map((name) => TOOLS[name](workplace));
}
