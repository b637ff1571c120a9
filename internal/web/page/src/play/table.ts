// What a game needs of pieces or of cards.

import type { ComponentChildren, FunctionComponent } from "preact";
import type { Cell, Placement, Puzzle } from "../model";
import type { Move } from "../pack/laying";
import { cellKey, cellsOf, covered, keysOf } from "../picture";
import type { Likeness } from "./attempt";

/** A piece or a card, turned one way. */
export interface Held {
  readonly name: string;
  /** What a screen reader calls it, if its picture does not say. */
  readonly label?: string;
  readonly picture: ComponentChildren;
  /** How it is shown in the hand, if not as in the tray. */
  readonly closeUp?: ComponentChildren;
  /** What each move that its rules allow makes of it. */
  readonly moves: () => readonly { readonly move: Move; readonly to: Held }[];
  readonly landing: (at: Cell, onBoard: readonly Placement[]) => Landing;
}

/** Where what is held would lie. */
export interface Landing {
  readonly placement: Placement;
  /** Why it may not, as the end of a sentence about it. */
  readonly objection?: string;
}

export interface BoardProps {
  readonly given: readonly Placement[];
  readonly laid: readonly Placement[];
  readonly ghost: Landing | undefined;
  /** What a hint has named: to take back, or as newly laid. */
  readonly wrong: readonly Placement[];
  readonly hinted: Placement | undefined;
  /** The pointer or the keys have come to a cell. */
  readonly onPoint: (cell: Cell | undefined) => void;
  readonly onPress: (cell: Cell) => void;
}

export interface Table extends Likeness {
  readonly noun: "piece" | "tile";
  /** How to tell what is given, and what to do. */
  readonly briefing: string;
  /** One that the board does not show, so that the player must be reminded. */
  readonly rule?: string;
  /** In the order of the tray, with how many copies the puzzle has of each. */
  readonly stock: readonly { readonly name: string; readonly copies: number; readonly take: () => Held }[];
  /** Takes a placement in the hand, turned as it lay. */
  readonly lift: (placement: Placement) => Held | undefined;
  readonly Board: FunctionComponent<BoardProps>;
  /** Shows only which cells are filled, since an easy challenge may have the same answer as a hard one. */
  readonly Preview: FunctionComponent<{ given: readonly Placement[] }>;
}

/** Returns how many copies of each name there are among placements. */
export function copiesIn(placements: readonly Placement[]): (name: string) => number {
  const copies = new Map<string, number>();
  for (const { piece } of placements) copies.set(piece, (copies.get(piece) ?? 0) + 1);
  return (name) => copies.get(name) ?? 0;
}

export function uncovered({ board }: Puzzle, placements: readonly Placement[]): Cell[] {
  const taken = keysOf(placements.flatMap(covered));
  return cellsOf(board).filter((cell) => !taken.has(cellKey(cell)));
}
