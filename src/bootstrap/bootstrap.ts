import type { Sections } from "../agent/cheatsheet.js";
import { resolveChecks } from "../code/toolchain/detect.js";
import { parseConfig } from "../config/parse.js";
import type { Checks } from "../config/schema.js";
import type { PullRequestRef } from "../domain/ticket.js";
import type { Project } from "../project/project.js";
import { type Publication, RollingPullRequest, refOf } from "../project/rolling.js";
import { type Halt, workThrough } from "../project/workers.js";
import type { Workshop } from "../project/workshop.js";
import { SideFile } from "../state/side-files.js";
import { digest } from "../system/digest.js";
import { openSandbox } from "../system/sandbox/open.js";
import { type TriedCheck, timeLimitMinutes, tryChecks, workingChecks } from "./checks.js";
import { withChecks } from "./config-file.js";
import { describeOnboarding, type Findings } from "./description.js";
import { gatherFacts } from "./facts.js";
import { Names } from "./names.js";
import { askForRules, type Rule, rulesIn, sectionsOfRules, siftRules } from "./rules.js";
import { findStart, type Start } from "./start.js";

export interface BootstrapRequest {
  readonly env: NodeJS.ProcessEnv;
  readonly withoutSandbox: boolean;
  /** Absent without a key. */
  readonly workshop?: Workshop;
  /** The content of `--config`, from which a first config starts. */
  readonly givenConfig?: Buffer;
  readonly reopen: boolean;
  readonly newRules: boolean;
}

export type BootstrapResult =
  | { readonly publication: { readonly status: "declined"; readonly pullRequest: PullRequestRef } }
  | {
      readonly publication: Publication;
      readonly branch: string;
      readonly findings: Findings;
      /** The text of the two files, by path. */
      readonly files: Readonly<Record<string, string>>;
      readonly halt?: Halt;
    };

// Finished work lies beside the state, so that no later run repeats it.
const SAVED = "onboarding";
const checksFile = new SideFile<{ key: string; checks: TriedCheck[] }>((id) => `${id}/checks.json`);
const rulesFile = new SideFile<Rule[]>((id) => `${id}/rules.json`);

export async function bootstrap(project: Project, request: BootstrapRequest): Promise<BootstrapResult> {
  const { objects, base, log } = project;
  const rolling = new RollingPullRequest(project, "onboarding", "Refresh aidev's set-up");
  const target = await rolling.findTarget(request.reopen);
  if (target.pullRequest?.state === "closed") {
    return { publication: { status: "declined", pullRequest: refOf(target.pullRequest) } };
  }
  const start = await findStart(project, rolling, target.branch);
  const { instructions } = start;
  const configIn = (content: Buffer | undefined) =>
    parseConfig(new TextDecoder().decode(content), `${start.config.path} on ${target.branch}`);
  const isOwnConfig = !instructions.isEditedConfig(start.config.content);
  const configured = isOwnConfig || request.givenConfig ? project.config : configIn(start.config.content);

  const { checks, sandboxed } = await currentChecks(project, request, start, configured.checks);
  const working = workingChecks(checks);
  const files = (await objects.list(base.tree)).map(({ path }) => path);
  const facts = await gatherFacts(project, working);
  const { rules, halt } = await currentRules(project, request, instructions.sections, facts);
  const { kept, dropped } = await siftRules(rules ?? [], new Names(objects, base.tree, files, Object.values(working)));

  const config = isOwnConfig
    ? withChecks(start.baseConfig.content ?? request.givenConfig, working, timeLimitMinutes(checks))
    : start.config.content;
  const cheatsheet = instructions.refreshed(
    new Map([...facts, ...sectionsOfRules(kept)]),
    isOwnConfig ? config : undefined,
  );
  const contents = new Map([[instructions.path, cheatsheet]]);
  if (config) contents.set(start.config.path, config);
  const tree = await treeWith(project, start.commit, contents);
  const patch = project.dryRun && (await objects.patch(start.commit, tree));
  if (patch) log.info(`Would commit to ${target.branch}:\n\n${patch}`);

  const findings = { checks, sandboxed, rules: rules && kept, dropped };
  const body = describeOnboarding(findings, {
    config: configIn(config),
    paths: { instructions: instructions.path, config: start.config.path },
    isLocal: project.hosts.kind === "local",
  });
  const title = !start.tip && instructions.sections.size > 0 ? "Refresh aidev's cheatsheet" : "Set up aidev";
  return {
    publication: await rolling.publish(target, start, { tree, title, body }),
    branch: target.branch,
    findings,
    files: Object.fromEntries([...contents].map(([path, content]) => [path, content.toString()])),
    halt,
  };
}

/** The checks are not run again while they all work and the code is the same. */
async function currentChecks(
  project: Project,
  { env, withoutSandbox }: BootstrapRequest,
  start: Start,
  configured: Checks | undefined,
): Promise<Pick<Findings, "checks" | "sandboxed">> {
  const { objects, checkout, base, config, store, log } = project;
  const [sandbox, commands, code, saved] = await Promise.all([
    openSandbox({ checkout, settings: withoutSandbox ? "none" : config.sandbox, env, log }),
    resolveChecks({ store: objects, tree: base.tree, checkout, configured }),
    objects.editTree(base.tree, [], [start.instructions.path, start.config.path]),
    checksFile.read(store, SAVED),
  ]);
  const sandboxed = sandbox.isolated;
  const key = digest(code, Object.entries(commands).sort(), sandbox.traits);
  if (saved?.key === key && saved.checks.every(({ works }) => works)) return { checks: saved.checks, sandboxed };

  const timeoutMs = config["timeout-minutes"] * 60_000;
  const bench = { store: objects, sandbox, checks: commands, timeoutMs, baseCommit: base.commit };
  const tried = await tryChecks(bench, base.tree, log);
  // Times and outputs differ on every run. The first ones stand until a result changes, so the PR does not churn.
  const resultsOf = (checks: readonly TriedCheck[]): string =>
    digest(checks.map(({ template, note }) => [template, note]));
  const checks = saved && resultsOf(saved.checks) === resultsOf(tried) ? saved.checks : tried;
  if (checks === tried || saved?.key !== key) await store.apply([], checksFile.write(SAVED, { key, checks }));
  return { checks, sandboxed };
}

/** Rules are paid for once. When the model cannot be asked, the facts go out alone. */
async function currentRules(
  { store }: Project,
  { workshop, newRules }: BootstrapRequest,
  written: Sections,
  facts: Sections,
): Promise<{ rules?: Rule[]; halt?: Halt }> {
  const inFile = rulesIn(written);
  let rules = (await rulesFile.read(store, SAVED)) ?? (inFile.length > 0 ? inFile : undefined);
  const halt = await workThrough(workshop && (newRules || !rules) ? [workshop] : [], 1, async (workshop) => {
    // No answer keeps the old rules. It is saved all the same, or every later run would pay for another.
    rules = (await askForRules(workshop, facts)) ?? rules ?? [];
    await store.apply([], rulesFile.write(SAVED, rules));
  });
  return { rules, halt };
}

async function treeWith({ objects }: Project, commit: string, contents: ReadonlyMap<string, Buffer>): Promise<string> {
  const old = await objects.list(commit, [...contents.keys()]);
  const entries = await Promise.all(
    [...contents].map(async ([path, content]) => ({
      path,
      mode: old.find((entry) => entry.path === path)?.mode ?? "100644",
      id: await objects.writeBlob(content),
    })),
  );
  return objects.editTree(commit, entries);
}
