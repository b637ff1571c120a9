import { useShown } from "../ui";

interface Props {
  label: string;
  value: number | undefined;
  /** What an empty field means. */
  otherwise: string;
  min: number;
  fractions?: boolean;
  onChange: (value: number | undefined) => void;
}

/** A number that may be left out. */
export function OptionalNumber({ label, value, otherwise, min, fractions, onChange }: Props) {
  function enter(input: HTMLInputElement) {
    const typed = fractions ? input.valueAsNumber : Math.round(input.valueAsNumber);
    const entered = input.validity.badInput ? value : Number.isNaN(typed) ? undefined : Math.max(min, typed);
    input.value = String(entered ?? "");
    if (entered !== value) onChange(entered);
  }
  return (
    <input
      type="number"
      ref={useShown(String(value ?? ""))}
      aria-label={label}
      placeholder={otherwise}
      min={min}
      style={{ "--digits": String(value ?? "").length }}
      step={fractions ? "any" : 1}
      onChange={(event) => enter(event.currentTarget)}
    />
  );
}
