import type { Cell } from "../model";

export interface SolidPiece {
  readonly tag: string;
  readonly color: string;
  readonly cells: readonly Cell[];
}

/** Column, row and layer or, once projected, rightwards, downwards and towards the eye. */
export type Vector = readonly [number, number, number];

export interface Camera {
  readonly yaw: number;
  readonly pitch: number;
}

export interface Face {
  readonly normal: Vector;
  /** From the middle of the cube. An edge is real where the piece ends or folds, and not between two of its cubes. */
  readonly edges: readonly { readonly from: Vector; readonly to: Vector; readonly real: boolean }[];
}

export interface Cube {
  readonly piece: SolidPiece;
  readonly center: Vector;
  /** Where the middle of its piece lies. */
  readonly pull: Vector;
  readonly faces: readonly Face[];
}

export const plus = (a: Vector, b: Vector, times = 1): Vector => [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]];
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const origin: Vector = [0, 0, 0];
const axes = [0, 1, 2] as const;
const directions = axes.flatMap((axis) =>
  [1, -1].map((sign): Vector => plus(origin, [+(axis === 0), +(axis === 1), +(axis === 2)], sign)),
);

const vector = (cell: Cell): Vector => [cell[0], cell[1], cell[2] ?? 0];
const mean = (points: readonly Vector[]) => points.reduce((sum, point) => plus(sum, point, 1 / points.length), origin);
const cross = (a: Vector, b: Vector): Vector => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function face(normal: Vector, has: (step: Vector) => boolean): Face {
  let out: Vector = [normal[1], normal[2], normal[0]];
  const edges = Array.from({ length: 4 }, () => {
    const along = cross(normal, out);
    const middle = plus(origin, plus(normal, out), 0.5);
    const real = !has(out) || has(plus(out, normal));
    out = along;
    return { from: plus(middle, along, -0.5), to: plus(middle, along, 0.5), real };
  });
  return { normal, edges };
}

/** The cubes on the surface of each piece, measured from the middle of them all. */
export function cubesOf(pieces: readonly SolidPiece[]): Cube[] {
  const middle = mean(pieces.flatMap((piece) => piece.cells.map(vector)));
  return pieces.flatMap((piece) => {
    const cells = piece.cells.map(vector);
    const own = new Set(cells.map(String));
    const pull = plus(mean(cells), middle, -1);
    return cells.flatMap((cell) => {
      const has = (step: Vector) => own.has(String(plus(cell, step)));
      const faces = directions.filter((normal) => !has(normal)).map((normal) => face(normal, has));
      return faces.length > 0 ? [{ piece, center: plus(cell, middle, -1), pull, faces }] : [];
    });
  });
}

/** The screen's three axes. From straight above, a layer looks as it is written. */
export function axesOf({ yaw, pitch }: Camera): readonly [right: Vector, down: Vector, eye: Vector] {
  const front: Vector = [Math.sin(yaw), Math.cos(yaw), 0];
  return [
    [Math.cos(yaw), -Math.sin(yaw), 0],
    plus([0, 0, -Math.cos(pitch)], front, Math.sin(pitch)),
    plus([0, 0, Math.sin(pitch)], front, Math.cos(pitch)),
  ];
}

/** Whether the way from a point to the eye leads through a box that reaches some way from its centre. */
export function hides(center: Vector, reach: number, point: Vector, eye: Vector): boolean {
  let enter = -Infinity;
  let leave = Infinity;
  for (const axis of axes) {
    const middle = (center[axis] - point[axis]) / (eye[axis] || 1e-9);
    const half = (reach - 1e-6) / Math.abs(eye[axis] || 1e-9);
    enter = Math.max(enter, middle - half);
    leave = Math.min(leave, middle + half);
  }
  return enter < leave && enter + leave > 0;
}

/**
 * Orders cubes from back to front. Their distance settles that only while they lie on one grid, so
 * each cube also waits for those that it hides. `near` finds the cubes that may overlap one on the screen.
 */
export function backToFront(cubes: readonly Cube[], eye: Vector, near: (cube: Cube) => readonly Cube[]): Cube[] {
  const order: Cube[] = [];
  const seen = new Set<Cube>();
  const visit = (cube: Cube) => {
    if (seen.has(cube)) return;
    seen.add(cube);
    for (const other of near(cube)) {
      if (!seen.has(other) && hides(cube.center, 1, other.center, eye)) visit(other);
    }
    order.push(cube);
  };
  cubes.toSorted((a, b) => dot(a.center, eye) - dot(b.center, eye)).forEach(visit);
  return order;
}

/** Files cubes by their place on the screen, and returns a way to find those around one. */
export function neighbors(cubes: readonly Cube[], right: Vector, down: Vector): (cube: Cube) => readonly Cube[] {
  const stride = 1 << 16;
  const square = ({ center }: Cube) =>
    Math.floor(dot(center, right) / Math.sqrt(3)) + stride * Math.floor(dot(center, down) / Math.sqrt(3));
  const around = new Map<number, Cube[]>(cubes.map((cube) => [square(cube), []]));
  for (const cube of cubes) {
    for (const row of [-stride, 0, stride]) {
      for (const column of [-1, 0, 1]) around.get(square(cube) + row + column)?.push(cube);
    }
  }
  return (cube) => around.get(square(cube)) ?? [];
}
