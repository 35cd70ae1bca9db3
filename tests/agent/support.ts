import { onTestFinished } from "vitest";
import * as z from "zod";
import { createModelClient } from "../../src/agent/client.js";
import { Conversation, type ConversationOptions } from "../../src/agent/conversation.js";
import type { Role } from "../../src/agent/roles.js";
import type { Budget, Spend } from "../../src/domain/spend.js";
import { Worktree } from "../../src/system/worktree.js";
import { type Reply, startModelServer, textOf } from "../support/model-server.js";
import { createRepository, type Files, silentLog } from "../support/repository.js";

export const API_KEY = "made-up-key-for-tests";

export const call = (name: string, input: unknown) => ({ name, input });
export const submit = call("submit", { summary: "done" });
export const SUBMITTED = { kind: "submitted", value: { summary: "done" } };

export async function worktreeWith(files: Files) {
  const repo = await createRepository(files);
  return { ...repo, worktree: await Worktree.create(repo.store, repo.commit) };
}

interface Setting extends Partial<Omit<ConversationOptions<any>, "role">> {
  role?: Partial<Role>;
  files?: Files;
  prices?: Parameters<typeof createModelClient>[0]["prices"];
  apiKey?: string;
  baseUrl?: (serverUrl: string) => string;
}

/** A conversation with a model that gives `replies` in order, and then the last one for ever. */
export async function converse(replies: Reply[], setting: Setting = {}) {
  const { role, files = { "a.js": "one\ntwo\n" }, prices = {}, apiKey = API_KEY, baseUrl = String, ...rest } = setting;
  const server = await startModelServer(() => replies[server.requests.length - 1] ?? replies.at(-1) ?? [], {
    apiKey: API_KEY,
    models: ["local-model"],
  });
  onTestFinished(server.close);
  const holds: { worstCase: Spend; actual?: Spend }[] = [];
  const budget: Budget = {
    async authorise(worstCase) {
      const hold: (typeof holds)[number] = { worstCase };
      holds.push(hold);
      return { settle: (actual) => Object.assign(hold, { actual }) };
    },
  };
  const worktree = rest.worktree ?? (await worktreeWith(files)).worktree;
  const conversation = new Conversation({
    role: {
      name: "engineer",
      model: "claude-sonnet-5-6",
      modelSetting: "`model` in .aidev/config.yml",
      tools: ["search", "read", "edit", "write"],
      prompt: "You fix bugs. ".repeat(100),
      ...role,
    },
    client: createModelClient({ apiKey, baseUrl: baseUrl(server.url), prices }),
    budget,
    worktree,
    timeoutMs: 60_000,
    output: z.object({ summary: z.string() }),
    log: silentLog,
    ...rest,
  });
  /** The last turn of the request with this index. */
  const told = (index: number) => textOf(server.requests.at(index)?.messages.at(-1)?.content);
  return { conversation, server, requests: server.requests, holds, worktree, told };
}
