// The bare board: its rim, and its cells with their colours and labels.

import { useMemo } from "preact/hooks";
import { hue, inkOn } from "../colors";
import type { Cell, Puzzle } from "../model";
import { cellKey, cellsOf, colorAt } from "../picture";
import { mostLettered, Word } from "./drawing";
import { keysOf } from "./edits";
import { type Frame, holds } from "./lattice";
import { outline, tiles } from "./outline";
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

export function Ground({ frame, puzzle }: { frame: Frame; puzzle: Puzzle }) {
  const { board, optional = [], labels = [] } = puzzle;
  return useMemo(() => {
    const cells = cellsOf(board).filter((cell) => holds(frame, cell));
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
        <path class="rim" d={outline(frame, cells, 0)} />
        {[...byColor].map(([color, own]) => (
          <path key={color} class="cells" d={tiles(frame, own)} fill={fillOf(color)} />
        ))}
        <path
          class="optional"
          d={[...optional, ...(byColor.get(spareColor) ?? [])].map((cell) => outline(frame, [cell], 0.16)).join("")}
        />
        {[...labels, ...letters].map(({ at, label }) => {
          const color = colorAt(board, at);
          return (
            <Word key={cellKey(at)} frame={frame} at={at} text={label} fill={color ? inkOn(fillOf(color)) : "currentColor"} />
          );
        })}
      </g>
    );
  }, [frame, board, puzzle.optional, puzzle.labels]);
}
