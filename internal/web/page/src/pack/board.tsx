// The board with what lies on it, to paint or to lay pieces on.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Cell } from "../model";
import { cellKey, cellsNamedIn, colorAt, keysOf } from "../picture";
import { Choice } from "../ui";
import type { ViewProps } from "../view";
import { type Figure, Figures, Hatching } from "./drawing";
import { brushed, withLaid } from "./edits";
import { Ground } from "./ground";
import type { Hand } from "./hand";
import { placedOver } from "./laying";
import { outline } from "./outline";
import { Pins } from "./pins";
import { extent, hasRim, layerOf, type Plan } from "./plan";
import { objection } from "./rules";
import { Surface } from "./surface";
import type { Tool } from "./toolbar";
import { centerOn, useZoom, zooms } from "./zoom";

interface Props extends Pick<ViewProps, "puzzle" | "answer" | "fault" | "edit"> {
  readonly plan: Plan;
  readonly figures: readonly Figure[];
  readonly hinted: Figure | undefined;
  /** The piece that is being built into a solid. */
  readonly picked: Figure | undefined;
  readonly tool: Tool;
  readonly hand: Hand | undefined;
  readonly onLift: (name: string) => void;
  readonly onPick: (figure: Figure) => void;
}

export function Board({ puzzle, answer, fault, edit, plan, figures, hinted, picked, tool, hand, onLift, onPick }: Props) {
  const { board, laid = [] } = puzzle;
  const { scroller, zoom, setZoom, cellPixels, offered } = useZoom(extent(plan));
  useLayoutEffect(() => centerOn(scroller.current, ".picked, .pins path"), [picked, answer, zoom]);
  const byCell = useMemo(
    () => new Map(figures.flatMap((figure) => figure.cells.map((cell) => [cellKey(cell), figure] as const))),
    [figures],
  );
  // A refusal stands until anything that it depends on changes.
  const situation = useMemo(() => ({}), [puzzle, answer, tool, hand?.piece, hand?.pose]);
  const [lastRefusal, setRefusal] = useState<{ situation: object; at: Cell; why: string }>();
  const refusal = lastRefusal?.situation === situation ? lastRefusal : undefined;

  const figureAt = (cell: Cell) => byCell.get(cellKey(cell));
  const labelAt = (cell: Cell) => puzzle.labels?.find(({ at }) => cellKey(at) === cellKey(cell))?.label;
  const placed = (at: Cell) => {
    const figure = figureAt(at);
    if (tool !== "lay" || !hand || hand.spent || (figure && (figure.laid || figure === hinted))) return undefined;
    return placedOver(plan, hand.pose, at, (cells) =>
      cells.some((cell) => figureAt(cell)?.laid) ? "would overlap a laid piece" : objection(puzzle, plan, hand.piece, cells),
    );
  };

  const layOrLift = (at: Cell) => {
    const [figure, place] = [figureAt(at), placed(at)];
    const refuse = (why: string) => setRefusal({ situation, at, why });
    if (figure?.laid) {
      edit({ ...puzzle, laid: laid.filter(({ cells }) => !keysOf(cells).has(cellKey(at))) });
      onLift(figure.name);
    } else if (figure && figure === hinted) {
      edit(withLaid(puzzle, figure.name, figure.cells));
    } else if (hand && place) {
      if (place.objection) refuse(`${hand.piece.name} does not fit there: it ${place.objection}.`);
      else edit(withLaid(puzzle, hand.piece.name, place.cells));
    } else if (figure) {
      if (plan.layers > 1) onPick(figure);
      else refuse(`${figure.name} is part of the answer. Choose a piece from the tray to lay it yourself.`);
    } else if (labelAt(at)) {
      edit(brushed(puzzle, [at], colorAt(board, at) ? "erase" : "cell"));
    } else {
      refuse(hand ? `No copy of ${hand.piece.name} is left to lay.` : "Choose a piece from the tray first.");
    }
  };
  const stroke = (cells: readonly Cell[], name: string) => {
    if (tool === "lay") return cells.forEach(layOrLift);
    const next = brushed(puzzle, cells, tool);
    if (next !== puzzle) edit(next, { stroke: name });
  };
  const ghost = (at: Cell) => {
    const place = placed(at);
    const cells = place?.cells.filter((cell) => layerOf(plan, cell) >= 0 && layerOf(plan, cell) < plan.layers) ?? [];
    return place && <path class={place.objection ? "ghost misfit" : "ghost"} d={outline(plan, cells, 0.06)} fill={hand?.color} />;
  };
  const describe = (at: Cell) => {
    const [figure, place] = [figureAt(at), placed(at)];
    const what = figure ? `${figure.laid ? "laid " : ""}piece ${figure.tag}` : colorAt(board, at) ? "empty cell" : "no cell";
    return [what, labelAt(at), place && `the piece ${place.objection ?? "fits"}`].filter(Boolean).join(", ");
  };

  // A dark bed fills the chinks between the round corners of an answer's pieces.
  const bed = useMemo(
    () =>
      hasRim(plan) &&
      figures.length > laid.length + 1 &&
      outline(
        plan,
        figures.flatMap(({ cells }) => cells),
        0,
      ),
    [plan, figures],
  );
  const evidence = answer?.evidence?.cells;
  // A fault in a piece counts within its shape, and not on the board.
  const named = cellsNamedIn(fault?.message.startsWith("piece ") ? "" : (fault?.message ?? answer?.reason ?? ""));
  return (
    <div class="pack-board">
      <div ref={scroller} class="pack-scroll" style={{ "--zoom": zoom }}>
        <Surface
          plan={plan}
          label="Board"
          paints={tool !== "lay"}
          onStroke={stroke}
          describe={describe}
          ghost={ghost}
          resting={refusal?.at}
        >
          <Ground plan={plan} puzzle={puzzle} />
          {bed && <path class="bed" d={bed} />}
          <Figures plan={plan} figures={figures} />
          {picked && <path class="picked" d={outline(plan, picked.cells, 0.04)} />}
          {evidence && <Hatching plan={plan} cells={evidence} />}
          {named.length > 0 && <Pins plan={plan} cells={named} cellPixels={cellPixels} />}
        </Surface>
      </div>
      <p class="pack-refusal" role="status">
        {refusal?.why}
      </p>
      {(offered || named.length > 1) && <Choice label="Zoom" value={zoom} options={zooms} onChange={setZoom} />}
    </div>
  );
}
