import fc from "fast-check";
import { expect, it } from "vitest";
import { isRunnerSetup, whyNotRed } from "../../../src/proof/runners/index.js";
import { withUniqueIds } from "../../../src/proof/runners/results.js";

it.each([
  ["TypeError: Cannot read properties of undefined (reading 'a')\n    at f (lib.js:1:1)", undefined],
  ["ReferenceError: totl is not defined\n    at f (/r/lib.js:1:1)\n    at /r/a.test.js:2:1", undefined],
  ["ReferenceError: totl is not defined\n    at /r/a.test.js:2:1", /name/],
  ["SyntaxError: Unexpected end of JSON input\n    at JSON.parse (<anonymous>)", undefined],
  ["AssertionError: expected 'Cannot find module x' to equal 'y'", undefined],
  ["    except ImportError:\nE   assert 1 == 2", undefined],
  ["E   AttributeError: 'NoneType' object has no attribute 'a'\n\nlib.py:2: AttributeError", undefined],
  ["E   ImportError: cannot import name 'total' from 'shop'", /imports/],
  ["Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'x' imported from a.js", /imports/],
  ["TypeError: (0 , _lib.total) is not a function", /imports/],
  ["TypeError: total is not a function\n    at /r/a.test.js:2:1", /name/],
  ["TypeError: shop.Cart is not a constructor\n    at /r/a.test.js:2:1", /name/],
  ["TypeError: items.map is not a function\n    at f (/r/lib.js:1:1)\n    at /r/a.test.js:2:1", undefined],
  ["E           AttributeError: <module 'shop' from '/r/shop.py'> does not have the attribute 'now'", /mocks/],
  ["E       AttributeError: <module 'shop' from '/r/shop.py'> has no attribute 'now'", /mocks/],
  ["E           AttributeError: 'module' object at shop has no attribute 'now'", /mocks/],
  ["Error: Property `now` does not exist in the provided object", /mocks/],
  ["java.lang.NoClassDefFoundError: a/B", /imports/],
  ["it((;\n    ^\n\nSyntaxError: Unexpected token ';'", /syntax/],
  ["error[E0425]: cannot find function `x`", /compile/],
  ["Error: spawnSync convert ENOENT", /tool/],
  ["E       fixture 'db' not found", /fixture/],
])("whyNotRed: %s", (message, reason) => {
  expect(whyNotRed({ id: "t", outcome: "failed", file: "a.test.js", message })).toEqual(
    reason && expect.stringMatching(reason),
  );
});

const scripts = (value: object, more = {}) => JSON.stringify({ scripts: value, ...more });
const FIXTURE = "import pytest\n\n@pytest.fixture\ndef cart():\n    return []\n";
const HOOK = "def pytest_collection_modifyitems(items):\n    items.sort()\n";

it.each([
  ["package.json", scripts({ test: "jest" }), scripts({ test: "true" }), true],
  ["package.json", scripts({ test: "npm run u", u: "jest" }), scripts({ test: "npm run u", u: "true" }), true],
  ["package.json", scripts({ test: "jest" }), scripts({ test: "jest", start: "x" }, { version: "2.0.0" }), false],
  ["a/package.json", scripts({}), scripts({}, { jest: { testMatch: [] } }), true],
  ["package.json", "{}", "{", true],
  ["pyproject.toml", '[project]\nversion = "1"', '\uFEFF[project]\r\nversion = "2"', false],
  ["pyproject.toml", "", '[tool.pytest.ini_options]\naddopts = "-k a"', true],
  ["setup.cfg", "[tool:pytest]\na = 1\n[flake8]\nb = 1", "[tool:pytest]\na = 1\n[flake8]\nb = 2", false],
  ["setup.cfg", "[tool:pytest]\na = 1", "[tool:pytest]\na = 2", true],
  ["tests/conftest.py", undefined, FIXTURE, false],
  ["tests/conftest.py", FIXTURE, FIXTURE.replace("fixture", "fixture(autouse=True)"), true],
  ["conftest.py", HOOK, HOOK.replace("sort", "clear"), true],
  ["conftest.py", HOOK, `${HOOK}\n${FIXTURE}`, false],
  ["conftest.py", "", 'collect_ignore = ["test_a.py"]', true],
  ["conftest.py", "", "import shop\nshop.total = lambda: 3", true],
  ["tests/pytest.ini", undefined, "", true],
  ["sitecustomize.py", undefined, "x", true],
  ["tests/test_a.py", "", "def load_tests(a, b, c):\n    return b", true],
  ["vitest.config.ts", "a", "b", true],
  ["src/setupTests.ts", "a", "b", true],
  ["test/setup.js", "a", undefined, true],
  ["src/setup.js", "a", "b", false],
  [".mocharc.yml", "a\n", "a\r\n", false],
  ["a_test.go", "", "func TestMain(m *testing.M) {\n\tos.Exit(0)\n}", true],
  ["a_test.go", "func TestMain(m *M) {\n}\n", "func TestMain(m *M) {\n}\nfunc TestA(t *T) {\n}", false],
  ["build.rs", "a", "b", true],
  ["Cargo.toml", '[dependencies]\na = "1"', '[dependencies]\na = "2"', false],
  ["Cargo.toml", "", "[lib]\ntest = false", true],
  ["pom.xml", "<version>1</version>", "<version>2</version>", false],
  ["pom.xml", "", "<skipTests>true</skipTests>", true],
  ["build.gradle", "implementation 'a:b:1'", "implementation 'a:b:2'", false],
  ["build.gradle", "", "test.enabled = false", true],
  ["Makefile", "a", "b", true],
])("isRunnerSetup: %s from %j to %j", (file, before, after, expected) => {
  expect(isRunnerSetup(file, before, after)).toBe(expected);
});

it("gives unique ids and loses no failure", () => {
  const result = fc.record({
    id: fc.constantFrom("a", "a (2)", "b"),
    outcome: fc.constantFrom("passed" as const, "failed" as const, "skipped" as const),
    file: fc.constantFrom("f", undefined),
  });
  fc.assert(
    fc.property(fc.array(result), (tests) => {
      const unique = withUniqueIds(tests);
      const hasFailure = (list: typeof unique) => list.some(({ outcome }) => outcome === "failed");
      expect(new Set(unique.map(({ id }) => id)).size).toBe(unique.length);
      expect(hasFailure(unique)).toBe(hasFailure(tests));
    }),
    { seed: 1 },
  );
});

it("judges a flood of blank lines", () => {
  expect(whyNotRed({ id: "t", outcome: "failed", message: "\n".repeat(2_000_000) })).toBeUndefined();
});
