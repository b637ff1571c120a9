// The finished picture beside a photograph. A choice in either is shown in both.

import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { groupBy } from "../group";
import { attempt } from "../shell/session";
import type { AlbumVersion } from "../state/version";
import { copyOf } from "./album";
import { type Chart, chartOf, type Place } from "./chart";
import { nearest, neighbour, pathOf, sideOf } from "./geometry";
import { type Chosen, chosenAt, Key } from "./key";
import { Backdrop, Mark, Outlines, signs } from "./marks";
import type { Cutout, Findings, Finished } from "./model";
import { paint } from "./paint";
import { notesOn, placeInWords, turnInWords } from "./wording";
import { Zoomer } from "./zoomer";

/** In sides of a piece: a circle that holds its tabs, and a mark that hides little of it. */
const [pieceRadius, markRadius] = [0.85, 0.26];
/** A place is enlarged until its piece can be made out. A photograph is a map of the table, so it stays whole if it can. */
const leastPixels = { place: 14, photograph: 2 };

export function Guide({ version, finished }: { version: AlbumVersion; finished: Finished }) {
  const { photos } = version.album;
  const chart = useMemo(() => chartOf(finished), [finished]);
  const placeOf = useMemo(() => new Map(chart.places.map((place) => [place.piece?.cutout.piece, place])), [chart]);
  const byFile = useMemo(() => new Map(groupBy(finished.cutouts, ({ file }) => file)), [finished]);
  const [picture, setPicture] = useState<Blob>();
  useEffect(() => attempt(async () => setPicture(await paint(chart, version))), [chart]);
  const [{ place, cutout: picked }, setChosen] = useState<Chosen>({});
  const [file, setFile] = useState(finished.cutouts[0]?.file);

  const cutouts = byFile.get(file ?? "") ?? [];
  const sightingHere = (of?: Cutout) => cutouts.find(({ piece }) => piece === of?.piece);

  /** The photograph stays if it shows the piece too. */
  function choose(chosen: Chosen) {
    setChosen(chosen);
    if (chosen.cutout && !sightingHere(chosen.cutout)) setFile(chosen.cutout.file);
  }
  const choosePlace = (to?: Place) => choose(chosenAt(to));
  const chooseCutout = (to?: Cutout) => choose({ place: to && placeOf.get(to.piece), cutout: to });

  const photo = photos.find(({ name }) => name === file);
  const [findings, copy] = [photo?.findings, photo && copyOf(version, photo)];
  const seen = sightingHere(picked);
  const cutout = seen ?? picked;
  const side = sideOf((seen ?? cutouts[0])?.outline ?? []);
  const marked = useMemo(() => <Marked {...{ chart, picture }} />, [chart, picture]);
  const traced = useMemo(() => findings && <Traced {...{ findings, copy, cutouts, placeOf }} />, [copy, placeOf]);
  const number = photos.findIndex(({ name }) => name === cutout?.file);
  const source = photos[number];

  return (
    <>
      <section class="stage guide" aria-label="Where the pieces go">
        <Zoomer
          label="Finished picture"
          heading={<h2>{picture ? "The picture" : "Drawing the picture…"}</h2>}
          width={chart.width}
          height={chart.height}
          spot={place && { center: place.center, radius: pieceRadius * chart.side, leastPixels: leastPixels.place }}
          onTap={(point) => choosePlace(nearest(chart.places, point, chart.side))}
          onArrow={(direction) => choosePlace(neighbour(chart.places, place, direction) ?? place)}
        >
          {marked}
        </Zoomer>
        <div class="readout">
          {cutout && source?.findings && <Upright cutout={cutout} findings={source.findings} copy={copyOf(version, source)} />}
          <p role="status">
            <Readout {...{ place, cutout, number }} isOnlyCluster={chart.clusters.length === 1} />
          </p>
        </div>
        <Zoomer
          label="Photograph"
          heading={
            <select aria-label="Which photograph" value={file} onChange={(event) => setFile(event.currentTarget.value)}>
              {photos.map(
                ({ name }, i) =>
                  byFile.has(name) && (
                    <option key={name} value={name}>
                      Photograph {i + 1}: {name}
                    </option>
                  ),
              )}
            </select>
          }
          width={findings?.width ?? 1}
          height={findings?.height ?? 1}
          spot={
            seen && {
              center: seen.center,
              radius: pieceRadius * side,
              arrow: place && -seen.angle,
              leastPixels: leastPixels.photograph,
            }
          }
          onTap={(point) => chooseCutout(nearest(cutouts, point, side))}
          onArrow={(direction) => chooseCutout(neighbour(cutouts, seen, direction) ?? seen)}
        >
          {traced}
        </Zoomer>
      </section>
      <Key {...{ chart, finished, choose }} chosen={{ place, cutout }} />
      {notesOn(finished.answer).map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
    </>
  );
}

function Readout({ place, cutout, number, isOnlyCluster }: Chosen & { number: number; isOnlyCluster: boolean }) {
  if (!place && !cutout)
    return <>Tap a piece in the photograph to see where it goes, or a place in the picture to see its piece.</>;
  const title = place ? placeInWords(place, isOnlyCluster) : "Not placed";
  const detail = !cutout
    ? "A hole: no piece was found for this place."
    : !place
      ? `This piece in photograph ${number + 1} fits nowhere.`
      : `In photograph ${number + 1}. ${turnInWords(cutout.angle)}`;
  return (
    <>
      <b>
        {title}
        {place?.piece?.doubtful && " (doubtful)"}
      </b>{" "}
      {detail}
    </>
  );
}

/** The piece alone, the way up that it is in the picture. */
function Upright({ cutout, findings, copy }: { cutout: Cutout; findings: Findings; copy: Blob | undefined }) {
  const clip = useId();
  const [[x, y], radius] = [cutout.center, pieceRadius * sideOf(cutout.outline)];
  return (
    <svg viewBox={`${x - radius} ${y - radius} ${2 * radius} ${2 * radius}`} role="img" aria-label="The piece, the right way up">
      <clipPath id={clip}>
        <path d={pathOf([cutout.outline])} />
      </clipPath>
      <g transform={`rotate(${cutout.angle} ${x} ${y})`} clip-path={`url(#${clip})`}>
        <Backdrop content={copy} width={findings.width} height={findings.height} />
      </g>
    </svg>
  );
}

/** Every so many of some columns or rows, so that their numbers have room. */
function numbered(middles: readonly number[], room: number): [number: number, middle: number][] {
  const pitch = (middles[1] ?? Infinity) - (middles[0] ?? 0);
  const step = [1, 2, 5, 10, 20].find((every) => every * pitch >= room) ?? 50;
  return middles.map((middle, i): [number, number] => [i + 1, middle]).filter(([number]) => number % step === 0);
}

function Marked({
  chart: { width, height, side, text, clusters, places },
  picture,
}: {
  chart: Chart;
  picture: Blob | undefined;
}) {
  return (
    <>
      <Backdrop content={picture} {...{ width, height }} />
      {clusters.map(({ name, box: [left, top], columns, rows }) => (
        <g key={name} class="rulers" font-size={text}>
          {clusters.length > 1 && (
            <text class="name" x={left} y={top - 2.1 * text}>
              {name}
            </text>
          )}
          {numbered(columns, 1.6 * text).map(([number, x]) => (
            <text key={`column ${number}`} x={x} y={top - 0.7 * text}>
              {number}
            </text>
          ))}
          {numbered(rows, 1.2 * text).map(([number, y]) => (
            <text key={`row ${number}`} x={left - text} y={y}>
              {number}
            </text>
          ))}
        </g>
      ))}
      <Outlines kind="doubtful" path={pathOf(places.flatMap(({ piece }) => (piece?.doubtful ? [piece.outline] : [])))} />
      {places.map(({ piece, center }) => {
        const kind = piece ? piece.doubtful && "doubtful" : "hole";
        return kind && <Mark key={`${center}`} {...{ kind, center }} sign={signs[kind]} radius={markRadius * side} />;
      })}
    </>
  );
}

interface TracedProps {
  readonly findings: Findings;
  readonly copy: Blob | undefined;
  readonly cutouts: readonly Cutout[];
  readonly placeOf: ReadonlyMap<string | undefined, Place>;
}

function Traced({ findings: { width, height }, copy, cutouts, placeOf }: TracedProps) {
  const kinds = groupBy(cutouts, ({ piece }) => {
    const laid = placeOf.get(piece)?.piece;
    return !laid ? "loose" : laid.doubtful ? "doubtful" : "sure";
  });
  return (
    <>
      <Backdrop content={copy} {...{ width, height }} />
      {kinds.map(([kind, all]) => (
        <g key={kind}>
          <Outlines kind={kind} path={pathOf(all.map(({ outline }) => outline))} />
          {kind !== "sure" &&
            all.map(({ center, outline }) => (
              <Mark key={`${center}`} {...{ kind, center }} sign={signs[kind]} radius={markRadius * sideOf(outline)} />
            ))}
        </g>
      ))}
    </>
  );
}
