import type Anthropic from "@anthropic-ai/sdk";
import { isCounted, promptTokens } from "./meter.js";
import { BYTES_PER_TOKEN } from "./window.js";

/** Covers what the provider adds to a prompt, such as its instructions on tool use. */
const OVERHEAD_TOKENS = 1000;
const CACHED = { cache_control: { type: "ephemeral" } } as const;

type UserBlock = Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam;
type Turn = { role: "user"; content: UserBlock[] } | { role: "assistant"; content: Anthropic.ContentBlockParam[] };

export interface Prompt {
  readonly body: Pick<Anthropic.MessageCreateParams, "system" | "tools" | "messages">;
  /** No tokenizer can make more tokens of it than this. */
  readonly mostTokens: number;
}

/** The turns of one conversation. They only grow: the cache and every thinking block depend on what came before. */
export class History {
  private readonly turns: Turn[] = [];
  private unsent: UserBlock[] = [];
  private countedTokens = 0;
  private uncountedBytes: number;

  constructor(
    private readonly system: string,
    private readonly tools: Anthropic.Tool[],
  ) {
    this.uncountedBytes = bytesOf([system, tools]);
  }

  /** The size that the provider last reported. */
  get tokens(): number {
    return this.countedTokens;
  }

  /** The likely size of the next prompt. */
  get estimatedTokens(): number {
    return this.countedTokens + Math.ceil((this.uncountedBytes + bytesOf(this.unsent)) / BYTES_PER_TOKEN);
  }

  /** Queues text for the next user turn. */
  say(text: string): void {
    // The API refuses a blank block, and half of a surrogate pair, which cutting text can leave.
    if (text.trim()) this.unsent.push({ type: "text", text: wellFormed(text) });
  }

  /** Queues the answer to a tool call. A reply's calls are all answered before anything is said. */
  answer(callId: string, text: string, failed: boolean): void {
    const content = wellFormed(text);
    this.unsent.push({ type: "tool_result", tool_use_id: callId, content, ...(failed && { is_error: true }) });
  }

  /** Closes the user's turn and gives the request for the next reply. */
  prompt(): Prompt {
    if (this.unsent.length > 0) this.append({ role: "user", content: this.unsent });
    this.unsent = [];
    // The last marker writes the cache. The one before finds the last request's entry, however many blocks came since.
    const marked: Turn[] = this.turns.filter((turn) => turn.role === "user").slice(-2);
    const messages = this.turns.map((turn) => (turn.role === "user" && marked.includes(turn) ? cached(turn) : turn));
    return {
      body: { system: [{ type: "text", text: this.system, ...CACHED }], tools: this.tools, messages },
      mostTokens: this.countedTokens + this.uncountedBytes + OVERHEAD_TOKENS,
    };
  }

  /** Adds the reply to the last prompt. */
  record({ content, usage }: Anthropic.Message): void {
    if (isCounted(usage) && promptTokens(usage) > 0) {
      // Hidden thinking comes back as input, so the reply's bytes alone are no bound.
      this.countedTokens = promptTokens(usage) + usage.output_tokens;
      this.uncountedBytes = 0;
    }
    this.append({ role: "assistant", content: content.filter((block) => block.type !== "text" || block.text.trim()) });
  }

  private append(turn: Turn): void {
    this.turns.push(turn);
    this.uncountedBytes += bytesOf(turn);
  }
}

function cached({ content }: { content: UserBlock[] }): Turn {
  return {
    role: "user",
    content: content.map((block) => (block === content.at(-1) ? { ...block, ...CACHED } : block)),
  };
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}
