import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { asToolFailure, confine, MAX_FILE_BYTES, readTextFile } from "./confine.js";
import { replaceOnce, replaceWhole } from "./splice.js";
import { ToolFailure } from "./tool.js";

const MAX_READ_CHARS = 40_000;
const MAX_ATTACHMENT_CHARS = 120_000;
const MAX_LINE_CHARS = 2000;

/** A file, or its lines `from` to `to`. Shown with a message, it counts as read. */
export interface Attachment {
  readonly path: string;
  readonly from?: number;
  readonly to?: number;
}

/** The worktree's files as a model may see and change them. */
export class Files {
  readonly edited = new Set<string>();
  /** The files that the model was shown, each with the digest of the content that it knows whole, if any. */
  private readonly shown = new Map<string, string | undefined>();

  constructor(
    private readonly root: string,
    private readonly frozen: readonly string[],
    private readonly maxReadChars: number = MAX_READ_CHARS,
  ) {}

  async read(range: Attachment): Promise<string> {
    return this.at(range.path, (file) => this.show(file, range, Math.min(this.maxReadChars, MAX_READ_CHARS)));
  }

  async attach(range: Attachment, room: number = MAX_ATTACHMENT_CHARS): Promise<string> {
    const maxChars = Math.min(room, MAX_ATTACHMENT_CHARS);
    try {
      return `File ${range.path}:\n${this.at(range.path, (file) => this.show(file, range, maxChars))}`;
    } catch (error) {
      return `File ${range.path} is not shown: ${asToolFailure(error, range.path).message}`;
    }
  }

  async edit(asked: string, oldText: string, newText: string): Promise<string> {
    return this.at(asked, (file) => {
      this.refuseFrozen(file);
      const content = readTextFile(this.root, file);
      if (!this.shown.has(file)) throw new ToolFailure(`Read ${asked} before you edit it.`);
      this.save(file, replaceOnce(content, oldText, newText), this.knowsWhole(file, content));
      return "Edited.";
    });
  }

  async write(asked: string, text: string): Promise<string> {
    return this.at(asked, (file) => {
      this.refuseFrozen(file);
      const content = existsSync(path.join(this.root, file)) ? readTextFile(this.root, file) : undefined;
      if (content && !this.knowsWhole(file, content)) {
        throw new ToolFailure(`${asked} exists, and you have not seen all that it holds now. Read it, or use edit.`);
      }
      this.save(file, content ? replaceWhole(content, text) : Buffer.from(text), true);
      return "Written.";
    });
  }

  forgetShown(): void {
    this.shown.clear();
  }

  private at(asked: string, work: (file: string) => string): string {
    try {
      return work(confine(this.root, asked));
    } catch (error) {
      throw asToolFailure(error, asked);
    }
  }

  private show(file: string, range: Attachment, maxChars: number): string {
    const content = readTextFile(this.root, file);
    const lines = new TextDecoder().decode(content).split(/\r?\n/);
    if (lines.at(-1) === "") lines.pop();
    const from = Math.max(range.from ?? 1, 1);
    const wanted = lines.slice(from - 1, range.to);
    if (wanted.length === 0 && lines.length > 0) throw new ToolFailure(`${file} has lines 1-${lines.length}.`);

    const rows: string[] = [];
    let chars = 0;
    for (const line of wanted) {
      const text = line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}[line cut]` : line;
      const row = `${from + rows.length}\t${text}`;
      chars += row.length + 1;
      if (chars > maxChars) break;
      rows.push(row);
    }
    const isPart = rows.length < lines.length;
    const isWhole = !isPart && lines.every((line) => line.length <= MAX_LINE_CHARS);
    this.shown.set(file, isWhole ? digestOf(content) : this.shown.get(file));
    if (isPart) rows.push(`[Lines ${from}-${from + rows.length - 1} of ${lines.length}.]`);
    return rows.join("\n") || "[Empty.]";
  }

  private save(file: string, content: Buffer, isKnownWhole: boolean): void {
    if (content.length > MAX_FILE_BYTES) throw new ToolFailure(`${file} would pass ${MAX_FILE_BYTES} bytes.`);
    const target = path.join(this.root, file);
    mkdirSync(path.dirname(target), { recursive: true });
    // In place, which keeps the mode.
    writeFileSync(target, content);
    this.shown.set(file, isKnownWhole ? digestOf(content) : undefined);
    this.edited.add(file);
  }

  private knowsWhole(file: string, content: Buffer): boolean {
    return this.shown.get(file) === digestOf(content);
  }

  private refuseFrozen(file: string): void {
    if (this.frozen.includes(file)) throw new ToolFailure(`${file} is frozen. Make it pass without changing it.`);
  }
}

function digestOf(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
