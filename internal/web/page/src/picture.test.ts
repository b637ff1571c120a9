import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsNamedIn } from "./picture";

test("a reason names each cell once, and none by a colour's name", () => {
  assert.equal(cellsNamedIn('the row of colour "[9, 9]" from [0, 12] to [3, 12], as at [0, 12]').join(" "), "0,12 3,12");
});

test("a cell of a solid has its layer, and a piece's name is no cell", () => {
  assert.deepEqual(cellsNamedIn('piece "[1, 1]" cannot reach [2, 3, 0]'), [[2, 3, 0]]);
});
