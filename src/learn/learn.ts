import { SetupError } from "../domain/errors.js";
import { type Lesson, lineOf } from "../domain/lesson.js";
import { CapReached } from "../domain/spend.js";
import { noteDiscussion } from "../project/incidents.js";
import { readLessons } from "../project/lessons.js";
import { metered } from "../project/metered.js";
import type { Project } from "../project/project.js";
import type { Publication } from "../project/rolling.js";
import { type Halt, workThrough } from "../project/workers.js";
import type { Workshop } from "../project/workshop.js";
import { incidentFile } from "../state/side-files.js";
import { isHeld } from "../state/state.js";
import { isClosed } from "../state/ticket-transitions.js";
import { type Drawn, type MergedLesson, withLesson } from "./book.js";
import { drawLessons } from "./draw.js";
import { LearningLease } from "./lease.js";
import { LessonsProposal } from "./proposal.js";
import { isSameBook, lookAtLessons } from "./settle.js";

/** An incident on which this many runs have died is given up. */
const MAX_TRIES = 2;
const BUSY: Halt = { isFailure: false, reason: "Another run is drawing lessons." };

export interface LearnResult {
  readonly studied: number;
  readonly before: readonly Lesson[];
  readonly after: readonly Lesson[];
  readonly publication?: Publication;
  readonly halt?: Halt;
}

/** With nothing new it calls no model and writes nothing. */
export async function learn(workshop: Workshop): Promise<LearnResult> {
  const { project } = workshop;
  const { store } = project;
  await noteDiscussions(project);
  const before = await readLessons(store);
  const idle = { studied: 0, before, after: before };
  if (!store.state.learning?.incidents.length) {
    const { isChanged, isBehind } = await lookAtLessons(project);
    if (!isChanged && !isBehind) return idle;
  }
  return (await LearningLease.during(store, (lease) => new Study(workshop, lease).run())) ?? { ...idle, halt: BUSY };
}

/** A review that is up for revision waits for that, since only a mended change can vouch for a pattern. */
async function noteDiscussions(project: Project): Promise<void> {
  const { forge } = project.hosts;
  if (!forge.reviews) return;
  for (const [ticket, record] of Object.entries(project.store.state.tickets)) {
    if (!record.pullRequest || isClosed(record) || isHeld(record.lease, Date.now())) continue;
    const found = await forge.getPullRequest(record.pullRequest.id);
    const isUpForRevision = found?.state === "open" && (await forge.reviews.request(found.id)).label === "trusted";
    if (found && !isUpForRevision) await noteDiscussion(project, ticket, found);
  }
}

class Study {
  private readonly project: Project;
  private lessons: Lesson[] = [];
  private studied = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly lease: LearningLease,
  ) {
    this.project = workshop.project;
  }

  async run(): Promise<LearnResult> {
    const { project, lease } = this;
    const [before, found] = await Promise.all([readLessons(project.store), LessonsProposal.open(project)]);
    this.lessons = await found.settle(before);
    const halt = await workThrough(project.store.state.learning?.incidents ?? [], 1, (it) =>
      this.study(it, found.merged),
    );

    // People may have decided on the PR while the teacher worked.
    const proposal = this.studied > 0 ? await LessonsProposal.open(project) : found;
    const settled = await proposal.settle(this.lessons);

    if (!isSameBook(settled, await readLessons(project.store))) await lease.save(settled);
    const published = proposal.isBehind(settled) ? await proposal.publish(settled) : undefined;
    if (published) await lease.save(published.lessons);
    const after = published?.lessons ?? settled;
    return { studied: this.studied, before, after, publication: published?.publication, halt };
  }

  private async study({ id, tries }: { id: string; tries: number }, merged: readonly MergedLesson[]): Promise<void> {
    const { workshop, lease } = this;
    const incident = tries < MAX_TRIES ? await incidentFile.read(this.project.store, id) : undefined;
    if (incident) {
      await lease.count(id, 1);
      const known = [...merged, ...this.lessons.map(lineOf)];
      const drawn = await metered(workshop, (budget) => drawLessons(workshop, incident, known, budget)).catch(
        (error: unknown) => this.afterFailure(id, error),
      );
      for (const one of drawn) this.lessons = withLesson(this.lessons, merged, one);
      this.studied++;
    }
    await lease.save(this.lessons, id);
  }

  /** An incident that costs more than a ticket may is given up. A wider cap or a broken provider is not its fault. */
  private async afterFailure(incident: string, error: unknown): Promise<Drawn[]> {
    if (error instanceof CapReached && error.scope === "ticket") return [];
    if (error instanceof CapReached || error instanceof SetupError) await this.lease.count(incident, -1);
    throw error;
  }
}
