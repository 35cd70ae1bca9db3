import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { resolveChecks } from "../../src/code/toolchain/detect.js";
import { createRepository, writeFiles } from "../support/repository.js";
import { BUGGY, FIXED, PYTEST_CHECKS, proverFor } from "./proving.js";

const MODES = [
  ["in the sandbox", {}],
  ["with no sandbox", { settings: "none" as const }],
] as const;

function sh(cwd: string, command: string) {
  return execSync(command, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

const redGreen = (name: string) => ({
  passed: true,
  proof: { kind: "red-green", red: { tests: [expect.stringContaining(name)] } },
  unverified: [],
});

describe.each(MODES)("%s", (_name, options) => {
  it("neither side of a built npm workspace runs the checkout's dist", async () => {
    const test = (name: string, body: string) =>
      `require("node:test")("${name}", () => require("node:assert").ok(require("@own/math").${body}));\n`;
    const repo = await createRepository({
      ".gitignore": "node_modules\ndist\npackage-lock.json\n",
      "package.json": JSON.stringify({ private: true, workspaces: ["packages/*"] }),
      "packages/math/package.json": JSON.stringify({
        name: "@own/math",
        version: "1.0.0",
        main: "dist/index.js",
        scripts: { build: "cp -r src dist" },
      }),
      "packages/math/src/index.js": BUGGY,
      "packages/app/package.json": JSON.stringify({ name: "app", dependencies: { "@own/math": "1.0.0" } }),
      "packages/app/test/one.js": test("one", "one() === 1"),
    });
    sh(repo.root, "npm install --offline --no-audit");
    // Red would pass on this build, and green would fail.
    writeFiles(repo.root, { "packages/math/dist/index.js": FIXED.replace("=> 1", "=> 0") });
    const checks = {
      prepare: "npm run build -w packages/math",
      test: "node --test packages/app/test/*.js",
      "test-files": "node --test {files}",
    };
    const { prover } = await proverFor(repo, checks, options);
    const fix = { "packages/math/src/index.js": FIXED, "packages/app/test/add.js": test("adds", "add(2, 3) === 5") };
    expect(await prover.prove(await repo.treeWith(fix))).toMatchObject(redGreen("adds"));
  });

  it("an editable Python install reaches the worktree's code", async () => {
    const buggy = "from ._version import version\n\ndef add(a, b):\n    return a - b\n";
    const repo = await createRepository({
      ".gitignore": ".venv\n_version.py\n__pycache__\n",
      "pyproject.toml": '[project]\nname = "calc"\nversion = "1"\n',
      "src/calc/__init__.py": buggy,
      "tests/test_old.py": "import calc\n\ndef test_old():\n    assert calc.add(1, 0) == 1\n",
    });
    sh(repo.root, "python3 -m venv --without-pip --system-site-packages .venv");
    const site = sh(repo.root, `.venv/bin/python -c "import sysconfig; print(sysconfig.get_path('purelib'))"`);
    const pytest = sh(repo.root, `python3 -c "import pytest; print(pytest.__path__[0])"`);
    // What `pip install -e .` writes for this layout, without needing a package index.
    writeFiles(site, { "__editable__.calc-1.pth": `${repo.root}/src\n`, "tools.pth": `${path.dirname(pytest)}\n` });
    writeFiles(repo.root, { "src/calc/_version.py": "version = '1'\n" });
    sh(repo.root, ".venv/bin/python -m compileall -q src");
    const checks = { test: ".venv/bin/python -m pytest", "test-files": ".venv/bin/python -m pytest {files}" };
    const { prover } = await proverFor(repo, checks, options);
    const fix = {
      "src/calc/__init__.py": buggy.replace("a - b", "a + b"),
      "tests/test_add.py": "import calc\n\ndef test_add():\n    assert calc.add(2, 3) == 5\n",
    };
    expect(await prover.prove(await repo.treeWith(fix))).toMatchObject(redGreen("test_add"));
    expect(readFileSync(path.join(repo.root, "src/calc/__init__.py"), "utf8")).toBe(buggy);
  });
});

it("neither side of a Cargo crate runs what is in a warm target", async () => {
  const library = (operator: string, more = "") => `pub fn add(a: i32, b: i32) -> i32 { a ${operator} b }

#[cfg(test)]
mod tests {
    #[test]
    fn zero() { assert_eq!(super::add(1, 0), 1); }${more}
}
`;
  const fixed = library("+", "\n    #[test]\n    fn adds() { assert_eq!(super::add(2, 3), 5); }");
  const repo = await createRepository({
    ".gitignore": "/target\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
    "src/lib.rs": library("-"),
  });
  writeFiles(repo.root, { "src/lib.rs": fixed });
  sh(repo.root, "cargo test --offline && git checkout src/lib.rs && touch -d 2001-01-01 src/lib.rs");
  const { test, "test-files": files } = await resolveChecks({ ...repo, configured: undefined });
  const { prover } = await proverFor(repo, { test, "test-files": files });
  expect(await prover.prove(await repo.treeWith({ "src/lib.rs": fixed }))).toMatchObject(redGreen("tests::adds"));
  const unfixed = await prover.prove(await repo.treeWith({ "src/lib.rs": fixed.replace("a + b", "a - b + 0") }));
  expect(unfixed).toMatchObject({ passed: false, errors: expect.stringContaining("tests::adds") });
});

it("a Python test file is not red for importing a name that the fix adds", async () => {
  const repo = await createRepository({ "calc.py": "def add(a, b):\n    return a - b\n" });
  const { prover } = await proverFor(repo, PYTEST_CHECKS);
  const tree = await repo.treeWith({
    "calc.py": "def add(a, b):\n    return a + b\n\nTWO = 2\n",
    "tests/test_calc.py": "from calc import add, TWO\n\ndef test_add():\n    assert add(TWO, 3) == 5\n",
  });
  expect(await prover.prove(tree)).toMatchObject({
    passed: true,
    proof: { kind: "unproven", reason: expect.stringMatching(/cannot be loaded[\s\S]*ImportError/) },
  });
});
