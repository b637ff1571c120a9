import type { Puzzle, Turn } from "../model";
import { Choice, Field, NumberField, Panel, useShown } from "../ui";
import type { ViewProps } from "../view";
import { HalvesOffer } from "./halves";
import { lostBySize, lostClues } from "./losses";
import { counted, unreadable, withSize, withTurn } from "./tiles";

const longestSide = 1000;

/** How the tiles compare with the cells. */
function Balance({ puzzle: { board, tiles = [] }, ask }: Pick<ViewProps, "puzzle" | "ask">) {
  const cells = board.marks.reduce((sum, mark) => sum + Math.sign(mark), 0);
  const spare = tiles.length - cells;
  const wild = tiles.filter((tile) => tile.every((label) => label === unreadable)).length;
  return (
    <>
      <p>
        {counted(tiles.length, "tile")} for {counted(cells, "cell")}:{" "}
        {spare === 0 ? "one each" : spare > 0 ? `${spare} to spare` : `${-spare} too few`}.
        {wild > 0 && ` With no side to read, ${counted(wild, "tile")} can lie anywhere.`}
      </p>
      {spare < 0 && tiles.length > 0 && (
        <button type="button" onClick={() => ask("best fit")}>
          Find what is missing
        </button>
      )}
    </>
  );
}

export function BoardPanel({
  puzzle,
  edit,
  ask,
  cutting,
  setCutting,
}: Pick<ViewProps, "puzzle" | "edit" | "ask"> & { cutting: boolean; setCutting: (on: boolean) => void }) {
  const { width, height } = puzzle.board;
  const resize = (next: Puzzle) => edit(next, { loss: lostBySize(puzzle, next) });
  return (
    <Panel title="Board">
      <div class="row">
        <NumberField
          label="Width"
          value={width}
          min={1}
          max={longestSide}
          onChange={(next) => resize(withSize(puzzle, next, height))}
        />
        <NumberField
          label="Height"
          value={height}
          min={1}
          max={longestSide}
          onChange={(next) => resize(withSize(puzzle, width, next))}
        />
        <button type="button" aria-pressed={cutting} onClick={() => setCutting(!cutting)}>
          Cut holes
        </button>
      </div>
      <Balance puzzle={puzzle} ask={ask} />
    </Panel>
  );
}

export function RulesPanel({ puzzle, edit, attempt }: Pick<ViewProps, "puzzle" | "edit" | "attempt">) {
  const { fit = "equal", border = "flat", turn = "rotate", goal = "fit", tiles } = puzzle;
  const rule = border === "flat" || border === "free" ? border : "label";
  const borderInput = useShown(rule === "label" ? border : "");

  function setTurn(rule: Turn) {
    const next = withTurn(puzzle, rule);
    edit(next, { loss: lostClues(puzzle, next) });
  }

  return (
    <Panel title="Rules">
      <Choice
        label="Sides fit when"
        value={fit}
        options={[
          ["equal", "Labels are equal"],
          ["opposite", "a meets -a"],
        ]}
        onChange={(fit) => edit({ ...puzzle, fit })}
      />
      <HalvesOffer puzzle={puzzle} edit={edit} attempt={attempt} />
      <Choice
        label="The outside takes"
        value={rule}
        options={[
          ["flat", "0 (flat)"],
          ["free", "Anything"],
          ["label", "One label"],
        ]}
        onChange={(next) =>
          edit({ ...puzzle, border: next === "label" ? (tiles?.flat().find((label) => label !== "?") ?? "0") : next })
        }
      />
      {rule === "label" && (
        <Field label="The border’s label">
          <input
            type="text"
            ref={borderInput}
            autocapitalize="off"
            onChange={(event) => edit({ ...puzzle, border: event.currentTarget.value.trim() || "flat" })}
          />
        </Field>
      )}
      <Choice
        label="Tiles may"
        value={turn}
        options={[
          ["none", "Not turn"],
          ["rotate", "Rotate"],
          ["flip", "Also flip"],
        ]}
        onChange={setTurn}
      />
      <Choice
        label="Goal"
        value={goal}
        options={[
          ["fit", "Every join fits"],
          ["best", "Most joins fit"],
        ]}
        onChange={(goal) => edit({ ...puzzle, goal })}
      />
    </Panel>
  );
}
