import type { Point } from "../vector";
import type { Album, Cutout, Finished } from "./model";

const quarterOn = (degrees: number) => ((Math.round(10 * degrees) + 900) % 3600) / 10;

/** Gives what the service would with `rotate` a quarter more, but at once. */
function turnedClockwise({ answer, cutouts }: Finished): Finished {
  const columns: ((row: number) => Point)[] = []; // where each old column's places go
  let nextLeft = 0;
  const clusters = answer.clusters.map((cluster) => {
    const [[width, height], left] = [cluster.size, nextLeft];
    for (let x = 0; x < width; x++) columns[cluster.at[0] + x] = (y) => [left + height - 1 - y, x];
    nextLeft += height + 1;
    return { ...cluster, at: [left, 0] as const, size: [height, width] as const };
  });
  const moved = ([x, y]: Point) => columns[x]?.(y) ?? [x, y];
  const placements = answer.placements.map((placement) => ({
    ...placement,
    at: moved(placement.at),
    turns: (placement.turns + 1) % 4,
    angle: quarterOn(placement.angle),
  }));
  const { missing, doubtful } = answer.diagnosis;
  const diagnosis = { missing: missing.map(({ at }) => ({ at: moved(at) })), doubtful: doubtful.map(moved) };
  const spare = new Set(answer.spare);
  return {
    answer: { ...answer, placements, clusters, diagnosis },
    cutouts: cutouts.map((cutout) => (spare.has(cutout.piece) ? cutout : turnedCutout(cutout))),
  };
}

function turnedCutout({ angle, transform: m, ...cutout }: Cutout): Cutout {
  return { ...cutout, angle: quarterOn(angle), transform: m && [-m[1], m[0], -m[3], m[2], -m[5], m[4]] };
}

/** The setting follows, so that a download or an export is the same way up. */
export function turnedAlbum({ settings, finished }: Album): Partial<Album> {
  const rotate = String(quarterOn(Number(settings.rotate ?? 0)));
  return { settings: { ...settings, rotate }, finished: finished && turnedClockwise(finished) };
}
