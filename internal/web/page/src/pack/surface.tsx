// A drawing that can be worked on by pointer and keyboard.

import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { arrows, isShortcut } from "../keys";
import { describe as describeLattice, holds } from "../lattice";
import type { Cell } from "../model";
import { distance, type Point } from "../vector";
import { Drawing } from "./drawing";
import { outline, tiles } from "./outline";
import { hasRim, type Plan, positionAt, roomOf, seenOn, stepped } from "./plan";
import { readingOrder } from "./poses";
import { Seams, seamsInWords } from "./seams";

interface Props {
  readonly plan: Plan;
  readonly label: string;
  /** Whether dragging paints. If not, a click acts, and a finger can scroll the page. */
  readonly paints: boolean;
  /** A line is a stroke of Shift and the arrow keys. */
  readonly onStroke: (cells: readonly Cell[], stroke: string, isLine?: boolean) => void;
  readonly describe: (cell: Cell) => string;
  /** What to draw under the pointer or the keyboard's cursor. */
  readonly ghost?: (cell: Cell) => ComponentChildren;
  /** Where the ghost stays when there is no pointer, as after a tap. */
  readonly resting?: Cell;
  /** Told when the pointer goes down, and when it or the keyboard's cursor comes to another cell. */
  readonly onPoint?: (cell: Cell | undefined) => void;
  readonly children: ComponentChildren;
}

let strokes = 0;
const newStroke = () => `pack stroke ${++strokes}`;

const toDrawing = (event: MouseEvent) => (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();

function pointOf(event: MouseEvent, mapping = toDrawing(event)): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(mapping);
  return [x, y];
}

/** A fast pointer jumps, so a stroke takes in what lies between two of its points. */
function crossed(plan: Plan, from: Point, to: Point): Cell[] {
  const steps = Math.ceil(distance(from, to) * 4) || 1;
  const between = (i: number): Point => [from[0] + ((to[0] - from[0]) * i) / steps, from[1] + ((to[1] - from[1]) * i) / steps];
  return Array.from({ length: steps }, (_, i) => positionAt(plan, between(i + 1))).filter((cell) => cell !== undefined);
}

function placeOf(plan: Plan, cell: Cell): string {
  const [column, row, layer] = seenOn(plan, cell);
  const flat = `Column ${(describeLattice(plan.lattice).staggered ? column >> 1 : column) + 1}, row ${row + 1}`;
  return plan.layers > 1 ? `${flat}, layer ${layer + 1}` : flat;
}

/** Where the keyboard's cursor starts. */
const firstOf = (plan: Plan) => roomOf(plan).toSorted((a, b) => readingOrder(seenOn(plan, a), seenOn(plan, b)))[0];

export function Surface({ plan, label, paints, onStroke, describe, ghost, resting, onPoint, children }: Props) {
  const [cursor, setCursor] = useState<{ at?: Cell; byKey?: boolean }>({});
  // A drag keeps its first mapping, or a notice that pushes the page down would jog the hand.
  const drag = useRef<{ stroke: string; last: Point; mapping?: DOMMatrix } | undefined>(undefined);
  const line = useRef<string | undefined>(undefined);
  const { lattice, width, height, depth, phase, wrap, stance, shown } = plan;
  const room = useMemo(
    () => <path class="room" d={tiles(plan, roomOf(plan))} />,
    [lattice, width, height, depth, phase, wrap, stance, shown],
  );
  const at = cursor.at && holds(plan, cursor.at) ? cursor.at : undefined;
  const haunted = at ?? resting;

  const follow = (event: PointerEvent) => {
    const point = pointOf(event, drag.current?.mapping);
    const under = positionAt(plan, point);
    if (String(under) !== String(at) || cursor.byKey) {
      setCursor({ at: under });
      onPoint?.(under);
    }
    if (!drag.current) return;
    const cells = crossed(plan, drag.current.last, point);
    drag.current.last = point;
    if (cells.length > 0) onStroke(cells, drag.current.stroke);
  };
  const press = (event: PointerEvent) => {
    onPoint?.(positionAt(plan, pointOf(event)));
    if (!paints || event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { stroke: newStroke(), last: pointOf(event), mapping: toDrawing(event) };
    follow(event);
  };
  const release = () => {
    drag.current = undefined;
  };
  const click = (event: MouseEvent) => {
    const under = positionAt(plan, pointOf(event));
    if (!paints && under) onStroke([under], newStroke());
  };
  const type = (event: KeyboardEvent) => {
    const arrow = arrows[event.key];
    const acts = event.key === " " || event.key === "Enter";
    const from = at ?? firstOf(plan);
    if (!from || !(arrow || acts) || isShortcut(event)) return;
    event.preventDefault();
    const to = arrow && at ? stepped(plan, from, arrow) : from;
    setCursor({ at: to, byKey: true });
    onPoint?.(to);
    line.current = paints && arrow && event.shiftKey ? (line.current ?? newStroke()) : undefined;
    if (line.current) onStroke([from, to], line.current, true);
    else if (acts) onStroke([to], newStroke());
  };

  return (
    <>
      <Drawing
        plan={plan}
        captions
        class={["lattice surface", paints && "paints", !hasRim(plan) && "rimless"].filter(Boolean).join(" ")}
        role="application"
        label={label}
        aria-description="Arrow keys move, and Space acts on the cell."
        tabindex={0}
        onPointerDown={press}
        onPointerMove={follow}
        onLostPointerCapture={release}
        onPointerLeave={() => cursor.byKey || setCursor({})}
        onClick={click}
        onKeyDown={type}
        onKeyUp={({ key }) => {
          if (key === "Shift") line.current = undefined;
        }}
        onBlur={() => setCursor({})}
      >
        {room}
        {children}
        {wrap && <Seams plan={plan} />}
        {haunted && ghost?.(haunted)}
        {at && (paints || cursor.byKey) && <path class="cursor" d={outline(plan, [at], 0.02)} />}
      </Drawing>
      {wrap && <p class="pack-note pack-wrap">{seamsInWords(wrap)}</p>}
      <span class="spoken" aria-live="polite">
        {at && cursor.byKey && `${placeOf(plan, at)}: ${describe(at)}`}
      </span>
    </>
  );
}
