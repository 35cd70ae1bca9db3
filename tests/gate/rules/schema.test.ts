import { describe, expect, test } from "vitest";
import { SetupError } from "../../../src/domain/errors.js";
import { configShapeRule } from "../../../src/gate/rules/config-shape.js";
import { schemaRule } from "../../../src/gate/rules/schema.js";
import { violations } from "../../support/gate.js";
import type { Files } from "../../support/repository.js";

const options = { gate: { schemas: { "conf/*": "./schemas/main.json" } } };
const judge = (base: Files, change: Files) => violations(schemaRule, base, change, options);
const schema = (body: object) => ({ "schemas/main.json": JSON.stringify(body) });
const ports = (items: object) => schema({ properties: { ports: { items } }, additionalProperties: false });
const BASE = { ...ports({ type: "integer" }), "conf/a.yml": "ports:\n  - 1\n" };

describe("schema", () => {
  test.each([
    ["conf/a.yml", "ports:\n  - 1\n  - two\n", 3, "`ports[1]` must be integer"],
    ["conf/a.yml", "ports: []\n---\nports: []\nhost: a\n", 4, "must not have `host`"],
    ["conf/b.json", '{\n"ports": [true]}', 2, "must be integer"],
    ["conf/b.json", "{\n,}", 2, "does not parse"],
  ])("finds the fault in %s with %j", async (file, text, line, message) => {
    expect(await judge(BASE, { [file]: text })).toEqual([{ file, line, message: expect.stringContaining(message) }]);
  });

  test("reports only new faults, wherever old ones have moved", async () => {
    const base = { ...BASE, "conf/a.yml": "ports:\n  - old\n" };
    expect(await judge(base, { "conf/a.yml": "ports:\n  - 1\n  - old\n", "other.yml": "a: 1" })).toEqual([]);
    expect(await judge(base, { "conf/a.yml": null, "conf/b.yml": base["conf/a.yml"] })).toEqual([]);
    expect(await judge(base, { "conf/a.yml": "ports:\n  - new\n  - old\n" })).toMatchObject([{ line: 2 }]);
  });

  test.each([
    ["http://json-schema.org/draft-07/schema#", { items: [{ type: "string" }] }],
    ["https://json-schema.org/draft/2019-09/schema", { contains: {}, minContains: 2 }],
    ["https://json-schema.org/draft/2020-12/schema", { prefixItems: [{ type: "string", format: "odd" }], "x-note": 1 }],
    [undefined, { $async: true, type: "object" }],
  ])("knows the draft %s", async ($schema, body) => {
    expect(await judge(schema({ $schema, ...body }), { "conf/a.json": "[1]" })).toHaveLength(1);
  });

  test.each([undefined, "https://example.com/v1/main.json", "main"])(
    "follows local references under the id %s",
    async ($id) => {
      const base = {
        ...schema({ $id, properties: { port: { $ref: "parts/port.yml#/definitions/port" } } }),
        "schemas/parts/port.yml": "definitions:\n  port: {$ref: ../number.json}\n",
        "schemas/number.json": '{"type": "integer"}',
        "conf/a.yml": "port: 1\n",
      };
      expect(await judge(base, { "conf/a.yml": "port: x\n" })).toHaveLength(1);
      expect(await judge(base, { "schemas/number.json": '{"type": "string"}' })).toMatchObject([
        { file: "conf/a.yml" },
      ]);
    },
  );

  test("a schema may be loosened along with its file, but not unseen", async () => {
    const change = { ...ports({}), "conf/a.yml": "ports:\n  - two\n" };
    expect(await judge(BASE, change)).toEqual([]);
    expect(await violations(configShapeRule, BASE, change, options)).toEqual([
      {
        file: "conf/a.yml",
        line: 2,
        message: expect.stringContaining("only because the change also edits schemas/main.json"),
      },
    ]);
  });

  test.each([null, "{", '{"type": 7}'])("the change may not leave the schema as %j", async (text) => {
    expect(await judge(BASE, { "schemas/main.json": text })).toMatchObject([{ file: "schemas/main.json" }]);
  });

  test.each([
    [{ "README.md": "" }, /does not exist/],
    [schema({ $ref: "https://example.com/a.json" }), /not in the repository/],
    [schema({ $schema: "http://json-schema.org/draft-04/schema#" }), /not draft 07/],
  ])("a schema that was unusable before is a fault of the set-up", async (base, message) => {
    const error = await judge(base, { "conf/a.yml": "a: 1" }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toMatch(message);
  });
});
