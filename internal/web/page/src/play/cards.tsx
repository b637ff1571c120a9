// A game of cards, on the Match editor's board. Any card may be laid on any empty cell, as on a real table.

import { useMemo, useState } from "preact/hooks";
import { modulo } from "../lattice";
import { Board } from "../match/board";
import { Drawing, LaidTile, polygon } from "../match/drawing";
import { LooseTile } from "../match/face";
import { layoutOf, sideCount, unit, viewBoxOf } from "../match/layout";
import { type Looks, looksOf } from "../match/looks";
import { BoardMarks, marksOf } from "../match/marks";
import { laidTiles, lyingAt, place, posed } from "../match/tiles";
import type { Cell, Clue, Placement, Puzzle } from "../model";
import { cellsOf, colorAt } from "../picture";
import { Fit } from "./fit";
import type { Toy } from "./session";
import type { BoardProps, Held, Table } from "./table";

type Card = Omit<Clue, "at">;

const cardOf = ({ piece, turns = 0, flipped }: Placement): Card => ({ tile: Number(piece), turns, flipped });
const cluesOf = (puzzle: Puzzle, placements: readonly Placement[]) =>
  laidTiles({ ...puzzle, clues: [] }, { status: "solved", placements });

/** Looks random, but is the same each time. */
function scrambled(n: number): number {
  const mixed = Math.imul(n ^ (n >>> 3), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}

export function cardTable({ puzzle, facts: { turn } }: Toy): Table {
  const looks = looksOf(puzzle);
  const sides = sideCount(puzzle);
  const numbers = (puzzle.tiles ?? []).map((_, index) => index + 1);
  const allTurns = Array.from({ length: turn === "none" ? 1 : sides }, (_, turns) => turns);
  const allFlips = turn === "flip" ? [false, true] : [false];

  function hold(card: Card): Held {
    const { tile, turns, flipped } = card;
    const turned = { move: "Turn", to: { ...card, turns: modulo(turns + 1, sides) } } as const;
    const mirrored = { move: "Flip", to: { tile, turns: modulo(-turns, sides), flipped: !flipped } } as const;
    return {
      name: String(tile),
      picture: <LooseTile tile={posed(puzzle, card)} looks={looks} />,
      moves: () =>
        ({ none: [], rotate: [turned], flip: [turned, mirrored] })[turn].map(({ move, to }) => ({ move, to: hold(to) })),
      landing(at, onBoard) {
        const placement = { piece: String(tile), at, turns, flipped };
        if (!colorAt(puzzle.board, at)) return { placement, objection: "would leave the board" };
        return { placement, objection: lyingAt(cluesOf(puzzle, onBoard), at) && "would cover a tile" };
      },
    };
  }

  return {
    noun: "tile",
    givenLook: "pinned",
    // Cards are often typed as they lie in a solution, so they are shuffled and turned.
    stock: numbers
      .toSorted((a, b) => scrambled(a) - scrambled(b))
      .map((tile) => ({ name: String(tile), copies: 1, take: () => hold({ tile, turns: scrambled(-tile) % allTurns.length }) })),
    lookOf: (placement) => JSON.stringify([placement.at, posed(puzzle, cardOf(placement))]),
    rivals({ at }, onBoard) {
      const used = new Set(onBoard.map(({ piece }) => piece));
      const left = numbers.map(String).filter((piece) => !used.has(piece));
      return left.flatMap((piece) => allFlips.flatMap((flipped) => allTurns.map((turns) => ({ piece, at, turns, flipped }))));
    },
    lift: (placement) => hold(cardOf(placement)),
    Board: (props) => <CardBoard {...props} puzzle={puzzle} looks={looks} />,
    Preview: ({ given }) =>
      useMemo(
        () => (
          <svg class="jigsaw" viewBox={viewBoxOf(layoutOf(puzzle).box)} aria-hidden="true">
            <Drawing puzzle={puzzle} laid={cluesOf(puzzle, given)} missing={undefined} looks={looks} />
          </svg>
        ),
        [given],
      ),
  };
}

function CardBoard({
  puzzle,
  looks,
  given,
  laid,
  ghost,
  wrong,
  hinted,
  onPoint,
  onPress,
}: BoardProps & { puzzle: Puzzle; looks: Looks }) {
  const [cursor, setCursor] = useState<Cell>();
  const layout = layoutOf(puzzle);
  const outlineOf = (cells: readonly Cell[]) => cells.map((cell) => polygon(layout.cornersOf(cell))).join("");
  const [fixed, own] = useMemo(() => [cluesOf(puzzle, given), cluesOf(puzzle, laid)], [given, laid]);
  const drawing = useMemo(() => {
    const blamed = cluesOf(puzzle, wrong).map(({ at }) => at);
    const marks = marksOf(
      { ...puzzle, clues: fixed },
      { status: "impossible", evidence: { kind: "misplaced", cells: blamed } },
      [],
    );
    return (
      <>
        <Drawing puzzle={puzzle} laid={[...fixed, ...own]} missing={undefined} looks={looks} />
        <path class="gap" d={outlineOf(cellsOf(puzzle.board).filter((cell) => !lyingAt(fixed, cell)))} />
        {blamed.length > 0 && <path class="named wrong" d={outlineOf(blamed)} />}
        {hinted?.at && <path class="named" d={outlineOf([hinted.at])} />}
        <BoardMarks marks={marks} scale={1} />
      </>
    );
  }, [fixed, own, wrong, hinted]);
  const [hovering] = ghost && !ghost.objection ? cluesOf(puzzle, [ghost.placement]) : [];

  function inWords(at: Cell): string {
    const [pinned, mine] = [lyingAt(fixed, at), lyingAt(own, at)];
    const clue = pinned ?? mine;
    if (!clue) return colorAt(puzzle.board, at) ? "empty cell" : "no cell";
    const marked = lyingAt(cluesOf(puzzle, wrong), at) ? ", marked" : "";
    return `${pinned ? "given" : "your"} tile ${posed(puzzle, clue).join(" ")}${marked}`;
  }

  function moveTo(cell: Cell) {
    setCursor(cell);
    onPoint(cell);
  }

  return (
    <Fit extent={[layout.box.width, layout.box.height]} unit={unit} named={hinted ?? wrong}>
      <Board puzzle={puzzle} rulers={false} cursor={cursor} onMove={moveTo} onHover={onPoint} onPress={onPress}>
        {drawing}
        {hovering && (
          <g class="ghost">
            <LaidTile puzzle={puzzle} clue={hovering} looks={looks} />
            <path d={outlineOf([hovering.at])} />
          </g>
        )}
      </Board>
      <span class="pack-spoken" aria-live="polite">
        {cursor && `${place(cursor)}: ${inWords(cursor)}`}
      </span>
    </Fit>
  );
}
