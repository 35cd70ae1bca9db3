// The gate's false alarms on real history, and its catches of planted faults: see docs/benchmarks/gate-accuracy.md.
//
//   npx tsx tests/bench/gate-accuracy.ts [--commits 100] [--skip 0] [--each 30] [--seed 1] CLONE...
//
// `--commits 0` leaves out the replay, and `--each 0` the planted faults.
import { parseArgs } from "node:util";
import { removeScratch } from "../../src/system/scratch.js";
import { openClone } from "./clone.js";
import { type Planted, plant, printPlanted } from "./planted.js";
import { replay } from "./replay.js";

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: "string", default: "100" },
    skip: { type: "string", default: "0" },
    each: { type: "string", default: "30" },
    seed: { type: "string", default: "1" },
  },
});
const [commits, skip, each] = [values.commits, values.skip, values.each].map(Number);

try {
  if (folders.length === 0) throw new Error("Name one or more local clones.");
  const replayed: Record<string, object> = {};
  const planted: Planted[] = [];
  for (const folder of folders) {
    const clone = await openClone(folder);
    if (commits > 0) replayed[`${clone.name}@${clone.commit.slice(0, 8)}`] = await replay(clone, commits, skip);
    if (each > 0) planted.push(...(await plant(clone, each, values.seed)));
  }
  if (commits > 0) console.table(replayed);
  if (planted.length > 0) printPlanted(planted);
} finally {
  removeScratch();
}
