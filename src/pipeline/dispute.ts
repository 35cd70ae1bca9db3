import * as z from "zod";
import { type Tests, tryTests } from "../project/try-tests.js";
import { signature, whyUnanswered } from "../project/workshop.js";
import type { Job } from "./attempt.js";
import { newDivergences } from "./contract.js";
import type { Groundwork } from "./groundwork.js";
import { openingFor } from "./opening.js";

const rulingSchema = z.object({
  ruling: z.enum(["test-stands", "test-mended"]),
  reason: z.string().max(1000),
});
type Ruling = z.output<typeof rulingSchema>;

/** A fresh `qa`, who sees none of the engineer's code, rules on a frozen test. Gives what the engineer is told. */
export async function ruleOn(job: Job, ground: Groundwork, objection: string): Promise<string> {
  const { workshop, kind, lease, log } = job;
  log.info("The engineer disputes a test; a fresh qa is ruling.");
  const [role, tree] = await Promise.all([workshop.role("qa", "dispute"), ground.startingTree()]);
  const request = `<objection>\n${objection}\n</objection>`;
  const { message, attachments } = await openingFor(job, ground, { role, tree, request });

  let mended: Tests | undefined;
  const answer = await workshop.inWorktree(tree, async (worktree) => {
    const check = async ({ ruling }: Ruling): Promise<string | undefined> => {
      if (ruling === "test-stands") return undefined;
      const tests = await tryTests(workshop, { role, worktree, isFeature: kind === "feature" });
      if (typeof tests === "string") return tests;
      if (tests.tree === ground.tests?.tree) return "You changed no test.";
      const divergences = await newDivergences(workshop.project, tests.tree, ground.agreement?.contracts);
      if (divergences.length === 0) mended = tests;
      return divergences.join("\n");
    };
    const qa = await workshop.converse({ role, worktree, budget: lease.meter, output: rulingSchema, check, log });
    return qa.ask(message, attachments);
  });

  const reason = answer.kind === "submitted" ? answer.value.reason : whyUnanswered("qa", answer);
  const ruling = `The engineer disputed a test, and a fresh ${signature(role)} ${mended ? "mended it" : "let it stand"}: ${reason}`;
  await ground.keep({ ruling, tests: mended ?? ground.tests });
  return `${mended ? "The test has been mended" : "The test stands"}: ${reason}\n\nFinish the work, then submit.`;
}
