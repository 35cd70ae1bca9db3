import { SetupError } from "../domain/errors.js";
import type { PullRequestRef } from "../domain/ticket.js";
import type { Project } from "../project/project.js";
import type { OnboardingRecord } from "../state/state.js";
import { digest } from "../system/digest.js";
import { pushBranch } from "../system/remote.js";
import type { Start, Target } from "./branch.js";

export interface Proposal {
  /** The start's tree with the two files. */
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

/** Every step is safe to repeat, and none is taken where nothing would change. */
export async function publish(
  project: Project,
  target: Target,
  start: Start,
  proposal: Proposal,
): Promise<Publication> {
  const { objects, store, base } = project;
  const { forge } = project.hosts;
  const { branch } = target;
  const { tree, title, body } = proposal;
  if (!start.tip && tree === base.tree) return { status: "current" };

  const known = store.state.onboarding?.branch === branch ? store.state.onboarding : undefined;
  let record: OnboardingRecord = known ?? { branch, commits: {} };
  const isChanged = !start.tip || tree !== (await objects.treeOf(start.tip));
  if (isChanged) {
    const parents = [...new Set([start.tip ?? start.commit, start.commit])];
    const commit = await objects.commit(tree, parents, `${start.tip ? "Refresh aidev's set-up" : title}\n`);
    // The tip stays on record, in case this run dies before its push.
    const own = Object.entries(record.commits).filter(([id]) => id === start.tip);
    record = { ...record, commits: start.baseFiles ? { ...Object.fromEntries(own), [commit]: start.baseFiles } : {} };
    await store.apply([{ type: "onboard", record }]);
    await push(project, commit, branch);
  } else if (!known) {
    await store.apply([{ type: "onboard", record }]);
  }

  let pullRequest = target.pullRequest && refOf(target.pullRequest);
  // Compared with aidev's last description, not the PR's, so that a person's edit lasts until there is news.
  const description = digest(body);
  if (pullRequest) {
    if (!isChanged && record.pullRequest?.description === description) return { status: "unchanged", pullRequest };
    await forge.updatePullRequest(pullRequest.id, body);
  } else {
    const result = await forge.ensurePullRequest({ branch, base: base.name, title, body, draft: false, labels: [] });
    if (!result.opened) return { status: "unopened", reason: result.reason, url: result.url };
    pullRequest = result.pullRequest;
  }
  const { id, url } = pullRequest;
  await store.apply([{ type: "onboard", record: { ...record, pullRequest: { id, url, description } } }]);
  return { status: target.pullRequest ? "updated" : "opened", pullRequest };
}

async function push({ objects, hosts, dryRun }: Project, commit: string, branch: string): Promise<void> {
  if (dryRun) return;
  const result = await pushBranch(objects, hosts.forge.remote, commit, branch);
  if (result.pushed) return;
  throw new SetupError(
    `Cannot push ${branch}; if nobody pushed to it meanwhile, check the token and branch rules, and run again (${result.reason}).`,
  );
}

export function refOf({ id, url, branch, draft }: PullRequestRef): PullRequestRef {
  return { id, url, branch, draft };
}
