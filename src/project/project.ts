import { randomUUID } from "node:crypto";
import { loadConfig } from "../config/load.js";
import { type Config, configSchema } from "../config/schema.js";
import { SetupError } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Hosts } from "../hosts/hosts.js";
import { BranchStore } from "../state/branch-store.js";
import { DryRunStore } from "../state/dry-run-store.js";
import { STATE_BRANCH } from "../state/state.js";
import type { StateStore } from "../state/store.js";
import { type Checkout, openCheckout } from "../system/checkout.js";
import { ObjectStore } from "../system/objects.js";
import { type Base, findBase } from "./base.js";
import { type Credentials, chooseHosts } from "./choose-hosts.js";
import { dryRunHosts } from "./dry-run-hosts.js";
import { warnOfUnusedSettings } from "./settings.js";

/** A repository with its hosts and its state: what every command that touches tickets works on. */
export interface Project {
  readonly checkout: Checkout;
  readonly objects: ObjectStore;
  readonly base: Base;
  readonly isPublic: boolean;
  readonly config: Config;
  readonly hosts: Hosts;
  readonly store: StateStore;
  /** Shared by all jobs of a workflow run, which share its caps. */
  readonly run: string;
  readonly dryRun: boolean;
  readonly log: Log;
}

export interface ProjectRequest extends Credentials {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly log: Log;
  readonly configFile?: string;
  readonly dryRun?: boolean;
  /** Accepts that the state is gone although tickets exist. */
  readonly startOver?: boolean;
}

/** Only reads, so that bad input is refused before anything is written. */
export async function openProject(request: ProjectRequest): Promise<Project> {
  const { env, log, dryRun = false } = request;
  const checkout = await openCheckout(request.cwd, env);
  const [objects, createHosts] = await Promise.all([ObjectStore.over(checkout), chooseHosts(checkout, request, env)]);

  // The config lies on the base branch, so the forge is asked for that under the defaults.
  const { forge } = createHosts(configSchema.parse({}));
  const [facts, store] = await Promise.all([forge.describe(), BranchStore.open(objects, forge.remote)]);
  const base = await findBase(checkout, objects, forge.remote, facts.baseBranch);
  const config = await loadConfig(objects, base.commit, request.configFile);
  // A workflow's checkout often holds a PR's code, which is meant to have no say.
  if (env.GITHUB_ACTIONS !== "true") await warnOfUnusedSettings({ checkout, objects, base, log }, !!request.configFile);
  const hosts = createHosts(config);
  if (!store.exists && !request.startOver) await requireFirstRun(hosts, store);

  return {
    checkout,
    objects,
    base,
    isPublic: facts.isPublic,
    config,
    hosts: dryRun ? dryRunHosts(hosts, log) : hosts,
    store: dryRun ? new DryRunStore(store) : store,
    run: env.GITHUB_RUN_ID || randomUUID(),
    dryRun,
    log,
  };
}

/** Without the state, the day's spend and every attempt would count from zero again. */
async function requireFirstRun({ tracker }: Hosts, store: BranchStore): Promise<void> {
  if ((await tracker.listFiled()).length === 0) return;
  // Another job may have created the state, and then its first ticket, since we looked.
  await store.refresh();
  if (store.exists) return;
  throw new SetupError(
    `The branch ${STATE_BRANCH} is gone although aidev has filed tickets; restore it, or run "aidev sync --start-over".`,
  );
}
