import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <Field label={label}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </Field>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  /** Each is a value that is its own label, or a value and its label. */
  options: readonly (T | readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

export function Choice<T extends string | number>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  const pairs = options.map((option) => (typeof option === "object" ? option : ([option, String(option)] as const)));
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {pairs.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly onChange: (value: T) => void;
}

/** A choice among options whose names are too long to stand side by side. */
export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>) {
  return (
    <Field label={label}>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** What its arrows add. */
  step?: number;
  onChange: (value: number) => void;
}

/** Reports a whole number within the limits once it is entered, so that typing 12 does not pass through 1. */
export function NumberField({ label, value, min, max, step, onChange }: NumberFieldProps) {
  function enter(input: HTMLInputElement) {
    const entered = Number.isNaN(input.valueAsNumber) ? value : Math.min(max, Math.max(min, Math.round(input.valueAsNumber)));
    input.value = String(entered);
    if (entered !== value) onChange(entered);
  }
  return (
    <Field label={label}>
      <input
        type="number"
        ref={useShown(String(value))}
        min={min}
        max={max}
        step={step}
        onChange={(event) => enter(event.currentTarget)}
      />
    </Field>
  );
}

/** Puts the text in a control only when it changes, so that a redraw does not undo what is being typed. */
export function useShown<T extends { value: string } = HTMLInputElement>(text: string) {
  const control = useRef<T>(null);
  useLayoutEffect(() => {
    if (control.current && control.current.value !== text) control.current.value = text;
  }, [text]);
  return control;
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Halve and double a zoom that starts at 1. */
export function ZoomButtons({ zoom, closest, onZoom }: { zoom: number; closest: boolean; onZoom: (factor: number) => void }) {
  return (
    <>
      <button type="button" aria-label="Zoom out" disabled={zoom === 1} onClick={() => onZoom(1 / 2)}>
        −
      </button>
      <span>{zoom}×</span>
      <button type="button" aria-label="Zoom in" disabled={closest} onClick={() => onZoom(2)}>
        +
      </button>
    </>
  );
}

/** Buttons that each save a file, given as its format and its name. */
export function SaveButtons({
  files,
  onSave,
}: {
  files: readonly (readonly [string, string])[];
  onSave: (format: string) => void;
}) {
  return (
    <>
      {files.map(([format, label]) => (
        <button type="button" key={format} aria-label={label} onClick={() => onSave(format)}>
          <span aria-hidden="true">↓</span>
          {label}
        </button>
      ))}
    </>
  );
}

interface FileButtonProps {
  label: string;
  accept?: string;
  /** On a phone it opens the camera. */
  camera?: boolean;
  class?: string;
  /** It takes one file, or with onFiles any number. */
  onFile?: (file: File) => void;
  onFiles?: (files: readonly File[]) => void;
}

export function FileButton({ label, accept, camera, class: look = "", onFile, onFiles }: FileButtonProps) {
  function choose(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be chosen again
    if (!files[0]) return;
    onFile?.(files[0]);
    onFiles?.(files);
  }
  return (
    <label class={`file-button ${look}`}>
      {label}
      <input
        type="file"
        aria-label={label}
        accept={accept}
        capture={camera ? "environment" : undefined}
        multiple={onFiles && !camera}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}
