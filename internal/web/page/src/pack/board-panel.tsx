import { describe, lattices } from "../lattice";
import type { Goal, Puzzle, Turn } from "../model";
import { Choice, NumberField, Panel, Select } from "../ui";
import type { ViewProps } from "../view";
import { capitalised } from "../wording";
import { WrapField } from "../wrap-field";
import { mostPositions } from "./drawing";
import { stepAlong, withLattice, withSize, withWrap } from "./edits";
import { growthOf, lossOfBoard, lossOfRoom } from "./losses";
import { Piles } from "./piles";
import type { Plan } from "./plan";
import { turnOf } from "./rules";
import { type Stance, sides } from "./stance";
import { StanceChoice } from "./stance-choice";

/** That of the largest square that can be drawn. */
const longestSide = Math.sqrt(mostPositions);

const flatFirst = lattices
  .toSorted((a, b) => Number(describe(a).solid) - Number(describe(b).solid))
  .map((lattice) => [lattice, capitalised(lattice)] as const);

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

interface Props extends Pick<ViewProps, "puzzle" | "edit" | "attempt"> {
  readonly plan: Plan;
  /** With none, the board stands on its largest face. */
  readonly onStance: (stance: Stance | undefined) => void;
}

export function BoardPanel({ puzzle, edit, attempt, plan, onStance }: Props) {
  const { board } = puzzle;
  const { solid, balls, staggered } = describe(plan.lattice);
  const reshape = (next: Puzzle) => edit(next, { loss: lossOfRoom(puzzle, next) });
  const rewrap = (next: Puzzle) => edit(next, { loss: growthOf(puzzle, next) });
  const pile = (before: Puzzle, built: Puzzle["board"]) => {
    edit({ ...before, board: built, optional: undefined, labels: undefined }, { loss: lossOfBoard(before) });
    onStance(undefined);
  };
  const side = (label: string, axis: 0 | 1 | 2) => {
    const perCell = staggered && axis === 0 ? 2 : 1;
    const value = Math.ceil(board[sides[axis]] / perCell);
    const most = Math.max(value, Math.min(longestSide, Math.floor((mostPositions * value) / board.marks.length)));
    const step = Math.ceil(stepAlong(puzzle, axis) / perCell);
    return (
      <NumberField
        label={label}
        value={value}
        min={step}
        max={most - (most % step)}
        step={step}
        onChange={(n) => reshape(withSize(puzzle, { [sides[axis]]: n * perCell }))}
      />
    );
  };
  const [columns, rows, layers] = plan.stance.axes;
  return (
    <Panel title="Board and rules">
      <div class="pack-lattices">
        <Choice
          label="Lattice"
          value={plan.lattice}
          options={flatFirst}
          onChange={(next) => reshape(withLattice(puzzle, next))}
        />
      </div>
      <span class="pack-note">Shapes that mean nothing on the new lattice are replaced. Undo goes back.</span>
      {balls && <Piles puzzle={puzzle} attempt={attempt} onChoose={pile} />}
      {balls && !plan.wrap && (
        <StanceChoice label="Show it in layers of" picture={board} stance={plan.stance} onChange={onStance} />
      )}
      <div class="pack-fields">
        {side("Columns", columns)}
        {side("Rows", rows)}
        {solid && side("Layers", layers)}
      </div>
      <WrapField frame={plan} onChange={(wrap) => rewrap(withWrap(puzzle, wrap))} />
      <Select label="Goal" value={puzzle.goal ?? "fit"} options={goals} onChange={(goal) => edit({ ...puzzle, goal })} />
      <Select label="Turning" value={turnOf(puzzle)} options={turns} onChange={(turn) => edit({ ...puzzle, turn })} />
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
