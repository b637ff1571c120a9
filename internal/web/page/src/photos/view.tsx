// The page's work area, while the open work is a jigsaw's photographs.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Menu } from "../shell/menu";
import { save, stemOf } from "../shell/save";
import { workspace } from "../shell/session";
import { StatusLine } from "../shell/status-line";
import { useChanges } from "../state/observable";
import { type AlbumVersion, isAlbum } from "../state/version";
import { randomId } from "../state/work";
import { FasterInstalled, longSeconds } from "../static/signs";
import { Choice } from "../ui";
import { type Verdict, wantsMemory } from "../verdict";
import { duration, sentence } from "../wording";
import { unseenIn } from "./album";
import { assembler } from "./assembler";
import { turn } from "./editing";
import { Guide } from "./guide";
import type { Finished } from "./model";
import { Photographs } from "./photographs";
import { progressInWords, verdictOnAssembly, verdictOnPhotos } from "./wording";
import "./photos.css";

export function AlbumView() {
  useChanges(workspace);
  const { current, opening } = workspace.work;
  return isAlbum(current) ? <Album key={opening} version={current} /> : null;
}

function Album({ version }: { version: AlbumVersion }) {
  const { finished } = version.album;
  const assembly = useMemo(randomId, [finished]); // what was chosen in one means nothing in the next
  const joined = finished?.answer.clusters.length && unseenIn(version).length === 0 ? finished : undefined;
  const [setAside, putAside] = useState<Finished>(); // while the photographs are looked at instead
  const shown = joined !== setAside ? joined : undefined;
  const top = useRef<HTMLDivElement>(null);
  // On a phone, the gallery fills the first screen.
  useLayoutEffect(() => {
    if (matchMedia("(max-width: 760px)").matches) top.current?.scrollIntoView();
  }, [shown === undefined]);
  return (
    <div class="photos" ref={top}>
      <section class="run-bar" aria-label="Assembly">
        <div class="row">
          {joined && (
            <Choice
              label="Show"
              value={shown ? "Picture" : "Photographs"}
              options={["Picture", "Photographs"]}
              onChange={(value) => putAside(value === "Picture" ? undefined : joined)}
            />
          )}
          <Actions version={version} joined={joined} />
        </div>
        <AlbumStatus version={version} />
        <Strain version={version} />
      </section>
      {shown ? <Guide key={assembly} version={version} finished={shown} /> : <Photographs version={version} />}
    </div>
  );
}

/** One button both starts and stops, so that the focus stays where it was. */
function Actions({ version: { album, title = "" }, joined }: { version: AlbumVersion; joined: Finished | undefined }) {
  useChanges(assembler);
  const { task, order } = assembler;
  return (
    <>
      <button
        type="button"
        class={joined || order ? undefined : "primary"}
        aria-label={joined && !order ? "Turn the picture clockwise" : undefined}
        disabled={album.photos.length === 0}
        onClick={() => (order ? assembler.stop() : joined ? turn() : assembler.ask())}
      >
        {order ? "Stop" : joined ? "Turn" : "Assemble"}
      </button>
      {task && !order && (
        <button type="button" onClick={() => assembler.stop()}>
          Stop
        </button>
      )}
      {joined && !task && (
        <Menu label="Download">
          <button type="button" onClick={() => assembler.ask({ drawing: { draw: "png" } })}>
            Picture (PNG)
          </button>
          <button type="button" onClick={() => assembler.ask({ drawing: { draw: "pdf", paper: "a4" } })}>
            Guide (PDF) on A4
          </button>
          <button type="button" onClick={() => assembler.ask({ drawing: { draw: "pdf", paper: "letter" } })}>
            Guide (PDF) on Letter
          </button>
          <button type="button" onClick={() => save(new Blob([JSON.stringify(joined.answer)]), `${stemOf(title)}.json`)}>
            Answer (JSON)
          </button>
        </Menu>
      )}
    </>
  );
}

function verdictOn({ album: { photos, finished } }: AlbumVersion): Verdict {
  const { task, order, halt } = assembler;
  if (task?.photo) {
    const number = photos.findIndex(({ original }) => original === task.photo?.original) + 1;
    return { tone: "open", headline: "Finding pieces", detail: `in photograph ${number} of ${photos.length}.` };
  }
  if (task) return { tone: "open", headline: order?.drawing ? "Making the download" : "Assembling", detail: "" };
  if (halt?.failure) return { tone: "bad", headline: "That failed.", detail: sentence(halt.failure) };
  if (finished) return verdictOnAssembly(finished.answer);
  return halt ? { tone: "open", headline: "Stopped.", detail: "Your photographs are kept." } : verdictOnPhotos(photos);
}

/** With so many still to look at, a browser's one thread keeps its user waiting for a minute. */
const longQueue = 10;

function Strain({ version }: { version: AlbumVersion }) {
  useChanges(assembler);
  const { finished } = version.album;
  const isLong = (assembler.task?.progress?.seconds ?? 0) >= longSeconds || unseenIn(version).length >= longQueue;
  return isLong || (finished && wantsMemory(finished.answer)) ? (
    <FasterInstalled how="Export My puzzles, and open that file there." />
  ) : null;
}

function AlbumStatus({ version }: { version: AlbumVersion }) {
  useChanges(assembler);

  const { task } = assembler;
  const progress = task?.progress;
  const all = version.album.photos.length;
  const read = progress && progress.stage !== "joining" ? progress.read / progress.images : undefined;
  const share = task?.photo ? 1 - unseenIn(version).length / all : read;
  const timing = progress ? `${progressInWords(progress)}, ${duration(progress.seconds)}` : "";
  return <StatusLine verdict={verdictOn(version)} running={task !== undefined} {...{ timing, share }} />;
}
