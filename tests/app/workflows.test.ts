import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { act, publishedCopy, TOOLS, workflowsIn } from "../support/act.js";
import { start } from "../support/cli.js";
import { githubScenario } from "../support/github-scenario.js";
import { DRAFT, RULE, teaching } from "../support/learning.js";
import { commitFiles, git } from "../support/repository.js";
import { REMARK, REVISED_LINE, REVISES } from "../support/revision.js";
import { CLAIM, report, TASK, WHOLE_LOOP } from "../support/script.js";

const [NIGHTLY] = workflowsIn("README.md");
const [MATRIX, GATE] = workflowsIn("docs/actions.md");
const [REVISE] = workflowsIn("docs/revise.md");
const files = {
  "package-lock.json": JSON.stringify({ name: "stats", lockfileVersion: 3, packages: { "": { name: "stats" } } }),
  ".npmrc": "audit=false\nupdate-notifier=false\n",
};
const succeeded = ({ exitCode, log }) => expect(exitCode, log).toBe(0);

test("a scheduled run files an issue and opens its PR, a second run does nothing, and the merge closes the ticket", async () => {
  const it = await githubScenario(WHOLE_LOOP, { files });
  const { github, model } = it;
  succeeded(await act(it, await it.clone(), NIGHTLY, "schedule"));
  const [[issue], [pullRequest]] = [github.issues, github.pullRequests];
  expect(issue).toMatchObject({ title: CLAIM.title, labels: expect.arrayContaining(["aidev:in-review"]) });
  expect(pullRequest).toMatchObject({ pull: { draft: false }, body: expect.stringContaining("Red: without the fix") });
  expect(pullRequest.body).not.toContain("without a sandbox");

  succeeded(await act(it, await it.clone(), NIGHTLY, "schedule"));
  expect([model.requests.length, github.items.length]).toEqual([4, 2]);

  // Without its closing keyword, only aidev can close the issue.
  pullRequest.body = "";
  await github.merge(pullRequest.number);
  const head = { ref: pullRequest.pull.head, repo: { full_name: github.repository } };
  succeeded(
    await act(it, await it.clone(), NIGHTLY, "pull_request", {
      action: "closed",
      pull_request: { number: 2, merged: true, head, base: { ref: "main" } },
    }),
  );
  expect([issue.state, issue.stateReason, it.state().tickets[1].status]).toEqual(["closed", "completed", "done"]);
});

test("the audit's queue fans out into a job for each ticket, under one run's caps", async () => {
  const other = {
    ...CLAIM,
    title: "The sum is wrong",
    line: 2,
    quote: "const sum = values.reduce((a, b) => a + b, 0);",
  };
  const it = await githubScenario({ ...WHOLE_LOOP, auditor: [report(CLAIM, other)] }, { files });
  succeeded(await act(it, await it.clone(), MATRIX, "schedule"));
  expect(it.github.pullRequests.map(({ pull }) => pull.draft)).toEqual([false, false]);
  expect(Object.keys(it.state().runs)).toHaveLength(1);
});

test("the label needs-revision gets the review applied and its lesson proposed", async () => {
  const it = await githubScenario({ ...REVISES, teacher: teaching(DRAFT) }, { files });
  const { github } = it;
  await it.aidev("resolve", { task: TASK });
  const [{ pull }] = github.pullRequests;
  github.startThread("maintainer", 2, REMARK);
  github.label("maintainer", 2, "needs-revision");
  const head = { ref: pull.head, repo: { full_name: github.repository } };
  const pull_request = { number: 2, head, base: { ref: "main" } };
  // With a `ref`, act would download the checkout action. The clone is of the default branch.
  const workflow = REVISE.replace(/^ +ref: .*\n/m, "");
  const payload = { action: "labeled", label: { name: "needs-revision" }, pull_request };
  succeeded(await act(it, await it.clone(), workflow, "pull_request", payload));
  expect(it.remoteGit("show", `${pull.head}:src/stats.js`)).toContain(REVISED_LINE);
  expect(github.pullRequests).toMatchObject([{ labels: [] }, { pull: { head: "aidev/lessons" } }]);
  expect(it.remoteGit("show", "aidev/lessons:.aidev/roles/engineer.md")).toContain(RULE);
});

test("the gate judges a fork's PR whose branch is called main, from a shallow clone, and annotates the line", async () => {
  const it = await githubScenario({}, { files });
  const fork = await it.clone();
  commitFiles(fork, { "src/limits.json": '{\n  "max": 1,,\n}\n' });
  git(fork, "update-ref", "refs/remotes/origin/main", "HEAD");
  const payload = { action: "opened", pull_request: { number: 1, head: { ref: "main" }, base: { ref: "main" } } };
  const { exitCode, log } = await act(it, fork, GATE, "pull_request", payload);
  expect([exitCode, log]).toEqual([
    1,
    expect.stringMatching(/::error title=aidev%3A syntax,file=src\/limits\.json,line=2::/),
  ]);
});

test.each([NIGHTLY, MATRIX, GATE, REVISE, readFileSync(".github/workflows/ci.yml", "utf8")])(
  "actionlint accepts workflow %#",
  async (workflow) => {
    // It checks inputs and outputs only against actions that it can read.
    const dir = await publishedCopy();
    git(dir, "init", "-q");
    commitFiles(dir, { ".github/workflows/it.yml": workflow.replace(/OWNER\/aidev\/(\S+)@main/g, "./$1") });
    expect(await start(`${TOOLS}/actionlint`, [], dir).ended).toMatchObject({ exitCode: 0, stdout: "" });
  },
);
