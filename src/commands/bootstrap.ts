import { readFile } from "node:fs/promises";
import path from "node:path";
import { hasAccess } from "../agent/endpoints.js";
import { type BootstrapResult, bootstrap } from "../bootstrap/bootstrap.js";
import { checksSection, isReady, rulesSection } from "../bootstrap/description.js";
import { SetupError } from "../domain/errors.js";
import type { Project } from "../project/project.js";
import { code, document } from "../report/markdown.js";
import { defineCommand, type Result } from "./command.js";
import { projectFor } from "./open.js";
import { flag, modelOptions, option } from "./options.js";
import { PAUSED, SPEND_OUTPUT, withHalt, withSpend } from "./results.js";
import { workshopOver } from "./workshop.js";

const OUTPUTS = {
  status: "`opened`, `updated`, `unchanged`, `current` (the base has it all), `declined`, `unopened` or `paused`.",
  "pull-request": "The id of the onboarding PR, if there is one.",
  ready: "`true` when a test command was seen to work.",
};

export const command = defineCommand({
  summary: "Read the repository, and propose its config and cheatsheet in an onboarding PR.",
  options: modelOptions.extend({
    reopen: option(flag, "Propose again although the last onboarding PR was closed without a merge."),
    "new-rules": option(flag, "Ask the model for the rules again, although they were paid for before."),
  }),
  outputs: { ...OUTPUTS, ...SPEND_OUTPUT },
  async run(options, invocation) {
    const project = await projectFor(options, invocation);
    const access = { apiKey: options["anthropic-api-key"], baseUrl: options["anthropic-base-url"] };
    const hasModel = hasAccess(access, project.config, "bootstrapper");
    if (options["new-rules"] && !hasModel) throw new SetupError("new-rules needs a model; set ANTHROPIC_API_KEY.");
    if (project.config.paused) {
      const outputs = { status: "paused", "pull-request": "", ready: false };
      const report = "## Bootstrap: not run";
      return withSpend(project, withHalt(PAUSED, { exitCode: 0, json: { status: "paused" }, report, outputs }));
    }
    const result = await bootstrap(project, {
      env: invocation.env,
      withoutSandbox: options.sandbox === "none",
      workshop: hasModel ? workshopOver(project, options, invocation) : undefined,
      givenConfig: options.config ? await readFile(path.resolve(invocation.cwd, options.config)) : undefined,
      reopen: options.reopen,
      newRules: options["new-rules"],
    });
    return withSpend(project, resultOf(project, result));
  },
});

function resultOf(project: Project, result: BootstrapResult): Result<keyof typeof OUTPUTS> {
  const { publication } = result;
  const { status } = publication;
  const work = "findings" in result ? result : undefined;
  const ready = isReady(work?.findings.checks ?? []);
  const halt = status === "unopened" ? { isFailure: true, reason: publication.reason } : work?.halt;
  return withHalt(halt, {
    exitCode: 0,
    json: { ...publication, branch: work?.branch, ready, ...work?.findings, files: work?.files },
    report: document(
      `## Bootstrap: ${project.dryRun && (status === "opened" || status === "updated") ? `would be ${status}` : status}`,
      nextStep(project, publication),
      status === "opened" && project.hosts.pullRequestNotice,
      work && checksSection(work.findings),
      work && rulesSection(work.findings),
    ),
    outputs: { status, "pull-request": "pullRequest" in publication ? publication.pullRequest.id : "", ready },
  });
}

function nextStep({ base, dryRun }: Project, publication: BootstrapResult["publication"]): string | undefined {
  if (publication.status === "current") return `${code(base.name)} has the config and the cheatsheet of today's code.`;
  if (publication.status === "unopened") return `The branch is pushed. [Open the PR by hand](${publication.url}).`;
  const { url, branch } = publication.pullRequest;
  if (publication.status === "declined") {
    return `The onboarding PR from ${code(branch)} was closed without a merge. To get a new one, use ${code("--reopen")}.`;
  }
  if (dryRun) return undefined;
  return url
    ? `Review and merge ${url}`
    : `Review it with ${code(`git diff ${base.name}...${branch}`)}, and take it with ${code(`git merge ${branch}`)}.`;
}
