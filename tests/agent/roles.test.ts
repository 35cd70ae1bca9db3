import { expect, test } from "vitest";
import { loadRole } from "../../src/agent/roles.js";
import { SetupError } from "../../src/domain/errors.js";
import { ROLE_NAMES } from "../../src/domain/stages.js";
import { configWith, createRepository, type Files } from "../support/repository.js";

const ADDITION = ".aidev/roles/auditor.md";

async function auditorOf(files: Files, settings = {}) {
  return loadRole("auditor", { ...(await createRepository(files)), config: configWith(settings) });
}

test.each(ROLE_NAMES)("the shipped %s loads", async (name) => {
  const role = await loadRole(name, { ...(await createRepository({ a: "" })), config: configWith() });
  expect(role.tools).toEqual(expect.arrayContaining(["search", "read"]));
  expect(role.model).toMatch(/^claude-/);
  expect(role.prompt).toMatch(/^\w/);
});

test("an addition and guidance are appended, however they were saved", async () => {
  const clean = await auditorOf({ [ADDITION]: "---\neffort: high\n---\nMind\nmoney.\n", "AGENTS.md": "Use\ntabs.\n" });
  const saved = await auditorOf({
    ".aidev/roles/Auditor.MD": "\uFEFF\r\n--- \r\nEffort: High\r\n---\r\n\r\nMind\r\nmoney.\r\n",
    "agents.md": "\uFEFFUse\r\ntabs.\r\n",
  });
  expect(clean.prompt).toMatch(/.\n\nMind\nmoney\.\n\n.*AGENTS\.md\n\nUse\ntabs\.$/);
  expect(clean.effort).toBe("high");
  expect({ ...saved, prompt: saved.prompt.replace("agents.md", "AGENTS.md") }).toEqual(clean);
});

test("front matter is read where bare CRs end the lines", async () => {
  expect((await auditorOf({ [ADDITION]: "---\reffort: high\r---\rMind money.\r" })).effort).toBe("high");
});

test.each([
  [{}, "from-file", `\`model\` in ${ADDITION}`],
  [{ model: "for-all" }, "for-all", "`model` in .aidev/config.yml"],
  [{ model: "for-all", roles: { auditor: { model: "own" } } }, "own", "`roles.auditor.model` in .aidev/config.yml"],
])("with the config %j the model is %s", async (settings, model, modelSetting) => {
  expect(await auditorOf({ [ADDITION]: "---\nmodel: from-file\n---" }, settings)).toMatchObject({
    model,
    modelSetting,
  });
});

test.each([
  ["tools", "---\ntools: [run]\n---\n"],
  ["an unknown effort", "---\neffort: most\n---\n"],
  ["broken YAML", "---\nmodel: [\n---\n"],
  ["front matter that never ends", "---\nmodel: x\n"],
  ["too much text", "x".repeat(24_001)],
])("an addition with %s is refused in one line", async (_, text) => {
  const error = await auditorOf({ [ADDITION]: text }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toMatch(/^.*\.aidev\/roles\/auditor\.md.*$/);
});

test.each([
  { "AGENTS.md": "Use tabs.", "CLAUDE.md": "Use tabs.\r\n", ".github/copilot-instructions.md": "Use tabs." },
  { "AGENTS.md": "Use tabs.", "CLAUDE.md": "@AGENTS.md\n", ".github/copilot-instructions.md": "Hi.\nUse tabs." },
])("guidance is given once", async (files) => {
  expect((await auditorOf(files)).prompt.match(/Use tabs|guidance, from/g)).toEqual(["guidance, from", "Use tabs"]);
});

test("linked guidance is followed inside the tree, and long guidance is cut", async () => {
  const repo = await createRepository({ "docs/guide.md": "Use tabs. ".repeat(5000) });
  const link = async (path: string, to: string) => ({ path, mode: "120000", id: await repo.store.writeBlob(to) });
  const links = [await link(".github/copilot-instructions.md", "../docs/guide.md"), await link("CLAUDE.md", "../out")];
  const tree = await repo.store.editTree(repo.tree, links);
  const { prompt } = await loadRole("auditor", { store: repo.store, tree, config: configWith() });
  expect(prompt.match(/Use tabs/g)).toHaveLength(1200);
  expect(prompt).toMatch(/\[Cut here\. The file has more\.\]$/);
  expect(prompt).not.toContain("CLAUDE.md");
});

const BLOCK = `<!-- aidev:begin -->
## Layout

the layout
## Signatures

the classes
## Rules for engineer, qa

- Always share.
## Rules for Auditors

- Never guess.
## Rules for releases

a person's section
<!-- aidev:wrote layout=abc -->
<!-- aidev:end -->`;

test.each([
  ["auditor", ["the layout", "Never guess"]],
  ["engineer", ["the layout", "the classes", "Always share"]],
  ["qa", ["the layout", "Always share"]],
  ["evaluator", []],
  ["planner", ["the layout", "the classes", "Always share"]],
  ["writer", ["the layout"]],
  ["debugger", ["the layout"]],
  ["teacher", ["the layout"]],
] as const)("the %s gets its share of the cheatsheet, even after long text", async (name, share) => {
  const text = `\uFEFFOwn text.\n${"x".repeat(13_000)}\n${BLOCK}\n`.replaceAll("\n", "\r\n");
  const repo = await createRepository({ ".github/copilot-instructions.md": text });
  const { prompt } = await loadRole(name, { ...repo, config: configWith() });
  const parts = ["the layout", "the classes", "Always share", "Never guess", "aidev:"];
  expect(parts.filter((part) => prompt.includes(part))).toEqual(share);
  expect(prompt).toMatch(/Own text.*a person's section$/s);
});
