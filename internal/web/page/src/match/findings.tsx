import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Cell, Clue, Diagnosis, Puzzle } from "../model";
import { Panel } from "../ui";
import type { ViewProps } from "../view";
import { LooseTile, outward } from "./face";
import type { Looks } from "./looks";
import { MarkIcon } from "./marks";
import { blamedTiles, lyingAt, place, posed, sides, unreadable, unreadTile, withLabel, withTile } from "./tiles";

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

interface FindingsProps extends Pick<ViewProps, "outdated" | "ask"> {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly laid: readonly Clue[];
  readonly looks: Looks;
  readonly amend: (puzzle: Puzzle) => void;
  readonly showCell: (cell: Cell) => void;
  readonly showCard: (number: number) => void;
}

function BadJoin({ join, puzzle, laid, amend, showCell }: FindingsProps & { join: NonNullable<Diagnosis["bad_joins"]>[number] }) {
  const side = sides.indexOf(join.side);
  const [right, down] = outward[side] ?? [0, 0];
  const [own, other] = [lyingAt(laid, join.at), lyingAt(laid, [join.at[0] + right, join.at[1] + down])];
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
              against <Label text={posed(puzzle, other)[side ^ 2]} /> on tile {other.tile}.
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
  const needed = (label: string, side: number) => (
    <>
      {["", ", ", ", ", " and "][side]}
      {label === unreadable ? "anything" : <Label text={label} />} at the {sides[side]}
    </>
  );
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
                A tile is missing at <CellLink cell={at} showCell={showCell} />. It needs {needs.map(needed)}.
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
            <LooseTile tile={puzzle.tiles?.[number - 1] ?? unreadTile} looks={looks} number={number} />
          </button>
        )}
      </Some>
    </div>
  );
}

/** What the answer says about the jigsaw, beyond its layout. */
export function Findings(props: FindingsProps) {
  const { diagnosis, evidence, spare = [] } = props.answer;
  const blamed = blamedTiles(props.puzzle, evidence);
  return (
    <>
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
