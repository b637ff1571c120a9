// The ways in which a piece can lie, as the lattice's rotations give them.

import { centerOf, classOf, describe, type Frame, frameOf, type Lattice, vectorOf } from "../lattice";
import type { Piece, Turn } from "../model";
import { cellsOf, colorAt } from "../picture";
import { cross, dot, plus, rotated, type Vector } from "../vector";

export interface Pose {
  /** The same for poses that a shift turns into one another. */
  readonly key: string;
  /** In reading order and in the plain frame. The first is the home of its class. */
  readonly cells: readonly Vector[];
  /** What its pattern asks for under each cell. */
  readonly colors: readonly (string | undefined)[];
}

/** The frame of a picture that starts as the description does. */
export const plain = (lattice: Lattice): Frame => ({ lattice, width: 1, height: 1, depth: 1, phase: 0 });

export const readingOrder = (a: Vector, b: Vector) => a[2] - b[2] || a[1] - b[1] || a[0] - b[0];

function poseOf(lattice: Lattice, unsorted: readonly Vector[], colorOf: Pose["colors"]): Pose {
  const sorted = unsorted.map((at, i) => ({ at, color: colorOf[i] })).sort((a, b) => readingOrder(a.at, b.at));
  const first = sorted[0]?.at ?? [0, 0, 0];
  const home = describe(lattice).cells[classOf(plain(lattice), first)]?.home ?? first;
  const [cells, colors] = [sorted.map(({ at }) => plus(plus(at, first, -1), home)), sorted.map(({ color }) => color)];
  return { key: `${cells} ${colors}`, cells, colors };
}

/** Far above the rounding errors of a description, and far below its distances. */
const tolerance = 1e-3;

/** The cell that has its centre at a point, if there is one. */
function cellAround(lattice: Lattice, point: Vector): Vector | undefined {
  const { axes, cells } = describe(lattice);
  const along = (way: Vector, own: Vector, others: Vector) => dot(way, others) / dot(own, others);
  const [x, y, z] = axes;
  for (const [i, { home, center }] of cells.entries()) {
    const way = plus(point, center, -1);
    const step: Vector = [along(way, x, cross(y, z)), along(way, y, cross(z, x)), along(way, z, cross(x, y))];
    if (step.some((n) => Math.abs(n - Math.round(n)) > tolerance)) continue;
    const cell = plus(home, [Math.round(step[0]), Math.round(step[1]), Math.round(step[2])]);
    if (classOf(plain(lattice), cell) === i) return cell;
  }
}

/** A pose after a move in space, unless that takes it off the lattice. */
export function moved(lattice: Lattice, pose: Pose, move: (point: Vector) => Vector): Pose | undefined {
  const cells = pose.cells.map((cell) => cellAround(lattice, move(centerOf(plain(lattice), cell))));
  return cells.every((cell) => cell !== undefined) ? poseOf(lattice, cells, pose.colors) : undefined;
}

export const mirrored = ([x, y, z]: Vector): Vector => [-x, y, z];

const known = new WeakMap<Piece, { readonly rules: string; readonly poses: readonly Pose[] }>();

/** The first is the piece as it is drawn. */
export function posesOf(lattice: Lattice, piece: Piece, turn: Turn): readonly Pose[] {
  const [rules, before] = [`${lattice} ${turn}`, known.get(piece)];
  if (before?.rules === rules) return before.poses;

  const { rotations, twists } = describe(lattice);
  const turns = [...rotations, ...twists].map(
    ({ axis, order }) =>
      (point: Vector) =>
        rotated(point, axis, order),
  );
  const moves = { none: [], rotate: turns, flip: [...turns, mirrored] }[turn];
  const { shape, pattern } = piece;
  const { phase } = frameOf(lattice, shape);
  const drawn = poseOf(
    lattice,
    cellsOf(shape).map((cell) => plus(vectorOf(cell), [phase, 0, 0])),
    pattern ? cellsOf(pattern).map((cell) => colorAt(pattern, cell)) : [], // either may have a margin of its own
  );
  const found = new Map([[drawn.key, drawn]]);
  for (const pose of found.values()) {
    for (const next of moves.map((move) => moved(lattice, pose, move))) {
      if (next && !found.has(next.key)) found.set(next.key, next);
    }
  }
  const poses = [...found.values()];
  known.set(piece, { rules, poses });
  return poses;
}
