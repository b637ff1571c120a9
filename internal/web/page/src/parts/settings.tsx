import { useState } from "preact/hooks";
import type { PartTable, Puzzle, TableFault } from "../model";
import { Checkbox, Choice, Field, Panel, Select } from "../ui";
import type { ViewProps } from "../view";
import { capitalised } from "../wording";
import { boardName, Entry, Faults, faultsAt, keypadFor, sideNames } from "./fields";

export type Aim = "fit" | "fullest" | "smallest";

export function withAim(puzzle: Puzzle, table: PartTable, aim: Aim): Puzzle {
  return { ...puzzle, goal: aim === "fullest" ? aim : "fit", table: { ...table, smallest: aim === "smallest" } };
}

const caveats = {
  sheet: "Spacing is between parts, not at the edge.",
  box: "The depth is from the opening down to the floor. A part may overhang what it rests on.",
};

const units = ["mm", "cm", "m", "in", "ft", "px"];

interface Props extends Pick<ViewProps, "puzzle" | "edit"> {
  readonly table: PartTable;
  readonly faults: readonly TableFault[];
}

/** The sheet or box, the rules, and what is asked. */
export function Settings({ puzzle, table, faults, edit }: Props) {
  const { board, unit = "", spacing, smallest } = table;
  const name = boardName(table);
  const change = (fields: Partial<PartTable>, stroke?: string) => edit({ ...puzzle, table: { ...table, ...fields } }, { stroke });
  // The status asks for a side that is yet to be given.
  const mistakes = faults.filter(({ key }) => !board.some((side, axis) => side === "" && key === `board.${axis}`));
  const isSawn = name === "sheet" && unit !== "px";
  const typed = { faults: mistakes, keypad: keypadFor(table) };
  // Only a file asks for a board with no waste, so the rule is shown only then.
  const [hadNoGaps, setHadNoGaps] = useState(false);
  if (!puzzle.gaps && !hadNoGaps) setHadNoGaps(true);
  const [lastDepth, setLastDepth] = useState("");

  function chooseBoard(chosen: string) {
    setLastDepth(board[2] ?? "");
    change({ board: chosen === "box" ? [...board, lastDepth] : board.slice(0, 2) });
  }

  return (
    <Panel title={capitalised(name)}>
      <div class="row">
        <Choice
          label="The parts go"
          value={name}
          options={[
            ["sheet", "On a sheet"],
            ["box", "In a box"],
          ]}
          onChange={chooseBoard}
        />
        <Select
          label="Unit"
          value={unit}
          options={[...new Set([...units, unit, ""])].map((option) => [option, option || "none"])}
          onChange={(unit) => change({ unit })}
        />
      </div>
      <Choice<Aim>
        label="Question"
        value={smallest ? "smallest" : puzzle.goal === "fullest" ? "fullest" : "fit"}
        options={[
          ["fit", "Does it fit?"],
          ["fullest", "The most that fits"],
          ["smallest", `The smallest ${name}`],
        ]}
        onChange={(aim) => edit(withAim(puzzle, table, aim))}
      />
      {smallest && <p class="muted parts-caveat">It may be long and thin. For another shape, ask whether a size fits.</p>}
      {!smallest && (
        <div class="parts-sides">
          {board.map((side, axis) => (
            <Field key={axis} label={`${capitalised(name)} ${sideNames[axis]?.toLowerCase()}`}>
              <Entry
                field={`board.${axis}`}
                value={side}
                {...typed}
                onChange={(text, field) => change({ board: board.with(axis, text) }, field)}
              />
            </Field>
          ))}
        </div>
      )}
      <Faults faults={faultsAt(mistakes, "board")} />
      <div class="parts-sides">
        <Field label={isSawn ? "Spacing (saw cut)" : "Spacing"}>
          <Entry
            field="spacing"
            value={spacing}
            placeholder="0"
            {...typed}
            onChange={(text, field) => change({ spacing: text }, field)}
          />
        </Field>
        <Checkbox
          label="Parts may turn"
          checked={puzzle.turn !== "none"}
          onChange={(checked) => edit({ ...puzzle, turn: checked ? "rotate" : "none" })}
        />
      </div>
      <Faults faults={faultsAt(faults, "spacing")} />
      {hadNoGaps && (
        <Checkbox
          label={`The parts must fill the ${name}`}
          checked={!puzzle.gaps}
          onChange={(checked) => edit({ ...puzzle, gaps: !checked })}
        />
      )}
      <p class="muted parts-caveat">
        {caveats[name]} {isSawn && "Cuts need not run from edge to edge, as a panel saw’s must."}
      </p>
    </Panel>
  );
}
