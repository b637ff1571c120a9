interface Props {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  /** It changes only the view in 3D, and is left out where there is none. */
  readonly ofView?: boolean;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, ofView, onChange, ...range }: Props) {
  return (
    <label class={ofView ? "of-view" : undefined}>
      {label}
      <input type="range" aria-label={label} {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
    </label>
  );
}
