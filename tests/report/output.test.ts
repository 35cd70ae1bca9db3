import fc from "fast-check";
import { expect, it } from "vitest";
import { cutAroundFailures } from "../../src/report/output.js";

it.each([
  ["ok 1 - handles an Error", "not ok 2 - total\n  ---\n  expected: 3\n  actual: 4\n  ...", "# tests 9\n# fail 1"],
  [
    "tests/test_a.py::test_error PASSED",
    "____ test_total ____\n>  assert total() == 3\nE   assert 4 == 3",
    "== 1 failed, 9 passed ==",
  ],
  ["--- PASS: TestError (0.00s)", "    a_test.go:4: got 4\n--- FAIL: TestTotal (0.00s)", "FAIL\texample.com/m\t1s"],
  ["log: connection error, retrying", "✖ total (1ms)\n  AssertionError: 4 == 3", "ℹ tests 9\nℹ fail 1"],
  ["step done", "RangeError: too many items\n    at total (cart.js:1:1)", "make: *** [test] 1"],
])("keeps the one failure and the summary of 2 MB of %j", (noise, failure, summary) => {
  const half = `${noise}\n`.repeat(1_000_000 / noise.length);
  const cut = cutAroundFailures(`${half}${failure}\n${half}${summary}\n`, 6000);
  expect(cut).toContain(failure);
  expect(cut.endsWith(summary)).toBe(true);
  expect(cut).toMatch(/^\[… \d+ lines left out\]/);
  expect(cut.length).toBeLessThan(2500);
});

it("explains the first of many failures and names the next ones", () => {
  const failure = (index: number) => `not ok ${index} - t${index}\n${`  detail ${index}\n`.repeat(30)}`;
  const cut = cutAroundFailures(Array.from({ length: 20 }, (_, index) => failure(index)).join(""), 2500);
  expect(cut).toContain(failure(0));
  expect(cut).toContain("not ok 19 - t19");
});

it("keeps totals that a long table follows", () => {
  const output = `${"ok 1\n".repeat(500)}# tests 500\n${"lib.js | 100 | 100\n".repeat(200)}`;
  expect(cutAroundFailures(output, 1000)).toContain("# tests 500");
});

it("only cleans output that fits", () => {
  const output = "\u001b[31mred\u001b[0m\r\n10%\r100%\nJSON report written to /tmp/a.json\n";
  expect(cutAroundFailures(output, 100)).toBe("red\n100%");
});

it("copes with one huge line", () => {
  expect(cutAroundFailures(`start${" ".repeat(2_000_000)}end`, 1000)).toMatch(/^start.*end$/);
});

it("never passes the limit", () => {
  const line = fc.oneof(fc.string({ size: "large" }), fc.constantFrom("ok 1", "not ok 2", "Error: x", "3 passed"));
  fc.assert(
    fc.property(fc.array(line, { size: "medium" }), fc.nat(600), (lines, limit) => {
      expect(cutAroundFailures(lines.join("\n"), limit).length).toBeLessThanOrEqual(limit);
    }),
    { seed: 1 },
  );
});
