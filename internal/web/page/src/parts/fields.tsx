import { describe } from "../faults";
import type { PartTable, TableFault } from "../model";
import { sentence } from "../wording";

export const sideNames = ["Width", "Height", "Depth"];

export function boardName({ board }: PartTable): "sheet" | "box" {
  return board.length === 3 ? "box" : "sheet";
}

/** The faults of a field, or of all the fields under it. */
export function faultsAt(faults: readonly TableFault[], key: string): TableFault[] {
  return faults.filter((fault) => fault.key === key || fault.key.startsWith(`${key}.`));
}

/** A phone's keypad has no stroke for the fractions of an inch. */
export function keypadFor({ unit = "" }: PartTable): "decimal" | "text" {
  return ["", "in", "ft"].includes(unit) ? "text" : "decimal";
}

interface EntryProps {
  /** As a fault names the field. */
  readonly field: string;
  readonly label?: string;
  readonly value: string | undefined;
  readonly faults: readonly TableFault[];
  readonly placeholder?: string;
  readonly keypad?: "decimal" | "text";
  readonly onChange: (value: string, field: string) => void;
}

const idOf = (key: string) => `fault-${key}`;

/** A field whose text is kept as it is typed. One that is only empty is not yet shown as wrong. */
export function Entry({ field, label, value = "", faults, placeholder, keypad, onChange }: EntryProps) {
  const faulty = faults.some(({ key }) => key === field);
  return (
    <input
      type="text"
      name={field}
      aria-label={label}
      aria-invalid={faulty && value !== ""}
      aria-describedby={faulty ? idOf(field) : undefined}
      inputMode={keypad}
      enterKeyHint="next"
      autocomplete="off"
      spellcheck={false}
      {...{ value, placeholder }}
      onInput={(event) => onChange(event.currentTarget.value, field)}
    />
  );
}

export function Faults({ faults }: { faults: readonly TableFault[] }) {
  return (
    <>
      {faults.map((fault) => (
        <p key={fault.key} id={idOf(fault.key)} class="parts-fault">
          {sentence(describe(fault))}
        </p>
      ))}
    </>
  );
}
