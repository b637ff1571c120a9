import assert from "node:assert/strict";
import { test } from "node:test";
import type { Point } from "../vector";
import { chartOf } from "./chart";
import { neighbour } from "./geometry";
import { Frame, whole } from "./lens";
import type { Cutout, Finished } from "./model";
import { turnedAlbum } from "./turn";
import { notesOn, turnInWords, verdictOnAssembly } from "./wording";

const square: Point[] = [
  [0, 0],
  [10, 0],
  [10, 10],
  [0, 10],
];
const laid: [cluster: string, at: Point][] = [
  ["A", [0, 0]],
  ["A", [1, 0]],
  ["A", [2, 0]],
  ["A", [0, 1]],
  ["A", [2, 1]],
  ["B", [4, 0]],
  ["B", [5, 0]],
];
const finished: Finished = {
  cutouts: laid.map(
    ([, [x, y]], i): Cutout => ({
      piece: `${i}`,
      file: "a",
      center: [5, 5],
      outline: square,
      angle: 0,
      transform: [1, 0, 0, 1, 10 * x, 10 * y],
    }),
  ),
  answer: {
    pieces: [],
    spare: [],
    advice: [],
    placements: laid.map(([cluster, at], i) => ({ piece: `${i}`, cluster, at, turns: 0, angle: 0 })),
    clusters: [
      { name: "A", at: [0, 0], size: [3, 2], pieces: 5 },
      { name: "B", at: [4, 0], size: [2, 1], pieces: 2 },
    ],
    diagnosis: { missing: [{ at: [1, 1] }], doubtful: [[5, 0]] },
  },
};
const chart = chartOf(finished);

test("a hole lies between its neighbours, and each cluster counts from 1", () => {
  const [left, hole, , , doubtful] = chart.places.slice(3);
  assert.deepEqual([hole?.piece, hole?.row, hole?.column], [undefined, 2, 2]);
  assert.deepEqual(hole?.center.map(Math.round), [(left?.center[0] ?? 0) + 10, left?.center[1]]);
  assert.deepEqual([doubtful?.cluster, doubtful?.column, doubtful?.piece?.doubtful], ["B", 2, true]);
  assert.ok(chart.places.every(({ center: [x, y] }) => x > 5 && y > 5 && x < chart.width - 5 && y < chart.height - 5));
});

test("small clusters lie beside the largest, where a wide window has room", () => {
  const [largest, next] = chartOf(turnedAlbum({ photos: [], settings: {}, finished }).finished ?? finished).clusters;
  assert.equal(next?.box[1], largest?.box[1]);
});

test("arrows go from place to place, and on to the next cluster", () => {
  const { places } = chart;
  assert.equal(neighbour(places, undefined, [1, 0]), places[0]);
  assert.equal(neighbour(places, places[1], [0, 1]), places[4]);
  assert.equal(neighbour(places, places[2], [1, 0])?.cluster, "B");
  assert.equal(neighbour(places, places[0], [-1, 0]), undefined);
});

test("pieces are drawn in their new rows and columns after a turn", () => {
  const turned = turnedAlbum({ photos: [], settings: { rotate: "270" }, finished });
  assert.equal(turned.settings?.rotate, "0");
  for (const { columns, rows, places } of chartOf(turned.finished ?? finished).clusters) {
    const [left = 0, top = 0] = [columns[0], rows[0]];
    for (const { center, column, row, piece } of places) {
      assert.ok(Math.hypot(center[0] - left - 10 * (column - 1), center[1] - top - 10 * (row - 1)) < 0.01);
      assert.equal(piece?.cutout.angle ?? 90, 90);
    }
  }
});

test("a file that the assembly passed over is named, with the cause", () => {
  const advice = [
    { file: "a", kind: "blurred", message: "it is blurred" },
    { file: "b", kind: "unreadable", message: "passed over: it is damaged" },
  ];
  assert.deepEqual(notesOn({ ...finished.answer, advice }), ["b: passed over: it is damaged."]);
  assert.match(verdictOnAssembly({ ...finished.answer, advice }).detail, /Left out: b\./);
});

test("zooming keeps the point under the finger, and panning keeps the picture in sight", () => {
  const frame = new Frame([1000, 500], [200, 100]);
  const closer = frame.moved(whole, 4, [50, 25], [50, 25]);
  assert.deepEqual(frame.pointAt(closer, [50, 25]), [250, 125]);
  assert.deepEqual(frame.pointAt(frame.moved(closer, 1, [0, 0], [999, 999]), [0, 0]), [0, 0]);
  assert.deepEqual(frame.showing(closer, [900, 400], 20, 10).center, [875, 400]);
});

test("a turn is told the short way round", () => {
  assert.deepEqual([358.4, 102.4, 181, 270].map(turnInWords), [
    "It lies the right way up.",
    "Turn it 100° clockwise.",
    "Turn it half round.",
    "Turn it 90° anticlockwise.",
  ]);
});
