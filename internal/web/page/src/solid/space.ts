// Boxes, and how space is seen. X runs right, Y to the front and Z up.

import { dot, minus, type Point, plus, scaled, type Vector } from "../vector";

export const origin: Vector = [0, 0, 0];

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

export const fromCorner: Camera = { yaw: 0.6, pitch: 0.55 };

/** The way from the pieces to the viewer. */
export const eyeOf = ({ yaw, pitch }: Camera) =>
  plus([0, 0, Math.sin(pitch)], [Math.sin(yaw), Math.cos(yaw), 0], Math.cos(pitch));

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

/** How far some bounds reach from a point along a direction. */
export function reachOf(bounds: Bounds, from: Vector, [x, y, z]: Vector): number {
  const corner = (axis: 0 | 1 | 2, way: number) => (way > 0 ? bounds.high : bounds.low)[axis] - from[axis];
  return x * corner(0, x) + y * corner(1, y) + z * corner(2, z);
}

/** Fits into an area the upright cylinder around some bounds, whose size stays as they spin, and any strays beyond it. */
export function sightOf(bounds: Bounds, strays: readonly Bounds[], { yaw, pitch }: Camera, [width, height]: Point): Sight {
  const front: Vector = [Math.sin(yaw), Math.cos(yaw), 0];
  const right: Vector = [Math.cos(yaw), -Math.sin(yaw), 0];
  const up = plus([0, 0, Math.cos(pitch)], front, -Math.sin(pitch));
  const middle = middleOf(bounds);
  const spanOf = (way: Vector, least: number) => {
    const reach = (sign: number) => Math.max(least / 2, ...strays.map((stray) => reachOf(stray, middle, scaled(way, sign))));
    return { length: reach(1) + reach(-1), shift: scaled(way, (reach(1) - reach(-1)) / 2) };
  };
  const [x, y, tall] = minus(bounds.high, bounds.low);
  const wide = Math.hypot(x, y) || 1;
  const across = spanOf(right, wide);
  const down = spanOf(up, wide * Math.abs(Math.sin(pitch)) + tall * Math.cos(pitch));
  const { low, high } = union([bounds, ...strays]);
  return {
    ...{ width, height, right, up },
    eye: eyeOf({ yaw, pitch }),
    focus: plus(plus(middle, across.shift), down.shift),
    scale: fill * Math.min(width / across.length, height / down.length),
    reach: Math.hypot(...minus(high, low)) || 1,
  };
}

/** Enlarges the sight, and closes in on a point. */
export function magnified(sight: Sight, zoom: number, towards = sight.focus): Sight {
  return { ...sight, scale: sight.scale * zoom, focus: plus(towards, minus(sight.focus, towards), 1 / zoom) };
}

/** In pixels from the top left of the area. */
export function project({ width, height, right, up, focus, scale }: Sight, point: Vector): Point {
  const way = minus(point, focus);
  return [width / 2 + scale * dot(way, right), height / 2 - scale * dot(way, up)];
}
