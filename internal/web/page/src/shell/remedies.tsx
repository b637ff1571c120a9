import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import { Refusal } from "../faults";
import type { Remedy } from "../model";
import { type Reading, readingsFor } from "../state/readings";
import { Field } from "../ui";
import { attempt, notices, workspace } from "./session";

interface Props {
  readonly reading: Reading;
  /** How the file was read last. */
  readonly options: api.ReadOptions;
  readonly read: (changes: api.ReadOptions) => void;
  readonly makeMosaic: () => void;
}

export function ReadingControl({ reading, options, read, makeMosaic }: Props) {
  switch (reading.control) {
    case "button":
    case "mosaic":
      return (
        <button type="button" onClick={() => (reading.control === "button" ? read(reading.options) : makeMosaic())}>
          {reading.label}
        </button>
      );
    case "list":
      return (
        <Field label={reading.label}>
          <select
            value={options[reading.option] ?? ""}
            onChange={(event) => read({ [reading.option]: event.currentTarget.value })}
          >
            <option value="" disabled>
              Choose…
            </option>
            {reading.values.map((value) => (
              <option key={value} value={value}>
                {value}
              </option>
            ))}
          </select>
        </Field>
      );
    case "field": {
      const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
        event.preventDefault();
        read({ [reading.option]: event.currentTarget.querySelector("input")?.value.trim() ?? "" });
      };
      return (
        <form class="row" onSubmit={submit}>
          <Field label={reading.label}>
            <input type="text" defaultValue={options[reading.option]} placeholder={reading.example} />
          </Field>
          <button type="submit">Open again</button>
        </form>
      );
    }
  }
}

/** The means to follow the advice on a fault in the puzzle's text. */
export function TextRemedy({ remedy }: { remedy: Remedy }) {
  if (remedy.settings.includes("list")) return <SetNames />;
  return (
    <>
      {readingsFor(remedy).map(
        (reading) =>
          reading.control === "button" && (
            <button key={reading.label} type="button" onClick={() => attempt(() => rewrite(reading.options))}>
              {reading.label}
            </button>
          ),
      )}
    </>
  );
}

async function rewrite(options: api.ReadOptions) {
  const { revision, current } = workspace;
  const { text, fault } = await api.read(`puzzle.${current.format}`, current.text, options);
  if (fault) throw new Refusal(fault);
  if (text === undefined || workspace.revision !== revision) return;
  workspace.type(text, `remedy ${revision}`);
  notices.show("edit", { text: "The text is now written anew, without any comments. Undo brings it back.", until: "step" });
}

function SetNames() {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => attempt(async () => setNames((await api.examples()).sets.map(({ name }) => name))), []);
  return names.length > 0 ? <p class="muted">The sets are {names.join(", ")}.</p> : null;
}
