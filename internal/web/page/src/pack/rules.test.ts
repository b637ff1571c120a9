import assert from "node:assert/strict";
import { test } from "node:test";
import { brushed, withLattice, withSize } from "./edits";
import { figuresOf } from "./figures";
import { frameOf, patches } from "./lattice";
import { lossOfRoom } from "./losses";
import { posesOf } from "./poses";
import { lawful } from "./rules";
import { mainColor } from "./shapes";

/** Rows end with "/", and layers with "|". */
function picture(text) {
  const layers = text.split("|").map((layer) => layer.split("/"));
  const chars = [...layers.flat().join("")];
  const colors = [...new Set(chars)].filter((char) => char !== ".");
  const marks = chars.map((char) => colors.indexOf(char) + 1);
  return { width: layers[0][0].length, height: layers[0].length, depth: layers.length, colors, marks };
}

const piece = (name, shape, more = {}) => ({ name, shape: picture(shape), ...more });
const laid = (piece, cells) => ({ piece, cells: cells.split(" ").map((cell) => [...cell].map(Number)) });

test("a piece has as many poses as its lattice, turning and pattern give", () => {
  for (const [lattice, shape, pattern, counts] of [
    ["square", "##./.##", undefined, [1, 2, 4]],
    ["square", "##", "bw", [1, 4, 4]],
    ["cube", "##/#.|.#/..", undefined, [1, 12, 24]],
    ["hex", "#.#.#/.#...", undefined, [1, 6, 12]],
    ["triangle", "#", undefined, [1, 2, 2]],
  ]) {
    const own = piece("A", shape, { pattern: pattern && picture(pattern) });
    assert.deepEqual(
      ["none", "rotate", "flip"].map((turn) => posesOf(lattice, own, turn).length),
      counts,
      shape,
    );
  }
});

test("an edit lifts only the pieces that cannot stay", () => {
  const [z, s] = [piece("Z", "##./.##"), piece("S", "##./.##")];
  const puzzle = { board: picture("######/######"), pieces: [z, s], laid: [laid("Z", "00 10 11 21"), laid("S", "40 50 31 41")] };
  const red = brushed(puzzle, [[0, 0]], { color: "R" });
  const withZ = (more) => ({ ...red, pieces: [{ ...z, ...more }, s] });
  const twice = { ...puzzle, laid: puzzle.laid.map(({ cells }) => ({ piece: "Z", cells })) };
  const cases = [
    [puzzle, []],
    [{ ...puzzle, turn: "rotate" }, ["S"]],
    [withLattice({ ...puzzle, turn: "rotate" }, "cube"), []],
    [withLattice(withLattice(puzzle, "cube"), "square"), []],
    [withSize(puzzle, { width: 5 }), ["S"]],
    [{ ...puzzle, pieces: [s] }, ["Z"]],
    [twice, ["Z"]],
    [{ ...twice, goal: "fewest" }, []],
    [red, ["Z"]],
    [brushed(puzzle, [[0, 0]], { color: "?" }), []],
    [withZ({ on: "*" }), []],
    [{ ...withZ({ on: "R" }), allow: [["R", "#"]] }, []],
    [withZ({ pattern: picture("##./.#R") }), []],
    [withZ({ pattern: picture("#R./.##") }), ["Z"]],
  ];
  assert.deepEqual(
    cases.map(([edited]) => lawful(edited).lifted),
    cases.map(([, lifted]) => lifted),
  );
});

test("a new size or lattice says what it removes", () => {
  const pieces = [piece("V", "##|#."), piece("P", "##/#.|#./..")];
  const puzzle = { title: "Mine", board: picture("#R#/###|###/###"), pieces, labels: [{ at: [2, 0, 0], label: "Jan" }] };
  const flat = withLattice(puzzle, "square");
  assert.deepEqual(
    flat.pieces.map(({ shape }) => shape),
    [picture("##/#.")],
  );
  assert.equal(lossOfRoom(puzzle, flat), "That removed every layer of the board but the first, and the solid piece P.");
  assert.equal(lossOfRoom(puzzle, withSize(puzzle, { height: 1 })), undefined);
  assert.equal(
    lossOfRoom(puzzle, withSize(puzzle, { width: 1 })),
    "That removed what was drawn beyond the new edge, and the label Jan.",
  );
  assert.match(lossOfRoom(puzzle, withLattice(puzzle, "hex")), /start afresh/);
  assert.equal(withLattice(puzzle, "hex").title, "Mine");
});

test("the Cell brush does not depend on which colour comes first", () => {
  assert.deepEqual(
    ["R#", "RR", "Rx?", "bw"].map((board) => mainColor(picture(board))),
    ["#", "#", "x", "#"],
  );
});

test("copies in a solid are numbered from the bottom up, on each of their patches", () => {
  const puzzle = { board: picture("###|###"), pieces: [piece("U", "#.#/###"), piece("O", "#")] };
  const placements = [laid("O", "101"), laid("U", "000 200 001 201"), laid("O", "100")];
  const figures = figuresOf(puzzle, { placements });
  assert.deepEqual(
    figures.map(({ tag }) => tag),
    ["O·1", "U", "O·2"],
  );
  assert.equal(patches(frameOf("cube", puzzle.board), figures[1].cells).length, 4);
});
