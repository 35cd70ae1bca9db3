import { expect, test } from "vitest";
import { createRepository } from "../support/repository.js";
import { runCommand } from "../support/scenario.js";

const CONTRACT =
  "version: 1\nendpoints:\n  - {path: /users, method: POST, request_fields: [username], response_fields: [id]}\n";
const posting = (field) => `def test_create(client):\n    client.post("/users", json={"${field}": "a"})\n`;
const FILES = {
  "api/naming.yml": CONTRACT,
  "tests/test_bad.py": posting("user_name"),
  "tests/test_good.py": posting("username"),
};

test("with no contract it is skipped", async () => {
  const { root } = await createRepository(FILES);
  expect(await runCommand(root, "contract-check")).toMatchObject({
    exitCode: 0,
    json: { passed: true, skipped: true },
  });
});

test("a divergence has its file, line and suggested name, and agreement is silent", async () => {
  const { root } = await createRepository(FILES);
  const check = (...path) => runCommand(`${root}/tests`, "contract-check", { contract: "../api/naming.yml", path });
  expect(await check()).toMatchObject({
    exitCode: 1,
    json: { divergences: [{ file: "tests/test_bad.py", line: 2, field: "user_name", expected: "username" }] },
    annotations: [{ file: "tests/test_bad.py", line: 2 }],
  });
  expect(await check("test_good.py")).toMatchObject({ exitCode: 0, report: "" });
  await expect(check("nope.py")).rejects.toThrow("There is no file or folder nope.py");
});

test("a path narrows what is reported and not what is followed, and unread files are named", async () => {
  const { root } = await createRepository({
    "naming_contract.yaml": CONTRACT,
    "urls.py": 'USERS = "/users"\n',
    "tests/test_a.py": `from urls import USERS\n${posting("user_name").replace('"/users"', "USERS")}`,
    "tests/test_huge.py": "#".repeat(2_000_000),
    "tests/test_wide.py": Buffer.from(posting("user_name"), "utf16le"),
    "other/test_b.py": posting("user_name"),
    "other/huge.py": "#".repeat(2_000_000),
  });
  expect(await runCommand(root, "contract-check", { path: ["tests"] })).toMatchObject({
    json: {
      divergences: [{ file: "tests/test_a.py", field: "user_name" }],
      skippedFiles: [{ file: "tests/test_huge.py" }, { file: "tests/test_wide.py" }],
    },
    report: expect.stringMatching(/Skipped.*test_huge\.py.*over 1 MiB/s),
  });
});

test("a malformed contract is an error that names the line", async () => {
  const { root } = await createRepository({ "naming_contract.yaml": "version: 1\nendpoints: 3\n" });
  await expect(runCommand(root, "contract-check")).rejects.toThrow(/naming_contract\.yaml\D+2/);
});
