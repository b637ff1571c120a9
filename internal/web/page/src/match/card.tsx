import type { Side, Tile } from "../model";
import { useShown } from "../ui";
import type { Point } from "../vector";
import { Badge, Face, roomFor } from "./face";
import { type Box, type Edge, type Outline, viewBoxOf } from "./layout";
import type { Looks } from "./looks";
import { MarkIcon } from "./marks";
import { unreadable } from "./tiles";

interface SideProps {
  readonly name: string;
  readonly edge: Edge;
  /** What the card's picture shows. */
  readonly room: Box;
  readonly label: string;
  readonly blamed: boolean;
  readonly onChange: (label: string) => void;
  /** Words were typed or pasted with spaces after or between them. */
  readonly onWords: (labels: readonly string[]) => void;
  readonly onErase: () => void;
}

/** A side's label to type, and a button over its triangle that marks it unreadable. */
function SideControls({ name, edge: { name: side, from, to }, room, label, blamed, onChange, onWords, onErase }: SideProps) {
  const inPicture = ([x, y]: Point) => `${(100 * (x - room.left)) / room.width}% ${(100 * (y - room.top)) / room.height}%`;
  const unread = label === unreadable;
  const input = useShown(unread ? "" : label);

  function type(field: HTMLInputElement, typed: string | null) {
    if (typed === unreadable) field.value = "";
    // A phone's keyboard does not say which key was pressed, so Space is only seen here.
    const words = field.value.split(/\s+/).filter(Boolean);
    if (!/\s/.test(field.value)) return onChange(field.value || unreadable);
    field.value = words[0] ?? (unread ? "" : label);
    onWords(words.length > 0 ? words : [label]);
  }

  return (
    <>
      <input
        type="text"
        class={side}
        style={{ "--side": side }}
        ref={input}
        aria-label={`${name}, ${side}`}
        aria-invalid={blamed}
        title={label}
        placeholder={unreadable}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="next"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget, event.data)}
      />
      <button
        type="button"
        class="wedge"
        style={{ clipPath: `polygon(${[[0, 0] as const, from, to].map(inPicture)})` }}
        tabIndex={-1}
        aria-label={`${name}, ${side} is unreadable`}
        aria-pressed={unread}
        title={unread ? "Type its label" : "Mark as unreadable"}
        onClick={() => (unread ? input.current?.focus() : onErase())}
      />
    </>
  );
}

const icons = {
  Turn: "M13 8a5 5 0 1 1 -1.6 -3.7M12 1.5v3.2h-3.2",
  Copy: "M6 6h7.5v7.5h-7.5zM10 3.5v-1h-7.5v7.5h1",
  Delete: "M3.5 3.5l9 9m0 -9l-9 9",
};

export type Action = keyof typeof icons;
const actions: readonly Action[] = ["Turn", "Copy", "Delete"];

interface CardProps {
  readonly number: number;
  readonly tile: Tile;
  readonly outline: Outline;
  /** It is not yet among the puzzle's tiles. */
  readonly isNew: boolean;
  readonly looks: Looks;
  /** Whether the reason for "impossible" points to this tile, and which labels it names. */
  readonly blamed: boolean;
  readonly blamedLabels: ReadonlySet<string>;
  readonly onLabel: (side: Side, label: string) => void;
  readonly onWords: (first: number, labels: readonly string[]) => void;
  readonly onErase: (side: Side) => void;
  readonly onAction: (action: Action) => void;
}

export function Card({
  number,
  tile,
  outline,
  isNew,
  looks,
  blamed,
  blamedLabels,
  onLabel,
  onWords,
  onErase,
  onAction,
}: CardProps) {
  const room = roomFor(outline);
  return (
    <li class={`tile-card ${isNew ? "new" : blamed ? "blamed" : ""}`} data-tile={number}>
      <svg class="jigsaw loose" viewBox={viewBoxOf(room)} aria-hidden="true">
        <Face tile={tile} outline={outline} looks={looks} labelled={false} />
        <Badge text={isNew ? "+" : String(number)} scale={1.7} />
      </svg>
      {outline.map((edge, index) => {
        const side = edge.name;
        const label = tile[index] ?? unreadable;
        return (
          <SideControls
            key={side}
            name={`Tile ${number}`}
            edge={edge}
            room={room}
            label={label}
            blamed={blamedLabels.has(label)}
            onChange={(typed) => onLabel(side, typed)}
            onWords={(labels) => onWords(index, labels)}
            onErase={() => onErase(side)}
          />
        );
      })}
      {(isNew ? (["Delete"] as const) : actions).map((action) => (
        <button
          key={action}
          type="button"
          class={`action ${action.toLowerCase()}`}
          tabIndex={-1}
          aria-label={`${action} tile ${number}`}
          title={action}
          onClick={() => onAction(action)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icons[action]} />
          </svg>
        </button>
      ))}
      {blamed && <MarkIcon kind="evidence" />}
    </li>
  );
}
