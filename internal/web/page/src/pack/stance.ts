// Which way up a solid is cut into layers. Close-packed balls lie in square layers one way, and in triangular ones another.

import { cellOn, describe, type Frame, type Lattice } from "../lattice";
import type { Cell, Picture } from "../model";
import { cellsOf } from "../picture";
import { cross, dot, plus, scaled, unit, type Vector } from "../vector";

type Axis = 0 | 1 | 2;
type Box = Pick<Picture, "width" | "height" | "depth">;

/** The axes of a picture that are seen as columns, rows and layers, and which of those are seen from their far end. */
export interface Stance {
  readonly axes: readonly [Axis, Axis, Axis];
  readonly reversed?: Axis;
}

export const upright: Stance = { axes: [0, 1, 2] };
/** The first is the way up in which a piece with plane = "hex" is typed. */
const triangular: readonly [Stance, Stance] = [
  { axes: [0, 2, 1], reversed: 2 },
  { axes: [0, 2, 1], reversed: 1 },
];

export const sides = ["width", "height", "depth"] as const;

/** The column, row and layer in which a position is seen. */
export function seenAt(box: Box, { axes, reversed }: Stance, cell: Cell): Vector {
  const along = (seen: Axis) => {
    const n = cell[axes[seen]] ?? 0;
    return seen === reversed ? box[sides[axes[seen]]] - 1 - n : n;
  };
  return [along(0), along(1), along(2)];
}

/** The position that is seen in a column, row and layer. */
export function cellSeenAt(frame: Frame, { axes, reversed }: Stance, seen: Vector): Cell {
  const along = (axis: Axis) => {
    const i = axes.indexOf(axis) as Axis;
    return i === reversed ? frame[sides[axis]] - 1 - seen[i] : seen[i];
  };
  return cellOn(frame.lattice, along(0), along(1), along(2));
}

/** The directions in the lattice that point right, down the page and up from it. */
export function directionsOf(lattice: Lattice, { axes, reversed }: Stance): readonly [Vector, Vector, Vector] {
  const way = (seen: Axis) => scaled(describe(lattice).axes[axes[seen]], seen === reversed ? -1 : 1);
  const right = unit(way(0));
  const down = unit(plus(way(1), right, -dot(way(1), right)));
  return [right, down, cross(right, down)];
}

/** Of some stances, the first in which the most cells touch the table. */
function steadiest(picture: Picture, stances: readonly Stance[]): Stance {
  const cells = cellsOf(picture);
  const bases = stances.map((stance) => {
    const layers = cells.map((cell) => seenAt(picture, stance, cell)[2]);
    const lowest = layers.reduce((a, b) => Math.min(a, b), Infinity);
    return layers.filter((layer) => layer === lowest).length;
  });
  return stances[bases.indexOf(Math.max(...bases))] ?? upright;
}

export const triangularStance = (picture: Picture) => steadiest(picture, triangular);

/** Balls stand on their largest face: a tetrahedron on a triangle, and a flat piece flat. A solid box stays as it is. */
export function stanceOf(lattice: Lattice, picture: Picture): Stance {
  if (!describe(lattice).balls || (picture.height > 1 && picture.marks.every(Boolean))) return upright;
  return steadiest(picture, [upright, ...triangular]);
}
