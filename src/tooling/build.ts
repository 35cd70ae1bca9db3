import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { exec } from "@actions/exec";
import { LANGUAGES } from "../code/languages.js";
import { generatedFiles } from "./generated.js";

// Runs from the project's root, after tsc has emitted build/. ncc cannot drive TypeScript 7 itself.

const VENDORED: Record<string, string> = {
  "web-tree-sitter.js": "web-tree-sitter/web-tree-sitter.js",
  "web-tree-sitter.wasm": "web-tree-sitter/web-tree-sitter.wasm",
  "web-tree-sitter.LICENSE": "web-tree-sitter/LICENSE",
  "grammars.LICENSE": "@vscode/tree-sitter-wasm/LICENSE",
  "grammars.json": "@vscode/tree-sitter-wasm/cgmanifest.json",
  ...Object.fromEntries(
    LANGUAGES.map(({ grammar }) => `tree-sitter-${grammar}.wasm`).map((file) => [
      file,
      `@vscode/tree-sitter-wasm/wasm/${file}`,
    ]),
  ),
};

const BUNDLE_FILE = /^((\d+\.)?index\.js|package\.json|licenses\.txt)$/;

const CLI_STUB = `#!/usr/bin/env node
import { cli } from "./index.js";

await cli(process.argv.slice(2));
`;

/**
 * @actions/core loads an HTTP client of 900 kB for `getIDToken`, which aidev never calls. A copy that declares itself
 * free of side effects, where the bundler looks first, lets the bundler leave that out.
 */
function slimActionsCore(): void {
  const copy = "build/node_modules/@actions/core";
  rmSync(copy, { recursive: true, force: true });
  cpSync("node_modules/@actions/core", copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(`${copy}/package.json`, "utf8"));
  writeFileSync(`${copy}/package.json`, JSON.stringify({ ...manifest, sideEffects: false }));
}

async function bundle(): Promise<void> {
  slimActionsCore();
  const output = "build/bundle";
  rmSync(output, { recursive: true, force: true });
  const args = ["build", "build/app/main.js", "--out", output, "--license", "licenses.txt", "--quiet"];
  await exec("node_modules/.bin/ncc", args);
  const files = readdirSync(output);
  // ncc copies any file whose path it can work out, and points the code at the copy instead of the user's file.
  const stray = files.filter((file) => !BUNDLE_FILE.test(file));
  if (stray.length > 0) throw new Error(`ncc took in ${stray.join(", ")}; build those paths at run time.`);

  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist/vendor", { recursive: true });
  for (const file of files) copyFileSync(path.join(output, file), path.join("dist", file));
  for (const [file, source] of Object.entries(VENDORED)) {
    copyFileSync(path.join("node_modules", source), path.join("dist/vendor", file));
  }
  writeFileSync("dist/cli.js", CLI_STUB, { mode: 0o755 });
}

await bundle();
rmSync("actions", { recursive: true, force: true });
for (const [file, content] of Object.entries(await generatedFiles())) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}
