import { SetupError } from "../../domain/errors.js";
import { patchBytes } from "../../domain/work.js";
import type { Base } from "../../project/base.js";
import type { Project } from "../../project/project.js";
import { plainTitle } from "../../report/markdown.js";
import { History } from "../../system/merge-base.js";
import { branchHead, fetchBranch, pushBranch } from "../../system/remote.js";
import type { Revised } from "./lease.js";

/** A PR's branch as it stands. */
export interface Tip {
  readonly commit: string;
  readonly tree: string;
  /** Where it left its base branch: what the whole PR is judged against. */
  readonly fork: Base;
}

export class Branch {
  constructor(
    private readonly project: Project,
    readonly name: string,
    private readonly baseName: string,
  ) {}

  async fetch(): Promise<Tip> {
    const { checkout, objects, hosts, base } = this.project;
    const { remote } = hosts.forge;
    const commit = await fetchBranch(objects, remote, this.name);
    if (!commit) throw new SetupError(`The branch ${this.name} is gone; restore it, or close its PR.`);
    // Fetched after the branch, which may have merged in more of the base than this run has seen.
    const target = (await fetchBranch(objects, remote, this.baseName)) ?? base.commit;
    const fork = await new History(checkout, objects, {}, remote).mergeBase(commit, target);
    if (fork === commit) {
      throw new SetupError(
        `${this.name} adds nothing to ${this.baseName}; switch to the branch that its PR goes into.`,
      );
    }
    const [tree, forkTree] = await Promise.all([objects.treeOf(commit), objects.treeOf(fork)]);
    return { commit, tree, fork: { name: this.baseName, commit: fork, tree: forkTree } };
  }

  /** The commit that holds the tested tree, pushed now or before. Undefined when someone else pushed first. */
  async ensure({ evidence, title, change }: Revised, parent: string): Promise<string | undefined> {
    const { objects, hosts, dryRun } = this.project;
    const tip = await this.fetch();
    if (tip.commit !== parent) return this.findPushed(tip, parent, evidence.tree);
    if (tip.tree === evidence.tree) return parent;

    if (!(await objects.has(change.base))) return undefined;
    const tree = await objects.applyPatch(change.base, patchBytes(change));
    if (tree !== evidence.tree) return undefined;
    const commit = await objects.commit(tree, parent, `${plainTitle(title)}\n`);
    const result = dryRun ? undefined : await pushBranch(objects, hosts.forge.remote, commit, this.name);
    if (!result || result.pushed) return commit;
    // A push whose answer was lost has moved the branch too.
    if ((await branchHead(objects, hosts.forge.remote, this.name)) !== parent)
      return this.findPushed(await this.fetch(), parent, tree);
    throw new SetupError(
      `Cannot push ${this.name}; the revision is saved, so check the token and branch rules and run again (${result.reason}).`,
    );
  }

  async findPushed({ commit, fork }: Tip, parent: string, tree: string): Promise<string | undefined> {
    const rows = await this.project.objects.git.text(["log", "--format=%H %T %P", `${fork.commit}..${commit}`, "--"]);
    return rows
      .split("\n")
      .find((row) => row.endsWith(` ${tree} ${parent}`))
      ?.split(" ")[0];
  }
}
