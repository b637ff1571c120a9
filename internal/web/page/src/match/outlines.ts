// A jigsaw's board: its usual outlines, and the edits to it.

import { classOf, describe, frameOf } from "../lattice";
import type { Cell, Lattice, Picture, Puzzle } from "../model";
import { cellCount, painted } from "../picture";
import { layoutOf, shapeOf, strideOn } from "./layout";

export type OutlineName = "rectangle" | "triangle" | "hexagon" | "rhombus";

/** A usual board, in cells along its sides. Only a rectangle and a rhombus have a height of their own. */
export interface Usual {
  readonly name: OutlineName;
  readonly width: number;
  readonly height: number;
}

export const hasHeight = (name: OutlineName) => name === "rectangle" || name === "rhombus";

/** All but the rectangle need a lattice whose rows meet at 60 degrees. */
export function outlinesOn(lattice: Lattice): OutlineName[] {
  return describe(lattice).rotations[0]?.order === 6 ? ["triangle", "hexagon", "rhombus", "rectangle"] : ["rectangle"];
}

/** How many more cells the board's picture has room for. */
export function holeCount(puzzle: Puzzle): number {
  const { frame } = layoutOf(puzzle);
  const inRow = (y: number) => Math.ceil((frame.width - Number(classOf(frame, [0, y]) < 0)) / strideOn(frame.lattice));
  return Math.ceil(frame.height / 2) * inRow(0) + Math.floor(frame.height / 2) * inRow(1) - cellCount(puzzle.board);
}

/** A picture with the cells that pass a test. Its phase is that of a frame. */
function pictureWhere(lattice: Lattice, width: number, height: number, phase: number, has: (x: number, y: number) => boolean) {
  const frame = { lattice, width, height, depth: 1, phase };
  const marks = new Array<number>(width * height).fill(0).map((_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    return Number(has(x, y) && classOf(frame, [x, y]) >= 0);
  });
  const down = describe(lattice).arrows && phase === 1;
  return { width, height, depth: 1, ...(down && { first_down: true }), colors: ["#"], marks } satisfies Picture;
}

function usualBoard(lattice: Lattice, { name, width, height }: Usual): Picture {
  const classes = describe(lattice).cells.length;
  const centered = (rows: number, indent: (y: number) => number) =>
    pictureWhere(lattice, 2 * rows - 1, rows, indent(0) % 2, (x, y) => x >= indent(y) && x < 2 * rows - 1 - indent(y));
  // The columns along a side of the board. A hexagon has as many rows.
  const run = 2 * width - 2 + classes;
  switch (name) {
    case "triangle":
      return centered(width, (y) => width - 1 - y);
    case "hexagon":
      return centered(run, (y) => Math.floor(Math.abs(y - (run - 1) / 2)));
    case "rhombus":
      return pictureWhere(lattice, run + height - 1, height, classes - 1, (x, y) => x >= y && x < y + run);
    case "rectangle":
      return pictureWhere(lattice, width * strideOn(lattice), height, 0, () => true);
  }
}

/** The size that a board has if it is of this outline. */
export function sizeAs({ board: { width, height }, ...puzzle }: Puzzle, name: OutlineName): Usual {
  const { lattice } = shapeOf(puzzle);
  const across = {
    triangle: height,
    hexagon: Math.ceil(height / 2),
    rhombus: Math.max(1, Math.ceil((width - height + 1) / 2)),
    rectangle: Math.ceil(width / strideOn(lattice)),
  };
  return { name, width: across[name], height };
}

/** The usual outlines that the board has. A small one may have several, and a painted one none. */
export function outlinesOf(puzzle: Puzzle): OutlineName[] {
  const [{ lattice }, { board }] = [shapeOf(puzzle), puzzle];
  return outlinesOn(lattice).filter((name) => {
    if (name === "rectangle") return holeCount(puzzle) === 0;
    const usual = usualBoard(lattice, sizeAs(puzzle, name));
    const inPhase = frameOf(lattice, usual).phase === frameOf(lattice, board).phase;
    const isSame = usual.width === board.width && usual.height === board.height && inPhase;
    return isSame && usual.marks.every((mark, i) => !mark === !board.marks[i]);
  });
}

/** The board of an outline whose number of cells is nearest. A rectangle or rhombus is about as wide as high. */
export function nearest(lattice: Lattice, name: OutlineName, cells: number): Usual {
  const classes = describe(lattice).cells.length;
  const cellsAt = (width: number) => cellCount(usualBoard(lattice, { name, width, height: width }));
  if (hasHeight(name)) {
    const each = name === "rhombus" ? classes : 1;
    const area = Math.max(1, Math.round(cells / each));
    const most = Math.floor(Math.sqrt(name === "rectangle" ? area / classes : area)) || 1;
    const exact = Array.from({ length: Math.ceil(most / 2) }, (_, i) => most - i).find((height) => area % height === 0);
    return { name, width: Math.ceil(area / (exact ?? most)), height: exact ?? most };
  }
  // The cells grow as the square of the side, so one sample tells where to look.
  const sample = 16;
  const guess = Math.round(sample * Math.sqrt(cells / cellsAt(sample)));
  const [width = 1] = [guess - 1, guess, guess + 1]
    .filter((side) => side >= 1)
    .sort((a, b) => Math.abs(cellsAt(a) - cells) - Math.abs(cellsAt(b) - cells));
  return { name, width, height: width };
}

/** The hexagon or else the triangle that has just so many cells. */
export function regularBoard(lattice: Lattice, cells: number): Usual | undefined {
  const boards = outlinesOn(lattice).flatMap((name) => (hasHeight(name) ? [] : [nearest(lattice, name, cells)]));
  return boards.findLast((usual) => cellCount(usualBoard(lattice, usual)) === cells);
}

/** The board's picture with a cell at every position for one. */
export function fullBoard(puzzle: Puzzle): Picture {
  const { lattice, width, height, phase } = layoutOf(puzzle).frame;
  return pictureWhere(lattice, width, height, phase, () => true);
}

/** Clues go unless their cells are still there, and lie the same way. */
function withBoard(puzzle: Puzzle, board: Picture): Puzzle {
  const [before, after] = [layoutOf(puzzle), layoutOf({ ...puzzle, board })];
  return { ...puzzle, board, clues: puzzle.clues?.filter(({ at }) => after.has(at) && after.classOf(at) === before.classOf(at)) };
}

/** Only a rectangle has opposite edges that can meet. */
export function withUsual(puzzle: Puzzle, usual: Usual): Puzzle {
  const wrap = usual.name === "rectangle" ? puzzle.wrap : undefined;
  return withWrap(withBoard(puzzle, usualBoard(shapeOf(puzzle).lattice, usual)), wrap);
}

/** Adds the cells to the board, or cuts them out. */
export function withCells(puzzle: Puzzle, cells: readonly Cell[], present: boolean): Puzzle {
  const { colors } = puzzle.board;
  return withBoard(puzzle, painted(puzzle.board, cells, present ? (colors[0] ?? "#") : undefined));
}

/** How many cells across and down go at a time, so that the edges which meet still fit each other. */
function sizeSteps({ wrap = "", ...puzzle }: Puzzle): { width: number; height: number } {
  const { lattice } = shapeOf(puzzle);
  const [columns, rows] = describe(lattice).period;
  return { width: wrap.includes("x") ? columns / strideOn(lattice) : 1, height: wrap.includes("y") ? rows : 1 };
}

/** New rows and columns are full. A size that the seams rule out goes on to the next that they allow. */
export function withSize(puzzle: Puzzle, width: number, height: number): Puzzle {
  const [layout, old, steps] = [layoutOf(puzzle), sizeAs(puzzle, "rectangle"), sizeSteps(puzzle)];
  const allowed = (wanted: number, had: number, step: number) =>
    step * Math.max(1, wanted < had ? Math.floor(wanted / step) : Math.ceil(wanted / step));
  const { lattice, phase } = layout.frame;
  const across = allowed(width, old.width, steps.width);
  const columns = across === old.width ? puzzle.board.width : across * strideOn(lattice);
  const isNew = (x: number, y: number) => x >= puzzle.board.width || y >= puzzle.board.height;
  const rows = allowed(height, old.height, steps.height);
  if (columns === puzzle.board.width && rows === old.height) return puzzle;
  return withBoard(
    puzzle,
    pictureWhere(lattice, columns, rows, phase, (x, y) => isNew(x, y) || layout.has([x, y])),
  );
}

/** The board grows by a row or a column if its edges would not fit each other. */
export function withWrap(puzzle: Puzzle, wrap: string | undefined): Puzzle {
  const { width, height } = sizeAs(puzzle, "rectangle");
  return withSize({ ...puzzle, wrap: wrap || undefined }, width, height);
}

/** The tiles and clues go, and the board is a usual one of about as many cells. */
export function withShape(puzzle: Puzzle, lattice: Lattice, cells = cellCount(puzzle.board)): Puzzle {
  const name = puzzle.wrap || !outlinesOn(lattice).includes("hexagon") ? "rectangle" : "hexagon";
  const board = usualBoard(lattice, (!puzzle.wrap && regularBoard(lattice, cells)) || nearest(lattice, name, cells));
  return withWrap({ ...puzzle, lattice, board, tiles: [], clues: undefined }, puzzle.wrap);
}
