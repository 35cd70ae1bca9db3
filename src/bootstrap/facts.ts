import type { FactHeading, Sections } from "../agent/cheatsheet.js";
import { CodeIndex } from "../code/context/code-index.js";
import type { Checks } from "../config/schema.js";
import type { Project } from "../project/project.js";
import { code } from "../report/markdown.js";
import { configFacts } from "./facts/configs.js";
import { databaseFacts } from "./facts/database.js";
import { findHierarchies } from "./facts/hierarchies.js";
import { layoutFacts } from "./facts/layout.js";
import { registryFacts } from "./facts/registries.js";
import { signatureFacts } from "./facts/signatures.js";
import { commonFolder, readSome } from "./facts/sources.js";
import { testFacts } from "./facts/tests.js";

// No fact holds a count or a line number, which would change with every commit.

/** Every request pays for the cheatsheet. Facts come best first, and those past the limit are left out. */
const MAX_CHARS: Record<FactHeading, number> = {
  Commands: Infinity,
  Layout: 1000,
  Signatures: 2600,
  Registries: 1100,
  Configs: 700,
  Tests: 700,
  Database: 600,
};

const MAX_ROOT_CHARS = 24;

const CHECK_LABELS: Record<keyof Checks, string> = {
  prepare: "Build",
  lint: "Lint",
  types: "Types",
  test: "All tests",
  "test-files": "Some tests",
};

/** What a parser can tell of the base. */
export async function gatherFacts(
  { objects, base }: Pick<Project, "objects" | "base">,
  checks: Checks,
): Promise<Sections> {
  const index = await CodeIndex.open(objects, base.tree, undefined);
  const sources = await readSome(index, "source");
  const hierarchies = findHierarchies(sources);
  const facts: Record<FactHeading, readonly string[]> = {
    Commands: Object.entries(checks).map(
      ([name, command]) => `${CHECK_LABELS[name as keyof Checks]}: ${code(command.trim().replace(/\s*\n\s*/g, "; "))}`,
    ),
    Layout: layoutFacts(index.files),
    Signatures: signatureFacts(sources, hierarchies),
    Registries: await registryFacts(index, sources, hierarchies),
    Configs: await configFacts(index),
    Tests: testFacts(await readSome(index, "test"), sources),
    Database: await databaseFacts(index),
  };
  // Java's packages would otherwise take half of the room.
  const root = commonFolder(sources.map(({ file }) => file.path));
  const isLong = root.length > MAX_ROOT_CHARS;
  const sections = Object.entries(facts).flatMap(([heading, items]): [string, string][] => {
    const short = items.map((item) => (isLong ? item.replaceAll(`\`${root}`, "`…/") : item));
    const body = listWithin(short, MAX_CHARS[heading as FactHeading]);
    return body ? [[heading, body]] : [];
  });
  return new Map(isLong ? [["", `${code("…/")} stands for ${code(root)}.`], ...sections] : sections);
}

function listWithin(items: readonly string[], maxChars: number): string {
  return items.reduce((body, item) => (body.length + item.length <= maxChars ? `${body}- ${item}\n` : body), "").trim();
}
