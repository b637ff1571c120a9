// Where every piece is after each move that takes an assembly apart.

import { type Bounds, origin, shifted, union } from "../solid/space";
import { dot, plus, scaled, unit, type Vector } from "../vector";

/** A move of an answer, with its step as a way in space. */
export interface Move {
  readonly pieces: readonly number[];
  readonly way: Vector;
  readonly out?: boolean;
}

export interface Slide extends Move {
  /** The other pieces of its part, which stay. */
  readonly still: readonly number[];
}

export interface Plan {
  /** One for each move. The way of one that is out goes as far as the pieces are shown to. */
  readonly slides: readonly Slide[];
  /** The offset of each piece, at first and after each slide. */
  readonly positions: readonly (readonly Vector[])[];
  /** The parts of several pieces that are left at the end. */
  readonly groups: readonly (readonly number[])[];
}

export interface Piece extends Bounds {
  readonly weight: number;
}

/** The least distance between two parts that have come apart. */
const clearance = 1;
const axes = [0, 1, 2] as const;

/** How far a box must go along a unit vector to be clear of another for good. */
function distanceToClear(moving: Bounds, still: Bounds, direction: Vector): number {
  let [enter, leave] = [-Infinity, Infinity];
  for (const axis of axes) {
    const [least, most] = [still.low[axis] - moving.high[axis] - clearance, still.high[axis] - moving.low[axis] + clearance];
    const speed = direction[axis];
    if (speed === 0 && (least >= 0 || most <= 0)) return 0;
    if (speed === 0) continue;
    enter = Math.max(enter, Math.min(least / speed, most / speed));
    leave = Math.min(leave, Math.max(least / speed, most / speed));
  }
  return enter < leave ? Math.max(0, leave) : 0;
}

/** Of the two sides of a move, the lighter slides, as in the printed instructions. */
function slidesOf(pieces: readonly Piece[], moves: readonly Move[]): Pick<Plan, "slides" | "groups"> {
  const weight = (some: readonly number[]) => some.reduce((sum, piece) => sum + (pieces[piece]?.weight ?? 0), 0);
  const parts: (readonly number[])[] = [pieces.flatMap(({ weight }, piece) => (weight > 0 ? [piece] : []))];
  const slides = moves.map((move): Slide => {
    const at = parts.findIndex((part) => part.some((piece) => move.pieces.includes(piece)));
    const still = parts[at]?.filter((piece) => !move.pieces.includes(piece)) ?? [];
    if (move.out) parts.splice(at, 1, still, move.pieces);
    if (weight(move.pieces) <= weight(still)) return { ...move, still };
    return { ...move, pieces: still, still: move.pieces, way: scaled(move.way, -1) };
  });
  return { slides, groups: parts.filter((part) => part.length > 1) };
}

function positionsOf(pieces: readonly Piece[], slides: readonly Slide[]): Vector[][] {
  let offsets = pieces.map(() => origin);
  const later = slides.map(({ pieces: moving, way }) => {
    offsets = offsets.map((offset, piece) => (moving.includes(piece) ? plus(offset, way) : offset));
    return offsets;
  });
  return [pieces.map(() => origin), ...later];
}

/**
 * A part that comes out keeps straight on, until nothing that it will do can meet anything that the rest will do. So
 * the slides are measured from the last to the first, with a box for all the room that each piece has yet to pass through.
 */
function withDistances(pieces: readonly Piece[], slides: readonly Slide[]): Slide[] {
  const rooms: Bounds[] = [...pieces]; // each as if its piece were now where it was assembled
  const positions = positionsOf(
    pieces,
    slides.map((slide) => (slide.out ? { ...slide, way: origin } : slide)),
  );
  const measured = [...slides];
  for (const [i, slide] of [...slides.entries()].reverse()) {
    const placed = (boxes: readonly Bounds[], some: readonly number[]) =>
      some.map((piece) => shifted(boxes[piece] as Bounds, positions[i]?.[piece] ?? origin));
    const sides = (some: readonly number[]) => [union(placed(pieces, some)), ...placed(rooms, some)];
    let { way } = slide;
    if (slide.out) {
      const [direction, obstacles] = [unit(way), sides(slide.still)];
      const distances = sides(slide.pieces).flatMap((box) => obstacles.map((other) => distanceToClear(box, other, direction)));
      way = scaled(direction, Math.max(Math.sqrt(dot(way, way)), ...distances));
    }
    for (const piece of slide.pieces) rooms[piece] = union([pieces[piece] as Bounds, shifted(rooms[piece] as Bounds, way)]);
    measured[i] = { ...slide, way };
  }
  return measured;
}

/** A piece of no weight, such as a hole, is in no part. */
export function planOf(pieces: readonly Piece[], moves: readonly Move[]): Plan {
  const { slides: unmeasured, groups } = slidesOf(pieces, moves);
  const slides = withDistances(pieces, unmeasured);
  return { slides, groups, positions: positionsOf(pieces, slides) };
}

/** The offsets part of the way through the moves: at 2.5, the third is half made. */
export function offsetsAt({ positions, slides }: Plan, time: number): readonly Vector[] {
  const made = Math.floor(time);
  const [offsets = [], slide] = [positions[made], slides[made]];
  return offsets.map((offset, piece) => (slide?.pieces.includes(piece) ? plus(offset, slide.way, time - made) : offset));
}
