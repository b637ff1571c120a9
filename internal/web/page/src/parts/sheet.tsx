import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { inkOn } from "../colors";
import { groupBy } from "../group";
import { useWidth } from "../hooks";
import { isShortcut } from "../keys";
import { ZoomButtons } from "../ui";
import type { Point } from "../vector";
import type { LaidPart, Layout } from "./api";
import { labelFor, lineHeight } from "./labels";

export interface DrawingProps {
  readonly layout: Layout;
  /** By kind, as are the rows. */
  readonly paints: readonly string[];
  readonly rows: readonly number[];
  readonly chosenKind: number | undefined;
  readonly chosenPart: number | undefined;
  readonly onChoose: (part: number | undefined) => void;
}

/** The sheet is then still well within the size of element that browsers can scroll. */
const mostZoom = 256;
/** Outlines grow thinner where they would hide parts that are less than so many pixels across. */
const pixelsPerStroke = 20;
/** The window takes at most this share of the screen's height, or of so many pixels on a taller screen. */
const [tallestShare, tallestScreen] = [0.6, 900];
/** The room's width until it is laid out. */
const unmeasured = 300;
const steps: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function useRoom() {
  const { element: room, width } = useWidth();
  // The screen's height stays as it is when a phone's keyboard opens.
  return { room, most: [width || unmeasured, Math.min(screen.height, tallestScreen) * tallestShare] as const };
}

/** A sheet to scale, in a window that scrolls once it is zoomed. Only what the window shows is labelled. */
export function Sheet({ layout, paints, rows, chosenKind, chosenPart, onChoose }: DrawingProps) {
  const { size, kinds, parts = [] } = layout;
  const [width = 1, height = 1] = size;
  const { room, most } = useRoom();
  const scroller = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [[left, top], setCorner] = useState<Point>([0, 0]);
  const scale = Math.min(most[0] / width, most[1] / height) * zoom;
  const full: Point = [Math.max(2, width * scale), Math.max(2, height * scale)];
  const shown: Point = [Math.min(full[0], most[0]), Math.min(full[1], most[1])];

  const rectOf = ({ box: [x = 0, y = 0, w = 0, h = 0] }: LaidPart) => [x * scale, y * scale, w * scale, h * scale] as const;
  function outline(part: LaidPart) {
    const [x, y, w, h] = rectOf(part).map((pixels) => pixels.toFixed(1));
    return `M${x} ${y}h${w}v${h}h-${w}z`;
  }
  const fills = useMemo(
    () =>
      groupBy(parts, ({ kind }) => paints[kind]).map(([paint, group]) => (
        <path key={paint} fill={paint} d={group.map(outline).join("")} />
      )),
    [layout, paints, scale],
  );
  const ofKind = useMemo(
    () => parts.flatMap((part) => (part.kind === chosenKind ? outline(part) : [])).join(""),
    [fills, chosenKind],
  );
  const chosen = chosenPart === undefined ? undefined : parts[chosenPart];

  /** The point of the sheet, in its own steps, that a zoom keeps in the middle. */
  const middle = useRef<Point>([0, 0]);
  const centreOf = ({ box: [x = 0, y = 0, w = 0, h = 0] }: LaidPart): Point => [x + w / 2, y + h / 2];
  const scrollTo = ([x, y]: Point) => scroller.current?.scrollTo(x * scale - shown[0] / 2, y * scale - shown[1] / 2);
  useLayoutEffect(() => scrollTo(middle.current), [zoom]);
  function zoomBy(factor: number) {
    middle.current = chosen ? centreOf(chosen) : [(left + shown[0] / 2) / scale, (top + shown[1] / 2) / scale];
    setZoom(Math.min(mostZoom, Math.max(1, zoom * factor)));
  }

  function label(part: LaidPart, index: number) {
    const [x, y, w, h] = rectOf(part);
    // Of a part that the window cuts, what is seen has the label.
    const [x0, y0] = [Math.max(x, left), Math.max(y, top)];
    const [x1, y1] = [Math.min(x + w, left + shown[0]), Math.min(y + h, top + shown[1])];
    const { name = "", sides = "" } = kinds[part.kind] ?? {};
    const fitting = labelFor(name, sides, String((rows[part.kind] ?? part.kind) + 1), x1 - x0, y1 - y0);
    const place = fitting && `translate(${(x0 + x1) / 2} ${(y0 + y1) / 2})${fitting.upright ? " rotate(-90)" : ""}`;
    return (
      fitting && (
        <text key={index} transform={place} fill={inkOn(paints[part.kind] ?? "")}>
          {fitting.lines.map((line, n) => (
            <tspan key={n} x={0} y={(n - (fitting.lines.length - 1) / 2) * lineHeight}>
              {line}
            </tspan>
          ))}
        </text>
      )
    );
  }
  const labels = useMemo(() => parts.map(label).filter(Boolean), [fills, rows, left, top]);

  function pick(event: MouseEvent & { currentTarget: HTMLElement }) {
    const corner = event.currentTarget.getBoundingClientRect();
    const [atX, atY] = [event.clientX - corner.left + left, event.clientY - corner.top + top];
    const index = parts.map(rectOf).findIndex(([x, y, w, h]) => atX >= x && atX < x + w && atY >= y && atY < y + h);
    onChoose(index < 0 ? undefined : index);
  }

  function press(event: KeyboardEvent) {
    const step = steps[event.key];
    if (isShortcut(event)) return;
    if (step && parts.length > 0) {
      const next = ((chosenPart ?? (step > 0 ? -1 : 0)) + step + parts.length) % parts.length;
      onChoose(next);
      scrollTo(centreOf(parts[next] as LaidPart));
    } else if (["+", "=", "-"].includes(event.key)) zoomBy(event.key === "-" ? 0.5 : 2);
    else return;
    event.preventDefault();
  }

  return (
    <div ref={room} class="parts-room">
      <div
        ref={scroller}
        class="parts-window"
        role="application"
        aria-label="Sheet. Arrow keys go from part to part, and plus and minus zoom"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys
        tabIndex={0}
        data-zoomed={zoom > 1}
        style={{ width: `${shown[0]}px`, height: `${shown[1]}px` }}
        onScroll={({ currentTarget }) => setCorner([currentTarget.scrollLeft, currentTarget.scrollTop])}
        onClick={pick}
        onKeyDown={press}
      >
        <svg width={full[0]} height={full[1]} aria-hidden="true">
          <g
            class="parts-laid"
            stroke-width={Math.min(1, Math.sqrt((full[0] * full[1]) / (parts.length || 1)) / pixelsPerStroke)}
          >
            {fills}
          </g>
          <path class="parts-kind" d={ofKind} />
          {chosen && <path class="parts-chosen" d={outline(chosen)} />}
          {labels}
        </svg>
      </div>
      {parts.length > 0 && (
        <div class="parts-zoom">
          <ZoomButtons zoom={zoom} closest={zoom === mostZoom} onZoom={zoomBy} />
        </div>
      )}
    </div>
  );
}
