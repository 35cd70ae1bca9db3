import type Anthropic from "@anthropic-ai/sdk";
import type * as z from "zod";
import type { Log } from "../domain/log.js";
import type { Budget } from "../domain/spend.js";
import type { Sandbox } from "../system/sandbox/sandbox.js";
import type { Worktree } from "../system/worktree.js";
import type { ModelClient } from "./client.js";
import { Handover } from "./handover.js";
import { History } from "./history.js";
import { Progress } from "./progress.js";
import type { Role } from "./roles.js";
import { type Ending, endingTools } from "./tools/endings.js";
import { type Attachment, Files } from "./tools/files.js";
import { workTools } from "./tools/index.js";
import { InvalidInput, type Tool, ToolFailure } from "./tools/tool.js";
import { BYTES_PER_TOKEN, type Shares, sharesOf } from "./window.js";

export type { Attachment };
export type Answer<T> = Ending<T> | { kind: "stuck"; reason: string } | { kind: "refused"; reason: string };

export interface ConversationOptions<T> {
  readonly role: Role;
  readonly client: ModelClient;
  readonly budget: Budget;
  readonly worktree: Worktree;
  /** Needed by roles with `run`. */
  readonly sandbox?: Sandbox;
  /** The time limit of each command. */
  readonly timeoutMs: number;
  /** Paths that `edit` and `write` refuse. */
  readonly frozen?: readonly string[];
  readonly output: z.ZodType<T>;
  /** A complaint goes back to the model like a schema error. */
  readonly check?: (value: T) => Promise<string | undefined>;
  /** What to add to the first request, given its text and the attached paths. */
  readonly postscript?: (message: string, paths: readonly string[]) => Promise<string>;
  readonly log: Log;
}

const MAX_TURNS = 60;
const MAX_IDLE_TURNS = 3;
const MAX_CORRECTIONS = 2;
const MAX_HANDOVERS = 2;
/** Less of a file is not worth showing. */
const MIN_ATTACHMENT_CHARS = 300;

/** Replies that may hold partial calls. They are dropped whole, and the model is told why. */
const DROPPED: Partial<Record<Anthropic.StopReason, string>> = {
  max_tokens: "Your reply passed the output limit and none of it was run. Think less and take smaller steps.",
  schema_enforcement_failed: "Your reply did not fit the tools' schemas and none of it was run. Try again.",
};

/** The counts of one `ask`. */
interface Round {
  readonly progress: Progress;
  corrections: number;
  handovers: number;
}

/** One role at work in one worktree. */
export class Conversation<T> {
  private readonly files: Files;
  private readonly tools: readonly Tool<string | Ending<T>>[];
  private readonly handover = new Handover();
  private readonly shares: Shares;
  private history: History;
  private hasBegun = false;

  constructor(private readonly options: ConversationOptions<T>) {
    this.shares = sharesOf(options.role);
    const { partChars } = this.shares;
    this.files = new Files(options.worktree.dir, options.frozen ?? [], partChars);
    this.tools = [
      ...workTools(options.role.tools, { ...options, files: this.files, partChars }),
      ...endingTools(options.output, options.check),
    ];
    this.history = this.emptyHistory();
  }

  /** May be called again, to go on with feedback. Throws CapReached or ProviderError. */
  async ask(request: string, attachments: readonly Attachment[] = []): Promise<Answer<T>> {
    const { role, client, budget, log } = this.options;
    const paths = attachments.map(({ path }) => path);
    const postscript = !this.hasBegun && (await this.options.postscript?.(request, paths));
    this.hasBegun = true;
    const message = postscript ? `${request}\n\n${postscript}` : request;
    this.handover.noteRequest(message, paths);
    this.history.say(message);
    if (this.history.tokens > 0 && this.isFull) this.startAfresh();
    await this.attach(attachments);

    const round: Round = { progress: new Progress(), corrections: 0, handovers: 0 };
    for (let turn = 1; turn <= MAX_TURNS; turn++) {
      if (turn === MAX_TURNS - 2) this.history.say("Three turns are left. Finish now.");
      if (role.contextWindow && this.isFull)
        return this.stuck(`has a context window of ${role.contextWindow} tokens, too small for its task`);
      const reply = await client.send(role, this.history.prompt(), budget, log);
      const overflowed = reply === "too-long" || reply.stop_reason === "model_context_window_exceeded";
      const answer = overflowed ? undefined : await this.takeReply(reply, round);
      if (answer) return answer;
      if (overflowed || this.isFull) {
        if (++round.handovers > MAX_HANDOVERS) return this.stuck("could not fit the work into the model's context");
        this.startAfresh();
      }
    }
    return this.stuck(`gave no answer in ${MAX_TURNS} turns`);
  }

  /** A local server may cut a long prompt without a word, so a configured window is kept by estimate, before sending. */
  private get isFull(): boolean {
    const { tokens, estimatedTokens } = this.history;
    return (this.options.role.contextWindow ? estimatedTokens : tokens) > this.shares.fullTokens;
  }

  /** In order, as far as the window has room. The rest are named. */
  private async attach(attachments: readonly Attachment[]): Promise<void> {
    const left = new Set<string>();
    for (const attachment of attachments) {
      const room = (this.shares.openingTokens - this.history.estimatedTokens) * BYTES_PER_TOKEN;
      if (room < MIN_ATTACHMENT_CHARS) left.add(attachment.path);
      else this.history.say(await this.files.attach(attachment, room));
    }
    if (left.size > 0) this.history.say(`Not shown, for want of room: ${[...left].join(", ")}`);
  }

  private async takeReply(reply: Anthropic.Message, round: Round): Promise<Answer<T> | undefined> {
    if (reply.stop_reason === "refusal") {
      const category = reply.stop_details?.category;
      return { kind: "refused", reason: `${this.options.role.model} refused${category ? ` (${category})` : ""}.` };
    }
    const dropped = reply.stop_reason ? DROPPED[reply.stop_reason] : undefined;
    const blocks = dropped ? [] : reply.content;
    const calls = blocks.filter((block) => block.type === "tool_use");
    const prose = blocks.flatMap((block) => (block.type === "text" ? block.text.trim() || [] : [])).join(" ");
    const kept = calls.length > 0 || prose !== "";
    if (kept) this.history.record(reply);
    if (prose) this.handover.noteStep(`You said: ${prose}`);

    const answer = await this.runCalls(calls, round);
    if (answer) return answer;
    const idleTurns = round.progress.idleTurnsAfter(calls);
    if (idleTurns >= MAX_IDLE_TURNS) {
      if (dropped) return this.stuck(`kept giving unusable replies (${reply.stop_reason})`);
      return this.stuck(
        calls[0] ? `repeated ${describe(calls[0])} without progress` : "kept replying without a tool call",
      );
    }
    if (calls.length > 0) {
      if (idleTurns > 0) this.history.say("You are repeating yourself. Do something else, or finish.");
    } else if (!kept || reply.stop_reason !== "pause_turn") {
      this.history.say(dropped ?? "Only tool calls count. Go on, or finish with submit or insufficient_data.");
    }
    return undefined;
  }

  /** Runs the calls in order and answers each, so that the history can always go on. */
  private async runCalls(calls: readonly Anthropic.ToolUseBlock[], round: Round): Promise<Answer<T> | undefined> {
    let answer: Answer<T> | undefined;
    let anyFailed = false;
    for (const call of calls) {
      const tool = this.tools.find(({ definition }) => definition.name === call.name);
      this.options.log.info(`${this.options.role.name}: ${describe(call)}`);
      try {
        if (!tool) throw new ToolFailure(`There is no tool named ${call.name}.`);
        if (tool.ends && anyFailed) throw new ToolFailure("Not taken, because an earlier call of this reply failed.");
        if (tool.ends && call !== calls.at(-1)) throw new ToolFailure(`${call.name} must be a reply's last call.`);
        const result = await tool.call(call.input);
        if (typeof result !== "string") answer = result;
        this.history.answer(call.id, typeof result === "string" ? result : "Received.", false);
        this.handover.noteStep(describe(call));
      } catch (error) {
        if (!(error instanceof ToolFailure)) throw error;
        anyFailed = true;
        this.history.answer(call.id, error.message, true);
        this.handover.noteStep(`${describe(call)} failed: ${error.message}`);
        if (tool?.ends && error instanceof InvalidInput && ++round.corrections > MAX_CORRECTIONS) {
          answer = this.stuck(`gave no valid answer in ${round.corrections} tries: ${error.message}`);
        }
      }
    }
    return answer;
  }

  private startAfresh(): void {
    this.options.log.info(`${this.options.role.name}: the context is full; handing over to a fresh conversation`);
    this.history = this.emptyHistory();
    this.history.say(this.handover.text([...this.files.edited], this.shares.partChars));
    this.files.forgetShown();
  }

  private emptyHistory(): History {
    const definitions = this.tools.map((tool) => tool.definition);
    return new History(this.options.role.prompt, definitions);
  }

  private stuck(what: string): Answer<T> {
    return { kind: "stuck", reason: `The ${this.options.role.name} ${what.replace(/\.$/, "")}.` };
  }
}

/** The call and its subject, on one short line. */
function describe({ name, input }: Anthropic.ToolUseBlock): string {
  const { command, pattern, query, path, glob } = Object(input);
  const subject = [command, pattern, query, path, glob].find((value) => typeof value === "string") ?? "";
  return `${name} ${subject}`.replace(/\s+/g, " ").trim().slice(0, 120);
}
