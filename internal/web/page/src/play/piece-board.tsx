// The Pack editor's board, with a game on it.

import { useMemo } from "preact/hooks";
import { describe } from "../lattice";
import type { Cell, Placement, Puzzle } from "../model";
import { Drawing, type Figure, Figures, Hatching } from "../pack/drawing";
import { figuresOf } from "../pack/figures";
import { bare, Ground } from "../pack/ground";
import { outline } from "../pack/outline";
import { extent, layerOf, type Plan } from "../pack/plan";
import { Surface } from "../pack/surface";
import { cellKey, colorAt, covered, keysOf } from "../picture";
import { Solid, type SolidPiece } from "../solid/solid";
import { Fit } from "./fit";
import { type BoardProps, uncovered } from "./table";

interface Props {
  readonly puzzle: Puzzle;
  readonly plan: Plan;
}

/** What is given has no colour, so that the player's own pieces stand out. */
const givenColor = "#838a9a";

function figuresFor({ puzzle, plan }: Props, placements: readonly Placement[], look: Partial<Figure>): Figure[] {
  const laid = placements.map((placement) => ({ piece: placement.piece, cells: covered(placement) }));
  return figuresOf({ ...puzzle, laid }, undefined, plan).map((figure) => ({ ...figure, ...look }));
}

export function PiecePreview({ puzzle, plan, given }: Props & Pick<BoardProps, "given">) {
  const filled = useMemo(() => outline(plan, given.flatMap(covered), 0), [given]);
  return (
    <Drawing plan={plan} label="Its board" aria-hidden="true">
      <Ground plan={plan} puzzle={puzzle} />
      <path class="given" d={filled} />
    </Drawing>
  );
}

export function PieceBoard({ given, laid, ghost, wrong, hinted, onPoint, onPress, ...props }: Props & BoardProps) {
  const { puzzle, plan } = props;
  const { solid: isSolid, balls } = describe(plan.lattice);
  const fixed = useMemo(() => figuresFor(props, given, { tag: "", color: givenColor }), [given]);
  const own = useMemo(() => figuresFor(props, laid, { laid: false }), [laid]);
  const gap = useMemo(() => outline(plan, uncovered(puzzle, given), 0), [given]);
  const [hovering] = ghost ? figuresFor(props, [...laid, ghost.placement], {}).slice(-1) : [];
  const drawn = hovering?.cells.filter((cell) => layerOf(plan, cell) >= 0 && layerOf(plan, cell) < plan.layers);
  const fitting = ghost?.objection ? undefined : hovering;
  const empty = useMemo(() => (balls ? [] : uncovered(puzzle, [...given, ...laid])), [given, laid]); // faint balls would fog the rest
  const solid = useMemo(
    (): SolidPiece[] => [
      ...fixed,
      ...own.map((figure, i) => ({ ...figure, marked: laid[i] === hinted || wrong.includes(laid[i] as Placement) })),
      ...(fitting ? [{ ...fitting, marked: true }] : []),
      ...(empty.length > 0 ? [{ tag: "", color: bare, cells: empty, faint: true }] : []),
    ],
    [fixed, own, wrong, hinted, String(fitting?.cells)],
  );

  function inWords(at: Cell): string {
    const index = [...fixed, ...own].findIndex(({ cells }) => keysOf(cells).has(cellKey(at)));
    const mine = laid[index - fixed.length];
    const vacant = colorAt(puzzle.board, at) ? "empty cell" : "no cell";
    const what = mine ? `your piece ${mine.piece}` : index < 0 ? vacant : "a given piece";
    return [what, mine && wrong.includes(mine) && "marked", ghost && `the piece ${ghost.objection ?? "fits"}`]
      .filter(Boolean)
      .join(", ");
  }

  return (
    <>
      {isSolid && <Solid compact pieces={solid} frame={plan} />}
      <Fit extent={extent(plan)} named={hinted ?? wrong}>
        <Surface
          plan={plan}
          label="Board"
          paints={false}
          onStroke={(cells) => cells.forEach(onPress)}
          onPoint={onPoint}
          describe={inWords}
        >
          <Ground plan={plan} puzzle={puzzle} />
          <path class="gap" d={gap} />
          <Figures plan={plan} figures={fixed} />
          <Figures plan={plan} figures={own} />
          {wrong.length > 0 && <Hatching plan={plan} cells={wrong.flatMap(covered)} />}
          {hinted && <path class="picked" d={outline(plan, covered(hinted), 0.04)} />}
          {drawn && <path class={fitting ? "ghost" : "ghost misfit"} d={outline(plan, drawn, 0.06)} fill={hovering?.color} />}
        </Surface>
      </Fit>
    </>
  );
}
