import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { darkInk } from "../colors";
import type { PartRow, PartTable, TableFault } from "../model";
import { figure } from "../wording";
import { Entry, Faults, faultsAt, keypadFor, sideNames } from "./fields";

/** What the answer says of a row. */
export interface RowMark {
  readonly paint: string;
  readonly remark?: string;
}

/** A new one brings its row's page into view. */
export interface Pointer {
  readonly row: number;
  /** The field to type in, as in "name" or "sides.0". */
  readonly focus?: string;
}

interface Props {
  readonly table: PartTable;
  readonly mayTurn: boolean;
  readonly faults: readonly TableFault[];
  readonly marks: ReadonlyMap<number, RowMark>;
  readonly pointer: Pointer | undefined;
  readonly onPoint: (pointer: Pointer) => void;
  readonly onChange: (rows: readonly PartRow[], stroke?: string) => void;
  readonly onPaste: (lines: string) => void;
}

const pageRows = 50;
const spareRow: PartRow = { sides: [] };

/** The parts, and after them a spare row that becomes one once it is typed in. */
export function Table({ table, mayTurn, faults, marks, pointer, onPoint, onChange, onPaste }: Props) {
  const { rows } = table;
  const sides = sideNames.slice(0, table.board.length);
  const fields = ["name", ...sides.map((_, axis) => `sides.${axis}`), "count"];
  const body = useRef<HTMLTableSectionElement>(null);
  const [turned, setTurned] = useState<{ page: number; since: Pointer | undefined }>();
  const lastPage = Math.floor(rows.length / pageRows);
  const page = Math.min(lastPage, turned && turned.since === pointer ? turned.page : Math.floor((pointer?.row ?? 0) / pageRows));
  const first = page * pageRows;
  useLayoutEffect(() => {
    if (!pointer?.focus) return;
    const input = body.current?.querySelector<HTMLInputElement>(`[name="rows.${pointer.row}.${pointer.focus}"]`);
    input?.focus();
    input?.select();
  }, [pointer]);

  function move(event: KeyboardEvent, row: number) {
    const field = (event.target as HTMLInputElement).name.replace(/^rows\.\d+\./, "");
    if (!fields.includes(field) || event.isComposing) return;
    const next = fields[fields.indexOf(field) + 1];
    const to = {
      ArrowUp: { row: row - 1, focus: field },
      ArrowDown: { row: row + 1, focus: field },
      Enter: next ? { row, focus: next } : { row: row + 1, focus: "name" },
    }[event.key];
    if (!to || to.row < 0 || to.row > rows.length) return;
    event.preventDefault();
    onPoint(to);
  }

  /** One cell of a spreadsheet is pasted into its field as any text is. */
  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n\r]/.test(text.trim())) return;
    event.preventDefault();
    onPaste(text);
  }

  function remove(index: number) {
    onChange(rows.toSpliced(index, 1));
    onPoint({ row: index });
  }

  function line(row: PartRow, index: number) {
    const [key, of, isSpare] = [`rows.${index}`, `of part ${index + 1}`, index === rows.length];
    const own = faultsAt(faults, key);
    const mark = marks.get(index);
    const change = (changes: Partial<PartRow>, stroke?: string) =>
      onChange(rows.toSpliced(index, 1, { ...row, ...changes }), stroke);
    const withSide = (axis: number, text: string) => sideNames.map((_, i) => (i === axis ? text : (row.sides[i] ?? "")));
    return [
      <tr
        key={index}
        class="parts-row"
        aria-current={pointer?.row === index}
        onFocusIn={() => pointer?.row !== index && onPoint({ row: index })}
        onKeyDown={(event) => move(event, index)}
      >
        <th scope="row">
          <span style={mark && { background: mark.paint, color: darkInk }}>{index + 1}</span>
        </th>
        <td class="parts-name">
          <Entry
            field={`${key}.name`}
            label={`Name ${of}`}
            placeholder={isSpare ? "Next part" : "Name"}
            value={row.name}
            faults={own}
            onChange={(name, field) => change({ name }, field)}
          />
        </td>
        {sides.map((side, axis) => (
          <td key={side}>
            <Entry
              field={`${key}.sides.${axis}`}
              label={`${side} ${of}`}
              placeholder={side}
              keypad={keypadFor(table)}
              value={row.sides[axis]}
              faults={own}
              onChange={(text, field) => change({ sides: withSide(axis, text) }, field)}
            />
          </td>
        ))}
        <td>
          <Entry
            field={`${key}.count`}
            label={`Quantity ${of}`}
            placeholder="1"
            keypad="decimal"
            value={row.count}
            faults={own}
            onChange={(count, field) => change({ count }, field)}
          />
        </td>
        <td class="parts-turn">
          <label>
            <input
              type="checkbox"
              aria-label={`Part ${index + 1} may turn`}
              disabled={!mayTurn}
              checked={mayTurn && !row.fixed}
              onChange={() => change({ fixed: !row.fixed })}
            />
          </label>
        </td>
        <td class="parts-remove">
          <button type="button" aria-label={`Remove part ${index + 1}`} disabled={isSpare} onClick={() => remove(index)}>
            ×
          </button>
        </td>
      </tr>,
      (own.length > 0 || mark?.remark) && (
        <tr key={`${index} told`} class="parts-told">
          <td colSpan={sides.length + 5}>
            <Faults faults={own} />
            {mark?.remark && <p class="parts-fault">{mark.remark}</p>}
          </td>
        </tr>
      ),
    ];
  }

  const shown = [...rows.slice(first, first + pageRows), ...(page === lastPage ? [spareRow] : [])];
  return (
    <>
      <table class="parts-table" aria-label="Parts" style={{ "--fields": sides.length + 1 }}>
        <thead>
          <tr class="parts-row">
            <th class="parts-number">No.</th>
            <th class="parts-name">Name</th>
            {sides.map((side) => (
              <th key={side}>{side}</th>
            ))}
            <th>Quantity</th>
            <th class="parts-turn">Turns</th>
            <td class="parts-remove" />
          </tr>
        </thead>
        <tbody ref={body} onPaste={paste}>
          {shown.flatMap((row, n) => line(row, first + n))}
        </tbody>
      </table>
      {lastPage > 0 && (
        <div class="row">
          <button type="button" disabled={page === 0} onClick={() => setTurned({ page: page - 1, since: pointer })}>
            Earlier
          </button>
          <select
            aria-label="Parts shown"
            value={page}
            onChange={(event) => setTurned({ page: Number(event.currentTarget.value), since: pointer })}
          >
            {Array.from({ length: lastPage + 1 }, (_, n) => (
              <option key={n} value={n}>
                {figure(n * pageRows + 1)} to {n === lastPage ? "the end" : figure((n + 1) * pageRows)}
              </option>
            ))}
          </select>
          <button type="button" disabled={page === lastPage} onClick={() => setTurned({ page: page + 1, since: pointer })}>
            Later
          </button>
        </div>
      )}
    </>
  );
}
