export type Point = readonly [x: number, y: number];
export type Vector = readonly [x: number, y: number, z: number];

export const plus = (a: Vector, b: Vector, times = 1): Vector => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

export const minus = (a: Vector, b: Vector) => plus(a, b, -1);

export const scaled = (a: Vector, times: number) => plus([0, 0, 0], a, times);

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const unit = (a: Vector) => scaled(a, 1 / Math.hypot(...a));

/** The unit vector that points out of a face, given its corners in the order of a description. */
export function normalOf(face: readonly Vector[]): Vector {
  const [a, b, c] = face as [Vector, Vector, Vector];
  return unit(cross(minus(b, a), minus(c, b)));
}

export const mean = (all: readonly Vector[]) => all.reduce((sum, a) => plus(sum, a, 1 / all.length), [0, 0, 0]);

/** Turns a point by one in so many parts of a full turn about a unit vector, by Rodrigues' formula. */
export function rotated(a: Vector, axis: Vector, order: number): Vector {
  const [cos, sin] = [Math.cos((2 * Math.PI) / order), Math.sin((2 * Math.PI) / order)];
  return plus(plus(scaled(a, cos), cross(axis, a), sin), axis, dot(axis, a) * (1 - cos));
}

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The least and the greatest of each coordinate. */
export function boundsOf(points: readonly Point[]): readonly [low: Point, high: Point] {
  const extreme = (pick: typeof Math.min) =>
    points.reduce(([u, v], [x, y]) => [pick(u, x), pick(v, y)], points[0] ?? ([0, 0] as const));
  return [extreme(Math.min), extreme(Math.max)];
}
