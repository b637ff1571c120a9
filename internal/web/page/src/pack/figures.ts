import { hue } from "../colors";
import { neighbors } from "../lattice";
import type { Answer, Cell, Piece, Puzzle } from "../model";
import { cellKey, covered, keysOf } from "../picture";
import type { Figure } from "./drawing";
import { boardPlan, layerOf, type Plan } from "./plan";

let pen: OffscreenCanvasRenderingContext2D | null | undefined;

/** As #rrggbb, which is how a canvas gives back a name such as "Dark Red". */
export function colorOfPiece({ color }: Piece, index: number): string {
  if (!color) return hue(index);
  pen ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (pen) pen.fillStyle = color.replaceAll(" ", "");
  return String(pen?.fillStyle ?? color);
}

/** Compares pieces by their lowest layer, then their highest, so that a solid is built from the bottom up. */
function bottomUp<T extends { cells: readonly Cell[] }>(plan: Plan, pieces: readonly T[]): T[] {
  return pieces
    .map((piece) => ({ piece, layers: piece.cells.map((cell) => layerOf(plan, cell)).sort((a, b) => a - b) }))
    .sort((a, b) => (a.layers[0] ?? 0) - (b.layers[0] ?? 0) || (a.layers.at(-1) ?? 0) - (b.layers.at(-1) ?? 0))
    .map(({ piece }) => piece);
}

/** Hands out a paint for each piece in turn, and passes over those of the pieces that it touches while others are left. */
function painter(plan: Plan): (cells: readonly Cell[], nth: number) => string {
  const paintAt = new Map<string, string>();
  return (cells, nth) => {
    const beside = cells.flatMap((cell) => neighbors(plan, cell));
    const touched = new Set(beside.map((cell) => paintAt.get(cellKey(cell))));
    const paint = Array.from(touched, (_, i) => hue(nth + i)).find((other) => !touched.has(other)) ?? hue(nth);
    for (const cell of cells) paintAt.set(cellKey(cell), paint);
    return paint;
  };
}

/** What lies on the board: the pieces laid by hand, and then those that an answer adds. */
export function figuresOf(puzzle: Puzzle, answer: Answer | undefined, plan = boardPlan(puzzle)): Figure[] {
  const { pieces = [], laid = [] } = puzzle;
  const isWhole = plan.layers === 1 && !plan.wrap;
  const colors = new Map(pieces.map((piece, i) => [piece.name, colorOfPiece(piece, i)]));
  const taken = keysOf(laid.flatMap(({ cells }) => cells));
  const found = (answer?.placements ?? [])
    .map((placement) => ({ piece: placement.piece, cells: covered(placement) }))
    .filter(({ cells }) => !cells.some((cell) => taken.has(cellKey(cell))));
  const copies = new Map<string, number>();
  // Moves name their copies in the order of the answer.
  const numbered = [...laid, ...(answer?.moves ? found : bottomUp(plan, found))].map(({ piece, cells }) => {
    const copy = (copies.get(piece) ?? 0) + 1;
    copies.set(piece, copy);
    return { piece, cells, copy };
  });
  // With only one kind of piece, a colour is free to tell its copies apart. Between layers, or across a seam, that takes a number.
  const varied = pieces.length === 1 && !pieces[0]?.color;
  const paint = isWhole ? (_: unknown, nth: number) => hue(nth) : painter(plan);
  const tagOf = (piece: string, copy: number) => {
    if (isWhole || copies.get(piece) === 1) return piece;
    return pieces.length === 1 ? `${copy}` : `${piece}#${copy}`;
  };
  return numbered.map(({ piece, cells, copy }, i) => ({
    name: piece,
    tag: tagOf(piece, copy),
    color: varied ? paint(cells, i) : (colors.get(piece) ?? hue(i)),
    cells,
    laid: i < laid.length,
  }));
}
