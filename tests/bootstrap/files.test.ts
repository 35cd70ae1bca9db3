import fc from "fast-check";
import { expect, test } from "vitest";
import { readConfigFile, withChecks } from "../../src/bootstrap/config-file.js";
import { Instructions } from "../../src/bootstrap/instructions.js";
import { parseConfig } from "../../src/config/parse.js";
import { createRepository } from "../support/repository.js";

const sections = (entries: object) => new Map<string, string>(Object.entries(entries));
const refresh = (content: Buffer | string, entries: object) =>
  new Instructions("file.md", Buffer.from(content)).refreshed(sections(entries), undefined);

test("every byte outside the block stays, and a second refresh changes nothing", () => {
  const pieces = ["\n", "\r\n", "\xEF\xBB\xBF", "caf\xE9", "## Layout", " ", "see `<!-- aidev:end -->`", "$&"];
  const text = fc.array(fc.constantFrom(...pieces)).map((parts) => Buffer.from(parts.join(""), "latin1"));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const first = Buffer.concat([refresh(before, { Layout: "- one" }), after]);
      const second = refresh(first, { Layout: "- two …" });
      expect(second.subarray(0, before.length)).toEqual(before);
      expect(second.subarray(second.length - after.length)).toEqual(after);
      expect(new Instructions("file.md", second).sections).toEqual(sections({ Layout: "- two …" }));
      expect(refresh(second, { Layout: "- two …" })).toEqual(second);
    }),
    { seed: 1 },
  );
});

test("the block takes the file's line endings", () => {
  expect(String(refresh("Mine\r\n", { Layout: "- a\n- b" }))).not.toMatch(/[^\r]\n/);
});

test("a section that a person edited, deleted or added stays so; a formatter's changes do not count", () => {
  const edited = String(refresh("", { Commands: "- a", Layout: "- b", Tests: "- c", Configs: "- d", Database: "- e" }))
    .replace("\n- a", "\n- mine")
    .replace("## Layout\n\n- b", "## Releases\n\nAsk first.")
    .replace("- c", "*   c");
  const fresh = { Commands: "- A", Layout: "- B", Tests: "- C", Configs: "- D" };
  const twice = refresh(refresh(edited, fresh), { ...fresh, Configs: "- E" });
  expect(new Instructions("file.md", twice).sections).toEqual(
    sections({ Commands: "- mine", Tests: "- C", Configs: "- E", Releases: "Ask first." }),
  );
});

test("UTF-16 is refused by name", () => {
  expect(() => refresh(Buffer.from("\uFEFFMine", "utf16le"), {})).toThrow(/not UTF-8/);
});

test("the file is found under any letter case, and through a link", async () => {
  const { store, tree, treeWith } = await createRepository({ "AGENTS.md": "Mine" });
  const cased = await treeWith({ ".github/Copilot-Instructions.md": "Mine" });
  expect((await Instructions.read(store, cased)).path).toBe(".github/Copilot-Instructions.md");
  const link = { path: ".github/copilot-instructions.md", mode: "120000", id: await store.writeBlob("../AGENTS.md") };
  expect((await Instructions.read(store, await store.editTree(tree, [link]))).path).toBe("AGENTS.md");
});

test("a chain of links is followed to its file, and nothing is written over a link", async () => {
  const { store, tree } = await createRepository({ "AGENTS.md": "Mine" });
  const linked = async (links: object) => {
    const entries = Object.entries(links).map(async ([path, target]) => ({
      path,
      mode: "120000",
      id: await store.writeBlob(target),
    }));
    return store.editTree(tree, await Promise.all(entries));
  };
  const chainTo = (target: string) =>
    linked({ ".github/copilot-instructions.md": "../CLAUDE.md", "CLAUDE.md": target });
  expect((await Instructions.read(store, await chainTo("AGENTS.md"))).path).toBe("AGENTS.md");
  await expect(Instructions.read(store, await chainTo("CLAUDE.md"))).rejects.toThrow(/leads to no file/);
  await expect(Instructions.read(store, await linked({ ".github": "meta" }))).rejects.toThrow(/not a plain folder/);
  await expect(readConfigFile(store, await linked({ ".aidev": "meta" }))).rejects.toThrow(/not a plain folder/);
});

const CHECKS = { test: "a: b # c", "test-files": "{files}" };

test.each([
  ["\uFEFF# Mine\r\nworkers: 2 # two", "\uFEFF# Mine\r\nworkers: 2 # two\r\nchecks:\r\n"],
  ["# Only a comment\n", "# Only a comment\nchecks:\n"],
  ["---\ntimeout-minutes: 9\n", "---\ntimeout-minutes: 9\nchecks:\n"],
  ['\uFEFF# é\n{"workers": 2}\n', '\uFEFF# é\n{"timeout-minutes":5,"checks":'],
  ["{}", '{"timeout-minutes":5,"checks":'],
  [
    'checks:\r\n    test: "a: b # c" # mine\r\n\r\n# Next\r\nworkers: 2',
    'checks:\r\n    test: "a: b # c" # mine\r\n    test-files',
  ],
  ['checks:\n  test: "a: b # c"', 'checks:\n  test: "a: b # c"\n  test-files'],
  ['# Mine\rchecks:\r  test: "a: b # c"\r', '# Mine\rchecks:\r  test: "a: b # c"\r  test-files'],
  ['checks: {test: "a: b # c"}\n', 'checks: {"test-files":'],
])("checks are inserted into the config %j", (text, start) => {
  const result = String(withChecks(Buffer.from(text), CHECKS, 5));
  expect(result.startsWith(start)).toBe(true);
  const [before, after] = [text, result].map((it) => parseConfig(it.replace(/^\uFEFF/, ""), "config"));
  expect(after).toEqual({ ...before, checks: CHECKS, "timeout-minutes": text.includes("9") ? 9 : 5 });
});

test.each(["checks:\n  test: mine\n  test-files: mine {files}\ntimeout-minutes: 1\n", "workers: 2\n...\n"])(
  "the config %j is left alone",
  (text) => {
    expect(String(withChecks(Buffer.from(text), CHECKS, 5))).toBe(text);
  },
);
