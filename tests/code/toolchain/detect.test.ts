import { describe, expect, it, onTestFinished, vi } from "vitest";
import { resolveChecks } from "../../../src/code/toolchain/detect.js";
import { Project } from "../../../src/code/toolchain/project.js";
import { selectTests } from "../../../src/code/toolchain/stacks.js";
import type { Checks } from "../../../src/config/schema.js";
import { scratchDir } from "../../../src/system/scratch.js";
import { createRepository, type Files, writeFiles } from "../../support/repository.js";

const empty = (...files: string[]) => Object.fromEntries(files.map((file) => [file, ""]));
const npm = (scripts: object, more = {}) => ({
  "package.json": JSON.stringify({ scripts, ...more }),
  ...empty("index.js", "test/a.js", "test/setup.js"),
});
const BIN = "node_modules/.bin";

async function detect(files: Files, installed: string[] = [], configured?: Checks) {
  const repository = await createRepository(files);
  writeFiles(repository.root, empty(...installed));
  return resolveChecks({ ...repository, configured });
}

it("takes an installed Maven until the wrapper has downloaded its own", async () => {
  const home = await scratchDir("home");
  writeFiles(home, empty("mvn"));
  vi.stubEnv("HOME", home).stubEnv("PATH", `${home}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const files = {
    ...empty("pom.xml", "mvnw", "A.java"),
    ".mvn/wrapper/maven-wrapper.properties": "distributionUrl=https\\://example.com/apache-maven-3.9.9-bin.zip\r\n",
  };
  expect((await detect(files)).test).toMatch(/^mvn /);
  writeFiles(home, empty(".m2/wrapper/dists/apache-maven-3.9.9/ok"));
  expect((await detect(files)).test).toMatch(/^\.\/mvnw /);
});

describe("detection", () => {
  const workspace = {
    ...npm({}, { workspaces: ["packages/*"] }),
    "packages/app/package.json": JSON.stringify({
      scripts: { test: "jest", build: "tsc" },
      dependencies: { lib: "*" },
    }),
    "packages/lib/package.json": JSON.stringify({ name: "lib", main: "dist/a.js", scripts: { build: "tsc" } }),
  };

  it.each<[string, Files, Checks]>([
    ["npm's placeholder", npm({ test: 'echo "Error: no test specified" && exit 1' }), { test: "node --test" }],
    [
      "pnpm",
      { ...npm({ test: "vitest" }), "pnpm-lock.yaml": "" },
      { test: "pnpm test", "test-files": `${BIN}/vitest run {files}` },
    ],
    [
      "modern yarn",
      npm({ test: "ava" }, { packageManager: "yarn@4.1.0" }),
      { test: "yarn test", "test-files": "yarn ava {files}" },
    ],
    ["a manifest with a BOM", { ...npm({}), "package.json": '\uFEFF{"scripts":{"test":"x"}}' }, { test: "npm test" }],
    [
      "hooks that lint or need the network",
      npm({ pretest: "eslint .", test: "npm run only", only: "nyc tape 'test/**/*.js'", posttest: "npx npm@10 audit" }),
      { prepare: undefined, test: "npm test --ignore-scripts", "test-files": `${BIN}/tape {files}` },
    ],
    ["a hook that builds", npm({ pretest: "npm run build", build: "tsc", test: "mocha" }), { prepare: `${BIN}/tsc` }],
    ["a linter in the test script", npm({ test: "xo && ava" }), { test: `${BIN}/ava` }],
    [
      "a linter and a type check",
      npm({ test: "pnpm lint && tsc --noEmit && ava", lint: "eslint ." }),
      { "test-files": `${BIN}/ava {files}` },
    ],
    ["watch mode", npm({ test: "jest --watchAll -u" }), { test: `${BIN}/jest` }],
    [
      "a lint script that rewrites",
      npm({ lint: "eslint --fix . && prettier -w src" }),
      { lint: `${BIN}/eslint . && ${BIN}/prettier --check src` },
    ],
    [
      "the runner's options",
      npm({ test: "cross-env TZ=UTC c8 mocha -r test/a.js --timeout 50 test/setup.js test/" }),
      { "test-files": `TZ=UTC ${BIN}/mocha -r test/a.js --timeout 50 test/setup.js {files}` },
    ],
    [
      "old tap",
      npm({ test: "tap" }, { devDependencies: { tap: "^16.0.0" } }),
      { "test-files": `${BIN}/tap --no-coverage {files}` },
    ],
    [
      "compiled tests",
      npm({ test: "node --test dist/", build: "tsc" }),
      { prepare: "npm run build", "test-files": undefined },
    ],
    [
      "a build that tests do not need",
      npm({ test: "jest", build: "tsc" }, { main: "dist/a.js" }),
      { prepare: undefined },
    ],
    [
      "a build that tests import",
      { ...npm({ test: "jest", build: "tsc" }, { main: "dist/a.js" }), "test/a.js": 'require("..")' },
      { prepare: "npm run build" },
    ],
    ["scripts that call each other", npm({ test: "npm run a", a: "npm test && jest" }), { test: "npm test" }],
    [
      "a workspace",
      workspace,
      { prepare: "npm run build -w ./packages/lib -w ./packages/app", test: "npm run test -w ./packages/app" },
    ],
    [
      "a pnpm workspace",
      { ...workspace, "package.json": "{}", "pnpm-lock.yaml": "", "pnpm-workspace.yaml": "packages: [packages/*]" },
      { test: expect.stringMatching(/in \.\/packages\/app; .*pnpm run test/) },
    ],
    ["pytest in a src layout", empty("pytest.ini", "src/a/__init__.py"), { test: "PYTHONPATH=src python3 -m pytest" }],
    ["Django", { "manage.py": "DJANGO_SETTINGS_MODULE" }, { test: "python3 manage.py test --noinput" }],
    ["Go", empty("go.mod", "a.go"), { lint: "go vet ./...", test: "go test ./..." }],
    ["a Go workspace", empty("go.work", "a/go.mod", "a/a.go"), { test: "go test ./a/..." }],
    ["Cargo", empty("Cargo.toml", "src/lib.rs"), { test: "cargo test --offline --no-fail-fast --workspace" }],
    ["Maven's wrapper", empty("pom.xml", "mvnw", "A.java"), { test: expect.stringMatching(/^\.\/mvnw --offline/) }],
    ["Gradle's wrapper", empty("build.gradle.kts", "gradlew", "A.kt"), { test: expect.stringMatching(/^\.\/gradlew/) }],
    ["make", { Makefile: "test := 1\r\ncheck lint: a\r\n", "a.c": "" }, { lint: "make lint", test: "make check" }],
    [
      "the main one of two stacks",
      { ...npm({}), ...empty("go.mod", "a_test.go", "b_test.go", "c_test.go") },
      { test: "go test ./..." },
    ],
    ["nothing", empty("README.md"), { test: undefined }],
  ])("%s", async (_name, files, expected) => {
    const checks = await detect(files);
    expect(Object.fromEntries(Object.keys(expected).map((key) => [key, checks[key as keyof Checks]]))).toEqual(
      expected,
    );
  });

  it("uses what the checkout's environment has", async () => {
    const files = { "pyproject.toml": "[tool.ruff.lint]\n[tool.mypy]\n", "tests/test_a.py": "import unittest" };
    expect(await detect(files, [".venv/bin/python", ".venv/bin/ruff"])).toEqual({
      lint: ".venv/bin/ruff check --no-fix .",
      test: ".venv/bin/python -m unittest discover -s tests",
      "test-files": ".venv/bin/python -m unittest {files}",
    });
  });

  it("fills in absent keys, unless the test command is configured", async () => {
    const files = empty("go.mod", "a.go");
    expect(await detect(files, [], { lint: "mine" })).toMatchObject({ lint: "mine", test: "go test ./..." });
    expect(await detect(files, [], { test: "mine" })).toEqual({ test: "mine" });
  });
});

describe("{files}", () => {
  const java = ["a/src/test/java/p/ATest.java", "src/test/java/p/BTests.java", "src/test/java/p/Util.java"];

  it.each([
    [
      "pytest {files}",
      ["tests/test_a b.py", "tests/conftest.py", "tests/__init__.py", "tests/a.json"],
      "'tests/test_a b.py'",
    ],
    ["python manage.py test {files}", ["shop/tests/test_a.py"], "shop.tests.test_a"],
    ["tap {files}", ["test/a.js", "test/fixtures/b.js", "test/helpers.js", "test/a.snap"], "test/a.js"],
    ["jest {files}", ["-a.test.ts", "test/util.ts"], "./-a.test.ts"],
    ["go test {files}", ["a_test.go", "b/a_test.go", "b/b_test.go", "b/testdata/c_test.go"], ". ./b"],
    ["cargo test {files}", ["tests/a.rs", "crates/b/tests/b/main.rs"], "-p top -p inner --test a --test b"],
    ["cargo test {files}", ["tests/a.rs", "src/lib.rs"], "-p top"],
    ["mvn test -Dtest={files}", java, "p.ATest,p.BTests"],
    ["./gradlew test --tests {files}", java, "p.ATest --tests p.BTests"],
    ["./gradlew test {files}", java, "--tests p.ATest --tests p.BTests"],
    ["bats {files}", ["test/a.bats", "test/fixtures/a.sh"], "test/a.bats"],
  ])("%s with %j", async (template, files, expected) => {
    const crates = { "Cargo.toml": '[package]\nname = "top"', "crates/b/Cargo.toml": '[package]\r\nname = "inner"' };
    const { store, tree } = await createRepository({ ...crates, ...empty(...files) });
    expect(await selectTests(template, [...files, "deleted_test.go"], await Project.open(store, tree))).toBe(expected);
  });
});
