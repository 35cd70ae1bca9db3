import { expect, test } from "vitest";
import { parse } from "yaml";
import { githubScenario } from "../support/github-scenario.js";
import { commitFiles, git, writeFiles } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import { call, PROJECT } from "../support/script.js";

const SHEET = ".github/copilot-instructions.md";
const CONFIG = ".aidev/config.yml";
const BRANCH = "aidev/onboarding";
const NO_KEY = { ANTHROPIC_API_KEY: undefined };
const NEW_CLASS = { "src/store.js": "export class BaseStore {\n  load(id) {\n    return id;\n  }\n}\n" };

const rule = (text: string, ...roles: string[]) => ({ text, roles });
const answering = (...rules: object[]) => ({ bootstrapper: [[call("submit", { rules })]] });
const RULES = answering(
  rule("Always give `mean` an array.", "engineer"),
  rule("Never call `median`.", "engineer"),
  rule("Always import `node:assert/strict` in `test/*.test.js`.", "qa", "engineer"),
);

test("with no key, it proposes the facts and only the checks that work, and a rerun changes nothing", async () => {
  const scripts = { test: "node --test", lint: "no-such-linter ." };
  const files = { "package.json": JSON.stringify({ type: "module", scripts }) };
  const { root, aidev, fingerprint, state } = await scenario({}, { files });
  const before = fingerprint();
  const first = await aidev("bootstrap", {}, NO_KEY);
  expect(first).toMatchObject({ exitCode: 0, outputs: { status: "opened", ready: true } });
  expect(first.report).toMatch(/npm run lint.*Does not work/);
  expect(parse(git(root, "show", `${BRANCH}:${CONFIG}`))).toEqual({
    checks: { test: "npm test", "test-files": "node --test {files}" },
    "timeout-minutes": 5,
  });
  expect(git(root, "show", `${BRANCH}:${SHEET}`)).toMatch(
    /^<!-- aidev:begin -->.*`npm test`.*stats\.js.*aidev:end -->$/s,
  );
  expect(git(root, "show", `${BRANCH}:${SHEET}`)).not.toContain("lint");
  expect(state().total.tokens).toBe(0);

  const refs = git(root, "for-each-ref");
  expect((await aidev("bootstrap", {}, NO_KEY)).json.status).toBe("unchanged");
  expect([git(root, "for-each-ref"), fingerprint()]).toEqual([refs, before]);
});

test("rules are paid for once, lose those that name what is not there, and outlive the merge", async () => {
  const { root, aidev, model, state, branches } = await scenario(RULES);
  await aidev("bootstrap", {}, NO_KEY);
  const { json } = await aidev("bootstrap");
  expect(json).toMatchObject({ status: "updated", dropped: [{ missing: "median" }] });
  const sheet = git(root, "show", `${BRANCH}:${SHEET}`);
  expect(sheet).toContain("## Rules for engineer\n\n- Always give `mean` an array.\n\n## Rules for qa, engineer");
  expect(model.asked("bootstrapper")[0]).toContain("`npm test`");
  expect(state().total.usd).toBeGreaterThan(0);

  const again = await aidev("bootstrap");
  expect([again.json.status, again.log]).toEqual(["unchanged", ""]);
  git(root, "merge", BRANCH);
  expect((await aidev("bootstrap")).json.status).toBe("current");

  commitFiles(root, NEW_CLASS);
  git(root, "branch", "-D", "aidev/state");
  expect((await aidev("bootstrap")).json).toMatchObject({ status: "opened", branch: `${BRANCH}-2` });
  expect(git(root, "show", `${BRANCH}-2:${SHEET}`)).toMatch(/`load\(id\)`.*Always give `mean`/s);
  expect(model.requests).toHaveLength(1);
  expect(branches()).toHaveLength(4);

  model.script.bootstrapper = answering(rule("Never change `BaseStore.load`.", "engineer")).bootstrapper;
  await aidev("bootstrap", { "new-rules": true });
  expect(git(root, "show", `${BRANCH}-2:${SHEET}`).match(/^- (Always|Never).*/gm)).toEqual([
    "- Never change `BaseStore.load`.",
  ]);

  model.script.bootstrapper = [[call("insufficient_data", { missing: "any convention" })]];
  const unanswered = await aidev("bootstrap", { "new-rules": true });
  expect([unanswered.json.status, unanswered.log]).toEqual(["unchanged", expect.stringContaining("INSUFFICIENT_DATA")]);
});

test("on GitHub, a rerun adds a commit to the one PR and keeps what a person did there", async () => {
  const { github, aidev, clone, remoteGit } = await githubScenario(RULES, { files: { [SHEET]: "Be kind.\n" } });
  const { json } = await aidev("bootstrap");
  const pull = github.item(json.pullRequest.id);
  expect(pull.body).toMatch(/What aidev will do.*One UTC day \| \$20\.00.*passes 1 test/s);

  const person = await clone();
  commitFiles(person, NEW_CLASS);
  git(person, "push", "-q");
  git(person, "fetch", "-q", "origin", BRANCH);
  git(person, "checkout", "-q", "FETCH_HEAD");
  const config = `${remoteGit("show", `${BRANCH}:${CONFIG}`)}\ncaps: {day: {usd: 7}} # thrift\n`;
  const sheet = remoteGit("show", `${BRANCH}:${SHEET}`).replace("an array", "a list");
  const theirs = commitFiles(person, { [CONFIG]: config, [SHEET]: sheet, "notes.txt": "mine" });
  git(person, "push", "-q", "origin", `HEAD:refs/heads/${BRANCH}`);

  expect((await aidev("bootstrap")).json.status).toBe("updated");
  expect(remoteGit("rev-parse", `${BRANCH}^`)).toBe(theirs);
  expect(remoteGit("diff", "--name-only", theirs, BRANCH)).toBe(SHEET);
  expect(remoteGit("show", `${BRANCH}:${SHEET}`)).toMatch(/^Be kind\.\n\n<!--.*BaseStore.*give `mean` a list/s);
  expect(pull.body).toContain("One UTC day | $7.00");
  expect(github.items).toHaveLength(1);

  const seen = github.requests.length;
  expect((await aidev("bootstrap")).json.status).toBe("unchanged");
  expect(
    github.requests.slice(seen).filter(({ method, url }) => method === "PATCH" || /receive-pack/.test(url)),
  ).toEqual([]);
  await github.merge(pull.number, { how: "squash", deleteBranch: true });
  expect((await aidev("bootstrap")).json.status).toBe("current");
});

test("when the base gains a config of its own, the branch takes it in and still merges", async () => {
  const { github, aidev, clone, remoteGit } = await githubScenario({});
  const { json } = await aidev("bootstrap", {}, NO_KEY);
  const tip = remoteGit("rev-parse", BRANCH);
  const person = await clone();
  commitFiles(person, { [CONFIG]: "workers: 2\n" });
  git(person, "push", "-q");
  await aidev("bootstrap", {}, NO_KEY);
  expect(remoteGit("rev-parse", `${BRANCH}^`)).toBe(tip);
  await github.merge(json.pullRequest.id);
  expect(remoteGit("show", `main:${CONFIG}`)).toMatch(/^workers: 2\nchecks:/);
});

test("the intent comes before the PR, and a PR closed unmerged is opened again only when asked", async () => {
  const { github, aidev, state, model } = await githubScenario(RULES);
  github.failNext({ operation: "pulls/create", status: 403 });
  await expect(aidev("bootstrap")).rejects.toThrow();
  expect(state().onboarding).toEqual({ branch: BRANCH, commits: expect.anything() });
  const { json } = await aidev("bootstrap");
  expect(state().onboarding.pullRequest.id).toBe(json.pullRequest.id);

  github.closeIssue(json.pullRequest.id);
  const declined = await aidev("bootstrap");
  expect([declined.json.status, declined.log, github.items.length]).toEqual(["declined", "", 1]);
  expect((await aidev("bootstrap", { reopen: true })).json.status).toBe("opened");
  expect((await aidev("bootstrap")).json).toMatchObject({ status: "unchanged", branch: `${BRANCH}-2` });
  expect(model.requests).toHaveLength(1);
});

test("where Actions may not open PRs, it names the setting and gives a link", async () => {
  const { aidev } = await githubScenario({}, { actionsMayOpenPullRequests: false });
  const { exitCode, error, report } = await aidev("bootstrap", {}, NO_KEY);
  expect([exitCode, error]).toEqual([2, expect.stringContaining("Allow GitHub Actions")]);
  expect(report).toContain("/compare/main...aidev/onboarding");
});

test("a dry run shows the change and records only the spend", async () => {
  const { aidev, branches, state, root } = await scenario(RULES);
  const { log } = await aidev("bootstrap", { "dry-run": true });
  expect(log).toMatch(/\+- Always give.*Would open the PR "Set up aidev"/s);
  expect(branches()).toEqual(["aidev/state", "main"]);
  expect(git(root, "ls-tree", "-r", "--name-only", "aidev/state")).toBe(".aidev/state.json");
  expect([state().onboarding, state().total.usd > 0]).toEqual([undefined, true]);
});

test("paused, it does nothing", async () => {
  const { aidev, branches } = await scenario({}, { config: { paused: true } });
  expect(await aidev("bootstrap")).toMatchObject({ exitCode: 0, outputs: { status: "paused" }, log: "" });
  expect(branches()).toEqual(["main"]);
});

test("at a cap, the facts go out without rules", async () => {
  const { aidev, model } = await scenario(RULES, { config: { caps: { day: { usd: 0.001 } } } });
  const { exitCode, json } = await aidev("bootstrap");
  expect([exitCode, json.status, json.stopped]).toEqual([0, "opened", expect.stringContaining("caps.")]);
  expect(model.requests).toEqual([]);
});

test("a first config starts from --config", async () => {
  const { aidev, root } = await scenario({});
  writeFiles(root, { "trial.yml": "# Mine\nchecks:\n  test: node --test\n" });
  const { json } = await aidev("bootstrap", { config: "trial.yml" }, NO_KEY);
  expect(json.files[CONFIG]).toBe("# Mine\nchecks:\n  test: node --test\ntimeout-minutes: 5\n");
});

const FAILING = PROJECT["test/empty.test.js"].replace("([]), 0", "([]), 1");
test.each([
  ["some tests fail", { "test/red.test.js": FAILING }, {}, "test", true, /1 already fail/],
  ["every test fails", { "test/empty.test.js": FAILING }, {}, "test", false, /fails/],
  ["a package is missing", { "test/empty.test.js": 'import "left-pad";' }, {}, "test", false, /runs no test/],
  ["a linter rewrites files", {}, { lint: "echo >> src/stats.js" }, "lint", false, /rewrites/],
])("the trial of a check when %s", async (_, files, checks, name, works, note) => {
  const { aidev } = await scenario({}, { files, config: { checks } });
  const { json } = await aidev("bootstrap", {}, NO_KEY);
  expect(json.checks.find((check) => check.name === name)).toMatchObject({ works, note: expect.stringMatching(note) });
  expect(json.files[SHEET].includes("npm test")).toBe(json.ready);
});

test("broken markers are refused before anything is run, spent or written", async () => {
  const { aidev, branches } = await scenario({}, { files: { [SHEET]: "<!-- aidev:begin -->\nMy text\n" } });
  await expect(aidev("bootstrap")).rejects.toThrow(/mend the markers/);
  expect(branches()).toEqual(["main"]);
});
