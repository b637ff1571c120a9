import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describe, type Frame, frameOf, type Lattice, vectorOf, wayOf } from "../lattice";
import type { Answer, Puzzle } from "../model";
import type { Named } from "../solid/names";
import { Slider } from "../solid/slider";
import { type Camera, eyeOf, fromCorner, middleOf, origin, shifted, union } from "../solid/space";
import { type Shell, Surface } from "../solid/surface";
import { Viewer } from "../solid/viewer";
import { Panel } from "../ui";
import type { Vector } from "../vector";
import { castOf } from "./cast";
import { offsetsAt, planOf } from "./plan";
import { usePlayhead } from "./playhead";
import { Transport } from "./transport";
import { moveInWords, namesOf } from "./words";

interface Props {
  readonly puzzle: Puzzle;
  readonly lattice: Lattice;
  /** It has at least one move. */
  readonly answer: Answer;
  /** The moves are undone, from the last to the first. */
  readonly building: boolean;
  /** Counts the assemblies that come apart, if that is not yet known. */
  readonly onCount?: () => void;
  readonly onInstructions: () => void;
}

const solidWays: Record<string, Vector> = { right: [1, 0, 0], front: [0, 1, 0], up: [0, 0, 1] };
const flatWays: Record<string, Vector> = { right: [1, 0, 0], up: [0, -1, 0] };
const fromAbove: Camera = { yaw: 0, pitch: 1.2 };

function staged(puzzle: Puzzle, frame: Frame, answer: Answer) {
  const cast = castOf(puzzle, answer);
  const surface = new Surface(cast, frame);
  const firstView = describe(frame.lattice).solid ? fromCorner : fromAbove;
  const plan = planOf(
    cast.map(({ cells }, i) => ({ ...(surface.shells[i] as Shell), weight: cells.length })),
    (answer.moves ?? []).map(({ pieces, step, out }) => ({ pieces, out, way: wayOf(frame.lattice, vectorOf(step)) })),
    eyeOf(firstView),
  );
  const placesAt = (offsets: readonly Vector[], pieces: readonly number[]) =>
    pieces.map((piece) => shifted(surface.shells[piece] as Shell, offsets[piece] ?? origin));
  const all = cast.flatMap(({ cells }, i) => (cells.length > 0 ? [i] : []));
  // The view stands still until something is out.
  const whileWhole = plan.positions.slice(0, plan.slides.findIndex(({ out }) => out) + 1);
  const bounds = union(whileWhole.flatMap((offsets) => placesAt(offsets, all)));
  return { cast, surface, firstView, plan, placesAt, all, bounds, names: cast.map(({ tag }) => tag) };
}

/** Plays the moves that take an assembly apart or, from the last to the first, that put it together. */
export function Player({ puzzle, lattice, answer, building, onCount, onInstructions }: Props) {
  const { cast, surface, firstView, plan, placesAt, all, bounds, names } = useMemo(
    () => staged(puzzle, frameOf(lattice, puzzle.board), answer),
    [answer],
  );
  const { solid } = describe(lattice);
  const steps = plan.slides.length;
  const [speed, setSpeed] = useState(1);
  const [zoom, setZoom] = useState(1);
  const head = usePlayhead(steps, speed);
  useLayoutEffect(head.reset, [building]);
  // Its controls would start below the window's edge.
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => stage.current?.scrollIntoView({ block: "nearest" }), []);

  const number = head.wentBack ? head.at + 1 : head.at; // of the step that was last made or taken back
  const slide = number > 0 ? plan.slides[building ? steps - number : number - 1] : undefined;
  const time = building ? steps - head.time : head.time;
  const { poses, strays, towards } = useMemo(() => {
    const offsets = offsetsAt(plan, time);
    return {
      poses: cast.map(
        (actor, i): Named => ({ ...actor, offset: offsets[i] ?? origin, look: slide?.pieces.includes(i) ? "marked" : "plain" }),
      ),
      strays: placesAt(offsets, all),
      towards: slide && middleOf(union(placesAt(offsets, slide.still))),
    };
  }, [plan, time, slide]);

  const words = slide && moveInWords(slide, building !== head.wentBack, names, solid);
  return (
    <>
      <section ref={stage} class="stage player" aria-label="The moves">
        <Viewer
          {...{ surface, poses, bounds, strays, zoom, towards }}
          compass={solid ? solidWays : flatWays}
          firstView={firstView}
        />
        <p class="caption" aria-live={head.playing ? "off" : "polite"} aria-atomic="true">
          <span>
            {words ? (
              <b>{`${head.wentBack ? "Undo move" : "Move"} ${number} of ${steps}: `}</b>
            ) : (
              <b>{building ? "In pieces. " : "Assembled. "}</b>
            )}
            {words ?? `${steps === 1 ? "One move" : `${steps} moves`} to go.`}
          </span>
        </p>
        <Transport head={head} steps={steps} />
      </section>
      <div class="tools">
        <Panel title="Moves">
          <div class="sliders">
            <Slider label="Magnify" ofView min={1} max={4} step={0.1} value={zoom} onChange={setZoom} />
            <Slider label="Speed" min={0.5} max={4} step={0.5} value={speed} onChange={setSpeed} />
          </div>
          <p>
            A move slides some pieces straight along one axis, by a number of cells. Twists are not tried. The level is the fewest
            moves until something is out.
          </p>
          {plan.groups.map((group) => (
            <p key={group[0]}>{namesOf(group, names)} are one group, and stay together.</p>
          ))}
          <div class="row">
            <button type="button" aria-haspopup="dialog" onClick={onInstructions}>
              Print the instructions…
            </button>
            {onCount && (
              <button type="button" onClick={onCount}>
                Count all that come apart
              </button>
            )}
          </div>
        </Panel>
      </div>
    </>
  );
}
