// The finished picture is cut from the photographs' copies, one in memory at a time.

import { groupBy } from "../group";
import type { AlbumVersion } from "../state/version";
import { copyOf } from "./album";
import { type Chart, chartOf } from "./chart";
import { boxOf, pathOf } from "./geometry";

/** Both white and dark pieces show on it. photos.css has the same. */
const table = "#555c6a";
/** More would show only the grain of the print, and a phone's canvas may have no more than twice as many. */
const [widestPiece, mostPixels] = [200, 8e6];
const portraitPixels = 200_000;

export async function paint(chart: Chart, version: AlbumVersion, pixels = mostPixels): Promise<Blob> {
  const scale = Math.min(1, widestPiece / chart.side, Math.sqrt(pixels / (chart.width * chart.height)));
  const canvas = new OffscreenCanvas(Math.round(chart.width * scale), Math.round(chart.height * scale));
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("the browser has no room to draw the picture");
  context.fillStyle = table;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const hasTiles = version.album.finished?.answer.tile !== undefined;
  const pieces = new Map(
    groupBy(
      chart.places.flatMap(({ piece }) => piece ?? []),
      ({ cutout }) => cutout.file,
    ),
  );
  for (const photo of version.album.photos) {
    const [copy, shown] = [copyOf(version, photo), pieces.get(photo.name)];
    if (!copy || !shown || !photo.findings) continue;
    const image = await createImageBitmap(copy);
    const [across, down] = [image.width / photo.findings.width, image.height / photo.findings.height];
    for (const { cutout, transform } of shown) {
      const [left, top, width, height] = boxOf(cutout.outline);
      const outline = new Path2D(pathOf([cutout.outline]));
      context.save();
      context.scale(canvas.width / chart.width, canvas.height / chart.height);
      context.transform(...transform);
      if (!hasTiles) context.clip(outline);
      context.drawImage(image, left * across, top * down, width * across, height * down, left, top, width, height);
      context.strokeStyle = "#0008";
      context.lineWidth = width / 70;
      if (!hasTiles) context.stroke(outline);
      context.restore();
    }
    image.close();
  }
  return canvas.convertToBlob({ type: hasTiles ? "image/png" : "image/jpeg", quality: 0.92 });
}

/** For My puzzles: the finished picture, or else the first photograph. */
export async function portraitOf(version: AlbumVersion): Promise<Blob | undefined> {
  const { finished, photos } = version.album;
  if (finished?.answer.clusters.length) return paint(chartOf(finished), version, portraitPixels);
  return photos.map((photo) => copyOf(version, photo)).find(Boolean);
}
