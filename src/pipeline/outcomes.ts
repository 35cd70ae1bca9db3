import type { Evidence } from "../domain/evidence.js";
import type { Problem } from "../domain/problem.js";
import type { Outcome } from "../domain/work.js";
import { plainTitle, shorten } from "../report/markdown.js";
import { pullRequestBody } from "../report/pull-request.js";
import { blockedComment, MAX_LOG_LENGTH, needsHumanComment } from "../report/ticket-comments.js";
import type { Job, Proposal } from "./attempt.js";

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

/** After the last retry: the change is dropped, or becomes a draft where the config asks for one. */
export async function stillRed(job: Job, proposal: Proposal | undefined, errors: string): Promise<Outcome> {
  const patch = proposal && (await publishablePatch(job, proposal));
  if (proposal && patch && job.workshop.project.config["on-failure"] === "draft-pr")
    return pullRequest(job, proposal, errors);
  return needsHuman(job.ticket, "The change still failed after two retries, and was reverted.", { log: errors, patch });
}

export async function pullRequest(job: Job, proposal: Proposal, errors?: string): Promise<Outcome> {
  const { workshop } = job;
  const evidence = await evidenceOf(job, proposal);
  const isReady = errors === undefined && evidence.proof.kind !== "unproven" && evidence.verdict?.approved === true;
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
async function publishablePatch({ workshop }: Job, { tree, problems }: Proposal): Promise<string | undefined> {
  if (!problems || problems.some(({ rule }) => rule === "secret")) return undefined;
  return workshop.project.objects.patch(workshop.project.base.tree, tree);
}

async function evidenceOf({ workshop, reproduction, lease }: Job, proposal: Proposal): Promise<Evidence> {
  const { objects, base } = workshop.project;
  const pathsChanged = async (from: string, to: string): Promise<string[]> =>
    (await objects.diff(from, to)).map((change) => change.path);
  const [all, byQa, byEngineer] = await Promise.all([
    pathsChanged(base.tree, proposal.tree),
    reproduction && pathsChanged(base.tree, reproduction.tree),
    reproduction && pathsChanged(reproduction.tree, proposal.tree),
  ]);
  const authorsOf = (path: string): string[] => [
    ...(reproduction && byQa?.includes(path) ? [reproduction.author] : []),
    ...((byEngineer ?? all).includes(path) ? [proposal.author] : []),
  ];
  return {
    tree: proposal.tree,
    summary: proposal.summary,
    files: all.map((path) => ({ path, authors: authorsOf(path) })),
    proof: proposal.proof ?? { kind: "unproven", reason: "The checks did not pass." },
    checks: proposal.checks ?? [],
    warnings: (proposal.problems ?? []).filter(({ severity }) => severity === "warning"),
    unverified: proposal.unverified ?? [],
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
