import { noteIncident } from "../project/incidents.js";
import type { Feedback, Job, Progress, Proposal } from "./attempt.js";

/** What one attempt was sent back for, to be noted for `learn`. */
export class Setbacks {
  /** By the objection's text. */
  private readonly entries = new Map<string, { tree?: string; isVerdict: boolean }>();

  constructor(private readonly job: Job) {}

  add({ text, isAdvice, isForQa }: Feedback, { proposal, ground }: Progress): void {
    if (isAdvice) return;
    if (isForQa) {
      this.entries.set(`On qa's tests: ${text}`, { tree: ground.tests?.tree, isVerdict: false });
      return;
    }
    const errors = proposal?.problems?.filter(({ severity }) => severity === "error");
    if (errors?.length && errors.every(({ rule }) => rule === "lesson")) return;
    // A change is kept only where the rules have seen it and found no credential.
    const isClean = proposal?.problems?.every(({ rule }) => rule !== "secret");
    this.entries.set(text, { tree: isClean ? proposal?.tree : undefined, isVerdict: proposal?.verdict !== undefined });
  }

  /** `last` is the change that the attempt ended with. */
  async note(last: Proposal | undefined): Promise<void> {
    const { workshop, ticket, finding } = this.job;
    if (this.entries.size === 0 || (finding?.security && workshop.project.isPublic)) return;
    const entries = [...this.entries.values()];
    const trees = new Set(entries.flatMap(({ tree }) => tree ?? []));
    await noteIncident(workshop.project, {
      kind: entries.some(({ isVerdict }) => isVerdict) ? "evaluator" : "gate",
      ticket,
      text: [...this.entries.keys()].join("\n\nThe next try:\n"),
      failing: await Promise.all([...trees].map((tree) => workshop.save(tree))),
      corrected: last?.verdict?.approved ? await workshop.save(last.tree) : undefined,
    });
  }
}
