// Turning a piece in the hand, and finding where it would lie.

import type { Cell, Facts, Lattice } from "../model";
import { cellOn, type Frame, isOdd, layerOf, middleFirst } from "./lattice";
import { bodyOf, lookOf, type Move, moved, placesIn } from "./poses";

export type Orientation = NonNullable<Facts["pieces"]>[number]["orientations"][number];

export const frameOfSteps = (lattice: Lattice, { down }: Orientation): Frame => ({
  lattice,
  width: 1,
  height: 1,
  depth: 1,
  phase: Number(down ?? false),
});

/** Which orientation a move leads to, or -1 if the piece may not be moved so. */
export function afterMove(lattice: Lattice, orientations: readonly Orientation[], from: Orientation, move: Move): number {
  const body = (orientation: Orientation) => bodyOf(frameOfSteps(lattice, orientation), orientation.steps);
  const wanted = lookOf(placesIn(lattice, moved(lattice, body(from), move)));
  return orientations.findIndex((other) => lookOf(placesIn(lattice, body(other))) === wanted);
}

/** Lays an orientation over a cell. It is held near its middle, or by another cell if only that makes it fit. */
export function placedOver(
  frame: Frame,
  orientation: Orientation,
  at: Cell,
  objectionTo: (cells: readonly Cell[]) => string | undefined,
) {
  const own = frameOfSteps(frame.lattice, orientation);
  const heldBy = (grip: Cell) =>
    orientation.steps.map((step) =>
      cellOn(frame.lattice, at[0] + step[0] - grip[0], at[1] + step[1] - grip[1], layerOf(at) + layerOf(step) - layerOf(grip)),
    );
  const grips = middleFirst(own, orientation.steps).filter((grip) => isOdd(own, grip) === isOdd(frame, at));
  const grip = grips.find((other) => !objectionTo(heldBy(other))) ?? grips[0];
  const cells = grip ? heldBy(grip) : [];
  return { cells, objection: grip ? objectionTo(cells) : "points the other way" };
}
