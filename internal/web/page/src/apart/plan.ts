// Where every piece is after each move that takes an assembly apart.

import { type Bounds, middleOf, origin, reachOf, shifted, union } from "../solid/space";
import { cross, dot, minus, plus, scaled, unit, type Vector } from "../vector";

/** A move of an answer, with its step as a way in space. */
export interface Move {
  readonly pieces: readonly number[];
  readonly way: Vector;
  readonly out?: boolean;
}

export interface Slide extends Move {
  /** The other pieces of its part, which stay. */
  readonly still: readonly number[];
  /** Pieces that are out then go this way too, to make room. */
  readonly aside: Vector;
}

export interface Plan {
  /** One for each move. The way of one that is out goes until its pieces are clear of the others. */
  readonly slides: readonly Slide[];
  /** The offset of each piece, at first and after each slide. */
  readonly positions: readonly (readonly Vector[])[];
  /** The parts of several pieces that are left at the end. */
  readonly groups: readonly (readonly number[])[];
}

export interface Piece extends Bounds {
  readonly weight: number;
}

type Sides<T> = readonly [moving: T, still: T];

const wholeWay = ({ way, aside }: Slide) => plus(way, aside);

/** How parts that have come apart are shown. */
interface Setting {
  /** The way from the pieces to the viewer. */
  readonly eye: Vector;
  /** The least distance between two parts. */
  readonly clearance: number;
}

/** As a share of the assembly's diagonal. With less, parts hide one another. */
const usualClearance = 0.25;
const rounding = 1e-6;
const axes = [0, 1, 2] as const;

/** How far a box must go along a unit vector to be clear of another for good. */
function distanceToClear(moving: Bounds, still: Bounds, direction: Vector, clearance: number): number {
  let [enter, leave] = [-Infinity, Infinity];
  for (const axis of axes) {
    const [least, most] = [still.low[axis] - moving.high[axis] - clearance, still.high[axis] - moving.low[axis] + clearance];
    const speed = direction[axis];
    if (speed === 0 && (least > -rounding || most < rounding)) return 0;
    if (speed === 0) continue;
    enter = Math.max(enter, Math.min(least / speed, most / speed));
    leave = Math.min(leave, Math.max(least / speed, most / speed));
  }
  return enter + rounding < leave ? Math.max(0, leave) : 0;
}

/** Of the two sides of a move, the lighter slides, as in the printed instructions. */
function slidesOf(pieces: readonly Piece[], moves: readonly Move[]): Pick<Plan, "slides" | "groups"> {
  const weight = (some: readonly number[]) => some.reduce((sum, piece) => sum + (pieces[piece]?.weight ?? 0), 0);
  const parts: (readonly number[])[] = [pieces.flatMap(({ weight }, piece) => (weight > 0 ? [piece] : []))];
  const slides = moves.map((move): Slide => {
    const at = parts.findIndex((part) => part.some((piece) => move.pieces.includes(piece)));
    const still = parts[at]?.filter((piece) => !move.pieces.includes(piece)) ?? [];
    if (move.out) parts.splice(at, 1, still, move.pieces);
    if (weight(move.pieces) <= weight(still)) return { ...move, still, aside: origin };
    return { ...move, pieces: still, still: move.pieces, way: scaled(move.way, -1), aside: origin };
  });
  return { slides, groups: parts.filter((part) => part.length > 1) };
}

function positionsOf(pieces: readonly Piece[], slides: readonly Slide[]): Vector[][] {
  let offsets = pieces.map(() => origin);
  const later = slides.map((slide) => {
    offsets = offsets.map((offset, piece) => (slide.pieces.includes(piece) ? plus(offset, wholeWay(slide)) : offset));
    return offsets;
  });
  return [pieces.map(() => origin), ...later];
}

/** How to take a part out and where to leave it, given the boxes that each side is in now and will ever pass through. */
function wayOut(
  { way }: Slide,
  [moving, still]: Sides<Bounds>,
  [needed, taken]: Sides<readonly Bounds[]>,
  { eye, clearance }: Setting,
) {
  const direction = unit(way);
  const overlap = reachOf(still, origin, direction) + reachOf(moving, origin, scaled(direction, -1));
  const out = scaled(direction, Math.max(1, overlap + clearance));
  const across = unit(cross(direction, direction[2] === 0 ? [0, 0, 1] : [0, 1, 0]));
  const over = cross(direction, across);
  const boxes = needed.map((box) => shifted(box, out));
  const toClear = (turn: Vector) => {
    let distance = 0;
    for (const box of boxes)
      for (const other of taken) distance = Math.max(distance, distanceToClear(box, other, turn, clearance));
    return scaled(turn, distance);
  };
  const asides = [direction, across, scaled(across, -1), over, scaled(over, -1)].map(toClear);
  // Near is good, but not in line with the eye, where one side would hide the other.
  const drawback = (aside: Vector) => {
    const apart = minus(plus(plus(middleOf(moving), out), aside), middleOf(still));
    return Math.hypot(...apart) / (1 - dot(unit(apart), eye) ** 2);
  };
  return { way: out, aside: asides.reduce((best, aside) => (drawback(aside) < drawback(best) ? aside : best)) };
}

/**
 * A part that comes out is left where nothing that it will do can meet anything that the rest will do. So the
 * slides are measured from the last to the first, with boxes for all the room that each piece has yet to pass through.
 */
function measured(pieces: readonly Piece[], slides: readonly Slide[], setting: Setting): Slide[] {
  const rooms = pieces.map((piece): readonly Bounds[] => [piece]); // each as if its piece were now where it was assembled
  const positions = positionsOf(
    pieces,
    slides.map((slide) => (slide.out ? { ...slide, way: origin } : slide)),
  );
  const measure = (slide: Slide, offsets: readonly Vector[]): Slide => {
    if (!slide.out) return slide;
    const placed = (box: Bounds, piece: number) => shifted(box, offsets[piece] ?? origin);
    const now = (some: readonly number[]) => union(some.map((piece) => placed(pieces[piece] as Bounds, piece)));
    const ever = (some: readonly number[]) => some.flatMap((piece) => rooms[piece]?.map((box) => placed(box, piece)) ?? []);
    return {
      ...slide,
      ...wayOut(slide, [now(slide.pieces), now(slide.still)], [ever(slide.pieces), ever(slide.still)], setting),
    };
  };
  const backwards = slides.toReversed().map((unmeasured, i) => {
    const slide = measure(unmeasured, positions[slides.length - 1 - i] ?? []);
    for (const piece of slide.pieces) {
      const [start, [next, ...later]] = [
        pieces[piece] as Bounds,
        (rooms[piece] ?? []).map((box) => shifted(box, wholeWay(slide))),
      ];
      const corner = shifted(start, slide.way);
      rooms[piece] = slide.out
        ? [union([start, corner]), union([corner, next ?? corner]), ...later]
        : [union([start, next ?? start]), ...later];
    }
    return slide;
  });
  return backwards.reverse();
}

/** A piece of no weight, such as a hole, is in no part. */
export function planOf(pieces: readonly Piece[], moves: readonly Move[], eye: Vector): Plan {
  const { slides: unmeasured, groups } = slidesOf(pieces, moves);
  const { low, high } = union(pieces.filter(({ weight }) => weight > 0));
  const slides = measured(pieces, unmeasured, { eye, clearance: usualClearance * Math.hypot(...minus(high, low)) });
  return { slides, groups, positions: positionsOf(pieces, slides) };
}

/** The offsets part of the way through the moves: at 2.5, the third is half made. */
export function offsetsAt({ positions, slides }: Plan, time: number): readonly Vector[] {
  const made = Math.floor(time);
  const [offsets = [], slide] = [positions[made], slides[made]];
  if (!slide) return offsets;
  const [straight, turned] = [Math.hypot(...slide.way), Math.hypot(...slide.aside)];
  const gone = (time - made) * (straight + turned);
  const way = gone <= straight ? scaled(slide.way, gone / straight) : plus(slide.way, slide.aside, (gone - straight) / turned);
  return offsets.map((offset, piece) => (slide.pieces.includes(piece) ? plus(offset, way) : offset));
}
