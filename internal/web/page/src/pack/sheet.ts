// The room round a piece that is being drawn.

import { describe } from "../lattice";
import type { Lattice, Picture } from "../model";
import { resized } from "../picture";
import { trimmed } from "./shapes";
import { type Stance, sides } from "./stance";

export function sheetFor(lattice: Lattice, shape: Picture, { axes }: Stance, more = 0): Picture {
  const { solid, balls, layer, period } = describe(lattice);
  if (!layer) {
    // Such a picture starts where the lattice repeats, so it grows at its far end.
    const own = trimmed(lattice, shape);
    const whole = (axis: 0 | 1 | 2) => (Math.ceil(own[sides[axis]] / period[axis]) + more) * period[axis];
    return resized(own, whole(0), whole(1), whole(2));
  }
  const isFlat = !solid || (balls && more === 0 && shape[sides[axes[2]]] === 1); // as most pieces of balls are
  const room = (axis: 0 | 1 | 2) => {
    if (axis === axes[2]) return isFlat ? 0 : 1 + (balls ? 0 : more);
    const step = axis === 0 ? period[0] : 1;
    return step * (more + (shape[sides[axis]] / step < 3 && isFlat ? 2 : 1));
  };
  return trimmed(lattice, shape, [room(0), room(1), room(2)]);
}

/** The least of a shape's sheets that is larger than the one in use. */
export function largerSheet(lattice: Lattice, shape: Picture, stance: Stance, inUse: Picture): Picture {
  for (let more = 1; ; more++) {
    const sheet = sheetFor(lattice, shape, stance, more);
    if (sheet.marks.length > inUse.marks.length) return sheet;
  }
}
