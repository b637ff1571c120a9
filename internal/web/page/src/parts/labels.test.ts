import assert from "node:assert/strict";
import { test } from "node:test";
import { labelFor } from "./labels";

test("a label says as much as its part has room for", () => {
  const label = (width: number, height: number) => labelFor("Shelf", "764 × 280", "3", width, height);
  assert.deepEqual(label(100, 40), { lines: ["Shelf", "764 × 280"], upright: false });
  assert.deepEqual(label(40, 100), { lines: ["Shelf", "764 × 280"], upright: true });
  assert.deepEqual(label(200, 16), { lines: ["Shelf, 764 × 280"], upright: false });
  assert.deepEqual(label(50, 16), { lines: ["Shelf"], upright: false });
  assert.deepEqual(label(16, 16), { lines: ["3"], upright: false });
  assert.equal(label(500, 8), undefined);
});
