// Where each lattice puts its cells on the plane.

import type { Cell, Lattice, Picture } from "../model";
import { cellKey } from "../picture";

export type Point = readonly [x: number, y: number];

/** A picture's box on a lattice. */
export interface Frame {
  readonly lattice: Lattice;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The parity of column + row at a hexagon, or at a triangle that points up. */
  readonly phase: number;
}

/** Corners lie on whole multiples of these lengths, so that cells share them exactly. */
export const units: Record<Lattice, Point> = {
  square: [1, 1],
  cube: [1, 1],
  hex: [0.55, 0.55 / Math.sqrt(3)],
  triangle: [0.75, 0.75 * Math.sqrt(3)],
};

const layerGap = 1.2;

export function frameOf(lattice: Lattice, picture: Picture): Frame {
  const { width, height, depth } = picture;
  const first = Math.max(0, picture.marks.findIndex(Boolean));
  const hexPhase = ((first % width) + Math.floor(first / width)) & 1;
  return { lattice, width, height, depth, phase: lattice === "hex" ? hexPhase : Number(picture.first_down ?? false) };
}

export const isStaggered = (lattice: Lattice) => lattice === "hex" || lattice === "triangle";

/** True of a triangle that points down, and of a position between two hexagons. */
export const isOdd = (frame: Frame, [x, y]: Cell) => isStaggered(frame.lattice) && ((x + y + frame.phase) & 1) === 1;

export const layerOf = (cell: Cell) => cell[2] ?? 0;

export const cellOn = (lattice: Lattice, x: number, y: number, z: number): Cell => (lattice === "cube" ? [x, y, z] : [x, y]);

export function holds(frame: Frame, cell: Cell): boolean {
  const [x, y, z = 0] = cell;
  const inBox = Math.min(x, y, z) >= 0 && x < frame.width && y < frame.height && z < frame.depth;
  return inBox && !(frame.lattice === "hex" && isOdd(frame, cell));
}

/** Every position at which the frame can have a cell. */
export function positions(frame: Frame): Cell[] {
  const { lattice, width, height, depth } = frame;
  return Array.from({ length: width * height * depth }, (_, i) =>
    cellOn(lattice, i % width, Math.floor(i / width) % height, Math.floor(i / (width * height))),
  ).filter((cell) => holds(frame, cell));
}

/** A cell's corners within its layer, clockwise and in units. */
export function corners(frame: Frame, cell: Cell): Point[] {
  const [x, y] = cell;
  // biome-ignore format: a line a shape
  switch (frame.lattice) {
    case "hex":
      return [[x + 1, 3 * y], [x + 2, 3 * y + 1], [x + 2, 3 * y + 3], [x + 1, 3 * y + 4], [x, 3 * y + 3], [x, 3 * y + 1]];
    case "triangle":
      return isOdd(frame, cell) ? [[x, y], [x + 2, y], [x + 1, y + 1]] : [[x + 1, y], [x + 2, y + 1], [x, y + 1]];
    default:
      return [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
  }
}

/** Layers stand in rows that make the whole a little wider than high. */
function layersAcross({ width, height, depth }: Frame): number {
  const rows = Math.max(1, Math.round(Math.sqrt((depth * (width + layerGap)) / (1.2 * (height + layerGap)))));
  return Math.ceil(depth / rows);
}

export function toPlane(frame: Frame, [u, v]: Point, layer: number): Point {
  const [unitX, unitY] = units[frame.lattice];
  const across = layer === 0 ? 1 : layersAcross(frame);
  return [
    u * unitX + (layer % across) * (frame.width + layerGap),
    v * unitY + Math.floor(layer / across) * (frame.height + layerGap),
  ];
}

export function extent(frame: Frame): Point {
  const { lattice, width, height, depth } = frame;
  const far: Point = [width + Number(isStaggered(lattice)), lattice === "hex" ? 3 * height + 1 : height];
  return [toPlane(frame, far, layersAcross(frame) - 1)[0], toPlane(frame, far, depth - 1)[1]];
}

export function mean(points: readonly Point[]): Point {
  return [points.reduce((sum, [x]) => sum + x, 0) / points.length, points.reduce((sum, [, y]) => sum + y, 0) / points.length];
}

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const center = (frame: Frame, cell: Cell) => toPlane(frame, mean(corners(frame, cell)), layerOf(cell));

export function nearestFirst(frame: Frame, cells: readonly Cell[], to: Point): Cell[] {
  return cells
    .map((cell) => ({ cell, away: distance(center(frame, cell), to) }))
    .sort((a, b) => a.away - b.away)
    .map(({ cell }) => cell);
}

export const middleFirst = (frame: Frame, cells: readonly Cell[]) =>
  nearestFirst(frame, cells, mean(cells.map((cell) => center(frame, cell))));

/** The cells as they are seen in the drawing: a solid falls into patches, of which a layer may have several. */
export function patches(frame: Frame, cells: readonly Cell[]): (readonly Cell[])[] {
  if (frame.depth === 1) return [cells];
  const left = new Set(cells.map(cellKey));
  const take = (cell: Cell) => left.delete(cellKey(cell));
  return cells.flatMap((first) => {
    if (!take(first)) return [];
    const patch = [first];
    for (const [x, y, z = 0] of patch) {
      const beside = [-1, 1].flatMap((step): Cell[] => [
        [x + step, y, z],
        [x, y + step, z],
      ]);
      patch.push(...beside.filter(take));
    }
    return [patch];
  });
}

/** The position under a point: on every lattice, the one whose centre is nearest. */
export function positionAt(frame: Frame, point: Point): Cell | undefined {
  const { lattice } = frame;
  const across = layersAcross(frame);
  const column = Math.min(across - 1, Math.max(0, Math.floor(point[0] / (frame.width + layerGap))));
  const layer = frame.depth === 1 ? 0 : column + across * Math.max(0, Math.floor(point[1] / (frame.height + layerGap)));
  const [left, top] = toPlane(frame, [0, 0], layer);
  const x = Math.floor((point[0] - left) / units[lattice][0]);
  const y = Math.floor((point[1] - top) / units[lattice][1] / (lattice === "hex" ? 3 : 1));
  const around = [-1, 0].flatMap((dy) => [-1, 0].map((dx) => cellOn(lattice, x + dx, y + dy, layer)));
  const [nearest] = nearestFirst(
    frame,
    around.filter((cell) => lattice !== "hex" || !isOdd(frame, cell)),
    point,
  );
  return nearest && holds(frame, nearest) ? nearest : undefined;
}

/** Where an arrow key leads. Hexagons zigzag up and down, and a row runs on into the next layer. */
export function stepped(frame: Frame, from: Cell, [dx, dy]: Point): Cell {
  const [x, y, z = 0] = from;
  const hexSteps: Cell[] =
    dy === 0
      ? [[x + 2 * dx, y]]
      : [
          [x ^ 1, y + dy],
          [x - 1, y + dy],
        ];
  const steps: Cell[] = [cellOn(frame.lattice, x + dx, y + dy, z), [dx > 0 ? 0 : frame.width - 1, y, z + dx]];
  return (frame.lattice === "hex" ? hexSteps : steps.slice(0, dx === 0 ? 1 : 2)).find((cell) => holds(frame, cell)) ?? from;
}
