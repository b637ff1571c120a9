import type { Tile } from "../model";
import { type Box, boxAround, type Edge, halfLength, type Outline, rounded, shapes, towards, unit, viewBoxOf } from "./layout";
import { letteringOf } from "./lettering";
import type { Look, Looks } from "./looks";

/** How far a side is from the middle. It leaves a line between two tiles. */
const reach = 48.5;
const tabReach = 69;
const knobs: Record<number, string> = {
  1: `H-6.4A10.5 10.5 0 1 1 6.4 ${-reach}`,
  [-1]: `H-12.4A13.5 13.5 0 1 0 12.4 ${-reach}`,
};
/** The lines between the sectors stop short of the corners. */
const spokeShare = 0.94;

/** What is the same for a side of every tile. The paths are as if it faced up, and go by the bulge from -1. */
function strokesOf(edge: Edge) {
  const half = rounded((halfLength(edge) * reach) / (unit / 2));
  const rims = [-1, 0, 1].map((bulge) => `M${-half} ${-reach}${knobs[bulge] ?? ""}H${half}`);
  const spoke = `M0 0L${edge.from.map((length) => rounded(spokeShare * length))}`;
  return { rims, sectors: rims.map((rim) => `${rim}L0 0Z`), spoke, turn: `rotate(${edge.angle})` };
}

const strokes = new Map(shapes.flatMap(({ outlines }) => outlines.flat()).map((edge) => [edge, strokesOf(edge)]));
const drawn = (edge: Edge) => strokes.get(edge) ?? strokesOf(edge);

export function SideLabel({ edge, look }: { edge: Edge; look: Look }) {
  const { text, out, size, angle } = letteringOf(edge, look);
  return (
    <text transform={`translate(${towards(edge, out)}) rotate(${angle})`} fill={look.ink} font-size={size}>
      {text}
    </text>
  );
}

/** The triangle between a tile's middle and one of its sides. */
export function sector(edge: Edge, { fill, bulge }: Look) {
  const { sectors, turn } = drawn(edge);
  return <path class="sector" d={sectors[bulge + 1]} fill={fill} transform={turn} />;
}

interface FaceProps {
  readonly tile: Tile;
  readonly outline: Outline;
  readonly looks: Looks;
  readonly labelled: boolean;
}

/** A tile, around the origin. */
export function Face({ tile, outline, looks, labelled }: FaceProps) {
  const sides = outline.map((edge, side) => ({ edge, look: looks(tile[side] ?? "") }));
  return (
    <>
      {sides.map(({ edge, look }) => (
        <path key={edge.name} class="rim" d={drawn(edge).rims[look.bulge + 1]} transform={drawn(edge).turn} />
      ))}
      {sides.map(({ edge, look }) => sector(edge, look))}
      <path class="spokes" d={outline.map((edge) => drawn(edge).spoke).join("")} />
      {labelled && sides.map((side) => <SideLabel key={side.edge.name} {...side} />)}
    </>
  );
}

/** A tile's number, in a disc whose point shows where the side that is written first has gone. */
export function Badge({ text, first, scale = 1 }: { text: string; first?: Edge; scale?: number }) {
  return (
    <g class="badge" transform={`scale(${scale})`}>
      <circle r={14} />
      {first && <path d="M-3 -9.5L0 -13.2L3 -9.5Z" transform={`rotate(${first.angle})`} />}
      <text font-size={Math.min(14, 36 / text.length)}>{text}</text>
    </g>
  );
}

/** The square around a tile and any tabs. */
export function roomFor(outline: Outline): Box {
  const { left, top, width, height } = boxAround(
    outline.flatMap((edge) => [edge.from, towards(edge, tabReach)]),
    2,
  );
  const side = Math.max(width, height);
  return { left: left - (side - width) / 2, top: top - (side - height) / 2, width: side, height: side };
}

const writtenOutline = (tile: Tile) => shapes.find(({ written }) => written.length === tile.length)?.written ?? [];

interface LooseTileProps {
  readonly tile: Tile;
  readonly looks: Looks;
  readonly number?: number;
  /** That of its cell. By default the tile lies as it is written. */
  readonly outline?: Outline;
}

/** One tile on its own. */
export function LooseTile({ tile, looks, number, outline = writtenOutline(tile) }: LooseTileProps) {
  return (
    <svg
      class="jigsaw loose"
      viewBox={viewBoxOf(roomFor(outline))}
      role="img"
      aria-label={`Tile${number ? ` ${number}` : ""}: ${tile.join(" ")}`}
    >
      <Face tile={tile} outline={outline} looks={looks} labelled />
      {number && <Badge text={String(number)} />}
    </svg>
  );
}
