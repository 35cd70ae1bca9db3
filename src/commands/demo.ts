import { cp, mkdir, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { createModelClient, type ModelClient } from "../agent/client.js";
import { playBack } from "../agent/recording.js";
import { messageOf, SetupError } from "../domain/errors.js";
import { openProject, type Project } from "../project/project.js";
import { Workshop } from "../project/workshop.js";
import { code, codeBlock, document, prose } from "../report/markdown.js";
import { outcomeFile } from "../state/side-files.js";
import { assetPath } from "../system/assets.js";
import { Git } from "../system/git.js";
import { ISOLATED_GIT } from "../system/objects.js";
import { openSandbox } from "../system/sandbox/open.js";
import { temporaryDir } from "../system/scratch.js";
import { runAudit } from "./audit.js";
import { defineCommand } from "./command.js";
import { flag, modelOptions, option, text } from "./options.js";
import { runResolve } from "./resolve.js";

const RECORDED_NOTICE = "The model's replies are a recording; git, the tests and the gate really run.";

export const command = defineCommand({
  summary: "Take a small bundled project with real bugs through the whole loop. Needs no key.",
  options: modelOptions.pick({ "anthropic-api-key": true, "anthropic-base-url": true, sandbox: true }).extend({
    dir: option(text, "A new or empty folder for the project. By default, a temporary one."),
    live: option(flag, "Call the model instead of playing recorded replies."),
  }),
  async run(options, { cwd, env, log }) {
    const client: ModelClient = options.live
      ? createModelClient({ apiKey: options["anthropic-api-key"], baseUrl: options["anthropic-base-url"], prices: {} })
      : playBack(JSON.parse(await readFile(assetPath("docs", "demo", "replies.json"), "utf8")));
    const repository = await createRepository(
      options.dir ? path.resolve(cwd, options.dir) : temporaryDir("aidev-demo-"),
      env,
    );
    log.info(`The demo's repository is ${repository}.${options.live ? "" : ` ${RECORDED_NOTICE}`}`);

    // The embedded hosts, even inside a workflow.
    const opened = await openProject({ cwd: repository, env: { ...env, GITHUB_ACTIONS: undefined }, log });
    const project = options.live ? opened : { ...opened, config: { ...opened.config, model: "recorded" } };
    const withoutSandbox = options.sandbox === "none" || (!options.live && !(await hasSandbox(project, env)));
    const workshop = new Workshop(project, client, env, withoutSandbox);
    const audit = await runAudit(workshop);
    const resolve = audit.error ? undefined : await runResolve(workshop);

    const { error } = resolve ?? audit;
    return {
      exitCode: error ? 2 : 0,
      error,
      json: { repository, recorded: !options.live, audit: audit.json, pullRequests: [], ...resolve?.json },
      report: document(
        audit.report,
        resolve?.report,
        ...(await outcomes(project)),
        nextSteps(project),
        !options.live && RECORDED_NOTICE,
      ),
      outputs: {},
    };
  },
});

async function createRepository(dir: string, env: NodeJS.ProcessEnv): Promise<string> {
  const entries = await mkdir(dir, { recursive: true })
    .then(() => readdir(dir))
    .catch((error: unknown) => {
      throw new SetupError(`Cannot use ${dir}; choose another --dir (${messageOf(error)}).`);
    });
  if (entries.length > 0) throw new SetupError(`${dir} is not empty; give --dir a new folder.`);
  await cp(assetPath("docs", "demo", "project"), dir, { recursive: true });
  const git = new Git(dir, { PATH: env.PATH, ...ISOLATED_GIT });
  await git.bytes(["init", "--quiet", "--initial-branch=main"]);
  await git.bytes(["add", "--all"]);
  await git.bytes(["commit", "--quiet", "--message=Add the lending library"]);
  return dir;
}

/** The recorded replies ship with aidev and can be trusted, so they may run where there is no sandbox. */
function hasSandbox({ checkout, config, log }: Project, env: NodeJS.ProcessEnv): Promise<boolean> {
  return openSandbox({ checkout, settings: config.sandbox, env, log }).then(
    () => true,
    () => false,
  );
}

/** The PR comes last, so that it is what stays on the screen. */
async function outcomes({ store }: Project): Promise<string[]> {
  const sections: string[] = [];
  for (const id of Object.keys(store.state.tickets)) {
    const outcome = await outcomeFile.read(store, id);
    if (outcome?.kind === "pull-request")
      sections.push(document(`## Pull request: ${prose(outcome.title)}`, outcome.body));
    else if (outcome) sections.unshift(document(`## Comment on ticket ${id}`, outcome.comment));
  }
  return sections;
}

function nextSteps({ store, checkout }: Project): string | undefined {
  const branch = Object.values(store.state.tickets).find((ticket) => ticket.pullRequest)?.pullRequest?.branch;
  const aidev = `node ${assetPath("dist", "cli.js")}`;
  return (
    branch &&
    document(
      "## Your turn",
      `A human merges, and ${code("sync")} then closes the ticket:`,
      codeBlock([`cd ${checkout.root}`, `git merge ${branch}`, `${aidev} sync`, `${aidev} status`].join("\n")),
    )
  );
}
