import { execSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { githubScenario } from "../support/github-scenario.js";
import { commitFiles, git } from "../support/repository.js";
import { ANSWER, engineerWho, evaluatorWho, REMARK, REVISED_LINE, REVISES, remarksIn } from "../support/revision.js";
import { scenario } from "../support/scenario.js";
import {
  call,
  DIAGNOSIS,
  FIX,
  FIXED_LINE,
  PROJECT,
  replace,
  submitFix,
  TASK,
  WRITE_TEST,
  write,
} from "../support/script.js";

const LABEL = "needs-revision";
const EVENT = { GITHUB_EVENT_NAME: "pull_request", GITHUB_JOB: "revise" };
const COPILOT = "copilot-pull-request-reviewer[bot]";

/** aidev's PR, number 2, and a way for a person to push to it. */
async function underReview(script = {}, options = {}) {
  const world = await githubScenario({ ...REVISES, ...script }, options);
  const { github, aidev, remoteGit, model, clone } = world;
  await aidev("resolve", { task: TASK });
  const [pr] = github.pullRequests;
  const push = async (files, branch = pr.pull.head) => {
    const dir = await clone();
    git(dir, "fetch", "-q", "origin", branch);
    git(dir, "checkout", "-q", "FETCH_HEAD");
    const commit = commitFiles(dir, files, "By hand");
    remoteGit("fetch", "-q", dir, `HEAD:${branch}`);
    return commit;
  };
  const paid = model.requests.length;
  return {
    ...world,
    pr,
    push,
    first: remoteGit("rev-parse", pr.pull.head),
    head: () => remoteGit("rev-parse", pr.pull.head),
    calls: () => model.requests.length - paid,
    ask() {
      const thread = github.startThread("maintainer", 2, REMARK);
      github.label("maintainer", 2, LABEL);
      return thread;
    },
    onEvent: async (more = {}) => (await aidev("revise", { pr: "2" }, { ...EVENT, ...more })).json.revisions[0],
  };
}

describe("on GitHub", () => {
  test("trusted feedback becomes one commit, with the whole PR proven again and each thread answered", async () => {
    const { github, model, remoteGit, state, pr, first, head, push, ask, onEvent, calls } = await underReview();
    await push({ "README.md": "Moved on.\n", ".aidev/roles/engineer.md": "A rule of today." }, "main");
    const thread = ask();
    github.reply("outsider", thread, "A passing order.");
    const byBot = github.startThread(COPILOT, 2, "The bot's point.<!-- hidden order -->");
    const ignored = [
      github.startThread("outsider", 2, "An outside order."),
      github.startThread("maintainer", 2, "A resolved order."),
    ];
    ignored[1].isResolved = true;
    github.edit("outsider", github.comment("maintainer", 2, "Fine."), "An edited order.");
    github.review(COPILOT, 2, "COMMENTED", "A summed-up order.");
    github.review("maintainer", 2, "PENDING", "An unsent order.");
    github.review("maintainer", 2, "CHANGES_REQUESTED", "Mind the style.");
    pr.pull.checks = [
      {
        name: "lint",
        conclusion: "FAILURE",
        annotations: [
          { annotationLevel: "FAILURE", path: "src/stats.js", message: "no-or", location: { start: { line: 3 } } },
        ],
      },
      { name: "revise", conclusion: "FAILURE", title: "Its own order." },
      { context: "deploy", state: "SUCCESS", description: "A green order." },
    ];
    const GITHUB_TOKEN = github.addToken("github-actions[bot]", {
      ...github.tokens.get(github.token).permissions,
      checks: "read",
    });

    expect(await onEvent({ GITHUB_TOKEN })).toMatchObject({ status: "revised", commit: head() });
    const prompt = model.asked("engineer").at(-1);
    for (const said of [REMARK, "The bot's point.", "Mind the style.", "src/stats.js:3: no-or"])
      expect(prompt).toContain(said);
    expect(prompt).not.toMatch(/ order\b/);
    expect(JSON.stringify(model.requests.at(-2))).toContain("A rule of today.");
    expect(model.asked("evaluator").at(-1)).not.toContain(ANSWER);
    expect(remoteGit("log", "-1", "--format=%P %s", head())).toBe(`${first} Test for the empty list`);
    expect(pr.body).toContain(remoteGit("rev-parse", `${head()}^{tree}`));
    expect(pr.body).toMatch(/Closes #1.*the mean of two numbers.*Review remark 4.*test\/mean\.test\.js`: `engineer/s);
    for (const { comments } of [thread, byBot])
      expect(comments.at(-1).body).toContain(`${ANSWER}\n\nRevised in ${head()}`);
    expect(ignored.map(({ comments }) => comments.length)).toEqual([1, 1]);
    expect([pr.labels, state().tickets[1].status, calls()]).toEqual([[], "in-review", 2]);

    // Its own replies and the label's removal come back as events, and then a maintainer asks with nothing new to say.
    expect(await onEvent()).toMatchObject({ status: "skipped" });
    github.label("maintainer", 2, LABEL);
    expect(await onEvent()).toMatchObject({ status: "declined", note: expect.stringContaining("no new feedback") });
    expect([pr.labels, calls()]).toEqual([[], 2]);
  });

  test("four events at once give one revision", async () => {
    const { remoteGit, pr, first, ask, onEvent, calls } = await underReview();
    const thread = ask();
    const results = await Promise.all([onEvent(), onEvent(), onEvent(), onEvent()]);
    expect(results.map(({ status }) => status).sort()).toEqual(["revised", "skipped", "skipped", "skipped"]);
    expect(remoteGit("rev-list", "--count", `${first}..${pr.pull.head}`)).toBe("1");
    expect([calls(), thread.comments.length, pr.comments.length]).toEqual([2, 2, 1]);
  });

  test("a triager's label, a fork's PR and a PR past its cap start no work", async () => {
    const { github, aidev, remoteGit, pr, ask, onEvent, calls } = await underReview(
      {},
      { config: { caps: { revisions: 0 } } },
    );
    const before = remoteGit("rev-parse", "main", pr.pull.head);
    github.label("triager", 2, LABEL);
    expect((await onEvent()).note).toContain("write access");
    ask();
    expect((await aidev("revise")).json.revisions).toMatchObject([{ status: "declined" }]);
    expect(pr.comments.at(-1).body).toContain("caps.revisions");

    const fork = github.openForkPullRequest("outsider", "main");
    github.label("maintainer", fork.number, LABEL);
    expect((await aidev("revise", { pr: "3" }, EVENT)).report).toContain("3 is not an open PR of aidev's");
    await expect(aidev("revise", { pr: "3", feedback: REMARK })).rejects.toThrow("aidev revises no other");
    expect([calls(), remoteGit("rev-parse", "main", pr.pull.head)]).toEqual([0, before]);
  });

  test("a push that races the revision survives, and the checks run again on both", async () => {
    const { model, remoteGit, pr, head, push, ask, onEvent } = await underReview();
    ask();
    let theirs;
    model.script.evaluator = async (request) => {
      theirs ??= await push({ "migrations/001.sql": "CREATE TABLE t (id int);\n" });
      return evaluatorWho()(request);
    };
    expect(await onEvent()).toMatchObject({ status: "revised" });
    expect(remoteGit("rev-parse", `${head()}^`)).toBe(theirs);
    expect(remoteGit("show", `${head()}:src/stats.js`)).toContain(REVISED_LINE);
    expect(pr.body).toContain(remoteGit("rev-parse", `${head()}^{tree}`));
    expect(pr.body).toContain("`migrations/001.sql`: `someone who pushed to the PR`");
    expect(model.asked("evaluator").at(-1)).toContain("CREATE TABLE");
    expect([model.asked("engineer").length, model.asked("evaluator").length]).toEqual([2, 3]);
  });

  test("where that push conflicts, the engineer starts again from it", async () => {
    const { model, remoteGit, head, push, ask, onEvent } = await underReview();
    ask();
    const source = remoteGit("show", `${head()}:src/stats.js`).replace(FIXED_LINE, `${FIXED_LINE} // Theirs.`);
    let theirs;
    model.script.evaluator = async (request) => {
      theirs ??= await push({ "src/stats.js": `${source}\n` });
      return evaluatorWho()(request);
    };
    await onEvent();
    expect(remoteGit("rev-parse", `${head()}^`)).toBe(theirs);
    expect(remoteGit("show", `${head()}:src/stats.js`)).toContain(`${REVISED_LINE} // Theirs.`);
  });

  test("runs that fail at the evaluator, the push and the last write lose no work and repeat none", async () => {
    const { github, aidev, model, remoteGit, state, pr, first, head, ask } = await underReview();
    const thread = ask();
    const run = async () => (await aidev("revise", { pr: "2" }, EVENT)).exitCode;
    model.script.evaluator = () => ({ error: { status: 401, type: "authentication_error", message: "invalid key" } });
    expect([await run(), state().tickets[1].revisions.count]).toEqual([2, 0]);
    expect((await aidev("resolve")).json.tickets).toEqual([]);

    model.script.evaluator = evaluatorWho();
    const lock = `${github.bareRepository}/refs/heads/${pr.pull.head}.lock`;
    writeFileSync(lock, "");
    expect([await run(), head()]).toEqual([2, first]);
    rmSync(lock);

    const paid = model.requests.length;
    github.failNext({ operation: "issues/remove-label", status: 401 });
    expect([await run(), await run()]).toEqual([2, 0]);
    expect(remoteGit("rev-parse", `${head()}^`)).toBe(first);
    expect([model.requests.length, model.asked("engineer").length]).toEqual([paid, 2]);
    expect([thread.comments.length, pr.comments.length, pr.labels]).toEqual([2, 1, []]);
  });

  test("when the token expires before the revision is saved, the log keeps the patch and the evidence", async () => {
    const { github, aidev, model, clone, ask } = await underReview();
    ask();
    model.script.evaluator = (request) => github.tokens.delete(github.token) && evaluatorWho()(request);
    const { exitCode, log } = await aidev("revise");
    expect([exitCode, log]).toEqual([2, expect.stringContaining("Red: without the fix")]);

    const cwd = await clone();
    execSync(/echo \S+ \| base64 -d \| git apply/.exec(log)[0], { cwd });
    git(cwd, "add", "-A");
    expect(log).toContain(`Tested tree: ${git(cwd, "write-tree")}`);
  });

  test("a draft that gains its proof becomes ready", async () => {
    const engineer = (request) =>
      remarksIn(request)
        ? engineerWho([WRITE_TEST])(request)
        : request.messages.length > 1
          ? [submitFix()]
          : [...FIX, submitFix()];
    const { github, state, pr, ask, onEvent } = await underReview({ engineer });
    expect([pr.pull.draft, pr.labels]).toEqual([true, ["needs-human-fix"]]);
    ask();
    await onEvent();
    expect([pr.pull.draft, pr.labels, state().tickets[1].status]).toEqual([false, [], "in-review"]);
    expect(github.issues[0].labels).toContain("aidev:in-review");
  });
});

describe("on the embedded hosts", () => {
  async function withPullRequest() {
    const world = await scenario(REVISES);
    const [{ branch }] = (await world.aidev("resolve", { task: TASK })).json.pullRequests;
    const revise = async (feedback = REMARK, more = {}) =>
      (await world.aidev("revise", { feedback, ...more })).json.revisions[0];
    return { ...world, branch, revise, head: () => git(world.root, "rev-parse", branch) };
  }

  test("feedback is applied once, a question is answered with no commit, and the merge is recognised", async () => {
    const { root, aidev, model, fingerprint, state, branch, revise, head } = await withPullRequest();
    const [first, before] = [head(), fingerprint()];
    await expect(aidev("revise")).rejects.toThrow("--feedback");
    expect([(await revise(REMARK, { "dry-run": true })).status, head()]).toEqual(["revised", first]);

    const token = ["ghp", "Zk3Vq8Lm2Xw9Tb4Rn7Yc1Hd6Js5Pf0GaQeUi"].join("_");
    const feedback = `${REMARK} Try it with ${token}`;
    expect(await revise(feedback)).toMatchObject({ status: "revised", commit: head() });
    expect((await revise(feedback)).status).toBe("skipped");
    expect(git(root, "log", "-p", "aidev/state")).not.toContain(token);

    model.script.engineer = engineerWho([]);
    expect((await revise("Why not throw?", { ticket: "1" })).status).toBe("answered");
    expect(model.asked("evaluator").at(-1)).toMatch(/Already answered:\n- Do not hide NaN.*Remark 1\. Why not throw/s);
    expect([git(root, "rev-parse", `${branch}^`), fingerprint()]).toEqual([first, before]);
    const shown = (await aidev("ticket", { verb: "show", subject: "1" })).report;
    expect(shown).toContain(ANSWER);
    expect(shown).toContain(git(root, "rev-parse", `${branch}^{tree}`));

    git(root, "merge", "-q", "--squash", branch);
    git(root, "commit", "-qm", "Take it");
    await aidev("sync");
    expect(state().tickets[1].status).toBe("done");
  });

  test("a revision that is rejected, loses the proof or touches a protected path is never pushed", async () => {
    const { model, state, revise, head } = await withPullRequest();
    const first = head();
    const once = (edits) => (request) => engineerWho(request.messages.length > 1 ? [] : edits)(request);
    const weakTest = write("test/mean.test.js", PROJECT["test/empty.test.js"]);
    for (const [script, note] of [
      [
        { engineer: once(replace(FIXED_LINE, REVISED_LINE)), evaluator: evaluatorWho(false), debugger: [DIAGNOSIS] },
        "two retries",
      ],
      [
        { engineer: once([call("read", { path: "test/mean.test.js" }), weakTest]), evaluator: evaluatorWho() },
        "no test would prove",
      ],
      [{ engineer: once([write(".github/workflows/ci.yml", "on: push\n")]) }, "protected path"],
    ] as const) {
      Object.assign(model.script, script);
      expect(await revise()).toMatchObject({ status: "failed", note: expect.stringContaining(note) });
    }
    expect([head(), state().tickets[1].status, state().tickets[1].revisions.count]).toEqual([first, "in-review", 3]);
  });
});
