import assert from "node:assert/strict";
import { test } from "node:test";
import { centred, cropOf, fitted, moved } from "./framing";

const photo = { width: 400, height: 300 };
const square = { width: 48, height: 48 };

test("a crop has the mosaic's shape, and stays in the photograph", () => {
  assert.deepEqual(cropOf(photo, square, centred), [50, 0, 300, 300]);
  assert.deepEqual(cropOf(photo, fitted(photo, 48), centred), [0, 0, 400, 300]);
  assert.deepEqual(cropOf(photo, square, { x: 1, y: 0, zoom: 2 }), [250, 0, 150, 150]);
  assert.deepEqual(cropOf({ width: 1, height: 1 }, { width: 512, height: 1 }, { x: 1, y: 1, zoom: 8 }), [0, 0, 1, 1]);
});

test("a crop that was pushed against an edge comes back at the first step", () => {
  const pushed = moved(photo, square, centred, 5, 0);
  assert.deepEqual(cropOf(photo, square, moved(photo, square, pushed, -0.01, 0)), [96, 0, 300, 300]);
});
