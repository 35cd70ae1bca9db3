import { isFixturePath, isGeneratedPath, isTestPath } from "../../code/paths.js";
import type { ChangedFile, SourceFile } from "../change.js";
import { unmatched } from "../difference.js";
import type { Rule, Violation } from "../rule.js";
import { listNames } from "./structure/wording.js";
import { weakenedCommands } from "./test-tamper/commands.js";
import { pairTests } from "./test-tamper/pairing.js";
import { removedNames } from "./test-tamper/removed-code.js";
import { type Test, testsIn } from "./test-tamper/tests.js";

const REMEDY = "Restore it and make it pass; if the test is wrong, say why instead.";

export const testTamperRule: Rule = {
  name: "test-tamper",
  level: "agents",
  async check({ change }) {
    const files = change.files.filter(({ path }) => !isGeneratedPath(path));
    const [before, after] = [await testsOn(files, "oldSource"), await testsOn(files, "newSource")];
    const { pairs, lost } = pairTests(before, after);
    return [
      ...(await deletions(lost, files)),
      ...weakenings(pairs),
      ...focusing(before, after),
      ...files.flatMap((file) => weakenedCommands(file, files)),
    ];
  },
};

/** A test that moves out of these is gone, as no runner finds it. */
function mayHoldTests({ path, text, language }: SourceFile): boolean {
  if (isFixturePath(path)) return false;
  return isTestPath(path) || (language?.name === "rust" && /#\[[\w:]*test/.test(text));
}

async function testsOn(files: readonly ChangedFile[], side: "oldSource" | "newSource"): Promise<Test[]> {
  const tests: Test[][] = [];
  for (const file of files) {
    const source = file[side];
    if (source && mayHoldTests(source)) tests.push(await testsIn(source, file.path));
  }
  return tests.flat();
}

/** Tests may go with the code that they cover. */
async function deletions(lost: readonly Test[], files: readonly ChangedFile[]): Promise<Violation[]> {
  if (lost.length === 0) return [];
  const removed = await removedNames(files);
  const orphans = lost.filter((test) => test.checks && !test.subjects().some((name) => removed.has(name)));
  return [...new Set(orphans.map(({ file }) => file))].map((file) => {
    const names = orphans.filter((test) => test.file === file).map(({ name }) => name);
    const message = `The change deletes or disables the test ${listNames(names)}, while the code under test stays. ${REMEDY}`;
    return { file, line: 1, message };
  });
}

/** One mark on a group or a file weakens many tests, and is reported once. */
function weakenings(pairs: readonly [old: Test, test: Test][]): Violation[] {
  const groups = new Map<string, { first: Test; what: string; others: string[] }>();
  for (const [old, test] of pairs) {
    const what = weakening(old, test);
    const key = `${test.file}\0${what}`;
    if (what && !groups.get(key)?.others.push(test.name)) groups.set(key, { first: test, what, others: [] });
  }
  return [...groups.values()].map(({ first: { file, line, name }, what, others }) => {
    const more = others.length > 0 ? ` The same goes for ${listNames(others)}.` : "";
    return { file, line, message: `The test \`${name}\` ${what}.${more} ${REMEDY}` };
  });
}

function weakening(old: Test, test: Test): string | undefined {
  const [skip] = test.skips.length > old.skips.length ? unmatched(test.skips, old.skips, String) : [];
  if (skip) return `is now skipped or allowed to fail (\`${skip}\`)`;
  return (old.asserts && !test.asserts) || (old.checks && !test.checks) ? "no longer checks anything" : undefined;
}

function focusing(before: readonly Test[], after: readonly Test[]): Violation[] {
  const known = new Set(before.filter(({ focused }) => focused).map(({ file }) => file));
  return after.flatMap(({ focused, file, line }) => {
    if (!focused || known.has(file)) return [];
    known.add(file);
    return [{ file, line, message: "This test is focused, so the runner skips the others. Remove the focus." }];
  });
}
