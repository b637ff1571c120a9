// The piece in the hand: how it is turned, and whether a copy is left to lay.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Facts, Lattice, Piece, Puzzle } from "../model";
import { colorOfPiece } from "./figures";
import { afterMove, frameOfSteps, type Orientation } from "./laying";
import type { Move } from "./poses";
import { latticeOf } from "./rules";
import { cropped } from "./shapes";
import { Thumbnail } from "./thumbnail";

export interface Hand {
  readonly piece: Piece;
  readonly color: string;
  readonly orientation: Orientation;
  readonly spent: boolean;
  readonly moves: readonly { readonly move: Move; readonly key: string; readonly make?: () => void }[];
}

const keys = [
  ["Turn", "R"],
  ["Flip", "F"],
  ["Tip", "T"],
] as const;

export const copiesLaid = (puzzle: Puzzle, { name }: Piece) => puzzle.laid?.filter(({ piece }) => piece === name).length ?? 0;

export function useHand(puzzle: Puzzle, facts: Facts | undefined, chosen: number): Hand | undefined {
  const [held, hold] = useState({ chosen, index: 0 });
  const lattice = latticeOf(puzzle);
  const piece = puzzle.pieces?.[chosen];
  const caughtUp = facts?.lattice === lattice && facts.pieces?.length === puzzle.pieces?.length;
  const known = caughtUp ? facts.pieces?.[chosen] : undefined;
  const orientation = known?.orientations[held.chosen === chosen ? held.index : 0] ?? known?.orientations[0];
  const moves = useMemo(
    () =>
      keys.slice(0, lattice === "cube" ? 3 : 2).map(([move, key]) => {
        const index = known && orientation ? afterMove(lattice, known.orientations, orientation, move) : -1;
        return { move, key, make: index < 0 ? undefined : () => hold({ chosen, index }) };
      }),
    [lattice, known, orientation, chosen],
  );
  if (!piece || !known || !orientation) return undefined;
  return {
    piece,
    orientation,
    moves,
    color: colorOfPiece(piece, chosen),
    spent: copiesLaid(puzzle, piece) >= (known.count.max ?? Infinity),
  };
}

export function HandControls({ lattice, hand }: { lattice: Lattice; hand: Hand }) {
  const { orientation, moves } = hand;
  const shape = useMemo(() => cropped(frameOfSteps(lattice, orientation), orientation.steps), [lattice, orientation]);
  useEffect(() => {
    const type = (event: KeyboardEvent) => {
      const typing =
        event.target instanceof Element && event.target.matches("textarea, text-box, select, input:not([type=radio])");
      if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey)
        moves.find(({ key }) => key === event.key.toUpperCase())?.make?.();
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  }, [moves]);
  return (
    <>
      <Thumbnail lattice={lattice} shape={shape} color={hand.color} />
      {moves.map(({ move, key, make }) => (
        <button key={move} type="button" aria-label={move} aria-keyshortcuts={key} disabled={!make} onClick={make}>
          {move} <kbd>{key}</kbd>
        </button>
      ))}
    </>
  );
}
