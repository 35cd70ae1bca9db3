import { describe, expect, test } from "vitest";
import { dataFormatOf, parseData } from "../../src/code/data-files.js";

describe("data files", () => {
  test.each([
    ["package.json", "json"],
    ["web/tsconfig.build.json", "jsonc"],
    [".vscode/settings.json", "jsonc"],
    ["A.YML", "yaml"],
    ["Cargo.toml", "toml"],
    ["main.py", undefined],
  ])("%s is %s", (file, format) => expect(dataFormatOf(file)).toBe(format));

  test.each([
    ["json", '{\n"a": [\n1,\n{"b": 2}]}', 4],
    ["jsonc", '{ // note\n"a": [\n1,\n{"b": 2},],}', 4],
    ["yaml", "x: !Ref y\r\na:\r\n  - 1\r\n  - c: 1\r\n    b: 2\r\n", 5],
    ["toml", "[[a]]\r\nb = 1\r\n[[a]]\r\nc = 1\r\nb = 2\r\n", 5],
  ] as const)("%s gives values and their lines", async (format, text, line) => {
    const { documents } = await parseData(format, text);
    expect(documents?.[0]?.value).toHaveProperty("a.1.b", 2);
    expect(documents?.[0]?.lineOf(["a", 1, "b"])).toBe(line);
    expect(documents?.[0]?.lineOf(["a", 1, "b", "absent"])).toBe(line);
  });

  test.each([
    ["json", '{\n"a": 1,\n}', 3],
    ["json", "{\n// note\n}", 2],
    ["jsonc", '{\n"a" 1}', 2],
    ["yaml", "a: 1\n---\nb: 1\nb: 2\n", 4],
    ["yaml", "a: *absent\n", 1],
    ["yaml", "a: &a\n  b: *a\n", 2],
    ["toml", 'a = 1\nb = "open\n', 2],
  ] as const)("%s names the line of a fault in %j", async (format, text, line) => {
    expect((await parseData(format, text)).error?.line).toBe(line);
  });

  test("YAML merges keys and keeps documents apart", async () => {
    const { documents } = await parseData("yaml", "a: &a {x: 1}\nb:\n  <<: *a\n  <<: *a\n---\n- 1\n");
    expect(documents?.map(({ value }) => value)).toEqual([{ a: { x: 1 }, b: { x: 1 } }, [1]]);
  });

  test("YAML aliases cannot expand without bound", async () => {
    const rows = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    expect((await parseData("yaml", `a0: &a0 [x]\n${rows.join("\n")}`)).error?.message).toMatch(/alias/i);
  });
});
