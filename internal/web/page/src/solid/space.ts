// Vectors, and how space is seen. X runs right, Y to the front and Z up.

import { type Point, plus, type Vector } from "../lattice";

export const origin: Vector = [0, 0, 0];

export const minus = (a: Vector, b: Vector) => plus(a, b, -1);
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const unit = (a: Vector) => plus(origin, a, 1 / Math.sqrt(dot(a, a)));

export interface Bounds {
  readonly low: Vector;
  readonly high: Vector;
}

/** The box around some points, with so much room to spare. */
export function around(points: readonly Vector[], room = 0): Bounds {
  const extreme = (pick: (a: number, b: number) => number, beyond: number): Vector => {
    let [x, y, z] = points[0] ?? origin;
    for (const point of points) [x, y, z] = [pick(x, point[0]), pick(y, point[1]), pick(z, point[2])];
    return [x + beyond, y + beyond, z + beyond];
  };
  return { low: extreme(Math.min, -room), high: extreme(Math.max, room) };
}

export const middleOf = ({ low, high }: Bounds) => plus(low, minus(high, low), 0.5);
export const shifted = ({ low, high }: Bounds, way: Vector): Bounds => ({ low: plus(low, way), high: plus(high, way) });
export const union = (all: readonly Bounds[]) => around(all.flatMap(({ low, high }) => [low, high]));

/** So many radians to the right of the front, and above the table. */
export interface Camera {
  readonly yaw: number;
  readonly pitch: number;
}

/** A projection along parallel lines onto an area, whose middle shows the focus. */
export interface Sight {
  readonly width: number;
  readonly height: number;
  readonly right: Vector;
  readonly up: Vector;
  readonly eye: Vector;
  readonly focus: Vector;
  /** Pixels to a length of 1. */
  readonly scale: number;
  /** Nothing is further from the focus than this. */
  readonly reach: number;
}

/** The share of an area that a solid may fill. */
const fill = 0.94;

/** Fits the upright cylinder around some bounds into an area, so that the size stays as they spin. */
export function sightOf(bounds: Bounds, { yaw, pitch }: Camera, width: number, height: number): Sight {
  const [x, y, tall] = minus(bounds.high, bounds.low);
  const wide = Math.hypot(x, y) || 1;
  const front: Vector = [Math.sin(yaw), Math.cos(yaw), 0];
  return {
    width,
    height,
    right: [Math.cos(yaw), -Math.sin(yaw), 0],
    up: plus([0, 0, Math.cos(pitch)], front, -Math.sin(pitch)),
    eye: plus([0, 0, Math.sin(pitch)], front, Math.cos(pitch)),
    focus: middleOf(bounds),
    scale: fill * Math.min(width / wide, height / (wide * Math.abs(Math.sin(pitch)) + tall * Math.cos(pitch))),
    reach: Math.hypot(wide, tall),
  };
}

/** Enlarges the sight, and closes in on a point. */
export function magnified(sight: Sight, zoom: number, towards: Vector): Sight {
  return { ...sight, scale: sight.scale * zoom, focus: plus(towards, minus(sight.focus, towards), 1 / zoom) };
}

/** In pixels from the top left of the area. */
export function project({ width, height, right, up, focus, scale }: Sight, point: Vector): Point {
  const way = minus(point, focus);
  return [width / 2 + scale * dot(way, right), height / 2 - scale * dot(way, up)];
}
