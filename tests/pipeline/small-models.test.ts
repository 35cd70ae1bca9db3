import { expect, test } from "vitest";
import { modelPlaying, scenario } from "../support/scenario.js";
import {
  APPROVE,
  BUGGY_LINE,
  call,
  DIAGNOSIS,
  prescription,
  replace,
  submitFix,
  TASK,
  WRITE_TEST,
} from "../support/script.js";

const SMALL = { roles: { engineer: { model: "home-made" } } };
const LOOP = [call("read", { path: "src/stats.js" })];

/** Makes the calls that its task spells out, and `otherwise` when there are none. */
const obeying = (otherwise) => (request) => {
  const orders = [...request.messages[0].content[0].text.matchAll(/^\d+\. (edit|write) (\{.*)$/gm)];
  if (orders.length === 0) return otherwise;
  return [...orders.map(([, name, input]) => call(name, JSON.parse(input))), submitFix()];
};

async function resolved(script, config: object = SMALL) {
  const it = await scenario({ prescriber: [prescription()], evaluator: [APPROVE], ...script }, { config });
  const { json } = await it.aidev("resolve", { task: TASK });
  const shown = async () => JSON.stringify((await it.aidev("ticket", { verb: "show", subject: "1" })).json);
  return { ...it, tickets: json.tickets, pullRequest: json.pullRequests[0], shown };
}

test("an engineer that loops is stopped, and finishes on a prescriptive version of the task", async () => {
  const it = await resolved({ engineer: obeying(LOOP) });
  expect(it.model.asked("engineer").map((prompt) => prompt.includes("Dropping the || 0."))).toEqual([
    ...Array(4).fill(false),
    true,
  ]);
  expect(it.model.asked("prescriber")).toEqual([expect.stringContaining("repeated read src/stats.js")]);
  expect(it.pullRequest.draft).toBe(false);
  expect(it.pullRequest.body).toContain("`src/stats.js`: `engineer (home-made), as prescribed by planner (claude");
});

test("a fix that breaks another test is reverted, and the next version comes from the debugger's report", async () => {
  const breaks = [WRITE_TEST, ...replace(BUGGY_LINE, "return sum / values.length;"), submitFix()];
  const it = await resolved({ engineer: obeying(breaks), debugger: [DIAGNOSIS] });
  expect(it.model.asked("debugger")).toEqual([expect.stringContaining("the mean of nothing")]);
  expect(it.model.asked("prescriber")[0]).toMatch(/broke other tests.*Reproduction.*Root cause.*Why the old/s);
  expect(it.model.asked("engineer")[1]).toContain(`3\t  ${BUGGY_LINE}`);
  expect(it.pullRequest).toMatchObject({ draft: false, body: expect.stringContaining("It broke other tests.") });
});

test("an engineer that loops on exact edits too leaves a partial result, and no PR", async () => {
  const it = await resolved({ engineer: ({ messages }) => (messages.length === 1 ? [WRITE_TEST] : LOOP) });
  expect([it.tickets, it.pullRequest]).toMatchObject([[{ status: "needs-human" }], undefined]);
  expect(it.model.asked("prescriber")).toHaveLength(1);
  expect(await it.shown()).toMatch(/partial.*the mean of two numbers/);
});

test("an engineer on a stronger model than the planner's is given no orders", async () => {
  const it = await resolved({ engineer: [LOOP] }, { roles: { engineer: { model: "claude-opus-5-6" } } });
  expect([it.tickets, it.model.asked("prescriber")]).toMatchObject([[{ status: "needs-human" }], []]);
});

test("in prescriptive mode a hosted planner directs an engineer on another server, with edits that apply", async () => {
  const local = await modelPlaying({ engineer: obeying(LOOP) });
  const engineer = { model: "home-made", "base-url": local.env.ANTHROPIC_BASE_URL, "context-window": 8192 };
  const it = await scenario(
    { prescriber: [prescription("no such line"), prescription()], evaluator: [APPROVE] },
    { config: { prescriptive: true, roles: { engineer } } },
  );
  const { json } = await it.aidev("resolve", { task: TASK }, { AIDEV_ENGINEER_API_KEY: "its-own" });
  expect(json.pullRequests).toMatchObject([{ draft: false }]);
  expect(it.model.asked("prescriber")[1]).toContain("Edit 1, of src/stats.js");
  expect(local.requests).toMatchObject([{ model: "home-made", max_tokens: 2048 }]);
});
