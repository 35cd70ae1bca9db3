import { expect, test } from "vitest";
import { isDocsPath } from "../../src/code/paths.js";

test.each([
  ["docs/topics/forms.txt", true],
  ["docs/requirements.md", true],
  ["docs/requirements.txt", false],
  ["docs/requirements/build.txt", false],
  ["doc/CMakeLists.txt", false],
])("%s is documentation, and so needs no proof: %s", (file, expected) => {
  expect(isDocsPath(file)).toBe(expected);
});
