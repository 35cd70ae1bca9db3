import { expect, test } from "vitest";
import type { GitHubServer } from "../../support/github-server.js";
import { gitHubWith, ticketDraft } from "../support.js";

const settings = { "trusted-bots": ["Listed[bot]"] };

/** Steps are `who verb`. `deleted` is an account that no longer exists. */
function play(server: GitHubServer, steps: string) {
  for (const [who, verb] of steps.split(", ").map((step) => step.split(" "))) {
    const by = who === "deleted" ? null : who;
    if (verb === "opens") server.openIssue(by, { title: "TITLE", body: "BODY" });
    else if (verb === "edits") server.edit(by, server.item(1), "BODY 2");
    else if (verb === "renames") server.rename(by, 1, "TITLE 2");
    else if (verb === "stops") server.settings.secondsPerAct = 0;
    else server.unlabel(1, "aidev");
    if (verb === "labels") server.label(by, 1, "aidev");
  }
}

const AGAIN = /remove the label `aidev` and add it again/;
const ADD = /read it and add the label `aidev`/;

test.each(
  [
    ["outsider opens, maintainer labels", true],
    ["outsider opens, listed[bot] labels", true],
    ["outsider opens, outsider edits, outsider renames, maintainer labels", true],
    ["outsider opens, maintainer labels, maintainer edits, maintainer renames", true],
    ["outsider opens, maintainer labels, outsider edits, maintainer labels", true],
    ["maintainer opens, maintainer edits", true],
    ["listed[bot] opens", true],
    ["outsider opens, triager labels", AGAIN],
    ["maintainer opens, triager labels", AGAIN],
    ["outsider opens, outsider labels", AGAIN],
    ["outsider opens, deleted labels", AGAIN],
    ["outsider opens, unlisted[bot] labels", AGAIN],
    ["outsider opens, github-actions[bot] labels", AGAIN],
    ["outsider opens, listed labels", AGAIN],
    ["outsider opens, maintainer[bot] labels", AGAIN],
    ["outsider opens, maintainer labels, triager labels", AGAIN],
    ["outsider opens, maintainer labels, outsider edits", AGAIN],
    ["outsider opens, maintainer labels, outsider renames", AGAIN],
    ["outsider opens, maintainer labels, deleted edits", AGAIN],
    ["outsider opens, maintainer labels, outsider edits, maintainer edits", AGAIN],
    ["outsider opens, maintainer labels, clock stops, outsider edits", AGAIN],
    [`outsider opens, maintainer labels, outsider edits${", maintainer edits".repeat(100)}`, AGAIN],
    [`outsider opens, maintainer labels, outsider renames${", maintainer renames".repeat(100)}`, AGAIN],
    ["outsider opens", ADD],
    ["deleted opens", ADD],
    ["github-actions[bot] opens", ADD],
    ["outsider opens, maintainer labels, maintainer unlabels", ADD],
    ["maintainer opens, triager renames", ADD],
  ].map(([steps, outcome]) => ({ steps: String(steps), outcome })),
)("$steps", async ({ steps, outcome }) => {
  const { server, tracker } = await gitHubWith({ isPublic: true }, settings);
  play(server, steps);
  const { title, body } = server.item(1);
  const vouching = await tracker.vouch("1");
  if (outcome === true) expect(vouching).toEqual({ trusted: true, brief: { title, body, comments: [] } });
  else {
    expect(vouching).toEqual({ trusted: false, reason: expect.stringMatching(outcome as RegExp) });
    expect(JSON.stringify(vouching)).not.toMatch(/TITLE|BODY/);
  }
});

test("aidev's own ticket needs the label only after an outsider's edit", async () => {
  const { server, tracker } = await gitHubWith();
  await tracker.ensureTicket(ticketDraft("a"));
  server.edit("maintainer", server.item(1), `${server.item(1).body} and more`);
  expect(await tracker.vouch("1")).toMatchObject({ brief: { body: "Text and more" } });
  play(server, "triager renames");
  expect(await tracker.vouch("1")).toMatchObject({ trusted: false });
  play(server, "maintainer labels");
  expect(await tracker.vouch("1")).toMatchObject({ trusted: true });
});

test("an unlisted bot gains nothing by filing as aidev does", async () => {
  const { server, tracker } = await gitHubWith();
  server.openIssue("unlisted[bot]", { body: "<!-- aidev:key=a -->", labels: ["aidev:filed"] });
  expect(await tracker.vouch("1")).toMatchObject({ trusted: false });
});

test("comments count from trusted actors alone, as they show on the page", async () => {
  const { server, connect } = await gitHubWith({}, settings);
  const { tracker } = connect({}, server.addToken("maintainer"));
  server.openIssue("outsider", { title: "A\u202Eb", body: "Seen<!-- unseen -->" });
  play(server, "maintainer labels");
  const reviewer = "copilot-pull-request-reviewer[bot]";
  for (const by of ["outsider", "triager", "maintainer", "listed[bot]", "unlisted[bot]", reviewer, null]) {
    server.comment(by, 1, `${by}<!-- unseen -->`);
  }
  server.edit("unlisted[bot]", server.comment("maintainer", 1, "fine"), "tampered with");
  server.edit("maintainer", server.comment("maintainer", 1, "typo"), "corrected");
  server.comment("maintainer", 1, "hidden").minimized = true;
  await tracker.ensureComment("1", "log", "aidev's own");
  expect(await tracker.vouch("1")).toEqual({
    trusted: true,
    brief: { title: "Ab", body: "Seen", comments: ["maintainer", "listed[bot]", reviewer, "corrected"] },
  });
});

test("a crowd of commenters neither buries a maintainer nor drains the rate limit", async () => {
  const { server, tracker } = await gitHubWith({ isPublic: true });
  server.roles.set("Late", "maintain");
  play(server, "maintainer opens");
  for (let index = 0; index < 250; index++) server.comment(`outsider-${index}`, 1, "me too");
  server.comment("triager", 1, "no");
  server.comment("Late", 1, "the real cause");
  expect(await tracker.vouch("1")).toMatchObject({ brief: { comments: ["the real cause"] } });
  expect(server.requests).toHaveLength(14);
});

test("a failed look-up of a permission is an error, not a verdict", async () => {
  const { server, tracker } = await gitHubWith();
  play(server, "maintainer opens");
  server.failNext({ operation: "repos/get-collaborator-permission-level", times: 4 });
  await expect(tracker.vouch("1")).rejects.toThrow(/GitHub failed/);
  expect(await tracker.vouch("1")).toMatchObject({ trusted: true });
});

test("markup too deep to parse is refused, not a crash", async () => {
  const { server, tracker } = await gitHubWith();
  server.openIssue("maintainer", { body: ">".repeat(20_000) });
  expect(await tracker.vouch("1")).toEqual({ trusted: false, reason: expect.stringContaining("nested too deeply") });
});
