import { useRef, useState } from "preact/hooks";
import { read } from "../api";
import type { Draft, Fault } from "../model";
import { describe } from "../service";
import { sentence } from "../state/notices";
import { Field, Panel } from "../ui";
import type { ViewProps } from "../view";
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

/** Selects a line, counted from 1, and scrolls to it. */
function showLine(area: HTMLTextAreaElement, line: number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
}

/** Replaces the puzzle by that of a pasted list. */
export function Paste({ puzzle, edit, attempt }: Pick<ViewProps, "puzzle" | "edit" | "attempt">) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [sides, setSides] = useState("");
  const [fault, setFault] = useState<Fault>();
  const [pasted, setPasted] = useState<Draft>();
  // The notes are on the puzzle as it was read, so an edit or Undo ends them.
  const notes = pasted?.puzzle === puzzle ? pasted.notes : undefined;

  async function use() {
    const draft = await read("tiles.txt", area.current?.value ?? "", { format: "tiles", sides, lenient: "true" });
    setFault(draft.fault);
    setPasted(draft);
    if (draft.fault?.line && area.current) showLine(area.current, draft.fault.line);
    if (!draft.fault && draft.puzzle) edit(draft.puzzle, { loss: lostToList(puzzle, draft.puzzle) });
  }

  return (
    <Panel title="Paste a list">
      <Field label="One tile a line, after the board’s size if you know it. A side may be half a picture, as in star/head">
        <textarea
          ref={area}
          class="tile-list"
          rows={5}
          wrap="off"
          spellcheck={false}
          aria-label="Tile list"
          aria-invalid={fault !== undefined}
          placeholder={"2x2\n1 2 0 0\n0 3 1 0\n4 3 0 0\n0 0 ? 4"}
          onInput={() => setFault(undefined)}
        />
      </Field>
      {fault && (
        <p class="tile-list-fault" role="alert">
          {fault.line ? `Line ${fault.line}: ` : ""}
          {describe(fault)}
        </p>
      )}
      <div class="row">
        <Field label="Order of sides">
          <select aria-label="Order of sides" value={sides} onChange={(event) => setSides(event.currentTarget.value)}>
            {orders.map(([letters, words]) => (
              <option key={letters} value={letters}>
                {words}
              </option>
            ))}
          </select>
        </Field>
        <button type="button" onClick={() => attempt(use)}>
          Use these tiles
        </button>
      </div>
      {notes && <p role="status">{notes.map(sentence).join(" ")}</p>}
    </Panel>
  );
}
