// The cells that a message names, marked on the board with their coordinates.

import { holds } from "../lattice";
import type { Cell } from "../model";
import type { Point } from "../vector";
import { outline } from "./outline";
import { center, extent, type Plan } from "./plan";

const fontPixels = 12;
/** In font sizes. */
const [letterWidth, tagHeight] = [0.52, 1.5];

/** Tags keep their size on the screen, so one that would cover another, or its cell, waits for a closer zoom. */
export function Pins({ plan, cells, cellPixels }: { plan: Plan; cells: readonly Cell[]; cellPixels: number }) {
  const size = fontPixels / cellPixels;
  const height = tagHeight * size;
  const [across, down] = extent(plan);
  const shown = cells.filter((cell) => holds(plan, cell));
  const tags: { text: string; width: number; at: Point }[] = [];
  for (const cell of shown) {
    const text = `[${cell.join(", ")}]`;
    const width = (text.length * letterWidth + 0.6) * size;
    const [x, y] = center(plan, cell);
    const aside = width < 1 ? 0 : 0.5 + height / 2; // a tag must not hide a small cell
    const spots = [y - aside, y + aside]
      .filter((row) => row > height / 4 && row < Math.max(down, 3 * height))
      .map((row): Point => [Math.max(width / 2, Math.min(x, across - width / 2)), row]);
    const others = shown.filter((other) => other !== cell).map((other) => ({ width: 0, at: center(plan, other) }));
    const isClear = ([u, v]: Point) =>
      [...tags, ...others].every(
        ({ at, width: other }) => Math.abs(at[0] - u) >= (width + other) / 2 || Math.abs(at[1] - v) >= height,
      );
    const at = spots.find(isClear);
    if (at) tags.push({ text, width, at });
  }
  return (
    <g class="pins">
      <path d={shown.map((cell) => outline(plan, [cell], 0.02)).join("")} />
      {tags.map(({ text, width, at: [x, y] }) => (
        <g key={text}>
          <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={size / 3} />
          <text x={x} y={y + 0.32 * size} font-size={size}>
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
