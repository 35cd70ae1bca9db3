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
  text: 0.3,
  title: 0.2,
  opening: 0.9,
  declaredWords: 1,
  declaredNames: 0.55,
  path: 1.1,
  named: 1.6,
  module: 0.4,
  frame: 1.9,
  size: -1.3,
  showpiece: -1.1,
  similarCommits: 0.85,
  churn: -1.2,
  tested: 0.9,
  recent: 0.8,
  coveringTests: 0.85,
  passage: 1.5,
  passageTitle: 1.2,
  symbolTitle: 0.5,
  pairs: 1.1,
  quotes: 0.25,
  member: 0.8,
  symbols: -1.1,
  branches: 1.2,
  changesWith: 1.8,
  usedByLeaders: 0.7,
  usesLeaders: 0.6,
};
