import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { arrows, isShortcut } from "../keys";
import { holds, stepped } from "../lattice";
import type { Cell, Puzzle } from "../model";
import type { Point } from "../vector";
import { polygon } from "./drawing";
import { type Box, type Layout, layoutOf, unit, viewBoxOf } from "./layout";

/** Room around the cells for the frame, tabs and marks, and for the sides past a seam. */
const margin = 24;
const seamMargin = 54;
const largestCell = 130;

/** As many numbers as fit across a phone. */
const mostTicks = 12;
const tickSteps = [1, 2, 5, 10, 20, 50, 100, 200];

/** Numbers the columns or the rows, as reasons and findings name them. */
function Ruler({ axis, layout, view }: { axis: 0 | 1; layout: Layout; view: Box }) {
  const { frame, pitch, span } = layout;
  const [lines, whole] = axis === 0 ? [frame.width, view.width] : [frame.height, view.height];
  const step = tickSteps.find((step) => span * unit <= step * pitch[axis] * mostTicks) ?? lines;
  const ticks = Array.from({ length: Math.ceil(lines / step) }, (_, i) => i * step);
  const first = axis === 0 ? layout.centerOf([0, 0])[0] - view.left : (whole - (lines - 1) * pitch[1]) / 2;
  return (
    <div class={axis === 0 ? "jigsaw-columns" : "jigsaw-rows"} aria-hidden="true">
      {ticks.map((tick) => (
        <span key={tick} style={{ [axis === 0 ? "left" : "top"]: `${(100 * (first + tick * pitch[axis])) / whole}%` }}>
          {tick}
        </span>
      ))}
    </div>
  );
}

function viewOf({ box, frame }: Layout): Box {
  const room = frame.wrap ? seamMargin : margin;
  return { left: box.left - room, top: box.top - room, width: box.width + 2 * room, height: box.height + 2 * room };
}

/** The board's first cell or, if it has none, the first position for one. */
function firstCell({ board: { marks, width } }: Puzzle): Cell {
  const index = Math.max(0, marks.findIndex(Boolean));
  return [index % width, Math.floor(index / width)];
}

interface BoardProps {
  readonly puzzle: Puzzle;
  readonly cursor: Cell | undefined;
  readonly onMove: (cell: Cell) => void;
  /** A click on a cell, or Enter or Space there. */
  readonly onPress: (cell: Cell) => void;
  /** If it is given, a cell is pressed as the pointer goes down, and these are the cells that it is dragged over. */
  readonly onDrag?: (cells: readonly Cell[]) => void;
  readonly onHover?: (cell: Cell | undefined) => void;
  readonly rulers?: boolean;
  readonly children: ComponentChildren;
}

/** The frame for the board's drawing, with a cursor that the pointer and the keys move. */
export function Board({ puzzle, cursor, onMove, onPress, onDrag, onHover, rulers = true, children }: BoardProps) {
  const layout = layoutOf(puzzle);
  const view = viewOf(layout);
  const dragged = useRef<Point>(undefined);

  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return [view.left + ((clientX - left) * view.width) / width, view.top + ((clientY - top) * view.width) / width];
  }

  function pressAt(point: Point) {
    const cell = layout.cellAt(point);
    if (!cell) return;
    onMove(cell);
    onPress(cell);
    if (onDrag) dragged.current = point;
  }

  function move(event: PointerEvent) {
    const [from, to] = [dragged.current, pointOf(event)];
    onHover?.(layout.cellAt(to));
    if (!from || event.buttons === 0) return;
    dragged.current = to;
    const [right, down] = [to[0] - from[0], to[1] - from[1]];
    const samples = Math.ceil(Math.hypot(right, down) / (unit / 4));
    const cells = Array.from({ length: samples }, (_, i) =>
      layout.cellAt([to[0] - (right * i) / samples, to[1] - (down * i) / samples]),
    );
    onDrag?.(cells.filter((cell) => cell !== undefined));
  }

  function press(event: KeyboardEvent) {
    const step = arrows[event.key];
    if (isShortcut(event) || (!step && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!shown) onMove(firstCell(puzzle));
    else if (step) onMove(stepped(layout.frame, shown, step) ?? shown);
    else onPress(shown);
  }

  const shown = cursor && holds(layout.frame, cursor) ? cursor : undefined;
  const ring = shown && polygon(layout.cornersOf(shown));
  return (
    <div
      class={`jigsaw-board${onDrag ? " painting" : ""}`}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus and handles the keys itself
      tabIndex={0}
      aria-label={`The board, ${layout.frame.width} by ${layout.frame.height}. The arrow keys choose a cell, and Enter acts on it.`}
      style={{ "--widest": `${(view.width / unit) * largestCell}px`, "--aspect": view.width / view.height }}
      onClick={(event) => onDrag || pressAt(pointOf(event))}
      onPointerDown={(event) => {
        dragged.current = undefined;
        onHover?.(layout.cellAt(pointOf(event)));
        if (onDrag && event.button === 0) pressAt(pointOf(event));
      }}
      onPointerMove={move}
      onPointerLeave={() => {
        dragged.current = undefined;
        onHover?.(undefined);
      }}
      onKeyDown={press}
    >
      <svg class="jigsaw" viewBox={viewBoxOf(view)} aria-hidden="true">
        {children}
        {ring && (
          <g class="cursor">
            <path d={ring} />
            <path d={ring} />
          </g>
        )}
      </svg>
      {rulers && <Ruler axis={0} layout={layout} view={view} />}
      {rulers && <Ruler axis={1} layout={layout} view={view} />}
    </div>
  );
}
