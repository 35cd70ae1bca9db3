// Runs the built `aidev context` over real tickets, beside plain BM25.
//
//   npx tsx tests/bench/locate.ts TICKETS.jsonl 'CLONES/{owner}/{name}' [ID_REGEX]
//
// A line of TICKETS has id, repo, base_commit, language, problem_statement and gold_files. Clones may be bare.
import { assetPath } from "../../src/system/assets.js";
import { removeScratch, scratchDir } from "../../src/system/scratch.js";
import { start } from "../support/cli.js";
import { PlainBm25 } from "./locate/plain-bm25.js";
import { ACCURACY_HEADER, accuracyRow, byRepository, readLines, type Ticket } from "./locate/tickets.js";

const [file, clones, only = ""] = process.argv.slice(2);
if (!clones) throw new Error("Give the tickets and the clones' path pattern.");
const tickets = readLines<Ticket>(file).filter(({ id }) => id.match(only));

async function context({ base_commit, problem_statement }: Ticket, folder: string, cache: string) {
  const args = [assetPath("dist", "cli.js"), "context", "--json", "--rev", base_commit];
  const run = await start(process.execPath, args, folder, { XDG_CACHE_HOME: cache }, problem_statement).ended;
  if (run.exitCode !== 0) throw new Error(run.stderr);
  return JSON.parse(run.stdout);
}

const [plain, aidev] = [[], []];
try {
  const cache = await scratchDir("cache");
  for await (const { folder, store, group } of byRepository(tickets, clones)) {
    const bm25 = new PlainBm25(
      store,
      group.map((ticket) => ticket.problem_statement),
    );
    for (const ticket of group) {
      const [ranked, { files, attachments, bytes }] = await Promise.all([
        bm25.rank(ticket.base_commit, ticket.problem_statement),
        context(ticket, folder, cache),
      ]);
      plain.push({ ticket, ranked: ranked.slice(0, 10) });
      const showsGold = attachments.some(({ path }) => ticket.gold_files.includes(path));
      aidev.push({ ticket, ranked: files.map(({ path }) => path), bytes, showsGold });
    }
  }
} finally {
  removeScratch();
}

const sizes = aidev.map(({ bytes }) => bytes).sort((a, b) => a - b);
console.log([ACCURACY_HEADER, accuracyRow("Plain BM25", plain), accuracyRow("`aidev context`", aidev)].join("\n"));
console.log(`\nAttached bytes: median ${sizes[sizes.length >> 1]}, most ${sizes.at(-1)}.`);
console.log(`Part of a gold file is attached for ${aidev.filter((it) => it.showsGold).length} of ${aidev.length}.`);
