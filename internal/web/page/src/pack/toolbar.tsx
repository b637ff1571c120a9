import { inkOn } from "../colors";
import type { Picture } from "../model";
import type { Brush } from "./edits";
import { tintOf } from "./ground";
import { brushColors, colorsOf, mainColor } from "./shapes";

export type Tool = Brush | "lay";

const named = [
  ["lay", "Lay pieces"],
  ["cell", "Cell"],
  ["erase", "Erase"],
  ["optional", "May stay empty"],
] as const;
const mostSwatches = 12;

export function Toolbar({ board, tool, onChange }: { board: Picture; tool: Tool; onChange: (tool: Tool) => void }) {
  const main = mainColor(board);
  const colors = [...new Set([...colorsOf(board), ...Object.keys(brushColors)])]
    .filter((color) => color !== main)
    .sort()
    .slice(0, mostSwatches);
  return (
    <fieldset class="row pack-toolbar" aria-label="Tools">
      {named.map(([value, label]) => (
        <button key={value} type="button" aria-pressed={tool === value} onClick={() => onChange(value)}>
          {label}
        </button>
      ))}
      <span class="row">
        {colors.map((color) => (
          <button
            key={color}
            type="button"
            class="pack-swatch"
            style={{ background: tintOf(color), color: inkOn(tintOf(color)) }}
            aria-label={`Colour ${color}`}
            title={`Paint cells in the colour ${color}. A piece lies on one colour.`}
            aria-pressed={typeof tool === "object" && tool.color === color}
            onClick={() => onChange({ color })}
          >
            {color}
          </button>
        ))}
      </span>
    </fieldset>
  );
}
