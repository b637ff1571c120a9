import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Puzzle, Tile } from "../model";
import { NumberField } from "../ui";
import type { ViewProps } from "../view";
import { type Action, Card } from "./card";
import type { Looks } from "./looks";
import { blamedTiles, unreadTile, withLabel, withoutTile, withTile, withTurnedTile } from "./tiles";

const pageSize = 48;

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
  const list = useRef<HTMLUListElement>(null);
  const served = useRef(request);
  const [wantedPage, setPage] = useState(0);
  const pageOf = (number: number) => Math.max(0, Math.floor((number - 1) / pageSize));
  const page = Math.min(wantedPage, pageOf(tiles.length));
  const first = page * pageSize;
  const [blamed, blamedLabels] = [new Set(blamedTiles(puzzle, evidence)), new Set(evidence?.labels)];

  useLayoutEffect(() => {
    if (!request || request === served.current) return;
    setPage(pageOf(request.number));
    const input = list.current?.querySelector<HTMLElement>(`[data-tile="${request.number}"] input`);
    input?.focus();
    if (input) served.current = request;
  });

  function change(next: Puzzle, focus: number) {
    edit(next);
    if (focus > 0) showCard(focus);
  }
  const add = (tile: Tile) => change(withTile(puzzle, tile), tiles.length + 1);

  function act(action: Action, number: number, tile: Tile) {
    if (action === "Copy") add(tile);
    else if (action === "Turn") edit(withTurnedTile(puzzle, number));
    else change(withoutTile(puzzle, number), Math.min(number, tiles.length - 1));
  }

  function press(event: KeyboardEvent) {
    const control = event.target;
    if (!(control instanceof HTMLElement) || event.isComposing) return;
    const card = control.closest<HTMLElement>("[data-tile]");
    const controls = [...(card?.querySelectorAll<HTMLElement>("input, .action") ?? [])];
    const [at, number] = [controls.indexOf(control), Number(card?.dataset.tile)];
    const onwards = control instanceof HTMLInputElement && (event.key === "Enter" || event.key === " ");
    if (event.key === "ArrowUp") controls.at(at - 1)?.focus();
    else if (event.key === "ArrowDown" || (onwards && !control.matches(".left"))) controls[(at + 1) % controls.length]?.focus();
    else if (onwards && number < tiles.length) showCard(number + 1);
    else if (onwards && event.key === "Enter") add(unreadTile);
    else if (!onwards) return;
    event.preventDefault();
  }

  return (
    <section class="panel tile-cards" aria-label="Tiles">
      <div class="row">
        <h2>{tiles.length === 1 ? "1 tile" : `${tiles.length} tiles`}</h2>
        {tiles.length > pageSize && (
          <>
            <NumberField label="Go to tile" value={first + 1} min={1} max={tiles.length} onChange={showCard} />
            <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
              Earlier tiles
            </button>
            <button type="button" disabled={page === pageOf(tiles.length)} onClick={() => setPage(page + 1)}>
              Later tiles
            </button>
          </>
        )}
        <button type="button" onClick={() => add(unreadTile)}>
          Add a tile
        </button>
      </div>
      <p class="muted">
        Type the sides clockwise from the top, with Tab, Space or Enter between them. If you cannot read one, type ? or click its
        triangle. The down arrow reaches a card’s buttons.
      </p>
      <ul ref={list} onKeyDown={press}>
        {tiles.slice(first, first + pageSize).map((tile, index) => {
          const number = first + index + 1;
          return (
            <Card
              key={number}
              number={number}
              tile={tile}
              looks={looks}
              blamed={blamed.has(number)}
              blamedLabels={blamedLabels}
              onLabel={(side, label) => edit(withLabel(puzzle, number, side, label), { stroke: `tile ${number} ${side}` })}
              onAction={(action) => act(action, number, tile)}
            />
          );
        })}
      </ul>
    </section>
  );
}
