// The usual boards of balls. The reader knows their shapes.

import { useRef, useState } from "preact/hooks";
import { read } from "../api";
import type { Puzzle } from "../model";
import { NumberField } from "../ui";
import type { ViewProps } from "../view";
import { mostPositions } from "./drawing";

const piles = ["Pyramid", "Tetrahedron"];
const longestEdge = Math.floor(Math.cbrt(mostPositions));

interface Props extends Pick<ViewProps, "puzzle" | "attempt"> {
  readonly onChoose: (before: Puzzle, board: Puzzle["board"]) => void;
}

export function Piles({ puzzle, attempt, onChoose }: Props) {
  const [edge, setEdge] = useState(Math.min(puzzle.board.width, longestEdge));
  // The puzzle may be edited while a board is on its way.
  const latest = useRef(puzzle);
  latest.current = puzzle;
  const build = (pile: string) =>
    attempt(async () => {
      const built = (await read("pile.toml", `board = "${pile} ${edge}"\npiece = [{ shape = "#" }]`)).puzzle;
      if (built && latest.current.lattice === puzzle.lattice) onChoose(latest.current, built.board);
    });
  return (
    <div class="row pack-piles">
      <NumberField label="Pile's edge" value={edge} min={1} max={longestEdge} onChange={setEdge} />
      {piles.map((pile) => (
        <button key={pile} type="button" onClick={() => build(pile)}>
          {pile}
        </button>
      ))}
    </div>
  );
}
