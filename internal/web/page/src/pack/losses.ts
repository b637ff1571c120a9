// Sentences on what an edit takes away besides what was asked for.

import { useRef } from "preact/hooks";
import { frameOf, holds, positions } from "../lattice";
import type { Puzzle } from "../model";
import { cellKey, colorAt, keysOf } from "../picture";
import type { ViewProps } from "../view";
import { listed } from "../wording";
import { shareLayers } from "./edits";
import { latticeOf, lawful } from "./rules";
import { mainColor, plainColor } from "./shapes";

const mostNamed = 6;

/** Names a few things, and counts more, or copies. */
function some(noun: string, names: readonly string[]): string | false {
  if (names.length > mostNamed || new Set(names).size < names.length) return `${names.length} ${noun}s`;
  return names.length > 0 && `the ${noun}${names.length > 1 ? "s" : ""} ${listed(names)}`;
}

function removes(...things: (string | false)[]): string | undefined {
  const lost = things.filter((thing) => thing !== false);
  return lost.length > 0 ? `That removed ${lost.join(", and ")}.` : undefined;
}

/** For a new size or lattice. Plain cells are no loss, since they come back when the board grows. */
export function lossOfRoom(before: Puzzle, after: Puzzle): string | undefined {
  const [from, to] = [latticeOf(before), latticeOf(after)];
  if (!shareLayers(from, to)) {
    return "No shape is the same on this lattice, so the board and the pieces start afresh.";
  }
  const frame = frameOf(to, after.board);
  const [plain, optional] = [mainColor(before.board), keysOf(before.optional ?? [])];
  const cut = positions(frameOf(from, before.board)).filter((cell) => !holds(frame, cell));
  const drawnOn = cut.some((cell) => colorAt(before.board, cell) !== plain || optional.has(cellKey(cell)));
  const layers = from === to ? 0 : before.board.depth - 1;
  const kept = new Set(after.pieces?.map(({ name }) => name));
  return removes(
    layers > 0 ? "every layer of the board but the first" : drawnOn && "what was drawn beyond the new edge",
    some("label", before.labels?.flatMap(({ at, label }) => (holds(frame, at) ? [] : label)) ?? []),
    some("solid piece", before.pieces?.flatMap(({ name }) => (kept.has(name) ? [] : name)) ?? []),
    before.wrap !== after.wrap && "the seam between the first layer and the last",
  );
}

/** For a seam that did not fit. */
export function growthOf({ board: before }: Puzzle, { board: after }: Puzzle): string | undefined {
  const grown = [
    after.width > before.width && "columns",
    after.height > before.height && "rows",
    after.depth > before.depth && "layers",
  ];
  const lines = grown.filter((line) => line !== false);
  return lines.length > 0 ? `The board has more ${listed(lines)} now, so that its edges fit each other.` : undefined;
}

/** For a new board in place of the old. */
export function lossOfBoard({ board, optional = [], labels = [] }: Puzzle): string | undefined {
  return removes(
    board.marks.some((mark) => mark > 0 && board.colors[mark - 1] !== plainColor) && "the board's colours",
    optional.length > 0 && "the marks on cells that may stay empty",
    some(
      "label",
      labels.map(({ label }) => label),
    ),
  );
}

export const lossOfTray = ({ pieces = [] }: Puzzle) =>
  removes(
    some(
      "earlier piece",
      pieces.map(({ name }) => name),
    ),
  );

/** An edit that also lifts the laid pieces that it makes unlawful, and says so for the whole of its stroke. */
export function useLawfulEdit(edit: ViewProps["edit"]): ViewProps["edit"] {
  const last = useRef<{ stroke?: string; lifted: readonly string[]; loss?: string }>({ lifted: [] });
  return (edited, change = {}) => {
    const { stroke } = change;
    const earlier = stroke !== undefined && stroke === last.current.stroke ? last.current : undefined;
    const { puzzle, lifted } = lawful(edited);
    last.current = { stroke, lifted: [...(earlier?.lifted ?? []), ...lifted], loss: change.loss ?? earlier?.loss };
    const names = some("laid piece", last.current.lifted);
    const losses = [last.current.loss, names && `That lifted ${names}, which could not stay.`];
    edit(puzzle, { ...change, loss: losses.filter(Boolean).join(" ") || undefined });
  };
}
