import type { ComponentChildren } from "preact";
import type { Cell, Picture } from "../model";
import { unit } from "./face";

/** Room around the cells for the frame, tabs and marks. */
const margin = 24;
const largestCell = 130;
const steps: Record<string, Cell> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** As many numbers as fit across a phone. */
const mostTicks = 12;
const tickSteps = [1, 2, 5, 10, 20, 50, 100];

/** Numbers the columns or the rows, as reasons and findings name them. */
function Ruler({ axis, cells, longest }: { axis: "left" | "top"; cells: number; longest: number }) {
  const step = tickSteps.find((step) => longest <= step * mostTicks) ?? longest;
  const ticks = Array.from({ length: Math.ceil(cells / step) }, (_, i) => i * step);
  const middle = (tick: number) => (margin + (tick + 0.5) * unit) / (cells * unit + 2 * margin);
  return (
    <div class={axis === "left" ? "jigsaw-columns" : "jigsaw-rows"} aria-hidden="true">
      {ticks.map((tick) => (
        <span key={tick} style={{ [axis]: `${100 * middle(tick)}%` }}>
          {tick}
        </span>
      ))}
    </div>
  );
}

interface BoardProps {
  readonly board: Picture;
  readonly cursor: Cell | undefined;
  readonly onMove: (cell: Cell) => void;
  /** A click on a cell, or Enter or Space there. */
  readonly onPress: (cell: Cell) => void;
  readonly children: ComponentChildren;
}

/** The frame for the board's drawing, with a cursor that the pointer and the keys move. */
export function Board({ board: { width, height }, cursor, onMove, onPress, children }: BoardProps) {
  const [across, down] = [width * unit + 2 * margin, height * unit + 2 * margin];
  const corner = -unit / 2 - margin;
  const within = (x: number, y: number): Cell => [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];

  function click(event: MouseEvent, frame: Element) {
    const box = frame.getBoundingClientRect();
    const cellAt = (pixels: number) => Math.round((corner + (pixels * across) / box.width) / unit);
    const cell = within(cellAt(event.clientX - box.left), cellAt(event.clientY - box.top));
    onMove(cell);
    onPress(cell);
  }

  function press(event: KeyboardEvent) {
    const step = steps[event.key];
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!cursor) onMove([0, 0]);
    else if (step) onMove(within(cursor[0] + step[0], cursor[1] + step[1]));
    else onPress(cursor);
  }

  return (
    <div
      class="jigsaw-board"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus and handles the keys itself
      tabIndex={0}
      aria-label={`The board, ${width} by ${height}. The arrow keys choose a cell, and Enter acts on it.`}
      style={{ maxWidth: `min(${(across / unit) * largestCell}px, ${(68 * across) / down}vh)` }}
      onClick={(event) => click(event, event.currentTarget)}
      onKeyDown={press}
    >
      <svg class="jigsaw" viewBox={`${corner} ${corner} ${across} ${down}`} aria-hidden="true">
        {children}
        {cursor && (
          <g class="cursor" transform={`translate(${cursor[0] * unit} ${cursor[1] * unit})`}>
            <path d="M-50 -50h100v100h-100z" />
            <path d="M-50 -50h100v100h-100z" />
          </g>
        )}
      </svg>
      <Ruler axis="left" cells={width} longest={Math.max(width, height)} />
      <Ruler axis="top" cells={height} longest={Math.max(width, height)} />
    </div>
  );
}
