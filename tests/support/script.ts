import { type ModelRequest, type Reply, textOf } from "./model-server.js";

// A project with one bug, and the model replies that find, reproduce, fix and approve it.

const testOf = (name: string, check: string) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { mean } from "../src/stats.js";

test("${name}", () => {
  ${check};
});
`;

export const BUGGY_LINE = "return sum / (values.length + 1) || 0;";
export const FIXED_LINE = "return sum / values.length || 0;";
export const REGRESSION_TEST = testOf("the mean of two numbers", "assert.equal(mean([2, 4]), 3)");
export const TASK = "mean([2, 4]) gives 2, not 3";

export const PROJECT = {
  "package.json": JSON.stringify({ name: "stats", type: "module", scripts: { test: "node --test" } }),
  ".gitignore": ".env\n",
  "src/stats.js": `export function mean(values) {\n  const sum = values.reduce((a, b) => a + b, 0);\n  ${BUGGY_LINE}\n}\n`,
  "test/empty.test.js": testOf("the mean of nothing", "assert.equal(mean([]), 0)"),
};

export const CLAIM = {
  title: "mean divides by one too many",
  file: "src/stats.js",
  line: 3,
  quote: BUGGY_LINE,
  scenario: "mean([2, 4]) gives 2; it should give 3.",
  severity: "high",
  priority: "P1",
  security: false,
};

export const call = (name: string, input: object) => ({ name, input });
export const write = (path: string, content: string) => call("write", { path, content });
export const replace = (old: string, replacement: string, path = "src/stats.js") => [
  call("read", { path }),
  call("edit", { path, old, new: replacement }),
];
export const report = (...findings: object[]) => [call("submit", { findings })];
export const ruling = (kind: string, reason = "As claimed.") => call("submit", { ruling: kind, reason });
export const submitFix = (more = {}) =>
  call("submit", {
    title: "Divide by the count",
    cause: "The divisor was one too large.",
    fix: "Use the length.",
    ...more,
  });
export const verdict = (met: boolean, note = "Checked.") => [
  call("submit", { items: [met, true, true].map((value) => ({ met: value, note })), summary: "Reviewed." }),
];

export const WRITE_TEST = write("test/mean.test.js", REGRESSION_TEST);
export const FIX = replace(BUGGY_LINE, FIXED_LINE);
export const REPRODUCE = [WRITE_TEST, ruling("test-written")];
export const FIX_WITH_TEST = [WRITE_TEST, ...FIX, submitFix()];
export const APPROVE = verdict(true);
export const DIAGNOSIS = [
  call("submit", { reproduction: "Run it.", rootCause: "The divisor is still wrong.", whyTheOldBehaviour: "A slip." }),
];

export const prescription = (find = BUGGY_LINE) => [
  call("submit", {
    edits: [
      { path: "src/stats.js", find, replace: FIXED_LINE },
      { path: "test/mean.test.js", find: "", replace: REGRESSION_TEST },
    ],
    forbidden: ["Dropping the || 0."],
  }),
];

export const WHOLE_LOOP = {
  auditor: [report(CLAIM)],
  qa: [REPRODUCE],
  engineer: [[...FIX, submitFix()]],
  evaluator: [APPROVE],
};

const OPENINGS = {
  auditor: "You audit",
  qa: "Someone claims",
  engineer: "You fix",
  debugger: "A try at",
  planner: "You plan",
  prescriber: "You spell out",
  tester: "You write the tests",
  referee: "An engineer disputes",
  builder: "You build",
  writer: "You write the documentation",
  evaluator: "You review",
  teacher: "You draw lessons",
  bootstrapper: "You write down",
};

/** For each role: its replies in order, of which the last repeats; or a function of the request. */
export type Script = Partial<
  Record<keyof typeof OPENINGS, Reply[] | ((request: ModelRequest) => Reply | Promise<Reply>)>
>;

export const promptOf = (request: ModelRequest) =>
  request.messages.map((message) => textOf(message.content)).join("\n");

export function scripted(script: Script) {
  const seen: Record<string, ModelRequest[]> = {};
  return {
    script,
    /** The text of each request that a role has made. */
    asked: (role: keyof typeof OPENINGS) => (seen[role] ?? []).map(promptOf),
    answer(request: ModelRequest) {
      const [role] = Object.entries(OPENINGS).find(([, opening]) => textOf(request.system).startsWith(opening));
      seen[role] = [...(seen[role] ?? []), request];
      const replies = script[role];
      if (!replies) throw new Error(`The ${role} was not to be called.`);
      return typeof replies === "function" ? replies(request) : (replies[seen[role].length - 1] ?? replies.at(-1));
    },
  };
}
