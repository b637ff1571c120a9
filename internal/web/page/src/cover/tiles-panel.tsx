import { useLayoutEffect, useState } from "preact/hooks";
import type { Catalog, Goal, Turn } from "../model";
import { Choice, Panel } from "../ui";
import { isDetailed, isInventory, type Kind, kindOf, withKind } from "./catalog";
import { OptionalNumber } from "./optional-number";
import type { PanelProps } from "./panel";
import { PartsTable } from "./parts";

const kinds: readonly (readonly [Kind, string])[] = [
  ["powers", "Squares 1, 2, 4, 8"],
  ["squares", "Any squares"],
  ["rectangles", "Any rectangles"],
  ["plates", "LEGO plates"],
  ["own", "My own sizes"],
];

const turns: readonly (readonly [Turn, string])[] = [
  ["none", "As drawn"],
  ["rotate", "Rotate only"],
  ["flip", "Rotate and flip"],
];

export function TilesPanel({ puzzle, facts, edit, catalog, lego, onKind }: PanelProps & { onKind: () => void }) {
  const { parts = [] } = catalog;
  const [ownChosen, setOwnChosen] = useState(false);
  const kind = ownChosen && !catalog.family ? "own" : kindOf(catalog, lego);
  const turn = puzzle.turn ?? "rotate";
  const change = (fields: Catalog) => edit({ ...puzzle, catalog: { ...catalog, ...fields } });

  const [tableOpen, setTableOpen] = useState(false);
  // An inventory is long, and the Stock panel sums it up.
  const worthShowing = !isInventory(catalog) && ((kind === "own" && lego.plates.length > 0) || parts.some(isDetailed));
  useLayoutEffect(() => {
    if (worthShowing) setTableOpen(true);
  }, [worthShowing]);

  function choose(chosen: Kind) {
    setOwnChosen(chosen === "own");
    onKind();
    if (chosen === kindOf(catalog, lego) || (chosen === "own" && !catalog.family)) return;
    const next = withKind(catalog, chosen, lego);
    edit({ ...puzzle, catalog: next.catalog }, { loss: next.loss });
  }

  return (
    <Panel title="Tiles">
      <Choice label="Cover it with" value={kind} options={kinds} onChange={choose} />
      {!catalog.family && (
        <details class="cover-prices" open={tableOpen} onToggle={(event) => setTableOpen(event.currentTarget.open)}>
          <summary>Prices and stock</summary>
          <PartsTable parts={parts} colors={puzzle.board.colors} lego={lego} onChange={(parts) => change({ parts })} />
        </details>
      )}
      <Choice
        label="Turning"
        value={turn}
        options={turns.filter(([option]) => option !== "flip" || turn === "flip" || parts.some(({ shape }) => shape))}
        onChange={(chosen) => edit({ ...puzzle, turn: chosen })}
      />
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
