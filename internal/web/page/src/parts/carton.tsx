import { useMemo } from "preact/hooks";
import { Solid, type SolidPiece } from "../solid/solid";
import type { DrawingProps } from "./sheet";

const longestTag = 12;

/** A box in 3D. Its parts are numbered in an order in which they can be put in, and the chosen one is the last that is in. */
export function Carton({ layout, paints, chosenKind, chosenPart, onChoose }: DrawingProps) {
  const [width = 1, height = 1, depth = 1] = layout.size;
  const markedKind = chosenPart === undefined ? chosenKind : undefined;
  const pieces = useMemo(
    () =>
      (layout.parts ?? []).map(
        ({ kind, box: [x = 0, y = 0, z = 0, w = 1, h = 1, d = 1] }, index): SolidPiece => ({
          box: [x, y, z, w, h, d],
          tag: `${index + 1} ${layout.kinds[kind]?.name.slice(0, longestTag)}`,
          color: paints[kind] ?? "",
          marked: kind === markedKind,
        }),
      ),
    [layout, paints, markedKind],
  );
  return (
    <Solid
      pieces={pieces}
      container={[width, height, depth]}
      compact={pieces.length === 0}
      step={chosenPart === undefined ? undefined : chosenPart + 1}
      onStep={(step) => onChoose(step === undefined ? undefined : step - 1)}
    />
  );
}
