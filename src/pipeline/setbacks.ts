import { noteIncident } from "../project/incidents.js";
import type { Feedback, Job, Proposal } from "./attempt.js";

/** What one attempt was sent back for, to be noted for `learn`. */
export class Setbacks {
  private readonly entries: { text: string; tree?: string; isVerdict: boolean }[] = [];

  constructor(private readonly job: Job) {}

  add({ text, isAdvice }: Feedback, proposal: Proposal | undefined): void {
    const errors = proposal?.problems?.filter(({ severity }) => severity === "error");
    const isLearnt = errors?.length && errors.every(({ rule }) => rule === "lesson");
    if (isAdvice || isLearnt || this.entries.some((entry) => entry.text === text)) return;
    // A change is kept only where the rules have seen it and found no credential.
    const isClean = proposal?.problems?.every(({ rule }) => rule !== "secret");
    this.entries.push({ text, tree: isClean ? proposal?.tree : undefined, isVerdict: proposal?.verdict !== undefined });
  }

  /** `last` is the change that the attempt ended with. */
  async note(last: Proposal | undefined): Promise<void> {
    const { workshop, ticket, finding } = this.job;
    if (this.entries.length === 0 || (finding?.security && workshop.project.isPublic)) return;
    const trees = new Set(this.entries.flatMap(({ tree }) => tree ?? []));
    await noteIncident(workshop.project, {
      kind: this.entries.some(({ isVerdict }) => isVerdict) ? "evaluator" : "gate",
      ticket,
      text: this.entries.map(({ text }) => text).join("\n\nThe next try:\n"),
      failing: await Promise.all([...trees].map((tree) => workshop.save(tree))),
      corrected: last?.verdict?.approved ? await workshop.save(last.tree) : undefined,
    });
  }
}
