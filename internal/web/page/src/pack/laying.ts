// Turning a piece in the hand, and finding where it would lie.

import { centerOf, classOf, describe, type Frame, type Lattice, modulo, vectorOf, wrapped } from "../lattice";
import type { Cell } from "../model";
import { mean, plus, rotated, type Vector } from "../vector";
import { mirrored, moved, type Pose, plain } from "./poses";
import { directionsOf, type Stance } from "./stance";

export type Move = "Turn" | "Flip" | "Tip";

/** The parts of a full turn that a lattice can have, from the smallest. */
const orders = [6, 4, 3, 2];

/** The pose that each move leads to, as the layers are seen, if the piece may be moved so. Together they reach every pose. */
export function afterMoves(lattice: Lattice, stance: Stance, poses: readonly Pose[], from: Pose): Record<Move, Pose | undefined> {
  const [right, , up] = directionsOf(lattice, stance);
  const allowed = (pose: Pose | undefined) => poses.find(({ key }) => key === pose?.key);
  const turned = (pose: Pose, axis: Vector) =>
    allowed(
      orders.reduce<Pose | undefined>(
        (found, order) => found ?? moved(lattice, pose, (point) => rotated(point, axis, order)),
        undefined,
      ),
    );
  // No one tip brings balls into all their planes, so it goes through the poses that turning does not join.
  const nextPlane = () => {
    const firstOf = new Map<Pose, Pose>();
    for (const first of poses) {
      for (let pose: Pose | undefined = first; pose && !firstOf.has(pose); pose = turned(pose, up)) firstOf.set(pose, first);
    }
    const firsts = [...new Set(firstOf.values())];
    return firsts.length > 1 ? firsts[(firsts.indexOf(firstOf.get(from) ?? from) + 1) % firsts.length] : undefined;
  };
  return {
    Turn: turned(from, up),
    Flip: allowed(moved(lattice, from, mirrored)),
    Tip: describe(lattice).balls ? nextPlane() : turned(from, right),
  };
}

/** Lays a pose over a cell. It is held near its middle, or by another cell if only that makes it fit. */
export function placedOver(frame: Frame, pose: Pose, at: Cell, objectionTo: (cells: readonly Cell[]) => string | undefined) {
  const own = plain(frame.lattice);
  const { layer, period } = describe(frame.lattice);
  const middle = mean(pose.cells.map((cell) => centerOf(own, cell)));
  const grips = pose.cells
    .filter((cell) => !layer || classOf(own, cell) === classOf(frame, at))
    .map((cell) => ({ cell, away: Math.hypot(...plus(centerOf(own, cell), middle, -1)) }))
    .sort((a, b) => Math.round((a.away - b.away) * 1000))
    .map(({ cell }) => cell);
  // Cells that reach across layers have so many classes that few would match, so such a pose goes by whole periods.
  const blockOf = (cell: Vector): Vector =>
    layer ? cell : plus(cell, [modulo(cell[0], period[0]), modulo(cell[1], period[1]), modulo(cell[2], period[2])], -1);
  const heldBy = (grip: Vector) =>
    pose.cells.map((cell) => wrapped(frame, plus(plus(cell, blockOf(grip), -1), blockOf(vectorOf(at)))));
  const grip = grips.find((other) => !objectionTo(heldBy(other))) ?? grips[0];
  const cells = grip ? heldBy(grip) : [];
  return { cells, objection: grip ? objectionTo(cells) : "points the other way" };
}
