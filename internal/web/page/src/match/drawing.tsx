import { useId, useMemo } from "preact/hooks";
import { classOf, describe } from "../lattice";
import type { Cell, Clue, Diagnosis, Puzzle } from "../model";
import { cellKey } from "../picture";
import type { Point } from "../vector";
import { Badge, Face, SideLabel, sector } from "./face";
import { type CellSide, type Crossing, type Edge, type Layout, layoutOf, moved, rounded } from "./layout";
import { roominess } from "./lettering";
import type { Looks } from "./looks";
import { fullBoard } from "./outlines";
import { posed, shownOn } from "./tiles";

/** The longest span of a board, in tiles, whose tiles have each kind of detail. */
const labelledBoard = 12;
const numberedBoard = 24;
const sectoredBoard = 128;

const moveTo = (layout: Layout, cell: Cell) => `translate(${layout.centerOf(cell)})`;
const edgeOf = (layout: Layout, { at, side }: CellSide) => layout.outlineAt(at)[side] as Edge;
const endOf = (layout: Layout, side: CellSide, end: "from" | "to") => moved(layout.centerOf(side.at), edgeOf(layout, side)[end]);

export const polygon = (corners: readonly Point[]) => `M${corners.join("L")}Z`;

const rimPath = (layout: Layout, rim: readonly CellSide[][]) =>
  rim.map((loop) => polygon(loop.map((side) => endOf(layout, side, "from")))).join("");

/** The lines between the cells of an area. A pattern costs the same on a board of any size. */
function Grid({ layout, area, kind }: { layout: Layout; area: string; kind: string }) {
  const id = useId();
  const [columns, rows] = describe(layout.shape.lattice).period;
  const reaching = (period: number) => Array.from({ length: 3 * period + 1 }, (_, i) => i - period);
  const cells = reaching(columns).flatMap((x) => reaching(rows).map((y): Cell => [x, y]));
  const lines = cells.filter((cell) => classOf(layout.frame, cell) >= 0).map((cell) => polygon(layout.cornersOf(cell)));
  return (
    <>
      <pattern id={id} patternUnits="userSpaceOnUse" width={columns * layout.pitch[0]} height={rows * layout.pitch[1]}>
        <path class={kind} d={lines.join("")} />
      </pattern>
      <path d={area} fill={`url(#${id})`} />
    </>
  );
}

/** Where cells could be painted. */
export function Vacancies({ puzzle }: { puzzle: Puzzle }) {
  const layout = layoutOf({ ...puzzle, board: fullBoard(puzzle) });
  const area = rimPath(layout, layout.rim());
  return (
    <>
      <path class="vacant" d={area} />
      {layout.span <= sectoredBoard && <Grid layout={layout} area={area} kind="vacant" />}
    </>
  );
}

interface TileProps {
  readonly puzzle: Puzzle;
  readonly looks: Looks;
  /** The drawing can be enlarged, so its labels are never too small. */
  readonly zooms?: boolean;
}

/** One tile on its cell. */
export function LaidTile({ puzzle, clue, looks, zooms }: TileProps & { clue: Clue }) {
  const layout = layoutOf(puzzle);
  const [outline, labelled] = [layout.outlineAt(clue.at), zooms || layout.span <= labelledBoard];
  const tile = posed(puzzle, clue);
  const isCrowded = labelled && tile.some((label) => looks(label).bulge < 0);
  return (
    <g class="laid" transform={moveTo(layout, clue.at)}>
      <Face tile={tile} outline={outline} looks={looks} labelled={labelled} />
      <Badge
        text={`${clue.tile}${clue.flipped ? "′" : ""}`}
        first={puzzle.turn === "none" ? undefined : outline[clue.turns]}
        scale={isCrowded ? 1 : labelled ? roominess(outline[0] as Edge) : 1.9}
      />
    </g>
  );
}

/** A path through some corners that can follow a move to the middle of any cell. */
function relative(corners: readonly Point[]): string {
  const steps = corners.map(([x, y], i) => [rounded(x - (corners[i - 1]?.[0] ?? 0)), rounded(y - (corners[i - 1]?.[1] ?? 0))]);
  return `m${steps.join(" ")}z`;
}

/** Tiles that are too small for detail, as one path for each colour. */
function PlainTiles({ puzzle, laid, looks }: TileProps & { laid: readonly Clue[] }) {
  const layout = layoutOf(puzzle);
  const { origins, pitch } = layout;
  const partsByClass = layout.shape.outlines.map((outline) =>
    layout.span <= sectoredBoard
      ? outline.map(({ from, to }) => relative([from, to, [0, 0]]))
      : [relative(outline.map(({ from }) => from))],
  );
  const paths = new Map<string, string>();
  for (const clue of laid) {
    const { at } = clue;
    const own = layout.classOf(at);
    const origin = origins[own] as Point;
    // Whole numbers are written several times as fast.
    const move = `M${Math.round(origin[0] + at[0] * pitch[0]) | 0} ${Math.round(origin[1] + at[1] * pitch[1]) | 0}`;
    partsByClass[own]?.forEach((part, side) => {
      const { fill } = looks(shownOn(puzzle, clue, side));
      paths.set(fill, `${paths.get(fill) ?? ""}${move}${part}`);
    });
  }
  return [...paths].map(([fill, path]) => <path key={fill} d={path} fill={fill} />);
}

/** Past each seam, a faint copy of the sides that lie at the far edge. */
function Beyond({ puzzle, laid, looks, crossings }: TileProps & { laid: readonly Clue[]; crossings: readonly Crossing[] }) {
  const layout = layoutOf(puzzle);
  const tiles = new Map(laid.map((clue) => [cellKey(clue.at), clue]));
  return crossings.map(({ at, side, other, beyond }) => {
    const [edge, clue] = [edgeOf(layout, other), tiles.get(cellKey(other.at))];
    const look = clue && looks(shownOn(puzzle, clue, other.side));
    return (
      <g key={`${at} ${side}`} class="beyond" transform={moveTo(layout, beyond)}>
        <path class="bare" d={polygon([edge.from, edge.to, [0, 0]])} />
        {look && sector(edge, look)}
        {look && layout.span <= labelledBoard && <SideLabel edge={edge} look={look} />}
      </g>
    );
  });
}

interface DrawingProps extends TileProps {
  readonly laid: readonly Clue[];
  readonly missing: Diagnosis["missing"];
}

/** The board with its tiles, in as much detail as its size leaves room for. */
export function Drawing(props: DrawingProps) {
  const { puzzle, laid, missing = [], looks, zooms } = props;
  const layout = layoutOf(puzzle);
  const { area, crossings, seams } = useMemo(() => {
    const rim = layout.rim();
    const crossings = puzzle.wrap ? rim.flat().flatMap((side) => layout.crossing(side) ?? []) : [];
    const seams = crossings.map((side) => `M${endOf(layout, side, "from")}L${endOf(layout, side, "to")}`).join("");
    return { area: rimPath(layout, rim), crossings, seams };
  }, [layout]);
  return (
    <>
      <path class="tray" d={area} />
      <path class="bare" d={area} />
      {layout.span <= sectoredBoard && <Grid layout={layout} area={area} kind="rules" />}
      {layout.span > numberedBoard ? (
        <PlainTiles {...props} />
      ) : (
        <>
          {crossings.length > 0 && <Beyond {...props} crossings={crossings} />}
          {missing.map(({ at, needs }) => (
            <g key={String(at)} class="needed" transform={moveTo(layout, at)}>
              <Face tile={needs} outline={layout.outlineAt(at)} looks={looks} labelled={layout.span <= labelledBoard} />
            </g>
          ))}
          {laid.map((clue) => (
            <LaidTile key={String(clue.at)} puzzle={puzzle} clue={clue} looks={looks} zooms={zooms} />
          ))}
        </>
      )}
      {seams && <path class="seam under" d={seams} />}
      {seams && <path class="seam" d={seams} />}
    </>
  );
}
