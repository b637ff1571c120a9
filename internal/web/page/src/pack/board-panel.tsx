import type { Goal, Lattice, Puzzle, Turn } from "../model";
import { Choice, NumberField, Panel } from "../ui";
import type { ViewProps } from "../view";
import { mostPositions } from "./drawing";
import { withLattice, withSize } from "./edits";
import { lossOfRoom } from "./losses";
import { Menu } from "./menu";
import { latticeOf, turnOf } from "./rules";

const lattices: { value: Lattice; label: string }[] = [
  { value: "square", label: "Square" },
  { value: "hex", label: "Hex" },
  { value: "triangle", label: "Triangle" },
  { value: "cube", label: "Cube" },
];

const goals: [Goal, string][] = [
  ["fit", "Fit the pieces"],
  ["fewest", "Fewest pieces"],
  ["cheapest", "Lowest cost"],
  ["fullest", "Most cells covered"],
];

export const turns: [Turn, string][] = [
  ["flip", "Rotate and flip"],
  ["rotate", "Rotate only"],
  ["none", "As drawn"],
];

export function BoardPanel({ puzzle, edit }: Pick<ViewProps, "puzzle" | "edit">) {
  const { board } = puzzle;
  const lattice = latticeOf(puzzle);
  const reshape = (next: Puzzle) => edit(next, { loss: lossOfRoom(puzzle, next) });
  const side = (label: string, key: "width" | "height" | "depth", step = 1) => {
    const value = Math.ceil(board[key] / step);
    const most = Math.max(value, Math.min(256, Math.floor((mostPositions * value) / board.marks.length)));
    return (
      <NumberField
        label={label}
        value={value}
        min={1}
        max={most}
        onChange={(n) => reshape(withSize(puzzle, { [key]: n * step }))}
      />
    );
  };
  return (
    <Panel title="Board and rules">
      <Choice label="Lattice" value={lattice} options={lattices} onChange={(next) => reshape(withLattice(puzzle, next))} />
      <span class="pack-note">A change to or from Hex or Triangle starts afresh. Undo goes back.</span>
      <div class="pack-fields">
        {side("Columns", "width", lattice === "hex" ? 2 : 1)}
        {side("Rows", "height")}
        {lattice === "cube" && side("Layers", "depth")}
      </div>
      <Menu label="Goal" value={puzzle.goal ?? "fit"} options={goals} onChange={(goal) => edit({ ...puzzle, goal })} />
      <Menu label="Turning" value={turnOf(puzzle)} options={turns} onChange={(turn) => edit({ ...puzzle, turn })} />
      <label class="pack-check">
        <input
          type="checkbox"
          checked={puzzle.gaps ?? false}
          onChange={(event) => edit({ ...puzzle, gaps: event.currentTarget.checked })}
        />
        Any cell may stay empty
      </label>
    </Panel>
  );
}
