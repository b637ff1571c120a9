// SVG paths of sets of cells.

import { cellClass, describe, holds, vectorOf, wrapped } from "../lattice";
import type { Cell } from "../model";
import { cellKey } from "../picture";
import { distance, type Point, plus } from "../vector";
import { center, corners, layerOf, type Plan } from "./plan";

const rounding = 0.16;
const neckWidth = 0.36;

const short = (n: number) => Math.round(n * 100) / 100;
const written = ([x, y]: Point) => `${short(x)} ${short(y)}`;
const around = <T>(ring: readonly T[], i: number) => ring[(i + ring.length) % ring.length] as T;
const along = ([x, y]: Point, [dx, dy]: Point, length: number): Point => [x + dx * length, y + dy * length];

export const polyline = (points: readonly Point[]) => `M${points.map(written).join("L")}`;

export function circle([x, y]: Point, radius: number): string {
  const half = (to: number) => `a${short(radius)} ${short(radius)} 0 0 1 ${2 * short(to)} 0`;
  return `M${written([x - radius, y])}${half(radius)}${half(-radius)}Z`;
}

function heading(from: Point, to: Point): Point {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** Each cell on its own. */
export function tiles(plan: Plan, cells: readonly Cell[]): string {
  if (describe(plan.lattice).balls) return outline(plan, cells, 0.04);
  return cells.map((cell) => `${polyline(corners(plan, cell))}Z`).join("");
}

/** The edge of the cells together, with round corners, drawn inwards by inset. */
export function outline(plan: Plan, cells: readonly Cell[], inset: number): string {
  if (describe(plan.lattice).balls) return cells.map((cell) => circle(center(plan, cell), 0.5 - inset)).join("");
  return loops(plan, cells)
    .map((loop) => rounded(loop, inset))
    .join("");
}

/** The positions that are drawn against a cell's sides. They do not wrap. */
function beside(plan: Plan, cell: Cell): Cell[] {
  const { balls } = describe(plan.lattice);
  const around = cellClass(balls ? plan : plan.flat, cell).steps.map((step) => plus(vectorOf(cell), step));
  return balls ? around.filter((other) => layerOf(plan, other) === layerOf(plan, cell)) : around;
}

/** A piece's outline, to be filled. Its balls have necks, and where it crosses a seam it runs on past the edge. */
export function body(plan: Plan, cells: readonly Cell[], inset: number): string {
  const { balls } = describe(plan.lattice);
  if (!balls && !plan.wrap) return outline(plan, cells, inset);
  const own = new Set(cells.map(cellKey));
  const joins = cells.flatMap((from) =>
    beside(plan, from).flatMap((to) => (own.has(cellKey(wrapped(plan, to))) ? { from, to } : [])),
  );
  const stubs = new Map(joins.flatMap(({ to }) => (holds(plan, to) ? [] : [[cellKey(to), to] as const])));
  const necks = balls ? joins.map(({ from, to }) => neck(center(plan, from), center(plan, to))) : [];
  return outline(plan, [...cells, ...stubs.values()], inset) + necks.join("");
}

/** It runs clockwise, as a circle does, so that the two are filled as one. */
function neck(from: Point, to: Point): string {
  const [dx, dy] = heading(from, to);
  const aside = (end: Point, side: number) => along(end, [dy, -dx], (side * neckWidth) / 2);
  return `${polyline([aside(from, 1), aside(to, 1), aside(to, -1), aside(from, -1)])}Z`;
}

/** The cells as they are seen in the drawing: a solid, or a piece across a seam, falls into patches. */
export function patches(plan: Plan, cells: readonly Cell[]): (readonly Cell[])[] {
  if (plan.layers === 1 && !plan.wrap) return [cells];
  const left = new Set(cells.map(cellKey));
  const take = (cell: Cell) => left.delete(cellKey(cell));
  return cells.flatMap((first) => {
    if (!take(first)) return [];
    const patch = [first];
    for (const cell of patch) patch.push(...beside(plan, cell).filter(take));
    return [patch];
  });
}

/** Follows the sides that no two cells share. Turning about each corner keeps apart cells that touch only there. */
function loops(plan: Plan, cells: readonly Cell[]): Point[][] {
  /** Of each cell, a bit for every side that has been followed. */
  const followed = new Map(cells.map((cell) => [cellKey(cell), 0]));
  const found: Point[][] = [];
  for (const start of cells) {
    for (const first of cellClass(plan.flat, start).steps.keys()) {
      const loop: Point[] = [];
      for (let [cell, side] = [start, first]; ; ) {
        const { steps, opposites } = cellClass(plan.flat, cell);
        const [across, done] = [plus(vectorOf(cell), around(steps, side)), followed.get(cellKey(cell)) ?? 0];
        const isInner = followed.has(cellKey(across));
        if (isInner ? loop.length === 0 : done & (1 << side)) break;
        if (!isInner) {
          followed.set(cellKey(cell), done | (1 << side));
          loop.push(around(corners(plan, cell), side));
        }
        [cell, side] = [isInner ? across : cell, ((isInner ? around(opposites, side) : side) + 1) % steps.length];
      }
      if (loop.length > 0) found.push(loop);
    }
  }
  return found;
}

function rounded(loop: readonly Point[], inset: number): string {
  const bends = loop.filter(
    (corner, i) => distance(heading(around(loop, i - 1), corner), heading(corner, around(loop, i + 1))) > 0.01,
  );
  const curves = bends.map((corner, i) => {
    const [into, out] = [heading(around(bends, i - 1), corner), heading(corner, around(bends, i + 1))];
    const mitre = inset / (1 + into[0] * out[0] + into[1] * out[1]);
    const tip = along(corner, [-into[1] - out[1], into[0] + out[0]], mitre);
    return `${written(along(tip, into, -rounding))}Q${written(tip)} ${written(along(tip, out, rounding))}`;
  });
  return `M${curves.join("L")}Z`;
}
