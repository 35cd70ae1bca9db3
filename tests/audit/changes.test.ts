import { expect, test } from "vitest";
import { commitFiles, git } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import {
  BUGGY_LINE,
  CLAIM,
  FIXED_LINE,
  PROJECT,
  promptOf,
  REPRODUCE,
  report,
  ruling,
  WHOLE_LOOP,
} from "../support/script.js";

// What becomes of findings while the repository changes, and which files are in scope.

const SOURCE = PROJECT["src/stats.js"];

test("a waiting bug that outlives an edit of its line is found again", async () => {
  const quote = BUGGY_LINE.replace("sum", "total");
  const it = await scenario({ auditor: [report(CLAIM)], qa: [REPRODUCE] }, { config: { caps: { "new-tickets": 0 } } });
  await it.aidev("audit");
  commitFiles(it.root, { "src/stats.js": SOURCE.replaceAll("sum", "total"), ".aidev/config.yml": null });
  it.model.script.auditor = (request) =>
    promptOf(request).includes(CLAIM.title) ? report() : report({ ...CLAIM, quote });
  expect((await it.aidev("audit")).outputs).toMatchObject({ complete: true, filed: ["1"] });
});

test("the inbox loses a finding whose code was mended", async () => {
  const it = await scenario({ auditor: [report(CLAIM), report()], qa: [[ruling("untestable")]] });
  await it.aidev("audit");
  commitFiles(it.root, { "src/stats.js": SOURCE.replace(BUGGY_LINE, FIXED_LINE) });
  expect((await it.aidev("audit")).json).toMatchObject({ complete: true, inbox: [] });
});

test("a finding that was forgotten on a branch without its code is found again where the code is", async () => {
  const it = await scenario({ auditor: [report(CLAIM)], qa: [[ruling("untestable")]] });
  const { inbox } = (await it.aidev("audit")).json;
  git(it.root, "switch", "-qc", "rewrite");
  commitFiles(it.root, { "src/stats.js": "export const mean = () => 0;\n" });
  await expect(it.aidev("ticket", { verb: "promote", subject: inbox[0] })).rejects.toThrow("its code has gone");
  git(it.root, "switch", "-q", "main");
  expect((await it.aidev("audit")).json.inbox).toEqual(inbox);
});

test("a dismissed ticket is not filed again when its file is renamed, but a copy of the bug is", async () => {
  const it = await scenario({ auditor: [report(CLAIM)], qa: [REPRODUCE] });
  await it.aidev("audit");
  await it.aidev("ticket", { verb: "dismiss", subject: "1" });
  commitFiles(it.root, { "src/stats.js": null, "src/mean.js": SOURCE, "test/empty.test.js": null });
  it.model.script.auditor = [report({ ...CLAIM, file: "src/mean.js" })];
  it.model.script.qa = [[ruling("untestable")]];
  expect((await it.aidev("audit")).json).toMatchObject({ filed: [], inbox: [] });

  commitFiles(it.root, { "src/stats.js": SOURCE, "src/mean.js": `\n${SOURCE}` });
  expect((await it.aidev("audit")).json.inbox).toHaveLength(1);
});

test("once a fix is merged, the auditor is not told to overlook that bug", async () => {
  const it = await scenario({ ...WHOLE_LOOP, auditor: [report(CLAIM), report()] });
  git(it.root, "merge", "-q", (await it.aidev("run")).json.resolve.pullRequests[0].branch);
  await it.aidev("run");
  expect(it.model.asked("auditor")[1]).not.toContain(CLAIM.title);
});

test.each([
  [{ include: ["src"] }, "src/stats.js"],
  [{ include: ["./src/"] }, "src/stats.js"],
  [{ exclude: ["src/"] }, "lib/other.js"],
  [{ exclude: ["**/stats.js"] }, "lib/other.js"],
])("the scope %j is %s", async (audit, file) => {
  const files = { "lib/other.js": "export const one = 1;\n" };
  const it = await scenario({ auditor: [report()] }, { files, config: { audit } });
  await it.aidev("audit");
  expect(Object.keys(it.state().coverage)).toEqual([file]);
});

test.each([
  [{ include: ["source/**"] }, "audit.include matches no source file"],
  [{ exclude: [""] }, "config.yml:1: audit.exclude.0"],
])("the scope %j is refused", async (audit, message) => {
  await expect((await scenario({}, { config: { audit } })).aidev("audit")).rejects.toThrow(message);
});
