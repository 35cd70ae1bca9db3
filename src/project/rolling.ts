import { SetupError } from "../domain/errors.js";
import type { PullRequestRef } from "../domain/ticket.js";
import type { PullRequest } from "../hosts/hosts.js";
import type { RollingName, RollingRecord } from "../state/state.js";
import { digest } from "../system/digest.js";
import { fetchBranch, pushBranch } from "../system/remote.js";
import type { Project } from "./project.js";

export interface Target {
  readonly branch: string;
  /** Open, or else closed without a merge. */
  readonly pullRequest?: PullRequest;
}

/** What the next commit builds on. */
export interface Start {
  /** The branch's commit, if it exists. */
  readonly tip?: string;
  /** The commit whose files are edited: the tip, or the base. */
  readonly commit: string;
  /** Present while the branch holds no commit of a person's: a digest of the base's files that it edits. */
  readonly baseFiles?: string;
}

export interface Proposal {
  /** The start's tree with the edits. */
  readonly tree: string;
  readonly title: string;
  readonly body: string;
}

export type Publication =
  | { readonly status: "opened" | "updated" | "unchanged"; readonly pullRequest: PullRequestRef }
  /** The base already has it all. */
  | { readonly status: "current" }
  /** The branch is pushed, and the repository forbids the PR. */
  | { readonly status: "unopened"; readonly reason: string; readonly url: string };

/** A PR with no ticket, which aidev keeps up to date until people merge or close it. */
export class RollingPullRequest {
  constructor(
    private readonly project: Project,
    private readonly name: RollingName,
    /** Of each commit after the first. */
    private readonly updateSubject: string,
  ) {}

  /** A branch serves one PR, so each merged or reopened proposal moves on to the next name. */
  async findTarget(reopen: boolean): Promise<Target> {
    const { hosts, base } = this.project;
    const first = `aidev/${this.name}`;
    if (base.name.startsWith(first)) {
      throw new SetupError(`${base.name} is checked out; switch to the branch that its PR goes into.`);
    }
    let branch = this.record?.branch ?? first;
    let pullRequest = await hosts.forge.findPullRequest(branch);
    while (pullRequest && pullRequest.state !== "open") {
      const nextBranch = `${first}-${Number(/-(\d+)$/.exec(branch)?.[1] ?? 1) + 1}`;
      const next = await hosts.forge.findPullRequest(nextBranch);
      if (!next && pullRequest.state === "closed" && !reopen) break;
      [branch, pullRequest] = [nextBranch, next];
    }
    return { branch, pullRequest };
  }

  async findStart(branch: string, baseFiles: string): Promise<Start> {
    const { objects, hosts, base } = this.project;
    const tip = await fetchBranch(objects, hosts.forge.remote, branch);
    const builtOn = tip ? this.record?.commits[tip] : undefined;
    // Where the base has changed one of the files since, the PR would conflict. A branch of aidev's own starts afresh.
    if (!tip || (builtOn && builtOn !== baseFiles)) return { tip, commit: base.commit, baseFiles };
    return { tip, commit: tip, baseFiles: builtOn };
  }

  /** Every step is safe to repeat, and none is taken where nothing would change. */
  async publish(target: Target, start: Start, { tree, title, body }: Proposal): Promise<Publication> {
    const { objects, base, hosts } = this.project;
    const { branch } = target;
    if (!start.tip && tree === base.tree) return { status: "current" };

    const known = this.record?.branch === branch ? this.record : undefined;
    let record: RollingRecord = known ?? { branch, commits: {} };
    const isChanged = !start.tip || tree !== (await objects.treeOf(start.tip));
    if (isChanged) {
      const parents = [...new Set([start.tip ?? start.commit, start.commit])];
      const commit = await objects.commit(tree, parents, `${start.tip ? this.updateSubject : title}\n`);
      // The tip stays on record, in case this run dies before its push.
      const own = Object.entries(record.commits).filter(([id]) => id === start.tip);
      const commits = start.baseFiles ? { ...Object.fromEntries(own), [commit]: start.baseFiles } : {};
      record = { ...record, commits };
      await this.save(record);
      await this.push(commit, branch);
    } else if (!known) {
      await this.save(record);
    }

    let pullRequest = target.pullRequest && refOf(target.pullRequest);
    if (pullRequest) {
      if (!isChanged && this.isDescribedBy(body)) return { status: "unchanged", pullRequest };
      await hosts.forge.updatePullRequest(pullRequest.id, body);
    } else {
      const draft = { branch, base: base.name, title, body, draft: false, labels: [] };
      const result = await hosts.forge.ensurePullRequest(draft);
      if (!result.opened) return { status: "unopened", reason: result.reason, url: result.url };
      pullRequest = result.pullRequest;
    }
    await this.save({
      ...record,
      pullRequest: { id: pullRequest.id, url: pullRequest.url, description: digest(body) },
    });
    return { status: target.pullRequest ? "updated" : "opened", pullRequest };
  }

  /** Compares with aidev's last description, not the PR's, so that a person's edit lasts until there is news. */
  isDescribedBy(body: string): boolean {
    return this.record?.pullRequest?.description === digest(body);
  }

  private get record(): RollingRecord | undefined {
    return this.project.store.state[this.name];
  }

  private async save(record: RollingRecord): Promise<void> {
    await this.project.store.apply([{ type: "propose", name: this.name, record }]);
  }

  private async push(commit: string, branch: string): Promise<void> {
    const { objects, hosts, dryRun } = this.project;
    if (dryRun) return;
    const result = await pushBranch(objects, hosts.forge.remote, commit, branch);
    if (result.pushed) return;
    throw new SetupError(
      `Cannot push ${branch}; if nobody pushed to it meanwhile, check the token and branch rules, and run again (${result.reason}).`,
    );
  }
}

export function refOf({ id, url, branch, draft }: PullRequestRef): PullRequestRef {
  return { id, url, branch, draft };
}
