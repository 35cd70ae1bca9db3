import { BUGGY_LINE, call, PROJECT } from "./script.js";

// The lesson of the review in revision.ts.

export const DRAFT = {
  role: "engineer",
  avoid: "hide NaN behind `|| 0`",
  instead: "test for the empty list",
  paths: ["src"],
  symbol: "mean",
  regex: String.raw`\|\| 0;`,
  security: false,
};
export const RULE = "Do not hide NaN behind `|| 0`. Instead: test for the empty list.";

/** The same bug, in code that does not yet show the mistake: a pattern that matches the base is not kept. */
export const CLEAN_BUG = "return values.length ? sum / (values.length + 1) : 0;";
export const CLEAN_FILES = { "src/stats.js": PROJECT["src/stats.js"].replace(BUGGY_LINE, CLEAN_BUG) };

export const teaching = (...lessons: object[]) => [[call("submit", { lessons })]];
