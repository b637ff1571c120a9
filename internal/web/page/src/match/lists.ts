import type { Puzzle } from "../model";
import { cellCount } from "../picture";
import { shapeOf } from "./layout";
import { outlinesOf, regularBoard, withShape, withWrap } from "./outlines";

/** Only a list of squares can state its board, and only as a plain rectangle. Any other is a guess from the number of tiles. */
function keepsBoard(puzzle: Puzzle, list: Puzzle): boolean {
  const isFilled = ({ board }: Puzzle) => cellCount(board) === list.tiles?.length;
  const isSpecial = Boolean(puzzle.wrap) || outlinesOf(puzzle).length === 0;
  if (shapeOf(list).lattice === "square") return isSpecial && isFilled(puzzle);
  return isSpecial || isFilled(puzzle) || !regularBoard(shapeOf(list).lattice, list.tiles?.length ?? 0);
}

/** The puzzle with the tiles of a list. What the user has chosen stays, unless the list says otherwise. */
export function withList(puzzle: Puzzle, list: Puzzle): Puzzle {
  const { title, tiles = [] } = list;
  const { lattice } = shapeOf(list);
  const shaped = lattice === shapeOf(puzzle).lattice ? puzzle : withShape(puzzle, lattice, tiles.length);
  const board = keepsBoard(shaped, list) ? shaped.board : list.board;
  const keepsBorder = tiles.some((tile) => tile.includes(puzzle.border ?? ""));
  const hasSigns = (list.fit ?? "equal") !== "equal";
  const keepsDirection = hasSigns && puzzle.directed && puzzle.turn === "flip";
  // Only under "opposite" may a tab go without its plus.
  const hasPlus = tiles.some((tile) => tile.some((label) => label.startsWith("+")));
  const keepsFit = hasSigns && hasPlus && !list.directed && (puzzle.fit === "mixed" || keepsDirection);
  return withWrap(
    {
      ...shaped,
      title,
      board,
      tiles,
      clues: undefined,
      fit: keepsFit ? puzzle.fit : list.fit,
      directed: list.directed || keepsDirection || undefined,
      border: keepsBorder ? puzzle.border : list.border,
    },
    shaped.wrap,
  );
}
