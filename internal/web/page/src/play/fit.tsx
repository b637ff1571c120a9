import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { centerOn, useZoom, zooms } from "../pack/zoom";
import { Choice } from "../ui";
import type { Point } from "../vector";

interface Props {
  /** The size of the drawing, and of one of its cells. */
  readonly extent: Point;
  readonly unit?: number;
  /** It is brought into view when it changes. */
  readonly named: unknown;
  readonly children: ComponentChildren;
}

/** Gives a board as much of the room that is left as it can fill. One with small cells can be enlarged, around its gap. */
export function Fit({ extent, unit = 1, named, children }: Props) {
  const { scroller, zoom, setZoom, offered } = useZoom(extent, unit);
  useLayoutEffect(() => centerOn(scroller.current, ".gap"), [zoom]);
  useLayoutEffect(() => centerOn(scroller.current, ".picked, .hatching, .named"), [named]);
  return (
    <>
      <div
        ref={scroller}
        class={zoom > 1 ? "play-fit zoomed" : "play-fit"}
        style={{ "--zoom": zoom, "--shape": (extent[0] + 2 * unit) / (extent[1] + 2 * unit) }}
      >
        {children}
      </div>
      {offered && <Choice label="Zoom" value={zoom} options={zooms} onChange={setZoom} />}
    </>
  );
}
