import { isDocsPath, isInTestFolder, isLockFile, isTestPath } from "../../code/paths.js";
import type { ChangedFile, SourceFile } from "../change.js";
import { addedLines, pathsOf, unmatched } from "../difference.js";
import { matcherOf } from "../globs.js";
import type { Rule, Violation } from "../rule.js";
import { isMigration } from "./database/migrations.js";
import { modelsIn } from "./database/models.js";
import type { Part } from "./database/part.js";
import { registeredModels } from "./database/registries.js";
import { statementsIn } from "./database/statements.js";

const REMEDY = "A person must review and apply database changes: leave it out unless the task needs it.";
const NEVER_RUN = /\.(txt|mdx|html?|css|scss|svg|pot?|csv|tsv|snap|map|patch|diff|log|ignore)$/i;
// Narrower than generated code, which often holds the schema. A nested `vendor` may be about suppliers.
const INSTALLED = /(^|\/)(node_modules|\.?venv|\.yarn)\/|^(vendor|dist)\/|\.min\.js$/;
const SCHEMA_FOLDER = /(^|\/)(migrat\w+|versions|models?|entit(y|ies))\//i;
const TEST_CODE = /\b(describe|it|test|expect)[ (]+["'`\w]|def test_|func Test|@Test|\[(Fact|Test)|assert/;

interface Found extends Part {
  readonly file: ChangedFile;
}

export const databaseRule: Rule = {
  name: "database",
  level: "agents",
  async check({ change, config }) {
    const isConfigured = await matcherOf(config["database-paths"]);
    const violations: Violation[] = [];
    const judged: ChangedFile[] = [];
    for (const file of change.files) {
      if (pathsOf(file).some(isConfigured)) violations.push(await wholeFile(file, "a path of gate.database-paths"));
      else if (await touchesMigration(file)) violations.push(await wholeFile(file, "a migration or schema file"));
      else judged.push(file);
    }
    const sources = judged.flatMap(({ oldSource, newSource }) => [oldSource, newSource]);
    const registered = await registeredModels(change, sources.filter(isLiveSource));
    const partsOf = async (side: "oldSource" | "newSource"): Promise<Found[]> => {
      const found: Found[] = [];
      for (const file of judged) {
        const source = file[side];
        if (!isLiveSource(source)) continue;
        const parts = [await modelsIn(source), registered.get(source) ?? [], await statementsIn(source)].flat();
        for (const part of parts) found.push({ ...part, file });
      }
      return found;
    };
    // Compared across all files, so that code which only moved is no change.
    const [before, after] = [await partsOf("oldSource"), await partsOf("newSource")];
    const [added, removed] = [unmatched(after, before, ({ key }) => key), unmatched(before, after, ({ key }) => key)];
    return [...violations, ...judged.flatMap((file) => report(file, added, removed))];
  },
};

/** Whether the file can reach a real database. */
function isLive(path: string, text = ""): boolean {
  if (isDocsPath(path) || NEVER_RUN.test(path) || isLockFile(path) || isInTestFolder(path)) return false;
  if (INSTALLED.test(path)) return false;
  // A model or migration for lab tests is named like a test.
  return !isTestPath(path) || (SCHEMA_FOLDER.test(path) && !TEST_CODE.test(text));
}

function isLiveSource(source: SourceFile | undefined): source is SourceFile {
  return source !== undefined && isLive(source.path, source.text);
}

async function touchesMigration({ before, after, oldSource, newSource }: ChangedFile): Promise<boolean> {
  for (const [entry, source] of [[after, newSource] as const, [before, oldSource] as const]) {
    if (entry && isLive(entry.path, source?.text) && (await isMigration(entry.path, source))) return true;
  }
  return false;
}

async function wholeFile(file: ChangedFile, what: string): Promise<Violation> {
  const [before = [], after = []] = await Promise.all(
    [file.oldSource, file.newSource].map((source) => source && statementsIn(source)),
  );
  const verb = !file.after ? "deletes" : file.before ? "edits" : "adds";
  return {
    file: file.path,
    line: addedLines(file)[0]?.number ?? 1,
    message: `The change ${verb} ${what}. ${REMEDY}`,
    ...sqlOf(unmatched(after, before, ({ key }) => key)),
  };
}

/** One violation for each kind of part that the file gained, changed or lost. */
function report(file: ChangedFile, added: readonly Found[], removed: readonly Found[]): Violation[] {
  const [gained, lost] = [added.filter((part) => part.file === file), removed.filter((part) => part.file === file)];
  return [...new Set([...gained, ...lost].map(({ what }) => what))].map((what) => {
    const parts = gained.filter((part) => part.what === what);
    const verb = parts.length === 0 ? "removes" : lost.some((part) => part.what === what) ? "edits" : "adds";
    const message = `The change ${verb} ${what}. ${REMEDY}`;
    return { file: file.path, line: firstChangedLine(file, parts[0]), message, ...sqlOf(parts) };
  });
}

function firstChangedLine(file: ChangedFile, part: Part | undefined): number {
  if (!part || !file.newSource) return 1;
  const [first, last] = [file.newSource.lineAt(part.start), file.newSource.lineAt(part.end)];
  return addedLines(file).find(({ number }) => number >= first && number <= last)?.number ?? first;
}

function sqlOf(parts: readonly Part[]): { sql?: string } {
  const statements = parts.flatMap(({ sql }) => (sql ? [sql.endsWith(";") ? sql : `${sql};`] : []));
  return statements.length > 0 ? { sql: statements.join("\n") } : {};
}
