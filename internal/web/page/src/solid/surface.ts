// The faces and balls that can be seen of each piece, as flat lists for the graphics card.

import { centerOf, classOf, describe, type Frame, locate, sidesOf, vectorOf, wayOf } from "../lattice";
import type { Cell } from "../model";
import { cellNumber } from "../picture";
import { cross, dot, mean, minus, normalOf, plus, scaled, unit, type Vector } from "../vector";
import { around, type Bounds, middleOf, origin, shifted } from "./space";

export type Box = readonly [x: number, y: number, z: number, width: number, height: number, depth: number];

export type Body = { readonly cells: readonly Cell[] } | { readonly box: Box };

/** The directions on a lattice that are to run right, to the front and up. */
export type Directions = readonly [right: Vector, front: Vector, up: Vector];

/** A place where a name could be written. On a ball it has no normal, and faces every way. */
export interface Spot {
  readonly at: Vector;
  readonly normal?: Vector;
}

export interface Shell extends Bounds {
  readonly at: Vector;
  /** They are measured from `at`. Those near the middle come first. */
  readonly spots: readonly Spot[];
}

/** A triangle or a quadrilateral, whose corners run so that its normal points out. */
export type Face = readonly Vector[];

/** How the side of a face is drawn. A seam lies between two cells of one piece. */
const strokes = { none: 0, seam: 1, edge: 2 };
/** Flat pieces are as thick, and balls as firmly joined, as when they are printed. */
const thickness = 0.5;
const neckRadius = 0.2;
const neckSides = 10;
const mostSpots = 96;

const cube: Frame = { lattice: "cube", width: 1, height: 1, depth: 1, phase: 0 };
const upright: Directions = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const nextOf = (face: Face, i: number) => face[(i + 1) % face.length] as Vector;

export function facesOfBox([x, y, z, width, height, depth]: Box): Face[] {
  return sidesOf(cube, origin).map((side) =>
    side.map(([u, v, w]): Vector => [x + (u + 0.5) * width, y + (v + 0.5) * height, z + (w + 0.5) * depth]),
  );
}

/** The sides of a piece's cells that meet another of them, or else those that do not. */
function sidesWhere(joined: boolean, frame: Frame, cells: readonly Cell[]): { cell: Cell; corners: Face }[] {
  const taken = new Set(cells.map(cellNumber));
  return cells.flatMap((cell) => {
    const { own, way } = locate(frame, cell);
    return own.sides
      .filter((_, side) => taken.has(cellNumber(plus(vectorOf(cell), own.steps[side] as Vector))) === joined)
      .map((side) => ({ cell, corners: side.map((corner) => plus(own.corners[corner] as Vector, way)) }));
  });
}

function facesOfCells(frame: Frame, cells: readonly Cell[]): Face[] {
  const open = sidesWhere(false, frame, cells).map(({ corners }) => corners);
  if (describe(frame.lattice).solid) return open;
  const raised = (face: Face) => face.map((corner) => plus(corner, [0, 0, thickness]));
  const outlines = cells.map((cell) => sidesOf(frame, cell).map(([from]) => from as Vector));
  const walls = open.map((edge) => [...edge, ...raised(edge).reverse()]);
  return [...walls, ...outlines.map(raised), ...outlines.map((outline) => outline.toReversed())];
}

/** Each ball has half of a neck, from its centre to where it touches the next. */
function necksOf(frame: Frame, cells: readonly Cell[]): Face[] {
  return sidesWhere(true, frame, cells).flatMap(({ cell, corners: [contact = origin] }) => {
    const center = centerOf(frame, cell);
    const along = minus(contact, center);
    const across = unit(cross(along, [0, 0, 1]));
    const over = unit(cross(along, across));
    const rim = Array.from({ length: neckSides }, (_, i) => {
      const angle = (2 * Math.PI * i) / neckSides;
      return plus(plus(center, across, neckRadius * Math.cos(angle)), over, neckRadius * Math.sin(angle));
    });
    return rim.map((from, i) => [from, nextOf(rim, i), plus(nextOf(rim, i), along), plus(from, along)]);
  });
}

/** For each face, a digit in base 4 for each side. Two faces that share a side and lie in one plane have a seam. */
function strokesOf(faces: readonly Face[]): number[] {
  const fineness = 40; // tells the middles of all sides apart, and rounds none of them from a half
  const keys = faces.map((face) => {
    const lift = scaled(normalOf(face), 0.1 * fineness);
    return face.map((from, i) => {
      const [x, y, z] = plus(lift, plus(from, nextOf(face, i)), fineness / 2);
      return cellNumber([Math.round(x), Math.round(y), Math.round(z)]);
    });
  });
  const uses = new Map<number, number>();
  for (const key of keys.flat()) uses.set(key, (uses.get(key) ?? 0) + 1);
  return keys.map((sides) =>
    sides.reduce((sum, key, i) => sum + 4 ** i * (uses.get(key) === 1 ? strokes.edge : strokes.seam), 0),
  );
}

const allEdges = strokes.edge * (1 + 4 + 16 + 64);

function shellOf(bounds: Bounds, spots: Spot[]): Shell {
  const middle = middleOf(bounds);
  const remoteness = ({ at }: Spot) => dot(minus(at, middle), minus(at, middle));
  const stride = Math.ceil(spots.length / mostSpots);
  return { ...bounds, at: origin, spots: spots.filter((_, i) => i % stride === 0).sort((a, b) => remoteness(a) - remoteness(b)) };
}

/** The surface of one piece, which all that have its shape and lie the same way can share. */
interface Mould {
  readonly faces: readonly { readonly corners: Face; readonly margins: readonly number[]; readonly drawn: number }[];
  readonly balls: readonly Vector[];
  readonly shell: Shell;
}

/** For each corner, its distance from each of four sides. A triangle's fourth is not drawn. */
function marginsOf(face: Face): number[] {
  const normal = normalOf(face);
  const sides = face.map((from, i) => ({ from, inwards: unit(cross(normal, minus(nextOf(face, i), from))) }));
  const four = [...sides, ...sides].slice(0, 4);
  return face.flatMap((corner) => four.map(({ from, inwards }) => dot(minus(corner, from), inwards)));
}

function mouldOf(body: Body, frame: Frame, place: (point: Vector) => Vector): Mould {
  const moulded = (face: Face, drawn: number) => ({ corners: face.map(place), margins: marginsOf(face), drawn });
  if ("cells" in body && describe(frame.lattice).balls) {
    const balls = body.cells.map((cell) => place(centerOf(frame, cell)));
    const spots = balls.map((at) => ({ at }));
    return {
      faces: necksOf(frame, body.cells).map((face) => moulded(face, strokes.none)),
      balls,
      shell: shellOf(around(balls, 0.5), spots),
    };
  }
  const plain = "box" in body ? facesOfBox(body.box) : facesOfCells(frame, body.cells);
  const drawn = "box" in body ? [] : strokesOf(plain);
  const faces = plain.map((face, i) => moulded(face, drawn[i] ?? allEdges));
  const spots = faces.map(({ corners }) => ({ at: mean(corners), normal: normalOf(corners) }));
  return { faces, balls: [], shell: shellOf(around(faces.flatMap(({ corners }) => corners)), spots) };
}

/** Where a body lies, and a text that is the same for all that differ from it only in that. */
function shapeOf(body: Body, frame: Frame): { at: Vector; shape: string } {
  if ("box" in body) return { at: [body.box[0], body.box[1], body.box[2]], shape: `box ${body.box.slice(3)}` };
  const [first] = body.cells;
  if (!first) return { at: origin, shape: "" };
  const steps = body.cells.map((cell) => cellNumber(minus(vectorOf(cell), vectorOf(first))));
  return { at: locate(frame, first).way, shape: `${classOf(frame, first)} ${steps}` };
}

const stoodOn = ([right, front, up]: Directions, point: Vector): Vector => [dot(point, right), dot(point, front), dot(point, up)];

/** The walls of a frame's box that meet the opposite ones. Each lies half a step beyond the last positions. */
export function seamsOf(frame: Frame, directions = upright): Face[] {
  const { lattice, width, height, depth, wrap = "" } = frame;
  const offset = mean(describe(lattice).cells.map(({ home, center }) => minus(center, wayOf(lattice, home))));
  const wraps = (normal: Vector) => [..."xyz"].some((axis, i) => normal[i] !== 0 && wrap.includes(axis));
  return facesOfBox([frame.phase - 0.5, -0.5, -0.5, width, height, depth])
    .filter((wall) => wraps(normalOf(wall)))
    .map((wall) => wall.map((corner) => stoodOn(directions, plus(wayOf(lattice, corner), offset))));
}

export class Surface {
  /** For each corner of a face: where it is, how far from each of four sides, and its piece and strokes. */
  readonly corners: number[] = [];
  readonly margins: number[] = [];
  readonly styles: number[] = [];
  readonly triangles: number[] = [];
  /** For each ball: its centre and its piece. */
  readonly balls: number[] = [];
  /** One for each piece. */
  readonly shells: Shell[] = [];

  constructor(bodies: readonly Body[], frame = cube, directions = upright) {
    const stood = (point: Vector) => stoodOn(directions, point);
    const moulds = new Map<string, Mould>();
    for (const body of bodies) {
      const { at, shape } = shapeOf(body, frame);
      const mould = moulds.get(shape) ?? mouldOf(body, frame, (point) => stood(minus(point, at)));
      moulds.set(shape, mould);
      this.add(mould, stood(at));
    }
  }

  private add({ faces, balls, shell }: Mould, at: Vector) {
    const piece = this.shells.length;
    for (const { corners, margins, drawn } of faces) {
      const first = this.corners.length / 3;
      for (let i = 2; i < corners.length; i++) this.triangles.push(first, first + i - 1, first + i);
      for (const corner of corners) {
        this.corners.push(corner[0] + at[0], corner[1] + at[1], corner[2] + at[2]);
        this.styles.push(piece, drawn);
      }
      for (const margin of margins) this.margins.push(margin);
    }
    for (const ball of balls) this.balls.push(...plus(ball, at), piece);
    this.shells.push({ ...shifted(shell, at), at, spots: shell.spots });
  }
}
