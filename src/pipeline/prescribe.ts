import { posix } from "node:path";
import * as z from "zod";
import { priceOf } from "../agent/models.js";
import { replaceOnce } from "../agent/tools/splice.js";
import { ToolFailure } from "../agent/tools/tool.js";
import type { Edit } from "../domain/task.js";
import { signature, whyUnanswered } from "../project/workshop.js";
import type { ObjectStore } from "../system/objects.js";
import type { Job } from "./attempt.js";
import { frozenFiles } from "./frozen.js";
import type { Groundwork } from "./groundwork.js";
import { openingFor } from "./opening.js";

const prescriptionSchema = z.object({
  edits: z
    .array(
      z.object({
        path: z.string().min(1).transform(posix.normalize),
        find: z.string().describe("Occurs exactly once in the file. Empty to create the file"),
        replace: z.string(),
      }),
    )
    .min(1)
    .max(40),
  forbidden: z.array(z.string().max(300)).max(10),
});

/** Whether the author is on exact orders, or on a lesser model than the planner: a cheaper one, or one with no price. */
export async function isDirected({ workshop }: Job, author: { readonly model: string }): Promise<boolean> {
  const { prescriptive, prices } = workshop.project.config;
  if (prescriptive) return true;
  const planner = await workshop.role("planner", "prescribe");
  const [own, planners] = [author, planner].map(({ model }) => priceOf(model, prices)?.output);
  return planner.model !== author.model && (own === undefined || own < (planners ?? 0));
}

/**
 * Has the planner write the task's next version as exact edits, each of which aidev has seen apply. `why` is for the
 * change log, and `report` tells the planner of the last try. Resolves with the reason if there is no such version.
 */
export async function prescribe(
  job: Job,
  ground: Groundwork,
  { why, report }: { why: string; report?: string },
): Promise<string | undefined> {
  const { workshop, lease, log } = job;
  log.info("The planner is spelling out the edits.");
  const [role, tree, frozen] = await Promise.all([
    workshop.role("planner", "prescribe"),
    ground.startingTree(),
    frozenFiles(ground),
  ]);
  const request = report && `The last try was discarded. ${why}\n${report}`;
  const { message, attachments } = await openingFor(job, ground, { role, tree, request });

  let results: Record<string, string> = {};
  const check = async ({ edits }: { edits: readonly Edit[] }): Promise<string | undefined> => {
    const refused = edits.find(({ path }) => frozen.includes(path) || /^(\/|\.\.\/)/.test(path));
    if (refused) return `${refused.path} is frozen, or outside the repository.`;
    const applied = await applyEdits(workshop.project.objects, tree, edits);
    if (typeof applied === "string") return applied;
    results = applied;
    return undefined;
  };
  const answer = await workshop.inWorktree(tree, async (worktree) => {
    const assignment = { role, worktree, budget: lease.meter, output: prescriptionSchema, check, log };
    return (await workshop.converse(assignment)).ask(message, attachments);
  });
  if (answer.kind !== "submitted") return whyUnanswered("planner", answer);
  await ground.keep({ prescription: { ...answer.value, author: signature(role), results } }, why);
  return undefined;
}

/** The blob that the edits make of each file, or why one does not apply. */
async function applyEdits(
  objects: ObjectStore,
  tree: string,
  edits: readonly Edit[],
): Promise<Record<string, string> | string> {
  const contents = new Map<string, Buffer>();
  for (const [index, { path, find, replace }] of edits.entries()) {
    const content = contents.get(path) ?? (await objects.read(tree, path));
    try {
      if (!content && find) throw new ToolFailure("The file does not exist.");
      contents.set(
        path,
        content?.length || find ? replaceOnce(content ?? Buffer.alloc(0), find, replace) : Buffer.from(replace),
      );
    } catch (error) {
      if (!(error instanceof ToolFailure)) throw error;
      return `Edit ${index + 1}, of ${path} (find is old, replace is new): ${error.message}`;
    }
  }
  const blobs = [...contents].map(async ([path, content]) => [path, await objects.writeBlob(content)] as const);
  return Object.fromEntries(await Promise.all(blobs));
}
