import { expect, test } from "vitest";
import { act, workflowsIn } from "../support/act.js";
import { cli } from "../support/cli.js";
import { githubScenario } from "../support/github-scenario.js";
import { textOf } from "../support/model-server.js";
import { git } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import { call, WHOLE_LOOP } from "../support/script.js";

const [WORKFLOW] = workflowsIn("docs/bootstrap.md");
const SHEET = ".github/copilot-instructions.md";
const RULED = ["auditor", "qa", "engineer", "evaluator"];
const rules = RULED.map((role) => ({ text: `Always mind \`mean\` as the ${role}.`, roles: [role] }));
const bootstrapper = [[call("submit", { rules })]];

test("the documented workflow opens the PR with an empty key, and adds the rules to it with one", async () => {
  const files = {
    "package-lock.json": JSON.stringify({ name: "stats", lockfileVersion: 3, packages: { "": { name: "stats" } } }),
    ".npmrc": "audit=false\nupdate-notifier=false\n",
  };
  const it = await githubScenario({ bootstrapper }, { files });
  for (const [workflow, requests] of [
    [WORKFLOW.replace("secrets.ANTHROPIC_API_KEY", "secrets.UNSET"), 0],
    [WORKFLOW, 1],
  ] as const) {
    const { exitCode, log } = await act(it, await it.clone(), workflow, "workflow_dispatch");
    expect([exitCode, it.model.requests.length, it.github.items.length], log).toEqual([0, requests, 1]);
  }
  expect(it.github.pullRequests[0].body).toMatch(/in the sandbox.*A model wrote 4 rules/s);
  expect(it.remoteGit("show", `aidev/onboarding:${SHEET}`)).toMatch(/`npm test`.*Always mind/s);
});

test("once the CLI's branch is merged, each role's request holds its share of the cheatsheet", async () => {
  const { root, model, aidev } = await scenario(
    { ...WHOLE_LOOP, bootstrapper },
    { files: { [SHEET]: "Be kind.\r\n" } },
  );
  expect((await cli(root, ["bootstrap"], model.env)).exitCode).toBe(0);
  git(root, "merge", "aidev/onboarding");
  await aidev("audit");
  await aidev("resolve");

  const shares = model.requests
    .slice(1)
    .map(({ system }) => textOf(system).match(/Be kind|(?<=^## )(Commands|Layout|Tests)$|(?<=`mean` as the )\w+/gm));
  expect(shares).toEqual([
    ["Be kind", "Layout", "auditor"],
    ["Be kind", "Commands", "Layout", "Tests", "qa"],
    ["Be kind", "Commands", "Layout", "Tests", "engineer"],
    ["Be kind", "Commands", "Tests", "evaluator"],
  ]);
});
