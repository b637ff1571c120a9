import assert from "node:assert/strict";
import { test } from "node:test";
import { shapes } from "./layout";
import { letteringOf } from "./lettering";

test("a shorter word never has smaller letters than a longer one, and none is too small to read", () => {
  for (const edge of shapes.flatMap(({ outlines }) => outlines.flat())) {
    for (const bulge of [-1, 0, 1] as const) {
      const sizes = ["red", "blue", "yellow", "grasshopper", "grasshopper/head"].map(
        (text) => letteringOf(edge, { text, bulge }).size,
      );
      assert.deepEqual(
        sizes,
        sizes.toSorted((a, b) => b - a),
      );
      assert.ok(Math.min(...sizes) >= 6);
    }
  }
});
