// The one drawing of a lattice, for boards, pieces and answers alike.

import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useMemo } from "preact/hooks";
import { inkOn } from "../colors";
import type { Cell } from "../model";
import { center, extent, type Frame, middleFirst, patches, toPlane } from "./lattice";
import { outline, tiles } from "./outline";

export interface Figure {
  readonly name: string;
  /** What is written on it. */
  readonly tag: string;
  readonly color: string;
  readonly cells: readonly Cell[];
  readonly laid?: boolean;
}

interface Cells {
  readonly frame: Frame;
  readonly cells: readonly Cell[];
}

const margin = 0.3;
const captionHeight = 0.5;
const largestCell = 76;
/** With more cells than this, words on them are too small to read. */
export const mostLettered = 2500;
/** A larger drawing would make the whole page slow. */
export const mostPositions = 256 * 256;

type DrawingProps = { frame: Frame; label: string; captions?: boolean; children: ComponentChildren } & Omit<
  ComponentProps<"svg">,
  "frame"
>;

export function Drawing({ frame, label, captions, children, ...svg }: DrawingProps) {
  const [width, height] = extent(frame);
  const layers = captions && frame.depth > 1 ? frame.depth : 0;
  const top = margin + (layers > 0 ? captionHeight : 0);
  const [across, down] = [width + 2 * margin, height + top + margin];
  return (
    <svg
      aria-label={label}
      class="lattice"
      viewBox={`${-margin} ${-top} ${across} ${down}`}
      style={{ "--widest": `${across * largestCell}px`, "--aspect": across / down }}
      {...svg}
    >
      {Array.from({ length: layers }, (_, layer) => {
        const [x, y] = toPlane(frame, [frame.width / 2, 0], layer);
        return (
          <text key={layer} class="layer-caption" x={x} y={y - margin}>
            Layer {layer + 1}
          </text>
        );
      })}
      {children}
    </svg>
  );
}

export function Word({ frame, at, text, fill }: { frame: Frame; at: Cell; text: string; fill?: string }) {
  const [x, y] = center(frame, at);
  const letters = [...text];
  const size = Math.min(frame.lattice === "triangle" ? 0.34 : 0.4, 1.05 / Math.min(letters.length, 8));
  const shown = letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : text;
  return (
    <text x={x} y={y + 0.36 * size} fill={fill} font-size={size}>
      {shown}
    </text>
  );
}

/** Pieces as outlined shapes. One that was laid by hand is stitched down. */
export function Figures({ frame, figures }: { frame: Frame; figures: readonly Figure[] }) {
  return useMemo(
    () => (
      <g>
        {figures.map(({ name, tag, color, cells, laid }, i) => (
          <g key={i} class={laid ? "figure laid" : "figure"} data-piece={name}>
            <path class="body" d={outline(frame, cells, 0.04)} fill={color} />
            <path class="seams" d={tiles(frame, cells)} />
            {laid && <path class="stitches" d={outline(frame, cells, 0.13)} stroke={inkOn(color)} />}
            {tag &&
              figures.length <= mostLettered &&
              patches(frame, cells).map((patch) => {
                const [at] = middleFirst(frame, patch);
                return at && <Word key={String(at)} frame={frame} at={at} text={tag} fill={inkOn(color)} />;
              })}
          </g>
        ))}
      </g>
    ),
    [frame, figures],
  );
}

export function Hatching({ frame, cells }: Cells) {
  const id = useId();
  const path = useMemo(() => outline(frame, cells, 0.04), [frame, cells]);
  return (
    <g class="hatching">
      <pattern id={id} width="0.22" height="0.22" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="0.08" height="0.22" />
        <rect x="0.08" width="0.05" height="0.22" fill="#fff" />
      </pattern>
      <path d={path} fill={`url(#${id})`} />
    </g>
  );
}
