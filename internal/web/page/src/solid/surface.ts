// The faces and balls that can be seen of each piece, as flat lists for the graphics card.

import { centerOf, describe, type Frame, locate, sidesOf, vectorOf } from "../lattice";
import type { Cell } from "../model";
import { cross, dot, mean, plus, scaled, unit, type Vector } from "../vector";
import { around, type Bounds, middleOf, minus, origin } from "./space";

export type Box = readonly [x: number, y: number, z: number, width: number, height: number, depth: number];

export type Body = { readonly cells: readonly Cell[] } | { readonly box: Box };

/** The directions on a lattice that are to run right, to the front and up. */
export type Stance = readonly [right: Vector, front: Vector, up: Vector];

/** A place where a name could be written. On a ball it has no normal, and faces every way. */
export interface Spot {
  readonly at: Vector;
  readonly normal?: Vector;
}

export interface Shell extends Bounds {
  /** Those near the middle come first. */
  readonly spots: readonly Spot[];
}

/** A triangle or a quadrilateral, whose corners run so that its normal points out. */
type Face = readonly Vector[];

/** How the side of a face is drawn. A seam lies between two cells of one piece. */
const strokes = { none: 0, seam: 1, edge: 2 };
/** Flat pieces are as thick, and balls as firmly joined, as when they are printed. */
const thickness = 0.5;
const neckRadius = 0.2;
const neckSides = 10;
const mostSpots = 96;

const cube: Frame = { lattice: "cube", width: 1, height: 1, depth: 1, phase: 0 };

const nextOf = (face: Face, i: number) => face[(i + 1) % face.length] as Vector;

export function normalOf(face: Face): Vector {
  const [a, b, c] = face as [Vector, Vector, Vector];
  return unit(cross(minus(b, a), minus(c, b)));
}

/** A number for a whole-numbered point. Those less than 2 ** 17 apart on each axis get different ones. */
const keyOf = ([x, y, z]: Vector) => (z * 2 ** 17 + y) * 2 ** 17 + x;

export function facesOfBox([x, y, z, width, height, depth]: Box): Face[] {
  return sidesOf(cube, origin).map((side) =>
    side.map(([u, v, w]): Vector => [x + (u + 0.5) * width, y + (v + 0.5) * height, z + (w + 0.5) * depth]),
  );
}

/** The sides of a piece's cells that meet another of them, or else those that do not. */
function sidesWhere(joined: boolean, frame: Frame, cells: readonly Cell[]): { cell: Cell; corners: Face }[] {
  const taken = new Set(cells.map((cell) => keyOf(vectorOf(cell))));
  return cells.flatMap((cell) => {
    const { own, way } = locate(frame, cell);
    return own.sides
      .filter((_, side) => taken.has(keyOf(plus(vectorOf(cell), own.steps[side] as Vector))) === joined)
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
      return keyOf([Math.round(x), Math.round(y), Math.round(z)]);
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
  return { ...bounds, spots: spots.filter((_, i) => i % stride === 0).sort((a, b) => remoteness(a) - remoteness(b)) };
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

  constructor(
    bodies: readonly Body[],
    private readonly frame = cube,
    private readonly stance?: Stance,
  ) {
    for (const body of bodies) this.shells.push(this.add(body));
  }

  private stood(points: readonly Vector[]): readonly Vector[] {
    if (!this.stance) return points;
    const [right, front, up] = this.stance;
    return points.map((point) => [dot(point, right), dot(point, front), dot(point, up)]);
  }

  private add(body: Body): Shell {
    if ("cells" in body && describe(this.frame.lattice).balls) return this.addBalls(body.cells);
    const plain = "box" in body ? facesOfBox(body.box) : facesOfCells(this.frame, body.cells);
    const drawn = "box" in body ? [] : strokesOf(plain);
    const faces = plain.map((face) => this.stood(face));
    for (const [i, face] of faces.entries()) this.addFace(face, drawn[i] ?? allEdges);
    return shellOf(
      around(faces.flat()),
      faces.map((face) => ({ at: mean(face), normal: normalOf(face) })),
    );
  }

  private addBalls(cells: readonly Cell[]): Shell {
    const centers = this.stood(cells.map((cell) => centerOf(this.frame, cell)));
    for (const center of centers) this.balls.push(...center, this.shells.length);
    for (const face of necksOf(this.frame, cells)) this.addFace(this.stood(face), strokes.none);
    return shellOf(
      around(centers, 0.5),
      centers.map((at) => ({ at })),
    );
  }

  private addFace(face: Face, drawn: number) {
    const first = this.corners.length / 3;
    const normal = normalOf(face);
    const inwards = face.map((from, i) => unit(cross(normal, minus(nextOf(face, i), from))));
    for (const corner of face) {
      this.corners.push(...corner);
      this.styles.push(this.shells.length, drawn);
      for (let i = 0; i < 4; i++) {
        const side = i % face.length; // a triangle's fourth is not drawn
        this.margins.push(dot(minus(corner, face[side] as Vector), inwards[side] as Vector));
      }
    }
    for (let i = 2; i < face.length; i++) this.triangles.push(first, first + i - 1, first + i);
  }
}
