// Changes to a puzzle that keep its parts in step with one another. Which laid pieces can stay is for the rules to say.

import { cellOn, describe, frameOf, holds, positions } from "../lattice";
import type { Cell, Lattice, Picture, Piece, Puzzle } from "../model";
import { cellKey, colorAt, keysOf, painted, resized } from "../picture";
import { starterOn } from "./blank";
import { latticeOf } from "./rules";
import { mainColor, spareColor } from "./shapes";
import { sides } from "./stance";

export type Brush = "cell" | "erase" | "optional" | { readonly color: string };

/** A label outlasts its cell, as the date left open on a calendar does, but not the board's box. */
function withBoard(puzzle: Puzzle, board: Picture): Puzzle {
  const frame = frameOf(latticeOf(puzzle), board);
  const colorOf = (cell: Cell) => (holds(frame, cell) ? colorAt(board, cell) : undefined);
  return {
    ...puzzle,
    board,
    optional: puzzle.optional?.filter(colorOf),
    labels: puzzle.labels?.filter(({ at }) => holds(frame, at)),
  };
}

/** Returns the same puzzle if the brush changes nothing. */
export function brushed(puzzle: Puzzle, cells: readonly Cell[], brush: Brush): Puzzle {
  const { board, optional = [] } = puzzle;
  const wasOptional = keysOf(optional);
  const mayStayEmpty = (cell: Cell) => wasOptional.has(cellKey(cell)) || colorAt(board, cell) === spareColor;
  const color = brush === "erase" ? undefined : typeof brush === "string" ? mainColor(board) : brush.color;
  if (brush === "optional") {
    const added = [...new Map(cells.filter((cell) => !mayStayEmpty(cell)).map((cell) => [cellKey(cell), cell])).values()];
    const missing = added.filter((cell) => !colorAt(board, cell));
    return added.length === 0
      ? puzzle
      : withBoard({ ...puzzle, optional: [...optional, ...added] }, painted(board, missing, color));
  }
  const changed = cells.filter((cell) => colorAt(board, cell) !== color || (brush === "cell" && mayStayEmpty(cell)));
  const required = keysOf(brush === "cell" ? changed : []);
  const left = puzzle.optional?.filter((cell) => !required.has(cellKey(cell)));
  return changed.length === 0 ? puzzle : withBoard({ ...puzzle, optional: left }, painted(board, changed, color));
}

/** How many positions at a time the board's box must grow along an axis, so that its seams still fit. */
export const stepAlong = (puzzle: Puzzle, axis: 0 | 1 | 2) =>
  puzzle.wrap?.includes("xyz".charAt(axis)) ? describe(latticeOf(puzzle)).period[axis] : 1;

/** New room is filled with cells. A side that wraps is rounded up until its seam fits. */
export function withSize(puzzle: Puzzle, size: Partial<Pick<Picture, "width" | "height" | "depth">>): Puzzle {
  const lattice = latticeOf(puzzle);
  const before = frameOf(lattice, puzzle.board);
  const length = (axis: 0 | 1 | 2) =>
    Math.ceil((size[sides[axis]] ?? before[sides[axis]]) / stepAlong(puzzle, axis)) * stepAlong(puzzle, axis);
  const after = { ...before, width: length(0), height: length(1), depth: length(2) };
  const board = resized(puzzle.board, after.width, after.height, after.depth);
  const added = positions(after).filter((cell) => !holds(before, cell));
  return withBoard(describe(lattice).solid ? { ...puzzle, lattice } : puzzle, painted(board, added, mainColor(puzzle.board)));
}

export const withWrap = (puzzle: Puzzle, wrap: string | undefined) => withSize({ ...puzzle, wrap }, {});

/** Lays a flat shape of cubes down if it stands upright. Its marks keep their order. */
function flattened(lattice: Lattice, shape: Picture): Picture | undefined {
  const { width, height, depth } = shape;
  if (depth === 1) return shape;
  return lattice === "cube" && Math.min(width, height) === 1
    ? { ...shape, width: width * height, height: depth, depth: 1 }
    : undefined;
}

/** Whether a flat shape means the same on two lattices, as on squares, cubes and balls. */
export const shareLayers = (a: Lattice, b: Lattice) => (describe(a).layer ?? a) === (describe(b).layer ?? b);

/** Keeps what is flat if the lattices share their layers, and otherwise starts afresh. */
export function withLattice(puzzle: Puzzle, lattice: Lattice): Puzzle {
  const { title, goal, turn, gaps } = puzzle;
  const from = latticeOf(puzzle);
  const wrap = (describe(lattice).solid ? puzzle.wrap : puzzle.wrap?.replace("z", "")) || undefined;
  if (!shareLayers(from, lattice)) return withWrap({ ...starterOn(lattice), title, goal, turn, gaps }, wrap);
  const flat = withSize(puzzle, { depth: 1 });
  const moved = (cell: Cell) => (cell[2] ? cell : cellOn(lattice, cell[0], cell[1], 0));
  return {
    ...flat,
    lattice,
    wrap,
    pieces: flat.pieces?.flatMap((piece) => {
      const shape = flattened(from, piece.shape);
      return shape ? { ...piece, shape, pattern: piece.pattern && flattened(from, piece.pattern) } : [];
    }),
    optional: flat.optional?.map(moved),
    labels: flat.labels?.map(({ at, label }) => ({ at: moved(at), label })),
    laid: flat.laid?.map(({ piece, cells }) => ({ piece, cells: cells.map(moved) })),
  };
}

/** Replaces a piece, or with none deletes it. Laid copies follow a new name. */
export function withPiece(puzzle: Puzzle, old: Piece, piece: Piece | undefined): Puzzle {
  return {
    ...puzzle,
    pieces: puzzle.pieces?.flatMap((other) => (other === old ? (piece ?? []) : other)),
    laid: puzzle.laid?.map((laid) => (piece && laid.piece === old.name ? { ...laid, piece: piece.name } : laid)),
  };
}

export function withLaid(puzzle: Puzzle, piece: string, cells: readonly Cell[]): Puzzle {
  return { ...puzzle, laid: [...(puzzle.laid ?? []), { piece, cells }] };
}

/** Adds pieces, and renames those whose name is empty or taken. */
export function withMorePieces(puzzle: Puzzle, more: readonly Piece[]): Puzzle {
  const pieces = [...(puzzle.pieces ?? [])];
  const taken = new Set(["", ...pieces.map(({ name }) => name)]);
  for (const piece of more) {
    let name = piece.name || ([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !taken.has(letter)) ?? "");
    for (let n = 2; taken.has(name); n++) name = `${piece.name}${n}`;
    taken.add(name);
    pieces.push({ ...piece, name });
  }
  return { ...puzzle, pieces };
}
