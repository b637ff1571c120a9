import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Cell, Clue, Diagnosis, Gap, Puzzle, Tile } from "../model";
import { Panel } from "../ui";
import type { ViewProps } from "../view";
import { LooseTile } from "./face";
import { layoutOf, sideNamed } from "./layout";
import type { Looks } from "./looks";
import { MarkIcon } from "./marks";
import { blamedTiles, borderOf, flatSide, lyingAt, place, posed, unreadable, unreadTile, withLabel, withTile } from "./tiles";

const firstFew = 8;

/** The first few of a list, and a button for more. */
function Some<T>({ of, noun, children }: { of: readonly T[]; noun: string; children: (item: T) => ComponentChildren }) {
  const [shown, setShown] = useState(firstFew);
  return (
    <>
      {of.slice(0, shown).map(children)}
      {of.length > shown && (
        <button type="button" class="more" onClick={() => setShown(3 * shown)}>
          More {noun} ({of.length - shown})
        </button>
      )}
    </>
  );
}

interface FindingsProps extends Pick<ViewProps, "outdated" | "ask" | "edit"> {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly laid: readonly Clue[];
  readonly looks: Looks;
  readonly amend: (puzzle: Puzzle) => void;
  readonly showCell: (cell: Cell) => void;
  readonly showCard: (number: number) => void;
}

function BadJoin({ join, puzzle, laid, amend, showCell }: FindingsProps & { join: NonNullable<Diagnosis["bad_joins"]>[number] }) {
  const layout = layoutOf(puzzle);
  const side = sideNamed(layout.outlineAt(join.at), join.side);
  const met = layout.across({ at: join.at, side });
  const [own, other] = [lyingAt(laid, join.at), lyingAt(laid, met.at)];
  const suspects = join.suspects ?? [];
  return (
    <div class="finding">
      <MarkIcon kind="bad" />
      <div>
        <p>
          At <CellLink cell={join.at} showCell={showCell} />, tile {own?.tile} has{" "}
          <Label text={own && posed(puzzle, own)[side]} />{" "}
          {other ? (
            <>
              against <Label text={posed(puzzle, other)[met.side]} /> on tile {other.tile}
              {layout.crossing({ at: join.at, side }) && ", across the seam"}.
            </>
          ) : (
            "facing the outside."
          )}
          {suspects.length > 1 && " One of the two is probably mistyped."}
          {suspects.length === 1 && " One side is probably mistyped."}
        </p>
        {suspects.map(({ piece, side, label, should_be }) => (
          <button key={piece} type="button" onClick={() => amend(withLabel(puzzle, Number(piece), side, should_be))}>
            <span>
              Change the {side} of tile {piece} from <Label text={label} /> to <Label text={should_be} />
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

/** A label in a sentence, where a line must not break after its sign. */
function Label({ text }: { text: string | undefined }) {
  return <span class="quoted">“{text}”</span>;
}

function CellLink({ cell, showCell }: { cell: Cell; showCell: (cell: Cell) => void }) {
  return (
    <button type="button" class="link" title="Show on the board" onClick={() => showCell(cell)}>
      {place(cell)}
    </button>
  );
}

function CellLinks({ cells, noun, showCell }: { cells: readonly Cell[]; noun: string; showCell: (cell: Cell) => void }) {
  return (
    <Some of={cells} noun={noun}>
      {(cell) => (
        <>
          <CellLink cell={cell} showCell={showCell} />{" "}
        </>
      )}
    </Some>
  );
}

function Diagnosed(props: FindingsProps & Diagnosis) {
  const { bad_joins = [], missing = [], doubtful = [], thorough, outdated, puzzle, amend, ask, showCell } = props;
  const needed = ({ at, needs }: Gap) =>
    layoutOf(puzzle)
      .outlineAt(at)
      .map(({ name }, side) => (
        <>
          {side === 0 ? "" : side === needs.length - 1 ? " and " : ", "}
          {needs[side] === unreadable ? "anything" : <Label text={needs[side]} />} at the {name}
        </>
      ));
  return (
    <>
      {bad_joins.length === 0 && !outdated && <p>Every join fits.</p>}
      <Some of={bad_joins} noun="bad joins">
        {(join) => <BadJoin {...props} join={join} />}
      </Some>
      <Some of={missing} noun="missing tiles">
        {({ at, needs }) => (
          <div class="finding">
            <MarkIcon kind="missing" />
            <div>
              <p>
                A tile is missing at <CellLink cell={at} showCell={showCell} />. It needs {needed({ at, needs })}.
              </p>
              <button type="button" onClick={() => amend(withTile(puzzle, needs))}>
                Add the tile for {place(at)}
              </button>
            </div>
          </div>
        )}
      </Some>
      {doubtful.length > 0 && (
        <div class="finding">
          <MarkIcon kind="doubtful" />
          <p>
            Another layout is just as good, and differs at{" "}
            <CellLinks cells={doubtful} noun="doubtful cells" showCell={showCell} />
          </p>
        </div>
      )}
      {outdated ? (
        <>
          <p class="muted">
            {bad_joins.length + missing.length > 0 ? "These findings are left" : "No finding is left"} from before your change.
          </p>
          <button type="button" onClick={() => ask("best fit")}>
            Fit again
          </button>
        </>
      ) : (
        <p class="muted">
          {!thorough
            ? "Not every layout that is as good was tried, so unmarked cells may be doubtful too."
            : `Every layout that is as good was tried, and no ${doubtful.length > 0 ? "other " : ""}cell is doubtful.`}
        </p>
      )}
    </>
  );
}

function Tiles({ numbers, noun, puzzle, looks, showCard }: FindingsProps & { numbers: readonly number[]; noun: string }) {
  return (
    <div class="loose-tiles">
      <Some of={numbers} noun={noun}>
        {(number) => (
          <button type="button" title="Edit its sides" onClick={() => showCard(number)}>
            <LooseTile tile={puzzle.tiles?.[number - 1] ?? unreadTile(puzzle)} looks={looks} number={number} />
          </button>
        )}
      </Some>
    </div>
  );
}

/** What the answer says about the jigsaw, beyond its layout. */
export function Findings(props: FindingsProps) {
  const { diagnosis, evidence, spare = [] } = props.answer;
  const { puzzle, edit } = props;
  const hasFlat = (tile: Tile) => tile.includes(flatSide);
  const lacksFlats = borderOf(puzzle) === "flat" && puzzle.wrap !== "xy" && !puzzle.tiles?.some(hasFlat);
  const blamed = lacksFlats ? [] : blamedTiles(puzzle, evidence);
  return (
    <>
      {props.answer.status === "impossible" && lacksFlats && (
        <Panel title="The border">
          <p>The outside takes only sides with a 0, and no tile has one.</p>
          <button type="button" onClick={() => edit({ ...puzzle, border: "free" })}>
            Let the outside take anything
          </button>
        </Panel>
      )}
      {diagnosis && (
        <Panel title="Findings">
          <Diagnosed {...props} {...diagnosis} />
        </Panel>
      )}
      {blamed.length > 0 && (
        <Panel title="Tiles to check">
          {evidence?.cells && (
            <div class="finding">
              <MarkIcon kind="evidence" />
              <p>
                On the board at <CellLinks cells={evidence.cells} noun="cells" showCell={props.showCell} />
              </p>
            </div>
          )}
          {evidence?.labels && (
            <p>
              These labels cannot all pair up: {evidence.labels.slice(0, 3 * firstFew).join(", ")}
              {evidence.labels.length > 3 * firstFew ? "…" : "."}
            </p>
          )}
          <Tiles {...props} numbers={blamed} noun="tiles to check" />
        </Panel>
      )}
      {spare.length > 0 && (
        <Panel title="Spare tiles">
          <Tiles {...props} numbers={spare.map(Number)} noun="spare tiles" />
        </Panel>
      )}
    </>
  );
}
