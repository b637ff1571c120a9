import { useState } from "preact/hooks";
import * as api from "../api";
import type { Catalog, Goal, Part } from "../model";
import { Choice, Field, FileButton, Panel } from "../ui";
import type { ViewProps } from "../view";
import { type Kind, kindOf, withKind } from "./catalog";
import { OptionalNumber } from "./optional-number";
import { PartsTable } from "./parts";

const kinds: readonly (readonly [Kind, string])[] = [
  ["powers", "Squares 1, 2, 4, 8"],
  ["squares", "Any squares"],
  ["rectangles", "Any rectangles"],
  ["plates", "LEGO plates"],
  ["table", "Prices and stock"],
];

export function TilesPanel({
  puzzle,
  facts,
  edit,
  attempt,
  catalog,
  plates,
}: ViewProps & { catalog: Catalog; plates: readonly Part[] }) {
  const [tabled, setTabled] = useState(false);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const kind = tabled && !catalog.family ? "table" : kindOf(catalog, plates);
  const change = (fields: Catalog) => edit({ ...puzzle, catalog: { ...catalog, ...fields } });

  function choose(chosen: Kind) {
    setTabled(chosen === "table");
    setNotes([]);
    if (chosen !== "table" || catalog.family) change(withKind(catalog, chosen, plates));
  }

  async function load(file: File) {
    setNotes([]);
    const loaded = await api.catalog(file);
    change({ family: undefined, parts: loaded.catalog.parts });
    setNotes(loaded.notes?.map((note) => `${file.name}: ${note}`) ?? []);
    setTabled(true);
  }

  return (
    <Panel title="Tiles">
      <Choice label="Cover it with" value={kind} options={kinds} onChange={choose} />
      {notes.map((note) => (
        <p key={note} class="cover-offer" role="status">
          {note}
        </p>
      ))}
      {kind === "table" && (
        <PartsTable parts={catalog.parts ?? []} colors={puzzle.board.colors} onChange={(parts) => change({ parts })} />
      )}
      <div class="row">
        <FileButton label="Load a catalogue" accept=".csv,.tsv,.txt,.xml" onFile={(file) => attempt(() => load(file))} />
        <Field label="Tiles may turn">
          <input
            type="checkbox"
            checked={puzzle.turn !== "none"}
            onChange={(event) => edit({ ...puzzle, turn: event.currentTarget.checked ? undefined : "none" })}
          />
        </Field>
      </div>
      <div class="row">
        <Size
          label="Largest tile"
          otherwise="any"
          width={catalog.max_width}
          height={catalog.max_height}
          onChange={(max_width, max_height) => change({ max_width, max_height })}
        />
        <Size
          label="Panels"
          otherwise="none"
          width={catalog.panel_width}
          height={catalog.panel_height}
          onChange={(panel_width, panel_height) => change({ panel_width, panel_height })}
        />
      </div>
      <Choice<Goal>
        label="Goal"
        value={puzzle.goal ?? facts?.goal ?? "fewest"}
        options={[
          ["fewest", "Fewest tiles"],
          ["cheapest", "Cheapest"],
        ]}
        onChange={(goal) => edit({ ...puzzle, goal })}
      />
    </Panel>
  );
}

interface SizeProps {
  label: string;
  otherwise: string;
  width?: number;
  height?: number;
  onChange: (width?: number, height?: number) => void;
}

/** A size has both sides or neither, so the first side to be typed makes a square, and emptying one empties both. */
function Size({ label, otherwise, width, height, onChange }: SizeProps) {
  return (
    <fieldset class="cover-size">
      <legend>{label}</legend>
      <OptionalNumber
        label={`${label}: width`}
        value={width || undefined}
        otherwise={otherwise}
        min={1}
        onChange={(side) => onChange(side, side && (height || side))}
      />
      {" × "}
      <OptionalNumber
        label={`${label}: height`}
        value={height || undefined}
        otherwise={otherwise}
        min={1}
        onChange={(side) => onChange(side && (width || side), side)}
      />
    </fieldset>
  );
}
