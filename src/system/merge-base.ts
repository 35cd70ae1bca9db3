import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { SetupError } from "../domain/errors.js";
import type { Checkout } from "./checkout.js";
import { Git, reasonOf } from "./git.js";
import type { ObjectStore } from "./objects.js";
import { type Remote, remoteEnv } from "./remote.js";

/** The last is git's own number for all of history. */
const DEPTHS = [32, 512, 2 ** 31 - 1];
const PARTIAL_STORE = ["remote.base.promisor=true", "remote.base.partialclonefilter=blob:none"];
const BRANCH_NAME = /^(?!HEAD$|[0-9a-f]{7,}$)(?:refs\/heads\/|(?:refs\/remotes\/)?origin\/)?([^\s~^:@*?[\\]+)$/;

export interface Comparison {
  /** The commit that the revision names. */
  readonly tip: string;
  readonly mergeBase: string;
}

/** Finds the merge base of HEAD and a revision. What a shallow or partial clone lacks is fetched into the store, not the clone. */
export class History {
  constructor(
    private readonly checkout: Checkout,
    private readonly store: ObjectStore,
    private readonly env: NodeJS.ProcessEnv,
    /** The workflow's repository. It outranks the clone, where a fork's branch may bear the base's name. */
    private readonly upstream: Remote | undefined,
  ) {}

  async compareWith(revision: string): Promise<Comparison> {
    const [head, named] = await Promise.all([this.local("HEAD"), this.resolve(revision)]);
    return this.compare(head, revision, named);
  }

  /** For two commits that the store has. Afterwards it has all of `head`'s history since the merge base. */
  async mergeBase(head: string, other: string): Promise<string> {
    return (await this.compare(head, other, other)).mergeBase;
  }

  private async compare(head: string | undefined, revision: string, named: string | undefined): Promise<Comparison> {
    if (!head) throw new SetupError("HEAD has no commit yet; commit the project first.");
    if (named === head) return { tip: head, mergeBase: head };

    // `HEAD~3` may name a commit that only a deeper history has.
    const expression = named ?? revision.replace(/^HEAD(?=[~^])/, head);
    const unknown = new SetupError(`--base ${revision} names no commit; give a branch, tag or commit id.`);
    if (expression === revision && !named) throw unknown;
    for (const depth of [...DEPTHS, undefined]) {
      const tip = named ?? (await this.store.git.textIfAny(["rev-parse", "--verify", `${expression}^{commit}`]));
      const mergeBase = tip && (await this.store.git.textIfAny(["merge-base", head, tip]));
      const cutOff = await this.cutOffCommits([head, ...(tip ? [tip] : []), ...(mergeBase ? [`^${mergeBase}`] : [])]);
      if (cutOff.length > 0 && depth) await this.fetch(cutOff, depth);
      else if (!tip) throw unknown;
      else if (mergeBase) return { tip, mergeBase };
      else break;
    }
    throw new SetupError(`HEAD and ${revision} share no history; choose another --base.`);
  }

  /** Fetches the trees and files of these revisions that a partial clone lacks. */
  async complete(revisions: readonly string[]): Promise<void> {
    if (!(await this.isPartial())) return;
    // A missing tree hides what it holds, and arrives without its files.
    let missing = await this.missingFrom(revisions);
    while (missing.length > 0) {
      await this.fetch(missing);
      const asked = new Set(missing);
      missing = await this.missingFrom(revisions);
      if (missing.some((id) => asked.has(id)))
        throw new SetupError("Cannot fetch the files that this partial clone lacks; clone without --filter.");
    }
  }

  private async isPartial(): Promise<boolean> {
    const packs = await readdir(path.join(this.checkout.commonDir, "objects", "pack")).catch(() => []);
    return packs.some((file) => file.endsWith(".promisor"));
  }

  private async missingFrom(revisions: readonly string[]): Promise<string[]> {
    const args = ["rev-list", "--objects", "--no-walk", "--quiet", "--missing=print", ...revisions];
    return (await this.store.git.text(args)).match(/(?<=^\?)\w+$/gm) ?? [];
  }

  private async resolve(revision: string): Promise<string | undefined> {
    const branch = BRANCH_NAME.exec(revision)?.[1];
    return (
      (this.upstream && branch && (await this.fetchRef(`refs/heads/${branch}`))) ||
      (await this.local(revision)) ||
      (branch && ((await this.local(`refs/remotes/origin/${branch}`)) ?? (await this.fetchRef(branch)))) ||
      (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(revision) ? this.fetchRef(revision) : undefined)
    );
  }

  private local(revision: string): Promise<string | undefined> {
    return this.checkout.git.textIfAny(["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
  }

  /** The commits of a range whose parents are missing. While there are any, a nearer merge base may be hidden. */
  private async cutOffCommits(range: readonly string[]): Promise<string[]> {
    const shallow = await readFile(path.join(this.store.dir, "shallow"), "utf8").catch(() => "");
    if (!shallow) return [];
    const roots = await this.store.git.text(["rev-list", "--max-parents=0", ...range]);
    return roots.split("\n").filter((commit) => commit && shallow.includes(commit));
  }

  private async fetchRef(ref: string): Promise<string | undefined> {
    const found = await this.fetch([ref], 1);
    return found ? this.store.git.text(["rev-parse", "FETCH_HEAD^{commit}"]) : undefined;
  }

  /** False when there is no remote, or it has no such thing. */
  private async fetch(wanted: readonly string[], depth?: number): Promise<boolean> {
    const url = this.upstream?.url ?? (await this.checkout.git.textIfAny(["remote", "get-url", "origin"]));
    if (!url) return false;
    // Without a token of ours, the user's own keys and credential helpers do the work.
    const git = this.upstream ? this.store.git : new Git(this.checkout.root, { ...this.env, GIT_DIR: this.store.dir });
    // Told that the store is partial too, git asks again for what the server takes it to have. Nothing of this is saved.
    const partial = (await this.isPartial()) ? PARTIAL_STORE : [];
    const settings = [`remote.base.url=${url}`, ...partial, ...(depth ? [] : ["fetch.negotiationAlgorithm=noop"])];
    const args = ["fetch", "--quiet", "--no-tags", "--stdin", ...(depth ? [`--depth=${depth}`] : []), "base"];
    const result = await git.attempt([...settings.flatMap((setting) => ["-c", setting]), ...args], {
      env: remoteEnv(this.upstream ?? { url }),
      input: `${wanted.join("\n")}\n`,
    });
    if (result.exitCode === 0) return true;
    if (/couldn't find remote ref|not our ref/.test(reasonOf(result))) return false;
    throw new SetupError(`Cannot fetch the base; check the token, or clone with full history (${reasonOf(result)}).`);
  }
}
