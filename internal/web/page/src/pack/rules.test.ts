import assert from "node:assert/strict";
import { test } from "node:test";
import { castOf } from "../apart/cast";
import { classOf, describe, frameOf, lattices, neighbors, positions } from "../lattice";
import { cellKey, cellsOf, emptyPicture, painted } from "../picture";
import { starterOn } from "./blank";
import { brushed, withLattice, withSize, withWrap } from "./edits";
import { figuresOf } from "./figures";
import { afterMoves, placedOver } from "./laying";
import { growthOf, lossOfRoom } from "./losses";
import { outline, patches } from "./outline";
import { boardPlan, center, layerOf, planOf, positionAt, roomOf, shapePlan, stepped } from "./plan";
import { posesOf } from "./poses";
import { lawful, objection } from "./rules";
import { fullBoard, mainColor, oneCell, trimmed } from "./shapes";
import { largerSheet, sheetFor } from "./sheet";
import { triangularStance, upright } from "./stance";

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
    ["prism", "##|#.", undefined, [1, 12, 12]],
    ["sphere", "##", undefined, [1, 6, 6]],
    ["sphere", "###/#..", undefined, [1, 24, 24]],
    ["sphere", "###|#..", undefined, [1, 48, 48]], // flat in a close-packed plane: 4 planes, 6 turns and 2 faces
    ["rhombic", "../..|../..|.#/#.", undefined, [1, 12, 12]],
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
    ["O#1", "U", "O#2"],
  );
  const takenApart = { placements, moves: [] };
  const named = (all) => all.map(({ tag, cells }) => [tag, cells]);
  assert.deepEqual(named(figuresOf(puzzle, takenApart)), named(castOf(puzzle, takenApart)));
  assert.equal(patches(boardPlan(puzzle), figures[1].cells).length, 4);
});

const tetrahedron = picture(".../.../###|.../##./##.|#../#../#..");

/** Every way in which a full box of each lattice can be drawn. */
const plans = lattices.flatMap((lattice) => {
  const { solid, balls, period } = describe(lattice);
  const side = Math.ceil(5 / period[0]) * period[0];
  const board = fullBoard(lattice, side, side, solid ? side : 1);
  const stances = balls ? [upright, triangularStance(tetrahedron), triangularStance(picture("##/#.|#./.."))] : [upright];
  return stances.map((stance) => planOf(frameOf(lattice, board), stance));
});

test("every position is found where it is drawn, and reached by the arrow keys", () => {
  for (const plan of plans) {
    const room = roomOf(plan);
    assert.deepEqual(
      room.map((cell) => positionAt(plan, center(plan, cell))),
      room,
      plan.lattice,
    );
    const reached = new Map([[cellKey(room[0]), room[0]]]);
    for (const cell of reached.values()) {
      for (const arrow of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const next = stepped(plan, cell, arrow);
        reached.set(cellKey(next), next);
      }
    }
    assert.equal(reached.size, room.length, plan.lattice);
  }
});

test("the moves of the hand reach every pose, and each may be laid across a seam", () => {
  for (const plan of plans) {
    const { lattice, stance } = plan;
    const board = fullBoard(lattice, plan.width, plan.height, plan.depth);
    const frame = { ...plan, wrap: describe(lattice).solid ? "xyz" : "xy" };
    // A crooked walk, from a position that is clear of the edges.
    const walk = [positions(plan).find((cell) => cell.every((n) => n >= 2))];
    for (const side of [1, 2, 10, 0, 3])
      walk.push(neighbors(frame, walk.at(-1)).at(side % describe(lattice).cells[0].steps.length));
    const own = { name: "A", shape: painted(emptyPicture(plan.width, plan.height, plan.depth), walk, "#") };
    const puzzle = { lattice, board, turn: "flip", pieces: [own] };
    const poses = posesOf(lattice, own, "flip");
    const reached = new Set([poses[0]]);
    for (const pose of reached) {
      for (const next of Object.values(afterMoves(lattice, stance, poses, pose))) reached.add(next ?? pose);
      const at = positions(frame).find((cell) => classOf(frame, cell) === classOf(frame, pose.cells[0]));
      assert.equal(placedOver(frame, pose, at, (cells) => objection(puzzle, frame, own, cells)).objection, undefined, lattice);
    }
    assert.equal(reached.size, poses.length, lattice);
  }
});

test("a seam joins a piece, but not to itself", () => {
  const puzzle = { board: picture("bwww"), wrap: "x", pieces: [piece("D", "##", { on: "*" })], laid: [laid("D", "00 30")] };
  const patterned = (pattern) => ({ ...puzzle, turn: "none", pieces: [piece("D", "##", { pattern: picture(pattern) })] });
  assert.deepEqual(
    [puzzle, withWrap(puzzle, undefined), withSize(puzzle, { width: 5 }), patterned("wb"), patterned("bw")].map(
      (edited) => lawful(edited).lifted,
    ),
    [[], ["D"], ["D"], [], ["D"]],
  );
  const [frame, long] = [boardPlan(puzzle), piece("I", "#####")];
  const { objection: why } = placedOver(frame, posesOf("square", long, "none")[0], [0, 0], (cells) =>
    objection(puzzle, frame, long, cells),
  );
  assert.equal(why, "would overlap itself");
});

test("a board grows until its seams fit, and says so", () => {
  const triangles = withSize(starterOn("triangle"), { height: 3 });
  const torus = withWrap(triangles, "xy");
  assert.deepEqual([torus.board.width, torus.board.height], [10, 4]);
  assert.match(growthOf(triangles, torus), /more columns and rows/);
  const ring = withWrap(starterOn("cube"), "xz");
  assert.equal(withLattice(ring, "square").wrap, "x");
  assert.match(lossOfRoom(ring, withLattice(ring, "square")), /the seam between the first layer and the last/);
});

test("a piece's sheet grows each time that it is asked to, round the same shape", () => {
  for (const lattice of lattices) {
    const shape = oneCell(lattice);
    const once = largerSheet(lattice, shape, upright, sheetFor(lattice, shape, upright));
    const twice = largerSheet(lattice, shape, upright, once);
    assert.ok(twice.width > once.width, lattice);
    assert.deepEqual(trimmed(lattice, twice), shape, lattice);
  }
});

test("balls stand on their largest face", () => {
  const layers = (shape) => {
    const plan = shapePlan("sphere", shape);
    return Array.from(
      { length: plan.layers },
      (_, layer) => cellsOf(shape).filter((cell) => layerOf(plan, cell) === layer).length,
    );
  };
  assert.deepEqual([tetrahedron, picture("##/##|#./.."), picture("###|#..")].map(layers), [[6, 3, 1], [4, 1], [4]]);
});

test("an outline goes round each hole, and parts cells that touch at a corner", () => {
  const loops = (shape) => outline(shapePlan("square", picture(shape)), cellsOf(picture(shape)), 0).split("Z").length - 1;
  assert.deepEqual(["###/###", "###/#.#/###", "#./.#"].map(loops), [1, 2, 2]);
});
