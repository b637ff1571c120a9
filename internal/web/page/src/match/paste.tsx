import { useRef, useState } from "preact/hooks";
import { describe } from "../faults";
import type { Fault, Lattice, Puzzle } from "../model";
import { Checkbox, Field, Panel, Select } from "../ui";
import type { ViewProps } from "../view";
import { sentence } from "../wording";
import { readCards } from "./api";
import { shapeOf } from "./layout";
import { withList } from "./lists";
import { lostToList } from "./losses";

const orders = [
  ["", "top, right, bottom, left"],
  ["tblr", "top, bottom, left, right"],
  ["tlbr", "top, left, bottom, right"],
  ["ltrb", "left, top, right, bottom"],
  ["lrtb", "left, right, top, bottom"],
  ["rblt", "right, bottom, left, top"],
  ["brtl", "bottom, right, top, left"],
] as const;

const samples: Partial<Record<Lattice, string>> = {
  square: "2x2\n1 2 0 0\n0 3 1 0\n4 3 0 0\n0 0 ? 4",
  triangle: "red red blue\nred blue green\nblue ? green",
  hex: "R R B Y B Y\nR Y Y B ? R\nB R B Y R Y",
};

/** Selects a line, counted from 1, and scrolls to it. */
function showLine(area: HTMLTextAreaElement, line: number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
}

/** Replaces the tiles by those of a pasted list. */
export function Paste({ puzzle, edit, attempt }: Pick<ViewProps, "puzzle" | "edit" | "attempt">) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [sides, setSides] = useState("");
  const [fault, setFault] = useState<Fault>();
  const [pasted, setPasted] = useState<{ puzzle: Puzzle; notes?: readonly string[] }>();
  const [corners, setCorners] = useState(false);
  const { lattice, written } = shapeOf(puzzle);
  // Only this kind of list may give a size, and have its sides in another order.
  const isTileList = lattice === "square" && !corners;
  // The notes are on the puzzle as it was read, so an edit or Undo ends them.
  const notes = pasted?.puzzle === puzzle ? pasted.notes : undefined;

  async function use() {
    const draft = await readCards(area.current?.value ?? "", {
      lattice,
      corners,
      turn: puzzle.turn,
      sides: isTileList ? sides : "",
    });
    setFault(draft.fault);
    if (draft.fault?.line && area.current) showLine(area.current, draft.fault.line);
    if (!draft.puzzle) return;
    const next = withList(puzzle, draft.puzzle);
    setPasted({ puzzle: next, notes: draft.notes });
    edit(next, { loss: lostToList(puzzle, next) });
  }

  const form = isTileList ? "after the board’s size if you know it" : `clockwise from the ${corners ? "top" : written[0]?.name}`;
  return (
    <Panel title="Paste a list">
      <Field label={`One tile a line, ${form}. ${corners ? "" : "A side may be half a picture, as in star/head"}`}>
        <textarea
          ref={area}
          class="tile-list"
          rows={5}
          wrap="off"
          spellcheck={false}
          aria-label="Tile list"
          aria-invalid={fault !== undefined}
          placeholder={samples[lattice]}
          onInput={() => setFault(undefined)}
        />
      </Field>
      {fault && (
        <p class="tile-list-fault" role="alert">
          {fault.line ? `Line ${fault.line}: ` : ""}
          {describe(fault)}
        </p>
      )}
      <Checkbox label="The labels are at the corners, as on triominoes" checked={corners} onChange={() => setCorners(!corners)} />
      <div class="row">
        {isTileList && <Select<string> label="Order of sides" value={sides} options={orders} onChange={setSides} />}
        <button type="button" onClick={() => attempt(use)}>
          Use these tiles
        </button>
      </div>
      {notes && <p role="status">{notes.map(sentence).join(" ")}</p>}
    </Panel>
  );
}
