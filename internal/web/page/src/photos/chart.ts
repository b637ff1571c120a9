// Where everything lies in the finished picture: the clusters in rows, the largest first.

import type { Point } from "../vector";
import { boxOf, mapped, sideOf } from "./geometry";
import type { Assembly, Box, Cutout, Finished, Matrix } from "./model";

/** A position in a cluster, counted from 1. It is a hole unless it has a piece. */
export interface Place {
  readonly cluster: string;
  readonly column: number;
  readonly row: number;
  readonly center: Point;
  readonly piece?: Laid;
}

export interface Laid {
  readonly cutout: Cutout;
  /** From its photograph to the chart. */
  readonly transform: Matrix;
  readonly outline: readonly Point[];
  readonly doubtful: boolean;
}

export interface Cluster {
  readonly name: string;
  readonly box: Box;
  /** The middles of its columns, and of its rows. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly places: readonly Place[];
}

export interface Chart {
  readonly width: number;
  readonly height: number;
  /** Of a piece, and of the letters and numbers. */
  readonly side: number;
  readonly text: number;
  readonly clusters: readonly Cluster[];
  readonly places: readonly Place[];
}

/** Evenly spaced middles for some columns or rows, as near to their pieces as can be: a line of least squares. */
function middles(count: number, known: readonly (readonly [index: number, middle: number])[]): number[] {
  const mean = (of: (index: number, middle: number) => number) => known.reduce((sum, one) => sum + of(...one), 0) / known.length;
  const [meanIndex, meanMiddle] = [mean((index) => index), mean((_, middle) => middle)];
  const pitch = mean((index, middle) => (index - meanIndex) * middle) / (mean((index) => (index - meanIndex) ** 2) || 1);
  return Array.from({ length: count }, (_, index) => meanMiddle + pitch * (index - meanIndex));
}

interface Member {
  readonly at: Point;
  readonly cutout: Cutout;
  readonly transform: Matrix;
  readonly doubtful: boolean;
}

function membersOf({ answer, cutouts }: Finished): Map<string, Member[]> {
  const best = new Map(cutouts.filter(({ transform }) => transform).map((cutout) => [cutout.piece, cutout]));
  const doubts = new Set(answer.diagnosis.doubtful.map(String));
  const members = new Map(answer.clusters.map(({ name }): [string, Member[]] => [name, []]));
  for (const { piece, at, cluster } of answer.placements) {
    const cutout = best.get(piece);
    if (cutout?.transform)
      members.get(cluster)?.push({ at, cutout, transform: cutout.transform, doubtful: doubts.has(String(at)) });
  }
  return members;
}

const outlineOf = ({ cutout, transform }: Pick<Member, "cutout" | "transform">) =>
  cutout.outline.map((point) => mapped(transform, point));

/** Lays a cluster's pieces, which have been moved into its box, and finds where its holes are among them. */
function clusterOf(
  { name, at: [left], size }: Assembly["clusters"][number],
  box: Box,
  members: Member[],
  holes: Point[],
): Cluster {
  const placeAt = ([x, y]: Point) => ({ cluster: name, column: x - left + 1, row: y + 1 });
  const laid = members.map(({ at, ...member }) => ({
    ...placeAt(at),
    center: mapped(member.transform, member.cutout.center),
    piece: { ...member, outline: outlineOf(member) },
  }));
  const columns = middles(
    size[0],
    laid.map(({ column, center }) => [column - 1, center[0]]),
  );
  const rows = middles(
    size[1],
    laid.map(({ row, center }) => [row - 1, center[1]]),
  );
  const empty = holes
    .filter(([x]) => x >= left && x < left + size[0])
    .map(([x, y]): Place => ({ ...placeAt([x, y]), center: [columns[x - left] ?? 0, rows[y] ?? 0] }));
  return { name, box, columns, rows, places: [...laid, ...empty].sort((a, b) => a.row - b.row || a.column - b.column) };
}

/** With more, they could not be read on a phone. */
const numbersAcross = 18;
/** Width to height: between a phone's window and a desktop's. */
const windowShape = 1.6;
/** Those that are tried, in sizes of the whole. */
const rowWidths = [1, 1.5, 2, 3, 5];

/** Puts boxes in rows, with room for their numbers and names. A row ends once it is so wide. */
function inRows(boxes: readonly Box[], widest: number, text: number) {
  const [margin, heading] = [Math.ceil(2 * text), Math.ceil((boxes.length > 1 ? 3.2 : 1.6) * text)];
  let [left, top, width, height] = [margin, heading, 0, 0];
  const corners = boxes.map(([, , across, down]): Point => {
    if (left > margin && left + across > widest) [left, top] = [margin, height + heading];
    const corner: Point = [left, top];
    [width, height] = [Math.max(width, Math.ceil(left + across + text)), Math.max(height, Math.ceil(top + down + text))];
    left += Math.ceil(across + margin + text);
    return corner;
  });
  return { corners, width, height, span: Math.max(width / windowShape, height) };
}

export function chartOf(finished: Finished): Chart {
  const { answer } = finished;
  const byCluster = membersOf(finished);
  const parts = answer.clusters.map((cluster) => {
    const members = byCluster.get(cluster.name) ?? [];
    return { cluster, members, box: boxOf(members.flatMap(outlineOf)) };
  });
  const sides = parts[0]?.members.map((member) => sideOf(outlineOf(member))) ?? [];
  const side = sides.reduce((sum, one) => sum + one, 0) / sides.length;
  const boxes = parts.map(({ box }) => box);
  const area = boxes.reduce((sum, [, , across, down]) => sum + across * down, 0);
  const size = boxes.reduce((most, [, , across, down]) => Math.max(most, across, down), Math.sqrt(area));
  // Among many clusters, numbers that could be read at once would leave the pieces no room.
  const text = Math.min(size, 2 * Math.max(...(boxes[0]?.slice(2) ?? []))) / numbersAcross;
  const { corners, width, height } = rowWidths
    .map((times) => inRows(boxes, times * size, text))
    .reduce((best, rows) => (rows.span < best.span ? rows : best));
  const holes = answer.diagnosis.missing.map(({ at }) => at);
  const clusters = parts.map(({ cluster, members, box }, i) => {
    const [left, top] = corners[i] ?? [0, 0];
    const [dx, dy] = [Math.round(left - box[0]), Math.round(top - box[1])]; // so that the pixels of tiles stay whole
    const shifted = ([a, b, c, d, e, f]: Matrix): Matrix => [a, b, c, d, e + dx, f + dy];
    const moved = members.map((member) => ({ ...member, transform: shifted(member.transform) }));
    return clusterOf(cluster, [left, top, box[2], box[3]], moved, holes);
  });
  return { width, height, side, text, clusters, places: clusters.flatMap(({ places }) => places) };
}
