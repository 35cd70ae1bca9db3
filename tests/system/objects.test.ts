import { expect, test } from "vitest";
import { Worktree } from "../../src/system/worktree.js";
import { createRepository, writeFiles } from "../support/repository.js";

test("a diff names additions, deletions and renames, whatever the file name", async () => {
  const long = "line\n".repeat(20);
  const repo = await createRepository({ "old.txt": long, "gone.txt": "x\n" });
  const tree = await repo.treeWith({ "old.txt": null, "né w\t.txt": long, "gone.txt": null, "a\nb": "y\n" });
  const changes = await repo.store.diff(repo.tree, tree);
  expect(changes.map(({ before, after }) => [before?.path, after?.path])).toEqual([
    [undefined, "a\nb"],
    ["gone.txt", undefined],
    ["old.txt", "né w\t.txt"],
  ]);
});

test("an exact patch rebuilds the same tree from bytes that are not UTF-8", async () => {
  const repo = await createRepository({ "latin.txt": Buffer.from("caf\xe9\r\n", "latin1") });
  const tree = await repo.treeWith({ "latin.txt": Buffer.from("th\xe9 \r\n", "latin1"), bin: Buffer.from([0, 1, 2]) });
  const patch = await repo.store.exactPatch(repo.tree, tree);
  expect(await repo.store.applyPatch(repo.tree, patch)).toBe(tree);
  expect(await repo.store.applyPatch(tree, patch)).toBeUndefined();
});

test("reading many blobs keeps their order and marks the missing", async () => {
  const repo = await createRepository({ a: "1\n", "d/b": "" });
  const blobs = await repo.store.readMany(["a", "nope", "d", "d/b"].map((file) => `${repo.tree}:${file}`));
  expect(blobs.map((blob) => blob?.toString())).toEqual(["1\n", undefined, undefined, ""]);
});

test("a worktree's snapshot is the tree of its files", async () => {
  const repo = await createRepository({ a: "1\n", b: "2\n", ".gitignore": "*.log\n" });
  const worktree = await Worktree.create(repo.store, repo.commit);
  writeFiles(worktree.dir, { a: "3\n", b: null, "x.log": "noise" });
  expect(await worktree.snapshot()).toBe(await repo.treeWith({ a: "3\n", b: null }));
});
