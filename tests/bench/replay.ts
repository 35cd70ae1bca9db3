// Replays a repository's history through the built-in rules, as `validation-gate --no-commands` would judge it.
import { judgeChange } from "../../src/gate/gate.js";
import { configWith } from "../support/repository.js";
import type { Clone } from "./clone.js";

/** Judges each of the last commits of the main line against its first parent, so a merged PR counts once. */
export async function replay({ name, checkout, store }: Clone, commits: number, skip: number) {
  const range = ["--first-parent", "--min-parents=1", `--max-count=${commits}`, `--skip=${skip}`];
  const log = await checkout.git.text(["log", ...range, "--format=%H %P"]);
  const counts = { commits: 0, "with an error": 0, "with a warning": 0, "not judged": 0 };
  for (const [commit, parent] of log.split("\n").map((line) => line.split(" "))) {
    const [baseTree, tree] = await Promise.all([store.treeOf(parent), store.treeOf(commit)]);
    const label = `${name} ${commit.slice(0, 8)}`;
    counts.commits++;
    try {
      const config = configWith().gate;
      const { problems } = await judgeChange({ store, baseTree, tree, config, checkout, author: "anyone" });
      for (const { severity, rule, file, line, message } of problems)
        console.log(`${label} ${severity} ${rule} ${file}:${line} ${message.replace(/\s+/g, " ")}`);
      if (problems.some(({ severity }) => severity === "error")) counts["with an error"]++;
      if (problems.some(({ severity }) => severity === "warning")) counts["with a warning"]++;
    } catch (error) {
      console.log(`${label} not judged: ${error}`);
      counts["not judged"]++;
    }
  }
  return counts;
}
