import type * as z from "zod";
import type { ModelClient } from "../agent/client.js";
import { type Answer, Conversation } from "../agent/conversation.js";
import { type Duty, loadRole, type Role } from "../agent/roles.js";
import { resolveChecks } from "../code/toolchain/detect.js";
import { Project as ProjectFiles } from "../code/toolchain/project.js";
import type { Log } from "../domain/log.js";
import type { Problem, RuleName } from "../domain/problem.js";
import type { Budget } from "../domain/spend.js";
import type { RoleName } from "../domain/stages.js";
import { patchBytes, type SavedChange } from "../domain/work.js";
import { judgeChange } from "../gate/gate.js";
import { fetchCheckers } from "../gate/rules/api/fetch-checkers.js";
import { Prover } from "../proof/prover.js";
import { Meter } from "../state/meter.js";
import { resultCache } from "../state/side-files.js";
import { GitError } from "../system/git.js";
import { openSandbox } from "../system/sandbox/open.js";
import type { Sandbox } from "../system/sandbox/sandbox.js";
import { Worktree } from "../system/worktree.js";
import type { Base } from "./base.js";
import { Citations } from "./citations.js";
import { lessonsFor, unmergedPatterns } from "./lessons.js";
import type { Project } from "./project.js";
import { rolesWithAdditions } from "./settings.js";

const DEFAULT_WORKERS = 4;

export interface Tools {
  readonly sandbox: Sandbox;
  readonly prover: Prover;
}

export interface Assignment<T> {
  readonly role: Role;
  readonly budget: Budget;
  readonly worktree: Worktree;
  readonly output: z.ZodType<T>;
  readonly check?: (value: T) => Promise<string | undefined>;
  readonly frozen?: readonly string[];
  readonly log: Log;
}

/** A project with what the roles need to work on it. Each part is set up once, when first asked for. */
export class Workshop {
  private readonly roles = new Map<string, Promise<Role>>();
  private openedTools: Promise<Tools> | undefined;
  private citations: Citations | undefined;

  constructor(
    readonly project: Project,
    private readonly client: ModelClient,
    private readonly env: NodeJS.ProcessEnv,
    private readonly withoutSandbox: boolean,
    /** Where the roles and learned rules are read: the tip of the base branch. */
    private readonly settingsTree: string = project.base.tree,
  ) {}

  /** For the revision of a PR that forked at `base`: it judges against that commit, by today's settings. */
  against(base: Base): Workshop {
    // What stays red is never a draft here: the PR exists.
    const config = { ...this.project.config, "on-failure": "revert" as const };
    return new Workshop(
      { ...this.project, base, config },
      this.client,
      this.env,
      this.withoutSandbox,
      this.settingsTree,
    );
  }

  /** Throws when a role file is faulty or the repository's checks cannot run, so call it before spending. */
  tools(): Promise<Tools> {
    this.openedTools ??= this.openTools();
    return this.openedTools;
  }

  role(name: RoleName, duty?: Duty): Promise<Role> {
    const { objects, config } = this.project;
    const key = `${name} ${duty}`;
    const role = this.roles.get(key) ?? loadRole(name, { store: objects, tree: this.settingsTree, config }, duty);
    this.roles.set(key, role);
    return role;
  }

  /** A model on this machine would only keep further workers waiting. */
  get workers(): number {
    return this.project.config.workers ?? (this.client.isLocal ? 1 : DEFAULT_WORKERS);
  }

  meter(ticket?: string): Meter {
    const { store, config, run } = this.project;
    return new Meter(store, config.caps, { run, ticket });
  }

  /** Always starts from an empty context. */
  async converse<T>(assignment: Assignment<T>): Promise<Conversation<T>> {
    const sandbox = assignment.role.tools.includes("run") ? (await this.tools()).sandbox : undefined;
    const { objects, store } = this.project;
    this.citations ??= new Citations(objects, this.settingsTree);
    const source = { store, citations: this.citations };
    const postscript = (message: string, paths: readonly string[]): Promise<string> =>
      lessonsFor(assignment.role, source, message, paths);
    return new Conversation({ ...assignment, client: this.client, sandbox, postscript, timeoutMs: this.timeoutMs });
  }

  checkOut(tree: string): Promise<Worktree> {
    return Worktree.create(this.project.objects, this.project.base.commit, tree);
  }

  async inWorktree<T>(tree: string, work: (worktree: Worktree) => Promise<T>): Promise<T> {
    const worktree = await this.checkOut(tree);
    try {
      return await work(worktree);
    } finally {
      await worktree.dispose();
    }
  }

  /** What the gate's rules say of a tree that a model made. */
  async problemsIn(
    tree: string,
    task: { baseTree?: string; taskFiles?: readonly string[] } = {},
  ): Promise<readonly Problem[]> {
    const { objects, base, config, checkout } = this.project;
    const { sandbox } = await this.tools();
    const learned = { settingsTree: this.settingsTree, unmergedPatterns: await unmergedPatterns(this.project.store) };
    const request = { store: objects, baseTree: base.tree, tree, config: config.gate, checkout, sandbox, ...learned };
    return (await judgeChange({ ...request, ...task, author: "aidev" })).problems;
  }

  /** What some of the rules say of the step from one tree to another. */
  async problemsSince(baseTree: string, tree: string, only: readonly RuleName[]): Promise<readonly Problem[]> {
    const { objects: store, config, checkout } = this.project;
    return (await judgeChange({ store, baseTree, tree, config: config.gate, checkout, author: "aidev", only }))
      .problems;
  }

  async save(tree: string): Promise<SavedChange> {
    const { objects, base } = this.project;
    return { base: base.commit, patch: (await objects.exactPatch(base.tree, tree)).toString("base64") };
  }

  /** The saved change on today's base; undefined when it no longer applies. */
  restore(change: SavedChange): Promise<string | undefined> {
    return this.project.objects.applyPatch(this.project.base.tree, patchBytes(change));
  }

  private get timeoutMs(): number {
    return this.project.config["timeout-minutes"] * 60_000;
  }

  private async openTools(): Promise<Tools> {
    const { objects: store, checkout, base, config, log } = this.project;
    const [sandbox, checks] = await Promise.all([
      openSandbox({ checkout, settings: this.withoutSandbox ? "none" : config.sandbox, env: this.env, log }),
      resolveChecks({ store, tree: base.tree, checkout, configured: config.checks }),
      rolesWithAdditions(store, this.settingsTree, log).then((names) => Promise.all(names.map((it) => this.role(it)))),
    ]);
    const cache = resultCache(this.project.store);
    const prover = new Prover({
      store,
      checkout,
      sandbox,
      checks,
      timeoutMs: this.timeoutMs,
      baseCommit: base.commit,
      cache,
      log,
    });
    await this.fetchCheckers();
    await prover.checkEnvironment();
    return { sandbox, prover };
  }

  private async fetchCheckers(): Promise<void> {
    const { objects, base, checkout, config } = this.project;
    const setting = config.gate.rules.api;
    if ((typeof setting === "object" ? setting.level : setting) === "off") return;
    await fetchCheckers(checkout, await ProjectFiles.open(objects, base.tree));
  }
}

export function signature(role: Role): string {
  return `${role.name} (${role.model})`;
}

/** How often the exact errors go back to their author. */
export const RETRIES = 2;

export function whyUnanswered(role: RoleName, answer: Exclude<Answer<unknown>, { kind: "submitted" }>): string {
  return answer.kind === "insufficient-data" ? `INSUFFICIENT_DATA from the ${role}: ${answer.missing}` : answer.reason;
}

/** A model can leave its worktree in a state that git will not record. That is its fault to mend, not the run's. */
export async function snapshotOrFault(worktree: Worktree): Promise<{ tree: string } | { fault: string }> {
  try {
    return { tree: await worktree.snapshot() };
  } catch (error) {
    if (error instanceof GitError) return { fault: error.message };
    throw error;
  }
}
