import { describe, expect, it } from "vitest";
import { outcomes, projectWith } from "./harness.js";

const manifest = (scripts: object, more = {}) => JSON.stringify({ scripts, ...more });
const NODE_TEST = 'const { describe, it } = require("node:test");';

function suite(header: string) {
  return {
    "lib.js": "exports.city = (user) => user.address.city;",
    "test/a.test.js": `${header}
      describe("city", () => {
        it("twin", () => {});
        it("twin", () => { JSON.parse("{"); });
        it("bug", () => { require("../lib.js").city({}); });
        it("import", () => { require("absent"); });
        it("slip", () => { absent(); });
        it.skip("later", () => {});
      });`,
    "test/b.test.js": `${header} it("other", () => {});`,
    "test/broken.test.js": "it((;",
  };
}

const FILE_A = {
  "test/a.test.js > city > twin": "passed",
  "test/a.test.js > city > twin (2)": "failed",
  "test/a.test.js > city > bug": "failed",
  "test/a.test.js > city > import": "not red",
  "test/a.test.js > city > slip": "not red",
  "test/a.test.js > city > later": "skipped",
};

describe.each([
  ["node:test", NODE_TEST, "node --test --test-reporter=dot test/*.js"],
  ["vitest", "", "NODE_OPTIONS=--no-warnings vitest --globals --bail 1"],
])("%s behind package scripts", (_name, header, unit) => {
  it("gives the same ids to the whole suite and to one file", async () => {
    const project = await projectWith({
      ...suite(header),
      "package.json": manifest({ test: "npm run unit", unit, pretest: "eslint ." }),
    });
    const whole = await project.run();
    expect(outcomes(whole)).toEqual({ ...FILE_A, "test/b.test.js > other": "passed" });
    expect(whole).toMatchObject({ exitCode: 1, loadErrors: ["test/broken.test.js"] });
    expect(whole.output).toContain("Cannot read properties of undefined");
    expect(outcomes(await project.run(["test/a.test.js"]))).toEqual(FILE_A);
  });
});

it.each(["node --test", "node_modules/.bin/vitest run"])("reads no tests as an empty list: %s", async (test) => {
  expect((await (await projectWith({ "lib.js": "" }, { test })).run()).tests).toEqual([]);
});

it("reads a node:test file that make runs as a plain script", async () => {
  const project = await projectWith({ ...suite(NODE_TEST), Makefile: ".PHONY: test\ntest:\n\tnode test/a.test.js\n" });
  expect(outcomes(await project.run())).toEqual(FILE_A);
});

it("takes a script of plain assertions for one test", async () => {
  const project = await projectWith({ "a.test.js": 'require("node:assert").equal(1, 2);' });
  expect((await project.run()).tests).toMatchObject([{ id: "a.test.js", message: expect.stringContaining("1 == 2") }]);
});

it("runs every member of a workspace, past a failure", async () => {
  const project = await projectWith({
    "package.json": manifest({}, { workspaces: ["packages/*"] }),
    "packages/a/package.json": manifest({ test: "node --test" }, { name: "a" }),
    "packages/a/x.test.js": `${NODE_TEST} it("x", () => { throw new Error("no"); });`,
    "packages/b/package.json": manifest({ test: "node --test" }, { name: "b" }),
    "packages/b/x.test.js": `${NODE_TEST} it("x", () => {});`,
  });
  expect(outcomes(await project.run())).toEqual({
    "packages/a/x.test.js > x": "failed",
    "packages/b/x.test.js > x": "passed",
  });
});

it("leaves alone the processes that a test starts", async () => {
  const project = await projectWith({
    "a.test.js": `${NODE_TEST} it("clean", () => require("node:assert").doesNotMatch(process.env.NODE_OPTIONS ?? "", /preload/));`,
  });
  expect(outcomes(await project.run())).toEqual({ "a.test.js > clean": "passed" });
});

it("runs files whatever their names", async () => {
  const names = ["-x.test.js", "it's $& `a`; b.test.js"];
  const project = await projectWith(Object.fromEntries(names.map((name) => [name, `${NODE_TEST} it("t", () => {});`])));
  expect((await project.run(names)).tests?.map(({ file }) => file).sort()).toEqual(names);
});

it("has no results when a vitest worker dies", async () => {
  const project = await projectWith(
    { "a.test.js": 'it("a", () => {}); it("b", () => { process.kill(process.pid, "SIGKILL"); });' },
    { test: "node_modules/.bin/vitest run --globals" },
  );
  expect((await project.run()).tests).toBeUndefined();
});
