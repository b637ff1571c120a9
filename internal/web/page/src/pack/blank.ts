import { describe } from "../lattice";
import type { Count, Lattice, Piece, Puzzle } from "../model";
import { fullBoard, oneCell, plainColor } from "./shapes";

function piece(name: string, width: number, marks: readonly number[], count?: Count): Piece {
  return { name, count, shape: { width, height: marks.length / width, depth: 1, colors: [plainColor], marks } };
}

export const blank: Puzzle = {
  job: "pack",
  board: fullBoard("square", 5, 3),
  pieces: [piece("F", 3, [0, 1, 1, 1, 1, 0, 0, 1, 0]), piece("P", 2, [1, 1, 1, 1, 1, 0]), piece("U", 3, [1, 0, 1, 1, 1, 1])],
};

const starters: Partial<Record<string, Puzzle>> = {
  square: blank,
  hex: {
    job: "pack",
    lattice: "hex",
    board: fullBoard("hex", 12, 4),
    pieces: [piece("A", 3, [1, 0, 1, 0, 1, 0], { min: 8, max: 8 })],
  },
  triangle: {
    job: "pack",
    lattice: "triangle",
    board: fullBoard("triangle", 9, 4),
    pieces: [piece("A", 3, [1, 1, 1], { min: 12, max: 12 })],
  },
};

/** A small puzzle to start from on a lattice. */
export function starterOn(lattice: Lattice): Puzzle {
  const { layer = lattice, period } = describe(lattice);
  const pieces = [{ name: "A", shape: oneCell(lattice), count: { min: 0 } }];
  return { job: "pack", board: fullBoard(lattice, ...period), pieces, ...starters[layer], lattice };
}

export const blankPile = `board = "pyramid 3"
drawing = """
AAA BB CC D
A.. BB C. D
... .. .. D
"""
`;
