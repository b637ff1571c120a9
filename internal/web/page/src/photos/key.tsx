// What the marks of the finished picture mean, with a way to visit each.

import { counted } from "../wording";
import type { Chart, Place } from "./chart";
import { signs } from "./marks";
import type { Cutout, Finished } from "./model";

/** A hole has no cutout, and a piece that is not placed has no place. */
export interface Chosen {
  readonly place?: Place;
  readonly cutout?: Cutout;
}

interface Props {
  readonly chart: Chart;
  readonly finished: Finished;
  readonly chosen: Chosen;
  readonly choose: (chosen: Chosen) => void;
}

export const chosenAt = (place: Place | undefined): Chosen => ({ place, cutout: place?.piece?.cutout });

export function Key({ chart: { places, clusters }, finished: { answer, cutouts }, chosen, choose }: Props) {
  const spare = new Set(answer.spare);
  const entries = [
    {
      kind: "doubtful",
      sign: signs.doubtful,
      noun: "doubtful piece",
      meaning: "Such a piece may well belong elsewhere. Lay it last, and try it in the other marked places.",
      all: places.filter(({ piece }) => piece?.doubtful).map(chosenAt),
    },
    {
      kind: "hole",
      sign: signs.hole,
      noun: "hole",
      meaning: "No piece was found for such a place. It is lost, in no photograph, or badly seen.",
      all: places.filter(({ piece }) => !piece).map(chosenAt),
    },
    {
      kind: "cluster",
      sign: clusters[1]?.name,
      noun: "smaller cluster",
      meaning: "Its pieces fit each other, but where it lies, and which way up, is not known. Build it on the side.",
      all: clusters.slice(1).map((cluster) => chosenAt(cluster.places.find(({ piece }) => piece))),
    },
    {
      kind: "loose",
      sign: signs.loose,
      noun: "unplaced piece",
      meaning: "Such a piece fits nowhere. It is a stray, or needs a better photograph. Try it in any hole.",
      // The first sighting of each piece is its best.
      all: cutouts.filter(({ piece }) => spare.delete(piece)).map((cutout): Chosen => ({ cutout })),
    },
  ].filter(({ all }) => all.length > 0);

  function visitNext(all: readonly Chosen[]) {
    const index = all.findIndex(({ place, cutout }) => (place ? place === chosen.place : cutout?.piece === chosen.cutout?.piece));
    choose(all[(index + 1) % all.length] ?? {});
    document.querySelector(".photos .guide")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <section class="panel" aria-label="What the marks mean">
      {entries.length > 0 && (
        <ul class="key">
          {entries.map(({ kind, sign, noun, meaning, all }) => (
            <li key={kind}>
              <i class={kind}>{sign}</i>
              <span>
                <b>{counted(all.length, noun)}.</b> {meaning}
              </span>
              <button type="button" aria-label={`Show the next ${noun}`} onClick={() => visitNext(all)}>
                Show
              </button>
            </li>
          ))}
        </ul>
      )}
      <p class="muted">
        Pictures prove nothing, but a piece with no mark is very likely right. The blue arrow points to a piece’s top. Which way
        up the picture is cannot be told, so turn it before you start to build.
      </p>
    </section>
  );
}
