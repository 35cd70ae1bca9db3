// Fits the weights in src/code/context/weights.ts, and cross-validates them by leaving out one repository at a time.
//
//   npx tsx tests/bench/locate-fit.ts TICKETS.jsonl 'CLONES/{owner}/{name}' SIGNALS.jsonl
//
// The signals' values are worked out once and kept in SIGNALS.jsonl: delete it after changing a signal.
import { existsSync, writeFileSync } from "node:fs";
import { CodeIndex } from "../../src/code/context/code-index.js";
import { rankFiles } from "../../src/code/context/rank.js";
import { WEIGHTS } from "../../src/code/context/weights.js";
import { removeScratch } from "../../src/system/scratch.js";
import { fitWeights, lossOf, scoresOf } from "./locate/logit.js";
import { ACCURACY_HEADER, accuracyRow, byRepository, readLines, type Ticket } from "./locate/tickets.js";

const [tickets, clones, signalsFile] = process.argv.slice(2);
if (!signalsFile) throw new Error("Give the tickets, the clones' path pattern and a file for the signals.");

interface Shortlist {
  ticket: Ticket;
  hasHistory: boolean;
  files: { path: string; penalty: number; signals: Record<string, number> }[];
}

async function workOutSignals() {
  const shortlists: Shortlist[] = [];
  for await (const { store, group } of byRepository(readLines(tickets), clones)) {
    for (const ticket of group) {
      for (const hasHistory of [true, false]) {
        const index = await CodeIndex.open(store, ticket.base_commit, hasHistory ? ticket.base_commit : undefined);
        const listed = (await rankFiles(index, ticket.problem_statement)).files.filter(({ signals }) => signals);
        const files = listed.map(({ file, score, signals }) => ({
          path: file.path,
          penalty: Object.entries(WEIGHTS).reduce((sum, [name, weight]) => sum + weight * signals[name], -score),
          signals,
        }));
        shortlists.push({ ticket, hasHistory, files });
      }
    }
  }
  writeFileSync(signalsFile, shortlists.map((it) => JSON.stringify(it)).join("\n"));
}

if (!existsSync(signalsFile)) await workOutSignals().finally(removeScratch);
const all = readLines<Shortlist>(signalsFile);
const [deep, shallow] = [true, false].map((wanted) => all.filter(({ hasHistory }) => hasHistory === wanted));

function exampleOf({ ticket, files }: Shortlist, names: string[]) {
  return {
    ticket,
    paths: files.map(({ path }) => path),
    rows: files.map(({ signals }) => Float64Array.from(names, (name) => signals[name])),
    offsets: files.map(({ penalty }) => -penalty),
    targets: files.map(({ path }) => Number(ticket.gold_files.includes(path)) / Math.sqrt(ticket.gold_files.length)),
  };
}

/** Fits on the tickets with history, and ranks each of `judged` by weights that never saw its repository. */
function crossValidate(names: string[], judged = deep) {
  const [training, testing] = [deep, judged].map((lists) => lists.map((it) => exampleOf(it, names)));
  const weights = fitWeights(training, Array(names.length).fill(0));
  const outcomes = [...new Set(deep.map(({ ticket }) => ticket.repo))].flatMap((repo) => {
    const others = training.filter(({ ticket }) => ticket.repo !== repo);
    const unbiased = fitWeights(others, weights);
    return testing
      .filter(({ ticket }) => ticket.repo === repo)
      .map((example) => {
        const scores = scoresOf(example, unbiased);
        const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
        return {
          ticket: example.ticket,
          ranked: order.map((at) => example.paths[at]),
          loss: lossOf(example, unbiased),
        };
      });
  });
  return { weights, outcomes, loss: outcomes.reduce((sum, { loss }) => sum + loss, 0) };
}

const SIGNALS = Object.keys(WEIGHTS);
const full = crossValidate(SIGNALS);
console.log(ACCURACY_HEADER);
console.log(accuracyRow("Cross-validated", full.outcomes));
console.log(accuracyRow("The same, without history", crossValidate(SIGNALS, shallow).outcomes));
console.log(`\nWeights:\n${SIGNALS.map((name, at) => `  ${name}: ${full.weights[at].toFixed(2)},`).join("\n")}`);
console.log(`\nWithout each signal. The log-loss with all is ${full.loss.toFixed(1)}.\n${ACCURACY_HEADER}`);
for (const name of SIGNALS) {
  const { outcomes, loss } = crossValidate(SIGNALS.filter((other) => other !== name));
  console.log(
    accuracyRow(`\`${name}\`, loss ${loss < full.loss ? "" : "+"}${(loss - full.loss).toFixed(1)}`, outcomes),
  );
}
