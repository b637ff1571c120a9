import { useState } from "preact/hooks";
import { located, messageOf, Refusal } from "./faults";
import { Field } from "./ui";
import { sentence } from "./wording";
import "./paste-box.css";

/** Why lines were refused, with the number of any line at fault. */
export function refusalOf(error: unknown): string {
  return sentence(error instanceof Refusal ? located(error.fault) : messageOf(error));
}

/** The text of a folded box for lines that are pasted. If they are refused, they stay in it to be put right. */
export function usePasteBox(use: (lines: string) => Promise<unknown>) {
  const [box, setBox] = useState<{ open: boolean; lines: string; fault?: string }>({ open: false, lines: "" });
  const take = (lines: string) =>
    use(lines).then(
      () => setBox({ open: false, lines: "" }),
      (error: unknown) => setBox({ open: true, lines, fault: refusalOf(error) }),
    );
  return { box, setBox, take };
}

interface Props extends ReturnType<typeof usePasteBox> {
  readonly summary: string;
  readonly label: string;
  readonly example: string;
  readonly action: string;
}

export function PasteBox({ box, setBox, take, summary, label, example, action }: Props) {
  return (
    <details class="paste-box" open={box.open} onToggle={(event) => setBox({ ...box, open: event.currentTarget.open })}>
      <summary>{summary}</summary>
      <Field label={label}>
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          aria-invalid={box.fault !== undefined}
          placeholder={example}
          value={box.lines}
          onInput={(event) => setBox({ open: true, lines: event.currentTarget.value })}
        />
      </Field>
      {box.fault && <p role="alert">{box.fault}</p>}
      <button type="button" disabled={box.lines.trim() === ""} onClick={() => take(box.lines)}>
        {action}
      </button>
    </details>
  );
}
