import { useMemo } from "preact/hooks";
import type { Placement } from "../model";
import { copiesIn, type Held, type Table } from "./table";

interface Props {
  readonly table: Table;
  readonly given: readonly Placement[];
  readonly onBoard: readonly Placement[];
  readonly held: Held | undefined;
  /** A pointer is pressed on one, and may drag it. */
  readonly onGrab: (held: Held) => void;
  readonly onChoose: (held: Held, byKey: boolean) => void;
}

/** More than these take two rows. */
const mostInOneRow = 5;

/** All that is not given, whether or not the solution needs it. One that is laid keeps its place, so that the others stay put. */
export function Tray({ table, given, onBoard, held, onGrab, onChoose }: Props) {
  const stock = useMemo(() => {
    const copiesGiven = copiesIn(given);
    return table.stock
      .filter(({ name, copies }) => copiesGiven(name) < copies)
      .map(({ take, copies }) => ({ lying: take(), copies }));
  }, [table, given]);
  const copiesLaid = copiesIn(onBoard);
  return (
    <fieldset class={stock.length > mostInOneRow ? "play-tray full" : "play-tray"} aria-label="Tray">
      {stock.map(({ lying, copies }) => {
        const shown = held?.name === lying.name ? held : lying;
        const left = copies - copiesLaid(lying.name);
        const note = copies === Infinity ? "any" : copies > 1 ? `× ${left}` : undefined;
        return (
          <button
            key={lying.name}
            type="button"
            aria-label={shown.label}
            aria-description={note}
            aria-pressed={shown === held}
            disabled={left <= 0}
            onPointerDown={() => left > 0 && onGrab(shown)}
            onClick={({ detail }) => onChoose(shown, detail === 0)}
          >
            {shown.picture}
            {note && <small>{note}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
