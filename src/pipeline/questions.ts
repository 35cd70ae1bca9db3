import type { Outcome } from "../domain/work.js";
import type { Project } from "../project/project.js";
import { questionsComment } from "../report/ticket-comments.js";
import { answersFile } from "../state/side-files.js";
import { digest } from "../system/digest.js";
import type { Job } from "./attempt.js";

/** The ticket waits until what trusted people have said on it differs from what the planner was shown. */
export function openQuestions({ ticket, brief }: Job, questions: readonly string[]): Outcome {
  return {
    kind: "needs-human",
    reason: `The planner asks: ${questions.join(" ")}`,
    comment: questionsComment(ticket, questions),
    awaits: digest(brief.comments),
  };
}

/** The answers given with `aidev ticket answer`. They lie beside the state, which no outsider can write. */
export async function answersTo({ store }: Project, ticket: string): Promise<string[]> {
  return (await answersFile.read(store, ticket)) ?? [];
}

/** False when the ticket waits for no answer. */
export async function recordAnswer(project: Project, ticket: string, answer?: string): Promise<boolean> {
  const files = answer ? answersFile.write(ticket, [...(await answersTo(project, ticket)), answer]) : undefined;
  if (await project.store.apply([{ type: "answer", ticket }], files)) return false;
  await project.hosts.tracker.ensureStatus(ticket, "queued");
  return true;
}

/** Queues again those of the tickets whose questions someone trusted has answered, and gives their ids. */
export async function resumeAnswered(project: Project, tickets: readonly string[]): Promise<string[]> {
  const resumed: string[] = [];
  for (const id of tickets) {
    const awaits = project.store.state.tickets[id]?.awaits;
    const vouching = awaits ? await project.hosts.tracker.vouch(id) : undefined;
    if (!vouching?.trusted || vouching.brief.comments.length === 0) continue;
    const said = [...vouching.brief.comments, ...(await answersTo(project, id))];
    if (digest(said) !== awaits && (await recordAnswer(project, id))) resumed.push(id);
  }
  return resumed;
}
