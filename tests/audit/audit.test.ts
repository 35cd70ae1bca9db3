import { expect, test } from "vitest";
import { githubScenario } from "../support/github-scenario.js";
import { commitFiles, git } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import {
  BUGGY_LINE,
  CLAIM,
  FIX,
  FIXED_LINE,
  PROJECT,
  promptOf,
  REGRESSION_TEST,
  REPRODUCE,
  report,
  ruling,
  write,
} from "../support/script.js";

const SECOND_CLAIM = {
  ...CLAIM,
  title: "The sum is wrong",
  line: 2,
  quote: "const sum = values.reduce((a, b) => a + b, 0);",
  priority: "P0",
};
const BROKEN_KEY = { error: { status: 401, type: "authentication_error", message: "invalid key" } };
const statuses = async ({ aidev }) => (await aidev("status")).json.tickets.map(({ status }) => status);

test("a reproduced finding is filed once, and an unchanged repository is not read again", async () => {
  const it = await scenario({ auditor: [report(CLAIM)], qa: [REPRODUCE] });
  const first = await it.aidev("audit");
  expect(first.outputs).toMatchObject({ complete: true, filed: ["1"], queue: ["1"] });
  expect((await it.aidev("ticket", { verb: "show", subject: "1" })).json.body).toMatch(
    /src\/stats\.js:3.*the mean of two numbers/s,
  );
  expect(it.model.asked("auditor")[0]).not.toContain("the mean of nothing");

  const [calls, state] = [it.model.requests.length, git(it.root, "rev-parse", "aidev/state")];
  expect((await it.aidev("audit")).outputs).toMatchObject({ complete: true, filed: [] });
  expect([it.model.requests.length, git(it.root, "rev-parse", "aidev/state")]).toEqual([calls, state]);
});

test("after a change only that file is read, and a reworded, moved finding is the same one", async () => {
  const it = await scenario(
    { auditor: [report(CLAIM)], qa: [REPRODUCE] },
    { files: { "src/other.js": "export const untouched = 1;\n" } },
  );
  await it.aidev("audit");
  commitFiles(it.root, { "src/stats.js": `// Statistics.\n\n${PROJECT["src/stats.js"]}` });
  it.model.script.auditor = [report({ ...CLAIM, title: "Off by one", line: 5 }, { ...SECOND_CLAIM, line: 4 })];

  const { json } = await it.aidev("audit");
  expect(json.filed.map(({ title }) => title)).toEqual([SECOND_CLAIM.title]);
  expect(it.model.asked("auditor")[1]).not.toContain("untouched");
  expect(it.model.asked("auditor")[1]).toContain(CLAIM.title);
});

test("a new skill of the repository's reaches the auditor, and the files are read again", async () => {
  const it = await scenario({ auditor: [report()] });
  await it.aidev("audit");
  commitFiles(it.root, {
    ".aidev/skills/Money.MD": "\uFEFF---\r\nVersion: 1\r\n---\r\nLook for floats that hold money.\r\n",
  });
  await it.aidev("audit");
  expect(it.model.requests.map((request) => JSON.stringify(request.system).includes("floats that hold money"))).toEqual(
    [false, true],
  );
});

test("every line of a long file is shown before it counts as covered", async () => {
  const long = Array.from({ length: 9000 }, (_, index) => `export const n${index} = 1;\n`).join("");
  const it = await scenario({ auditor: [report()] }, { files: { "src/long.js": long, "src/huge.js": long + long } });
  const { json } = await it.aidev("audit");
  expect(
    it.model
      .asked("auditor")
      .join("\n")
      .match(/export const n\d+/g),
  ).toHaveLength(9000);
  expect(json.skipped).toEqual([{ file: "src/huge.js", reason: "over 256 KiB" }]);
});

test("a finding whose line or file is not there is dropped", async () => {
  const it = await scenario({
    auditor: [report({ ...CLAIM, quote: "return total;" }, { ...CLAIM, file: "../../etc/passwd" })],
  });
  expect((await it.aidev("audit")).json).toMatchObject({ dropped: 2, filed: [], inbox: [] });
});

test.each([
  ["is refuted", [[ruling("refuted")]]],
  [
    "passes",
    [
      [write("test/mean.test.js", REGRESSION_TEST.replace("3)", "2)")), ruling("test-written")],
      [ruling("test-written")],
    ],
  ],
  [
    "fails only on an import",
    [
      [write("test/mean.test.js", REGRESSION_TEST.replace("stats.js", "gone.js")), ruling("test-written")],
      [ruling("test-written")],
    ],
  ],
  ["is no test at all", [[...FIX, ruling("test-written")], [ruling("test-written")]]],
])("a finding whose test %s goes to the inbox", async (_, qa) => {
  const it = await scenario({ auditor: [report(CLAIM)], qa });
  expect((await it.aidev("audit")).json.filed).toEqual([]);
  expect(await statuses(it)).toEqual(["inbox"]);
});

test("a test that the linter refuses goes back to qa, since the engineer could not mend it", async () => {
  const sloppy = [write("test/mean.test.js", `${REGRESSION_TEST}// sloppy\n`), ruling("test-written")];
  const config = { checks: { lint: "! grep -rn sloppy test || exit 1", test: "node --test" } };
  const it = await scenario({ auditor: [report(CLAIM)], qa: [sloppy, REPRODUCE] }, { config });
  expect((await it.aidev("audit")).outputs.filed).toEqual(["1"]);
  expect(it.model.asked("qa")[1]).toContain("The lint check fails");
});

test("a person promotes one finding from the inbox and dismisses another for good", async () => {
  const it = await scenario({ auditor: [report(CLAIM, SECOND_CLAIM)], qa: [[ruling("untestable")]] });
  const [first, second] = (await it.aidev("audit")).json.inbox;
  expect((await it.aidev("ticket", { verb: "promote", subject: first })).json).toMatchObject({
    id: "1",
    status: "queued",
  });
  await it.aidev("ticket", { verb: "dismiss", subject: second });
  commitFiles(it.root, { "src/stats.js": `\n${PROJECT["src/stats.js"]}` });
  await it.aidev("audit");
  expect(await statuses(it)).toEqual(["queued"]);
});

test("findings past the cap wait, most urgent first, and the jobs of one run share the cap", async () => {
  const it = await scenario(
    { auditor: [report(CLAIM, SECOND_CLAIM)], qa: [REPRODUCE] },
    { config: { caps: { "new-tickets": 1 } } },
  );
  const filedIn = async (run) =>
    (await it.aidev("audit", {}, { GITHUB_RUN_ID: run })).json.filed.map(({ title }) => title);
  expect(await filedIn("1")).toEqual([SECOND_CLAIM.title]);
  const calls = it.model.requests.length;
  expect([await filedIn("1"), await filedIn("2")]).toEqual([[], [CLAIM.title]]);
  expect(it.model.requests).toHaveLength(calls);
});

test("a waiting finding whose code was mended is forgotten", async () => {
  const it = await scenario(
    { auditor: [report(CLAIM), report()], qa: [REPRODUCE] },
    { config: { caps: { "new-tickets": 0 } } },
  );
  await it.aidev("audit");
  commitFiles(it.root, {
    "src/stats.js": PROJECT["src/stats.js"].replace(BUGGY_LINE, FIXED_LINE),
    ".aidev/config.yml": null,
  });
  expect((await it.aidev("audit")).json).toMatchObject({ filed: [], waiting: [] });
});

test("a dry run shows the ticket and records only its spend", async () => {
  const it = await scenario({ auditor: [report(CLAIM)], qa: [REPRODUCE] });
  const { log } = await it.aidev("audit", { "dry-run": true });
  expect(log).toContain(`Would file the ticket "${CLAIM.title}"`);
  expect([it.state().tickets, it.state().findings, it.state().coverage].flatMap(Object.keys)).toEqual([]);
  expect(it.state().total.tokens).toBeGreaterThan(0);
  expect(git(it.root, "ls-tree", "-r", "--name-only", "aidev/state")).toBe(".aidev/state.json");
});

test("when the provider fails halfway, the next run pays only for what is left", async () => {
  const big = `export const text = "${"x".repeat(1000)}";\n`.repeat(49);
  const auditor = (request) => (promptOf(request).includes("src/big.js") ? report() : BROKEN_KEY);
  const it = await scenario({ auditor }, { files: { "src/big.js": big }, config: { workers: 1 } });
  const broken = await it.aidev("audit");
  expect(broken).toMatchObject({ exitCode: 2, json: { complete: false, coverage: { files: 2, covered: 1 } } });
  expect(broken.json.spend.run.tokens).toBeGreaterThan(0);

  it.model.script.auditor = [report()];
  expect((await it.aidev("audit")).json).toMatchObject({ complete: true, coverage: { readNow: 1 } });
});

test("in a public repository a security finding leaves no trace, and the skill is reported as not covered", async () => {
  const it = await githubScenario({ auditor: [report({ ...CLAIM, security: true })] }, { isPublic: true });
  const result = await it.aidev("audit");
  expect(result.json).toMatchObject({ skillsNotCovered: ["security"], confidential: 1 });
  expect(JSON.stringify([result, it.github.items, it.remoteGit("log", "-p", "aidev/state")])).not.toContain(
    CLAIM.title,
  );
});

test("with advisories on, it goes to a draft advisory alone", async () => {
  const it = await githubScenario(
    { auditor: [report({ ...CLAIM, security: true })] },
    { isPublic: true, config: { audit: { advisories: true } } },
  );
  const GITHUB_TOKEN = it.github.addToken("audit[bot]", { contents: "write", issues: "write", advisories: "write" });
  await it.aidev("audit", {}, { GITHUB_TOKEN });
  expect([it.github.advisories.map(({ summary }) => summary), it.github.items]).toEqual([[CLAIM.title], []]);
});

test("lost state stops all spending; after starting over, a ticket closed as not planned is not filed again", async () => {
  const it = await githubScenario({ auditor: [report(CLAIM)], qa: [REPRODUCE] });
  await it.aidev("audit");
  it.github.closeIssue(1, "not_planned");
  it.remoteGit("branch", "-D", "aidev/state");
  await expect(it.aidev("audit")).rejects.toThrow(/aidev\/state is gone/);
  expect(it.model.requests).toHaveLength(2);

  await it.aidev("sync", { "start-over": true });
  expect((await it.aidev("audit")).outputs).toMatchObject({ filed: [], queue: [] });
  expect([it.github.issues.length, it.model.asked("qa").length]).toEqual([1, 1]);
});
