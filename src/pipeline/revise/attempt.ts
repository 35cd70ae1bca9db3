import type { Evidence } from "../../domain/evidence.js";
import type { Log } from "../../domain/log.js";
import type { Brief } from "../../domain/ticket.js";
import { type Outcome, patchBytes } from "../../domain/work.js";
import { briefOf } from "../../project/brief.js";
import type { Project } from "../../project/project.js";
import type { Workshop } from "../../project/workshop.js";
import { pullRequestBody } from "../../report/pull-request.js";
import { findingFile, outcomeFile, stagesFile } from "../../state/side-files.js";
import type { Job, Proposal } from "../attempt.js";
import { needsHuman, ticketLine } from "../outcomes.js";
import { runPipeline } from "../pipeline.js";
import type { Tip } from "./branch.js";
import type { Revised, RevisionLease } from "./lease.js";

const OTHERS = "someone who pushed to the PR";

export interface Setting {
  /** Judges against `tip.fork`. */
  readonly workshop: Workshop;
  readonly ticket: string;
  readonly tip: Tip;
  readonly isDraft: boolean;
  readonly lease: RevisionLease;
  readonly log: Log;
}

/** Runs the pipeline on the branch as it stands. The outcome is a `pull-request` only if it may be pushed. */
export async function attemptRevision({ workshop, ticket, tip, isDraft, lease, log }: Setting): Promise<Outcome> {
  const { project } = workshop;
  const resumed = await reapplied(project, lease, tip);
  lease.work = { ...lease.work, parent: tip.commit, candidate: undefined, outcome: undefined };
  const last = await outcomeFile.read(project.store, ticket);
  const earlier = last?.kind === "pull-request" ? last.evidence : undefined;
  const plan = earlier?.task ? (await stagesFile.read(project.store, ticket))?.plan : undefined;
  const revision = {
    tree: tip.tree,
    remarks: lease.work.remarks,
    earlier: lease.work.earlier,
    done: plan?.task.done ?? [],
    unfinished: earlier?.unfinished ?? [],
  };
  const job: Job = {
    workshop,
    ticket,
    kind: earlier?.kind,
    brief: await briefFor(project, ticket),
    revision,
    lease,
    log,
  };
  const outcome = await runPipeline(job, resumed);
  if (outcome.kind !== "pull-request") return outcome;

  const { proof, verdict } = outcome.evidence;
  if (!verdict?.approved) return needsHuman(ticket, "The change still failed after two retries.");
  if (proof.kind === "unproven" && !isDraft)
    return needsHuman(ticket, "With this change, no test would prove the PR.", { log: proof.reason });
  if (outcome.draft && !isDraft)
    return needsHuman(ticket, "The revision is partial.", { log: outcome.evidence.unfinished?.join("\n") });
  const evidence = { ...outcome.evidence, task: earlier?.task, files: await authorship(job, tip, outcome, earlier) };
  return { ...outcome, evidence, body: pullRequestBody({ evidence, ticketLine: ticketLine(job) }) };
}

/** The saved change on top of what the branch holds now. Where the two conflict, the engineer starts from the branch. */
async function reapplied({ objects }: Project, { work }: RevisionLease, tip: Tip): Promise<Proposal | undefined> {
  if (!work.candidate) return undefined;
  const { change, ...proposal } = work.candidate;
  const tree = change.patch ? await objects.applyPatch(tip.tree, patchBytes(change)) : tip.tree;
  return tree === undefined ? undefined : { ...proposal, tree };
}

/** A ticket that nobody vouches for any more is known by the title that it had. */
async function briefFor({ store, hosts }: Project, ticket: string): Promise<Brief> {
  const { title = "", fingerprint } = store.state.tickets[ticket] ?? {};
  const dossier = fingerprint ? await findingFile.read(store, fingerprint) : undefined;
  if (dossier) return briefOf(dossier.finding);
  const vouching = (await hosts.tracker.get(ticket)) && (await hosts.tracker.vouch(ticket));
  return vouching?.trusted ? vouching.brief : { title, body: "", comments: [] };
}

/** The pipeline takes the whole PR for its author's. Earlier authors, and people who pushed, keep their edits. */
async function authorship(
  { workshop }: Job,
  tip: Tip,
  { evidence }: Revised,
  earlier: Evidence | undefined,
): Promise<Evidence["files"]> {
  const { objects } = workshop.project;
  const pathsChanged = async (from: string, to: string): Promise<string[]> =>
    (await objects.diff(from, to)).map(({ path }) => path);
  const [byUs, byOthers] = await Promise.all([
    pathsChanged(tip.tree, evidence.tree),
    pathsChanged(earlier && (await objects.has(earlier.tree)) ? earlier.tree : tip.fork.tree, tip.tree),
  ]);
  return evidence.files.map(({ path, authors }) => ({
    path,
    authors: [
      ...new Set([
        ...(earlier?.files.find((file) => file.path === path)?.authors ?? []),
        ...(byOthers.includes(path) ? [OTHERS] : []),
        ...(byUs.includes(path) ? authors : []),
      ]),
    ],
  }));
}
