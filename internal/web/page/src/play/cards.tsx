// A game of cards, on the Match editor's board. Any card may be laid on any empty cell, as on a real table.

import { useMemo, useState } from "preact/hooks";
import { modulo } from "../lattice";
import { Board } from "../match/board";
import { Drawing, LaidTile, polygon } from "../match/drawing";
import { LooseTile } from "../match/face";
import { boxAround, layoutOf, sideCount, unit, viewBoxOf } from "../match/layout";
import { type Looks, looksOf } from "../match/looks";
import { BoardMarks, marksOf } from "../match/marks";
import { borderOf, laidTiles, lookOf, lyingAt, place, posed } from "../match/tiles";
import type { Cell, Clue, Placement, Puzzle } from "../model";
import { colorAt, covered } from "../picture";
import type { Point } from "../vector";
import { Fit } from "./fit";
import type { Toy } from "./session";
import { type BoardProps, type Held, type Table, uncovered } from "./table";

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
  const border = borderOf(puzzle);
  const rule = border === "flat" || border === "free" ? undefined : `Every side on the rim must be “${border}”.`;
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
    briefing: `The pinned tiles are given. ${rule ?? "Lay the rest so that all sides fit."}`,
    rule,
    // Cards are often typed as they lie in a solution, so they are shuffled and turned.
    stock: numbers
      .toSorted((a, b) => scrambled(a) - scrambled(b))
      .map((tile) => ({ name: String(tile), copies: 1, take: () => hold({ tile, turns: scrambled(-tile) % allTurns.length }) })),
    lookOf: (placement) => lookOf(puzzle, placement),
    rivals({ at }, onBoard) {
      const used = new Set(onBoard.map(({ piece }) => piece));
      const left = numbers.map(String).filter((piece) => !used.has(piece));
      return left.flatMap((piece) => allFlips.flatMap((flipped) => allTurns.map((turns) => ({ piece, at, turns, flipped }))));
    },
    lift: (placement) => hold(cardOf(placement)),
    Board: (props) => <CardBoard {...props} puzzle={puzzle} looks={looks} />,
    Preview: ({ given }) => <CardPreview {...{ puzzle, looks, given }} />,
  };
}

const outlineOf = (puzzle: Puzzle, cells: readonly Cell[]) =>
  cells.map((cell) => polygon(layoutOf(puzzle).cornersOf(cell))).join("");

interface Props {
  readonly puzzle: Puzzle;
  readonly looks: Looks;
}

function CardPreview({ puzzle, looks, given }: Props & Pick<BoardProps, "given">) {
  const { left, top, width, height } = layoutOf(puzzle).box;
  const filled = useMemo(() => outlineOf(puzzle, given.flatMap(covered)), [given]);
  const corners: Point[] = [
    [left, top],
    [left + width, top + height],
  ];
  return (
    <svg class="jigsaw" viewBox={viewBoxOf(boxAround(corners, unit / 8))} aria-hidden="true">
      <Drawing puzzle={puzzle} laid={[]} missing={undefined} looks={looks} />
      <path class="given" d={filled} />
    </svg>
  );
}

function CardBoard({ puzzle, looks, given, laid, ghost, wrong, hinted, onPoint, onPress }: Props & BoardProps) {
  const [cursor, setCursor] = useState<Cell>();
  const layout = layoutOf(puzzle);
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
        <Drawing puzzle={puzzle} laid={[...fixed, ...own]} missing={undefined} looks={looks} zooms />
        <path class="gap" d={outlineOf(puzzle, uncovered(puzzle, given))} />
        {blamed.length > 0 && <path class="named wrong" d={outlineOf(puzzle, blamed)} />}
        {hinted?.at && <path class="named" d={outlineOf(puzzle, [hinted.at])} />}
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
            <LaidTile puzzle={puzzle} clue={hovering} looks={looks} zooms />
            <path d={outlineOf(puzzle, [hovering.at])} />
          </g>
        )}
      </Board>
      <span class="spoken" aria-live="polite">
        {cursor && `${place(cursor)}: ${inWords(cursor)}`}
      </span>
    </Fit>
  );
}
