import fc from "fast-check";
import { expect, it } from "vitest";
import { findingKeys, newFindings } from "../../src/proof/diagnostics.js";

const ruff = (code: string, line: number, neighbour: string) =>
  `${code} \`os\` imported but unused\n --> a.py:${line}:8\n  |\n${line} | import os\n  |        ^^\n${line + 1} | ${neighbour}\n  |\n`;
const eslint = (root: string, rows: string[]) =>
  `${root}/a.js\n${rows.join("\n")}\n\n✖ ${rows.length} problem${rows.length > 1 ? "s" : ""} (${rows.length} errors, 0 warnings)`;
const UNUSED = "  1:7  error  'a' is never used  no-unused-vars";
const tsc = (file: string, code: number) => `${file}(3,1): error TS${code}: Expected 2 arguments, but got 1.`;

it.each([
  [
    "moved, with other neighbours",
    `${ruff("F401", 1, "a")}Found 1 error.`,
    `${ruff("F401", 20, "b")}Found 1 error.`,
    0,
  ],
  ["of another rule", ruff("F401", 1, "a"), ruff("F402", 1, "a"), 1],
  ["fewer, under another root", eslint("/base", [UNUSED, UNUSED]), eslint("/change", [UNUSED]), 0],
  ["one more of the same", eslint("/base", [UNUSED]), eslint("/change", [UNUSED, UNUSED]), 1],
  ["that counts things", eslint("/base", [UNUSED]), eslint("/change", [UNUSED, "  2:1  error  has 3 issues  x"]), 1],
  ["in a renamed file", tsc("old.ts", 2554), tsc("new.ts", 2554), 0],
  ["in another file", tsc("old.ts", 2554), tsc("other.ts", 2554), 1],
  ["from Maven", "[ERROR] A.java:[1,2] one", "[ERROR] A.java:[5,2] one\n[ERROR] A.java:[6,2] two", 1],
])("counts the new among findings %s", (_name, base, change, expected) => {
  const entry = (path: string) => ({ path, mode: "100644", id: "" });
  const rename = { path: "new.ts", before: entry("old.ts"), after: entry("new.ts") };
  expect(newFindings(findingKeys(base, "/base"), change, "/change", [rename])).toHaveLength(expected);
});

it("finds nothing new in any selection and order of the base's lines", () => {
  const cases = fc.array(fc.string()).chain((lines) => fc.tuple(fc.constant(lines), fc.shuffledSubarray(lines)));
  fc.assert(
    fc.property(cases, ([lines, some]) => {
      expect(newFindings(findingKeys(lines.join("\n"), "/r"), some.join("\n"), "/r", [])).toEqual([]);
    }),
    { seed: 1 },
  );
});
