import assert from "node:assert/strict";
import { test } from "node:test";
import { hue, shadedHue } from "./colors";

test("shaded hues go on differing when the hues have run out", () => {
  assert.equal(shadedHue(3), hue(3));
  assert.equal(new Set(Array.from({ length: 96 }, (_, n) => shadedHue(n))).size, 96);
});
