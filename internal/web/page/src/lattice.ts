// Reads the lattices as internal/model/grid describes them: which positions are cells, where they lie and which touch.
// Lengths are in sides of a cell. X runs right, Y down the page and Z up from it.

import { descriptions } from "./lattices.gen";
import type { Cell, Picture, Turn } from "./model";
import { type Point, plus, type Vector } from "./vector";

export type Lattice = keyof typeof descriptions;

export interface Description {
  /** What messages call a cell. */
  readonly noun: string;
  /** The flat lattice in which a layer is typed and drawn. There is none if cells reach across layers. */
  readonly layer?: string;
  /** How pieces may turn unless the puzzle says. */
  readonly turn: Turn;
  readonly solid: boolean;
  /** Cells are balls of diameter 1, and each side is the one point at which two touch. */
  readonly balls: boolean;
  /** Cells stand two columns apart, and each row one column aside. */
  readonly staggered: boolean;
  /** Cells point up and down in turn. */
  readonly arrows: boolean;
  /** The ways in space from a position to the next column, row and layer. */
  readonly axes: readonly [Vector, Vector, Vector];
  /** The smallest box of positions that repeats, and the class of each of them. */
  readonly period: Vector;
  readonly classes: readonly number[];
  /** One cell of each class. */
  readonly cells: readonly CellClass[];
  /** These generate all that map the lattice onto itself. A mirror in X does so too. */
  readonly rotations: readonly Rotation[];
  /** Further rotations, which leave only some shapes on the lattice. */
  readonly twists: readonly Rotation[];
}

export interface CellClass {
  /** The position of the cell that has this centre and these corners. */
  readonly home: Vector;
  readonly center: Vector;
  readonly corners: readonly Vector[];
  /** Each as indices of corners. Edges run clockwise, in the order of a tile's labels. A face's normal points out. */
  readonly sides: readonly (readonly number[])[];
  /** By side: the step to the neighbour, and the side with which that meets it. */
  readonly steps: readonly Vector[];
  readonly opposites: readonly number[];
  /** On a flat lattice, what an answer calls each side. */
  readonly names?: readonly string[];
}

/** One in so many parts of a full turn, about a unit vector. */
export interface Rotation {
  readonly axis: Vector;
  readonly order: number;
}

/** A lattice as one picture holds it. */
export interface Frame {
  readonly lattice: Lattice;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** 1 if the picture starts a column late: between two hexagons, or at a triangle that points down. */
  readonly phase: number;
  /** The axes on which opposite edges meet, as in "xy". */
  readonly wrap?: string;
}

export const lattices = Object.keys(descriptions) as Lattice[];

export const describe = (lattice: Lattice): Description => descriptions[lattice];

export const vectorOf = ([x, y, z = 0]: Cell): Vector => [x, y, z];

export const modulo = (n: number, period: number) => ((n % period) + period) % period;

/** A cell as the server spells it: it has a layer only on a solid lattice. */
export const cellOn = (lattice: Lattice, x: number, y: number, z: number): Cell => (describe(lattice).solid ? [x, y, z] : [x, y]);

export function frameOf(lattice: Lattice, picture: Picture, wrap?: string): Frame {
  const { width, height, depth } = picture;
  const { staggered, arrows } = describe(lattice);
  const first = staggered ? Math.max(0, picture.marks.findIndex(Boolean)) : 0;
  const phase = arrows ? Number(picture.first_down ?? false) : ((first % width) + (Math.floor(first / width) % height)) & 1;
  return { lattice, width, height, depth, phase, wrap };
}

/** The index in the description's cells of the cell at a position, or -1 between cells. */
export function classOf({ lattice, phase }: Frame, [x, y, z = 0]: Cell): number {
  const { period, classes } = describe(lattice);
  return classes[(modulo(z, period[2]) * period[1] + modulo(y, period[1])) * period[0] + modulo(x + phase, period[0])] ?? -1;
}

/** Whether the position is in the frame's box, and one at which a cell can be. */
export function holds(frame: Frame, cell: Cell): boolean {
  const [x, y, z = 0] = cell;
  return Math.min(x, y, z) >= 0 && x < frame.width && y < frame.height && z < frame.depth && classOf(frame, cell) >= 0;
}

/** Every position that the frame holds, in reading order. */
export function positions(frame: Frame): Cell[] {
  const { lattice, width, height, depth } = frame;
  return Array.from({ length: width * height * depth }, (_, i) =>
    cellOn(lattice, i % width, Math.floor(i / width) % height, Math.floor(i / (width * height))),
  ).filter((cell) => classOf(frame, cell) >= 0);
}

export function cellClass(frame: Frame, cell: Cell): CellClass {
  const own = describe(frame.lattice).cells[classOf(frame, cell)];
  if (!own) throw new Error(`[${cell.join(", ")}] lies between the cells of the ${frame.lattice} lattice`);
  return own;
}

/** The way in space that a step between positions goes. */
export function wayOf(lattice: Lattice, [x, y, z]: Vector): Vector {
  const [across, down, up] = describe(lattice).axes;
  return plus(plus(plus([0, 0, 0], across, x), down, y), up, z);
}

/** A cell's class, and the way in space from that to the cell. */
export function locate(frame: Frame, cell: Cell): { readonly own: CellClass; readonly way: Vector } {
  const [own, [x, y, z = 0]] = [cellClass(frame, cell), cell];
  return { own, way: wayOf(frame.lattice, plus([x + frame.phase, y, z], own.home, -1)) };
}

export function centerOf(frame: Frame, cell: Cell): Vector {
  const { own, way } = locate(frame, cell);
  return plus(own.center, way);
}

/** The corners of each of a cell's sides, in space. */
export function sidesOf(frame: Frame, cell: Cell): Vector[][] {
  const { own, way } = locate(frame, cell);
  return own.sides.map((side) => side.map((corner) => plus(own.corners[corner] as Vector, way)));
}

/** A cell's corners as its layer is drawn, clockwise. Side n runs from corner n to the next. */
export function outlineOf(frame: Frame, [x, y, z = 0]: Cell): Point[] {
  const { layer = frame.lattice } = describe(frame.lattice);
  const { own, way } = locate(layer === frame.lattice ? frame : { ...frame, lattice: layer as Lattice }, [x, y]);
  const [left, top] = plus(way, describe(frame.lattice).axes[2], z);
  return own.corners.map(([u, v]) => [left + u, top + v]);
}

/** How many positions it takes to go round the board along each axis, or 0 where it does not wrap. */
export function roundOf({ lattice, width, height, depth, wrap = "" }: Frame): Vector {
  const across = describe(lattice).staggered ? width + (width % 2) : width; // a row may end in a hexagon
  return [wrap.includes("x") ? across : 0, wrap.includes("y") ? height : 0, wrap.includes("z") ? depth : 0];
}

/** Brings a position back into the box, along the axes that wrap. */
export function wrapped(frame: Frame, cell: Cell): Cell {
  const [round, at] = [roundOf(frame), vectorOf(cell)];
  const around = (axis: 0 | 1 | 2) => (round[axis] ? modulo(at[axis], round[axis]) : at[axis]);
  return cellOn(frame.lattice, around(0), around(1), around(2));
}

/** The position across each side of a cell, round the board if it wraps. It may be outside the box. */
export const neighbors = (frame: Frame, cell: Cell): Cell[] =>
  cellClass(frame, cell).steps.map((step) => wrapped(frame, plus(vectorOf(cell), step)));

/** The position of a layer whose outline has a point in it. It may be outside the box. */
export function positionAt(frame: Frame, [u, v]: Point, z = 0): Cell | undefined {
  const [[across], [, down], [left, top]] = describe(frame.lattice).axes;
  const [x, y] = [Math.round((u - left * z) / across) - frame.phase, Math.round((v - top * z) / down)];
  const isInside = (corners: readonly Point[]) =>
    corners.every(([ax, ay], i) => {
      const [bx, by] = corners[(i + 1) % corners.length] as Point;
      return (bx - ax) * (v - ay) >= (by - ay) * (u - ax) - 1e-6;
    });
  return [0, -1, 1]
    .flatMap((dy) => [0, -1, 1].map((dx) => cellOn(frame.lattice, x + dx, y + dy, z)))
    .find((cell) => classOf(frame, cell) >= 0 && isInside(outlineOf(frame, cell)));
}

/** Where an arrow key leads within a layer, if anywhere. Hexagons zigzag up and down. */
export function stepped(frame: Frame, [x, y, z = 0]: Cell, [dx, dy]: Point): Cell | undefined {
  const columns = !describe(frame.lattice).staggered ? [x + dx] : dy === 0 ? [x + 2 * dx] : [x ^ 1, x - 1];
  return columns.map((column) => cellOn(frame.lattice, column, y + dy, z)).find((cell) => holds(frame, cell));
}
