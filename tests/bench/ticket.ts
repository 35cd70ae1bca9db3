// Times one ticket from the process's start to its PR, through the built CLI and the action, with a model that answers
// at once. Usage: npx tsx tests/bench/ticket.ts [RUNS]
import { readFileSync, writeFileSync } from "node:fs";
import { assetPath } from "../../src/system/assets.js";
import { removeScratch, scratchDir } from "../../src/system/scratch.js";
import { TOOLS } from "../support/act.js";
import { start } from "../support/cli.js";
import { startGitHubServer } from "../support/github-server.js";
import { startModelServer } from "../support/model-server.js";
import { createRepository } from "../support/repository.js";
import { APPROVE, FIX_WITH_TEST, PROJECT, scripted, TASK } from "../support/script.js";

const RUNS = Number(process.argv[2] ?? 5);
const SIZES = { small: 0, "5,000 files": 5000 };

const moduleNumber = (index: number) =>
  Array.from(
    { length: 12 },
    (_, at) => `export function step${index}x${at}(rows) {\n  return rows.filter((row) => row.size > ${at});\n}\n`,
  ).join("\n");

const projectWith = (extra: number) => ({
  ...PROJECT,
  ...Object.fromEntries(Array.from({ length: extra }, (_, i) => [`src/part${i % 70}/step${i}.js`, moduleNumber(i)])),
});

const INTERFACES = {
  "CLI, embedded hosts, Node 20": async () => ({
    node: process.execPath,
    args: [assetPath("dist", "cli.js"), "resolve", "--task", TASK],
    env: {},
    close() {},
  }),
  "action, GitHub stand-in, Node 24": async (root: string) => {
    const github = await startGitHubServer({ from: root });
    return {
      node: `${TOOLS}/node`,
      args: [assetPath("actions", "resolve", "index.js")],
      env: {
        GITHUB_ACTIONS: "true",
        GITHUB_REPOSITORY: github.repository,
        GITHUB_SERVER_URL: github.serverUrl,
        GITHUB_API_URL: github.apiUrl,
        "INPUT_GITHUB-TOKEN": github.token,
        INPUT_TASK: TASK,
      },
      close: () => github.close(),
    };
  },
};

async function measure(extra: number, open) {
  const { root } = await createRepository(projectWith(extra));
  const probe = `${await scratchDir("probe")}/memory.cjs`;
  writeFileSync(
    probe,
    'process.on("exit", () => require("fs").writeFileSync(__filename + ".kb", String(process.resourceUsage().maxRSS)));',
  );
  const model = await startModelServer(scripted({ engineer: [FIX_WITH_TEST], evaluator: [APPROVE] }).answer);
  const { node, args, env, close } = await open(root);
  const keys = { ANTHROPIC_API_KEY: "made-up", ANTHROPIC_BASE_URL: model.url };
  const began = performance.now();
  const { exitCode, stdout, stderr } = await start(node, ["--require", probe, ...args], root, { ...keys, ...env })
    .ended;
  const seconds = (performance.now() - began) / 1000;
  await Promise.all([close(), model.close()]);
  if (exitCode !== 0) throw new Error(`No ready PR:\n${stdout}${stderr}`);
  return {
    seconds,
    MB: Number(readFileSync(`${probe}.kb`, "utf8")) / 1024,
    calls: model.requests.length,
    "request kB": Buffer.byteLength(JSON.stringify(model.requests)) / 1000,
  };
}

const median = (values: number[]) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(2));

const rows = {};
for (const [size, extra] of Object.entries(SIZES)) {
  for (const [name, open] of Object.entries(INTERFACES)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measure(extra, open));
    rows[`${size}: ${name}`] = Object.fromEntries(
      Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]),
    );
    await removeScratch();
  }
}
console.table(rows);
