import { describe, expect, test } from "vitest";
import { SetupError } from "../../../src/domain/errors.js";
import { gitHubWith, ticketDraft } from "../support.js";

const marker = (key: string) => `<!-- aidev:key=${key} -->`;

describe("filing", () => {
  test.each([
    ["after", 502, 1],
    ["after", "drop", 1],
    ["after", "cut", 1],
    ["before", 502, 2],
    ["before", 429, 2],
  ] as const)("leaves one issue when the call fails %s the write with %s", async (when, status, calls) => {
    const { server, tracker, count } = await gitHubWith();
    server.failNext({ operation: "issues/create", when, status });
    expect(await tracker.ensureTicket(ticketDraft("a"))).toMatchObject({ id: "1", key: "a" });
    expect([server.issues.length, count("issues/create")]).toEqual([1, calls]);
  });

  test("finishes an issue that was stored without its labels", async () => {
    const { server, tracker, connect } = await gitHubWith();
    server.failNext({ operation: "issues/create", when: "after", meanwhile: () => server.unlabel(1, "aidev:filed") });
    await tracker.ensureTicket(ticketDraft("a"));
    expect(await connect().tracker.listFiled()).toMatchObject([{ id: "1", key: "a" }]);
  });

  test("files nothing when the list fails, and does not take a broken list for an empty one", async () => {
    const { server, tracker, connect } = await gitHubWith();
    await tracker.ensureTicket(ticketDraft("a"));
    server.failNext({ operation: "issues/list-for-repo", status: "cut" });
    expect(await connect().tracker.ensureTicket(ticketDraft("a"))).toMatchObject({ id: "1" });
    server.failNext({ operation: "issues/list-for-repo", times: 4 });
    await expect(tracker.ensureTicket(ticketDraft("b"))).rejects.toThrow(/GitHub failed/);
    expect(server.issues).toHaveLength(1);
  });

  test("finds a key on any page, and reads the old pages once", async () => {
    const { server, tracker, connect, count } = await gitHubWith();
    for (let index = 0; index < 250; index++) {
      server.openIssue("github-actions[bot]", { body: marker(`old-${index}`), labels: ["aidev:filed"] });
    }
    expect(await tracker.ensureTicket(ticketDraft("old-0"))).toMatchObject({ id: "1" });
    for (const key of ["a", "b", "c"]) await tracker.ensureTicket(ticketDraft(key));
    expect(count("issues/list-for-repo")).toBe(3 + 3);
    expect(server.requests).toHaveLength(12);
    await connect().tracker.ensureTicket(ticketDraft("theirs"));
    expect(await tracker.ensureTicket(ticketDraft("theirs"))).toMatchObject({ id: "254" });
  });

  test("heeds no marker from an outsider, a PR or the ticket's text", async () => {
    const { server, tracker } = await gitHubWith();
    server.label("triager", server.openIssue("outsider", { body: marker("a") }).number, "aidev:filed");
    server.openIssue("github-actions[bot]", { body: marker("a") });
    const pull = Object.assign(server.openForkPullRequest("maintainer", "main"), { body: marker("a") });
    server.label("maintainer", pull.number, "aidev:filed");
    await tracker.ensureTicket(ticketDraft("b", { body: marker("a") }));
    expect(await tracker.ensureTicket(ticketDraft("a"))).toMatchObject({ id: "5" });
    expect((await tracker.listFiled()).map(({ key }) => key)).toEqual(["b", "a"]);
    expect(await tracker.get("3")).toBeUndefined();
  });

  test("knows its tickets and comments after a change of token", async () => {
    const { server, connect } = await gitHubWith();
    for (const token of [server.token, server.addToken("maintainer"), server.addToken("app[bot]")]) {
      const { tracker } = connect({}, token);
      await tracker.ensureComment((await tracker.ensureTicket(ticketDraft("a"))).id, "log", "text");
      expect(await tracker.vouch("1")).toMatchObject({ trusted: true });
    }
    expect(server.issues).toMatchObject([{ comments: [{ edits: [] }] }]);
  });

  test("refuses a token whose labels GitHub would drop", async () => {
    const { server, connect } = await gitHubWith();
    const { tracker } = connect({}, server.addToken("triager"));
    await expect(tracker.ensureTicket(ticketDraft("a"))).rejects.toThrow(/triager cannot write/);
    expect(server.issues).toEqual([]);
  });

  test("cuts what is too long, and keeps the key", async () => {
    const { server, tracker } = await gitHubWith();
    const body = `\`\`\`\n${"output\n".repeat(20_000)}\`\`\`\n\nThe end`;
    await tracker.ensureTicket(ticketDraft("a", { title: "😀".repeat(300), body, labels: ["x".repeat(60)] }));
    await tracker.ensureComment("1", "log", body);
    expect(await tracker.listFiled()).toMatchObject([{ key: "a", title: expect.stringMatching(/😀…$/) }]);
    expect(server.item(1).comments[0].body).toMatch(/left out.*The end$/s);
  });

  test.each(["deleted", "transferred"] as const)("has no ticket that was %s", async (gone) => {
    const { server, tracker } = await gitHubWith();
    server.openIssue("maintainer").gone = gone;
    expect(await tracker.get("1")).toBeUndefined();
  });
});

describe("status and comments", () => {
  test("swaps its own labels alone, and closes with the reason", async () => {
    const { server, tracker } = await gitHubWith();
    const issue = server.openIssue("maintainer", { labels: ["bug", "aidev"] });
    for (const [status, labels, state, stateReason] of [
      ["working", ["aidev:working"], "open", null],
      ["in-review", ["aidev:in-review"], "open", null],
      ["dismissed", [], "closed", "not_planned"],
      ["blocked", ["aidev:blocked"], "open", "reopened"],
      ["done", [], "closed", "completed"],
    ] as const) {
      await tracker.ensureStatus("1", status);
      expect(issue).toMatchObject({ labels: ["bug", "aidev", ...labels], state, stateReason });
      const before = server.requests.length;
      await tracker.ensureStatus("1", status);
      expect(server.requests.slice(before).map(({ method }) => method)).toEqual(["GET"]);
    }
    expect(server.labels).toContainEqual(expect.objectContaining({ name: "aidev:blocked", color: "b60205" }));
  });

  test("gets through lost replies, and leaves an outsider's look-alike comment alone", async () => {
    const { server, tracker } = await gitHubWith();
    const issue = server.openIssue("maintainer", { labels: ["aidev:working"] });
    server.comment("outsider", 1, `${marker("log")}\n\nforged`);
    for (const name of ["create-label", "add-labels", "remove-label", "create-comment"]) {
      server.failNext({ operation: `issues/${name}`, when: "after" });
    }
    await tracker.ensureStatus("1", "needs-human");
    await tracker.ensureComment("1", "log", "real");
    expect(issue.labels).toEqual(["aidev:needs-human"]);
    expect(issue.comments.map(({ body }) => body.split("\n").at(-1))).toEqual(["forged", "real"]);
  });
});

describe("errors", () => {
  type GitHub = Awaited<ReturnType<typeof gitHubWith>>;
  const file = ({ tracker }: Pick<GitHub, "tracker">) => tracker.ensureTicket(ticketDraft("a"));
  const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Date.UTC(2999, 0, 1) / 1000) };

  test.each<[RegExp, (github: GitHub) => Promise<unknown>]>([
    [/wrong or has expired/, ({ connect }) => file(connect({}, "expired"))],
    [/token is empty or has a character/, async ({ connect }) => connect({}, "two\nlines")],
    [/name it as owner\/name/, async ({ connect }) => connect({ repository: "app" })],
    [/cannot find acme\/other/, ({ connect }) => connect({ repository: "acme/other" }).tracker.get("1")],
    [/`issues: write`/, ({ server, connect }) => file(connect({}, server.addToken("app[bot]", { issues: "read" })))],
    [/`issues: read`/, ({ server, connect }) => connect({}, server.addToken("app[bot]", {})).tracker.vouch("1")],
    [
      /Issues are turned off/,
      (github) => {
        github.server.settings.hasIssues = false;
        return file(github);
      },
    ],
    [
      /rate limit .* after 2999-01-01/,
      (github) => {
        github.server.failNext({ operation: "repos/get", status: 403, headers: spent });
        return file(github);
      },
    ],
  ])("say %s in one line", async (message, act) => {
    const error: any = await act(await gitHubWith()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain("\n");
  });

  test("a secondary rate limit is waited out", async () => {
    const { server, forge, count } = await gitHubWith();
    server.failNext({
      operation: "repos/get",
      status: 403,
      message: "You have exceeded a secondary rate limit",
      times: 2,
    });
    expect(await forge.describe()).toMatchObject({ baseBranch: "main" });
    expect(count("repos/get")).toBe(3);
  });
});
