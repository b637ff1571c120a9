// Where a jigsaw's cells and their sides lie in its drawing. All of it follows from the lattice's description.

import * as lattice from "../lattice";
import type { Cell, Lattice, Puzzle, Side } from "../model";
import { boundsOf, distance, type Point, plus, type Vector } from "../vector";

/** The width of the circle inside a cell, whatever its shape. So labels, tabs and marks have one size. */
export const unit = 100;

export interface Edge {
  readonly name: Side;
  /** The way that it faces: as a vector of length 1, and in degrees clockwise from the top. */
  readonly outward: Point;
  readonly angle: number;
  /** Its ends, clockwise, from the middle of the cell. */
  readonly from: Point;
  readonly to: Point;
}

/** A cell's sides, in the order of a tile's labels. */
export type Outline = readonly Edge[];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const rounded = (length: number) => Math.round(10 * length) / 10;

/** The point so far out from a cell's middle towards an edge, and so far clockwise along it. */
export const towards = ({ outward: [x, y] }: Edge, out: number, along = 0): Point => [
  rounded(out * x - along * y),
  rounded(out * y + along * x),
];

export const halfLength = ({ from, to }: Edge) => distance(from, to) / 2;

export const moved = ([x, y]: Point, [right, down]: Point): Point => [rounded(x + right), rounded(y + down)];

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [[left, top], [right, bottom]] = boundsOf(points);
  return { left: left - margin, top: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

export const viewBoxOf = ({ left, top, width, height }: Box) => `${left} ${top} ${width} ${height}`;

/** The tiles of one lattice. */
export interface Shape {
  readonly lattice: Lattice;
  readonly noun: string;
  /** From the lattice's lengths to the drawing's. */
  readonly scale: number;
  /** By the class of the cell. */
  readonly outlines: readonly Outline[];
  /** That of a tile as it is written. */
  readonly written: Outline;
}

function shapeOn(name: Lattice): Shape {
  const { noun, cells } = lattice.describe(name);
  let scale = 0;
  const outlines = cells.map(({ center, corners, sides, names = [] }) =>
    sides.map((ends, side): Edge => {
      const [from, to] = ends.map((end) => plus(corners[end] as Vector, center, -1)) as [Vector, Vector];
      const [x, y] = plus(from, to);
      const across = Math.hypot(x, y);
      scale = unit / across;
      const drawn = ([u, v]: Vector): Point => [rounded(u * scale), rounded(v * scale)];
      const angle = Math.round((Math.atan2(x, -y) * 180) / Math.PI);
      return { name: names[side] as Side, outward: [x / across, y / across], angle, from: drawn(from), to: drawn(to) };
    }),
  );
  return { lattice: name, noun, scale, outlines, written: outlines[0] as Outline };
}

/** Every shape that tiles can have, from the fewest sides. */
export const shapes = lattice.lattices
  .filter((name) => !lattice.describe(name).solid)
  .map(shapeOn)
  .sort((a, b) => a.written.length - b.written.length);

export const shapeOf = ({ lattice = "square" }: Pick<Puzzle, "lattice">) =>
  shapes.find((shape) => shape.lattice === lattice) as Shape;

export const sideCount = (puzzle: Puzzle) => shapeOf(puzzle).written.length;

export const sideNamed = (outline: Outline, name: Side) => outline.findIndex((edge) => edge.name === name);

/** One side of one cell. */
export interface CellSide {
  readonly at: Cell;
  readonly side: number;
}

/** A side that meets another at the far edge of the board. */
export interface Crossing extends CellSide {
  readonly other: CellSide;
  /** Where the other cell would lie if the board went on. */
  readonly beyond: Cell;
}

/** A puzzle's board in the drawing. */
export class Layout {
  readonly shape: Shape;
  readonly frame: lattice.Frame;
  /** Around every position of the board's picture. */
  readonly box: Box;
  /** From one column to the next, and from one row to the next. */
  readonly pitch: Point;
  private readonly marks: readonly number[];
  private readonly classes: readonly lattice.CellClass[];
  /** By class, the middle that such a cell would have at the first position. */
  readonly origins: readonly Point[];

  constructor(puzzle: Pick<Puzzle, "lattice" | "board" | "wrap">) {
    this.shape = shapeOf(puzzle);
    this.frame = lattice.frameOf(this.shape.lattice, puzzle.board, puzzle.wrap);
    this.marks = puzzle.board.marks;
    const { axes, cells } = lattice.describe(this.shape.lattice);
    const { width, height, phase } = this.frame;
    this.classes = cells;
    this.pitch = [axes[0][0] * this.shape.scale, axes[1][1] * this.shape.scale];
    this.origins = cells.map(({ center, home }) => [
      center[0] * this.shape.scale + (phase - home[0]) * this.pitch[0],
      center[1] * this.shape.scale - home[1] * this.pitch[1],
    ]);
    const outermost = (length: number) => [0, 1, length - 2, length - 1];
    const rim = outermost(width).flatMap((x) => outermost(height).map((y): Cell => [x, y]));
    this.box = boxAround(rim.filter((cell) => lattice.holds(this.frame, cell)).flatMap((cell) => this.cornersOf(cell)));
  }

  /** How many tiles lie side by side the longer way across. */
  get span(): number {
    return Math.max(this.box.width, this.box.height) / unit;
  }

  has([x, y]: Cell): boolean {
    return x >= 0 && x < this.frame.width && (this.marks[y * this.frame.width + x] ?? 0) > 0;
  }

  /** Where all cells are alike, a position between them counts as one. */
  classOf(cell: Cell): number {
    return this.classes.length === 1 ? 0 : lattice.classOf(this.frame, cell);
  }

  outlineAt(cell: Cell): Outline {
    return this.shape.outlines[this.classOf(cell)] as Outline;
  }

  centerOf(cell: Cell): Point {
    return moved(this.origins[this.classOf(cell)] as Point, [cell[0] * this.pitch[0], cell[1] * this.pitch[1]]);
  }

  cornersOf(cell: Cell): Point[] {
    const center = this.centerOf(cell);
    return this.outlineAt(cell).map(({ from }) => moved(center, from));
  }

  /** The position of the board's picture that a point is in. */
  cellAt([x, y]: Point): Cell | undefined {
    const cell = lattice.positionAt(this.frame, [x / this.shape.scale, y / this.shape.scale]);
    return cell && lattice.holds(this.frame, cell) ? cell : undefined;
  }

  /** The side that one meets, round the board if it wraps. It may not be on the board. */
  across(from: CellSide): CellSide {
    const { at, side } = this.beyond(from);
    return { at: lattice.wrapped(this.frame, at), side };
  }

  /** Where the side meets another over a seam, if it does. */
  crossing(from: CellSide): Crossing | undefined {
    const [beyond, other] = [this.beyond(from).at, this.across(from)];
    return !this.has(beyond) && this.has(other.at) ? { ...from, other, beyond } : undefined;
  }

  /** The sides that have no cell beside them, as closed loops. */
  rim(): CellSide[][] {
    const { width, height } = this.frame;
    const sides = this.shape.written.length;
    const { marks } = this;
    const stride = strideOn(this.shape.lattice);
    const seen = new Uint8Array(marks.length);
    const loops: CellSide[][] = [];
    const follow = (from: CellSide) => {
      const loop: CellSide[] = [];
      for (let { at, side } = from; !((seen[at[1] * width + at[0]] as number) & (1 << side)); side = (side + 1) % sides) {
        const next = this.beyond({ at, side });
        if (this.has(next.at)) ({ at, side } = next);
        else {
          loop.push({ at, side });
          seen[at[1] * width + at[0]] = (seen[at[1] * width + at[0]] as number) | (1 << side);
        }
      }
      return loop;
    };
    // Every loop has a side that faces right, so only the ends of runs need a look.
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!marks[y * width + x] || (x + stride < width && marks[y * width + x + stride])) continue;
        const side = sideNamed(this.outlineAt([x, y]), "right");
        loops.push(follow({ at: [x, y], side }));
      }
    }
    return loops.filter((loop) => loop.length > 0);
  }

  private beyond({ at, side }: CellSide): CellSide {
    const { steps, opposites } = this.classes[this.classOf(at)] as lattice.CellClass;
    const [x, y] = steps[side] as Vector;
    return { at: [at[0] + x, at[1] + y], side: opposites[side] as number };
  }
}

/** How many columns it is from a cell to the next in its row. */
export const strideOn = (name: Lattice) => (lattice.describe(name).staggered ? 2 : 1);

const layouts = new WeakMap<Puzzle["board"], Layout>();

/** The same layout for as long as the board is the same. */
export function layoutOf(puzzle: Pick<Puzzle, "lattice" | "board" | "wrap">): Layout {
  const known = layouts.get(puzzle.board);
  const layout = known?.shape === shapeOf(puzzle) && known.frame.wrap === puzzle.wrap ? known : new Layout(puzzle);
  layouts.set(puzzle.board, layout);
  return layout;
}
