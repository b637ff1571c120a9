// The bare board: its rim, and its cells with their colours and labels.

import { useMemo } from "preact/hooks";
import { hue, inkOn } from "../colors";
import { describe, holds, positions } from "../lattice";
import type { Cell, Puzzle } from "../model";
import { cellKey, cellsOf, colorAt, keysOf } from "../picture";
import { mostLettered, Word } from "./drawing";
import { circle, outline, tiles } from "./outline";
import { center, hasRim, layerOf, type Plan } from "./plan";
import { anyColor, brushColors, colorsOf, mainColor, plainColor, spareColor } from "./shapes";

export const bare = "#ece8de";

const tints = new Map(
  Object.entries({ ...brushColors, [plainColor]: bare, [spareColor]: bare, [anyColor]: bare, b: "#666d7e", w: "#fffdf6" }),
);

export function tintOf(color: string): string {
  return (
    tints.get(color) ?? (/^#[0-9a-f]{6}$/i.test(color) ? color : hue([...color].reduce((sum, c) => sum + c.charCodeAt(0), 0)))
  );
}

/** Under each layer of balls, those of the layer below, in whose hollows they rest. */
export function Trace({ plan, cells }: { plan: Plan; cells: readonly Cell[] }) {
  const covered = cells.filter((cell) => layerOf(plan, cell) < plan.layers - 1);
  return <path class="trace" d={covered.map((cell) => circle(center(plan, cell, layerOf(plan, cell) + 1), 0.48)).join("")} />;
}

/** Cells that reach across layers lie scattered over the slices of the cubes that they are cut from. */
function Slices({ plan }: { plan: Plan }) {
  const side = Math.round(1 / describe(plan.lattice).axes[0][0]);
  const cubes = new Map<string, Cell[]>();
  for (const cell of positions({ ...plan, lattice: "cube" })) {
    const key = cellKey([Math.floor(cell[0] / side), Math.floor(cell[1] / side), layerOf(plan, cell)]);
    cubes.set(key, [...(cubes.get(key) ?? []), cell]);
  }
  return <path class="trace" d={[...cubes.values()].map((slice) => outline(plan, slice, 0)).join("")} />;
}

export function Underlay({ plan, cells }: { plan: Plan; cells: readonly Cell[] }) {
  const { balls, layer } = describe(plan.lattice);
  return balls ? <Trace plan={plan} cells={cells} /> : !layer && <Slices plan={plan} />;
}

export function Ground({ plan, puzzle }: { plan: Plan; puzzle: Puzzle }) {
  const { board, optional = [], labels = [] } = puzzle;
  return useMemo(() => {
    const cells = cellsOf(board).filter((cell) => holds(plan, cell));
    const main = mainColor(board);
    const colored = colorsOf(board).some((color) => color !== main);
    const byColor = new Map<string | undefined, Cell[]>(board.colors.map((color) => [color, []]));
    for (const cell of cells) byColor.get(colorAt(board, cell))?.push(cell);
    const fillOf = (color = plainColor) => (colored ? tintOf(color) : bare);
    const labelled = keysOf(labels.map(({ at }) => at));
    const lettered = colored && cells.length <= mostLettered ? cells.filter((cell) => !labelled.has(cellKey(cell))) : [];
    const letters = lettered
      .map((at) => ({ at, label: colorAt(board, at) ?? "" }))
      .filter(({ label }) => label.length === 1 && label !== plainColor);
    return (
      <g class="ground">
        {hasRim(plan) ? <path class="rim" d={outline(plan, cells, 0)} /> : <Underlay plan={plan} cells={cells} />}
        {[...byColor].map(([color, own]) => (
          <path key={color} class="cells" d={tiles(plan, own)} fill={fillOf(color)} />
        ))}
        <path
          class="optional"
          d={[...optional, ...(byColor.get(spareColor) ?? [])].map((cell) => outline(plan, [cell], 0.16)).join("")}
        />
        {[...labels.filter(({ at }) => holds(plan, at)), ...letters].map(({ at, label }) => {
          const color = colorAt(board, at);
          return <Word key={cellKey(at)} plan={plan} at={at} text={label} fill={color ? inkOn(fillOf(color)) : "currentColor"} />;
        })}
      </g>
    );
  }, [plan, board, puzzle.optional, puzzle.labels]);
}
