import { prefixed } from "../domain/log.js";
import { CapReached, type Spend } from "../domain/spend.js";
import type { Kind } from "../domain/stages.js";
import type { Brief } from "../domain/ticket.js";
import type { Dossier, Outcome } from "../domain/work.js";
import { briefOf } from "../project/brief.js";
import type { Project } from "../project/project.js";
import { type Halt, LimitReached, workThrough } from "../project/workers.js";
import type { Workshop } from "../project/workshop.js";
import type { Refusal } from "../state/events.js";
import { candidateFile, findingFile, outcomeFile } from "../state/side-files.js";
import { isClaimable } from "../state/ticket-transitions.js";
import { type Delivery, deliver } from "./deliver.js";
import { kindOf } from "./kind.js";
import { Lease, LeaseLost } from "./lease.js";
import { needsHuman } from "./outcomes.js";
import { runPipeline } from "./pipeline.js";
import { answersTo } from "./questions.js";
import { vouchedBrief } from "./queue.js";

const MAX_BRIEF_LENGTH = 100_000;

export interface Resolution extends Delivery {
  readonly id: string;
  readonly outcome: Outcome;
  readonly cost: Spend;
}

export interface ResolveResult {
  readonly resolutions: readonly Resolution[];
  readonly halt?: Halt;
}

export async function resolveTickets(workshop: Workshop, ids: readonly string[]): Promise<ResolveResult> {
  const { log } = workshop.project;
  const resolutions: Resolution[] = [];
  const halt = await workThrough(ids, workshop.workers, async (id) => {
    try {
      const resolution = await resolveTicket(workshop, id);
      if (resolution) resolutions.push(resolution);
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      log.warn(`Ticket ${id}: ${error.message}`);
    }
  });
  return { resolutions: resolutions.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), halt };
}

/** Undefined when the ticket is not ours to work on now. */
async function resolveTicket(workshop: Workshop, id: string): Promise<Resolution | undefined> {
  const { project } = workshop;
  const record = project.store.state.tickets[id];
  const ticket = record && isClaimable(record, Date.now()) ? await project.hosts.tracker.get(id) : undefined;
  if (!record || !ticket?.open) return undefined;

  const lease = new Lease(workshop, id);
  const conclude = (produce: () => Promise<Outcome>): Promise<Resolution> =>
    lease.during(async () => {
      const outcome = await produce();
      await lease.saveOutcome(outcome);
      const delivery = await deliver(project, id, outcome);
      await lease.finish(delivery);
      project.log.info(`[${id}] Now ${delivery.status}.`);
      return { ...delivery, id, outcome, cost: lease.cost };
    });
  const concludeForFree = async (outcome: Outcome): Promise<Resolution | undefined> =>
    (await lease.claimForDelivery()) ? undefined : conclude(async () => outcome);

  const saved = record.saved === "outcome" && (await outcomeFile.read(project.store, id));
  if (saved) return concludeForFree(saved);

  const dossier = record.fingerprint ? await findingFile.read(project.store, record.fingerprint) : undefined;
  const brief = await briefFor(project, id, dossier);
  if (!brief) return undefined;
  if (JSON.stringify(brief).length > MAX_BRIEF_LENGTH) {
    return concludeForFree(
      needsHuman(id, `The ticket and its comments are over ${MAX_BRIEF_LENGTH} characters; shorten them.`),
    );
  }

  await workshop.tools();
  const refusal = await lease.claimForAttempt();
  const kind = dossier ? "fix" : kindOf(ticket, project.config);
  if (!refusal) return conclude(() => attempt(workshop, { id, kind, brief, dossier, lease }));
  const reason = whyForHumans(project, refusal);
  return reason ? concludeForFree(needsHuman(id, reason)) : undefined;
}

/** An audit ticket's text comes from the state, which no outsider can edit. */
async function briefFor(project: Project, id: string, dossier: Dossier | undefined): Promise<Brief | undefined> {
  const vouching = dossier && (await project.hosts.tracker.vouch(id));
  const brief = dossier
    ? { ...briefOf(dossier.finding), comments: vouching?.trusted ? vouching.brief.comments : [] }
    : await vouchedBrief(project, id);
  return brief && { ...brief, comments: [...brief.comments, ...(await answersTo(project, id))] };
}

/** Why a ticket that could not be claimed goes to a human. Throws when it only has to wait. */
function whyForHumans({ config }: Project, refusal: Refusal): string | undefined {
  if (refusal === "attempts") return `None of its ${config.caps.attempts} attempts came to an end; see the runs' logs.`;
  if (refusal === "ticket") return new CapReached(refusal).message;
  if (refusal === "run" || refusal === "day") throw new CapReached(refusal);
  if (refusal === "open-prs") {
    throw new LimitReached(
      `aidev has reached its ${config.caps["open-prs"]} open PRs; merge or close one, or raise caps.open-prs.`,
    );
  }
  return undefined;
}

async function attempt(
  workshop: Workshop,
  { id, kind, brief, dossier, lease }: { id: string; kind: Kind; brief: Brief; dossier?: Dossier; lease: Lease },
): Promise<Outcome> {
  const { store, base } = workshop.project;
  const log = prefixed(workshop.project.log, `[${id}]`);
  log.info(`Working on: ${brief.title}`);

  const test = dossier?.reproduction;
  const testTree = test && (await workshop.restore(test.change));
  if (test && testTree && test.change.base !== base.commit) {
    const again = await (await workshop.tools()).prover.reproduce(testTree);
    if (!again.red)
      return needsHuman(id, "Its test no longer reproduces it. If the bug is fixed, close the ticket.", {
        log: again.reason,
      });
  }
  const reproduction = test && testTree ? { ...test, tree: testTree } : undefined;

  const candidate = store.state.tickets[id]?.saved === "candidate" ? await candidateFile.read(store, id) : undefined;
  const candidateTree = candidate && (await workshop.restore(candidate.change));
  const resumed = candidate && candidateTree ? { ...candidate, tree: candidateTree } : undefined;
  return runPipeline(
    { workshop, ticket: id, kind, brief, finding: dossier?.finding, reproduction, lease, log },
    resumed,
  );
}
