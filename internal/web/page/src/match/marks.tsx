import type { Answer, Cell, Clue, Puzzle, Side } from "../model";
import type { Point } from "../vector";
import { type CellSide, type Edge, halfLength, type Layout, layoutOf, moved, sideNamed, towards, unit } from "./layout";
import { roominess } from "./lettering";
import { blamedTiles } from "./tiles";

const disc = "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0";

/** Each mark has a shape of its own, so that its colour is never needed to tell it. */
const kinds = {
  bad: { caption: "does not fit", body: disc, sign: "M-4.5 -4.5l9 9m0 -9l-9 9" },
  missing: { caption: "missing tile", body: "M-11 -11h22v22h-22z", sign: "" },
  doubtful: {
    caption: "doubtful",
    body: "M0 -14l14 14l-14 14l-14 -14z",
    sign: "M-3.3 -3a3.3 3.3 0 1 1 5 2.8q-1.7 1 -1.7 2.6M0 6v0.1",
  },
  clue: { caption: "clue", body: "M0 13l-8 -11a10 10 0 1 1 16 0z", sign: "M0 -4v0.1" },
  evidence: { caption: "why it is impossible", body: "M0 -13l13 23h-26z", sign: "M0 -4v6M0 6.3v0.1" },
};

type Kind = keyof typeof kinds;
export type Marks = readonly { readonly kind: Kind; readonly points: readonly Point[] }[];

/** Past this many of a kind, marks are left to the list of findings. */
const mostMarks = 3000;

/** How far towards a corner a mark stands, which keeps it clear of the labels. */
const cornerShare = 0.58;

/** Where the marks go on the board. A kind with none is left out. */
export function marksOf(puzzle: Puzzle, answer: Answer | undefined, laid: readonly Clue[]): Marks {
  const layout = layoutOf(puzzle);
  const inCorner = (corner: "from" | "to") => (cell: Cell) => {
    const [x, y] = (layout.outlineAt(cell)[0] as Edge)[corner];
    return moved(layout.centerOf(cell), [cornerShare * x, cornerShare * y]);
  };
  const onSide = ({ at, side }: CellSide) => {
    const edge = layout.outlineAt(at)[side] as Edge;
    return moved(layout.centerOf(at), towards(edge, unit / 2, cornerShare * halfLength(edge)));
  };
  /** A join over a seam is marked at both edges of the board. */
  const onJoin = (at: Cell, name: Side) => {
    const own = { at, side: sideNamed(layout.outlineAt(at), name) };
    const other = layout.crossing(own)?.other;
    return (other ? [own, other] : [own]).map(onSide);
  };
  const { bad_joins = [], missing = [], doubtful = [] } = answer?.diagnosis ?? {};
  const cells = answer?.evidence?.cells ?? [];
  const numbers = new Set(blamedTiles(puzzle, answer?.evidence));
  const blamed = laid.filter(({ tile }) => numbers.has(tile));
  const all: Marks = [
    { kind: "missing", points: missing.map(({ at }) => layout.centerOf(at)) },
    { kind: "doubtful", points: doubtful.map(inCorner("to")) },
    { kind: "clue", points: (puzzle.clues ?? []).map(({ at }) => inCorner("from")(at)) },
    { kind: "bad", points: bad_joins.flatMap(({ at, side }) => onJoin(at, side)) },
    { kind: "evidence", points: [...cells, ...blamed.map(({ at }) => at)].map(inCorner("to")) },
  ];
  return all.filter(({ points }) => points.length > 0);
}

function Mark({ kind, transform }: { kind: Kind; transform?: string }) {
  return (
    <g class={`mark ${kind}`} transform={transform}>
      <path d={kinds[kind].body} />
      <path d={kinds[kind].sign} />
    </g>
  );
}

/** On a board of a longer span, in tiles, marks grow by this power of it, so that they shrink more slowly than the tiles. */
const [smallSpan, markGrowth] = [9, 0.8];

export const markScaleOn = ({ shape, span }: Layout) =>
  Math.max(roominess(shape.written[0] as Edge), (span / smallSpan) ** markGrowth);

export function BoardMarks({ marks, scale }: { marks: Marks; scale: number }) {
  return (
    <>
      {marks.map(({ kind, points }) =>
        points
          .slice(0, mostMarks)
          .map(([x, y], index) => (
            <Mark key={`${kind}${index}`} kind={kind} transform={`translate(${x} ${y}) scale(${scale})`} />
          )),
      )}
    </>
  );
}

export function MarkIcon({ kind }: { kind: Kind }) {
  return (
    <svg class="jigsaw mark-icon" viewBox="-16 -16 32 32" role="img" aria-label={kinds[kind].caption}>
      <Mark kind={kind} />
    </svg>
  );
}

export function Legend({ marks, wraps }: { marks: Marks; wraps?: boolean }) {
  if (marks.length === 0 && !wraps) return null;
  return (
    <ul class="jigsaw-legend" aria-label="Legend">
      {wraps && (
        <li>
          <svg class="jigsaw mark-icon" viewBox="-16 -16 32 32" aria-hidden="true">
            <path class="seam" d="M-13 0h26" />
          </svg>
          seam, which meets the far edge
        </li>
      )}
      {marks.map(({ kind, points }) => (
        <li key={kind}>
          <MarkIcon kind={kind} />
          {kinds[kind].caption}
          {points.length > mostMarks && ` (the first ${mostMarks} of ${points.length})`}
        </li>
      ))}
    </ul>
  );
}
