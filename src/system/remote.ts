import pLimit from "p-limit";
import { GitError, gitConfigEnv, reasonOf } from "./git.js";
import type { ObjectStore } from "./objects.js";

/** Where branches live: a server, or the checkout's own git folder as a `file:` URL. */
export interface Remote {
  readonly url: string;
  /** Sent with aidev's own git calls alone, and never stored. */
  readonly token?: string;
}

export type PushResult = { readonly pushed: true } | { readonly pushed: false; readonly reason: string };

export function remoteEnv({ token }: Remote): NodeJS.ProcessEnv {
  const settings: [string, string][] = [
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
    // Gives up on a connection that has been silent for a minute.
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "60"],
  ];
  if (token) settings.push(["http.extraheader", `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`]);
  return gitConfigEnv(settings);
}

/** The branch's commit, or undefined when the remote answers that it has no such branch. */
export async function branchHead(store: ObjectStore, remote: Remote, branch: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const result = await store.git.attempt(["ls-remote", remote.url, ref], { env: remoteEnv(remote) });
  if (result.exitCode !== 0) {
    throw new GitError(`Cannot read ${remote.url}; check the token and its contents permission (${reasonOf(result)}).`);
  }
  const rows = result.stdout.toString().split("\n");
  return rows.find((row) => row.endsWith(`\t${ref}`))?.split("\t")[0];
}

/** Two shallow fetches at once would fight over the store's `shallow` file. */
const oneFetchAtATime = pLimit(1);

/** Brings a commit into the store, without its history. */
export async function fetchCommit(store: ObjectStore, remote: Remote, commit: string): Promise<void> {
  if (await store.has(commit)) return;
  const args = ["fetch", "--quiet", "--depth=1", "--no-tags", remote.url, `${commit}:refs/fetched/${commit}`];
  await oneFetchAtATime(() => store.git.bytes(args, { env: remoteEnv(remote) }));
}

/** The branch's newest commit, fetched. Undefined when there is no such branch. */
export async function fetchBranch(store: ObjectStore, remote: Remote, branch: string): Promise<string | undefined> {
  const head = await branchHead(store, remote, branch);
  if (head) await fetchCommit(store, remote, head);
  return head;
}

/** aidev's only way to write to a repository: never with force, and never outside its own branches. */
export async function pushBranch(
  store: ObjectStore,
  remote: Remote,
  commit: string,
  branch: string,
): Promise<PushResult> {
  if (!branch.startsWith("aidev/"))
    throw new Error(`Refusing to push to ${branch}, which is not one of aidev's branches.`);
  const result = await store.git.attempt(["push", "--quiet", remote.url, `${commit}:refs/heads/${branch}`], {
    env: remoteEnv(remote),
  });
  return result.exitCode === 0 ? { pushed: true } : { pushed: false, reason: reasonOf(result) };
}
