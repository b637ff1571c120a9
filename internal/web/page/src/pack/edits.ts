// Changes to a puzzle that keep its parts in step with one another. Which laid pieces can stay is for the rules to say.

import type { Cell, Lattice, Picture, Piece, Puzzle } from "../model";
import { cellKey, colorAt, painted, resized } from "../picture";
import { starters } from "./blank";
import { cellOn, frameOf, holds, isStaggered, layerOf, positions } from "./lattice";
import { latticeOf } from "./rules";
import { mainColor, spareColor } from "./shapes";

export type Brush = "cell" | "erase" | "optional" | { readonly color: string };

export const keysOf = (cells: readonly Cell[]) => new Set(cells.map(cellKey));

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

/** New room is filled with cells. */
export function withSize(puzzle: Puzzle, size: Partial<Pick<Picture, "width" | "height" | "depth">>): Puzzle {
  const lattice = latticeOf(puzzle);
  const before = frameOf(lattice, puzzle.board);
  const after = { ...before, ...size };
  const board = { ...puzzle.board, ...resized(puzzle.board, after.width, after.height, after.depth) };
  const added = positions(after).filter((cell) => !holds(before, cell));
  return withBoard(lattice === "cube" ? { ...puzzle, lattice } : puzzle, painted(board, added, mainColor(puzzle.board)));
}

/** Lays a flat shape down if it stands upright. Its marks keep their order. */
function flattened(shape: Picture): Picture | undefined {
  const { width, height, depth } = shape;
  if (depth === 1) return shape;
  return Math.min(width, height) === 1 ? { ...shape, width: width * height, height: depth, depth: 1 } : undefined;
}

/** Squares and cubes keep what is flat. No shape means the same on hexagons or triangles, so those start afresh. */
export function withLattice(puzzle: Puzzle, lattice: Lattice): Puzzle {
  const { title, goal, turn, gaps } = puzzle;
  if (isStaggered(lattice) || isStaggered(latticeOf(puzzle))) return { ...starters[lattice], title, goal, turn, gaps };
  const flat = withSize(puzzle, { depth: 1 });
  const moved = (cell: Cell) => (layerOf(cell) > 0 ? cell : cellOn(lattice, cell[0], cell[1], 0));
  return {
    ...flat,
    lattice,
    pieces: flat.pieces?.flatMap((piece) => {
      const shape = flattened(piece.shape);
      return shape ? { ...piece, shape, pattern: piece.pattern && flattened(piece.pattern) } : [];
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
