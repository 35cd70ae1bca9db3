import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { configSchema } from "../../src/config/schema.js";
import { frameworkNotes } from "../../src/pipeline/frameworks.js";
import { kindOf } from "../../src/pipeline/kind.js";
import { EMPTY_CONTRACT, extendContract, NameClash, namesIn } from "../../src/pipeline/names.js";
import { createRepository } from "../support/repository.js";

test.each([
  [[], "fix"],
  [["Enhancement"], "feature"],
  [["docs", "Feature"], "feature"],
  [["feature", "bug"], "fix"],
  [["documentation"], "docs"],
])("a ticket marked %j is a %s", (labels, kind) => expect(kindOf({ labels }, configSchema.parse({}))).toBe(kind));

test.each([
  [{ "README.md": "Like FastAPI or Django.", "requirements.txt": "# fastapi\nflask\n" }, []],
  [{ "api/requirements-dev.txt": "FastAPI==0.110\r\npytest\r\n" }, ["FastAPI", "pytest"]],
  [{ "manage.py": "from django.core import management\n" }, ["Django"]],
  [{ "package.json": '{"devDependencies": {"vitest": "4"}}', "go.mod": "module a\n" }, ["Go", "Vitest"]],
  [{ "package.json": '{"devDependencies": {"jest": "29"}}' }, ["Jest"]],
])("%j gets the notes on %j", async (files, frameworks) => {
  const { store, commit } = await createRepository(files);
  const notes = await frameworkNotes({ objects: store, base: { name: "main", commit, tree: commit } }, "qa");
  expect(notes.match(/^\w+(?=:$)/gm) ?? []).toEqual(frameworks);
});

test("a contract only grows, and the same names twice change nothing", () => {
  const fields = fc.subarray(["id", "email", "no", "404", "a: b"], { minLength: 1 });
  const endpoint = fc.record({
    path: fc.constantFrom("/users", "/users/{id}"),
    method: fc.constantFrom("GET", "POST"),
    request_fields: fields,
  });
  const names = fc.record({ endpoints: fc.array(endpoint, { maxLength: 3 }), enums: fc.record({ Role: fields }) });
  const property = fc.property(names, names, (first, second) => {
    const text = extendContract(extendContract(`# Ours.\n${EMPTY_CONTRACT}`, first), second);
    expect(namesIn(parse(text))).toEqual(expect.arrayContaining([...namesIn(first), ...namesIn(second)]));
    expect([extendContract(text, first), text.startsWith("# Ours.")]).toEqual([text, true]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a contract keeps its line endings, and takes no second spelling of a name", () => {
  const text = "version: 1\r\nenums:\r\n  Role: [read_only]\r\n";
  expect(extendContract(text, { enums: { Role: ["admin"] } })).toBe(text.replace("]", ", admin]"));
  expect(() => extendContract(text, { enums: { Role: ["readOnly"] } })).toThrow(NameClash);
});
