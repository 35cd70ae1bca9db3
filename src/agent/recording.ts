import type Anthropic from "@anthropic-ai/sdk";
import { ProviderError } from "../domain/errors.js";
import type { ModelClient } from "./client.js";

/** One role's side of one conversation. */
export interface RecordedConversation {
  readonly role: string;
  /** Text that its first request holds, and that tells it from the role's other conversations. */
  readonly about: string;
  /** The tool calls of each turn. */
  readonly replies: readonly (readonly { readonly name: string; readonly input: unknown }[])[];
}

/** Answers from a recording, at no cost. The tools that it calls really run. */
export function playBack(conversations: readonly RecordedConversation[]): ModelClient {
  return {
    async send(role, { body: { messages } }) {
      const opening = JSON.stringify(messages[0]);
      const turn = messages.filter((message) => message.role === "assistant").length;
      const calls = conversations.find((it) => it.role === role.name && opening.includes(it.about))?.replies[turn];
      if (!calls) {
        throw new ProviderError(
          `The run has left the recording: the ${role.name} has no reply ${turn + 1}. Try --live.`,
        );
      }
      const content = calls.map((call, index) => ({ type: "tool_use", id: `call_${turn}_${index}`, ...call }));
      return { content, stop_reason: "tool_use", usage: { input_tokens: 0, output_tokens: 0 } } as Anthropic.Message;
    },
  };
}
