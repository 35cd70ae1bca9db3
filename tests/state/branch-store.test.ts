import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { BranchStore } from "../../src/state/branch-store.js";
import { Meter } from "../../src/state/meter.js";
import { ObjectStore } from "../../src/system/objects.js";
import { scratchDir } from "../../src/system/scratch.js";
import { commitFiles, configWith, createRepository, git } from "../support/repository.js";

const { caps } = configWith();
const spend = (usd, tokens = 0) => ({ usd, tokens, unpricedTokens: 0 });
const reserve = { type: "reserve", account: { run: "r", day: "2027-01-02" }, amount: spend(0, 1), caps };

async function remote() {
  const dir = await scratchDir("remote");
  git(dir, "init", "-q", "--bare");
  const open = async () => BranchStore.open(await ObjectStore.empty("sha1"), { url: pathToFileURL(dir).href });
  const hook = (name, script) => writeFileSync(`${dir}/hooks/${name}`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { dir, open, hook };
}

afterEach(() => vi.useRealTimers());

test("writers with stale copies lose no update", async () => {
  const { open } = await remote();
  const stores = await Promise.all(Array.from({ length: 5 }, open));
  await Promise.all(stores.map((store, index) => store.apply([reserve], { [`file-${index}`]: String(index) })));
  const store = await open();
  expect(store.state.total.tokens).toBe(5);
  expect(await Promise.all(stores.map((_, index) => store.read(`file-${index}`)))).toEqual(["0", "1", "2", "3", "4"]);
});

test("of two runs that claim one ticket at once, one wins", async () => {
  const { open } = await remote();
  await (await open()).apply([{ type: "enqueue", ticket: "1", details: { title: "t", priority: "P1" } }]);
  const claims = (await Promise.all([open(), open()])).map((store, index) =>
    store.apply([{ type: "claim", ticket: "1", holder: String(index), caps, deliverOnly: false }]),
  );
  expect((await Promise.all(claims)).sort()).toEqual(["conflict", undefined]);
});

test("an update whose reply is lost is applied once", async () => {
  const { open, hook } = await remote();
  hook("reference-transaction", '[ "$1" = committed ] && rm "$0" && kill -9 $PPID; exit 0');
  expect(await (await open()).apply([reserve])).toBeUndefined();
  expect((await open()).state.total.tokens).toBe(1);
});

test("a remote that refuses every push is named as the fault", async () => {
  const { open, hook } = await remote();
  hook("pre-receive", "echo commits must be signed; exit 1");
  await expect((await open()).apply([reserve])).rejects.toThrow(/Cannot write the branch aidev\/state.*must be signed/);
});

test.each([
  ["{ not json", /unreadable/],
  ['{"version": 1}', /unreadable/],
  ['{"version": 2}', /version 2; upgrade aidev/],
])("the state %s stops everything", async (content, message) => {
  const repo = await createRepository({});
  git(repo.root, "switch", "-qc", "aidev/state");
  commitFiles(repo.root, { ".aidev/state.json": content });
  await expect(BranchStore.open(repo.store, { url: pathToFileURL(repo.root).href })).rejects.toThrow(message);
});

test("a reservation counts as spent until it is settled", async () => {
  const store = await (await remote()).open();
  const meter = new Meter(store, caps, { run: "r" });
  const hold = await meter.authorise(spend(0.2, 100));
  expect(store.state.total.usd).toBe(0.5);
  hold.settle(spend(0.03, 40));
  await store.apply([meter.settlement()]);
  expect(store.state.total).toEqual(spend(0.03, 40));
});

test("a meter takes the last of a cap, and then refuses", async () => {
  const store = await (await remote()).open();
  await store.apply([{ ...reserve, account: { run: "r", day: "2020-01-01" }, amount: spend(9.7) }]);
  const meter = new Meter(store, caps, { run: "r" });
  await meter.authorise(spend(0.2));
  await expect(meter.authorise(spend(0.2))).rejects.toMatchObject({ scope: "run" });
});

test("a request after midnight is charged to the new day", async () => {
  const store = await (await remote()).open();
  vi.setSystemTime("2027-01-02T23:59:59Z");
  const meter = new Meter(store, caps, { run: "r" });
  await meter.authorise(spend(0.1));
  vi.setSystemTime("2027-01-03T00:00:01Z");
  await meter.authorise(spend(0.2));
  await store.apply([meter.settlement()]);
  expect(store.state.days).toEqual({ "2027-01-02": spend(0.1), "2027-01-03": spend(0.2) });
});

test("a branch named aidev is named as what is in the way", async () => {
  const { root, store, checkout } = await createRepository({ a: "" });
  git(root, "branch", "aidev");
  const state = await BranchStore.open(store, { url: pathToFileURL(checkout.commonDir).href });
  await expect(state.apply([reserve])).rejects.toThrow("a branch named aidev; rename that one");
});
