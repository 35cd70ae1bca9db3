// Times the built gate and contract check as whole processes: the CLI and the action, on each Node version.
//
//   npx tsx tests/bench/gate-speed.ts [--runs 9] [--only REGEX] [--keep DIR] [CLONE...]
//
// Each clone, by default this repository, gives one real change of ten files. `--keep` reuses the prepared
// repositories. Needs GNU time, and "npm test" to have installed Node 24 in .tools.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { assetPath } from "../../src/system/assets.js";
import { removeScratch, scratchDir } from "../../src/system/scratch.js";
import { prepareChange } from "./speed/changes.js";
import { prepareSuite, SUITES } from "./speed/suites.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "9" }, only: { type: "string", default: "" }, keep: { type: "string" } },
});
const NODES = [process.execPath, assetPath(".tools", "bin", "node")].filter(existsSync);
const work = path.resolve(values.keep ?? (await scratchDir("speed")));
mkdirSync(work, { recursive: true });
const config = path.join(work, "config.yml");
writeFileSync(config, "gate:\n  rules:\n    api: off\n");

const GATE = {
  command: "validation-gate",
  args: ["--base", "base", "--no-commands", "--config", config],
  inputs: { INPUT_BASE: "base", "INPUT_NO-COMMANDS": "true", INPUT_CONFIG: config },
  says: /10 changed files/,
};
const CONTRACT = { command: "contract-check", args: [], inputs: {}, says: /1 divergence\b/ };

const scenarios = [
  ...(positionals.length > 0 ? positionals : [assetPath()]).flatMap((clone) =>
    [0, 50_000].map((files) => ({
      ...GATE,
      name: `gate, ${path.basename(clone.replace(/\/repo\/?$/, ""))}${files ? ", 50,000 files" : ""}`,
      prepare: (dir: string) => prepareChange(clone, dir, files),
    })),
  ),
  ...Object.keys(SUITES).map((language) => ({
    ...CONTRACT,
    name: `contract, ${language}`,
    prepare: (dir: string) => prepareSuite(language, dir),
  })),
].filter(({ name }) => name.match(values.only));

function measure(node: string, args: string[], cwd: string, variables: object, says: RegExp) {
  const [times, output, summary] = ["times", "output", "summary"].map((name) => path.join(work, name));
  const runs = Array.from({ length: Number(values.runs) }, () => {
    for (const file of [output, summary]) writeFileSync(file, "");
    const env = { PATH: process.env.PATH, HOME: work, GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary };
    const start = performance.now();
    const { stdout, stderr } = spawnSync("/usr/bin/time", ["-qo", times, "-f", "%U %S %M", node, ...args], {
      cwd,
      env: { ...env, ...variables },
      encoding: "utf8",
    });
    const wall = (performance.now() - start) / 1000;
    if (!says.test(stdout)) throw new Error(`Unexpected result in ${cwd}:\n${stdout}${stderr}`);
    const [user, system, kibibytes] = readFileSync(times, "utf8").split(" ").map(Number);
    return { wall, cpu: user + system, megabytes: (kibibytes * 1024) / 1e6 };
  });
  const median = (key: string) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
  return `${median("wall").toFixed(2)} s (${median("cpu").toFixed(2)}), ${Math.round(median("megabytes"))} MB`;
}

const versions = NODES.map((node) => execFileSync(node, ["--version"], { encoding: "utf8" }).trim());
console.log("Medians of wall time (CPU time, git included) and peak memory.\n");
console.log(
  `| Case | Input | ${versions.flatMap((version) => [`CLI, ${version}`, `Action, ${version}`]).join(" | ")} |`,
);
console.log(`|${"---|".repeat(2 + 2 * NODES.length)}`);
try {
  for (const { name, prepare, command, args, inputs, says } of scenarios) {
    const dir = path.join(work, name.replace(/\W+/g, "-"));
    const note = `${dir}.txt`;
    if (!existsSync(note)) writeFileSync(note, prepare(dir));
    const cells = NODES.flatMap((node) => [
      measure(node, [assetPath("dist", "cli.js"), command, ...args], dir, {}, says),
      measure(node, [assetPath("actions", command, "index.js")], dir, { ...inputs, GITHUB_WORKSPACE: dir }, says),
    ]);
    console.log(`| ${[name, readFileSync(note, "utf8"), ...cells].join(" | ")} |`);
  }
} finally {
  removeScratch();
}
