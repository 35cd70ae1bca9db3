import type { FileChange, ObjectStore } from "../system/objects.js";
import { isRunnerSetup } from "./runners/index.js";

/** The files whose change alters how tests are run or reported. */
export async function setupEdits(store: ObjectStore, changes: readonly FileChange[]): Promise<string[]> {
  const files = changes.flatMap(({ path, before, after }): FileChange[] =>
    before && before.path !== path
      ? [
          { path: before.path, before },
          { path, after },
        ]
      : [{ path, before, after }],
  );
  const ids = [...new Set(files.flatMap(({ before, after }) => [before?.id ?? [], after?.id ?? []].flat()))];
  const contents = await store.readMany(ids);
  const texts = new Map(ids.map((id, index) => [id, new TextDecoder().decode(contents[index])]));
  return files
    .filter(({ path, before, after }) => isRunnerSetup(path, texts.get(before?.id ?? ""), texts.get(after?.id ?? "")))
    .map(({ path }) => path);
}
