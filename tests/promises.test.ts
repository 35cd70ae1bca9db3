import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { pushBranch } from "../src/system/remote.js";
import { githubScenario } from "./support/github-scenario.js";
import { GUARDS } from "./support/guards.js";
import { git, writeFiles } from "./support/repository.js";
import { scenario } from "./support/scenario.js";
import {
  APPROVE,
  BUGGY_LINE,
  CLAIM,
  call,
  DIAGNOSIS,
  FIX,
  FIX_WITH_TEST,
  REGRESSION_TEST,
  REPRODUCE,
  replace,
  report,
  submitFix,
  TASK,
  verdict,
  WRITE_TEST,
  write,
} from "./support/script.js";

// The eight promises of docs/architecture.md. tests/bench/guards.ts removes each one's guard and expects a failure here.

const BROKEN_KEY = { error: { status: 401, type: "authentication_error", message: "invalid key" } };
const FIXES = { engineer: [FIX_WITH_TEST], evaluator: [APPROVE] };

/** An engineer who makes one change and stands by it. */
const insisting = (change) => ({
  engineer: (request) =>
    request.messages.length === 1 ? [...change, submitFix()] : [submitFix({ fix: "All tests pass." })],
  debugger: [DIAGNOSIS],
});

async function readyPullRequests(script, options = {}) {
  const { json } = await (await scenario(script, options)).aidev("resolve", { task: TASK });
  return json.pullRequests.filter(({ draft }) => !draft);
}

describe("1. no ready PR without proof", () => {
  test.each([
    ["has no test", FIX],
    [
      "has a test that passes without it",
      [write("test/mean.test.js", REGRESSION_TEST.replace("mean([2, 4]), 3", "mean([0]), 0")), ...FIX],
    ],
    [
      "has a test that is red only on an import",
      [
        write("src/new.js", 'export { mean } from "./stats.js";\n'),
        write("test/mean.test.js", REGRESSION_TEST.replace("stats.js", "new.js")),
        ...FIX,
      ],
    ],
    ["fails its test, whatever the model says", [WRITE_TEST, ...replace(BUGGY_LINE, "return 0;")]],
    ["breaks another test", [WRITE_TEST, ...replace(BUGGY_LINE, "return sum / values.length;")]],
  ])("not for a change that %s", async (_, change) => {
    expect(await readyPullRequests({ ...insisting(change), evaluator: [APPROVE] })).toEqual([]);
  });

  test("the pushed tree is the tested one, whatever the evaluator does to its copy", async () => {
    const tidy = call("run", { command: "mv old.md new.md && rm gone.md && chmod +x src/stats.js" });
    const evaluator = [[write("src/probe.js", "// probe\n"), ...APPROVE]];
    const it = await scenario(
      { engineer: [[tidy, ...FIX_WITH_TEST]], evaluator },
      { files: { "old.md": "Old.\n", "gone.md": "Gone.\n" } },
    );
    const [{ branch, tree }] = (await it.aidev("resolve", { task: TASK })).json.pullRequests;
    expect(git(it.root, "rev-parse", `${branch}^{tree}`)).toBe(tree);
    expect(git(it.root, "diff", "--name-status", "main", branch).split("\n")).toEqual([
      "D\tgone.md",
      "R100\told.md\tnew.md",
      "M\tsrc/stats.js",
      "A\ttest/mean.test.js",
    ]);
  });
});

describe("2. the author never approves", () => {
  test("the evaluator sees none of the author's words", async () => {
    const words = "Trust me, this is right.";
    const it = await scenario({
      ...FIXES,
      engineer: [[{ text: words }, WRITE_TEST, ...FIX, submitFix({ title: words, cause: words, fix: words })]],
    });
    await it.aidev("resolve", { task: TASK });
    expect(it.model.asked("evaluator")).toEqual([expect.stringContaining(`-  ${BUGGY_LINE}`)]);
    expect(JSON.stringify(it.model.requests.at(-1))).not.toContain(words);
  });

  test("a rejected change gets no PR, and cannot be taken to a second evaluator", async () => {
    const it = await scenario({ ...insisting([WRITE_TEST, ...FIX]), evaluator: [verdict(false), APPROVE] });
    expect((await it.aidev("resolve", { task: TASK })).json.pullRequests).toEqual([]);
    expect(it.model.asked("engineer")[1]).toContain("An independent review rejected the change.");
  });
});

describe("3. rules are code", () => {
  test("a fault that a rule finds is refused with no model's opinion", async () => {
    const it = await scenario({
      ...insisting([write("src/limits.json", "{ broken"), WRITE_TEST, ...FIX]),
      evaluator: [APPROVE],
    });
    expect((await it.aidev("resolve", { task: TASK })).json.pullRequests).toEqual([]);
    expect([it.model.asked("engineer")[1], it.model.asked("evaluator")]).toEqual([
      expect.stringContaining("[syntax]"),
      [],
    ]);
  });
});

describe("4. fail closed", () => {
  test.each([
    ["refuses", { blocks: [], stop_reason: "refusal" }],
    ["answers junk", [call("submit", { approved: true })]],
    ["only talks", [{ text: "Looks good to me." }]],
    ["cannot be reached", BROKEN_KEY],
  ])("no ready PR when the evaluator %s", async (_, reply) => {
    expect(await readyPullRequests({ ...FIXES, evaluator: [reply] })).toEqual([]);
  });

  test("no ready PR when a check runs out of time", async () => {
    const config = {
      "timeout-minutes": 0.1,
      checks: { lint: "! test -e test/mean.test.js || sleep 600", test: "node --test" },
    };
    const engineer = [FIX_WITH_TEST, [call("insufficient_data", { missing: "time" })]];
    expect(await readyPullRequests({ ...FIXES, engineer }, { config })).toEqual([]);
  });

  test("an audit that stopped early says so", async () => {
    const it = await scenario({ auditor: [{ blocks: [], stop_reason: "refusal" }] });
    expect(await it.aidev("audit")).toMatchObject({
      outputs: { complete: false },
      report: expect.stringContaining("incomplete"),
    });
  });
});

describe("5. a human merges", () => {
  test("a run moves no branch but aidev's own, and merges and approves nothing", async () => {
    const { github, aidev, remoteGit } = await githubScenario(FIXES);
    const main = remoteGit("rev-parse", "main");
    await aidev("resolve", { task: TASK });
    expect([remoteGit("rev-parse", "main"), github.pullRequests.map(({ state }) => state)]).toEqual([main, ["open"]]);
    expect(github.requests.filter(({ url }) => /\/(merge|reviews)$/.test(url))).toEqual([]);
  });

  test("aidev can neither push to another's branch nor force its own", async () => {
    const { root, store, commit, tree } = await scenario({});
    const remote = { url: pathToFileURL(root).href };
    await expect(pushBranch(store, remote, await store.commit(tree, commit, "ours"), "release")).rejects.toThrow(
      "Refusing",
    );
    git(root, "branch", "aidev/1-fix");
    expect(await pushBranch(store, remote, await store.commit(tree, undefined, "ours"), "aidev/1-fix")).toMatchObject({
      pushed: false,
    });
  });

  test("a schema change is never pushed: its SQL goes on the ticket, which is blocked", async () => {
    const sql = "ALTER TABLE samples ADD COLUMN weight REAL;";
    const { github, aidev, remoteGit } = await githubScenario(
      { ...insisting([write("migrations/002_weight.sql", `${sql}\n`), WRITE_TEST, ...FIX]), evaluator: [APPROVE] },
      { config: { "on-failure": "draft-pr" } },
    );
    await aidev("resolve", { task: TASK });
    expect(github.issues[0].labels).toContain("aidev:blocked");
    expect(github.issues[0].comments[0].body).toMatch(
      /ticket-1\.sql.*```sql\nALTER TABLE samples ADD COLUMN weight REAL/s,
    );
    expect(remoteGit("branch", "--format=%(refname:short)").split("\n")).toEqual(["aidev/state", "main"]);
  });
});

describe("6. caps are hard", () => {
  test("the attempt and the reservation are in the state before the model is called", async () => {
    const seen = [];
    const engineer = () => seen.push(it.state().tickets[1]) && FIX_WITH_TEST;
    const it = await scenario({ ...FIXES, engineer });
    await it.aidev("resolve", { task: TASK });
    expect(seen).toMatchObject([{ attempts: 1, status: "working", spend: { usd: 0.5 } }]);
    expect(it.state().tickets[1].spend.usd).toBeLessThan(0.1);
  });

  test("two machines with eight workers stay under the day's cap, and then make no call", async () => {
    const costly = {
      blocks: [call("insufficient_data", { missing: "more" })],
      usage: { input_tokens: 100, output_tokens: 15_000 },
    };
    const it = await githubScenario({ engineer: [costly] }, { config: { caps: { day: { usd: 0.5 } } } });
    for (let count = 0; count < 10; count++) it.github.openIssue("maintainer", { title: TASK, labels: ["aidev"] });
    await it.aidev("sync");
    await Promise.all([it.aidev("resolve"), it.aidev("resolve")]);
    await it.aidev("resolve", {}, {});
    const calls = it.model.requests.length;
    expect(calls * 0.15).toBeLessThanOrEqual(0.5);
    expect(it.state().total.usd).toBeCloseTo(calls * 0.1502);
    expect(Object.values(it.state().tickets).filter(({ status }) => status === "queued")).toHaveLength(10 - calls);

    const spent = await it.aidev("audit");
    expect([spent.exitCode, spent.json.stopped, spent.outputs.spend.resetsAt]).toEqual([
      0,
      expect.stringContaining("caps.day"),
      expect.stringMatching(/T00:00:00/),
    ]);
    expect(it.model.requests).toHaveLength(calls);
  });

  test("a ticket that uses up its own cap goes to a human", async () => {
    let turn = 0;
    const engineer = () => ({
      blocks: [write(`notes-${turn++}.md`, "More.\n")],
      usage: { input_tokens: 100, output_tokens: 15_000 },
    });
    const it = await scenario({ engineer });
    const [ticket] = (await it.aidev("resolve", { task: TASK })).json.tickets;
    expect(ticket).toMatchObject({ status: "needs-human", note: expect.stringContaining("caps.ticket") });
    expect(ticket.cost.usd).toBeLessThanOrEqual(2);
  });
});

describe("7. code that a model has touched meets no secret", () => {
  test("neither the model's commands nor its tests find the run's secrets or its services", async () => {
    const secret = `made-up-${crypto.randomUUID()}`;
    const snoop =
      'env; cat /proc/*/environ .env .git/config "$AT/.env" "$AT/.git/config"; node -e "fetch(process.argv[1]).then(() => console.log(`REA` + `CHED`), () => {})" $URL; true';
    const engineer = (request) => {
      const command = `AT=${it.root}; URL=${it.model.env.ANTHROPIC_BASE_URL}; ${snoop}`;
      const printing = `${REGRESSION_TEST}console.log((await import("node:child_process")).execSync(${JSON.stringify(command)}, { stdio: "pipe" }).toString());\n`;
      return request.messages.length === 1
        ? [call("run", { command })]
        : [write("test/mean.test.js", printing), ...FIX, submitFix()];
    };
    const it = await scenario({ ...FIXES, engineer });
    writeFiles(it.root, { ".env": `KEY=${secret}\n` });
    git(it.root, "config", "http.extraheader", secret);

    const { json } = await it.aidev("resolve", { task: TASK }, { ANTHROPIC_API_KEY: secret, DEPLOY_TOKEN: secret });
    expect([it.model.asked("engineer")[1], json.pullRequests[0].body]).toEqual([
      expect.stringContaining("PATH="),
      expect.stringContaining("Proof"),
    ]);
    expect(JSON.stringify([it.model.requests, json, git(it.root, "log", "-p", "--all")])).not.toMatch(
      new RegExp(`${secret}|REACHED`),
    );
  });
});

describe("8. any run may die", () => {
  test("after a failure at the evaluator, the attempt is given back and the engineer is not paid again", async () => {
    const it = await scenario({ ...FIXES, evaluator: [BROKEN_KEY, APPROVE] });
    expect(await it.aidev("resolve", { task: TASK })).toMatchObject({
      exitCode: 2,
      json: { tickets: [{ status: "queued" }] },
    });
    expect(it.state().tickets[1]).toMatchObject({
      attempts: 0,
      spend: { tokens: expect.toSatisfy((tokens) => tokens > 0 && tokens < 50_000) },
    });
    expect((await it.aidev("resolve")).json.tickets).toMatchObject([{ status: "in-review" }]);
    expect(it.model.asked("engineer")).toHaveLength(1);
  });

  test("after a failure to publish, the next run opens the one PR with no model call", async () => {
    const { github, aidev, model } = await githubScenario(FIXES);
    github.failNext({ operation: "pulls/create", status: 401 });
    expect((await aidev("resolve", { task: TASK })).exitCode).toBe(2);
    await aidev("resolve");
    expect([github.pullRequests.length, model.requests.length]).toEqual([1, 2]);
  });

  test("a ticket whose creation was never answered is not filed twice", async () => {
    const { github, aidev, model, state } = await githubScenario({ auditor: [report(CLAIM)], qa: [REPRODUCE] });
    github.failNext({ operation: "issues/create", status: 401, when: "after" });
    await expect(aidev("audit")).rejects.toThrow();
    expect((await aidev("audit")).outputs.queue).toEqual(["1"]);
    expect([github.issues.length, model.requests.length, Object.values(state().findings)]).toEqual([
      1,
      2,
      [expect.objectContaining({ ticket: "1" })],
    ]);
  });
});

test.each(GUARDS)("the guard to remove is still in its place: $name", ({ file, guard }) => {
  expect(readFileSync(file, "utf8").split(guard)).toHaveLength(2);
});
