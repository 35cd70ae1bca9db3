import { expect, test } from "vitest";
import { resolveChecks } from "../../src/code/toolchain/detect.js";
import { createRepository } from "../support/repository.js";
import { PYTEST_CHECKS, proverFor } from "./proving.js";

const PYTHON = {
  checks: PYTEST_CHECKS,
  base: { "calc.py": "ONE = 1\n", "tests/test_one.py": "import calc\n\ndef test_one():\n    assert calc.ONE == 1\n" },
  tests: { "tests/test_twice.py": "from calc import twice\n\ndef test_twice():\n    assert twice(2) == 4\n" },
  code: { "calc.py": "ONE = 1\n\ndef twice(n):\n    return 2 * n\n" },
};

const goTest = (name: string, check: string) =>
  `package calc\n\nimport "testing"\n\nfunc Test${name}(t *testing.T) {\n\tif ${check} {\n\t\tt.Fail()\n\t}\n}\n`;
const GO = {
  checks: undefined,
  base: {
    "go.mod": "module calc\n\ngo 1.18\n",
    "one.go": "package calc\n\nconst One = 1\n",
    "one_test.go": goTest("One", "One != 1"),
  },
  tests: { "twice_test.go": goTest("Twice", "Twice(2) != 4") },
  code: { "twice.go": "package calc\n\nfunc Twice(n int) int { return 2 * n }\n" },
};

test.each([
  ["pytest", PYTHON],
  ["Go", GO],
])("with %s, a test that does not load for want of the feature is red", async (_, { checks, base, tests, code }) => {
  const repo = await createRepository(base);
  const { test, "test-files": files } = checks ?? (await resolveChecks({ ...repo, configured: undefined }));
  const { prover } = await proverFor(repo, { test, "test-files": files });
  const red = await prover.reproduce(await repo.treeWith(tests), true);
  expect(red).toMatchObject({ red: true });
  const demands = { isFeature: true, mustFix: red.red ? red.run.tests : [] };
  expect(await prover.prove(await repo.treeWith({ ...tests, ...code }), demands)).toMatchObject({
    proof: { kind: "red-green", red: { tests: [expect.stringMatching(/twice$/i)] } },
  });
});

test.each([
  ["test_twice.py:1: error: Module has no attribute  [attr-defined]", { red: true }],
  ["test_twice.py:3: error: No annotation  [no-untyped-def]", { reason: expect.stringContaining("no-untyped-def") }],
])("a feature's test is held only to the type errors that would outlast it: %s", async (finding, result) => {
  const repo = await createRepository(PYTHON.base);
  const types = `test ! -e tests/test_twice.py || { echo "tests/${finding}"; exit 1; }`;
  const { prover } = await proverFor(repo, { ...PYTEST_CHECKS, types });
  expect(await prover.reproduce(await repo.treeWith(PYTHON.tests), true)).toMatchObject(result);
});
