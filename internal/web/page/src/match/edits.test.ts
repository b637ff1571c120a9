import assert from "node:assert/strict";
import { test } from "node:test";
import { blank } from "./blank";
import { leftovers } from "./leftovers";
import { lostBySize, lostClues, lostTile, lostToList } from "./losses";
import { withCells, withSize } from "./outlines";
import { withClue, withLabel, withoutTile, withTile, withTurn } from "./tiles";

const withHole = (puzzle, cell) => withCells(puzzle, [cell], false);

const pinned = withClue(withClue(blank, { tile: 1, at: [0, 0], turns: 0 }), { tile: 4, at: [2, 1], turns: 3 });

test("an edit names the clues that it unpins, and no others", () => {
  const cases = [
    [withTurn(pinned, "flip"), undefined],
    [withTurn(pinned, "none"), "The clue at [2, 1] is unpinned."],
    [withHole(pinned, [1, 0]), undefined],
    [withHole(pinned, [0, 0]), "The clue at [0, 0] is unpinned."],
    [withClue(pinned, { tile: 1, at: [1, 1], turns: 0 }), "The clue at [0, 0] is unpinned."],
    [blank, "2 clues are unpinned."],
  ];
  for (const [after, loss] of cases) assert.equal(lostClues(pinned, after), loss);
});

test("a smaller board names its losses, and a larger one has none", () => {
  const holed = withHole(pinned, [2, 0]);
  assert.equal(lostBySize(holed, withSize(holed, 2, 2)), "The board has lost 1 hole. The clue at [2, 1] is unpinned.");
  assert.equal(lostBySize(holed, withSize(holed, 4, 3)), undefined);
});

test("a deleted tile takes only its own clue", () => {
  assert.equal(
    lostTile(pinned, withoutTile(pinned, 1), 1),
    "Tile 1 (0 a b 0) is deleted, and the later tiles move up by one. The clue at [0, 0] is unpinned.",
  );
  assert.equal(lostTile(pinned, withoutTile(pinned, 6), 6), "Tile 6 (f d 0 g) is deleted.");
});

test("a pasted list names what it replaces, and the rules that change", () => {
  assert.equal(
    lostToList({ ...pinned, title: "Mine", border: "free", fit: "opposite" }, { ...blank, fit: "equal" }),
    "The list has replaced 6 tiles, 2 clues and the title. Now equal labels fit and the outside takes 0.",
  );
  assert.equal(lostToList({ ...blank, tiles: [] }, blank), undefined);
});

test("each finding stays until it is acted on", () => {
  const join = (piece, should_be) => ({ at: [piece, 0], side: "right", suspects: [{ piece, side: "right", should_be }] });
  const gap = (x, label) => ({ at: [x, 1], needs: [label, "?", "0", "?"] });
  const [bad_joins, missing] = [
    [join("1", "x"), join("2", "y")],
    [gap(0, "p"), gap(1, "q")],
  ];
  const placements = ["1", "2", "3", "4", "5"].map((piece) => ({ piece }));
  const diagnosis = { bad_joins, missing, doubtful: [[0, 0]], thorough: true };
  const answer = { status: "optimal", value: 3, placements, spare: ["6"], diagnosis };
  assert.deepEqual(leftovers(blank, answer).diagnosis, { bad_joins, missing });

  const left = leftovers(withTile(withLabel(blank, 1, "right", "x"), missing[1].needs), answer);
  assert.deepEqual(left.diagnosis, { bad_joins: [bad_joins[1]], missing: [missing[0]] });
  assert.deepEqual(left.placements.slice(5), [{ piece: "7", at: [1, 1] }]);
});

test("an outdated answer blames nothing", () => {
  assert.equal(leftovers(blank, { status: "impossible", evidence: { kind: "clues", cells: [[0, 0]] } }).evidence, undefined);
});
