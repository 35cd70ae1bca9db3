import type { CloseSignal } from "./signals/close.js";
import type { LinkSignal } from "./signals/links.js";
import type { PastSignal } from "./signals/past.js";
import type { SurveySignal } from "./signals/survey.js";

export type Signal = SurveySignal | PastSignal | CloseSignal | LinkSignal;

/** Picks the files that are worth reading. Round numbers, not fitted, so that the fit below can be cross-validated. */
export const SHORTLIST_WEIGHTS = {
  text: 3,
  title: 1.5,
  opening: 1,
  declaredNames: 1,
  path: 2,
  named: 2,
  module: 1,
  frame: 1.5,
  similarCommits: 2,
  churn: 1.5,
  coveringTests: 1,
  showpiece: -2,
} satisfies Partial<Record<SurveySignal | PastSignal, number>>;

/** Log-odds that a file holds the change. `tests/bench/locate-fit.ts` prints them. */
export const WEIGHTS: Record<Signal, number> = {
  text: 0.17,
  title: 0.4,
  opening: 0.25,
  declaredWords: 0.77,
  declaredNames: 0.47,
  path: 0.91,
  named: 1.56,
  module: 0.54,
  frame: 2.23,
  size: -1.15,
  showpiece: -1.1,
  similarCommits: 1.2,
  churn: -1.29,
  tested: 0.87,
  recent: 0.72,
  coveringTests: 0.79,
  passage: 1.36,
  passageTitle: 0.72,
  symbolTitle: 0.47,
  pairs: 0.98,
  quotes: 0.27,
  member: 0.59,
  symbols: -1.05,
  branches: 0.88,
  changesWith: 0.97,
  usedByLeaders: 0.78,
  usesLeaders: 0.75,
};
