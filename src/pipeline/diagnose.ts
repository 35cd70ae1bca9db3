import * as z from "zod";
import type { Orders } from "../domain/task.js";
import { document, shorten } from "../report/markdown.js";
import { taskText } from "../report/task.js";
import { type Job, MAX_DIFF_LENGTH, ticketText } from "./attempt.js";

const reportSchema = z.object({
  reproduction: z.string(),
  rootCause: z.string(),
  whyTheOldBehaviour: z.string(),
});

/** A fresh `debugger`'s report on a failed tree, or just the errors if it gives none. */
export async function diagnose(
  { workshop, brief, lease, log }: Job,
  orders: Orders,
  tree: string,
  errors: string,
): Promise<string> {
  const { objects, base } = workshop.project;
  log.info("The debugger is looking at the failure.");
  const [role, patch] = await Promise.all([workshop.role("debugger"), objects.patch(base.tree, tree)]);
  const answer = await workshop.inWorktree(tree, async (worktree) => {
    const conversation = await workshop.converse({ role, worktree, budget: lease.meter, output: reportSchema, log });
    return conversation.ask(
      document(
        ticketText(brief),
        taskText(orders),
        `The last try:\n${shorten(patch, MAX_DIFF_LENGTH)}`,
        `Its errors:\n${errors}`,
      ),
    );
  });
  if (answer.kind !== "submitted") return errors;
  const { reproduction, rootCause, whyTheOldBehaviour } = answer.value;
  return `Reproduction: ${reproduction}\nRoot cause: ${rootCause}\nWhy the old behaviour: ${whyTheOldBehaviour}`;
}
