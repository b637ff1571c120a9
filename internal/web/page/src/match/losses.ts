// What each edit of a jigsaw takes away, in words.

import type { Puzzle } from "../model";
import { cellKey } from "../picture";
import { counted, place } from "./tiles";

const listed = (items: readonly string[]) => new Intl.ListFormat("en-GB").format(items);
const joined = (...sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(" ") || undefined;
const holesOf = ({ board }: Puzzle) => board.marks.filter((mark) => mark === 0).length;

export function lostClues(before: Puzzle, after: Puzzle): string | undefined {
  const kept = new Set(after.clues?.map(({ at }) => cellKey(at)));
  const [first, ...others] = before.clues?.filter(({ at }) => !kept.has(cellKey(at))) ?? [];
  return (
    first && (others.length > 0 ? `${others.length + 1} clues are unpinned.` : `The clue at ${place(first.at)} is unpinned.`)
  );
}

export function lostBySize(before: Puzzle, after: Puzzle): string | undefined {
  const holes = holesOf(before) - holesOf(after);
  return joined(holes > 0 && `The board has lost ${counted(holes, "hole")}.`, lostClues(before, after));
}

export function lostTile(before: Puzzle, after: Puzzle, number: number): string | undefined {
  const tiles = before.tiles ?? [];
  const renumbered = number < tiles.length ? ", and the later tiles move up by one" : "";
  return joined(`Tile ${number} (${tiles[number - 1]?.join(" ")}) is deleted${renumbered}.`, lostClues(before, after));
}

function rulesOf({ fit = "equal", border = "flat", turn = "rotate", goal = "fit" }: Puzzle): string[] {
  return [
    fit === "equal" ? "equal labels fit" : "a meets -a",
    `the outside takes ${border === "flat" ? "0" : border === "free" ? "anything" : border}`,
    { none: "tiles may not turn", rotate: "tiles may rotate", flip: "tiles may flip" }[turn],
    goal === "best" ? "most joins must fit" : "every join must fit",
  ];
}

/** A pasted list is a whole puzzle, with rules of its own. */
export function lostToList(before: Puzzle, after: Puzzle): string | undefined {
  const counts = { tile: before.tiles?.length ?? 0, clue: before.clues?.length ?? 0, hole: holesOf(before) };
  const gone = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  if (before.title && before.title !== after.title) gone.push("the title");
  const changed = rulesOf(after).filter((rule) => !rulesOf(before).includes(rule));
  return joined(gone.length > 0 && `The list has replaced ${listed(gone)}.`, changed.length > 0 && `Now ${listed(changed)}.`);
}
