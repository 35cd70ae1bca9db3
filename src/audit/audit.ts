import type { Role } from "../agent/roles.js";
import type { Skipped } from "../domain/problem.js";
import { CapReached } from "../domain/spend.js";
import type { Ticket } from "../hosts/hosts.js";
import { metered } from "../project/metered.js";
import type { Project } from "../project/project.js";
import { type Halt, workThrough } from "../project/workers.js";
import type { Workshop } from "../project/workshop.js";
import { discover } from "./discover.js";
import { adoptFiled, currentDossier, fileFinding, findingsIn, forgetOutdated } from "./filing.js";
import { type AuditPlan, planAudit } from "./plan.js";
import { reproduce } from "./reproduce.js";
import { loadSkills } from "./skills.js";

export interface AuditResult {
  /** True only when every file in scope is covered and every finding has been tried. */
  readonly complete: boolean;
  readonly halt?: Halt;
  readonly coverage: { readonly files: number; readonly covered: number; readonly readNow: number };
  readonly skipped: readonly Skipped[];
  /** Skills that were left out, since their findings could not be kept private. */
  readonly skillsNotCovered: readonly string[];
  readonly dropped: number;
  readonly confidential: number;
  readonly filed: readonly Ticket[];
}

type Reading = Pick<AuditResult, "halt" | "skipped" | "dropped" | "confidential"> & { readonly readNow: number };

export async function audit(workshop: Workshop): Promise<AuditResult> {
  const { project } = workshop;
  const [allSkills, auditor] = await Promise.all([loadSkills(project), workshop.role("auditor")]);
  const canKeepSecrets = !project.isPublic || project.config.audit.advisories;
  const skills = allSkills.filter((skill) => canKeepSecrets || !skill.security);
  const plan = await planAudit(project, skills, auditor.model);
  const isCovered = (file: string): boolean =>
    plan.wanted.has(file) && project.store.state.coverage[file] === plan.wanted.get(file);
  await forgetOutdated(project, (file) => !isCovered(file));

  const prompt = [auditor.prompt, "Look for these kinds of bug:", ...skills.map((skill) => skill.text)].join("\n\n");
  const { readNow, ...reading } = await read(workshop, plan, { ...auditor, prompt });
  if (findingsIn(project, "suspected").length + findingsIn(project, "confirmed").length > 0) await adoptFiled(project);
  const halt = reading.halt?.isFailure ? reading.halt : ((await challengeSuspects(workshop)) ?? reading.halt);
  const filed = await fileConfirmed(project);
  await forgetDeletedFiles(project, plan);

  const covered = [...plan.wanted.keys()].filter(isCovered).length;
  return {
    ...reading,
    complete: covered === plan.wanted.size && findingsIn(project, "suspected").length === 0,
    halt,
    coverage: { files: plan.wanted.size, covered, readNow },
    skillsNotCovered: allSkills.filter((skill) => !skills.includes(skill)).map((skill) => skill.name),
    filed,
  };
}

async function read(workshop: Workshop, plan: AuditPlan, role: Role): Promise<Reading> {
  const { base, log } = workshop.project;
  const tally = { readNow: 0, dropped: 0, confidential: 0, skipped: [...plan.skipped] };
  if (plan.batches.length === 0) return tally;

  await workshop.tools();
  const halt = await workshop.inWorktree(base.tree, (worktree) =>
    workThrough(plan.batches, workshop.workers, async (files) => {
      log.info(`Auditing ${files.map((file) => file.path).join(", ")}`);
      const verified = await metered(workshop, (budget) => discover(workshop, files, { role, worktree, budget })).catch(
        (error: unknown) => {
          if (error instanceof CapReached && error.scope === "ticket") return undefined;
          throw error;
        },
      );
      if (!verified) {
        tally.skipped.push(
          ...files.map(({ path }) => ({ file: path, reason: "the auditor gave no report within caps.ticket" })),
        );
        return;
      }
      tally.readNow += files.length;
      tally.dropped += verified.dropped;
      tally.confidential += verified.confidential;
    }),
  );
  return { ...tally, halt };
}

async function challengeSuspects(workshop: Workshop): Promise<Halt | undefined> {
  const { project } = workshop;
  return workThrough(findingsIn(project, "suspected"), workshop.workers, async (fingerprint) => {
    const dossier = await currentDossier(project, fingerprint);
    if (!dossier) return;
    await workshop.tools();
    await metered(workshop, (budget) => reproduce(workshop, dossier, budget));
  });
}

async function fileConfirmed(project: Project): Promise<Ticket[]> {
  const filed: Ticket[] = [];
  for (const fingerprint of findingsIn(project, "confirmed")) {
    const ticket = await fileFinding(project, fingerprint, project.config.caps["new-tickets"]);
    if (ticket === "new-tickets") break;
    if (!ticket) continue;
    project.log.info(`Filed ticket ${ticket.id}: ${ticket.title}`);
    filed.push(ticket);
  }
  return filed;
}

async function forgetDeletedFiles({ store, objects, base }: Project, plan: AuditPlan): Promise<void> {
  const outOfScope = Object.keys(store.state.coverage).filter((file) => !plan.wanted.has(file));
  if (outOfScope.length === 0) return;
  const existing = new Set((await objects.list(base.tree)).map((entry) => entry.path));
  const gone = outOfScope.filter((file) => !existing.has(file));
  if (gone.length > 0)
    await store.apply([{ type: "cover", digests: Object.fromEntries(gone.map((file) => [file, null])) }]);
}
