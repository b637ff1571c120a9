import { hue } from "../colors";
import type { Answer, Cell, Piece, Puzzle } from "../model";
import { cellKey, covered } from "../picture";
import type { Figure } from "./drawing";
import { keysOf } from "./edits";

export const colorOfPiece = (piece: Piece, index: number) => piece.color || hue(index);

/** Compares pieces by their lowest layer, then their highest, so that a solid is built from the bottom up. */
function bottomUp(a: { cells: readonly Cell[] }, b: { cells: readonly Cell[] }): number {
  const layerAt = ({ cells }: typeof a, end: number) => cells.at(end)?.[2] ?? 0;
  return layerAt(a, 0) - layerAt(b, 0) || layerAt(a, -1) - layerAt(b, -1);
}

/** Hands out a paint for each piece in turn, and passes over those of the pieces that it touches while others are left. */
function painter(): (cells: readonly Cell[], nth: number) => string {
  const paintAt = new Map<string, string>();
  return (cells, nth) => {
    const beside = cells.flatMap(([x, y, z = 0]) =>
      [-1, 1].flatMap((d): Cell[] => [
        [x + d, y, z],
        [x, y + d, z],
        [x, y, z + d],
      ]),
    );
    const touched = new Set(beside.map((cell) => paintAt.get(cellKey(cell))));
    const paint = Array.from(touched, (_, i) => hue(nth + i)).find((other) => !touched.has(other)) ?? hue(nth);
    for (const cell of cells) paintAt.set(cellKey(cell), paint);
    return paint;
  };
}

/** What lies on the board: the pieces laid by hand, and then those that an answer adds. */
export function figuresOf({ board, pieces = [], laid = [] }: Puzzle, answer: Answer | undefined): Figure[] {
  const colors = new Map(pieces.map((piece, i) => [piece.name, colorOfPiece(piece, i)]));
  const taken = keysOf(laid.flatMap(({ cells }) => cells));
  const found = (answer?.placements ?? [])
    .map((placement) => ({ piece: placement.piece, cells: covered(placement) }))
    .filter(({ cells }) => !cells.some((cell) => taken.has(cellKey(cell))))
    .sort(bottomUp);
  const copies = new Map<string, number>();
  const numbered = [...laid, ...found].map(({ piece, cells }) => {
    const copy = (copies.get(piece) ?? 0) + 1;
    copies.set(piece, copy);
    return { piece, cells, copy };
  });
  // With only one kind of piece, a colour is free to tell its copies apart. Between layers that takes a number.
  const varied = pieces.length === 1 && !pieces[0]?.color;
  const paint = board.depth > 1 ? painter() : (_: unknown, nth: number) => hue(nth);
  const tagOf = (piece: string, copy: number) => {
    if (board.depth === 1 || copies.get(piece) === 1) return piece;
    return pieces.length === 1 ? `${copy}` : `${piece}·${copy}`;
  };
  return numbered.map(({ piece, cells, copy }, i) => ({
    name: piece,
    tag: tagOf(piece, copy),
    color: varied ? paint(cells, i) : (colors.get(piece) ?? hue(i)),
    cells,
    laid: i < laid.length,
  }));
}
