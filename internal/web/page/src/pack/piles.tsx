// The usual boards of balls. The reader knows their shapes.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { read } from "../api";
import { useLatest } from "../hooks";
import type { Puzzle } from "../model";
import { cellCount } from "../picture";
import { NumberField } from "../ui";
import type { ViewProps } from "../view";
import { mostPositions } from "./drawing";

/** Each with the number of balls in one of a given edge. */
const piles = new Map([
  ["Pyramid", (edge: number) => (edge * (edge + 1) * (2 * edge + 1)) / 6],
  ["Tetrahedron", (edge: number) => (edge * (edge + 1) * (edge + 2)) / 6],
]);
const longestEdge = Math.floor(Math.cbrt(mostPositions));

interface Props extends Pick<ViewProps, "puzzle" | "attempt"> {
  readonly onChoose: (before: Puzzle, board: Puzzle["board"]) => void;
}

export function Piles({ puzzle, attempt, onChoose }: Props) {
  const { width } = puzzle.board;
  const [edge, setEdge] = useState(1);
  useLayoutEffect(() => setEdge(Math.min(width, longestEdge)), [width]);
  // The puzzle may be edited while a board is on its way.
  const latest = useLatest(puzzle);
  const balls = cellCount(puzzle.board);
  const [current] = [...piles].find(([, ballsIn]) => ballsIn(width) === balls) ?? [];
  // The field and a button may both ask, and only the later one counts.
  const asked = useRef(0);
  const build = (pile: string, edge: number) =>
    attempt(async () => {
      const turn = ++asked.current;
      const built = (await read("pile.toml", `board = "${pile} ${edge}"\npiece = [{ shape = "#" }]`)).puzzle;
      if (built && turn === asked.current && latest.current.lattice === puzzle.lattice) onChoose(latest.current, built.board);
    });
  const resize = (length: number) => {
    setEdge(length);
    if (current) build(current, length);
  };
  return (
    <div class="row">
      <NumberField label="Pile's edge" value={edge} min={1} max={longestEdge} onChange={resize} />
      {[...piles.keys()].map((pile) => (
        <button key={pile} type="button" onClick={() => build(pile, edge)}>
          {pile}
        </button>
      ))}
    </div>
  );
}
