import { inkOn } from "../colors";
import { Choice, Field, Panel } from "../ui";
import { colorName, type PlateColors } from "./tints";

export interface Brush {
  readonly tool: "paint" | "erase" | "fill" | "pick" | "move";
  readonly size: number;
  readonly color: string;
}

interface Props {
  brush: Brush;
  /** The bitmap's colours and then the brush's, if it is new, and the paint of each. */
  colors: readonly string[];
  tints: readonly string[];
  /** The number of each colour that is on the bitmap. */
  numbers: readonly number[];
  plateColors: PlateColors;
  onChange: (brush: Brush) => void;
}

/** Past so many colours, the rest are reached with Pick. */
const mostListed = 48;

export function BrushPanel({ brush, colors, tints, numbers, plateColors, onChange }: Props) {
  const dip = (color: string) => onChange({ ...brush, color, tool: brush.tool === "fill" ? "fill" : "paint" });
  return (
    <Panel title="Brush">
      <Choice<Brush["tool"]>
        label="Tool"
        value={brush.tool}
        options={[
          ["paint", "Paint"],
          ["erase", "Erase"],
          ["fill", "Fill"],
          ["pick", "Pick"],
          ["move", "Move"],
        ]}
        onChange={(tool) => onChange({ ...brush, tool })}
      />
      <Choice
        label="Brush size"
        value={brush.size}
        options={[1, 2, 4, 8, 16, 32]}
        onChange={(size) => onChange({ ...brush, size })}
      />
      <div class="cover-colors">
        {colors.map(
          (color, n) =>
            (n < mostListed || color === brush.color) && (
              <button type="button" key={color} aria-pressed={color === brush.color} onClick={() => dip(color)}>
                <Swatch paint={tints[n] ?? ""} number={numbers[n]} />
                {colorName(color)}
              </button>
            ),
        )}
      </div>
      <div class="row">
        <Field label="Plate colour">
          <select
            aria-label="Plate colour"
            value={plateColors.some(({ name }) => name === brush.color) ? brush.color : ""}
            onChange={(event) => dip(event.currentTarget.value)}
          >
            <option value="" disabled>
              Choose…
            </option>
            {plateColors.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <Field label="Any colour">
          <input type="color" value={tints[colors.indexOf(brush.color)]} onChange={(event) => dip(event.currentTarget.value)} />
        </Field>
      </div>
      <p id="cover-keys" class="muted cover-note">
        Arrow keys move, and further with Shift. Hold Space to paint, or Delete or the right button to erase.
      </p>
    </Panel>
  );
}

export function Swatch({ paint, number }: { paint: string; number?: number }) {
  return (
    <span class="cover-swatch" aria-hidden="true" style={{ background: paint, color: inkOn(paint) }}>
      {number || ""}
    </span>
  );
}
