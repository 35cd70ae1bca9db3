import assert from "node:assert/strict";
import { test } from "node:test";
import { paginate } from "../src/pages.js";

test("the second page follows the first", () => {
  assert.deepEqual(paginate([1, 2, 3, 4], 2, 2), { items: [3, 4], page: 2, pageCount: 2 });
});

test("no results make one empty page", () => {
  assert.deepEqual(paginate([], 1), { items: [], page: 1, pageCount: 1 });
});
