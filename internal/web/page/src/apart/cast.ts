import { hue } from "../colors";
import type { Answer, Cell, Puzzle } from "../model";
import { colorOfPiece } from "../pack/figures";
import { covered } from "../picture";

export interface Actor {
  readonly tag: string;
  readonly color: string;
  /** A hole has none. */
  readonly cells: readonly Cell[];
}

/** The placements of an answer, named and coloured as in the printed instructions: each copy has a number and a hue of its own. */
export function castOf({ pieces = [] }: Puzzle, { placements = [] }: Answer): Actor[] {
  const copies = new Map<string, number>();
  let spareHue = pieces.length;
  return placements.map((placement) => {
    const { piece: name } = placement;
    const index = pieces.findIndex((piece) => piece.name === name);
    const kind = pieces[index];
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    const isAlone = placements.every((other) => other === placement || other.piece !== name);
    return {
      tag: isAlone ? name : `${name}#${copy}`,
      color: kind && copy === 1 ? colorOfPiece(kind, index) : hue(spareHue++),
      cells: kind?.hole ? [] : covered(placement),
    };
  });
}
