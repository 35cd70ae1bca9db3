import fc from "fast-check";
import { expect, test } from "vitest";
import { locate } from "../../src/code/place.js";

const SOURCE = `class A:
    def first(self):
        total = 0
        return total / count

    def second(self):
        total = 0
        total = 0
`;
const print = async (line, quote, source = SOURCE) => (await locate("a.py", source, line, quote))?.fingerprint;

test("a miscounted line is corrected, and a line that is not there is refused", async () => {
  expect(await locate("a.py", SOURCE, 40, "return total/count")).toMatchObject({
    line: 4,
    quote: "return total / count",
  });
  expect(await print(4, "return total // count")).toBeUndefined();
  expect(await print(4, " ")).toBeUndefined();
});

test("part of the cited line is the same place as all of it", async () => {
  expect(await print(4, "total / count")).toBe(await print(4, "return total / count"));
});

test("part of a miscounted line is found, unless several lines have it", async () => {
  expect(await print(3, "total / count")).toBe(await print(4, "return total / count"));
  expect(await print(3, "total / count", `${SOURCE}        return 1 + total / count\n`)).toBeUndefined();
});

test("equal lines in other functions, or later in the same one, are other places", async () => {
  const prints = [await print(3, "total = 0"), await print(7, "total = 0"), await print(8, "total = 0")];
  expect(new Set(prints).size).toBe(3);
});

test("a fingerprint survives moved lines and other line endings", async () => {
  const expected = await print(7, "total = 0");
  const property = fc.asyncProperty(fc.nat(30), fc.constantFrom("\n", "\r\n"), async (count, ending) => {
    const moved = `${"total = 0\n".repeat(count)}${SOURCE}`.replaceAll("\n", ending);
    expect(await print(7 + count, "total = 0", moved)).toBe(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
