import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { createLocalHosts } from "../../src/hosts/local/index.js";
import { openCheckout } from "../../src/system/checkout.js";
import { commitFiles, configWith, createRepository, git, gitEnv } from "../support/repository.js";
import { BRANCH, pullDraft, ticketDraft } from "./support.js";

async function setUp() {
  const repo = await createRepository({ "a.txt": "1\n2\n3\n4\n5\n" });
  const open = () => createLocalHosts(repo.checkout, configWith());
  return { ...repo, ...open(), open };
}

async function withPullRequest(base: "branch" | "commit" = "branch") {
  const repo = await setUp();
  git(repo.root, "switch", "-qc", BRANCH);
  commitFiles(repo.root, { "a.txt": "1\n2\nfixed\n4\n5\n", "test.txt": "test\n" }, "Fix line three");
  git(repo.root, "switch", "-q", "main");
  await repo.forge.ensurePullRequest({ ...pullDraft, base: base === "branch" ? "main" : repo.commit });
  return { ...repo, state: async () => (await repo.forge.getPullRequest(BRANCH))?.state };
}

describe("a local PR", () => {
  const moveMain = (root: string) => commitFiles(root, { "a.txt": "one\n2\n3\n4\n5\n" }, "Other work");
  const squash = (root: string, files = {}) => {
    git(root, "merge", "--squash", BRANCH);
    commitFiles(root, files, "Squashed");
  };
  const ways: Record<string, (root: string) => unknown> = {
    "fast-forward": (root) => git(root, "merge", "--ff-only", BRANCH),
    merge: (root) => [moveMain(root), git(root, "merge", "--no-edit", BRANCH)],
    rebase: (root) => [moveMain(root), git(root, "rebase", "main", BRANCH), git(root, "rebase", BRANCH, "main")],
    "cherry-pick with a conflict": (root) => {
      commitFiles(root, { "a.txt": "1\n2\nthree\n4\n5\n" });
      git(root, "cherry-pick", "-Xours", BRANCH);
    },
    "squash, then an edit of the same line": (root) => {
      moveMain(root);
      squash(root);
      commitFiles(root, { "a.txt": "rewritten\n" });
    },
    "squash with other work": (root) => squash(root, { "b.txt": "b\n" }),
  };

  test.each(Object.keys(ways))("is merged by %s, also once its branch is deleted", async (way) => {
    const { root, state } = await withPullRequest();
    ways[way](root);
    expect(await state()).toBe("merged");
    git(root, "branch", "-D", BRANCH);
    expect(await state()).toBe("merged");
  });

  test("is merged by a squash after its commits are pruned", async () => {
    const { root, state } = await withPullRequest();
    squash(root);
    git(root, "branch", "-D", BRANCH);
    git(root, "reflog", "expire", "--expire=now", "--all");
    git(root, "gc", "-q", "--prune=now");
    expect(await state()).toBe("merged");
  });

  test("is merged when a person reworked it before the squash", async () => {
    const { root, state } = await withPullRequest();
    git(root, "switch", "-q", BRANCH);
    commitFiles(root, { "a.txt": "1\n2\nbetter\n4\n5\n" });
    git(root, "switch", "-q", "main");
    squash(root);
    expect(await state()).toBe("merged");
  });

  test.each(["branch", "commit"] as const)("on a %s stays open while checked out, or reset", async (base) => {
    const { root, state } = await withPullRequest(base);
    moveMain(root);
    git(root, "switch", "-q", BRANCH);
    expect(await state()).toBe("open");
    git(root, "reset", "--hard", "main");
    expect(await state()).toBe("open");
  });

  test("whose base was a commit is merged by any of the user's branches", async () => {
    const { root, state } = await withPullRequest("commit");
    squash(root);
    expect(await state()).toBe("merged");
  });
});

describe("the records", () => {
  test("give racers consecutive numbers, and one ticket for one key", async () => {
    const { open, tracker } = await setUp();
    const keys = Array.from({ length: 30 }, (_, index) => `key-${index % 10}`);
    const filed = await Promise.all(keys.map((key) => open().tracker.ensureTicket(ticketDraft(key))));
    expect(filed.map(({ key }) => key)).toEqual(keys);
    expect((await tracker.listFiled()).map(({ id }) => Number(id))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test("are shared by worktrees, and leave config, index and working tree alone", async () => {
    const { root, tracker } = await setUp();
    const linked = `${root}-linked`;
    git(root, "worktree", "add", "-q", "--detach", linked);
    const snapshot = () => ["config", "index"].map((file) => readFileSync(path.join(root, ".git", file)));
    const before = snapshot();
    const other = createLocalHosts(await openCheckout(linked, gitEnv), configWith());
    await other.tracker.ensureTicket(ticketDraft("a"));
    expect(await other.forge.describe()).toEqual({ baseBranch: undefined, isPublic: false });
    expect(await tracker.get("1")).toMatchObject({ key: "a" });
    expect(snapshot()).toEqual(before);
    expect(git(root, "status", "--porcelain", "--ignored")).toBe("");
  });

  test.each([
    ['{"version": 2}', /newer aidev; upgrade/],
    ['{"version": 1, "key"', /is damaged/],
  ])("stop at %s rather than file again", async (content, message) => {
    const { root, tracker } = await setUp();
    await tracker.ensureTicket(ticketDraft("a"));
    writeFileSync(path.join(root, ".git/aidev/hosts/tickets/1/ticket.json"), content);
    await expect(tracker.ensureTicket(ticketDraft("a"))).rejects.toThrow(message);
  });
});
