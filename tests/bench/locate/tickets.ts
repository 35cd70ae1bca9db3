import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { openRepository } from "../../../src/system/checkout.js";
import { ObjectStore } from "../../../src/system/objects.js";

export interface Ticket {
  id: string;
  repo: string;
  base_commit: string;
  language: string;
  problem_statement: string;
  gold_files: string[];
}

export function readLines<Row>(file: string): Row[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/** `pattern` is the path of a clone, with `{owner}` and `{name}` in it. Nothing is written there. */
export async function* byRepository(tickets: Ticket[], pattern: string) {
  for (const repo of new Set(tickets.map((ticket) => ticket.repo))) {
    const [owner, name] = repo.split("/");
    const folder = path.resolve(pattern.replace("{owner}", owner).replace("{name}", name));
    if (!existsSync(folder)) throw new Error(`No clone of ${repo} at ${folder}.`);
    console.error(repo);
    const store = await ObjectStore.over(await openRepository(folder, process.env));
    yield { folder, store, group: tickets.filter((ticket) => ticket.repo === repo) };
  }
}

export interface Outcome {
  ticket: Pick<Ticket, "language" | "gold_files">;
  ranked: string[];
}

const CUTS = [1, 3, 5];

export const ACCURACY_HEADER = [
  `| | ${["Python", "Others"].flatMap((group) => CUTS.map((k) => `${group} @${k}`)).join(" | ")} |`,
  `|---|${"--:|".repeat(2 * CUTS.length)}`,
].join("\n");

/** Acc@k is the share of tickets with all their gold files in the top k. */
export function accuracyRow(name: string, outcomes: Outcome[]) {
  const cells = [true, false].flatMap((isPython) => {
    const group = outcomes.filter(({ ticket }) => (ticket.language === "python") === isPython);
    return CUTS.map((k) => {
      const hits = group.filter(({ ticket, ranked }) =>
        ticket.gold_files.every((file) => ranked.slice(0, k).includes(file)),
      );
      return group.length > 0 ? ((100 * hits.length) / group.length).toFixed(1) : "";
    });
  });
  return `| ${name} | ${cells.join(" | ")} |`;
}
