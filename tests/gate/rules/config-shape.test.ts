import { describe, expect, test } from "vitest";
import { configShapeRule } from "../../../src/gate/rules/config-shape.js";
import { violations } from "../../support/gate.js";

const WORDS = "items:\n  - a\n  - b\n  - c\n";
const RECORDS =
  "items:\n  - {name: a, port: 1, tags: [x]}\n  - {name: b, port: 2, tags: [y], tls: true}\n  - {name: c, port: 3, tags: []}\n";
const TABLE = "items:\n  a: {host: x, port: 1}\n  b: {host: y, port: 2}\n  c: {host: z, port: 3}\n";
const FLAGS = "a: true\nb: false\nc: true\nd: true\n";
const append = (before: string, added: string, file = "c.yml") =>
  violations(configShapeRule, { [file]: before }, { [file]: before + added });

describe("config-shape", () => {
  test.each([
    ["a mapping among strings", WORDS, "  - {name: d}\n", "strings such as `a`"],
    ["a list among strings", WORDS, "  - [d, e]\n", "is a list"],
    ["a string among mappings", RECORDS, "  - d\n", "mappings with `name`, `port`, `tags`"],
    [
      "other key names",
      RECORDS,
      "  - {title: d, port: 4, tags: []}\n",
      "lacks `name`, which all 3 siblings have, and has `title`",
    ],
    ["a missing key", RECORDS, "  - {name: d, tags: []}\n", "lacks `port`"],
    ["a field of another type", RECORDS, "  - {name: d, port: '4', tags: []}\n", "`items[3].port` is a string"],
    ["a scalar for a list", RECORDS, "  - {name: d, port: 4, tags: z}\n", "siblings are lists"],
    ["odd items in a field", RECORDS, "  - {name: d, port: 4, tags: [{id: z}]}\n", "`items[3].tags[0]`"],
    ["a string in a table of mappings", TABLE, "  d: w:4\n", "is a string"],
    ["other keys in a table", TABLE, "  d: {address: w}\n", "lacks `host`, `port`"],
    ["a mapping in a table of strings", "routes:\n  a: w\n  b: x\n  c: y\n  d: z\n", "  e: {to: v}\n", "strings"],
    ["a quoted flag", FLAGS, "e: 'true'\n", "booleans"],
    ["a mapping among flags", FLAGS, "e: {enabled: true}\n", "booleans"],
  ])("fires for %s", async (_, before, added, text) => {
    const line = before.split("\n").length;
    expect(await append(before, added)).toEqual([{ file: "c.yml", line, message: expect.stringContaining(text) }]);
  });

  test.each([
    ["a like entry", RECORDS, "  - {port: 4, name: d, tags: [z]}\n"],
    ["one more optional key", RECORDS, "  - {name: d, port: 4, tags: [], note: new}\n"],
    ["a null or templated field", RECORDS, "  - {name: d, port: '${PORT}', tags: null}\n"],
    ["a list that was mixed", `${WORDS}  - {name: d}\n`, "  - {name: e}\n"],
    ["a single sibling", "items:\n  - a\n", "  - {name: b}\n"],
    ["a section among assorted settings", "host: a\nuser: b\nname: c\nzone: d\n", "tls: {on: true}\n"],
    ["a section among unlike sections", "db: {url: a}\nlog: {level: b}\ncache: {size: 1}\n", "mail: {from: c}\n"],
    ["a text among switches", FLAGS, "title: Shop\n"],
    ["a fraction among integers", "- 1\n- 2\n- 3\n", "- 0.5\n"],
    ["another kind of step", "steps:\n  - run: a\n  - run: b\n  - run: c\n", "  - uses: d\n"],
  ])("is silent for %s", async (_, before, added) => {
    expect(await append(before, added)).toEqual([]);
  });

  test("reads TOML and JSON", async () => {
    const mirrors = ["a", "b", "c"].map((name) => `[[mirror]]\nname = "${name}"\n`).join("");
    expect(await append(mirrors, '[[mirror]]\ntitle = "d"\n', "c.toml")).toMatchObject([{ line: 7 }]);
    expect(await violations(configShapeRule, { "c.json": "[1,2]" }, { "c.json": '[1,\n"3",2]' })).toMatchObject([
      { line: 2 },
    ]);
  });

  test("is silent when all entries move to a new shape, or a tool allows both", async () => {
    const migrated = "items:\n  - {name: a}\n  - {name: b}\n  - {name: c}\n  - {name: d}\n";
    expect(await violations(configShapeRule, { "c.yml": WORDS }, { "c.yml": migrated })).toEqual([]);
    expect(await append("plugins:\n  - a\n  - b\n", "  - c: {on: true}\n", "mkdocs.yml")).toEqual([]);
  });

  const flows = Object.fromEntries(
    ["a", "b", "c"].map((name) => [`flows/${name}.yml`, `name: ${name}\nsteps: [x, y]\n`]),
  );
  test.each([
    ["flows/d.yml", "name: d\nsteps:\n  - {run: x}\n", 1],
    ["flows/c.yml", "name: c\nsteps:\n  - {run: x}\n  - {run: y}\n", 1],
    ["flows/d.yml", "name: d\nstages: [x]\n", 1],
    ["flows/d.yml", "flow:\n  id: d\n", 1],
    ["flows/d.yml", "name: d\nsteps: [z]\nnote: new\n", 0],
    ["flows/d.json", '{"other": 1}', 0],
    ["other/d.yml", "name: d\nsteps:\n  - {run: x}\n", 0],
  ])("holds %s with %j to the files beside it", async (file, text, count) => {
    expect(await violations(configShapeRule, flows, { [file]: text })).toHaveLength(count);
  });

  test("lets unrelated and partial files into a general folder", async () => {
    const base = Object.fromEntries(["a", "b", "c"].map((name) => [`config/${name}.yml`, `host: ${name}\nport: 1\n`]));
    expect(
      await violations(configShapeRule, base, { "config/log.yml": "level: 1\n", "config/d.yml": "port: 2\n" }),
    ).toEqual([]);
  });
});
