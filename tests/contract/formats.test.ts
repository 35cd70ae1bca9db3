import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { findContract } from "../../src/contract/index.js";
import { SetupError } from "../../src/domain/errors.js";
import { CONTRACT, cases, check } from "./support.js";

const OPENAPI = `openapi: 3.1.0
servers:
  - url: https://books.acme.io/{version}
    variables: { version: { default: v2 } }
paths:
  /shelves:
    get:
      parameters: [{ name: page_size, in: query }]
      responses:
        200: { content: { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Shelf" } } } } }
    post:
      requestBody: { $ref: "#/components/requestBodies/NewShelf" }
      responses:
        "201": { content: { application/json: { schema: { $ref: "other.yaml#/Shelf" } } } }
components:
  requestBodies:
    NewShelf: { content: { application/json: { schema: { $ref: "#/components/schemas/ShelfInput" } } } }
  schemas:
    Wood: { type: string, enum: [oak, walnut] }
    ShelfInput:
      properties:
        label: { type: string }
        material: { $ref: "#/components/schemas/Wood" }
        size: { properties: { width_mm: { type: integer } } }
        tags: { properties: { colour: {} }, additionalProperties: true }
    Shelf:
      allOf:
        - $ref: "#/components/schemas/ShelfInput"
        - properties: { shelf_id: {}, children: { items: { $ref: "#/components/schemas/Shelf" } } }
`;

describe("OpenAPI", () => {
  const test = (line: string) => `def test_it(client):\n  ${line}`;
  cases(
    "test_it.py",
    [
      ["nested object", test('client.post("/v2/shelves", json={"size": {"widthMm": 1}})'), "widthMm>width_mm"],
      ["referenced enum", test('client.post("/shelves", json={"material": "Oak"})'), "Oak>oak"],
      ["array, allOf and cycle", test('client.get("/v2/shelves").json()[0]["children"][0]["lable"]'), "lable>label"],
      ["query", test('client.get("/shelves?a=1", params={"pageSize": 1, "debug": 1})'), "pageSize>page_size"],
      [
        "the server's host",
        test('requests.post("https://books.acme.io/v2/shelves", json={"lable": 1})'),
        "lable>label",
      ],
      ["method that it lacks", test('client.delete("/v2/shelves")'), "DELETE>null"],
      ["model named after a schema", "class Shelf(BaseModel):\n  shelfId: int", "shelfId>shelf_id"],
      ["enum named after a schema", 'class Wood(Enum):\n  A = "wallnut"', "wallnut>walnut"],
      ["additional properties", test('client.post("/shelves", json={"tags": {"mood": 1}})')],
      ["schema in another file", test('client.post("/shelves").json()["anything"]')],
    ],
    OPENAPI,
  );

  it("reads JSON", async () => {
    const files = { "test_it.py": test('client.post("/shelves", json={"lable": 1})') };
    const { divergences } = await check(files, JSON.stringify(parse(OPENAPI)), "openapi.json");
    expect(divergences).toMatchObject([{ field: "lable", expected: "label" }]);
  });
});

describe("a malformed contract", () => {
  it.each([
    ["", ":1: the contract is empty"],
    ["- a", ":1: the contract must be a mapping"],
    ["version: 1\nendpoints: [\n  a: b: c", ":3:"],
    ["endpoints: []", ":1: version must be 1"],
    ["version: 1\nendpoint: []", ':2: endpoint is not a known key; write "endpoints"'],
    ["version: 1\nendpoints:\n  - method: GET", ":3: endpoints[0].path is missing"],
    [CONTRACT.replace("method: GET", "method: FETCH"), ":9: endpoints[1].method must be one of"],
    [CONTRACT.replace("path: /api/loans\n", "path: loans\n"), ':13: endpoints[2].path must start with "/"'],
    [CONTRACT.replace("path: /api/loans\n", "path: /api/members\n"), ":13: endpoints[2] repeats POST /api/members"],
    [CONTRACT.replace("[status]", "status"), ":21: endpoints[3].request_fields must be a list"],
    [CONTRACT.replace("[basic, premium, staff]", "[{}]"), ":24: enums.MemberTier[0] must be text"],
    ['swagger: "2.0"', ":1: openapi must be 3.x"],
    [
      OPENAPI.replace("schemas/Wood", "schemas/Metal"),
      ":23: components.schemas.ShelfInput.properties.material.$ref points",
    ],
    ['openapi: 3.0.0\npaths:\n  /a: { $ref: "#/paths/~1a" }', ":3: paths./a.$ref leads back to itself"],
  ])("is refused at its line: %#", async (text, message) => {
    const error = await check({}, text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).toContain(`naming_contract.yaml${message}`);
    expect(error.message).not.toContain("\n");
  });
});

describe("the verdict", () => {
  const source =
    'class T { @Test void a() {\n  mvc.perform(post("/api/loans").content("""\n  {"bookId": 1,\n   "qty": 1}""")); } }';

  it("gives the file, the line and what to write, however the files were saved", async () => {
    const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const verdict = await check({ "ATest.java": source, "a.md": source, "node_modules/a/A.java": source });
    const issue = '"qty" is not a field of the request of POST /api/loans.';
    expect(verdict).toEqual({
      divergences: [
        { file: "ATest.java", line: 4, field: "qty", expected: "quantity", issue, suggestion: 'Use "quantity".' },
      ],
      checkedFiles: 1,
      skippedFiles: [],
    });
    expect(await check({ "ATest.java": saved(source) }, saved(CONTRACT))).toEqual(verdict);
  });

  it("names a file that is too long to check", async () => {
    const verdict = await check({ "a.py": "#".repeat(1_048_577) });
    expect(verdict).toMatchObject({ checkedFiles: 0, skippedFiles: [{ file: "a.py" }] });
  });

  it("survives deep nesting, recursion and cycles", async () => {
    const files = {
      "a.js": `post("/api/loans", ${"[".repeat(5000)}${"]".repeat(5000)}); const o = {}; o.status = o; axios.post("/api/loans", o)`,
      "b.js":
        'import { b } from "./c"; export const a = () => b(a()); const r = Router(); r.use("/api/loans", r); r.post("/", a)',
      "c.js": 'import { a } from "./b"; export const b = () => a(b()); class LoanResponse extends LoanResponse {}',
    };
    expect((await check(files)).checkedFiles).toBe(3);
  });

  it("gives a verdict on any mangled source", async () => {
    const tokens = ['"/api/loans"', "post", "def f", "func", "class A", "=>", "qty", "@", "\n", " ", ...".,:=(){}[]`"];
    const property = fc.asyncProperty(fc.array(fc.constantFrom(...tokens), { maxLength: 60 }), async (parts) => {
      const files = Object.fromEntries(["py", "ts", "go", "java"].map((type) => [`loans.${type}`, parts.join("")]));
      expect((await check(files)).checkedFiles).toBe(4);
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

it.each([
  [["openapi.yaml", "docs/naming_contract.yaml"], "docs/naming_contract.yaml"],
  [["docs/openapi.json", "OpenAPI.json"], "OpenAPI.json"],
  [["tests/data/naming_contract.yaml", "a.py"], undefined],
])("finds the contract among %j", (files, expected) => {
  expect(findContract(files)).toBe(expected);
});
