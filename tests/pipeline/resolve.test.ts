import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { commitFiles, git } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import {
  APPROVE,
  BUGGY_LINE,
  CLAIM,
  call,
  DIAGNOSIS,
  FIX,
  FIX_WITH_TEST,
  FIXED_LINE,
  PROJECT,
  replace,
  submitFix,
  TASK,
  verdict,
  WHOLE_LOOP,
  WRITE_TEST,
  write,
} from "../support/script.js";

const WRONG_LINE = "return sum / (values.length + 2) || 0;";
const WRONG_FIX = [WRITE_TEST, ...replace(BUGGY_LINE, WRONG_LINE), submitFix()];
const STAYS_RED = { engineer: [WRONG_FIX, [submitFix()], WRONG_FIX], debugger: [DIAGNOSIS] };
const SECRET = ["ghp", "Zq3vK8mN1pL5xR7tY2wB9cD4fG6hJ0sA8eU1"].join("_");
const comments = async ({ aidev }) => (await aidev("ticket", { verb: "show", subject: "1" })).json.comments.join("\n");

test("a finding goes to a proven PR, and its merge closes the ticket", async () => {
  const it = await scenario(WHOLE_LOOP);
  const before = it.fingerprint();
  const { exitCode, json, log } = await it.aidev("run");
  expect(log).toContain("[1] Running the tests without the fix.");
  const [pullRequest] = json.resolve.pullRequests;
  expect(exitCode).toBe(0);
  expect(pullRequest).toMatchObject({ base: "main", draft: false, proof: { testFiles: ["test/mean.test.js"] } });
  expect(pullRequest.body).toMatch(/Red: without the fix \(exit 1\).*Green: with the fix \(exit 0\)/s);
  expect(pullRequest.body).toMatch(/src\/stats\.js`: `engineer \(.*test\/mean\.test\.js`: `qa \(/s);
  expect(it.fingerprint()).toEqual(before);
  expect(it.model.requests).toHaveLength(4);

  expect((await it.aidev("sync")).outputs.closed).toEqual([]);
  git(it.root, "merge", "-q", pullRequest.branch);
  expect((await it.aidev("sync")).json.closed).toMatchObject([{ id: "1", status: "done" }]);
});

test("the exact errors go back, and the last try starts clean with the debugger's report", async () => {
  const it = await scenario({
    ...STAYS_RED,
    engineer: [WRONG_FIX, [submitFix()], FIX_WITH_TEST],
    evaluator: [APPROVE],
  });
  expect((await it.aidev("resolve", { task: TASK })).json.tickets).toMatchObject([{ status: "in-review" }]);
  const [, second, third] = it.model.asked("engineer");
  expect(second).toMatch(/1\.5 !== 3/);
  expect(third).toContain("The divisor is still wrong.");
  expect(third).not.toContain(WRONG_LINE);
});

test("a change that stays red is reverted and flagged with the log, and a person can ask for a fresh start", async () => {
  const it = await scenario({ ...STAYS_RED, evaluator: [APPROVE] });
  expect(await it.aidev("resolve", { task: TASK })).toMatchObject({
    exitCode: 1,
    json: { tickets: [{ status: "needs-human" }] },
  });
  expect(await comments(it)).toMatch(/1\.5 !== 3/);
  expect(it.branches()).toEqual(["aidev/state", "main"]);
  expect((await it.aidev("resolve")).json.tickets).toEqual([]);

  await it.aidev("ticket", { verb: "retry", subject: "1" });
  it.model.script.engineer = [FIX_WITH_TEST];
  expect((await it.aidev("resolve")).json.tickets).toMatchObject([{ status: "in-review" }]);
});

test("with on-failure: draft-pr it becomes a draft that shows the errors", async () => {
  const it = await scenario(STAYS_RED, { config: { "on-failure": "draft-pr" } });
  const { json } = await it.aidev("resolve", { task: TASK });
  expect(json.pullRequests).toMatchObject([{ draft: true, body: expect.stringMatching(/Still red.*1\.5 !== 3/s) }]);
});

test("a change that holds a secret appears nowhere, even where drafts are asked for", async () => {
  const leak = [write("src/token.js", `export const token = "${SECRET}";\n`), ...FIX_WITH_TEST];
  const it = await scenario(
    { engineer: [leak, [submitFix()], leak], debugger: [DIAGNOSIS] },
    { config: { "on-failure": "draft-pr" } },
  );
  const result = await it.aidev("resolve", { task: TASK });
  expect(result.json.tickets).toMatchObject([{ status: "needs-human" }]);
  expect(JSON.stringify([result, await comments(it), git(it.root, "log", "-p", "--all")])).not.toContain(SECRET);
});

test("a rejection goes back to the engineer, and the mended change meets a fresh evaluator", async () => {
  const mend = [...replace(FIXED_LINE, "return values.length === 0 ? 0 : sum / values.length;"), submitFix()];
  const it = await scenario({
    engineer: [FIX_WITH_TEST, mend],
    evaluator: [verdict(false, "NaN is hidden as 0."), APPROVE],
  });
  expect((await it.aidev("resolve", { task: TASK })).json.tickets).toMatchObject([{ status: "in-review" }]);
  expect(it.model.asked("engineer")[1]).toContain("NaN is hidden as 0.");
  expect(it.model.asked("evaluator")[1]).not.toContain("NaN is hidden as 0.");
});

test("the audit's test cannot be weakened, not even by a command", async () => {
  const weaken = [call("run", { command: "sed -i 's/, 3)/, 2)/' test/mean.test.js" }), submitFix()];
  const it = await scenario({ ...WHOLE_LOOP, engineer: [weaken], debugger: [DIAGNOSIS] });
  expect((await it.aidev("run")).json.resolve.pullRequests).toEqual([]);
  expect(it.model.asked("engineer")[1]).toContain("test/mean.test.js holds the ticket's test");
});

test.each([
  ["is a draft when the ticket orders it", "Remove the test of the empty list", true],
  ["is refused when the ticket says no such thing", TASK, false],
])("removing a test %s", async (_, task, isOrdered) => {
  const removal = [call("run", { command: "rm test/empty.test.js" }), submitFix({ order: "Remove the test" })];
  const files = { "test/other.test.js": PROJECT["test/empty.test.js"].replace("nothing", "none").replace("[]", "[0]") };
  const engineer = [removal, removal.slice(1), removal];
  const it = await scenario({ engineer, debugger: [DIAGNOSIS], evaluator: [APPROVE] }, { files });
  const { json } = await it.aidev("resolve", { task });
  expect([json.tickets[0].status, json.pullRequests.map(({ draft }) => draft)]).toEqual([
    "needs-human",
    isOrdered ? [true] : [],
  ]);
  expect(it.model.asked(isOrdered ? "evaluator" : "engineer").join()).toContain("test-tamper");
});

test("a change to docs alone needs no test, and says so", async () => {
  const it = await scenario({ engineer: [[write("README.md", "# stats\n"), submitFix()]], evaluator: [APPROVE] });
  const { json } = await it.aidev("resolve", { task: "Add a README" });
  expect(json.pullRequests).toMatchObject([{ draft: false, body: expect.stringContaining("there is no test") }]);
});

test("a change under .github/workflows/ is not pushed, and its patch goes on the ticket", async () => {
  const it = await scenario({ engineer: [[write(".github/workflows/ci.yml", "on: push\n"), submitFix()]] });
  expect((await it.aidev("resolve", { task: TASK })).json.tickets).toMatchObject([{ status: "blocked" }]);
  expect(await comments(it)).toContain("+on: push");
  expect(it.branches()).toEqual(["aidev/state", "main"]);
});

test("an engineer who lacks data says what is missing", async () => {
  const it = await scenario({ engineer: [[call("insufficient_data", { missing: "Which function?" })]] });
  await it.aidev("resolve", { task: "It is wrong" });
  expect(await comments(it)).toMatch(/INSUFFICIENT\\_DATA from the engineer: Which function\?/);
});

test("a bug noticed out of scope becomes a finding that names the ticket", async () => {
  const it = await scenario({
    engineer: [[WRITE_TEST, ...FIX, submitFix({ noticed: [CLAIM] })]],
    evaluator: [APPROVE],
  });
  await it.aidev("resolve", { task: TASK });
  const [subject] = Object.keys(it.state().findings);
  expect((await it.aidev("ticket", { verb: "show", subject })).json.body).toContain("work on ticket #1");
});

test("a field that departs from the naming contract goes back to its author", async () => {
  const contract =
    "version: 1\nendpoints:\n  - {path: /users, method: POST, request_fields: [username], response_fields: [id]}\n";
  const client = (field) =>
    write(
      "src/client.js",
      `export const add = (name) => fetch("/users", { method: "POST", body: JSON.stringify({ ${field}: name }) });\n`,
    );
  const engineer = [
    [client("user_name"), ...FIX_WITH_TEST],
    [client("username"), submitFix()],
  ];
  const it = await scenario({ engineer, evaluator: [APPROVE] }, { files: { "naming_contract.yaml": contract } });
  expect((await it.aidev("resolve", { task: TASK })).json.tickets).toMatchObject([{ status: "in-review" }]);
  expect(it.model.asked("engineer")).toEqual([
    expect.stringContaining("request_fields"),
    expect.stringMatching(/\[contract\].*user_name/),
  ]);
});

test("a ticket whose bug was fixed meanwhile costs nothing", async () => {
  const it = await scenario(WHOLE_LOOP);
  await it.aidev("audit");
  commitFiles(it.root, { "src/stats.js": PROJECT["src/stats.js"].replace(BUGGY_LINE, FIXED_LINE) });
  expect((await it.aidev("resolve")).json.tickets).toMatchObject([{ status: "needs-human", cost: { tokens: 0 } }]);
});

test("when the base moves during a run, the PR holds only the fix", async () => {
  const evaluator = () => commitFiles(it.root, { "NOTES.md": "Moved on.\n" }) && APPROVE;
  const it = await scenario({ engineer: [FIX_WITH_TEST], evaluator });
  const [{ branch }] = (await it.aidev("resolve", { task: TASK })).json.pullRequests;
  expect(git(it.root, "diff", "--name-only", `main...${branch}`).split("\n")).toEqual([
    "src/stats.js",
    "test/mean.test.js",
  ]);
});

test("four tickets are worked on at once, and the fifth waits for room among the open PRs", async () => {
  let asking = 0;
  const engineer = async () => {
    asking++;
    while (asking < 4) await sleep(20);
    return FIX_WITH_TEST;
  };
  const it = await scenario({ engineer, evaluator: [APPROVE] }, { config: { caps: { "open-prs": 4 } } });
  for (const number of [1, 2, 3, 4, 5]) await it.aidev("ticket", { verb: "add", subject: `${TASK} (${number})` });
  const { exitCode, json } = await it.aidev("resolve");
  expect(json.tickets.map(({ status }) => status)).toEqual([
    "in-review",
    "in-review",
    "in-review",
    "in-review",
    "queued",
  ]);
  expect([exitCode, json.stopped]).toEqual([0, expect.stringContaining("caps.open-prs")]);

  git(it.root, "branch", "-D", json.pullRequests[0].branch);
  expect((await it.aidev("resolve")).json.tickets).toMatchObject([{ id: "5", status: "in-review" }]);
  expect(it.state().tickets[1].status).toBe("dismissed");
});

test("a model with no known price is never shown as free", async () => {
  const it = await scenario({ engineer: [FIX_WITH_TEST], evaluator: [APPROVE] }, { config: { model: "home-made" } });
  expect((await it.aidev("resolve", { task: TASK })).json.pullRequests[0].body).toContain("Cost: unknown cost");
});

test("a dry run shows the PR, and leaves no branch or ticket", async () => {
  const it = await scenario({ engineer: [FIX_WITH_TEST], evaluator: [APPROVE] });
  expect((await it.aidev("resolve", { task: TASK, "dry-run": true })).log).toMatch(
    /Would open the PR "Divide by the count".*Proof/s,
  );
  expect([it.branches(), (await it.aidev("status")).json.tickets]).toEqual([["aidev/state", "main"], []]);
});

test("paused stops everything", async () => {
  const it = await scenario({}, { config: { paused: true } });
  expect(await it.aidev("run")).toMatchObject({ exitCode: 0, report: expect.stringContaining("paused") });
  expect([it.model.requests, it.branches()]).toEqual([[], ["main"]]);
});
