// The one drawing of a lattice, for boards, pieces and answers alike.

import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useMemo } from "preact/hooks";
import { inkOn } from "../colors";
import { describe } from "../lattice";
import type { Cell } from "../model";
import { mean, type Vector } from "../vector";
import { body, circle, outline, patches, tiles } from "./outline";
import { center, extent, nearest, originOf, type Plan, seamRoom } from "./plan";
import { withinSeams } from "./seams";

export interface Figure {
  readonly name: string;
  /** What is written on it. */
  readonly tag: string;
  readonly color: string;
  readonly cells: readonly Cell[];
  readonly laid?: boolean;
}

interface Cells {
  readonly plan: Plan;
  readonly cells: readonly Cell[];
}

const plainMargin = 0.3;
/** A caption grows with the drawing, which is shrunk to fit, for as long as the gap between layers has room. */
const captionSize = (width: number) => Math.min(0.6, Math.max(0.36, width / 32));
const largestCell = 76;
/** With more cells than this, words on them are too small to read. */
export const mostLettered = 2500;
/** A larger drawing would make the whole page slow. */
export const mostPositions = 256 * 256;

type DrawingProps = { plan: Plan; label: string; captions?: boolean; children: ComponentChildren } & ComponentProps<"svg">;

export function Drawing({ plan, label, captions, children, ...svg }: DrawingProps) {
  const [width, height] = extent(plan);
  const layers = captions && plan.layers > 1 ? plan.layers : 0;
  const margin = plainMargin + (plan.wrap ? seamRoom : 0);
  const top = margin + (layers > 0 ? 1.4 * captionSize(width) : 0);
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
        const [x, y] = originOf(plan, layer);
        return (
          <text key={layer} class="layer-caption" x={x + plan.size[0] / 2} y={y - margin} font-size={captionSize(width)}>
            Layer {layer + 1}
          </text>
        );
      })}
      {children}
    </svg>
  );
}

export function Word({ plan, at, text, fill }: { plan: Plan; at: Cell; text: string; fill?: string }) {
  const [x, y] = center(plan, at);
  const letters = [...text];
  const size = Math.min(describe(plan.lattice).arrows ? 0.34 : 0.4, 1.05 / Math.min(letters.length, 8));
  const shown = letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : text;
  return (
    <text x={x} y={y + 0.36 * size} fill={fill} font-size={size}>
      {shown}
    </text>
  );
}

function middleCell(plan: Plan, cells: readonly Cell[]) {
  const [x, y] = mean(cells.map((cell): Vector => [...center(plan, cell), 0]));
  return nearest(plan, cells, [x, y]);
}

/** A spot of light on each ball. */
function shine(plan: Plan, cells: readonly Cell[]): string {
  return cells
    .map((cell) => center(plan, cell))
    .map(([x, y]) => circle([x - 0.2, y - 0.22], 0.08))
    .join("");
}

/** Pieces as outlined shapes. One that was laid by hand is stitched down. */
export function Figures({ plan, figures }: { plan: Plan; figures: readonly Figure[] }) {
  const id = useId();
  return useMemo(() => {
    const { balls } = describe(plan.lattice);
    return (
      <>
        {plan.wrap && (
          <clipPath id={id}>
            <path d={withinSeams(plan)} />
          </clipPath>
        )}
        <g clip-path={plan.wrap && `url(#${id})`}>
          {figures.map(({ name, tag, color, cells, laid }, i) => (
            <g key={i} class={laid ? "figure laid" : "figure"} data-piece={name}>
              <path class="body" d={body(plan, cells, balls ? 0.07 : 0.04)} fill={color} />
              {balls ? <path class="shine" d={shine(plan, cells)} /> : <path class="joints" d={tiles(plan, cells)} />}
              {laid && (
                <path class="stitches" d={(balls ? outline : body)(plan, cells, balls ? 0.15 : 0.13)} stroke={inkOn(color)} />
              )}
              {tag &&
                figures.length <= mostLettered &&
                patches(plan, cells).map((patch) => {
                  const at = middleCell(plan, patch);
                  return at && <Word key={String(at)} plan={plan} at={at} text={tag} fill={inkOn(color)} />;
                })}
            </g>
          ))}
        </g>
      </>
    );
  }, [plan, figures]);
}

export function Hatching({ plan, cells }: Cells) {
  const id = useId();
  const path = useMemo(() => outline(plan, cells, 0.04), [plan, cells]);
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
