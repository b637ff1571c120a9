import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Side, Tile } from "../model";
import { NumberField } from "../ui";
import type { ViewProps } from "../view";
import { counted } from "../wording";
import { type Action, Card } from "./card";
import { shapeOf } from "./layout";
import type { Looks } from "./looks";
import { lostTile } from "./losses";
import { blamedTiles, labelOn, unreadable, unreadTile, withLabel, withoutTile, withTile, withTurnedTile } from "./tiles";

const pageSize = 48;

/** The cards widen by so many letters at a time, so that they seldom move under the typist. */
const letterStep = 4;

function lettersFor(tiles: readonly Tile[]): number {
  const longest = Math.max(1, ...tiles.flat().map((label) => label.length));
  return letterStep * Math.ceil(longest / letterStep);
}

interface CardsProps extends Pick<ViewProps, "puzzle" | "edit"> {
  readonly evidence: Answer["evidence"];
  readonly looks: Looks;
  /** The card to bring into view and focus. Each new request does so once. */
  readonly request: { readonly number: number } | undefined;
  readonly showCard: (number: number) => void;
}

/** The tiles as cards to type into, a page at a time. */
export function Cards({ puzzle, edit, evidence, looks, request, showCard }: CardsProps) {
  const tiles = puzzle.tiles ?? [];
  const { written } = shapeOf(puzzle);
  const list = useRef<HTMLUListElement>(null);
  const served = useRef(request);
  const [wantedPage, setPage] = useState(0);
  // A new card is no tile until a side is typed, since a blank tile would fit anywhere.
  const [newCard, setNewCard] = useState<number>();
  const cards = newCard === tiles.length + 1 || tiles.length === 0 ? [...tiles, unreadTile(puzzle)] : tiles;
  const pageOf = (number: number) => Math.max(0, Math.floor((number - 1) / pageSize));
  const page = Math.min(wantedPage, pageOf(cards.length));
  const first = page * pageSize;
  const shown = cards.slice(first, first + pageSize);
  const [blamed, blamedLabels] = [new Set(blamedTiles(puzzle, evidence)), new Set(evidence?.labels)];

  useLayoutEffect(() => {
    if (!request || request === served.current) return;
    setPage(pageOf(request.number));
    const input = list.current?.querySelector<HTMLElement>(`[data-tile="${request.number}"] input`);
    input?.focus();
    if (input) served.current = request;
  });

  function addCard() {
    setNewCard(tiles.length + 1);
    showCard(tiles.length + 1);
  }

  function relabel(number: number, side: Side, label: string, loss?: string) {
    const holder = number > tiles.length ? withTile(puzzle, unreadTile(puzzle)) : puzzle;
    setNewCard(undefined);
    edit(withLabel(holder, number, side, label), { stroke: loss ? undefined : `tile ${number} ${side}`, loss });
  }

  /** Gives labels to the sides from one on, and goes to the next side. */
  function spread(number: number, first: number, labels: readonly string[]) {
    const holder = number > tiles.length ? withTile(puzzle, unreadTile(puzzle)) : puzzle;
    const sides = written.slice(first, first + labels.length);
    const next = sides.reduce((typed, { name }, i) => withLabel(typed, number, name, labels[i] as string), holder);
    const surplus = labels.slice(sides.length).join(" ");
    const loss = surplus && `Tile ${number} has no side for “${surplus}”. Several tiles go under Paste a list.`;
    if (labels.some((label, i) => label !== (tiles[number - 1]?.[first + i] ?? unreadable)))
      edit(next, { loss: loss || undefined });
    const inputs = list.current?.querySelectorAll<HTMLElement>(`[data-tile="${number}"] input`);
    if (first + sides.length < written.length) inputs?.[first + sides.length]?.focus();
    else if (number < tiles.length) showCard(number + 1);
  }

  function erase(number: number, side: Side) {
    relabel(
      number,
      side,
      unreadable,
      `The ${side} of tile ${number} was “${labelOn(puzzle, number, side)}”, and is now unreadable.`,
    );
  }

  function remove(number: number) {
    const next = withoutTile(puzzle, number);
    if (number <= tiles.length) edit(next, { loss: lostTile(puzzle, next, number) });
    if (next.tiles?.length) showCard(Math.min(number, next.tiles.length));
  }

  function act(action: Action, number: number, tile: Tile) {
    setNewCard(undefined);
    if (action === "Delete") remove(number);
    else if (action === "Turn") edit(withTurnedTile(puzzle, number));
    else {
      edit(withTile(puzzle, tile));
      showCard(tiles.length + 1);
    }
  }

  function press(event: KeyboardEvent) {
    const control = event.target;
    if (!(control instanceof HTMLElement) || event.isComposing) return;
    const card = control.closest<HTMLElement>("[data-tile]");
    const controls = [...(card?.querySelectorAll<HTMLElement>("input, .action") ?? [])];
    const [at, number] = [controls.indexOf(control), Number(card?.dataset.tile)];
    const onwards = control instanceof HTMLInputElement && event.key === "Enter";
    if (event.key === "ArrowUp") controls.at(at - 1)?.focus();
    else if (event.key === "ArrowDown" || (onwards && at < written.length - 1)) controls[(at + 1) % controls.length]?.focus();
    else if (onwards && number < tiles.length) showCard(number + 1);
    else if (onwards) addCard();
    else return;
    event.preventDefault();
  }

  return (
    <section class="panel tile-cards" aria-label="Tiles">
      <div class="row">
        <h2>{counted(tiles.length, "tile")}</h2>
        {cards.length > pageSize && (
          <>
            <NumberField label="Go to tile" value={first + 1} min={1} max={tiles.length} onChange={showCard} />
            <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
              Earlier tiles
            </button>
            <button type="button" disabled={page === pageOf(cards.length)} onClick={() => setPage(page + 1)}>
              Later tiles
            </button>
          </>
        )}
        <button type="button" onClick={addCard}>
          Add a tile
        </button>
      </div>
      <p class="muted">
        Type the sides clockwise from the {written[0]?.name}, with Tab, Space or Enter between them. If you cannot read one, type
        ? or click its part of the picture. The down arrow reaches a card’s buttons.
      </p>
      <ul ref={list} onKeyDown={press} style={{ "--letters": lettersFor(shown) }}>
        {shown.map((tile, index) => {
          const number = first + index + 1;
          return (
            <Card
              key={number}
              number={number}
              tile={tile}
              outline={written}
              isNew={number > tiles.length}
              looks={looks}
              blamed={blamed.has(number)}
              blamedLabels={blamedLabels}
              onLabel={(side, label) => relabel(number, side, label)}
              onWords={(first, labels) => spread(number, first, labels)}
              onErase={(side) => erase(number, side)}
              onAction={(action) => act(action, number, tile)}
            />
          );
        })}
      </ul>
    </section>
  );
}
