import { useMemo, useState } from "preact/hooks";
import type { Frame } from "../lattice";
import { minus, plus, scaled, type Vector } from "../vector";
import type { Named } from "./names";
import type { Enclosure } from "./scenery";
import { Slider } from "./slider";
import { around, middleOf, origin, shifted, union } from "./space";
import { type Body, type Directions, facesOfBox, Surface, seamsOf } from "./surface";
import { Viewer } from "./viewer";

export type SolidPiece = Body & {
  /** What is written on it. */
  readonly tag: string;
  readonly color: string;
  /** It is outlined, and shows through the others. */
  readonly marked?: boolean;
  /** It is see-through, and is not picked, moved or counted. Such pieces come last. */
  readonly faint?: boolean;
};

interface Props {
  readonly pieces: readonly SolidPiece[];
  /** What any cells lie on: by default, cubes. */
  readonly frame?: Frame;
  readonly stance?: Directions;
  /** The size of a box that holds the pieces. */
  readonly container?: Vector;
  /** Leaves out the sliders. The CSS variable --viewer-height sets the height. */
  readonly compact?: boolean;
  /** How many of the pieces are built so far, if not all. */
  readonly step?: number;
  readonly onStep?: (step: number | undefined) => void;
}

function lookOf({ marked, faint }: SolidPiece, index: number, step: number | undefined): Named["look"] {
  if (faint) return "faint";
  if (step && index >= step) return "hidden";
  return marked || index + 1 === step ? "marked" : "plain";
}

/** Pieces that can be turned, pulled apart and built up one by one. */
export function Assembly({ pieces, frame, stance, container, compact, step, onStep }: Props) {
  const [spread, setSpread] = useState(0);
  const [zoom, setZoom] = useState(1);
  const surface = useMemo(() => new Surface(pieces, frame, stance), [pieces, frame?.lattice, frame?.phase, String(stance)]);
  const { poses, bounds, enclosure, towards } = useMemo(() => {
    const middle = middleOf(union(surface.shells));
    const offsets = surface.shells.map((shell, i) => scaled(minus(middleOf(shell), middle), pieces[i]?.faint ? 0 : spread));
    const places = surface.shells.map((shell, i) => shifted(shell, offsets[i] ?? origin));
    const grown = (corner: Vector) => plus(corner, minus(corner, middle), spread);
    const walls = container ? facesOfBox([...origin, ...container]) : frame ? seamsOf(frame, stance) : [];
    const enclosure: Enclosure = { kind: container ? "container" : "seams", walls: walls.map((wall) => wall.map(grown)) };
    const last = step ? places[step - 1] : undefined;
    return {
      poses: pieces.map((piece, i): Named => ({ ...piece, look: lookOf(piece, i, step), offset: offsets[i] ?? origin })),
      bounds: around([...places.flatMap(({ low, high }) => [low, high]), ...enclosure.walls.flat()]),
      enclosure,
      towards: last && middleOf(last),
    };
  }, [surface, spread, step, String(container), frame?.wrap]);

  const count = pieces.filter(({ faint }) => !faint).length;
  const whole = count + 1; // the slider's last stop, after a step for each piece
  const build = count > 1 && onStep;
  const pick = build ? (index: number) => build(index + 1 === step ? undefined : index + 1) : undefined;
  const viewer = <Viewer {...{ surface, poses, bounds, zoom, towards, enclosure }} onPick={pick} />;
  if (compact) return <div class="solid">{viewer}</div>;
  return (
    <div class="solid">
      {viewer}
      <div class="sliders">
        {count > 1 && <Slider label="Pull apart" ofView min={0} max={3} step={0.05} value={spread} onChange={setSpread} />}
        <Slider label="Magnify" ofView min={1} max={6} step={0.1} value={zoom} onChange={setZoom} />
        {build && (
          <Slider
            label="Build up"
            min={1}
            max={whole}
            step={1}
            value={step ?? whole}
            onChange={(n) => build(n < whole ? n : undefined)}
          />
        )}
      </div>
      {build && (
        <output class="muted">{step ? `Step ${step} of ${count}: piece ${pieces[step - 1]?.tag}` : `All ${count} pieces`}</output>
      )}
    </div>
  );
}
