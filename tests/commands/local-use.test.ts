import { expect, test } from "vitest";
import { commitFiles, git, writeFiles } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import { APPROVE, CLAIM, call, FIX_WITH_TEST, report, ruling, TASK } from "../support/script.js";

test("settings that have no effect are named", async () => {
  const files = { ".aidev/roles/enginer.md": "Be brief.\n", ".aidev/roles/README.md": "Ours.\n" };
  const it = await scenario({ auditor: [report()] }, { files });
  writeFiles(it.root, { ".aidev/config.yml": "paused: true\n", ".aidev/roles/README.md": "Ours.\r\n" });
  expect((await it.aidev("audit")).log.split("\n").filter((line) => line.includes("not used"))).toEqual([
    expect.stringMatching(/config\.yml is not used.*--config \.aidev\/config\.yml/),
    expect.stringMatching(/enginer\.md is not used.*engineer/),
  ]);
  expect(await it.aidev("status", { config: ".aidev/config.yml" })).toMatchObject({ log: "", json: { paused: true } });
});

test("a PR that is checked out for review is not taken for the base", async () => {
  const it = await scenario({ engineer: [FIX_WITH_TEST], evaluator: [APPROVE] });
  const [{ branch }] = (await it.aidev("resolve", { task: TASK })).json.pullRequests;
  expect((await it.aidev("resolve", { ticket: "1" })).report).toContain(`It already has the branch \`${branch}\``);
  git(it.root, "switch", "-q", branch);
  commitFiles(it.root, { ".aidev/config.yml": "paused: true\n" });
  expect((await it.aidev("status")).json.paused).toBe(false);

  git(it.root, "switch", "-q", "aidev/state");
  await expect(it.aidev("audit")).rejects.toThrow("aidev/state is checked out");
});

test("a dry run of ticket shows the ticket, says that it is one and files nothing", async () => {
  const it = await scenario({ auditor: [report(CLAIM)], qa: [[ruling("untestable")]] });
  const [finding] = (await it.aidev("audit")).json.inbox;
  const before = it.state();
  for (const given of [
    { verb: "add", subject: TASK },
    { verb: "promote", subject: finding },
  ]) {
    expect(await it.aidev("ticket", { ...given, "dry-run": true })).toMatchObject({
      json: { status: "queued", dryRun: true },
      report: expect.stringMatching(/^Dry run/),
    });
  }
  expect(it.state()).toEqual(before);
});

test("asked for a ticket that it has given up, resolve names the way to a fresh start", async () => {
  const it = await scenario({ engineer: [[call("insufficient_data", { missing: "Which function?" })]] });
  await it.aidev("resolve", { task: TASK });
  expect((await it.aidev("resolve", { task: TASK })).report).toContain("aidev ticket retry 1");
  await it.aidev("ticket", { verb: "dismiss", subject: "1" });
  await expect(it.aidev("resolve", { ticket: "1" })).rejects.toThrow("aidev ticket retry 1");
});
