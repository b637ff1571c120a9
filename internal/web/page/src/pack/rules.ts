// Where a piece may lie. The server has the last word, but a hand that hovers or paints cannot wait for it.

import type { Cell, Lattice, Piece, Puzzle, Turn } from "../model";
import { colorAt } from "../picture";
import { type Frame, frameOf, holds } from "./lattice";
import { bodyOf, lookOf, placesIn, posesOf } from "./poses";
import { anyColor, isWild } from "./shapes";

export const latticeOf = (puzzle: Puzzle): Lattice => puzzle.lattice ?? (puzzle.board.depth > 1 ? "cube" : "square");

export const turnOf = (puzzle: Puzzle): Turn => puzzle.turn ?? (latticeOf(puzzle) === "cube" ? "rotate" : "flip");

function mostCopies({ goal = "fit" }: Puzzle, { count }: Piece): number {
  if (count) return count.max ?? Infinity;
  return goal === "fit" || goal === "fullest" ? 1 : Infinity;
}

/** Why the piece may not lie on these cells of an empty board, as the end of a sentence about it. */
export function objection(puzzle: Puzzle, frame: Frame, piece: Piece, cells: readonly Cell[]): string | undefined {
  const under = cells.map((cell) => (holds(frame, cell) ? colorAt(puzzle.board, cell) : undefined));
  if (!under.every((color) => color !== undefined)) return "would leave the board";

  const places = placesIn(frame.lattice, bodyOf(frame, cells));
  const look = lookOf(places);
  const poses = posesOf(frame.lattice, piece, piece.turn ?? turnOf(puzzle)).filter((pose) => pose.look === look);
  if (poses.length === 0) return "may not be turned that way";

  const goesOn = (own: string | undefined, color: string) =>
    own === color || own === anyColor || isWild(color) || puzzle.allow?.some((pair) => pair[0] === own && pair[1] === color);
  if (piece.pattern) {
    const matches = poses.some(({ colors }) => under.every((color, i) => goesOn(colors.get(places[i] ?? ""), color)));
    return matches ? undefined : "would not match the colours of the board";
  }
  if (piece.on) return under.every((color) => goesOn(piece.on, color)) ? undefined : `must lie on the colour ${piece.on}`;
  return new Set(under.filter((color) => !isWild(color))).size > 1 ? "must lie on one colour" : undefined;
}

/** Lifts the laid pieces that an edit has made unlawful, and no others. */
export function lawful(puzzle: Puzzle): { readonly puzzle: Puzzle; readonly lifted: readonly string[] } {
  const frame = frameOf(latticeOf(puzzle), puzzle.board);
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
