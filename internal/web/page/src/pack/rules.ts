// Where a piece may lie. The server has the last word, but a hand that hovers or paints cannot wait for it.

import { classOf, describe, type Frame, frameOf, holds, vectorOf, wrapped } from "../lattice";
import { usualMostCopies } from "../lattices.gen";
import type { Cell, Lattice, Piece, Puzzle, Turn } from "../model";
import { cellKey, colorAt, keysOf } from "../picture";
import { plus, type Vector } from "../vector";
import { type Pose, plain, posesOf, readingOrder } from "./poses";
import { anyColor, isWild } from "./shapes";

export const latticeOf = (puzzle: Puzzle): Lattice => puzzle.lattice ?? (puzzle.board.depth > 1 ? "cube" : "square");

export const turnOf = (puzzle: Puzzle): Turn => puzzle.turn ?? describe(latticeOf(puzzle)).turn;

export const mostCopies = ({ goal = "fit" }: Puzzle, { count }: Piece) => (count ? count.max : usualMostCopies[goal]) ?? Infinity;

/** Each way in which a pose covers just these cells, as the cell under each of its own. Across a seam, any may be under its first. */
function waysToCover(frame: Frame, pose: Pose, cells: readonly Cell[], keys: ReadonlySet<string>): Cell[][] {
  const [first] = pose.cells;
  if (!first || pose.cells.length !== keys.size) return [];
  const anchors = cells.map(vectorOf).sort(readingOrder);
  return anchors.slice(0, frame.wrap ? undefined : 1).flatMap((anchor) => {
    const under = (cell: Vector) => wrapped(frame, plus(plus(cell, first, -1), anchor));
    if (
      classOf(frame, anchor) !== classOf(plain(frame.lattice), first) ||
      !pose.cells.every((cell) => keys.has(cellKey(under(cell))))
    )
      return [];
    const covered = pose.cells.map(under);
    return keysOf(covered).size === keys.size ? [covered] : [];
  });
}

/** Why the piece may not lie on these cells of an empty board, as the end of a sentence about it. */
export function objection(puzzle: Puzzle, frame: Frame, piece: Piece, cells: readonly Cell[]): string | undefined {
  const under = cells.map((cell) => (holds(frame, cell) ? colorAt(puzzle.board, cell) : undefined));
  if (!under.every((color) => color !== undefined)) return "would leave the board";

  const keys = keysOf(cells);
  if (keys.size < cells.length) return "would overlap itself";
  const ways = posesOf(frame.lattice, piece, piece.turn ?? turnOf(puzzle)).flatMap((pose) =>
    waysToCover(frame, pose, cells, keys).map((covered) => ({ covered, colors: pose.colors })),
  );
  if (ways.length === 0) return "may not be turned that way";

  const goesOn = (own: string | undefined, color: string) =>
    own === color || own === anyColor || isWild(color) || puzzle.allow?.some((pair) => pair[0] === own && pair[1] === color);
  if (piece.pattern) {
    const matches = ways.some(({ covered, colors }) =>
      covered.every((cell, i) => goesOn(colors[i], colorAt(puzzle.board, cell) ?? "")),
    );
    return matches ? undefined : "would not match the colours of the board";
  }
  if (piece.on) return under.every((color) => goesOn(piece.on, color)) ? undefined : `must lie on the colour ${piece.on}`;
  return new Set(under.filter((color) => !isWild(color))).size > 1 ? "must lie on one colour" : undefined;
}

/** Lifts the laid pieces that an edit has made unlawful, and no others. */
export function lawful(puzzle: Puzzle): { readonly puzzle: Puzzle; readonly lifted: readonly string[] } {
  const frame = frameOf(latticeOf(puzzle), puzzle.board, puzzle.wrap);
  const stock = new Map(puzzle.pieces?.map((piece) => [piece.name, { piece, left: mostCopies(puzzle, piece) }]));
  const lifted: string[] = [];
  const laid = puzzle.laid?.filter(({ piece: name, cells }) => {
    const own = stock.get(name);
    const stays = own && own.left > 0 && !objection(puzzle, frame, own.piece, cells);
    if (stays) own.left--;
    else lifted.push(name);
    return stays;
  });
  return { puzzle: lifted.length > 0 ? { ...puzzle, laid } : puzzle, lifted };
}
