import { useState } from "preact/hooks";
import type { PartRow, PartTable, TableFault } from "../model";
import { PasteBox, usePasteBox } from "../paste-box";
import { workspace } from "../shell/session";
import { Panel } from "../ui";
import type { ViewProps } from "../view";
import { sentence } from "../wording";
import * as api from "./api";
import { type Pointer, type RowMark, Table } from "./table";

interface Props extends Pick<ViewProps, "puzzle" | "edit" | "ask"> {
  readonly table: PartTable;
  readonly faults: readonly TableFault[];
  readonly marks: ReadonlyMap<number, RowMark>;
  readonly pointer: Pointer | undefined;
  readonly onPoint: (pointer: Pointer) => void;
}

/** The table of parts, and the ways to fill it. */
export function List({ puzzle, edit, ask, ...props }: Props) {
  const { table, faults, onPoint } = props;
  const [pasted, setPasted] = useState<{ rows: readonly PartRow[]; notes: readonly string[] }>();
  const pasting = usePasteBox(async (lines) => {
    const { revision } = workspace;
    const { table: longer, notes } = await api.paste(table, lines);
    if (workspace.revision !== revision) throw new Error("the list changed meanwhile, so add these again");
    edit({ ...puzzle, table: longer });
    setPasted({ rows: longer.rows, notes });
  });
  const notes = [...(pasted?.rows === table.rows ? pasted.notes : []), ...(workspace.current.notes ?? [])];
  const setRows = (rows: readonly PartRow[], stroke?: string) => edit({ ...puzzle, table: { ...table, rows } }, { stroke });
  const [, faultyRow, faultyField] = /^rows\.(\d+)\.(.*)/.exec(faults[0]?.key ?? "") ?? [];

  function solve() {
    document.querySelector(".run-bar")?.scrollIntoView({ block: "nearest" });
    ask("solve");
  }

  return (
    <Panel title="Parts">
      <PasteBox
        {...pasting}
        summary="Paste from a spreadsheet"
        label="Rows to add, with or without their header"
        example={"Shelf\t764\t280\t4\nDoor\t590\t397.5\t2"}
        action="Add these parts"
      />
      {notes.length > 0 && (
        <p class="parts-notes" role="status">
          {notes.map(sentence).join(" ")}
        </p>
      )}
      <Table {...props} mayTurn={puzzle.turn !== "none"} onChange={setRows} onPaste={pasting.take} />
      <div class="row">
        <button type="button" disabled={table.rows.length === 0} onClick={solve}>
          Lay them out
        </button>
        {faultyRow && (
          <button type="button" onClick={() => onPoint({ row: Number(faultyRow), focus: faultyField })}>
            Go to the first fault
          </button>
        )}
        <button
          type="button"
          disabled={table.rows.length === 0}
          onClick={() => edit({ ...puzzle, table: { ...table, rows: [] } }, { loss: "The list is now empty." })}
        >
          Remove all
        </button>
      </div>
    </Panel>
  );
}
