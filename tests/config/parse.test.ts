import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.js";
import { parseConfig } from "../../src/config/parse.js";
import { configWith, createRepository } from "../support/repository.js";

test("the caps are on by default", () => {
  expect(parseConfig("# nothing yet\n", "c.yml").caps).toEqual({
    ticket: { usd: 2, tokens: 1_000_000 },
    run: { usd: 10, tokens: 5_000_000 },
    day: { usd: 20, tokens: 10_000_000 },
    "new-tickets": 5,
    attempts: 3,
    revisions: 5,
    "open-prs": 10,
  });
});

test("a key with nothing under it takes its default", () => {
  expect(parseConfig("caps:\n  # day: {usd: 1}\nchecks:\n", "c.yml")).toEqual(configWith());
});

test.each([
  ["workers: 2\nchekcs: {}", 'c.yml:2: unknown key "chekcs"; the nearest known key is "checks".'],
  ["caps:\n  day:\n    USD: 1", 'c.yml:3: unknown key "caps.day.USD"; the nearest known key is "usd".'],
  ["sandbox:\n  port: [1]", 'c.yml:2: unknown key "sandbox.port"; the nearest known key is "ports".'],
  [
    "gate:\n  rules:\n    secrets: off",
    'c.yml:3: unknown key "gate.rules.secrets"; the nearest known key is "secret".',
  ],
  ["roles:\n  qa: {modle: x}", 'c.yml:2: unknown key "roles.qa.modle"; the nearest known key is "model".'],
  ["\nworkers: many", /^c\.yml:2: workers: .*expected number/],
  ["checks:\n  test-files: pytest", /^c\.yml:2: checks\.test-files: must contain \{files\}/],
  ["pipelines:\n  fix: [implement, gate]", /^c\.yml:2: pipelines\.fix: must run implement, gate and evaluate/],
  ["pipelines:\n  fix: [implement, gait, evaluate]", /^c\.yml:2: pipelines\.fix\.1: .*"gate"/],
  ["a: 1\n\tb: 2", /^c\.yml:\d: .*mend the YAML\.$/],
  ["- a", /^c\.yml:1: the config: /],
  [`# ${"x".repeat(300_000)}`, /over 256 KiB/],
])("a mistake is one line that says where it is (%#)", (text, message) => {
  expect(() => parseConfig(text, "c.yml")).toThrow(message);
});

test("the committed config is read however it was saved, and the working tree's is not", async () => {
  const repo = await createRepository({ ".aidev/Config.YAML": "\uFEFF\r\nworkers: 2\r\n\r\nlabel: bot\r\n" });
  expect(await loadConfig(repo.store, repo.commit, undefined)).toEqual(configWith({ workers: 2, label: "bot" }));
});

test("bare CRs end lines too", () => {
  expect(parseConfig("# Limits\rpaused: true\r", "c.yml").paused).toBe(true);
});

test("the published schema takes what aidev takes", () => {
  const validate = new Ajv2020().compile(JSON.parse(readFileSync("docs/config.schema.json", "utf8")));
  expect([{}, configWith(), { sandbox: "none" }, { chekcs: {} }].map((value) => validate(value))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
