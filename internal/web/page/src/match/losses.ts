// What each edit of a jigsaw takes away, in words.

import type { Puzzle } from "../model";
import { cellCount, cellKey } from "../picture";
import { counted, listed } from "../wording";
import { shapeOf } from "./layout";
import { holeCount, outlinesOf } from "./outlines";
import { borderOf, place } from "./tiles";

const joined = (...sentences: (string | boolean | undefined)[]) => sentences.filter(Boolean).join(" ") || undefined;
const isPainted = (puzzle: Puzzle) => outlinesOf(puzzle).length === 0;

export function lostClues(before: Puzzle, after: Puzzle): string | undefined {
  const kept = new Set(after.clues?.map(({ at }) => cellKey(at)));
  const [first, ...others] = before.clues?.filter(({ at }) => !kept.has(cellKey(at))) ?? [];
  return (
    first && (others.length > 0 ? `${others.length + 1} clues are unpinned.` : `The clue at ${place(first.at)} is unpinned.`)
  );
}

export function lostBySize(before: Puzzle, after: Puzzle): string | undefined {
  const holes = holeCount(before) - holeCount(after);
  return joined(holes > 0 && `The board has lost ${counted(holes, "hole")}.`, lostClues(before, after));
}

/** For a change to one of the usual boards. */
export function lostByOutline(before: Puzzle, after: Puzzle): string | undefined {
  return joined(
    isPainted(before) && "The board that was painted is replaced.",
    before.wrap && !after.wrap && "The edges no longer meet.",
    lostClues(before, after),
  );
}

export function grownByWrap({ board: before }: Puzzle, { board: after }: Puzzle): string | undefined {
  const lines = [after.width > before.width && "a column", after.height > before.height && "a row"].filter(
    (line) => line !== false,
  );
  return joined(lines.length > 0 && `The board has gained ${listed(lines)}, so that the edges which meet fit each other.`);
}

function contentsOf({ tiles = [], clues = [] }: Puzzle): string[] {
  return Object.entries({ tile: tiles.length, clue: clues.length }).flatMap(([noun, count]) =>
    count > 0 ? [counted(count, noun)] : [],
  );
}

export function lostByShape(before: Puzzle, after: Puzzle): string | undefined {
  const gone = [...contentsOf(before), ...(isPainted(before) ? ["the painted board"] : [])];
  return joined(gone.length > 0 && `The change to ${shapeOf(after).noun}s has removed ${listed(gone)}.`);
}

export function lostTile(before: Puzzle, after: Puzzle, number: number): string | undefined {
  const tiles = before.tiles ?? [];
  const renumbered = number < tiles.length ? ", and the later tiles move up by one" : "";
  return joined(`Tile ${number} (${tiles[number - 1]?.join(" ")}) is deleted${renumbered}.`, lostClues(before, after));
}

function rulesOf(puzzle: Puzzle): string[] {
  const { fit = "equal", directed } = puzzle;
  const border = borderOf(puzzle);
  return [
    `the tiles are ${shapeOf(puzzle).noun}s`,
    { equal: "equal labels fit", opposite: "a meets -a", mixed: "+a meets -a while b meets b" }[fit],
    `the outside takes ${border === "flat" ? "0" : border === "free" ? "anything" : border}`,
    directed ? "a flip changes the signs" : "a flip keeps the signs",
  ];
}

/** A pasted list brings rules of its own, and may bring a board. */
export function lostToList(before: Puzzle, after: Puzzle): string | undefined {
  const gone = contentsOf(before);
  if (before.board !== after.board && isPainted(before)) gone.push("the painted board");
  if (before.title && before.title !== after.title) gone.push("the title");
  const changed = rulesOf(after).filter((rule) => !rulesOf(before).includes(rule));
  const cells = cellCount(after.board);
  if (cells !== cellCount(before.board)) changed.push(`the board has ${counted(cells, "cell")}`);
  return joined(gone.length > 0 && `The list has replaced ${listed(gone)}.`, changed.length > 0 && `Now ${listed(changed)}.`);
}
