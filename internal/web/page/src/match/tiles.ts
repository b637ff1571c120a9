import type { Answer, Cell, Clue, Puzzle, Side, Tile, Turn } from "../model";
import { cellKey, colorAt, painted, resized } from "../picture";

export const sides: readonly Side[] = ["top", "right", "bottom", "left"];
export const unreadable = "?";
export const unreadTile: Tile = [unreadable, unreadable, unreadable, unreadable];

const rotated = ([top, right, bottom, left]: Tile): Tile => [left, top, right, bottom];
const mirrored = ([top, right, bottom, left]: Tile): Tile => [top, left, bottom, right];

/** A tile's sides as it lies. */
export function posed(puzzle: Puzzle, { tile, turns, flipped }: Clue): Tile {
  const written = puzzle.tiles?.[tile - 1] ?? unreadTile;
  let lying = flipped ? mirrored(written) : written;
  for (let turn = 0; turn < (turns & 3); turn++) lying = rotated(lying);
  return lying;
}

/** The tiles on the board: the answer's or, if it lays none, the clues. */
export function laidTiles(puzzle: Puzzle, answer: Answer | undefined): readonly Clue[] {
  if (!answer?.placements?.length) return puzzle.clues ?? [];
  return answer.placements.flatMap(({ piece, at, turns = 0, flipped }) =>
    at ? [{ tile: Number(piece), at, turns, flipped }] : [],
  );
}

export function lyingAt(tiles: readonly Clue[] | undefined, cell: Cell): Clue | undefined {
  return tiles?.find(({ at }) => at[0] === cell[0] && at[1] === cell[1]);
}

/** The numbers of the tiles that the reason for "impossible" names, or that have a label which it names. */
export function blamedTiles({ tiles = [] }: Puzzle, evidence: Answer["evidence"]): number[] {
  if (!evidence) return [];
  const [named, labels] = [new Set(evidence.pieces?.map(Number)), new Set(evidence.labels)];
  return tiles.flatMap((tile, index) => (named.has(index + 1) || tile.some((label) => labels.has(label)) ? [index + 1] : []));
}

/** Names a cell as the puzzle's text and the solver's reasons do. */
export function place([x, y]: Cell): string {
  return `[${x}, ${y}]`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function withLabel(puzzle: Puzzle, number: number, side: Side, label: string): Puzzle {
  const change = ([top, right, bottom, left]: Tile): Tile => {
    const next = { top, right, bottom, left, [side]: label };
    return [next.top, next.right, next.bottom, next.left];
  };
  return { ...puzzle, tiles: puzzle.tiles?.map((tile, index) => (index + 1 === number ? change(tile) : tile)) };
}

export function withTile(puzzle: Puzzle, tile: Tile): Puzzle {
  return { ...puzzle, tiles: [...(puzzle.tiles ?? []), tile] };
}

/** The later tiles move up by one, and their clues follow. */
export function withoutTile(puzzle: Puzzle, number: number): Puzzle {
  return {
    ...puzzle,
    tiles: puzzle.tiles?.toSpliced(number - 1, 1),
    clues: puzzle.clues
      ?.filter(({ tile }) => tile !== number)
      .map((clue) => (clue.tile > number ? { ...clue, tile: clue.tile - 1 } : clue)),
  };
}

/** Rewrites a tile a quarter turn clockwise. Where tiles may turn, its clue goes on lying as it did. */
export function withTurnedTile(puzzle: Puzzle, number: number): Puzzle {
  const turnedBack = (clue: Clue) => ({ ...clue, turns: (clue.turns + (clue.flipped ? 1 : 3)) & 3 });
  return {
    ...puzzle,
    tiles: puzzle.tiles?.map((tile, index) => (index + 1 === number ? rotated(tile) : tile)),
    clues: puzzle.clues?.map((clue) => (clue.tile === number && puzzle.turn !== "none" ? turnedBack(clue) : clue)),
  };
}

export function withoutClue(puzzle: Puzzle, cell: Cell): Puzzle {
  return { ...puzzle, clues: puzzle.clues?.filter(({ at }) => cellKey(at) !== cellKey(cell)) };
}

/** The clue takes the place of any other for its tile or its cell. */
export function withClue(puzzle: Puzzle, clue: Clue): Puzzle {
  const others = withoutClue(puzzle, clue.at).clues?.filter(({ tile }) => tile !== clue.tile) ?? [];
  return { ...puzzle, clues: [...others, clue] };
}

/** Drops the clues that lie in a way which the rule forbids. */
export function withTurn(puzzle: Puzzle, turn: Turn): Puzzle {
  const clues = puzzle.clues?.filter(({ turns, flipped }) => turn === "flip" || (!flipped && (turn === "rotate" || turns === 0)));
  return { ...puzzle, turn, clues };
}

/** Cuts the cell out of the board, or puts it back. */
export function withHoleToggled(puzzle: Puzzle, cell: Cell): Puzzle {
  const color = colorAt(puzzle.board, cell) === undefined ? (puzzle.board.colors[0] ?? "#") : undefined;
  return { ...withoutClue(puzzle, cell), board: painted(puzzle.board, [cell], color) };
}

/** New rows and columns are full. Clues that fall off the board go. */
export function withSize(puzzle: Puzzle, width: number, height: number): Puzzle {
  const old = puzzle.board;
  const grown = resized(old, width, height);
  const marks = grown.marks.map((mark, index) => (index % width >= old.width || index >= old.height * width ? 1 : mark));
  return {
    ...puzzle,
    board: { ...grown, marks, colors: old.colors.length > 0 ? old.colors : ["#"] },
    clues: puzzle.clues?.filter(({ at }) => at[0] < width && at[1] < height),
  };
}
