import type { Attachment } from "../agent/conversation.js";
import type { Role } from "../agent/roles.js";
import { sharesOf } from "../agent/window.js";
import { surroundingsOf } from "../project/brief.js";
import { document, shorten } from "../report/markdown.js";
import { taskText } from "../report/task.js";
import { isRegularFile } from "../system/objects.js";
import { type Job, ticketText } from "./attempt.js";
import { contractAttachments } from "./contract.js";
import { frameworkNotes } from "./frameworks.js";
import type { Groundwork } from "./groundwork.js";
import { filesUnderReview, remarkAttachments, revisionRequest } from "./revise/hooks.js";

const MAX_TASK_FILES_BYTES = 40_000;

export interface Opening {
  readonly message: string;
  readonly attachments: readonly Attachment[];
}

/** A role's first message on a ticket: all that is settled so far, `request`, and the code in `tree` that it needs. */
export async function openingFor(
  job: Job,
  ground: Groundwork,
  { role, tree, request }: { role: Role; tree: string; request?: string },
): Promise<Opening> {
  const { workshop, brief, finding, kind } = job;
  const { project } = workshop;
  const { partChars } = sharesOf(role);
  // Whoever only carries out exact edits needs the files that they touch, and no more.
  const obeys = ground.prescription && role.name !== "planner" && role.name !== "qa";
  const [context, contract, taskFiles, tests, frameworks, review, remarked] = await Promise.all([
    obeys ? { notes: "", attachments: [] } : surroundingsOf(project, brief, finding, tree),
    obeys ? [] : contractAttachments(project),
    filesOfTask(job, ground, tree),
    testsText(job, ground, role),
    kind === "feature" && !obeys && frameworkNotes(project, role.name),
    revisionRequest(job),
    remarkAttachments(job),
  ]);
  const agreed = ground.agreement?.extended;
  const others = [...remarked, ...context.attachments, ...contract].filter(
    ({ path }) => path !== agreed?.path && !taskFiles.includes(path),
  );
  const names =
    agreed && (agreed.text.length > partChars ? JSON.stringify(ground.plan?.contract) : agreed.text.trimEnd());
  return {
    message: document(
      ticketText(brief),
      taskText(ground),
      names && `Use exactly the names of this contract:\n${names}`,
      tests,
      review,
      request,
      frameworks,
      shorten(context.notes, partChars),
    ),
    attachments: [...taskFiles.map((path) => ({ path })), ...others],
  };
}

/** The tests as a patch, or their paths where that would crowd the window. */
async function testsText(job: Job, ground: Groundwork, role: Role): Promise<string | undefined> {
  if (!ground.tests) return undefined;
  const { objects, base } = job.workshop.project;
  const patch = await objects.patch(base.tree, ground.tests.tree);
  const paths = `${ground.tests.red.testFiles.join(", ")} (search or read them)`;
  return `${testsHeading(job, ground, role)}\n${patch.length > sharesOf(role).partChars ? paths : patch}`;
}

function testsHeading({ reproduction }: Job, { tests }: Groundwork, role: Role): string {
  if (role.name === "qa") return "The task's tests so far:";
  return `The ticket comes with ${tests === reproduction ? "this failing test" : "these failing tests"}, which you cannot change:`;
}

/** The files that the task names, as far as there is room: reading them would cost a turn. */
async function filesOfTask(job: Job, { plan, prescription }: Groundwork, tree: string): Promise<string[]> {
  const { objects } = job.workshop.project;
  const named = prescription ? Object.keys(prescription.results) : (plan?.task.scope ?? (await filesUnderReview(job)));
  if (named.length === 0) return [];
  const entries = (await objects.list(tree)).filter((entry) => isRegularFile(entry) && named.includes(entry.path));
  const sizes = await objects.sizes(entries.map(({ id }) => id));
  let room = MAX_TASK_FILES_BYTES;
  return entries.flatMap(({ path }, index) => {
    const size = sizes[index] ?? 0;
    if (size > room) return [];
    room -= size;
    return path;
  });
}
