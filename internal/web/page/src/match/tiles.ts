import { modulo } from "../lattice";
import type { Answer, Cell, Clue, Placement, Puzzle, Side, Tile, Turn } from "../model";
import { cellKey } from "../picture";
import { shapeOf, sideCount, sideNamed } from "./layout";

export const unreadable = "?";
export const flatSide = "0";

export const unreadTile = (puzzle: Puzzle): Tile => shapeOf(puzzle).written.map(() => unreadable);

/** "flat", "free" or a label. A file may have the two words in any case. */
export const borderOf = ({ border = "flat" }: Puzzle) => (/^(flat|free)$/i.test(border) ? border.toLowerCase() : border);

/** A label's name, and 1 if it is a tab, -1 if it is a blank, and otherwise 0. */
export function split(puzzle: Puzzle, label: string): { name: string; sign: number } {
  const { fit = "equal", directed } = puzzle;
  if ((fit === "equal" && !directed) || label === unreadable || (label === flatSide && borderOf(puzzle) === "flat")) {
    return { name: label, sign: 0 };
  }
  const name = label.replace(/^[+-](?=.)/, "");
  return { name, sign: name === label ? Number(fit === "opposite") : label.startsWith("-") ? -1 : 1 };
}

function reversed(puzzle: Puzzle, label: string): string {
  const { name, sign } = split(puzzle, label);
  return sign === 0 ? label : `${sign > 0 ? "-" : "+"}${name}`;
}

/** What a tile shows on a side of its cell. */
export function shownOn(puzzle: Puzzle, { tile, turns, flipped }: Omit<Clue, "at">, side: number): string {
  const written = puzzle.tiles?.[tile - 1];
  const label = written?.[(written.length + (flipped ? turns - side : side - turns)) % written.length] ?? unreadable;
  return flipped && puzzle.directed ? reversed(puzzle, label) : label;
}

/** A tile's sides as it lies. */
export const posed = (puzzle: Puzzle, pose: Omit<Clue, "at">): Tile =>
  shapeOf(puzzle).written.map((_, side) => shownOn(puzzle, pose, side));

/** The same for tiles that show the same on a cell, whichever they are and however their tabs are spelt. */
export function lookOf(puzzle: Puzzle, { piece, at, turns = 0, flipped }: Placement): string {
  return JSON.stringify([at, posed(puzzle, { tile: Number(piece), turns, flipped }).map((label) => split(puzzle, label))]);
}

/** The label on a side of a tile as it is written. */
export function labelOn(puzzle: Puzzle, number: number, side: Side): string | undefined {
  return puzzle.tiles?.[number - 1]?.[sideNamed(shapeOf(puzzle).written, side)];
}

export const turned = (puzzle: Puzzle, clue: Clue, turns: number): Clue => ({
  ...clue,
  turns: modulo(clue.turns + turns, sideCount(puzzle)),
});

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

export function withLabel(puzzle: Puzzle, number: number, side: Side, label: string): Puzzle {
  const change = (tile: Tile) => tile.with(sideNamed(shapeOf(puzzle).written, side), label);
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

/** Rewrites a tile turned clockwise by one side. Where tiles may turn, its clue goes on lying as it did. */
export function withTurnedTile(puzzle: Puzzle, number: number): Puzzle {
  const turnedBack = (clue: Clue) => turned(puzzle, clue, clue.flipped ? 1 : -1);
  return {
    ...puzzle,
    tiles: puzzle.tiles?.map((tile, index) => (index + 1 === number ? posed(puzzle, { tile: number, turns: 1 }) : tile)),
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
