import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Files } from "../../src/agent/tools/files.js";
import { replaceOnce } from "../../src/agent/tools/splice.js";
import { ToolFailure } from "../../src/agent/tools/tool.js";
import { scratchDir } from "../../src/system/scratch.js";
import { type Files as Contents, writeFiles } from "../support/repository.js";

async function folderWith(contents: Contents, frozen: string[] = []) {
  const outer = await scratchDir("files");
  const root = path.join(outer, "root");
  writeFiles(outer, { "outside/note": "private\n" });
  writeFiles(root, contents);
  const bytes = (file: string) => readFileSync(path.join(root, file), "latin1");
  return { outer, root, bytes, files: new Files(root, frozen) };
}

test("no tool leaves the worktree, enters .git or opens what is not a plain text file", async () => {
  const big = "x".repeat(3_000_000);
  const { outer, root, files } = await folderWith({ ".git/config": "x", "d/a": "x", big, bin: "a\0b" });
  const links = { out: "../outside", note: "../outside/note", dangling: "../outside/new", git: ".git", loop: "loop" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, path.join(root, name));
  execFileSync("mkfifo", [path.join(root, "fifo")]);
  const escapes = ["../outside/note", "d/../../outside/new", path.join(outer, "outside/note"), "out/note", "out/x/y"];
  const closed = [
    ".git/config",
    "d/.GIT/x",
    "git/config",
    "fifo",
    "d",
    "",
    "d/a/b",
    "big",
    "bin",
    "a\0",
    "n".repeat(300),
  ];
  for (const file of [...escapes, "note", "dangling", "loop", ...closed]) {
    await expect(files.read({ path: file }), file).rejects.toThrow(ToolFailure);
    await expect(files.write(file, "new"), file).rejects.toThrow(ToolFailure);
    await expect(files.edit(file, "private", "new"), file).rejects.toThrow(ToolFailure);
  }
  expect(readdirSync(path.join(outer, "outside"))).toEqual(["note"]);
  expect(readFileSync(path.join(outer, "outside/note"), "utf8")).toBe("private\n");
});

test("a frozen file can be read but not changed, under any name", async () => {
  const { root, files } = await folderWith({ "t/a": "x\n" }, ["t/a"]);
  symlinkSync("t/a", path.join(root, "alias"));
  for (const file of ["t/a", "./t//a", "alias"]) {
    expect(await files.read({ path: file })).toBe("1\tx");
    await expect(files.edit(file, "x", "y")).rejects.toThrow("frozen");
    await expect(files.write(file, "y")).rejects.toThrow("frozen");
  }
});

test.each([
  ["CRLF", "a\r\nb\r\nc\r\n", "a\nb\n", "a\nB\nB2\n", "a\r\nB\r\nB2\r\nc\r\n"],
  ["mixed endings", "a\r\nb\nc\r\n", "a\nb\nc", "a\nB\nc", "a\r\nB\nc\r\n"],
  ["a BOM and no last ending", "\xef\xbb\xbfa\r\nb", "b", "b\nc", "\xef\xbb\xbfa\r\nb\r\nc"],
  ["Latin-1", "caf\xe9\nx\n", "x", "$&$1", "caf\xe9\n$&$1\n"],
  ["UTF-8", "\xc3\xa9\n", "é", "è", "\xc3\xa8\n"],
])("an edit of a file with %s keeps its other bytes and its mode", async (_, before, old, text, after) => {
  const { root, files, bytes } = await folderWith({ f: Buffer.from(before, "latin1") });
  chmodSync(path.join(root, "f"), 0o755);
  await files.read({ path: "f" });
  await files.edit("f", old, text);
  expect(bytes("f")).toBe(after);
  expect(statSync(path.join(root, "f")).mode & 0o777).toBe(0o755);
});

test("an edit of a CRLF file is the edit of its LF twin", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "é", "\n") });
  const crlf = (lf: string) => lf.replaceAll("\n", "\r\n");
  const property = fc.property(text, text, text, text, text, (head, left, right, tail, replacement) => {
    const old = `${left}@${right}`;
    const edited = replaceOnce(Buffer.from(crlf(`${head}${old}${tail}\n`)), old, replacement);
    expect(edited.toString()).toBe(crlf(`${head}${replacement}${tail}\n`));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ["x\r\ny\r\nx\r\n", "x", "z", "lines 1, 3"],
  ["aaa\n", "aa", "b", "more than once"],
  ["x\n", "y", "z", "matches nothing"],
  ["x\n", "", "z", "empty"],
  ["x\n", "x", "x", "the same"],
  ["caf\xe9 x\n", "x", "é", "not UTF-8"],
])("in %j, replacing %j by %j is refused", async (content, old, text, complaint) => {
  const { files, bytes } = await folderWith({ f: Buffer.from(content, "latin1") });
  await files.read({ path: "f" });
  await expect(files.edit("f", old, text)).rejects.toThrow(complaint);
  expect(bytes("f")).toBe(content);
});

test("a file is edited only once shown, and replaced only while it is known whole", async () => {
  const { root, files, bytes } = await folderWith({ f: "\uFEFFa\r\nb\r\n" });
  await expect(files.edit("f", "a", "A")).rejects.toThrow("Read f");
  expect(await files.read({ path: "f", to: 1 })).toBe("1\ta\n[Lines 1-1 of 2.]");
  await files.edit("f", "a", "A");
  await expect(files.write("f", "new\n")).rejects.toThrow("not seen all");
  await files.read({ path: "f" });
  await files.edit("f", "b", "B");
  await files.write("f", "new\n");
  expect(bytes("f")).toBe("\xef\xbb\xbfnew\r\n");
  writeFiles(root, { f: "changed by a command\n" });
  await expect(files.write("f", "newer\n")).rejects.toThrow("not seen all");
});

test("a long file is shown in parts that say where they end", async () => {
  const { files } = await folderWith({ f: "0123456789\n".repeat(20_000), empty: "" });
  const shown = await files.read({ path: "f", from: 11 });
  expect(shown.length).toBeLessThan(41_000);
  expect(shown).toMatch(/^11\t0123456789\n.*\n(\d+)\t0123456789\n\[Lines 11-\1 of 20000\.\]$/s);
  await expect(files.read({ path: "f", from: 20_001 })).rejects.toThrow("has lines 1-20000");
  expect(await files.read({ path: "empty" })).toBe("[Empty.]");
});
