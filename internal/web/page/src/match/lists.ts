import type { Puzzle } from "../model";
import type { List } from "./api";
import { shapeOf } from "./layout";
import { cellCount, outlinesOf, withShape, withWrap } from "./outlines";

/** The puzzle with the tiles of a list. What the user has chosen stays, unless the list says otherwise. */
export function withList(puzzle: Puzzle, list: List): Puzzle {
  const { title, tiles = [] } = list;
  const { lattice } = shapeOf(list);
  const shaped = lattice === shapeOf(puzzle).lattice ? puzzle : withShape(puzzle, lattice, tiles.length);
  // A list can only tell of a plain rectangle.
  const isSpecial = Boolean(shaped.wrap) || outlinesOf(shaped).length === 0;
  const board = isSpecial && cellCount(shaped.board) === tiles.length ? shaped.board : (list.board ?? shaped.board);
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
