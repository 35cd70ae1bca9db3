import fc from "fast-check";
import { expect, test } from "vitest";
import { LEASE_MS } from "../../src/state/events.js";
import { EMPTY_STATE, isHeld, parseState } from "../../src/state/state.js";
import { transition } from "../../src/state/transitions.js";
import { configWith } from "../support/repository.js";

const NOW = Date.parse("2027-01-02T12:00:00Z");
const { caps } = configWith();
const spend = (usd, tokens = 0) => ({ usd, tokens, unpricedTokens: 0 });
const enqueue = (ticket) => ({ type: "enqueue", ticket, details: { title: "t", priority: "P1" } });
const claim = (ticket, holder, limits = caps) => ({ type: "claim", ticket, holder, caps: limits, deliverOnly: false });
const account = (ticket, run = "r", day = "2027-01-02") => ({ run, day, ticket });
const reserve = (owner, amount) => ({ type: "reserve", account: owner, amount, caps });
const after = (events, state = EMPTY_STATE, now = NOW) => transition(state, events, now);

test("a ticket has one holder until its lease expires, and the old holder is then shut out", () => {
  const held = after([enqueue("1"), claim("1", "a")]);
  expect(after([claim("1", "b")], held)).toBe("conflict");
  const taken = after([claim("1", "b")], held, NOW + LEASE_MS);
  expect(taken.tickets[1]).toMatchObject({ attempts: 2, lease: { holder: "b" } });
  expect(after([{ type: "renew", ticket: "1", holder: "a" }], taken)).toBe("conflict");
});

test("attempts that never end run out, but one that is given back does not count", () => {
  const release = (refundAttempt) => ({ type: "release", ticket: "1", holder: "a", refundAttempt });
  const thrice = (refund) => after([enqueue("1"), ...[1, 2, 3].flatMap(() => [claim("1", "a"), release(refund)])]);
  expect(after([claim("1", "a")], thrice(false))).toBe("attempts");
  expect(after([claim("1", "a")], thrice(true)).tickets[1].attempts).toBe(1);
});

test("work in hand counts towards the open PRs", () => {
  const one = { ...caps, "open-prs": 1 };
  expect(after([enqueue("1"), enqueue("2"), claim("1", "a", one), claim("2", "b", one)])).toBe("open-prs");
});

test.each([
  ["ticket", [reserve(account("1"), spend(2)), reserve(account("1", "other"), spend(0.01))]],
  ["ticket", [reserve(account("1"), spend(0, 1_000_001))]],
  ["run", [reserve(account(), spend(10)), reserve(account(undefined, "r", "2027-01-03"), spend(0.01))]],
  ["day", ["a", "b", "c"].map((run) => reserve(account(undefined, run), spend(7)))],
])("the %s cap refuses what would pass it", (scope, events) => {
  expect(after([enqueue("1"), ...events])).toBe(scope);
});

test("old runs and days are dropped, and the total stays", () => {
  const state = after([reserve(account(undefined, "old", "2025-01-01"), spend(1)), reserve(account(), spend(2))]);
  expect([Object.keys(state.runs), Object.keys(state.days), state.total.usd]).toEqual([["r"], ["2027-01-02"], 3]);
});

test("no sequence of events passes a cap, miscounts spend or makes a state that cannot be read back", () => {
  const ticket = fc.constantFrom("1", "2", "3");
  const held = { ticket, holder: fc.constantFrom("a", "b") };
  const event = fc.oneof(
    ticket.map(enqueue),
    fc.record(held).map((it) => claim(it.ticket, it.holder)),
    fc.record({ ...held, type: fc.constant("release"), refundAttempt: fc.boolean() }),
    fc.record({ ...held, type: fc.constant("finish"), status: fc.constantFrom("in-review", "needs-human") }),
    fc.record({ ticket, type: fc.constant("retry") }),
    fc.record({ ticket, type: fc.constant("close"), status: fc.constant("dismissed") }),
    fc
      .tuple(ticket, fc.constantFrom("r", "s", "t"), fc.integer({ min: 1, max: 300 }))
      .map(([id, run, cents]) => reserve(account(id, run), spend(cents / 100, cents))),
  );
  const steps = fc.array(fc.tuple(event, fc.nat(LEASE_MS)), { maxLength: 80, size: "max" });
  const property = fc.property(steps, (sequence) => {
    let [state, now, tokens] = [EMPTY_STATE, NOW, 0];
    for (const [step, wait] of sequence) {
      now += wait;
      const next = transition(state, [step], now);
      if (typeof next === "string") continue;
      if (step.type === "claim") expect(isHeld(state.tickets[step.ticket].lease, now)).toBe(false);
      if (step.type === "reserve") tokens += step.amount.tokens;
      state = next;
    }
    expect(state.total.tokens).toBe(tokens);
    expect(state.total.usd).toBeLessThanOrEqual(caps.day.usd);
    for (const run of Object.values(state.runs)) expect(run.spend.usd).toBeLessThanOrEqual(caps.run.usd);
    for (const record of Object.values(state.tickets)) {
      expect(record.spend.usd).toBeLessThanOrEqual(caps.ticket.usd);
      expect([0, 1, 2, 3]).toContain(record.attempts);
    }
    expect(parseState(JSON.stringify(state))).toEqual(state);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
