import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { inert } from "../../src/app/console.js";
import { assetPath } from "../../src/system/assets.js";
import { scratchDir } from "../../src/system/scratch.js";
import { cli, start, startCli } from "../support/cli.js";
import { git } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import { APPROVE, FIX_WITH_TEST, TASK } from "../support/script.js";

const resolveTask = ["resolve", "--task", TASK];

test.each([
  ["an unknown command", ["reslove"], {}, /the nearest is "resolve"/],
  ["an unknown flag", ["status", "--verbose"], {}, /--verbose.*aidev status --help/],
  ["a flag before the command", ["--dry-run", "audit"], {}, /Put the command before --dry-run/],
  ["a flag given twice", ["resolve", "--task", TASK, "--task", "Another"], {}, /Give --task only once/],
  ["no temporary folder", ["status"], { env: { TMPDIR: "/no/such/folder" } }, /set TMPDIR/],
  [
    "a faulty file of a role that is called late",
    resolveTask,
    { files: { ".aidev/roles/Evaluator.md": "---\nmodle: x\n---\n" } },
    /Evaluator\.md may set only/,
  ],
  ["a missing flag", ["validation-gate"], {}, /base: is required/],
  ["an unknown base", ["validation-gate", "--base", "nope"], {}, /--base nope names no commit/],
  ["a misspelt config key", resolveTask, { config: { worker: 1 } }, /config\.yml:1: .*"workers"/],
  ["a missing config file", ["status", "--config", "nope.yml"], {}, /check --config/],
  ["an unknown ticket", ["resolve", "--ticket", "../7"], {}, /no ticket "\.\.\/7"/],
  ["an inherited name for a ticket", ["ticket", "show", "constructor"], {}, /no ticket "constructor"/],
  ["no key", resolveTask, { env: { ANTHROPIC_API_KEY: "", ANTHROPIC_BASE_URL: "" } }, /set ANTHROPIC_API_KEY/],
  ["no token in a workflow", ["sync"], { env: { GITHUB_ACTIONS: "true" } }, /no GitHub token/],
  ["a token but no GitHub remote", ["sync"], { env: { GITHUB_TOKEN: "made-up" } }, /set GITHUB_REPOSITORY/],
  [
    "a test command that cannot start",
    resolveTask,
    { config: { checks: { test: "no-such-runner" } } },
    /no-such-runner/,
  ],
  ["the same, in an audit", ["audit"], { config: { checks: { test: "no-such-runner" } } }, /no-such-runner/],
])("%s is one line and exit code 2, with nothing spent or written", async (_, args, { env, ...project }, message) => {
  const it = await scenario({}, project);
  const { exitCode, stdout, stderr } = await cli(it.root, args, { ...it.model.env, ...env });
  expect([exitCode, stdout, stderr.split("\n").filter((line) => line.startsWith("aidev: "))]).toEqual([
    2,
    "",
    [expect.stringMatching(message)],
  ]);
  expect([it.model.requests, it.branches(), readdirSync(`${it.root}/.git`).includes("aidev")]).toEqual([
    [],
    ["main"],
    false,
  ]);
});

test("outside a repository, --json still gives one JSON value", async () => {
  const { exitCode, stdout } = await cli(await scratchDir("plain"), ["status", "--json"]);
  expect([exitCode, JSON.parse(stdout)]).toEqual([2, { error: expect.stringContaining("not in a git repository") }]);
});

test("help lists the commands, and a command's flags but never its secrets as flags", async () => {
  expect((await cli(".", ["--help"])).stdout).toMatch(/audit.*resolve.*validation-gate/s);
  const { stdout } = await cli(".", ["resolve", "--help"]);
  expect((await cli(".", ["help", "resolve"])).stdout).toBe(stdout);
  expect(stdout).toMatch(/\$ANTHROPIC_API_KEY.*--ticket/s);
  expect(stdout).not.toContain("--anthropic-api-key");
});

test("a cancelled run frees its ticket and leaves no scratch folder", async () => {
  const evaluator = () => run.child.kill("SIGINT") && new Promise(() => {});
  const it = await scenario({ engineer: [FIX_WITH_TEST], evaluator });
  const TMPDIR = await scratchDir("tmp");
  const run = startCli(it.root, resolveTask, { ...it.model.env, TMPDIR });
  expect([(await run.ended).exitCode, readdirSync(TMPDIR)]).toEqual([130, []]);

  it.model.script.evaluator = [APPROVE];
  const { stdout } = await cli(it.root, ["resolve", "--json"], it.model.env);
  expect([JSON.parse(stdout).tickets[0].status, it.model.asked("engineer").length]).toEqual(["in-review", 1]);
});

test("a live run keeps its ticket, and once it is killed the next one carries on without paying the engineer again", async () => {
  let meanwhile = "";
  const evaluator = async () => {
    meanwhile = (await cli(it.root, ["resolve"], it.model.env)).stdout;
    run.child.kill("SIGKILL");
    return new Promise(() => {});
  };
  const it = await scenario({ engineer: [FIX_WITH_TEST], evaluator });
  const run = startCli(it.root, resolveTask, { ...it.model.env, TMPDIR: await scratchDir("tmp") });
  await run.ended;
  expect(meanwhile).toMatch(/Another run holds it.*free at 20/);

  it.model.script.evaluator = [APPROVE];
  await cli(it.root, ["resolve"], it.model.env);
  expect(it.state().tickets[1]).toMatchObject({ status: "in-review", attempts: 2 });
  expect(it.model.asked("engineer")).toHaveLength(1);
});

test("the demo gives a proof that anyone can repeat, a blocked ticket and a finding in the inbox", async () => {
  const dir = await scratchDir("demo");
  const { exitCode, stdout, stderr } = await cli(".", ["demo", "--dir", dir, "--json"], {
    GITHUB_ACTIONS: "true",
    GITHUB_TOKEN: "unused",
  });
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("recording")]);
  const { repository, pullRequests } = JSON.parse(stdout);
  const { tickets } = JSON.parse((await cli(repository, ["status", "--json"])).stdout);
  expect(tickets.map(({ status }) => status).sort()).toEqual(["blocked", "in-review", "inbox"]);

  const [{ branch, base, proof }] = pullRequests;
  const exitOfProof = async () => (await start("sh", ["-c", proof.command], repository).ended).exitCode;
  git(repository, "checkout", "-q", branch);
  expect(await exitOfProof()).toBe(0);
  git(repository, "checkout", "-q", base);
  git(repository, "checkout", branch, "--", ...proof.testFiles);
  expect(await exitOfProof()).toBe(1);

  expect((await cli(".", ["demo", "--dir", assetPath("docs")])).stderr).toContain("is not empty");
});

test("no text can steer a terminal or a workflow runner", () => {
  expect(inert("ok\n  ::error::x\r::stop-commands::y ##[add-mask]z \u001b[2J\u0007")).toBe(
    "ok\n  : :error::x::stop-commands::y ## [add-mask]z ",
  );
});
