import { expect, it } from "vitest";
import { protectedPathRule } from "../../../src/gate/rules/protected-path.js";
import { violations } from "../../support/gate.js";

it("reports the protected and configured paths, and no others", async () => {
  const guarded = [".AIDEV/config.yml", ".github/workflows/ci.yml", "infra/.env", "keys/a.pem"];
  const free = [".aidevrc", ".github/CODEOWNERS", "docs/.github/workflows/a.yml", "infrastructure.md"];
  const changes = Object.fromEntries([...guarded, ...free].map((path) => [path, path]));
  const gate = { "protected-paths": ["infra/", "**/*.pem"] };
  expect((await violations(protectedPathRule, {}, changes, { gate })).map(({ file }) => file)).toEqual(guarded);
});

it("reports a file moved out of a protected folder", async () => {
  const path = ".github/workflows/ci.yml";
  const found = await violations(protectedPathRule, { [path]: "on: push" }, { [path]: null, "ci.yml": "on: push" });
  expect(found).toMatchObject([{ file: "ci.yml", message: expect.stringContaining(path) }]);
});
