import { SetupError } from "../domain/errors.js";
import type { PullRequest } from "../hosts/hosts.js";
import type { Project } from "../project/project.js";
import { digest } from "../system/digest.js";
import { fetchBranch } from "../system/remote.js";
import { type ConfigFile, readConfigFile } from "./config-file.js";
import { Instructions } from "./instructions.js";

const FIRST_BRANCH = "aidev/onboarding";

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
  readonly instructions: Instructions;
  readonly config: ConfigFile;
  readonly baseConfig: ConfigFile;
  /** Present while the branch holds no commit of a person's: a digest of the base's two files. */
  readonly baseFiles?: string;
}

function branchAfter(branch: string): string {
  return `${FIRST_BRANCH}-${Number(/-(\d+)$/.exec(branch)?.[1] ?? 1) + 1}`;
}

/** A branch serves one PR, so each merged or reopened proposal moves on to the next name. */
export async function findTarget({ hosts, store, base }: Project, reopen: boolean): Promise<Target> {
  if (base.name.startsWith(FIRST_BRANCH)) {
    throw new SetupError(`${base.name} is checked out; switch to the branch that its PR goes into.`);
  }
  let branch = store.state.onboarding?.branch ?? FIRST_BRANCH;
  let pullRequest = await hosts.forge.findPullRequest(branch);
  while (pullRequest && pullRequest.state !== "open") {
    const next = await hosts.forge.findPullRequest(branchAfter(branch));
    if (!next && pullRequest.state === "closed" && !reopen) break;
    [branch, pullRequest] = [branchAfter(branch), next];
  }
  return { branch, pullRequest };
}

export async function findStart({ objects, hosts, store, base }: Project, branch: string): Promise<Start> {
  const read = async (commit: string): Promise<Pick<Start, "commit" | "instructions" | "config">> => ({
    commit,
    instructions: await Instructions.read(objects, commit),
    config: await readConfigFile(objects, commit),
  });
  const [tip, onBase] = await Promise.all([fetchBranch(objects, hosts.forge.remote, branch), read(base.commit)]);
  const baseConfig = onBase.config;
  const baseFiles = digest(onBase.instructions.content.toString("base64"), baseConfig.content?.toString("base64"));
  const builtOn = tip ? store.state.onboarding?.commits[tip] : undefined;
  // Where the base has changed one of the files since, the PR would conflict. A branch of aidev's own starts afresh.
  if (!tip || (builtOn && builtOn !== baseFiles)) return { ...onBase, tip, baseConfig, baseFiles };
  return { ...(await read(tip)), tip, baseConfig, baseFiles: builtOn };
}
