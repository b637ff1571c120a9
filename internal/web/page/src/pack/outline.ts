// SVG paths of sets of cells.

import { type CellClass, cellClass, describe, holds, vectorOf, wrapped } from "../lattice";
import type { Cell } from "../model";
import { cellKey, cellNumber, keysOf } from "../picture";
import { distance, type Point, plus } from "../vector";
import { center, corners, hasRim, layerOf, type Plan } from "./plan";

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
  if (!hasRim(plan)) return cells.map((cell) => outline(plan, [cell], 0.04)).join("");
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
  const touching = cellClass(balls ? plan : plan.flat, cell).steps.map((step) => plus(vectorOf(cell), step));
  return balls ? touching.filter((other) => layerOf(plan, other) === layerOf(plan, cell)) : touching;
}

/** A piece's outline, to be filled. Its balls have necks, and where it crosses a seam it runs on past the edge. */
export function body(plan: Plan, cells: readonly Cell[], inset: number): string {
  const { balls } = describe(plan.lattice);
  if (!balls && !plan.wrap) return outline(plan, cells, inset);
  const own = keysOf(cells);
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
  const left = keysOf(cells);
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
  // Each cell has a bit for every side that has been followed.
  const all = new Map(cells.map((cell) => [cellNumber(cell), { cell, own: cellClass(plan.flat, cell), followed: 0 }]));
  const across = (cell: Cell, own: CellClass, side: number) => all.get(cellNumber(cell) + cellNumber(around(own.steps, side)));
  const found: Point[][] = [];
  for (const start of all.values()) {
    for (const first of start.own.steps.keys()) {
      if (start.followed & (1 << first) || across(start.cell, start.own, first)) continue;
      const loop: Point[] = [];
      let [at, side, ring] = [start, first, corners(plan, start.cell)];
      while (!(at.followed & (1 << side))) {
        const next = across(at.cell, at.own, side);
        if (next) {
          [at, side, ring] = [next, around(at.own.opposites, side), corners(plan, next.cell)];
        } else {
          at.followed |= 1 << side;
          loop.push(around(ring, side));
        }
        side = (side + 1) % ring.length;
      }
      found.push(loop);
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
