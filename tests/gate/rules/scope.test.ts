import { expect, it } from "vitest";
import { scopeRule } from "../../../src/gate/rules/scope.js";
import { violations } from "../../support/gate.js";

const lines = (count: number) => Array.from({ length: count }, (_, index) => `a${index} = 1\n`).join("");
const gate = { "max-changed-lines": 10 };

it("reports files that the task does not name, but not tests or lock files", async () => {
  const paths = ["src/a.py", "lib/deep/b.py", "app/[id]/page.tsx", "tests/test_a.py", "uv.lock", "other.py"];
  const changes = Object.fromEntries(paths.map((path) => [path, path]));
  const found = await violations(scopeRule, {}, changes, { taskFiles: ["./src/*.py", "lib", "app/[id]/page.tsx"] });
  expect(found).toMatchObject([{ file: "other.py" }]);
});

it("counts added and removed lines, and points at the largest file", async () => {
  const found = await violations(scopeRule, { "a.py": lines(9) }, { "a.py": lines(1), "b.js": "a\nb\nc\n" }, { gate });
  expect(found).toMatchObject([{ file: "a.py", message: expect.stringContaining("11 lines") }]);
});

it("allows the limit itself, and does not count renames, tests or lock files", async () => {
  const changes = {
    "a.py": null,
    "b.py": lines(99),
    "c.py": lines(10),
    "test_a.py": lines(20),
    "yarn.lock": lines(20),
  };
  expect(await violations(scopeRule, { "a.py": lines(99) }, changes, { gate })).toEqual([]);
});
