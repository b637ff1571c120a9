import { useMemo, useState } from "preact/hooks";
import { describe } from "../lattice";
import type { Puzzle } from "../model";
import { cellKey, cellsOf, keysOf } from "../picture";
import { Solid } from "../solid/solid";
import type { ViewProps } from "../view";
import { figure } from "../wording";
import { Areas } from "./areas";
import { Board } from "./board";
import { BoardPanel } from "./board-panel";
import { type Figure, mostPositions } from "./drawing";
import { withLaid, withMorePieces } from "./edits";
import { figuresOf } from "./figures";
import { bare } from "./ground";
import { HandControls, useHand } from "./hand";
import { useLawfulEdit } from "./losses";
import { PiecePanel } from "./piece-panel";
import { boardPlan, extent } from "./plan";
import { latticeOf } from "./rules";
import { SetsPanel } from "./sets-panel";
import { oneCell } from "./shapes";
import type { Stance } from "./stance";
import { type Tool, Toolbar } from "./toolbar";
import { Tray } from "./tray";
import { useStacking } from "./zoom";
import "./pack.css";

function advice(tool: Tool, holding: boolean, { pieces = [], labels = [] }: Puzzle): string {
  if (tool !== "lay") return "Drag over the board to paint it, or use the arrow keys and Space.";
  if (pieces.length === 0) return "Add a piece, or take a built-in set.";
  if (labels.length > 0 && !holding) return "Click a label to leave its cell open, or choose a piece to lay.";
  return holding ? "Click the board to lay it, or a laid piece to lift it." : "Choose a piece from the tray to lay or change it.";
}

export function PackView(props: ViewProps) {
  if (props.puzzle.board.marks.length <= mostPositions) return <PackEditor {...props} />;
  return (
    <p class="stage bare">
      This board is past the limit of {figure(mostPositions)} positions for drawing here. You can still edit its text, solve it
      and download the answer.
    </p>
  );
}

function PackEditor({ puzzle, facts, answer, fault, edit: replace, attempt }: ViewProps) {
  const { pieces = [], laid = [] } = puzzle;
  const lattice = latticeOf(puzzle);
  const [tool, setTool] = useState<Tool>("lay");
  const [chosen, setChosen] = useState(-1);
  const [added, setAdded] = useState(false);
  const [picked, pick] = useState<Figure>();
  const piece = pieces[chosen];
  const [stance, setStance] = useState<Stance>();
  const paints = tool !== "lay";
  const plan = useMemo(
    () => boardPlan(puzzle, stance, paints),
    [lattice, puzzle.board, puzzle.wrap, puzzle.labels, stance, paints],
  );
  const edit = useLawfulEdit((edited, change) => {
    if (edited.board !== puzzle.board) setStance(plan.stance); // a board must not tip over while it is worked on
    replace(edited, change);
  });
  const hand = useHand(puzzle, chosen, plan.stance);
  const figures = useMemo(
    () => figuresOf(puzzle, answer, plan),
    [puzzle.pieces, puzzle.laid, lattice, plan.layers, plan.wrap, plan.stance, answer],
  );
  const solid = useMemo(() => {
    if (!describe(lattice).solid) return undefined;
    const covered = keysOf(figures.flatMap(({ cells }) => cells));
    const empty = cellsOf(puzzle.board).filter((cell) => !covered.has(cellKey(cell)));
    return empty.length > 0 ? [...figures, { tag: "", color: bare, cells: empty, faint: figures.length > 0 }] : figures;
  }, [lattice, figures, puzzle.board]);
  const { stage, stacked } = useStacking(extent(plan));
  const hinted = figures.length === laid.length + 1 ? figures.at(-1) : undefined;
  const step = picked && figures.includes(picked) ? figures.indexOf(picked) + 1 : undefined;
  const held = tool === "lay" && hand && !hand.spent ? hand : undefined;

  const choose = (index: number) => {
    setChosen(index);
    setAdded(false);
    setTool("lay");
  };
  const add = () => {
    edit(withMorePieces(puzzle, [{ name: "", shape: oneCell(lattice) }]));
    setChosen(pieces.length);
    setAdded(true);
  };
  const inSpace = solid && (
    <Solid
      pieces={solid}
      frame={plan}
      stance={plan.directions}
      step={step}
      onStep={(n) => pick(n ? figures[n - 1] : undefined)}
    />
  );
  // Layers say little of cells that reach across them, so there the solid comes first.
  const layersTell = describe(lattice).layer !== undefined;
  return (
    <>
      <section ref={stage} class="stage pack-stage">
        <Toolbar board={puzzle.board} tool={tool} onChange={setTool} />
        <div class={stacked ? "pack-views stacked" : "pack-views"}>
          {!layersTell && inSpace}
          <Board
            {...{ puzzle, answer, fault, edit, plan, figures, hinted, tool, hand }}
            picked={step ? picked : undefined}
            onPick={(figure) => pick(figure === picked ? undefined : figure)}
            onLift={(lifted) => choose(pieces.findIndex(({ name }) => name === lifted))}
          />
          {layersTell && inSpace}
        </div>
        <div class="row pack-hand">
          {held && <HandControls lattice={lattice} hand={held} />}
          <span class="pack-note">{advice(tool, held !== undefined, puzzle)}</span>
          {hinted && (
            <button type="button" class="primary" onClick={() => edit(withLaid(puzzle, hinted.name, hinted.cells))}>
              Lay {hinted.name} there
            </button>
          )}
          {laid.length > 0 && (
            <button type="button" onClick={() => edit({ ...puzzle, laid: undefined })}>
              Lift all
            </button>
          )}
        </div>
        <Tray {...{ puzzle, facts, answer, chosen }} onChoose={choose} onAdd={add} />
        {facts && !fault && pieces.length > 0 && <Areas facts={facts} />}
      </section>
      <div class="tools">
        {piece && <PiecePanel {...{ puzzle, facts, edit, piece }} index={chosen} isNew={added} onChoose={choose} onAdd={add} />}
        <BoardPanel {...{ puzzle, edit, attempt, plan }} onStance={setStance} />
        <SetsPanel puzzle={puzzle} edit={edit} attempt={attempt} />
      </div>
    </>
  );
}
