import assert from "node:assert/strict";
import { test } from "node:test";
import { colorNumbers } from "./numbers";

// The picture is that of TestColorsAreNumberedFromTheCommonestThenInReadingOrder, which numbers the PDF.
test("colours are numbered from the commonest, then in reading order", () => {
  const colors = ["Blue", "Unused", "Red", "Black", "White"];
  assert.deepEqual(colorNumbers({ width: 4, height: 2, depth: 1, colors, marks: [5, 3, 1, 1, 4, 4, 4, 3] }), [3, 0, 2, 1, 4]);
});
