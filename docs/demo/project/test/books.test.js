import assert from "node:assert/strict";
import { test } from "node:test";
import { toRow } from "../src/books.js";

test("hyphens and stray spaces are not stored", () => {
  assert.deepEqual(toRow({ isbn: "0-306-40615-2", title: " Tides " }), { isbn: "0306406152", title: "Tides" });
});
