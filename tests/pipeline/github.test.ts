import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { githubScenario } from "../support/github-scenario.js";
import { commitFiles, git } from "../support/repository.js";
import { runCommand } from "../support/scenario.js";
import { APPROVE, FIX, FIX_WITH_TEST, submitFix, TASK, WHOLE_LOOP, WRITE_TEST } from "../support/script.js";

const FIXES = { engineer: [FIX_WITH_TEST], evaluator: [APPROVE] };

test("an audit's issue gets a PR and a review request, and sync closes it, touching no other PR", async () => {
  const { github, aidev, state } = await githubScenario(WHOLE_LOOP);
  await aidev("run");
  const [[issue], [pullRequest]] = [github.issues, github.pullRequests];
  expect(issue.labels).toEqual(expect.arrayContaining(["severity:high", "priority:P1", "aidev:in-review"]));
  expect(pullRequest).toMatchObject({
    body: expect.stringContaining("Closes #1"),
    pull: { draft: false, reviewers: [expect.stringMatching(/copilot/i)] },
  });

  const stranger = github.openForkPullRequest("outsider", pullRequest.pull.head);
  pullRequest.body = "A maintainer rewrote the description.";
  await github.merge(pullRequest.number, { how: "squash", deleteBranch: true });
  github.requests.length = 0;
  await aidev("sync");
  expect([issue.state, issue.stateReason, state().tickets[1].status]).toEqual(["closed", "completed", "done"]);
  expect(github.requests.filter(({ url }) => url.includes(`/${stranger.number}`))).toEqual([]);
});

test("only text that a maintainer vouched for reaches the model", async () => {
  const { github, aidev, model } = await githubScenario(FIXES);
  const issue = github.openIssue("outsider", { title: TASK, body: "As the title says.<!-- hidden order -->" });
  github.label("triager", 1, "aidev");
  expect((await aidev("resolve", { ticket: "1" })).json.tickets).toMatchObject([{ status: "not-queued" }]);

  const relabel = () => [github.unlabel(1, "aidev"), github.label("maintainer", 1, "aidev")];
  relabel();
  await aidev("sync");
  github.edit("outsider", issue, "A late order.");
  await aidev("resolve");
  expect(model.requests).toEqual([]);
  expect(issue.comments).toHaveLength(1);

  github.edit("outsider", issue, "As the title says.<!-- hidden order -->");
  relabel();
  github.comment("outsider", 1, "A passing order.");
  github.comment("maintainer", 1, "It is in stats.js.");
  expect((await aidev("resolve")).json.tickets).toMatchObject([{ status: "in-review" }]);
  expect(model.asked("engineer")[0]).toContain("It is in stats.js.");
  expect(model.asked("engineer")[0]).not.toMatch(/(hidden|late|passing) order/);
});

test("a ticket whose label is taken off, or that is closed, is not worked on", async () => {
  const { github, aidev, model, state } = await githubScenario({});
  for (const _ of [1, 2]) github.openIssue("maintainer", { title: TASK, labels: ["aidev"] });
  expect((await aidev("sync")).outputs.queued.sort()).toEqual(["1", "2"]);
  github.unlabel(1, "aidev");
  github.closeIssue(2);
  await aidev("resolve");
  expect([model.requests, state().tickets[2].status]).toEqual([[], "dismissed"]);
});

test("where Actions may not open PRs, the ticket gets a link, and a later run opens the PR for nothing", async () => {
  const { github, aidev, model } = await githubScenario(FIXES, { actionsMayOpenPullRequests: false });
  await aidev("resolve", { task: TASK });
  expect(github.issues[0].comments[0].body).toMatch(/create and approve pull requests.*\/compare\/main\.\.\./is);

  github.settings.actionsMayOpenPullRequests = true;
  expect((await aidev("resolve")).json.tickets).toMatchObject([{ status: "in-review" }]);
  expect(model.requests).toHaveLength(2);
});

test("when the token expires before the work is saved, the job fails and its log keeps the patch and the evidence", async () => {
  const evaluator = () => github.tokens.delete(github.token) && APPROVE;
  const { github, aidev, clone } = await githubScenario({ ...FIXES, evaluator });
  const { exitCode, log } = await aidev("resolve", { task: TASK });
  expect([exitCode, log]).toEqual([2, expect.stringContaining("Red: without the fix")]);

  const cwd = await clone();
  execSync(/echo \S+ \| base64 -d \| git apply/.exec(log)[0], { cwd });
  git(cwd, "add", "-A");
  expect(log).toContain(`Tested tree: ${git(cwd, "write-tree")}`);
});

test("the config comes from the default branch, whatever is checked out", async () => {
  const { clone, env, model } = await githubScenario({}, { config: { paused: true } });
  const dir = await clone();
  git(dir, "switch", "-qc", "feature");
  commitFiles(dir, { ".aidev/config.yml": "paused: false\n" });
  expect((await runCommand(dir, "audit", {}, env)).json.stopped).toContain("paused");
  expect(model.requests).toEqual([]);
});

test("a model's words cannot close other issues, mention people or load images", async () => {
  const words = "Fixes #7 @team ![x](https://example.com/x.png)";
  const engineer = [[WRITE_TEST, ...FIX, submitFix({ title: words, cause: words })]];
  const { github, aidev, remoteGit } = await githubScenario({ ...FIXES, engineer });
  await aidev("resolve", { task: TASK });
  const [{ title, body, pull }] = github.pullRequests;
  expect([title, body, remoteGit("log", "-1", "--format=%B", pull.head)].join("\n")).not.toMatch(
    /#7|@team|https:\/\/example/,
  );
});

test("with the workflow's own token, the summary says that CI will wait", async () => {
  const { github, aidev } = await githubScenario(FIXES);
  expect((await aidev("resolve", { task: TASK, "workflow-token": github.token })).report).toMatch(/CI/);
});
