// A frame laid out on the page, with its layers side by side. A cell has about the area 1, on every lattice.

import {
  centerOf,
  describe,
  type Frame,
  positionAt as flatPositionAt,
  frameOf,
  holds,
  type Lattice,
  outlineOf,
  positions,
} from "../lattice";
import type { Cell, Picture, Puzzle } from "../model";
import { cellsOf } from "../picture";
import { boundsOf, distance, dot, type Point, type Vector } from "../vector";
import { latticeOf } from "./rules";
import { cellSeenAt, directionsOf, type Stance, seenAt, sides, stanceOf, upright } from "./stance";

export interface Plan extends Frame {
  readonly stance: Stance;
  readonly directions: readonly [right: Vector, down: Vector, up: Vector];
  /** One layer. Cells that reach across layers are drawn as squares at their positions. */
  readonly flat: Frame;
  readonly scale: number;
  /** The positions that there is room for, if not all. */
  readonly shown?: readonly Cell[];
  /** The box that any layer fits in, and the gap to the next. */
  readonly low: Point;
  readonly size: Point;
  readonly gap: number;
  readonly layers: number;
  /** How many layers stand in a row. */
  readonly across: number;
}

const layerGap = 1.2;
/** A board's stage is a little wider than high. */
const stageAspect = 1.2;
/** What a seam's arrow and the pieces that cross it take, beyond the edge. */
export const seamRoom = 0.65;

export function planOf(frame: Frame, stance = upright, shown?: readonly Cell[]): Plan {
  const flat = { ...frame, lattice: (describe(frame.lattice).layer ?? "square") as Lattice, depth: 1, wrap: undefined };
  const { axes, classes } = describe(flat.lattice);
  const scale = Math.sqrt(classes.filter((own) => own >= 0).length / classes.length / (axes[0][0] * axes[1][1]));
  const directions = directionsOf(frame.lattice, stance);
  const layers = frame[sides[stance.axes[2]]];
  const unplaced: Plan = {
    ...frame,
    stance,
    directions,
    flat,
    scale,
    shown,
    layers,
    low: [0, 0],
    size: [0, 0],
    gap: 0,
    across: 1,
  };
  const [low, high] = boundsOf((shown ?? outermost(unplaced)).flatMap((cell) => corners(unplaced, cell)));
  const size: Point = [high[0] - low[0], high[1] - low[1]];
  const gap = layerGap + (frame.wrap ? 2 * seamRoom : 0);
  return inRows({ ...unplaced, low, size, gap }, stageAspect);
}

/** Stands the layers in rows that make the whole about so many times as wide as high. */
export function inRows(plan: Plan, aspect: number): Plan {
  const { layers, size, gap } = plan;
  const rows = Math.max(1, Math.round(Math.sqrt((layers * (size[0] + gap)) / (aspect * (size[1] + gap)))));
  return { ...plan, across: Math.ceil(layers / rows) };
}

/** Each layer of a box of balls lies aside from the last, so that box is far wider than most of what it holds. */
export function shapePlan(lattice: Lattice, shape: Picture, stance = stanceOf(lattice, shape)): Plan {
  return planOf(frameOf(lattice, shape), stance, describe(lattice).balls ? cellsOf(shape) : undefined);
}

/** With whole, there is room for every position of the board's box. */
export function boardPlan(puzzle: Puzzle, stance?: Stance, whole = false): Plan {
  const { board, wrap, labels = [] } = puzzle;
  const frame = frameOf(latticeOf(puzzle), board, wrap);
  if (wrap || !describe(frame.lattice).balls) return planOf(frame);
  const shown = whole ? [] : [...cellsOf(board), ...labels.map(({ at }) => at)];
  return planOf(frame, stance ?? stanceOf(frame.lattice, board), shown.length > 0 ? shown : undefined);
}

/** The positions near the corners of the box, in some layers of it. */
export function outermost({ flat, depth }: Plan, layers = [0, depth - 1]): Cell[] {
  const ends = (length: number) => [0, 1, length - 2, length - 1];
  const flats = ends(flat.height).flatMap((y) => ends(flat.width).map((x): Cell => [x, y]));
  return flats.filter((cell) => holds(flat, cell)).flatMap(([x, y]) => layers.map((z): Cell => [x, y, z]));
}

/** Whether the cells of a layer meet along their sides, so that they make a tray with a rim. */
export const hasRim = ({ lattice }: Plan) => describe(lattice).layer !== undefined && !describe(lattice).balls;

export const roomOf = (plan: Plan) => plan.shown ?? positions(plan);

export const seenOn = (plan: Plan, cell: Cell) => seenAt(plan, plan.stance, cell);

export const layerOf = (plan: Plan, cell: Cell) => seenOn(plan, cell)[2];

/** Where a layer's box has its top left corner. */
export const originOf = ({ size, gap, across }: Plan, layer: number): Point => [
  (layer % across) * (size[0] + gap),
  Math.floor(layer / across) * (size[1] + gap),
];

export function extent(plan: Plan): Point {
  return [originOf(plan, plan.across - 1)[0] + plan.size[0], originOf(plan, plan.layers - 1)[1] + plan.size[1]];
}

function toPage(plan: Plan, [x, y]: Point | Vector, layer: number): Point {
  const [left, top] = originOf(plan, layer);
  return [left + x * plan.scale - plan.low[0], top + y * plan.scale - plan.low[1]];
}

/** Where a cell's middle is drawn, or where it would be in the picture of another layer. */
export function center(plan: Plan, cell: Cell, layer = layerOf(plan, cell)): Point {
  if (!describe(plan.lattice).balls) return toPage(plan, centerOf(plan.flat, cell), layer);
  const [middle, [right, down]] = [centerOf(plan, cell), plan.directions];
  return toPage(plan, [dot(middle, right), dot(middle, down)], layer);
}

/** A cell's corners, clockwise, or those of the square around a ball. */
export function corners(plan: Plan, cell: Cell): Point[] {
  const layer = layerOf(plan, cell);
  if (!describe(plan.lattice).balls) return outlineOf(plan.flat, [cell[0], cell[1]]).map((corner) => toPage(plan, corner, layer));
  const [x, y] = center(plan, cell);
  return outlineOf(plan.flat, [0, 0]).map(([dx, dy]) => [x + dx, y + dy]);
}

export function nearest(plan: Plan, cells: readonly Cell[], to: Point): Cell | undefined {
  const away = cells.map((cell) => distance(center(plan, cell), to));
  return cells[away.indexOf(away.reduce((a, b) => Math.min(a, b), Infinity))];
}

function ballAt(plan: Plan, point: Point, layer: number): Cell | undefined {
  const at = (column: number, row: number) => cellSeenAt(plan, plan.stance, [column, row, layer]);
  const [first, next] = [center(plan, at(0, 0)), center(plan, at(0, 1))];
  const above = Math.floor((point[1] - first[1]) / (next[1] - first[1]));
  const inRow = (row: number) => at(Math.round(point[0] - center(plan, at(0, row))[0]), row);
  return nearest(plan, [inRow(above), inRow(above + 1)], point);
}

/** The position under a point. */
export function positionAt(plan: Plan, point: Point): Cell | undefined {
  const { size, gap, across, low, scale } = plan;
  const place = (axis: 0 | 1) => Math.max(0, Math.floor((point[axis] + gap / 2) / (size[axis] + gap)));
  const layer = Math.min(across - 1, place(0)) + across * place(1);
  const [left, top] = originOf(plan, layer);
  const flat = flatPositionAt(plan.flat, [(point[0] - left + low[0]) / scale, (point[1] - top + low[1]) / scale]);
  const cell = describe(plan.lattice).balls
    ? ballAt(plan, point, layer)
    : flat && cellSeenAt(plan, upright, [flat[0], flat[1], layer]);
  return cell && holds(plan, cell) ? cell : undefined;
}

/** Where an arrow key leads. Hexagons zigzag up and down, and a row runs on into the next layer. */
export function stepped(plan: Plan, from: Cell, [dx, dy]: Point): Cell {
  const [column, row, layer] = seenOn(plan, from);
  const aim = describe(plan.lattice).staggered ? column ^ 1 : column;
  const most = Math.max(plan.width, plan.height, plan.depth) + 1;
  const cost = ([x, y, z]: Vector) => {
    const ahead = z === layer ? (y - row) * dy > 0 || (y === row && (x - column) * dx > 0) : (z - layer) * dx > 0;
    return ahead ? (Math.abs(z - layer) * most + Math.abs(y - row)) * 2 * most + (dx ? x * dx : Math.abs(x - aim)) : Infinity;
  };
  let [best, least] = [from, Infinity];
  for (const cell of roomOf(plan)) {
    const own = cost(seenOn(plan, cell));
    if (own < least) [best, least] = [cell, own];
  }
  return best;
}
