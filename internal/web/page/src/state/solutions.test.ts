import assert from "node:assert/strict";
import { test } from "node:test";
import { blank } from "../match/blank";
import { Solutions } from "./solutions";

test("tiles that look alike make no new solution by changing places", () => {
  const tiles = [
    ["a", "b", "a", "b"],
    ["+b", "+a", "+b", "+a"],
  ];
  const puzzle = { ...blank, fit: "opposite", tiles };
  const laying = (piece, turns) => ({ status: "solved", placements: [{ piece, at: [0, 0], turns }] });
  const solutions = new Solutions(laying("1", 0));
  const indices = [laying("1", 2), laying("1", 1), laying("2", 1), laying("2", 0)].map((next) => solutions.add(next, puzzle));
  assert.deepEqual(indices, [0, 1, 0, 1]);
});
