import { Bm25 } from "../bm25.js";
import type { CodeIndex } from "../code-index.js";
import type { Query } from "../query.js";
import { type Column, relative } from "./scale.js";

export type PastSignal = "similarCommits" | "churn" | "tested" | "recent" | "coveringTests";

/** After this many commits, a change counts for a third as recent. */
const RECENT_COMMITS = 50;
/** Powers that leave only the best matches among commits and among tests. */
const SHARPNESS = { commits: 4, tests: 6 };

/** What the commits before the base tell of every file. All zero in a clone without history. */
export function pastSignals({ files, history }: CodeIndex, query: Query, content: Bm25): Record<PastSignal, Column> {
  const isSource = (at: number): boolean => files[at]?.kind === "source";
  const shares = history.map(({ changed }) => 1 / Math.sqrt(changed.filter(isSource).length || 1));
  /** Gives each commit's worth to its files: the more they are, the less to each. */
  const spread = (worth: (age: number) => number): Float64Array => {
    const totals = new Float64Array(files.length);
    history.forEach(({ changed }, age) => {
      const amount = worth(age) * (shares[age] ?? 0);
      for (const at of changed) totals[at] = (totals[at] ?? 0) + amount;
    });
    return totals;
  };
  const churn = spread(() => 1);

  const messages = new Bm25(
    history.map(({ message }) => message),
    query.gist.keys(),
  );
  const likeness = relative(messages.scores(query.gist));

  const isTest = (at: number): boolean => files[at]?.kind === "test";
  // A change that came with a test changed behaviour, as most tickets do.
  const tested = spread((age) => (history[age]?.changed.some(isTest) ? (shares[age] ?? 0) : 0));
  const testFits = relative(content.scores(query.stressedTerms), isTest);
  const testWorth = (at: number): number =>
    isTest(at) ? (testFits[at] ?? 0) ** SHARPNESS.tests / ((churn[at] ?? 0) + 2) : 0;
  const withTests = spread((age) => history[age]?.changed.reduce((sum, at) => sum + testWorth(at), 0) ?? 0);

  return {
    similarCommits: relative(spread((age) => (likeness[age] ?? 0) ** SHARPNESS.commits).map(Math.sqrt), isSource),
    churn: relative(churn.map(Math.log1p), isSource),
    tested: relative(tested.map(Math.log1p), isSource),
    recent: relative(spread((age) => Math.exp(-age / RECENT_COMMITS)).map(Math.log1p), isSource),
    coveringTests: relative(withTests.map(Math.sqrt), isSource),
  };
}
