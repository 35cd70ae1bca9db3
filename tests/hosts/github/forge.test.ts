import { describe, expect, test } from "vitest";
import { ObjectStore } from "../../../src/system/objects.js";
import { fetchBranch } from "../../../src/system/remote.js";
import { createRepository, git } from "../../support/repository.js";
import { BRANCH, gitHubWith, gitHubWithFix, pullDraft, pushFix } from "../support.js";

const COPILOT = "copilot-pull-request-reviewer[bot]";

describe("pull requests", () => {
  test("one is opened and labelled although the reply is lost", async () => {
    const { server, forge, count } = await gitHubWithFix();
    server.failNext({ operation: "pulls/create", when: "after" });
    await forge.ensurePullRequest({ ...pullDraft, body: "x\n".repeat(40_000), labels: ["needs-human-fix"] });
    expect(server.pullRequests).toMatchObject([{ labels: ["needs-human-fix"] }]);
    expect(count("pulls/create")).toBe(1);
  });

  test.each(["outsider", "acme"])("a branch of the same name in a fork of %s is not ours", async (owner) => {
    const { server, forge } = await gitHubWithFix();
    server.openForkPullRequest(owner, BRANCH);
    expect(await forge.ensurePullRequest(pullDraft)).toMatchObject({ pullRequest: { id: "2" } });
    expect(await forge.getPullRequest("1")).toBeUndefined();
  });

  test.each([
    [{ actionsMayOpenPullRequests: false }, /Allow GitHub Actions to create and approve pull requests/],
    [{ allowsDrafts: false }, /no draft pull requests/],
  ])("with %j there is a prefilled link instead", async (options, reason) => {
    const { server, forge } = await gitHubWithFix(options);
    const body = `Proof\n${"naïve ✓\n".repeat(9000)}Closes #7`;
    const result = await forge.ensurePullRequest({ ...pullDraft, title: "A & B (c)", body, draft: true });
    if (result.opened) throw new Error("opened");
    const url = new URL(result.url);
    expect(result.reason).toMatch(reason);
    expect(url.pathname).toBe(`/acme/app/compare/main...${BRANCH}`);
    expect(url.searchParams.get("title")).toBe("A & B (c)");
    expect(url.searchParams.get("body")).toMatch(/^Proof.*Closes #7$/s);
    expect(result.url.length).toBeLessThanOrEqual(6000);
    expect(server.pullRequests).toEqual([]);
  });

  test("a squash reaches the repository, and is seen after the branch is gone", async () => {
    const { server, forge } = await gitHubWithFix();
    await forge.ensurePullRequest(pullDraft);
    await server.merge(1, { how: "squash", deleteBranch: true });
    expect(git(server.bareRepository, "show", "main:a.txt")).toBe("fixed");
    expect(await forge.getPullRequest("1")).toMatchObject({ state: "merged" });
  });

  test("only the default token comes with a notice about CI", async () => {
    const { server, connect } = await gitHubWith();
    expect(connect().pullRequestNotice).toMatch(/CI has not run.*App/);
    expect(connect({}, server.addToken("app[bot]")).pullRequestNotice).toBeUndefined();
    expect(server.requests).toEqual([]);
  });
});

test.each([
  ["copilot", "available", [COPILOT], false],
  ["copilot", "absent", [COPILOT], false],
  ["copilot", "ineligible", [], true],
  ["maintainer", "available", ["maintainer"], false],
  ["outsider", "available", [], true],
  ["none", "available", [], false],
] as const)("a review by %s, with Copilot %s, can be asked twice", async (reviewer, copilot, asked, refused) => {
  const { server, forge } = await gitHubWithFix({ copilot }, { reviewer });
  await forge.ensurePullRequest(pullDraft);
  const answer = refused ? expect.stringContaining("change `reviewer`") : undefined;
  expect([await forge.requestReview("1"), await forge.requestReview("1")]).toEqual([answer, answer]);
  expect(server.pullRequests[0].pull.reviewers).toEqual(asked);
});

test("one advisory is drafted for a key, with a token that may", async () => {
  const { server, forge, connect } = await gitHubWith({ isPublic: true });
  const advisory = { key: "a", title: "Injection", body: "x".repeat(70_000), severity: "high" } as const;
  await expect(forge.ensureAdvisory(advisory)).rejects.toThrow(/may write repository security advisories/);
  const report = { summary: "Report", description: "<!-- aidev:key=a -->", submitted: true };
  server.advisories.push(...Array(120).fill(report));
  server.failNext({ operation: "security-advisories/create-repository-advisory", when: "after" });
  const token = server.addToken("app[bot]", { advisories: "write" });
  await connect({}, token).forge.ensureAdvisory(advisory);
  await connect({}, token).forge.ensureAdvisory(advisory);
  expect(server.advisories.slice(120)).toMatchObject([{ summary: "Injection", severity: "high" }]);
});

describe("the stand-in", () => {
  test("serves git to good tokens alone, and records them", async () => {
    const repo = await createRepository({ "a.txt": "broken\n" });
    const { server, forge, connect } = await gitHubWith({ from: repo.root });
    const store = await ObjectStore.empty("sha1");
    expect(await fetchBranch(store, forge.remote, "main")).toBe(repo.commit);
    expect(new Set(server.requests.map(({ token }) => token))).toEqual(new Set([server.token]));
    await expect(fetchBranch(store, { url: forge.remote.url }, "main")).rejects.toThrow(/Cannot read/);
    for (const token of ["expired", server.addToken("app[bot]", { contents: "read" })]) {
      expect(await pushFix(repo, connect({}, token).forge)).toMatchObject({ pushed: false });
    }
    expect(await pushFix(repo, forge, { ".github/workflows/ci.yml": "on: push\n" })).toMatchObject({
      reason: expect.stringContaining("refusing to allow a GitHub App"),
    });
    expect(await pushFix(repo, forge)).toEqual({ pushed: true });
  });

  test.each([
    ["v3/repos/acme/app/issues", { title: "a", lables: [] }, /unknown field lables/],
    ["v3/repos/acme/app/issues", { body: "a" }, /required property 'title'/],
    ["v3/repos/acme/app/issues?state=any", undefined, /query\/state/],
    ["v3/search/issues", undefined, /no such operation/],
    ["graphql", { query: "{ viewer { nickname } }" }, /Cannot query field "nickname"/],
  ])("holds %s %j against the published schemas", async (route, body, complaint) => {
    const { server } = await gitHubWith();
    const reply = await fetch(`${server.serverUrl}/api/${route}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `token ${server.token}` },
      body: JSON.stringify(body),
    });
    expect(reply.status).toBe(400);
    expect(server.violations.splice(0)).toEqual([expect.stringMatching(complaint)]);
  });
});
