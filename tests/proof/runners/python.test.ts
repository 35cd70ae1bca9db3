import { expect, it } from "vitest";
import { outcomes, projectWith } from "./harness.js";

const FILES = {
  "src/shop/__init__.py": "def city(user):\n    return user.address\n",
  "tests/test_broken.py": "import absent\n",
  "tests/test_shop.py": `import unittest, shop
class Shop(unittest.TestCase):
    def test_ok(self): print("ok 1")
    def test_bug(self): shop.city(None)
    def test_import(self): import absent
    def test_slip(self): shop.absent()
    def test_rows(self):
        for row in (1, 2):
            with self.subTest(row=row): self.assertEqual(row, 1)
    @unittest.skip("later")
    def test_later(self): pass
class Fixture(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise ValueError()
    def test_never(self): pass
`,
};

const EXPECTED = {
  "tests/test_shop.py > Shop > test_ok": "passed",
  "tests/test_shop.py > Shop > test_bug": "failed",
  "tests/test_shop.py > Shop > test_import": "not red",
  "tests/test_shop.py > Shop > test_slip": "not red",
  "tests/test_shop.py > Shop > test_rows": "failed",
  "tests/test_shop.py > Shop > test_later": "skipped",
  "tests/test_shop.py > Fixture > test_never": "failed",
};

const UNITTEST = "PYTHONPATH=src python3 -m unittest";

it.each([
  ["pytest", { "pytest.ini": "[pytest]\naddopts = -x\n" }, undefined],
  ["pytest through make", { Makefile: "test:\n\tPYTHONPATH=src python3 -m pytest\n" }, { test: "make test" }],
  ["unittest", {}, { test: `${UNITTEST} discover -s tests`, "test-files": `${UNITTEST} {files}` }],
])("%s gives the same ids to the whole suite and to one file", async (_name, more, configured) => {
  const project = await projectWith({ ...FILES, ...more }, configured);
  const whole = await project.run();
  expect(outcomes(whole)).toEqual(EXPECTED);
  expect(whole.loadErrors).toEqual([expect.stringContaining("test_broken")]);
  expect(outcomes(await project.run(["tests/test_shop.py"]))).toEqual(EXPECTED);
});

it("keeps the results of two pytest runs in one command", async () => {
  const test = "def test_it(): pass\n";
  const project = await projectWith(
    { "test_a.py": test, "test_b.py": test },
    { test: "python3 -m pytest test_a.py && python3 -m pytest test_b.py" },
  );
  expect(outcomes(await project.run())).toEqual({ "test_a.py > test_it": "passed", "test_b.py > test_it": "passed" });
});

it.each(["pytest", "unittest"])("%s without tests gives an empty list", async (runner) => {
  expect((await (await projectWith({ "a.py": "" }, { test: `python3 -m ${runner}` })).run()).tests).toEqual([]);
});

it.each([
  ["pytest", "import os; os._exit(0)"],
  ["pytest", "import pytest; pytest.exit('done', 0)"],
  ["pytest -x", "assert False"],
  ["unittest", "import os; os._exit(0)"],
  ["unittest -f", "assert False"],
])("%s has no results after %s", async (runner, statement) => {
  const tests = ["pass", statement, "pass"].map((body, index) => `    def test_${index}(self): ${body}\n`).join("");
  const project = await projectWith(
    { "test_a.py": `import unittest\nclass T(unittest.TestCase):\n${tests}` },
    { test: `python3 -m ${runner}` },
  );
  expect((await project.run()).tests).toBeUndefined();
});
