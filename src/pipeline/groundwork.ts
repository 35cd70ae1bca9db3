import { isTestPath } from "../code/paths.js";
import type { Orders, Plan, Prescription } from "../domain/task.js";
import type { FinishedStages } from "../domain/work.js";
import type { Tests } from "../project/try-tests.js";
import { stagesFile } from "../state/side-files.js";
import { digest } from "../system/digest.js";
import { type Agreement, agreeOn } from "./agreement.js";
import type { Job } from "./attempt.js";

/** What is settled before the author starts: the task, its names and its tests. Each is kept beside the state. */
export class Groundwork implements Orders {
  plan?: Plan;
  agreement?: Agreement;
  tests?: Tests;
  prescription?: Prescription;
  changeLog: readonly string[] = [];
  /** What became of the engineer's one dispute. */
  ruling?: string;
  /** A plan for an earlier text of the ticket, such as one whose questions have been answered since. */
  earlierPlan?: Plan;

  private constructor(private readonly job: Job) {
    this.tests = job.reproduction;
  }

  /** With all of an earlier run's work that still holds for today's ticket and base. */
  static async open(job: Job): Promise<Groundwork> {
    const ground = new Groundwork(job);
    // A review may overrule the task, its names and its tests.
    const kept = job.revision ? undefined : await stagesFile.read(job.workshop.project.store, job.ticket);
    if (kept?.start === ground.start) await ground.restore(kept);
    return ground;
  }

  /** The base with the planner's contract, which is no part of the author's change. */
  agreedTree(): Promise<string> {
    return this.withContract(this.job.workshop.project.base.tree);
  }

  /** What the author starts from. */
  startingTree(): Promise<string> {
    return this.withContract((this.job.revision ?? this.tests)?.tree ?? this.job.workshop.project.base.tree);
  }

  /** The files that the ticket's tests add or change. */
  async testFiles(): Promise<string[]> {
    const { objects, base } = this.job.workshop.project;
    return this.tests ? (await objects.diff(base.tree, this.tests.tree)).map(({ path }) => path) : [];
  }

  /** Globs for the `scope` rule, which lets tests pass anyway. The author cannot undo what `qa` wrote elsewhere. */
  async taskFiles(): Promise<string[] | undefined> {
    const byQa = (await this.testFiles()).filter((path) => !isTestPath(path));
    const prescribed = Object.keys(this.prescription?.results ?? {});
    const contracts = this.agreement?.contracts.map(({ path }) => path) ?? [];
    const own = this.agreement?.entry ? contracts : contracts.slice(1);
    return this.plan && [...new Set([...this.plan.task.scope, ...prescribed, ...own, ...byQa])];
  }

  async keep(
    work: Partial<Pick<Groundwork, "plan" | "agreement" | "tests" | "prescription" | "ruling">>,
    newVersion?: string,
  ): Promise<void> {
    Object.assign(this, work);
    // Where nothing was planned, the ticket itself was the first version.
    const earlier = this.changeLog.length > 0 || work.plan ? this.changeLog : ["The ticket as written."];
    if (newVersion) this.changeLog = [...earlier, newVersion];
    if (this.job.revision) return;
    const { job, start, plan, tests, prescription, changeLog, ruling } = this;
    const ownTests = tests && tests !== job.reproduction;
    const stages = {
      start,
      brief: digest(job.brief),
      base: job.workshop.project.base.commit,
      plan,
      tests: ownTests ? { change: tests.change, red: tests.red, author: tests.author } : undefined,
      prescription,
      changeLog,
      ruling,
    };
    await job.lease.saveBeside(stagesFile.write(job.ticket, stages));
  }

  /** Differs after a person has asked for a fresh start, or for another pipeline. */
  private get start(): string {
    const { workshop, ticket, kind } = this.job;
    return digest(kind, workshop.project.store.state.tickets[ticket]?.retries);
  }

  private async restore(kept: FinishedStages): Promise<void> {
    const { workshop, brief } = this.job;
    const isSameBrief = kept.brief === digest(brief);
    const agreement = isSameBrief ? await agreeOn(workshop, kept.plan?.contract) : undefined;
    this.changeLog = kept.changeLog;
    if (!isSameBrief || typeof agreement === "string") {
      this.earlierPlan = kept.plan;
      return;
    }
    const tree = kept.tests && (await workshop.restore(kept.tests.change));
    this.plan = kept.plan;
    this.agreement = agreement;
    this.ruling = kept.ruling;
    if (kept.tests && tree) this.tests = { ...kept.tests, tree };
    // Exact edits are for the code as it then stood.
    if (kept.base === workshop.project.base.commit) this.prescription = kept.prescription;
  }

  private async withContract(tree: string): Promise<string> {
    const entry = this.agreement?.entry;
    return entry ? this.job.workshop.project.objects.editTree(tree, [entry]) : tree;
  }
}
