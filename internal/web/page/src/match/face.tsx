import type { Tile } from "../model";
import type { Look, Looks } from "./looks";

/** A cell's width in the drawings, whose origin is the middle of the first cell. */
export const unit = 100;

export const outward = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const knobs: Record<number, string> = { 1: "H-6.4A10.5 10.5 0 1 1 6.4 -48.5", [-1]: "H-12.4A13.5 13.5 0 1 0 12.4 -48.5" };
const edge = (bulge: number) => `M-48.5 -48.5${knobs[bulge] ?? ""}H48.5`;
const longestText = 14;
/** A longer label runs along its side. */
const longestUpright = 3;

interface FaceProps {
  readonly tile: Tile;
  readonly looks: Looks;
  readonly labelled: boolean;
}

function SideLabel({ side, look: { text, ink, bulge } }: { side: number; look: Look }) {
  const [x, y] = outward[side] ?? [0, 0];
  const letters = [...text];
  const shown = letters.length > longestText ? `${letters.slice(0, longestText - 1).join("")}…` : text;
  const along = letters.length > longestUpright;
  // A blank's notch pushes its label inwards, where the triangle is narrower.
  const { out, largest, room } = bulge < 0 ? { out: 21, largest: 13, room: 40 } : { out: 35, largest: 15, room: 70 };
  const stretch = along ? 1.6 : x === 0 ? 1 : 0.62;
  return (
    <text
      transform={`translate(${x * out} ${y * out}) rotate(${along ? 90 * x : 0})`}
      fill={ink}
      font-size={Math.min(largest, (room * stretch) / (shown.length || 1))}
    >
      {shown}
    </text>
  );
}

/** A tile's four triangles, around the origin. */
export function Face({ tile, looks, labelled }: FaceProps) {
  return (
    <>
      {tile.map((label, side) => (
        <path key={`rim${side}`} class="rim" d={edge(looks(label).bulge)} transform={`rotate(${90 * side})`} />
      ))}
      {tile.map((label, side) => {
        const { fill, bulge } = looks(label);
        return <path key={side} class="quarter" d={`${edge(bulge)}L0 0Z`} fill={fill} transform={`rotate(${90 * side})`} />;
      })}
      <path class="seams" d="M-47 -47L47 47M47 -47L-47 47" />
      {labelled && tile.map((label, side) => <SideLabel key={side} side={side} look={looks(label)} />)}
    </>
  );
}

/** A tile's number, in a disc whose point shows where the tile's top side has gone. */
export function Badge({ text, turns, scale = 1 }: { text: string; turns?: number; scale?: number }) {
  return (
    <g class="badge" transform={`scale(${scale})`}>
      <circle r={14} />
      {turns !== undefined && <path d="M-3 -9.5L0 -13.2L3 -9.5Z" transform={`rotate(${90 * turns})`} />}
      <text font-size={Math.min(14, 36 / text.length)}>{text}</text>
    </g>
  );
}

/** One tile on its own, with room for its tabs. */
export function LooseTile({ tile, looks, number }: { tile: Tile; looks: Looks; number?: number }) {
  return (
    <svg
      class="jigsaw loose"
      viewBox="-69 -69 138 138"
      role="img"
      aria-label={`Tile${number ? ` ${number}` : ""}: ${tile.join(" ")}`}
    >
      <Face tile={tile} looks={looks} labelled />
      {number && <Badge text={String(number)} />}
    </svg>
  );
}
