import { useMemo, useState } from "preact/hooks";
import type { Lattice, Puzzle } from "../model";
import { cellCount } from "../picture";
import { Choice, NumberField, Panel, Select } from "../ui";
import type { ViewProps } from "../view";
import { capitalised, counted } from "../wording";
import { WrapField } from "../wrap-field";
import { layoutOf, shapeOf, shapes } from "./layout";
import { grownByWrap, lostByOutline, lostByShape, lostBySize } from "./losses";
import {
  hasHeight,
  nearest,
  type OutlineName,
  outlinesOf,
  outlinesOn,
  regularBoard,
  sizeAs,
  type Usual,
  withShape,
  withSize,
  withUsual,
  withWrap,
} from "./outlines";
import { unreadable } from "./tiles";

/** With these, a board's picture stays near the service's limit of a million positions. */
const longestSide = 1000;
const longestSlantedSide = 250;

type Props = Pick<ViewProps, "puzzle" | "edit" | "ask">;

/** How the tiles compare with the cells. */
function Balance({ puzzle, ask, onUsual }: Omit<Props, "edit"> & { onUsual: (usual: Usual) => void }) {
  const { board, tiles = [], wrap } = puzzle;
  const { lattice } = shapeOf(puzzle);
  const cells = useMemo(() => cellCount(board), [board]);
  const spare = tiles.length - cells;
  const wild = tiles.filter((tile) => tile.every((label) => label === unreadable)).length;
  const regular = useMemo(() => tiles.length > 1 && regularBoard(lattice, tiles.length), [lattice, tiles.length]);
  return (
    <>
      <p>
        {counted(tiles.length, "tile")} for {counted(cells, "cell")}:{" "}
        {spare === 0 ? "one each" : spare > 0 ? `${spare} to spare` : `${-spare} too few`}.
        {wild > 0 && ` With no side to read, ${counted(wild, "tile")} can lie anywhere.`}
      </p>
      {spare !== 0 && regular && !wrap && (
        <button type="button" onClick={() => onUsual(regular)}>
          Use a {regular.name} of {tiles.length} cells
        </button>
      )}
      {spare < 0 && tiles.length > 0 && (
        <button type="button" onClick={() => ask("best fit")}>
          Find what is missing
        </button>
      )}
    </>
  );
}

export function BoardPanel({
  puzzle,
  edit,
  ask,
  painting,
  setPainting,
}: Props & { painting: boolean; setPainting: (on: boolean) => void }) {
  const { lattice } = shapeOf(puzzle);
  const [wanted, setWanted] = useState<OutlineName>("rectangle");
  const outlines = useMemo(() => outlinesOf(puzzle), [puzzle.board, lattice]);
  const outline = outlines.includes(wanted) ? wanted : outlines.at(-1);
  // A painted board is sized as the rectangle around it.
  const size = sizeAs(puzzle, outline ?? "rectangle");
  const isBox = size.name === "rectangle";
  const longest = isBox ? longestSide : longestSlantedSide;
  const change = (next: Puzzle, lost: (before: Puzzle, after: Puzzle) => string | undefined) =>
    edit(next, { loss: lost(puzzle, next) });

  function setUsual(usual: Usual) {
    setWanted(usual.name);
    change(withUsual(puzzle, usual), lostByOutline);
  }

  function resize(width: number, height: number) {
    if (isBox) change(withSize(puzzle, width, height), lostBySize);
    else setUsual({ ...size, width, height });
  }

  return (
    <Panel title="Board">
      <Choice<Lattice>
        label="The tiles are"
        value={lattice}
        options={shapes.map(({ lattice, noun }) => [lattice, `${capitalised(noun)}s`] as const)}
        onChange={(lattice) => change(withShape(puzzle, lattice), lostByShape)}
      />
      {outlinesOn(lattice).length > 1 && (
        <Select<OutlineName | "painted">
          label="Outline"
          value={outline ?? "painted"}
          options={[...outlinesOn(lattice), ...(outline ? [] : ["painted" as const])].map(
            (name) => [name, capitalised(name)] as const,
          )}
          onChange={(name) =>
            name !== "painted" && setUsual(nearest(lattice, name, puzzle.tiles?.length || cellCount(puzzle.board)))
          }
        />
      )}
      <div class="row">
        <NumberField
          label={hasHeight(size.name) ? "Width" : "Side"}
          value={size.width}
          min={1}
          max={longest}
          onChange={(width) => resize(width, size.height)}
        />
        {hasHeight(size.name) && (
          <NumberField
            label="Height"
            value={size.height}
            min={1}
            max={longest}
            onChange={(height) => resize(size.width, height)}
          />
        )}
        <button type="button" aria-pressed={painting} onClick={() => setPainting(!painting)}>
          Paint cells
        </button>
      </div>
      {(isBox || puzzle.wrap) && (
        <WrapField frame={layoutOf(puzzle).frame} onChange={(wrap) => change(withWrap(puzzle, wrap), grownByWrap)} />
      )}
      <Balance puzzle={puzzle} ask={ask} onUsual={setUsual} />
    </Panel>
  );
}
