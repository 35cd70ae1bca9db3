import type { Evidence } from "../domain/evidence.js";
import type { Problem } from "../domain/problem.js";
import type { Outcome } from "../domain/work.js";
import { snapshotOrFault } from "../project/workshop.js";
import { plainTitle, shorten } from "../report/markdown.js";
import { pullRequestBody } from "../report/pull-request.js";
import { taskMarkdown } from "../report/task.js";
import { blockedComment, MAX_LOG_LENGTH, needsHumanComment } from "../report/ticket-comments.js";
import type { Worktree } from "../system/worktree.js";
import { type Job, type Progress, type Proposal, proposalOf } from "./attempt.js";
import type { Groundwork } from "./groundwork.js";

const MAX_SLUG_LENGTH = 40;

export function needsHuman(ticket: string, reason: string, details: { log?: string; patch?: string } = {}): Outcome {
  const log = details.log && shorten(details.log, MAX_LOG_LENGTH);
  return { kind: "needs-human", reason, log, comment: needsHumanComment({ ticket, reason, ...details }) };
}

export async function blocked(job: Job, proposal: Proposal, problems: readonly Problem[]): Promise<Outcome> {
  const touchesDatabase = problems.some(({ rule }) => rule === "database");
  const reason = `The fix ${touchesDatabase ? "changes the database" : "touches a protected path"}, which aidev never does by itself.`;
  const patch = await publishablePatch(job, proposal);
  const statements = proposal.sql?.trim() || problems.flatMap(({ sql }) => sql ?? []).join("\n");
  const sql = patch && touchesDatabase ? statements || "-- The change spells out no SQL; see the patch." : undefined;
  return { kind: "blocked", reason, comment: blockedComment({ ticket: job.ticket, reason, problems, sql, patch }) };
}

/** After the last retry: the change becomes a draft, as a feature does by default, or is dropped. */
export async function stillRed(job: Job, progress: Progress, errors: string): Promise<Outcome> {
  const patch = progress.proposal && (await publishablePatch(job, progress.proposal));
  const onFailure = job.workshop.project.config["on-failure"] ?? (job.kind === "feature" ? "draft-pr" : "revert");
  if (patch && onFailure === "draft-pr") return pullRequest(job, progress, errors);
  return needsHuman(job.ticket, "The change still failed after two retries, and was reverted.", { log: errors, patch });
}

/** The author stopped short. What it left in its worktree goes on the ticket, for what it is. */
export async function unfinished(job: Job, progress: Progress, reason: string, worktree: Worktree): Promise<Outcome> {
  const log = progress.feedback?.text;
  const left = await snapshotOrFault(worktree);
  if ("fault" in left || left.tree === (await progress.ground.startingTree())) {
    return needsHuman(job.ticket, reason, { log });
  }
  const patch = await publishablePatch(job, { ...left, problems: await job.workshop.problemsIn(left.tree) });
  return needsHuman(job.ticket, `${reason} Its work is partial, and has passed no check.`, { log, patch });
}

export async function pullRequest(job: Job, progress: Progress, errors?: string): Promise<Outcome> {
  const { workshop } = job;
  const proposal = proposalOf(progress);
  const evidence = await evidenceOf(job, progress.ground, proposal);
  const isWhole = errors === undefined && !evidence.unfinished?.length;
  const isReady = isWhole && evidence.proof.kind !== "unproven" && evidence.verdict?.approved === true;
  return {
    kind: "pull-request",
    change: await workshop.save(proposal.tree),
    evidence,
    branch: branchName(job),
    title: plainTitle(proposal.summary.title),
    body: pullRequestBody({ evidence, ticketLine: ticketLine(job), errors }),
    draft: !isReady,
  };
}

export function ticketLine({ workshop, ticket }: Job): string {
  return workshop.project.hosts.kind === "github" ? `Closes #${ticket}.` : `For ticket ${ticket}.`;
}

/** Undefined unless the rules have seen this tree and found no credential in it. */
async function publishablePatch(
  { workshop }: Job,
  { tree, problems }: Pick<Proposal, "tree" | "problems">,
): Promise<string | undefined> {
  if (!problems || problems.some(({ rule }) => rule === "secret")) return undefined;
  return workshop.project.objects.patch(workshop.project.base.tree, tree);
}

/** Each changed file, with all who had a hand in it. */
async function filesOf({ workshop }: Job, ground: Groundwork, proposal: Proposal): Promise<Evidence["files"]> {
  const { objects, base } = workshop.project;
  const { plan, agreement, tests, prescription } = ground;
  const pathsChanged = async (from: string, to: string): Promise<string[]> =>
    from === to ? [] : (await objects.diff(from, to)).map((change) => change.path);
  // A revision's own share is worked out against its PR.
  const start = ground.plan || tests ? await ground.startingTree() : base.tree;
  const [all, byQa, byAuthor] = await Promise.all([
    objects.diff(base.tree, proposal.tree),
    ground.testFiles(),
    start === base.tree ? undefined : pathsChanged(start, proposal.tree),
  ]);
  return all.map(({ path, after }) => {
    const isAsPrescribed = after && prescription?.results[path] === after.id;
    const authors = [
      path === agreement?.entry?.path && plan?.author,
      byQa.includes(path) && tests?.author,
      (byAuthor?.includes(path) ?? true) &&
        (isAsPrescribed ? `${proposal.author}, as prescribed by ${prescription?.author}` : proposal.author),
    ];
    return { path, authors: authors.flatMap((author) => author || []) };
  });
}

/** What a reviewer should know of the stages before the author's. */
function notesOn({ agreement, ruling }: Groundwork): string[] {
  const apart =
    agreement && !agreement.entry && "The planner's names were checked, but are not added to a naming contract.";
  return [ruling, apart].flatMap((note) => note || []);
}

async function evidenceOf(job: Job, ground: Groundwork, proposal: Proposal): Promise<Evidence> {
  const { workshop, ticket, kind, lease } = job;
  const unmet = proposal.verdict?.items.flatMap(({ item, met }) => (met ? [] : item)) ?? [];
  return {
    tree: proposal.tree,
    kind,
    task: taskMarkdown(ticket, ground) || undefined,
    summary: proposal.summary,
    files: await filesOf(job, ground, proposal),
    proof: proposal.proof ?? { kind: "unproven", reason: "The checks did not pass." },
    checks: proposal.checks ?? [],
    warnings: (proposal.problems ?? []).filter(({ severity }) => severity === "warning"),
    unverified: [...(proposal.unverified ?? []), ...notesOn(ground)],
    unfinished: [...(proposal.unfinished ?? []), ...unmet],
    sandboxed: (await workshop.tools()).sandbox.isolated,
    verdict: proposal.verdict,
    cost: lease.cost,
  };
}

/** A fresh start gets a fresh branch, since aidev never overwrites one. */
function branchName({ workshop, ticket, brief }: Job): string {
  const words = brief.title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g) ?? ["fix"];
  const slug = `${words.join("-")}-`.slice(0, MAX_SLUG_LENGTH + 1).replace(/-[^-]*$/, "");
  const retries = workshop.project.store.state.tickets[ticket]?.retries ?? 0;
  return `aidev/${ticket}-${slug}${retries > 0 ? `-${retries + 1}` : ""}`;
}
