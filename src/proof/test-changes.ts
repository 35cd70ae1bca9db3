import { languageOf } from "../code/languages.js";
import { isFixturePath, isTestPath } from "../code/paths.js";
import { isTestSupport } from "../code/toolchain/test-files.js";
import { isRegularFile, type ObjectStore, type TreeEntry } from "../system/objects.js";
import { mayHoldTests, withTestsOf } from "./inline-tests.js";

export interface TestChanges {
  /** The base with only the changes to tests. */
  readonly tree: string;
  /** The files of that tree whose tests, fixtures or helpers are new or changed. */
  readonly testFiles: string[];
}

/** Fixtures may lie outside the tests' folders. Without them a test would be red whatever the code does. */
export function belongsToTests(file: string): boolean {
  return isTestPath(file) || (isFixturePath(file) && isTestSupport(file) && !languageOf(file));
}

export async function testsOnlyTree(store: ObjectStore, baseTree: string, tree: string): Promise<TestChanges> {
  const changes = await store.diff(baseTree, tree);
  const put: TreeEntry[] = changes.flatMap(({ after }) => (after && belongsToTests(after.path) ? [after] : []));
  const remove = changes.flatMap(({ before }) => (before && belongsToTests(before.path) ? [before.path] : []));

  const sources = changes.flatMap(({ path, before, after }) =>
    before &&
    after &&
    [before, after].every((entry) => isRegularFile(entry) && !isTestPath(entry.path)) &&
    mayHoldTests(path)
      ? [{ before, after }]
      : [],
  );
  const contents = await store.readMany(sources.flatMap(({ before, after }) => [before.id, after.id]));
  for (const [index, { before }] of sources.entries()) {
    // A byte-order mark must survive here, since the text is written back.
    const merged = await withTestsOf(before.path, String(contents[2 * index]), String(contents[2 * index + 1]));
    if (merged !== undefined) put.push({ ...before, id: await store.writeBlob(merged) });
  }
  return {
    tree: put.length + remove.length > 0 ? await store.editTree(baseTree, put, remove) : baseTree,
    testFiles: put.map((entry) => entry.path),
  };
}
