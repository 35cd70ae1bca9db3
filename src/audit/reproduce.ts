import * as z from "zod";
import type { Finding } from "../domain/finding.js";
import { type Log, prefixed } from "../domain/log.js";
import { type Budget, CapReached } from "../domain/spend.js";
import type { Dossier } from "../domain/work.js";
import { briefOf, surroundingsOf } from "../project/brief.js";
import { tryTests } from "../project/try-tests.js";
import { RETRIES, type Workshop, whyUnanswered } from "../project/workshop.js";
import { shorten } from "../report/markdown.js";
import { findingFile } from "../state/side-files.js";
import type { Worktree } from "../system/worktree.js";

const MAX_DOUBT_LENGTH = 2000;

const rulingSchema = z.object({
  ruling: z.enum(["test-written", "refuted", "untestable"]),
  reason: z.string().describe("One or two sentences"),
});

type Result = Pick<Dossier, "reproduction" | "doubt">;

/** Has a fresh `qa` try a suspected finding. Only a test that aidev sees fail confirms it; all else is for the inbox. */
export async function reproduce(workshop: Workshop, dossier: Dossier, budget: Budget): Promise<void> {
  const { store, base } = workshop.project;
  const { fingerprint, file, line } = dossier.finding;
  const log = prefixed(workshop.project.log, `[${file}:${line}]`);
  const result = await workshop
    .inWorktree(base.tree, (worktree) => challenge(workshop, dossier.finding, { worktree, budget, log }))
    .catch((error: unknown): Result => {
      if (error instanceof CapReached && error.scope === "ticket") return { doubt: error.message };
      throw error;
    });
  log.info(result.reproduction ? "Reproduced." : "Not reproduced: it goes to the inbox.");
  await store.apply(
    [{ type: "triage", fingerprint, from: ["suspected"], to: result.reproduction ? "confirmed" : "inbox" }],
    findingFile.write(fingerprint, { ...dossier, ...result }),
  );
}

async function challenge(
  workshop: Workshop,
  finding: Finding,
  assignment: { worktree: Worktree; budget: Budget; log: Log },
): Promise<Result> {
  const role = await workshop.role("qa");
  const qa = await workshop.converse({ ...assignment, role, output: rulingSchema });
  const brief = briefOf(finding);
  const context = await surroundingsOf(workshop.project, brief, finding);
  let answer = await qa.ask(
    `<claim>\n${brief.title}\n\n${brief.body}\n</claim>\n\n${context.notes}`,
    context.attachments,
  );
  for (let retries = 0; ; retries++) {
    if (answer.kind !== "submitted") return { doubt: whyUnanswered("qa", answer) };
    const { ruling, reason } = answer.value;
    if (ruling !== "test-written") return { doubt: shorten(`qa found it ${ruling}: ${reason}`, MAX_DOUBT_LENGTH) };

    const tried = await tryTests(workshop, { role, worktree: assignment.worktree });
    if (typeof tried !== "string")
      return { reproduction: { change: tried.change, red: tried.red, author: tried.author } };
    if (retries === RETRIES) return { doubt: shorten(`qa's test did not reproduce it. ${tried}`, MAX_DOUBT_LENGTH) };
    answer = await qa.ask(`${tried}\n\nMend the test, or submit "refuted" if the code is right.`);
  }
}
