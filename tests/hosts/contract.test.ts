import { describe, expect, test } from "vitest";
import { SetupError } from "../../src/domain/errors.js";
import { createLocalHosts } from "../../src/hosts/local/index.js";
import { fetchBranch } from "../../src/system/remote.js";
import { configWith, createRepository, git } from "../support/repository.js";
import { BRANCH, gitHubWithFix, pullDraft, pushFix, ticketDraft } from "./support.js";

const hosts = {
  async local() {
    const repo = await createRepository({ "a.txt": "broken\n" });
    const connect = () => createLocalHosts(repo.checkout, configWith());
    await pushFix(repo, connect().forge);
    const merge = async (id: string) => git(repo.root, "merge", id);
    return { ...connect(), repo, connect, merge, close: (id: string) => git(repo.root, "branch", "-D", id) };
  },
  async github() {
    const github = await gitHubWithFix();
    return { ...github, merge: github.server.merge, close: (id: string) => github.server.closeIssue(id) };
  },
};

describe.each(["local", "github"] as const)("the %s host", (kind) => {
  test("files one ticket for a key, whatever the wording, the process or the ticket's state", async () => {
    const { tracker, connect } = await hosts[kind]();
    const [first, second, twin] = await Promise.all(
      ["a", "b", "a"].map((key) => tracker.ensureTicket(ticketDraft(key))),
    );
    expect(first).toMatchObject({ key: "a", title: "Bug a", open: true });
    expect(twin).toEqual(first);
    await tracker.ensureStatus(first.id, "dismissed");
    const closed = { ...first, open: false };
    for (const each of [tracker, connect().tracker]) {
      expect(await each.ensureTicket(ticketDraft("a", { title: "Other words" }))).toEqual(closed);
    }
    expect(new Set(await tracker.listFiled())).toEqual(new Set([closed, second]));
  });

  test("lists open tickets with the label as requested", async () => {
    const { tracker } = await hosts[kind]();
    await tracker.ensureTicket(ticketDraft("plain"));
    const wanted = await tracker.ensureTicket(ticketDraft("wanted", { labels: ["AIdev"] }));
    const done = await tracker.ensureTicket(ticketDraft("done", { labels: ["aidev"] }));
    await tracker.ensureStatus(done.id, "done");
    expect(await tracker.listRequested()).toEqual([wanted]);
    await tracker.ensureStatus(done.id, "queued");
    // On GitHub the status is one more label.
    const reopened = { ...done, labels: expect.arrayContaining(done.labels) };
    expect(await tracker.listRequested()).toEqual([wanted, reopened]);
  });

  test.each([[[]], [["aidev"]]])("trusts its own ticket labelled %j, without its own comments", async (labels) => {
    const { tracker } = await hosts[kind]();
    const { id } = await tracker.ensureTicket(ticketDraft("a", { labels }));
    await tracker.ensureComment(id, "log", "aidev's words");
    expect(await tracker.vouch(id)).toEqual({ trusted: true, brief: { title: "Bug a", body: "Text", comments: [] } });
  });

  test("keeps one comment for a key", async () => {
    const { tracker, connect } = await hosts[kind]();
    const { id } = await tracker.ensureTicket(ticketDraft("a"));
    await tracker.ensureComment(id, "any key/../-->", "first");
    await Promise.all([tracker.ensureComment(id, "log", "second"), tracker.ensureComment(id, "log", "second")]);
    await connect().tracker.ensureComment(id, "any key/../-->", "edited");
    expect(await tracker.listComments(id)).toEqual(["edited", "second"]);
  });

  test("knows no ticket or PR by a wrong id", async () => {
    const { tracker, forge } = await hosts[kind]();
    await tracker.ensureTicket(ticketDraft("a"));
    for (const id of ["2", "0", "01", "", "1/../1", "#1", "99999999999"]) {
      expect([await tracker.get(id), await forge.getPullRequest(id)]).toEqual([undefined, undefined]);
      await expect(tracker.vouch(id)).rejects.toThrow(/There is no ticket/);
      await expect(tracker.ensureStatus(id, "done")).rejects.toThrow(/There is no ticket/);
      await expect(tracker.ensureComment(id, "key", "text")).rejects.toThrow(/There is no ticket/);
    }
  });

  test("describes the repository and serves its branches", async () => {
    const { forge, repo } = await hosts[kind]();
    expect(await forge.describe()).toEqual({ baseBranch: "main", isPublic: false });
    expect(await fetchBranch(repo.store, forge.remote, "main")).toBe(repo.commit);
  });

  test.each([
    ["merge", "merged"],
    ["close", "closed"],
  ] as const)("opens one PR for a branch, before and after a %s", async (end, state) => {
    const host = await hosts[kind]();
    const [result, twin] = await Promise.all([1, 2].map(() => host.connect().forge.ensurePullRequest(pullDraft)));
    if (!result.opened) throw new Error(result.reason);
    expect(twin).toEqual(result);
    const { id } = result.pullRequest;
    expect(await host.forge.getPullRequest(id)).toMatchObject({ id, branch: BRANCH, state: "open", body: "Proof" });
    expect(await host.forge.requestReview(id)).toBeUndefined();
    await host[end](id);
    expect(await host.forge.getPullRequest(id)).toMatchObject({ state });
    expect(await host.forge.ensurePullRequest(pullDraft)).toEqual(result);
  });

  test("finds a PR by its branch, and changes its description", async () => {
    const { forge, close } = await hosts[kind]();
    expect(await forge.findPullRequest(BRANCH)).toBeUndefined();
    await forge.ensurePullRequest(pullDraft);
    const { id } = await forge.findPullRequest(BRANCH);
    await forge.updatePullRequest(id, "More proof");
    await close(id);
    expect(await forge.findPullRequest(BRANCH)).toMatchObject({ id, state: "closed", body: "More proof" });
  });

  test("opens drafts, and no PR from a missing branch", async () => {
    const { forge } = await hosts[kind]();
    await expect(forge.ensurePullRequest({ ...pullDraft, branch: "aidev/none" })).rejects.toThrow(SetupError);
    expect(await forge.ensurePullRequest({ ...pullDraft, draft: true })).toMatchObject({
      pullRequest: { draft: true },
    });
  });
});
