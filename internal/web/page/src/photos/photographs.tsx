// Taking the photographs, and seeing what each one shows.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useUrl } from "../hooks";
import { attempt } from "../shell/session";
import type { AlbumVersion } from "../state/version";
import { FileButton } from "../ui";
import { counted, sentence } from "../wording";
import { copyOf } from "./album";
import { add, remove } from "./editing";
import { pathOf } from "./geometry";
import { Backdrop, Mark, Outlines } from "./marks";
import type { Advice, Box, Findings, Photo } from "./model";
import { SettingsPanel } from "./settings";
import { gathered } from "./wording";
import { type Spot, Zoomer } from "./zoomer";

function Picker({ replaced, ...button }: { label: string; camera?: boolean; class?: string; replaced?: Photo }) {
  return <FileButton {...button} accept="image/*" onFiles={(files) => attempt(() => add(files, replaced))} />;
}

/** The first of the latest to arrive is shown, and after a removal its neighbour. */
function useShownPhoto(photos: readonly Photo[]) {
  const waiting = photos.findIndex(({ findings, fault }) => !findings && !fault);
  const [index, setIndex] = useState(waiting < 0 ? photos.length - 1 : waiting);
  const earlier = useRef(photos);
  useLayoutEffect(() => {
    const known = new Set(earlier.current.map(({ original }) => original));
    const arrived = photos.findIndex(({ original }) => !known.has(original));
    if (arrived >= 0) setIndex(arrived);
    earlier.current = photos;
  }, [photos]);
  return [Math.min(index, photos.length - 1), setIndex] as const;
}

export function Photographs({ version }: { version: AlbumVersion }) {
  const { photos, settings } = version.album;
  const [index, show] = useShownPhoto(photos);
  const photo = photos[index];
  return (
    <div class="editor">
      <section class="stage" aria-label="Photographs">
        {photo ? <Shown key={photo.original} {...{ photo, index }} copy={copyOf(version, photo)} /> : <Instructions />}
        {photos.length > 1 && (
          <ol class="strip">
            {photos.map((one, i) => (
              <Thumbnail key={one.original} photo={one} index={i} copy={copyOf(version, one)} shown={i === index} show={show} />
            ))}
          </ol>
        )}
        <div class="adding">
          <Picker label="Choose pictures" />
          <Picker label={photo ? "Take another" : "Take a photograph"} camera class="camera primary" />
          <span class="muted">or drop them anywhere</span>
        </div>
      </section>
      <div class="tools">
        <SettingsPanel settings={settings} />
        {photo && (
          <div class="panel">
            <Instructions />
          </div>
        )}
      </div>
    </div>
  );
}

function Instructions() {
  return (
    <div class="instructions">
      <h2>How to photograph the pieces</h2>
      <ol>
        <li>Lay about 50 face up, a finger’s width apart, on a plain cloth of a colour that the puzzle lacks.</li>
        <li>Hold the camera level, straight above them. Use soft light, and no flash.</li>
        <li>Go on until every piece is in a photograph. One that is in two counts once.</li>
        <li>Leave the pieces as they lie: the photographs will be your map to them.</li>
      </ol>
    </div>
  );
}

function Shown({ photo, index, copy }: { photo: Photo; index: number; copy: Blob | undefined }) {
  const { name, findings, fault } = photo;
  const [pointed, point] = useState<Advice>();
  const heading = (
    <h2>
      {findings ? `${counted(findings.pieces.length, "piece")} in photograph` : "Photograph"} {index + 1}{" "}
      <span class="muted">{name}</span>
    </h2>
  );
  const drawing = useMemo(() => findings && <Traced findings={findings} copy={copy} />, [findings, copy]);
  return (
    <>
      {findings ? (
        <Zoomer
          label="Photograph"
          {...{ heading }}
          width={findings.width}
          height={findings.height}
          spot={pointed?.spot && spotOn(pointed.spot)}
        >
          {drawing}
        </Zoomer>
      ) : (
        <div class="zoomer">
          <div class="zoomer-bar">{heading}</div>
          <p class={fault ? "notice failed" : "zoomer-window waiting"}>
            {fault ? `This file is left out. ${sentence(fault)}` : "Its pieces have yet to be found."}
          </p>
        </div>
      )}
      <div aria-live="polite">{findings && <AdviceList advice={findings.advice} {...{ pointed, point }} />}</div>
      <div class="row">
        <Picker label="Retake" camera replaced={photo} />
        <button type="button" onClick={() => remove(photo)}>
          Remove
        </button>
      </div>
    </>
  );
}

function spotOn([left, top, width, height]: Box): Spot {
  return { center: [left + width / 2, top + height / 2], radius: 0.65 * Math.hypot(width, height), leastPixels: 70 };
}

function Traced({ findings: { width, height, pieces, advice }, copy }: { findings: Findings; copy: Blob | undefined }) {
  const radius = Math.max(width, height) / 40;
  const inside = (at: number, length: number) => Math.min(Math.max(at, radius), length - radius);
  return (
    <>
      <Backdrop content={copy} {...{ width, height }} />
      <Outlines kind="found" path={pathOf(pieces.map(({ outline }) => outline))} />
      {gathered(advice).flatMap(([, all], number) =>
        all.map(
          ({ spot }) =>
            spot && (
              <g key={`${number} ${spot}`}>
                <Outlines kind="advice" path={`M${spot[0]},${spot[1]}h${spot[2]}v${spot[3]}h${-spot[2]}z`} />
                <Mark
                  kind="advice"
                  sign={`${number + 1}`}
                  center={[inside(spot[0], width), inside(spot[1], height)]}
                  radius={radius}
                />
              </g>
            ),
        ),
      )}
    </>
  );
}

interface AdviceProps {
  readonly advice: readonly Advice[];
  readonly pointed: Advice | undefined;
  readonly point: (advice: Advice | undefined) => void;
}

/** A button goes through the spots of its message, and then to none. */
function AdviceList({ advice, pointed, point }: AdviceProps) {
  if (advice.length === 0) return <p class="muted">No fault was seen. Check that every piece has its outline.</p>;
  return (
    <ul class="key">
      {gathered(advice).map(([message, all], number) => {
        const at = pointed ? all.indexOf(pointed) : -1;
        const label = at < 0 ? `Show${all.length > 1 ? ` ${all.length}` : ""}` : at + 1 < all.length ? "Next" : "Done";
        return (
          <li key={message}>
            <i class="advice">{number + 1}</i>
            <span>{message}</span>
            {all[0]?.spot && (
              <button type="button" aria-label={`${label}: ${message}`} onClick={() => point(all[at + 1])}>
                {label}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface ThumbnailProps {
  readonly photo: Photo;
  readonly index: number;
  readonly copy: Blob | undefined;
  readonly shown: boolean;
  readonly show: (index: number) => void;
}

function Thumbnail({ photo: { findings, fault }, index, copy, shown, show }: ThumbnailProps) {
  const url = useUrl(copy);
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    const { current } = item;
    if (shown) current?.parentElement?.scrollTo({ left: current.offsetLeft - current.parentElement.clientWidth / 3 });
  }, [shown]);
  const state = fault ? "left out" : findings ? counted(findings.pieces.length, "piece") : "waiting";
  const isAdvised = (findings?.advice.length ?? 0) > 0;
  return (
    <li ref={item}>
      <button
        type="button"
        aria-pressed={shown}
        aria-label={`Photograph ${index + 1}: ${state}${isAdvised ? ", with advice" : ""}`}
        onClick={() => show(index)}
      >
        <span class="thumb">{url && <img src={url} alt="" loading="lazy" decoding="async" />}</span>
        <small>{state}</small>
        {(fault || isAdvised) && <i class="advice">!</i>}
      </button>
    </li>
  );
}
