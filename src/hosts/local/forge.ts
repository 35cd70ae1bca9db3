import { pathToFileURL } from "node:url";
import * as z from "zod";
import { SetupError } from "../../domain/errors.js";
import type { Checkout } from "../../system/checkout.js";
import type { Remote } from "../../system/remote.js";
import type {
  AdvisoryDraft,
  Forge,
  PullRequest,
  PullRequestDraft,
  PullRequestResult,
  RepositoryFacts,
} from "../hosts.js";
import { type Footprint, footprintOf, footprintSchema, isMerged } from "./merges.js";
import { nameFor, type Records } from "./records.js";

const HEADS = "refs/heads/";

const pullSchema = z.object({
  branch: z.string(),
  base: z.string(),
  body: z.string(),
  draft: z.boolean(),
  change: footprintSchema,
});
type Pull = z.output<typeof pullSchema>;

function recordName(branch: string): string {
  return `pulls/${nameFor(branch)}/pull.json`;
}

/** A PR is a local branch and its description. Its state is read from the history each time. */
export class LocalForge implements Forge {
  readonly remote: Remote;

  constructor(
    private readonly checkout: Checkout,
    private readonly records: Records,
  ) {
    this.remote = { url: pathToFileURL(checkout.commonDir).href };
  }

  async describe(): Promise<RepositoryFacts> {
    const ref = await this.checkout.git.textIfAny(["symbolic-ref", "--quiet", "HEAD"]);
    const branch = ref?.slice(HEADS.length);
    return { baseBranch: branch?.startsWith("aidev/") ? await this.baseOf(branch) : branch, isPublic: false };
  }

  async ensurePullRequest(draft: PullRequestDraft): Promise<PullRequestResult> {
    const { branch, base } = draft;
    const pull = await this.records.read(recordName(branch), pullSchema);
    if (pull) return { opened: true, pullRequest: { id: branch, branch, draft: pull.draft } };
    const change = await this.changeOf(draft);
    if (!change) throw new SetupError(`Cannot open a PR from ${branch} into ${base}; check that both exist.`);
    await this.records.create(recordName(branch), { ...draft, change });
    return { opened: true, pullRequest: { id: branch, branch, draft: draft.draft } };
  }

  async getPullRequest(id: string): Promise<PullRequest | undefined> {
    const pull = await this.records.read(recordName(id), pullSchema);
    return pull && { id, branch: id, draft: pull.draft, body: pull.body, state: await this.stateOf(pull) };
  }

  findPullRequest(branch: string): Promise<PullRequest | undefined> {
    return this.getPullRequest(branch);
  }

  async updatePullRequest(id: string, body: string): Promise<void> {
    const pull = await this.records.read(recordName(id), pullSchema.loose());
    if (!pull) throw new SetupError(`There is no PR from ${id}.`);
    await this.records.write(recordName(id), { ...pull, body, change: (await this.changeOf(pull)) ?? pull.change });
  }

  async ensureReady(id: string): Promise<void> {
    const pull = await this.records.read(recordName(id), pullSchema.loose());
    if (pull?.draft) await this.records.write(recordName(id), { ...pull, draft: false });
  }

  async requestReview(): Promise<undefined> {
    return undefined;
  }

  async ensureAdvisory(draft: AdvisoryDraft): Promise<void> {
    await this.records.create(`advisories/${nameFor(draft.key)}/advisory.json`, draft);
  }

  /** A PR that is checked out for review is no base: its unmerged code and settings would steer the next work. */
  private async baseOf(branch: string): Promise<string> {
    const base = (await this.records.read(recordName(branch), pullSchema))?.base;
    if (base && (await this.heads()).has(base)) return base;
    throw new SetupError(`${branch} is checked out, and branches under aidev/ are aidev's; switch to one of your own.`);
  }

  private async changeOf({ branch, base }: Pick<Pull, "branch" | "base">): Promise<Footprint | undefined> {
    const heads = await this.heads();
    const head = heads.get(branch);
    return head ? footprintOf(this.checkout.git, heads.get(base) ?? base, head) : undefined;
  }

  private async stateOf({ branch, base, change }: Pull): Promise<PullRequest["state"]> {
    const heads = await this.heads();
    const tip = heads.get(branch);
    // Where the base was a commit, or has been renamed since, any branch of the user's may take the change.
    const targets = [...heads].filter(([name]) => (heads.has(base) ? name === base : !name.startsWith("aidev/")));
    for (const target of new Set(targets.map(([, commit]) => commit))) {
      if (await isMerged(this.checkout, change, target)) return "merged";
      const reworked = tip && tip !== change.head && (await footprintOf(this.checkout.git, target, tip));
      if (reworked && (await isMerged(this.checkout, reworked, target))) return "merged";
    }
    return tip ? "open" : "closed";
  }

  /** Commits by branch name. */
  private async heads(): Promise<Map<string, string>> {
    const rows = await this.checkout.git.text(["for-each-ref", "--format=%(refname:strip=2) %(objectname)", HEADS]);
    return new Map([...rows.matchAll(/^(.+) (\w+)$/gm)].map(([, name = "", commit = ""]) => [name, commit]));
  }
}
