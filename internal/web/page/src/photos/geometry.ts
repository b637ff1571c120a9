import type { Point } from "../vector";
import type { Box, Matrix } from "./model";

export function mapped([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function boxOf(points: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return [left, top, right - left, bottom - top];
}

/** The side of a square of the same area: a piece's width without its tabs. */
export function sideOf(outline: readonly Point[]): number {
  const twiceArea = outline.reduce((sum, [x, y], i) => {
    const [earlierX, earlierY] = outline.at(i - 1) ?? [x, y];
    return sum + earlierX * y - x * earlierY;
  }, 0);
  return Math.sqrt(Math.abs(twiceArea) / 2);
}

export function pathOf(outlines: readonly (readonly Point[])[]): string {
  return outlines.map((outline) => `M${outline.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}z`).join("");
}

interface Centered {
  readonly center: Point;
}

function cheapest<T extends Centered>(all: readonly T[], [x, y]: Point, cost: (across: number, down: number) => number) {
  let [best, least]: [T | undefined, number] = [undefined, Infinity];
  for (const one of all) {
    const price = cost(one.center[0] - x, one.center[1] - y);
    if (price < least) [best, least] = [one, price];
  }
  return best;
}

export function nearest<T extends Centered>(all: readonly T[], point: Point, reach: number): T | undefined {
  return cheapest(all, point, (across, down) => (Math.hypot(across, down) <= reach ? Math.hypot(across, down) : Infinity));
}

/** Where an arrow key leads: to the nearest that lies that way, straight ahead if it can. With no start, to the top left. */
export function neighbour<T extends Centered>(all: readonly T[], from: T | undefined, [dx, dy]: Point): T | undefined {
  if (!from) return nearest(all, [0, 0], Infinity);
  return cheapest(all, from.center, (across, down) => {
    const [ahead, aside] = [across * dx + down * dy, Math.abs(across * dy - down * dx)];
    return 2 * ahead > aside ? ahead + 2 * aside : Infinity;
  });
}
