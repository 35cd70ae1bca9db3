// Removes the guards of the eight promises one at a time, in a copy of the project, and expects the promise's tests to
// fail. Usage: npx tsx tests/bench/guards.ts [PROMISE...]
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { assetPath } from "../../src/system/assets.js";
import { removeScratch, scratchDir } from "../../src/system/scratch.js";
import { GUARDS } from "../support/guards.js";

const wanted = process.argv.slice(2).map(Number);
const copy = await scratchDir("guards");
for (const name of ["src", "tests", "roles", "package.json", "tsconfig.json", "vitest.config.ts"]) {
  cpSync(assetPath(name), `${copy}/${name}`, { recursive: true });
}
for (const name of ["node_modules", "dist"]) symlinkSync(assetPath(name), `${copy}/${name}`);

function failedTests(promise: number): string[] {
  const args = ["run", "tests/promises.test.ts", "-t", `^${promise}\\. `, "--bail=1", "--reporter=json"];
  const { stdout } = spawnSync("node_modules/.bin/vitest", args, { cwd: copy, encoding: "utf8" });
  return JSON.parse(stdout)
    .testResults.flatMap((file) => file.assertionResults)
    .filter(({ status }) => status === "failed")
    .map(({ title }) => title);
}

for (const { promise, name, file, guard, without } of GUARDS) {
  if (wanted.length > 0 && !wanted.includes(promise)) continue;
  const source = readFileSync(`${copy}/${file}`, "utf8");
  writeFileSync(`${copy}/${file}`, source.replace(guard, without));
  const [failure] = failedTests(promise);
  writeFileSync(`${copy}/${file}`, source);
  console.log(`${promise}. ${name}: ${failure ? `caught by "${failure}"` : "NOT CAUGHT"}`);
  if (!failure) process.exitCode = 1;
}
await removeScratch();
