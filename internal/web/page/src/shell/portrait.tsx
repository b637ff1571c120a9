// A stored puzzle's small picture. It is drawn when it first comes into view, and stored until the puzzle changes.

import { useEffect, useRef, useState } from "preact/hooks";
import * as api from "../api";
import { useUrl } from "../hooks";
import { standing } from "../state/result";
import type { Entry } from "../state/store";
import { caughtUp, isAlbum, sourceOfDrawn, type Version } from "../state/version";
import { library } from "./session";

/** Twice the size at which it is shown, for a dense screen. */
const [mostWidth, mostHeight] = [184, 120];

/** The server draws one at a time, so that it stays free for what the user asks. */
let drawing: Promise<unknown> = Promise.resolve();

async function shrunk(picture: Blob): Promise<Blob> {
  const image = await createImageBitmap(picture);
  const scale = Math.min(1, mostWidth / image.width, mostHeight / image.height);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function pictureOf(stored: Version): Promise<Blob | undefined> {
  if (isAlbum(stored)) return (await import("../photos/paint")).portraitOf(stored);
  const version = await caughtUp(stored);
  const drawn = standing(version.result)?.drawn;
  const source = await sourceOfDrawn(version);
  return api.exported("thumbnail", source, version.result?.hidden ? undefined : drawn?.answer);
}

async function draw(entry: Entry): Promise<Blob | undefined> {
  const work = await library.load(entry.id);
  const whole = work && (await pictureOf(work.current));
  if (!whole) return;
  const picture = await shrunk(whole);
  await library.illustrate(entry, picture);
  return picture;
}

export function Portrait({ entry }: { entry: Entry }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [picture, setPicture] = useState<Blob>();
  const url = useUrl(picture);
  useEffect(() => {
    let wanted = true;
    const show = (drawn: Blob | undefined) => wanted && drawn && setPicture(drawn);
    const observer = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // A puzzle with a fault or with no board has no picture.
      drawing = drawing.then(async () => wanted && show(await draw(entry))).catch(() => {});
    });
    if (entry.picture) show(entry.picture);
    else if (frame.current) observer.observe(frame.current);
    return () => {
      wanted = false;
      observer.disconnect();
    };
  }, [entry.changed]);
  return (
    <span ref={frame} class="portrait">
      {url && <img src={url} alt="" />}
    </span>
  );
}
