// The piece in the hand: how it is turned, and whether a copy is left to lay.

import { useMemo, useState } from "preact/hooks";
import { useKeys } from "../dialog";
import { isShortcut } from "../keys";
import { describe } from "../lattice";
import type { Lattice, Piece, Puzzle } from "../model";
import { colorOfPiece } from "./figures";
import { afterMoves, type Move } from "./laying";
import { type Pose, plain, posesOf } from "./poses";
import { latticeOf, mostCopies, turnOf } from "./rules";
import { cropped } from "./shapes";
import type { Stance } from "./stance";
import { Thumbnail } from "./thumbnail";

export interface Hand {
  readonly piece: Piece;
  readonly color: string;
  readonly pose: Pose;
  readonly stance: Stance;
  readonly spent: boolean;
  readonly moves: readonly { readonly move: Move; readonly make?: () => void }[];
}

const keys: Record<Move, string> = { Turn: "R", Flip: "F", Tip: "T" };

const movesOn = (lattice: Lattice): Move[] => (describe(lattice).solid ? ["Turn", "Flip", "Tip"] : ["Turn", "Flip"]);

export const copiesLaid = (puzzle: Puzzle, { name }: Piece) => puzzle.laid?.filter(({ piece }) => piece === name).length ?? 0;

/** The moves are those of the layers as they are seen in a stance. */
export function useHand(puzzle: Puzzle, chosen: number, stance: Stance): Hand | undefined {
  const [held, hold] = useState({ chosen, key: "" });
  const lattice = latticeOf(puzzle);
  const piece = puzzle.pieces?.[chosen];
  const poses = piece && posesOf(lattice, piece, piece.turn ?? turnOf(puzzle));
  const pose = poses?.find(({ key }) => held.chosen === chosen && key === held.key) ?? poses?.[0];
  const moves = useMemo(() => {
    const after = poses && pose && afterMoves(lattice, stance, poses, pose);
    return movesOn(lattice).map((move) => {
      const next = after?.[move];
      return { move, make: next && (() => hold({ chosen, key: next.key })) };
    });
  }, [pose, stance, chosen]);
  if (!piece || !pose) return undefined;
  return {
    piece,
    pose,
    stance,
    moves,
    color: colorOfPiece(piece, chosen),
    spent: copiesLaid(puzzle, piece) >= mostCopies(puzzle, piece),
  };
}

export function HandControls({ lattice, hand }: { lattice: Lattice; hand: Hand }) {
  const { pose, stance, moves } = hand;
  const shape = useMemo(() => cropped(plain(lattice), pose.cells), [lattice, pose]);
  return (
    <>
      <Thumbnail lattice={lattice} shape={shape} color={hand.color} stance={stance} />
      <MoveButtons moves={moves} />
    </>
  );
}

/** The buttons and keys that turn what is in the hand. */
export function MoveButtons({ moves }: Pick<Hand, "moves">) {
  useKeys((event, target) => {
    const typing = target.matches("textarea, text-box, select, input:not([type=radio])");
    if (typing || isShortcut(event)) return;
    moves.find(({ move }) => keys[move] === event.key.toUpperCase())?.make?.();
  });
  return (
    <>
      {moves.map(({ move, make }) => (
        <button key={move} type="button" class="pack-move" aria-keyshortcuts={keys[move]} disabled={!make} onClick={make}>
          {move}
        </button>
      ))}
    </>
  );
}
