import assert from "node:assert/strict";
import { test } from "node:test";
import type { Placement } from "../model";
import { fresh, judge, type Likeness, moved, nextPiece, undone } from "./attempt";

const at = (piece: string, x: number, y = 0, z = 0): Placement => ({ piece, cells: [[x, y, z]] });

/** "a" and "A" are twins. */
const likeness: Likeness = {
  lookOf: ({ piece, cells }) => `${piece.toLowerCase()} ${cells}`,
  rivals: (placement, onBoard) =>
    ["a", "A", "b", "c"].filter((name) => !onBoard.some(({ piece }) => piece === name)).map((piece) => ({ ...placement, piece })),
};

const challenge = { grade: 3, laid: [at("c", 0)], solution: [at("b", 0, 0, 1), at("c", 0), at("A", 0, 1), at("a", 1)] };

test("twins may change places, and others may not", () => {
  assert.ok(judge(likeness, challenge, [at("a", 0, 1), at("A", 1), at("b", 0, 0, 1)]).isSolved);
  const { wrong, isSolved } = judge(likeness, challenge, [at("b", 0, 1), at("A", 1), at("a", 0, 0, 1)]);
  assert.deepEqual([wrong, isSolved], [[at("b", 0, 1), at("a", 0, 0, 1)], false]);
});

test("hints go from the floor up, with a piece that is still in the tray", () => {
  assert.deepEqual(nextPiece(likeness, challenge, []), at("a", 1));
  assert.deepEqual(nextPiece(likeness, challenge, [at("A", 1)]), at("a", 0, 1));
  assert.equal(nextPiece(likeness, challenge, [at("A", 1), at("a", 0, 1), at("b", 0, 0, 1)]), undefined);
});

test("starting again can be undone, and undoing stops at the start", () => {
  const begun = moved(fresh, [at("a", 1)]);
  assert.deepEqual(undone(moved(begun, [])), begun);
  assert.deepEqual(undone(undone(begun)), fresh);
});
