import assert from "node:assert/strict";
import { test } from "node:test";
import { neighbors } from "../lattice";
import { cellCount, cellsOf } from "../picture";
import { blank } from "./blank";
import { layoutOf, shapes } from "./layout";
import { withList } from "./lists";
import { grownByWrap, lostByOutline, lostByShape } from "./losses";
import {
  hasHeight,
  nearest,
  outlinesOf,
  outlinesOn,
  sizeAs,
  withCells,
  withShape,
  withSize,
  withUsual,
  withWrap,
} from "./outlines";
import { posed, withClue, withTurnedTile } from "./tiles";

const on = (lattice, name, width, height = width) => withUsual(withShape(blank, lattice), { name, width, height });

const rimLengths = (puzzle) =>
  layoutOf(puzzle)
    .rim()
    .map((loop) => loop.length);

test("the usual boards have their cells and their rim, and are known again", () => {
  for (let n = 1; n <= 6; n++) {
    for (const [lattice, name, height, cells, rim] of [
      ["triangle", "triangle", n, n * n, 3 * n],
      ["triangle", "hexagon", n, 6 * n * n, 6 * n],
      ["triangle", "rhombus", 3, 6 * n, 2 * n + 6],
      ["hex", "triangle", n, (n * (n + 1)) / 2, 6 * n],
      ["hex", "hexagon", n, 3 * n * (n - 1) + 1, 12 * n - 6],
      ["hex", "rhombus", 3, 3 * n, 4 * n + 10],
      ["hex", "rectangle", 3, 3 * n, 4 * n + 10],
      ["square", "rectangle", 3, 3 * n, 2 * n + 6],
    ]) {
      const [puzzle, what] = [on(lattice, name, n, height), `${name} ${n} on ${lattice}`];
      assert.equal(cellCount(puzzle.board), cells, what);
      assert.deepEqual(rimLengths(puzzle), [rim], what);
      assert.ok(outlinesOf(puzzle).includes(name), what);
      assert.equal(sizeAs(puzzle, name).width, n, what);
      if (!hasHeight(name)) assert.equal(nearest(lattice, name, cells).width, n, what);
    }
  }
});

test("the rim of any painted board has each open side once, and closes", () => {
  let seed = 1;
  const chance = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 3 === 0;
  };
  for (const { lattice } of shapes) {
    for (let trial = 0; trial < 100; trial++) {
      const full = on(lattice, outlinesOn(lattice)[trial % outlinesOn(lattice).length], 4);
      const puzzle = withCells(full, cellsOf(full.board).filter(chance), false);
      const layout = layoutOf(puzzle);
      const open = cellsOf(puzzle.board).flatMap((at) =>
        neighbors(layout.frame, at).flatMap((next, side) => (layout.has(next) ? [] : [`${at} ${side}`])),
      );
      const rim = layout.rim();
      assert.deepEqual(
        rim
          .flat()
          .map(({ at, side }) => `${at} ${side}`)
          .sort(),
        open.sort(),
      );
      for (const loop of rim) {
        loop.forEach(({ at, side }, i) => {
          const [next, corners] = [loop[(i + 1) % loop.length], layout.cornersOf(at)];
          const [end, start] = [corners[(side + 1) % corners.length], layout.cornersOf(next.at)[next.side]];
          assert.ok(Math.hypot(end[0] - start[0], end[1] - start[1]) < 1);
          assert.deepEqual(layout.cellAt(layout.centerOf(at)), at);
        });
      }
    }
  }
});

test("on a torus every side of the rim crosses a seam, and comes back", () => {
  for (const { lattice } of shapes) {
    const layout = layoutOf(withWrap(on(lattice, "rectangle", 3), "xy"));
    for (const side of layout.rim().flat()) assert.deepEqual(layout.crossing(layout.crossing(side).other).other, side);
  }
});

test("a board that wraps keeps a size at which its edges fit", () => {
  const plain = on("triangle", "rectangle", 5, 3);
  const torus = withWrap(plain, "xy");
  assert.equal(
    grownByWrap(plain, torus),
    "The board has gained a column and a row, so that the edges which meet fit each other.",
  );
  const sizes = [torus, withSize(torus, 5, 5), withSize(torus, 1, 4)].map(({ board }) => `${board.width}x${board.height}`);
  assert.deepEqual(sizes, ["6x4", "4x6", "2x4"]);
  assert.equal(lostByOutline(torus, withUsual(torus, { name: "hexagon", width: 2, height: 2 })), "The edges no longer meet.");
});

test("a change of shape names what it removes", () => {
  const before = withCells(withClue(blank, { tile: 1, at: [0, 0], turns: 0 }), [[2, 1]], false);
  const after = withShape(before, "hex");
  assert.equal(lostByShape(before, after), "The change to hexagons has removed 6 tiles, 1 clue and the painted board.");
  assert.equal(lostByShape(after, withShape(after, "square")), undefined);
});

test("a tile is posed as the puzzle file says", () => {
  const puzzle = { ...blank, lattice: "hex", fit: "mixed", turn: "flip", tiles: [["+a", "b", "-c", "0", "?", "f"]] };
  const clue = { tile: 1, at: [0, 0], turns: 1, flipped: true };
  assert.equal(posed(puzzle, { tile: 1, turns: 2 }).join(" "), "? f +a b -c 0");
  assert.equal(posed(puzzle, clue).join(" "), "b +a f ? 0 -c");
  assert.equal(posed({ ...puzzle, directed: true }, clue).join(" "), "b -a f ? 0 +c");
  const rewritten = withTurnedTile(withClue(puzzle, clue), 1);
  assert.deepEqual(posed(rewritten, rewritten.clues[0]), posed(puzzle, clue));
});

test("a list leaves the board and the rules that it does not speak of", () => {
  const chosen = { ...on("triangle", "triangle", 3), turn: "flip", border: "a" };
  const list = { job: "match", lattice: "triangle", border: "free", tiles: new Array(7).fill(["a", "b", "c"]) };
  const { board, turn, border } = withList(chosen, list);
  assert.deepEqual({ board, turn, border }, { board: chosen.board, turn: "flip", border: "a" });
});

test("a list brings the regular board that it fills, unless the board is filled too, or is painted", () => {
  const { board } = on("triangle", "hexagon", 2);
  const list = { job: "match", lattice: "triangle", board, tiles: new Array(24).fill(["a", "b", "c"]) };
  const small = on("triangle", "triangle", 3);
  const rhombus = withUsual(small, { name: "rhombus", width: 4, height: 3 });
  for (const puzzle of [blank, small]) assert.deepEqual(withList(puzzle, list).board, board);
  for (const puzzle of [rhombus, withCells(small, [[2, 1]], false)]) assert.equal(withList(puzzle, list).board, puzzle.board);
});

test("mixed sides stay only for a list that writes its tabs with a plus", () => {
  const fitAfter = (tab) =>
    withList({ ...blank, fit: "mixed" }, { ...blank, fit: "opposite", tiles: [[tab, "-a", "0", "0"]] }).fit;
  assert.deepEqual([fitAfter("+a"), fitAfter("a")], ["mixed", "opposite"]);
});
